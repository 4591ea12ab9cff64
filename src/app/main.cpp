#include "app/application.hpp"
#include "base/process.hpp"

#include <csignal>

int main(int count, char** words) {
    using namespace arcline;
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file size limit is then a failed save, not the end of the editor.
#endif
    const StandardStreams streams;
    const auto parsed = app::parseOptions(argumentsOf(count, words));
    const app::Options* options = std::get_if<app::Options>(&parsed);
    const int status = options ? app::run(*options) : *std::get_if<int>(&parsed);
    // An editor that ran has shown its own messages, and a script that asks for a picture must not be held
    // up.
    if (!options || (status != 0 && !options->isUnattended())) streams.showUnseen("Arcline", status != 0);
    return status;
}
