#include "editor/pasted_list.hpp"

#include "document/text.hpp"
#include "exchange/import/import.hpp"

namespace arcline::editor {

Result<doc::Document> readPastedList(std::string_view text, const doc::Document& target) {
    if (text.find_first_of("0123456789") == std::string_view::npos)
        return Error{"the text has no coordinates. Copy tracks, points, or lines such as \"1, 2, 3\""};
    return importer::read(text, {.name = "pasted",
                                 .handedness = target.handedness,
                                 .into = importer::Destination{target.handedness, target.plane},
                                 .advice = importer::Options::Advice::None})
        .document;
}

Result<std::vector<FeedFix>> parseFixes(std::string_view table) {
    if (trimmed(table).empty()) return Error{"the clipboard holds no fixes. Copy rows of time, x, y and z"};
    const importer::Imported imported = importer::read(
        table, {.format = importer::Format::Table, .fixes = true, .advice = importer::Options::Advice::None});
    if (const Error& error = imported.document.error(); !imported.document)
        return Error{error.line > 0 ? concat("line ", error.line, ": ", error.message) : error.message,
                     error.line};
    const auto& tracks = imported.document->tracks;
    if (tracks.size() > 1)
        return Error{
            "the rows have several ids. Copy those of one, or import the file to get a feed for each"};
    return tracks.front()->as<doc::Feed>()->fixes;
}

} // namespace arcline::editor
