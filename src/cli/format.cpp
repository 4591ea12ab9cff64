#include "cli/commands.hpp"
#include "document/text.hpp"
#include "document/writer.hpp"
#include "motion/scenery_hits.hpp"

namespace arcline::cli {

Exit perform(const FormatRequest& request, Console& console) {
    const std::optional<motion::SolvedScene> scene = openScene(request.file, console);
    if (!scene) return Exit::Failure;
    const std::string& output = request.output.empty() ? request.file : request.output;
    return save(output, doc::write(motion::documentToSave(*scene, pathFromUtf8(output))), console);
}

} // namespace arcline::cli
