#include "editor/edits/pasted_list.hpp"

#include "base/text.hpp"
#include "import/import.hpp"

namespace arcline::editor {
namespace {

// From the front view's plane into the side view's.
void turnToSide(doc::Document& document) {
    const Vec3 right = Camera{.view = View::Side, .handedness = document.handedness}.axes().right;
    const auto turn = [&](Vec3& vector) { vector = Vec3(0, vector.y, right.z * vector.x + 0.0); };
    for (const auto& shared : document.tracks) {
        doc::Track& track = document.edit(shared->id);
        if (doc::Feed* feed = track.as<doc::Feed>()) {
            for (FeedFix& fix : feed->fixes)
                turn(fix.position);
        } else if (doc::Path* path = track.as<doc::Path>()) {
            for (doc::Point& point : path->points) {
                for (Vec3* vector : {&point.position, &point.in, &point.out})
                    turn(*vector);
                if (point.control) turn(*point.control);
            }
        }
    }
}

Expected<doc::Document> readInView(std::string_view text, importer::Options options,
                                   const doc::Document& target, View view) {
    options.advice = importer::Options::Advice::None;
    importer::Imported imported = importer::read(text, options);
    // Only reading it shows whether the text has pairs.
    if (!imported.document || !imported.report.flat || imported.report.geographic ||
        view == View::Perspective)
        return std::move(imported.document);
    options.into = {target.handedness, view == View::Top ? doc::Plane::XZ : doc::Plane::XY};
    imported = importer::read(text, options);
    if (imported.document && view == View::Side) turnToSide(*imported.document);
    return std::move(imported.document);
}

} // namespace

Expected<doc::Document> readPastedList(std::string_view text, const doc::Document& target, View view) {
    if (text.find_first_of("0123456789") == std::string_view::npos)
        return Failure{"the text has no coordinates. Copy tracks, points, or lines such as \"1, 2, 3\""};
    return readInView(text,
                      {.name = "pasted",
                       .handedness = target.handedness,
                       .into = importer::Destination{target.handedness, target.plane}},
                      target, view);
}

Expected<std::vector<FeedFix>> parseFixes(std::string_view table, const doc::Document& target, View view) {
    if (trimmed(table).empty()) return Failure{"the clipboard holds no fixes. Copy rows of time, x, y and z"};
    const Expected<doc::Document> read =
        readInView(table, {.format = importer::Format::Table, .fixes = true}, target, view);
    if (const Failure& error = read.error(); !read)
        return Failure{error.line > 0 ? Message("line {0}: {1}", error.line, error.message) : error.message,
                       error.line};
    const auto& tracks = read->tracks;
    if (tracks.size() > 1)
        return Failure{
            "the rows have several ids. Copy those of one, or import the file to get a feed for each"};
    return tracks.front()->as<doc::Feed>()->fixes;
}

} // namespace arcline::editor
