#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "document/io/saveable.hpp"
#include "document/io/writer.hpp"
#include "motion/launch/scenery_hits.hpp"

namespace arcline::cli {
namespace {

// A list that cannot be read is never run, so it stays as it is.
void separateExports(doc::Document& document, const FormatRequest& request, Console& console) {
    const Expected<exchange::SavedExports> saved = exchange::readExports(document.exports);
    if (!saved) return;
    const exchange::CopiedExports copied =
        exchange::exportsForCopy(saved->entries, pathFromUtf8(request.file), pathFromUtf8(request.output));
    for (const std::string& file : copied.dropped)
        console.warn(concat(request.output, ": the export to ", inQuotes(file), " is left out, since ",
                            request.file, " writes that file. List it again under another name."));
    if (copied.kept != saved->entries) document.exports = exchange::writeExports(copied.kept);
}

} // namespace

Exit perform(const FormatRequest& request, Console& console) {
    const std::optional<motion::SolvedScene> scene = openScene(request.file, request.tuning, console);
    if (!scene) return Exit::Failure;
    // The hits that a game needs could not be saved.
    if (const motion::Motion* launch = motion::findLaunchWithoutScenery(*scene);
        launch && !vouchFor(*launch, request.file, console))
        return Exit::Failure;

    const std::string& output = request.output.empty() ? request.file : request.output;
    const bool isCopy =
        output != standardOutput && !isSameFile(pathFromUtf8(request.file), pathFromUtf8(output));
    doc::Document document =
        motion::documentToSave(*scene, pathFromUtf8(output == standardOutput ? request.file : output));
    if (isCopy) separateExports(document, request, console);
    const std::string text = doc::write(document);
    if (const auto fits = doc::checkOpenable(text, output); !fits)
        return console.fail(fits.error().message.english());
    return save(output, text, exchange::Output::Document, request.force || !isCopy, console);
}

} // namespace arcline::cli
