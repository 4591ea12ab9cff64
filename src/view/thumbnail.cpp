#include "view/thumbnail.hpp"

#include "editor/edits/screen.hpp"
#include "editor/viewport/camera.hpp"
#include "motion/emitter/emitter.hpp"
#include "view/layers.hpp"

#include <algorithm>
#include <cmath>

namespace arcline::view {
namespace {

// The solid's farthest point in a direction.
Vec3 support(const curves::Solid& solid, const Vec3& direction) {
    const Vec3 local = glm::inverse(solid.rotation) * direction;
    Vec3 point = glm::sign(local) * solid.halfSize;
    if (solid.shape == curves::Solid::Shape::Sphere) point = glm::normalize(local) * solid.halfSize.x;
    if (const double across = groundLength(local);
        solid.shape == curves::Solid::Shape::Cylinder && across > 0)
        point = {local.x / across * solid.halfSize.x, point.y, local.z / across * solid.halfSize.x};
    return solid.center + solid.rotation * point;
}

class Sketch {
public:
    explicit Sketch(const doc::Document& document)
        : axes_(editor::Camera{.view = !document.plane                    ? editor::View::Perspective
                                       : document.plane == doc::Plane::XY ? editor::View::Front
                                                                          : editor::View::Top,
                               .handedness = document.handedness}
                    .axes()) {}

    void addSolid(const curves::Solid& solid) {
        Thumbnail::Mark patch{Thumbnail::Kind::Patch, ink::grey.faded(0.3), {}};
        for (int degrees = 5; degrees < 360; degrees += 10) {
            const double angle = toRadians(degrees);
            const Vec2 point =
                flat(support(solid, axes_.right * std::cos(angle) - axes_.up * std::sin(angle)));
            if (patch.points.empty() || (point != patch.points.back() && point != patch.points.front()))
                patch.points.push_back(point);
        }
        marks_.push_back(std::move(patch));
    }

    void addTrack(const motion::Motion& motion, Rgba color) {
        constexpr int steps = 96;
        constexpr std::size_t mostCopies = 24;
        const motion::Timing& timing = motion.timing();
        const double shownAt = timing.clock.start + 0.62 * timing.clock.duration;
        for (std::size_t copy = 0; copy < std::min<std::size_t>(timing.copies, mostCopies); ++copy) {
            const motion::Clock clock = timing.clockOf(copy);
            Thumbnail::Mark line{Thumbnail::Kind::Line, color.faded(copy == 0 ? 0.9 : 0.3), {}};
            for (int i = 0; i <= steps; ++i) // Just short of the end, where a loop jumps back.
                line.points.push_back(
                    flat(motion.position(clock.start + clock.duration * i / (steps + 1e-6), copy)));
            marks_.push_back(std::move(line));
            marks_.push_back({Thumbnail::Kind::Dot,
                              color.towards(ink::white, 0.4),
                              {flat(motion.position(shownAt, copy))}});
        }
    }

    // Its shots in flight, but for those that have left the screen.
    void addShots(const motion::Motion& motion, Rgba color, const std::optional<Vec2>& screen) {
        constexpr std::size_t mostShots = 60;
        std::vector<std::uint32_t> shots;
        std::vector<glm::vec3> places;
        motion.emitter()->addInFlight(motion.clock().start + 0.3 * motion.clock().duration, shots, places);
        for (std::size_t shot = 0; shot < std::min(places.size(), mostShots); ++shot) {
            const Vec2 point = flat(places[shot]);
            if (!screen || point == glm::clamp(point, -*screen / 2.0, *screen / 2.0))
                marks_.push_back({Thumbnail::Kind::Dot, color, {point}});
        }
    }

    void addScreen(const Vec2& size) {
        const Vec2 half = size / 2.0;
        marks_.push_back({Thumbnail::Kind::Line,
                          ink::grey.faded(0.6),
                          {-half, {half.x, -half.y}, half, {-half.x, half.y}, -half}});
    }

    void addGround() {
        for (int i = -4; i <= 4; ++i) {
            marks_.push_back({Thumbnail::Kind::Line,
                              i == 0 ? ink::axes[0] : ink::grey.faded(0.25),
                              {flat({-4, 0, i}), flat({4, 0, i})}});
            marks_.push_back({Thumbnail::Kind::Line,
                              i == 0 ? ink::axes[2] : ink::grey.faded(0.25),
                              {flat({i, 0, -4}), flat({i, 0, 4})}});
        }
    }

    Thumbnail fitted() {
        if (marks_.empty()) addGround();
        Vec2 low(infinity);
        Vec2 high(-infinity);
        for (const Thumbnail::Mark& mark : marks_) {
            for (const Vec2& point : mark.points) {
                low = glm::min(low, point);
                high = glm::max(high, point);
            }
        }
        const double scale = 0.84 / std::max({(high.x - low.x) / Thumbnail::aspect, high.y - low.y, 1e-9});
        for (Thumbnail::Mark& mark : marks_) {
            for (Vec2& point : mark.points)
                point = (point - (low + high) / 2.0) * scale;
        }
        return {std::move(marks_)};
    }

private:
    Vec2 flat(const Vec3& point) const { return {glm::dot(point, axes_.right), -glm::dot(point, axes_.up)}; }

    editor::Camera::Axes axes_;
    std::vector<Thumbnail::Mark> marks_;
};

} // namespace

Thumbnail Thumbnail::of(const editor::SolvedScene& scene) {
    Sketch sketch(scene.document);
    if (const std::optional<Vec2> screen = editor::screenOf(scene.document)) sketch.addScreen(*screen);
    for (const curves::Solid& solid : scene.solids)
        sketch.addSolid(solid);
    for (const auto& motion : scene.motions) {
        if (!motion->status.solved() || motion->track->hidden || !motion->track->traits().hasObject) continue;
        if (motion->emitter())
            sketch.addShots(*motion, colorOf(scene, motion->track->id), editor::screenOf(scene.document));
        else
            sketch.addTrack(*motion, colorOf(scene, motion->track->id));
    }
    return sketch.fitted();
}

} // namespace arcline::view
