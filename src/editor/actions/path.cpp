#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "editor/actions/lists.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/paths/operations.hpp"
#include "editor/paths/point_order.hpp"
#include "editor/paths/shaping.hpp"
#include "editor/paths/split_join.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

const doc::Path& pathOf(const Editor& e, Id id) {
    return *e.session.scene().find(id)->track->as<doc::Path>();
}

template <class Test>
std::vector<Id> pathsWhere(const Editor& e, Test test) {
    std::vector<Id> paths = selectedPaths(e.session);
    std::erase_if(paths, [&](Id id) { return !test(pathOf(e, id), e.session.selection().pointsOf(id)); });
    return paths;
}

Reason needsPaths(const Editor& e) {
    if (!selectedPaths(e.session).empty()) return "";
    return needsPath(e).empty() ? "The path is locked" : "Select a path first";
}

template <class Test>
Reason needs(const Editor& e, Test test, Reason otherwise) {
    return !needsPaths(e).empty() ? needsPaths(e) : pathsWhere(e, test).empty() ? otherwise : "";
}

bool hasSegments(const doc::Path& path, const Chosen&) {
    return path.segmentCount() > 0;
}
bool isOpen(const doc::Path& path, const Chosen&) {
    return !path.closed;
}
bool canSplit(const doc::Path& path, const Chosen& chosen) {
    return std::ranges::any_of(chosen, [&](std::size_t i) {
        return path.closed ? path.segmentCount() > 0 : i > 0 && i < path.segmentCount();
    });
}
bool canStartAt(const doc::Path& path, const Chosen& chosen) {
    return path.closed && chosen.size() == 1 && chosen[0] > 0;
}
bool canSubdivide(const doc::Path& path, const Chosen& chosen) {
    return path.segmentCount() > 0 && path.points.size() <= mostMadePoints / 2 &&
           (chosen.empty() || std::ranges::any_of(chosen, [&](std::size_t i) {
                return i < path.segmentCount() && std::ranges::binary_search(chosen, path.after(i));
            }));
}

Reason needsSegments(const Editor& e) {
    return needs(e, hasSegments, "The path has only one point");
}
Reason needsInnerPoints(const Editor& e) {
    return needs(
        e, [](const doc::Path& path, const Chosen&) { return path.points.size() > 2; },
        "The path needs three points or more");
}
Reason needsCorners(const Editor& e) {
    if (const Reason few = needsInnerPoints(e); !few.empty()) return few;
    return needs(
        e, [](const doc::Path& path, const Chosen&) { return !path.isCatmullRom(); },
        "A smooth curve has no corners");
}

template <class Test, class Change>
bool changeEach(Editor& e, Message label, Test test, Change change) {
    const std::vector<Id> paths = pathsWhere(e, test);
    const Selection selection = e.session.selection();
    return e.session.apply(std::move(label), [&](doc::Document& document) {
        for (const Id id : paths)
            change(document.edit(id), selection.pointsOf(id));
    });
}

// The points that are selected themselves or by a handle; all, if the path is selected whole.
Chosen pointsWithHandles(const Editor& e, Id id) {
    Chosen points;
    for (const Handle& handle : e.session.selection().handles()) {
        if (handle.owner == id && handle.isOnPoint()) points.push_back(handle.index);
    }
    const bool whole = points.empty();
    for (std::size_t i = 0; whole && i < pathOf(e, id).points.size(); ++i)
        points.push_back(i);
    return points;
}

template <doc::HandleMode mode>
void setHandles(Editor& e) {
    bool converted = false;
    const bool done = e.session.apply("Handles", [&](doc::Document& document) {
        for (const Id id : selectedPaths(e.session)) {
            doc::Path& path = *document.edit(id).as<doc::Path>();
            converted = converted || path.curve != doc::Curve::Cubic;
            setCurve(path, doc::Curve::Cubic);
            setHandleModes(path, pointsWithHandles(e, id), mode);
        }
    });
    if (done && converted) e.notice = "The path is now a cubic Bezier, the kind that has handles.";
}

template <doc::HandleMode mode>
Action handleAction(std::string_view id, std::string_view label, std::string_view key) {
    return {id, label, key, doc::choiceOf(mode).help, setHandles<mode>, needsSegments, [](const Editor& e) {
                const std::vector<Id> paths = selectedPaths(e.session);
                return !paths.empty() && std::ranges::all_of(paths, [&](Id track) {
                    const doc::Path& path = pathOf(e, track);
                    return path.curve == doc::Curve::Cubic &&
                           std::ranges::all_of(pointsWithHandles(e, track),
                                               [&](std::size_t i) { return path.points[i].handles == mode; });
                });
            }};
}

void toggleClosed(Editor& e) {
    const bool closes = !pathsWhere(e, isOpen).empty();
    bool unrolled = false;
    changeEach(
        e, closes ? "Close path" : "Open path",
        [&](const doc::Path& path, const Chosen&) { return path.closed != closes; },
        [&](doc::Track& track, const Chosen&) {
            if (closes) return closeUp(track);
            unrolled = openUp(track) || unrolled;
        });
    if (unrolled)
        e.notice = "The last segment has a marker, so it stays, and ends on a copy of the first point.";
}

