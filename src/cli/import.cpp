#include "import/import.hpp"

#include "base/read_file.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "document/io/saveable.hpp"
#include "document/io/writer.hpp"
#include "document/model/artwork.hpp"
#include "import/merge/merge.hpp"
#include "import/merge/record.hpp"
#include "motion/build/open.hpp"
#include "motion/launch/scenery_hits.hpp"

#include <algorithm>

namespace arcline::cli {
namespace {

using importer::Note;

void warnOfNotes(const std::vector<Note>& notes, const std::string& file, Console& console) {
    for (const Note& note : notes) {
        if (note.kind != Note::Kind::Read)
            console.warn(concat(file, note.kind == Note::Kind::Skipped ? ": skipped: " : ": ", note.text));
    }
}

Expected<importer::Wishes> wishesOf(const ImportRequest& request, const importer::Imported& imported) {
    importer::Wishes wishes{.update = request.update};
    std::vector<std::string_view> names;
    for (std::size_t i = 0; !request.tracks.empty() && i < imported.items.size(); ++i) {
        names.emplace_back(imported.document->tracks[i]->name);
        wishes.ticks[imported.items[i]] = std::ranges::count(request.tracks, names.back()) > 0;
    }
    for (const std::string& name : request.tracks) {
        if (std::ranges::count(names, name) == 0)
            return Failure{
                Message::verbatim(concat("there is no track named ", inQuotes(name), ". Did you mean ",
                                         inQuotes(nearestWord(name, names)), "?"))};
    }
    return wishes;
}

// So that the refusal to replace it can name the way that keeps the designer's work.
bool wouldLoseEdits(const std::filesystem::path& output, std::string_view text,
                    const importer::Options& options) {
    if (exchange::effectOfWriting(output, text, exchange::Output::Import) != exchange::Effect::Destroys)
        return false;
    const Expected<motion::Opened> opened = motion::open(output, {.simulate = false});
    return opened && importer::earlierSourceOf(opened->scene.document, options);
}

Exit saveAsNew(const ImportRequest& request, doc::Document document, const importer::Options& options,
               Console& console) {
    const bool printed = request.output == standardOutput;
    const std::filesystem::path output = printed ? std::filesystem::path() : pathFromUtf8(request.output);
    doc::rebaseArtwork(document, output);
    const std::string text = exchange::writeImported(std::move(document));
    if (!request.force && !printed && wouldLoseEdits(output, text, options))
        return console.fail(concat(request.output,
                                   ": this file has been edited since it was imported. Keep the "
                                   "edits with --update, or replace it with --force."));
    return save(request.output, text, exchange::Output::Import, request.force, console);
}

Exit saveUpdated(const ImportRequest& request, const motion::SolvedScene& before,
                 const doc::Document& document, Console& console) {
    if (document == before.document) return Exit::Success;
    const auto fail = [&](const Message& cause) {
        return console.fail(locate({cause}, request.output).message.english());
    };
    if (const auto saveable = doc::checkSaveable(before.document, document); !saveable)
        return fail(saveable.error().message);
    const motion::SolvedScene scene = motion::build(document, &before, {.meshes = before.meshes});
    if (const motion::Motion* invalid = scene.firstInvalid()) return fail(motion::describeFailure(*invalid));
    if (const motion::Motion* launch = motion::findLaunchWithoutScenery(scene);
        launch && !vouchFor(*launch, request.output, console))
        return Exit::Failure;
    return save(request.output, doc::write(motion::documentToSave(scene, pathFromUtf8(request.output))),
                exchange::Output::Document, true, console);
}

} // namespace

Exit perform(const ImportRequest& request, Console& console) {
    const std::filesystem::path file = pathFromUtf8(request.file);
    if (isSameFile(file, pathFromUtf8(request.output)))
        return console.fail(concat(
            request.output, ": this is the file to import, which is never replaced. Give -o another name."));
    if (request.update && request.output == standardOutput)
        return console.fail("--update changes a document in place. Give -o its name.", Exit::BadUsage);
    const Expected<std::string> bytes = readFile(file);
    if (!bytes) return console.fail(bytes.error().message.english());
    importer::Options options = request.options;
    options.name = utf8(file.filename());
    options.folder = file.parent_path();

    std::optional<motion::SolvedScene> before;
    if (std::error_code ignored;
        request.update && std::filesystem::exists(pathFromUtf8(request.output), ignored)) {
        before = openScene(request.output, {}, console);
        if (!before) return Exit::Failure;
        importer::aimAt(before->document, options);
        if (const auto source = importer::earlierSourceOf(before->document, options))
            importer::recallSettings(before->document, *source, options);
    }
    const importer::Imported imported = importer::read(*bytes, options);
    warnOfNotes(imported.report.notes, request.file, console);
    const Expected<importer::Wishes> wishes =
        imported.document ? wishesOf(request, imported) : imported.document.error();
    if (!wishes) return console.fail(locate(wishes.error(), request.file).message.english());
    importer::Merged merged =
        importer::merge(before ? before->document : doc::Document(), imported, options, *wishes);
    warnOfNotes(merged.notes, request.file, console);
    const bool same = before && merged.document == before->document;
    if (const Exit saved = before ? saveUpdated(request, *before, merged.document, console)
                                  : saveAsNew(request, std::move(merged.document), options, console);
        saved != Exit::Success || request.output == standardOutput)
        return saved;

    std::string told =
        same ? concat(request.output, " is up to date: ") : concat("wrote ", request.output, ": ");
    if (before || !request.tracks.empty()) told += concat(merged.summary, " The file holds ");
    for (const Note& note : imported.report.notes) {
        if (note.kind == Note::Kind::Read) told += concat(note.text, "\n");
    }
    console.print(told);
    return Exit::Success;
}

} // namespace arcline::cli
