#include "import/import.hpp"

#include "base/read_file.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"

namespace arcline::cli {

Exit perform(const ImportRequest& request, Console& console) {
    using Kind = importer::Note::Kind;
    const std::filesystem::path file = pathFromUtf8(request.file);
    if (isSameFile(file, pathFromUtf8(request.output)))
        return console.fail(concat(
            request.output, ": this is the file to import, which is never replaced. Give -o another name."));
    const Expected<std::string> bytes = readFile(file);
    if (!bytes) return console.fail(bytes.error().message.english());
    importer::Options options = request.options;
    options.name = utf8(file.filename());
    options.folder = file.parent_path();
    const importer::Imported imported = importer::read(*bytes, options);
    for (const importer::Note& note : imported.report.notes) {
        if (note.kind != Kind::Read)
            console.warn(concat(request.file, note.kind == Kind::Skipped ? ": skipped: " : ": ", note.text));
    }
    if (!imported.document)
        return console.fail(locate(imported.document.error(), request.file).message.english());
    if (const Exit saved = save(request.output, exchange::writeImported(*imported.document),
                                exchange::Output::Import, request.force, console);
        saved != Exit::Success || request.output == standardOutput)
        return saved;
    std::string told = concat("wrote ", request.output, ": ");
    for (const importer::Note& note : imported.report.notes) {
        if (note.kind == Kind::Read) told += concat(note.text, "\n");
    }
    console.print(told);
    return Exit::Success;
}

} // namespace arcline::cli
