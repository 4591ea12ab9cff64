#include "editor/sim_edits.hpp"

#include "curves/rotation.hpp"
#include "document/field.hpp"
#include "document/text.hpp"
#include "editor/handles.hpp"
#include "editor/numbers.hpp"
#include "editor/rounding.hpp"
#include "editor/track_edits.hpp"
#include "motion/feed.hpp"

namespace arcline::editor {
namespace {

// Where cells are parted by tabs or semicolons, a comma is a decimal mark.
std::vector<std::string_view> cellsOf(std::string_view line) {
    const bool spreadsheet = line.find_first_of("\t;") != std::string_view::npos;
    const std::string_view separators = spreadsheet                                ? "\t;"
                                        : line.find(',') != std::string_view::npos ? ","
                                                                                   : " ";
    std::vector<std::string_view> cells;
    for (std::size_t at = 0; at <= line.size();) {
        const std::size_t end = std::min(line.find_first_of(separators, at), line.size());
        std::string_view cell = trimmed(line.substr(at, end - at));
        while (cell.starts_with('[') || cell.starts_with('"'))
            cell.remove_prefix(1);
        while (cell.ends_with(']') || cell.ends_with('"'))
            cell.remove_suffix(1);
        if (!cell.empty() || separators != " ") cells.push_back(cell);
        at = end + 1;
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

// For each column: 0 if it is the time, and 1 to 3 for x, y and z.
using Order = std::array<std::size_t, 4>;

// A header that names no axis, such as a title, leaves the usual order. None if it names an unusable set.
std::optional<Order> orderOf(const std::vector<std::string_view>& header) {
    Order order{};
    std::array<std::size_t, 4> uses{};
    for (std::size_t column = 0; column < header.size(); ++column) {
        const std::size_t letter = header[column].size() == 1
                                       ? std::string_view("xyzXYZ").find(header[column][0])
                                       : std::string_view::npos;
        const std::size_t meaning = letter == std::string_view::npos ? 0 : letter % 3 + 1;
        ++uses[meaning];
        if (column < order.size()) order[column] = meaning;
    }
    if (uses[0] == header.size()) return Order{0, 1, 2, 3};
    return uses[0] == 1 && std::ranges::max(uses) == 1 ? std::optional(order) : std::nullopt;
}

} // namespace

void toggleTarget(Session& session, Id track) {
    if (session.selectedMotion()->track->as<doc::Camera>()->targets == std::vector{track}) {
        session.refuse("a camera needs a target. Pick another before you remove this one");
        return;
    }
    const Id camera = session.selection().primary();
    if (track == camera || !session.scene().find(track)) return;
    session.apply("Camera targets", [&](doc::Document& document) {
        std::vector<Id>& targets = document.edit(camera).as<doc::Camera>()->targets;
        if (std::erase(targets, track) == 0) targets.push_back(track);
    });
}

Result<doc::Behaviour> makeBehaviour(Steering type, const doc::Agent& agent, const doc::Document& document) {
    doc::Behaviour behaviour;
    behaviour.type = type;
    if (behaviour.needsTarget()) {
        const double away = type == Steering::Flee || type == Steering::Evade ? -3 : 10;
        behaviour.target = doc::Place{
            shifted(agent.position, curves::aboutAxis(unitY, toRadians(agent.heading)) * unitZ * away, 2)};
    } else if (type == Steering::Follow) {
        const auto path = std::ranges::find_if(
            document.tracks, [](const auto& track) { return track->template as<doc::Path>() != nullptr; });
        if (path == document.tracks.end()) return Error{"there is no path to follow. Add one first"};
        behaviour.track = (*path)->id;
    }
    return behaviour;
}

void recordFix(Session& session, double sceneTime, const Vec3& position, bool newFeed) {
    // Rounded down, so that the object is already on its way in the next frame.
    const auto tidied = [](double seconds) { return std::floor(seconds * 1000) / 1000; };
    Id track = session.selection().primary();
    const bool recorded = session.apply("Record fix", [&](doc::Document& document) {
        if (newFeed) {
            doc::Feed feed;
            feed.fixes = {{0, position}};
            track = addTrack(document, {.name = "feed", .body = feed});
            setAnchor(document.edit(track), false, {tidied(sceneTime)});
            return;
        }
        const double time = std::max(tidied(sceneTime - session.scene().find(track)->clock().start), 0.0);
        std::vector<FeedFix>& fixes = document.edit(track).as<doc::Feed>()->fixes;
        std::erase_if(fixes, [&](const FeedFix& fix) { return fix.time >= time; });
        fixes.push_back({time, position});
    });
    if (recorded) session.select(Selection::of(track));
}

Result<std::vector<FeedFix>> parseFixes(std::string_view table) {
    std::vector<FeedFix> fixes;
    std::size_t columns = 0;
    Order order{0, 1, 2, 3};
    for (int line = 1; !table.empty(); ++line) {
        const std::size_t end = std::min(table.find('\n'), table.size());
        const std::vector<std::string_view> cells = cellsOf(table.substr(0, end));
        table.remove_prefix(std::min(end + 1, table.size()));
        const auto number = [](std::string_view cell) { return parseTyped(cell, doc::Unit::None, 1); };
        if (cells.empty()) continue;
        if (fixes.empty() &&
            std::ranges::none_of(cells, [&](std::string_view cell) { return number(cell).has_value(); })) {
            const std::optional<Order> named = orderOf(cells);
            if (!named)
                return Error{
                    concat("line ", line, " must name one column for the time, and the others x, y or z"),
                    line};
            order = *named;
            if (order != Order{0, 1, 2, 3}) columns = cells.size();
            continue;
        }
        if (columns == 0) columns = cells.size();
        if (cells.size() != columns || columns < 3 || columns > 4)
            return Error{concat("line ", line, " has ", cells.size(),
                                " values. Every line needs time, x, y and z, or every line time, x and y"),
                         line};
        std::array<double, 4> values{};
        for (std::size_t i = 0; i < columns; ++i) {
            const std::optional<double> value = number(cells[i]);
            if (!value || !doc::anyNumber.holds(*value))
                return Error{
                    concat("line ", line, ": ", inQuotes(cells[i]),
                           " is not a number within ±1e9. Times are seconds after the track's start"),
                    line};
            values[order[i]] = *value;
        }
        fixes.push_back({values[0], {values[1], values[2], values[3]}});
    }
    if (fixes.empty()) return Error{"the clipboard holds no fixes. Copy rows of time, x, y and z"};
    std::ranges::stable_sort(fixes, {}, &FeedFix::time);
    return fixes;
}

void bakeSource(doc::Feed& feed, const motion::Motion& motion) {
    feed.source.reset();
    feed.fixes.clear();
    for (const FeedFix& fix : motion::fixesOf(motion))
        feed.fixes.push_back({roundTo(fix.time, 4), rounded(fix.position, 4)});
    if (feed.fixes.empty()) feed.fixes.push_back({0, motion.position(motion.clock().start)});
}

} // namespace arcline::editor
