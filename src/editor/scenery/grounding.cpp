#include "editor/scenery/grounding.hpp"

#include "checks/bounds.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/transform_set.hpp"
#include "editor/scenery/level.hpp"
#include "motion/launch/launch.hpp"

namespace arcline::editor {
namespace {

// The parts of a whole item that may come to rest on the ground.
std::vector<Vec3> feetOf(const Editor& editor, const TransformSet::Part& part) {
    if (part.handle.kind != Handle::Kind::Whole && part.handle.kind != Handle::Kind::Center)
        return {part.position};
    const doc::Document& document = editor.session.document();
    if (const doc::Obstacle* obstacle = document.findObstacle(part.handle.owner))
        return {
            {obstacle->center.x, checks::Bounds::of(motion::solidOf(*obstacle)).low.y, obstacle->center.z}};
    std::vector<Vec3> feet;
    for (const PlacedHandle& placed : editor.viewport.handles()) {
        if (placed.handle.owner == part.handle.owner && isPlace(placed.handle))
            feet.push_back(placed.position);
    }
    return feet.empty() ? std::vector{part.position} : feet;
}

} // namespace

void drapeSelection(Editor& editor, const Drape& settings) {
    bool metGround = false;
    const Ground ground = [&](const Vec3& point) {
        std::vector<Crossing> crossings = editor.level->crossingsAt(point);
        metGround |= !crossings.empty();
        return crossings;
    };
    doc::Document draped = editor.session.document();
    std::size_t added = 0;
    for (const Id item : editor.session.selection().items) {
        const doc::Track* track = editor.session.document().find(item);
        if (!track || !track->as<doc::Path>()) continue;
        drape(draped.edit(item), ground, settings);
        added += draped.find(item)->as<doc::Path>()->points.size() - track->as<doc::Path>()->points.size();
    }
    if (!metGround)
        editor.session.refuse("there is no scenery above or below the path");
    else if (editor.session.apply("Drape", [&](doc::Document& document) { document = draped; }))
        editor.notice = Message("Draped. Points added: {0}.", added);
}

void dropSelection(Editor& editor) {
    editor.viewport.refresh();
    const std::shared_ptr<const SolvedScene> scene = editor.session.sharedScene();
    const TransformSet transformSet =
        TransformSet::of(*scene, editor.session.selection(), editor.viewport.handles());
    const auto fall = [&](const TransformSet::Part& part) {
        double gap = infinity;
        for (const Vec3& foot : feetOf(editor, part))
            gap = std::min(gap, foot.y - editor.level->groundAt(foot).value_or(0));
        return Affine::moving(-roundTo(gap, 4) * unitY);
    };
    editor.session.apply("Drop to the ground",
                         [&](doc::Document& document) { transformSet.apply(document, *scene, fall); });
}

} // namespace arcline::editor