void splitSelection(Editor& e) {
    const std::vector<Id> paths = pathsWhere(e, canSplit);
    const bool converts = std::ranges::any_of(paths, [&](Id id) { return pathOf(e, id).isCatmullRom(); });
    const Selection selection = e.session.selection();
    std::vector<Id> lastParts;
    std::vector<Message> left;
    if (!e.session.apply("Split", [&](doc::Document& document) {
            for (const Id id : paths) {
                const Split made = split(document, id, selection.pointsOf(id));
                lastParts.push_back(made.parts.back());
                left.insert(left.end(), made.leftOnFirst.begin(), made.leftOnFirst.end());
            }
        }))
        return;
    e.session.select({lastParts});
    e.notice = !left.empty() ? Message("These now go by the first part only: {0}.", allOf(left))
               : converts    ? "The path is now a cubic Bezier, so that it keeps its shape at the cut."
                             : "";
}

void joinSelection(Editor& e) {
    const std::vector<Id> paths = pathsWhere(e, isOpen);
    const Selection selection = e.session.selection();
    if (!e.session.apply("Join", [&](doc::Document& document) { join(document, paths, selection); })) return;
    e.session.select(Selection::of(paths.front()));
    e.notice = Message("Joined into {0}.", inQuotes(e.session.selectedMotion()->track->name));
}

template <Operation (*make)(const Editor&)>
void open(Editor& e) {
    e.reshaping->open(make(e));
}

template <PathShape shape>
void add(Editor& e) {
    e.reshaping->open(shapeOperation(e, shape));
}

} // namespace

// clang-format off
Actions pathActions() {
    using doc::HandleMode;
    return {
        {"path.reverse", "Reverse", "", "Go the other way. Waits and markers stay at their places.",
            [](Editor& e) { changeEach(e, "Reverse", hasSegments, [](doc::Track& track, const Chosen&) { reverse(track); }); }, needsSegments},
        {"path.close", "Closed", "Alt+C", "Join the last point to the first, or part them.", toggleClosed, needsSegments,
            [](const Editor& e) { return !selectedPaths(e.session).empty() && pathsWhere(e, isOpen).empty(); }},
        {"path.startHere", "Start at This Point", "", "Make the selected point the first of its closed path.",
            [](Editor& e) { changeEach(e, "Start at point", canStartAt, [](doc::Track& track, const Chosen& chosen) { startAt(track, chosen[0]); }); },
            [](const Editor& e) { return needs(e, canStartAt, "Select one point of a closed path, other than its first"); }},
        {"path.split", "Split at Points", "K", "Cut the path into tracks that play one after another.", splitSelection,
            [](const Editor& e) { return needs(e, canSplit, "Select a point between the path's ends first"); }},
        {"path.join", "Join", "J", "Make one path of the selected ones, by their nearest or selected ends.", joinSelection,
            [](const Editor& e) -> Reason { return pathsWhere(e, isOpen).size() < 2 ? "Select two or more open paths first, with Shift+click" : ""; }},

        divided({"path.mirror", "Mirror…", "", "Flip the selected paths.", open<mirrorOperation>, needsPaths}),
        {"path.mirroredCopy", "Mirrored Copy…", "Ctrl+M", "Add a mirror image that can follow later changes.", open<mirroredCopyOperation>, needsPath},

        divided({"path.subdivide", "Subdivide", "", "Add a point in each segment, or in those between the selected points.",
            [](Editor& e) { changeEach(e, "Subdivide", canSubdivide, subdivide); },
            [](const Editor& e) { return needs(e, canSubdivide, "Select two neighbouring points, or a whole path of up to 10,000"); }}),
        {"path.resample", "Resample…", "", "Spread new points evenly along the path.", open<resampleOperation>, needsSegments},
        {"path.simplify", "Simplify…", "", "Remove points, and keep the shape within a tolerance.", open<simplifyOperation>, needsInnerPoints},
        {"path.smooth", "Smooth…", "", "Even out the path, or its selected points.", open<smoothOperation>, needsInnerPoints},
        {"path.round", "Round Corners…", "", "Turn all corners, or the selected ones, into arcs.", open<roundCornersOperation>, needsCorners},
        {"path.convert", "Convert Curve…", "", "Change the kind of curve, and keep the shape.", open<convertOperation>, needsSegments},

        divided(handleAction<HandleMode::Free>("path.handlesFree", "Free Handles", "Alt+1")),
        handleAction<HandleMode::Aligned>("path.handlesAligned", "Aligned Handles", "Alt+2"),
        handleAction<HandleMode::Mirrored>("path.handlesMirrored", "Mirrored Handles", "Alt+3"),
        handleAction<HandleMode::Auto>("path.handlesAuto", "Automatic Handles", "Alt+4"),

        {"shape.line", "Line…", "", "A straight path.", add<PathShape::Line>},
        {"shape.arc", "Arc…", "", "Part of a circle.", add<PathShape::Arc>},
        {"shape.circle", "Circle…", "", "A round loop.", add<PathShape::Circle>},
        {"shape.rectangle", "Rectangle…", "", "A loop with four corners, sharp or round.", add<PathShape::Rectangle>},
        {"shape.helix", "Helix or Spiral…", "", "Turns that climb, or close in.", add<PathShape::Helix>},
        {"shape.eight", "Figure Eight…", "", "A loop that crosses itself.", add<PathShape::FigureEight>},
        {"shape.wave", "Wave…", "", "A sine wave.", add<PathShape::Wave>},
    };
}
// clang-format on

} // namespace arcline::editor
