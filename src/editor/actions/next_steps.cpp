// What is most often done next to a new path or launch, each in one step.
#include "editor/actions/lists.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/volley_operation.hpp"

namespace arcline::editor {
namespace {

bool anySelectedPointWaits(const Editor& e) {
    const auto waits = [&](const Handle& handle) {
        const motion::Motion* motion = e.session.scene().find(handle.owner);
        return handle.kind == Handle::Kind::Point &&
               motion->track->as<doc::Path>()->points[handle.index].wait > 0;
    };
    return waits(e.session.selection().handle) || std::ranges::any_of(e.session.selection().others, waits);
}

void toggleWaits(Editor& e) {
    const bool removes = anySelectedPointWaits(e);
    const Selection chosen = e.session.selection();
    e.session.apply(removes ? "Remove wait" : "Add wait", [&](doc::Document& document) {
        for (const Id item : chosen.items) {
            const std::vector<std::size_t> points = chosen.pointsOf(item);
            if (points.empty()) continue;
            doc::Track& track = document.edit(item);
            for (const std::size_t point : points)
                setWait(track, point, removes ? 0 : 1);
        }
    });
}

void addCopies(Editor& e) {
    const Id track = e.session.selection().primary();
    if (!e.session.apply("Copies", [&](doc::Document& document) {
            document.edit(track).copies = doc::Copies{.count = 6, .interval = 0.3};
        }))
        return;
    e.viewport.putToolDown();
    e.session.select(Selection::of(track));
}

void beginVolley(Editor& e) {
    e.reshaping->open(volleyOperation(e.session.sharedScene(), e.session.selection().primary()));
    e.viewport.frame(true); // The new arcs are higher.
}

Reason needsTrackWithoutCopies(const Editor& e) {
    const motion::Motion* motion = e.session.selectedMotion();
    if (!motion) return needsTrack(e);
    if (!motion->track->traits().allowsCopies) return "This type of track has no copies";
    return motion->track->copies ? "It has copies already: change them in the inspector" : "";
}

Reason needsAimedLaunch(const Editor& e) {
    const motion::Motion* motion = e.session.selectedMotion();
    const doc::Launch* launch = motion ? motion->track->as<doc::Launch>() : nullptr;
    if (!launch || !launch->to) return "Select a launch that has a target first";
    if (motion->track->locked) return "The track is locked";
    return motion->flightPath() ? "" : "The track has no solution";
}

} // namespace

// clang-format off
Actions nextStepActions() {
    return {
        divided({"path.wait", "Wait Here", "Shift+W", "Pause for a second at the selected points, or no longer. It works while drawing too.", toggleWaits,
            [](const Editor& e) -> Reason { return e.session.selection().handle.kind == Handle::Kind::Point ? "" : "Select a path's point first"; },
            anySelectedPointWaits}),
        {"add.copies", "Add Copies", "", "Six of them, one after another, as in a wave of enemies.", addCopies, needsTrackWithoutCopies},
        {"add.volley", "Make a Volley…", "", "Turn the selected launch into several that land together.", beginVolley, needsAimedLaunch},
    };
}
// clang-format on

} // namespace arcline::editor
