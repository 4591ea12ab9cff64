#include "cli/commands.hpp"
#include "document/saveable.hpp"
#include "document/text.hpp"
#include "document/writer.hpp"
#include "motion/scenery_hits.hpp"

namespace arcline::cli {

Exit perform(const FormatRequest& request, Console& console) {
    const std::optional<motion::SolvedScene> scene = openScene(request.file, console);
    if (!scene) return Exit::Failure;
    const std::string& output = request.output.empty() ? request.file : request.output;
    const std::string text = doc::write(motion::documentToSave(*scene, pathFromUtf8(output)));
    if (const std::optional<Error> error = doc::findTooLargeToOpen(text, output))
        return console.fail(error->message);
    return save(output, text, console);
}

} // namespace arcline::cli
