#include "view/vision.hpp"

#include "checks/sight.hpp"
#include "curves/rotation.hpp"
#include "editor/scenery/level.hpp"
#include "view/cast.hpp"
#include "view/layers.hpp"
#include "view/shadows.hpp"

namespace arcline::view {
namespace {

constexpr std::size_t mostCones = 64;
constexpr double mostSightLines = 1'500; // For all cones together, with those that look for the ground.
constexpr int drapedSteps = 6;

class ConePainter {
public:
    ConePainter(Pen& pen, const editor::Editor& editor, std::size_t cones)
        : pen_(pen), editor_(editor), cover_(editor.session.scene()),
          sideOn_(editor.session.document().plane == doc::Plane::XY),
          steps_(editor.session.document().plane || editor.level->shown().empty() ? 1 : drapedSteps),
          mostSlices_(mostSightLines / static_cast<double>(cones) / steps_) {}

    void paint(const Actor& actor, const doc::Vision& vision) {
        const int slices =
            static_cast<int>(std::ceil(std::clamp(mostSlices_, vision.angle / 20, 2 * vision.angle)));
        const Rgba color = colorOf(editor_.session.scene(), actor.motion->track->id).towards(ink::white, 0.3);
        const Rgba fill = color.faded(0.28);
        const Rgba edge = color.faded(0.55);
        std::vector<Vec3> last;
        for (int slice = 0; slice <= slices; ++slice) {
            const Vec3 sight = sightOfCone(editor_.session.document(), actor.pose, vision,
                                           static_cast<double>(slice) / slices);
            const std::vector<Vec3> spoke = spokeOf(actor.pose.position, vision.height, sight);
            for (std::size_t i = 1; i < spoke.size(); ++i) {
                if (slice % slices == 0 && vision.angle < 360) pen_.line(spoke[i - 1], spoke[i], edge);
                if (slice > 0) pen_.face({spoke[i - 1], last[i], spoke[i]}, {fill, fill, fill});
                if (slice > 0 && i > 1) pen_.face({spoke[i - 1], last[i - 1], last[i]}, {fill, fill, fill});
            }
            if (slice > 0) pen_.line(last.back(), spoke.back(), edge);
            last = spoke;
        }
    }

private:
    // As far as it sees along one line, level with its feet or on ground that rises above them.
    std::vector<Vec3> spokeOf(const Vec3& feet, double height, const Vec3& way) const {
        const Vec3 eye = feet + unitY * height;
        const std::optional<checks::Cover::Hit> hit = cover_.between(eye, eye + way);
        std::vector<Vec3> spoke;
        for (int step = 0; step <= steps_; ++step) {
            const double share = (hit ? hit->share * (1 - 1e-4) : 1) * step / steps_;
            Vec3 place = (sideOn_ ? eye : feet) + way * share;
            const std::optional<Vec3> ground =
                steps_ > 1 && step > 0 ? footUnder(editor_, eye + way * share) : std::nullopt;
            if (ground && ground->y > place.y) place = *ground + unitY * (glm::length(way) / 200);
            spoke.push_back(place);
        }
        return spoke;
    }

    Pen& pen_;
    const editor::Editor& editor_;
    checks::Cover cover_;
    bool sideOn_;
    int steps_;
    double mostSlices_;
};

} // namespace

Vec3 sightOfCone(const doc::Document& document, const Pose& pose, const doc::Vision& vision, double share) {
    const bool sideOn = document.plane == doc::Plane::XY;
    const Vec3 normal = sideOn ? unitZ : unitY;
    const Vec3 rest = sideOn ? unitX : unitZ;
    const Vec3 front = pose.rotation * rest;
    return curves::aboutAxis(normal, toRadians(vision.angle) * (share - 0.5)) *
           (directionOr(front - normal * glm::dot(front, normal), rest) * vision.range);
}

void drawVision(Pen& pen, const editor::Editor& editor) {
    if (!editor.overlays.vision || !editor.level->hasVision()) return;
    const auto visionOf = [&](const motion::Motion& motion) {
        const editor::Level::Costume* costume = editor.level->costumeOf(motion.track->id);
        return costume && costume->standIn->vision ? &*costume->standIn->vision : nullptr;
    };
    const std::vector<Actor> cast =
        castOf(editor, mostCones, [&](const motion::Motion& motion) { return visionOf(motion) != nullptr; });
    if (cast.empty()) return;
    ConePainter painter(pen, editor, cast.size());
    for (const Actor& actor : cast)
        painter.paint(actor, *visionOf(*actor.motion));
}

} // namespace arcline::view
