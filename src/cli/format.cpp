#include "cli/commands.hpp"
#include "document/writer.hpp"

namespace arcline::cli {

Exit perform(const FormatRequest& request, Console& console) {
    const std::optional<motion::SolvedScene> scene = openScene(request.file, console);
    if (!scene) return Exit::Failure;
    return save(request.output.empty() ? request.file : request.output, doc::write(scene->document), console);
}

} // namespace arcline::cli
