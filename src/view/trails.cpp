#include "view/trails.hpp"

#include "view/cast.hpp"
#include "view/layers.hpp"
#include "view/looks.hpp"

namespace arcline::view {
namespace {

constexpr std::size_t mostTrails = 150;
constexpr double trailSeconds = 0.8;
constexpr double trailStep = 1.0 / 30;
constexpr int stepsToBead = 3;

} // namespace

void drawTrails(Pen& pen, const editor::Editor& editor) {
    const double now = editor.playback.time;
    const auto moves = [](const motion::Motion& motion) { return !motion.track->traits().still; };
    for (const Actor& actor : castOf(editor, mostTrails, moves)) {
        const Rgba color =
            Look::of(*actor.motion, now, actor.copy)
                .on(colorOf(editor.session.scene(), actor.motion->track->id).towards(ink::white, 0.25));
        const auto strengthAt = [&](double time) {
            return std::clamp(1 - (now - time) / trailSeconds, 0.0, 1.0);
        };
        Pose later = actor.pose;
        double laterTime = now;
        // The steps are fixed in scene time, so the beads stay where they were dropped.
        for (auto step = static_cast<std::int64_t>(std::floor(now / trailStep)); strengthAt(laterTime) > 0;
             --step) {
            const double time = static_cast<double>(step) * trailStep;
            const Pose pose = actor.motion->pose(time, actor.copy);
            const double gap = glm::distance(pose.position, later.position);
            const double reach =
                4 * trailStep * std::max(glm::length(pose.velocity), glm::length(later.velocity));
            if (!pose.visible || gap > reach + 1e-3)
                break; // It appeared, or jumped, as at the start of a lap.
            const double strength = strengthAt(time);
            if (gap > 0) {
                pen.fade(later.position, pose.position, color.faded(0.8 * strengthAt(laterTime)),
                         color.faded(0.8 * strength), 1 + 2 * strength);
                if (step % stepsToBead == 0)
                    pen.dot(pose.position, 1.5 + 2 * strength, color.faded(strength), color.faded(strength));
            }
            later = pose;
            laterTime = time;
        }
    }
}

} // namespace arcline::view
