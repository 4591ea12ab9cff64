#include "app/application.hpp"

#include <csignal>

int main(int count, char** words) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file size limit is then a failed save, not the end of the editor.
#endif
    const auto parsed = arcline::app::parseOptions(count, words);
    const int* status = std::get_if<int>(&parsed);
    return status ? *status : arcline::app::run(std::get<arcline::app::Options>(parsed));
}
