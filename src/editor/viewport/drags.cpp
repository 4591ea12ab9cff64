#include "editor/viewport/drags.hpp"

#include "base/text.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/viewport/transform_gesture.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {
namespace {

class MarkerDrag final : public EditingGesture {
public:
    MarkerDrag(GestureContext context, const PlacedHandle& placed, const Pointer& press)
        : EditingGesture(std::move(context), "Move marker", press), handle_(placed.handle),
          held_(context_.camera.lens()
                    .project(placed.stem.value_or(placed.position))
                    .value_or(press.position)) {}

    void update(const Pointer& pointer) override {
        time_ =
            nearestOn(context_.traces.of(handle_.owner), context_.camera, held_ + pointer.position - press_)
                .time;
        transaction_.update([&](doc::Document& document) {
            moveMarker(document.edit(handle_.owner).markers[handle_.index],
                       *transaction_.base().find(handle_.owner), time_);
        });
    }
    Message readout() const override { return Message::verbatim(withUnit(time_, doc::Unit::Seconds)); }

private:
    Handle handle_;
    Vec2 held_;
    double time_ = 0;
};

class RollDrag final : public TransformGesture {
public:
    RollDrag(GestureContext context, const Handle& point, const GizmoPart& ring, const Pointer& press)
        : TransformGesture(std::move(context), "Roll point", {}, press), point_(point),
          mouse_(press.position) {
        const doc::Point& original =
            transaction_.base().find(point.owner)->track->as<doc::Path>()->points[point.index];
        const auto seen = [&](const Vec3& at) {
            return context_.camera.lens().project(at).value_or(press.position);
        };
        roll_ = swept_ = original.roll;
        centre_ = seen(original.position);
        // Which way round the screen a positive roll goes depends on the side it is seen from.
        sense_ = turn(seen(ring.outline.front()), seen(ring.outline[ring.outline.size() / 4])) < 0 ? -1 : 1;
    }

    Message readout() const override {
        return Message("Roll {0}°", keys_.typing() ? keys_.shown(0) : concat(roll_));
    }

private:
    void follow(const Pointer& pointer) override {
        swept_ += sense_ * toDegrees(turn(std::exchange(mouse_, pointer.position), pointer.position));
        roll_ = keys_.amount(0, doc::Unit::Degrees)
                    .value_or(snapped(swept_, context_.snaps(pointer) ? context_.toolSettings.angleStep : 1));
        transaction_.update([&](doc::Document& document) {
            document.edit(point_.owner).as<doc::Path>()->points[point_.index].roll = roll_;
        });
    }

    double turn(const Vec2& from, const Vec2& to) const {
        const Vec2 a = from - centre_;
        const Vec2 b = to - centre_;
        return std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b));
    }

    Handle point_;
    Vec2 mouse_;
    Vec2 centre_{0};
    double swept_ = 0;
    double roll_ = 0;
    double sense_ = 1;
};

// The least that two things must move, when the curve follows them by these shares, for it to move by 1.
Vec2 leastMoves(const Vec2& shares) {
    return shares / glm::dot(shares, shares);
}

// A Catmull-Rom's tangents depend on its points, so the goal is closed in on, in a copy of the few that
// matter.
void bendByPoints(doc::Path& path, std::size_t segment, double u, const Vec3& shift, int decimals) {
    const std::size_t count = path.points.size();
    const bool wraps = path.closed && count <= 4;
    const std::size_t first = wraps ? segment : path.closed || segment > 0 ? 1 : 0;
    doc::Path near{.curve = path.curve, .closed = wraps};
    for (std::size_t i = 0; i < (wraps ? count : first + 3); ++i) {
        const std::size_t index = segment + i - first + count;
        if (path.closed || index < 2 * count) near.points.push_back({path.points[index % count].position});
    }
    const auto curveAt = [&] { return motion::segmentsOf(near)[first].position(u); };
    const Vec3 goal = curveAt() + shift;
    const double eased = path.curve == doc::Curve::Linear ? u : u * u * (3 - 2 * u);
    const Vec2 moves = leastMoves({1 - eased, eased});
    for (int round = 0; round < 24; ++round) {
        const Vec3 missing = (goal - curveAt()) * glm::abs(glm::sign(shift)); // Only along the drag's axes.
        near.points[first].position += missing * moves[0];
        near.points[near.after(first)].position += missing * moves[1];
    }
    for (const auto& [own, copy] : {std::pair{segment, first}, {path.after(segment), near.after(first)}}) {
        Vec3& position = path.points[own].position;
        Vec3 step = near.points[copy].position - position;
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(step[axis]) < 1e-9) step[axis] = 0;
        }
        position = shifted(position, step, decimals);
    }
}

} // namespace

void bend(doc::Path& path, double parameter, const Vec3& shift, int decimals) {
    if (shift == Vec3(0)) return;
    const std::size_t segment = std::min(static_cast<std::size_t>(parameter), path.segmentCount() - 1);
    // Right beside a point, a control would have to fly far off.
    const double u = std::clamp(parameter - static_cast<double>(segment), 0.02, 0.98);
    if (path.curve == doc::Curve::Quadratic) {
        path.points[segment].control = shifted(path.controlOf(segment), shift / (2 * u * (1 - u)), decimals);
    } else if (path.curve == doc::Curve::Cubic) {
        const Vec2 moves = leastMoves(3 * u * (1 - u) * Vec2(1 - u, u));
        const std::size_t next = path.after(segment);
        setTangent(path, segment, true, shifted(path.points[segment].out, shift * moves[0], decimals));
        setTangent(path, next, false, shifted(path.points[next].in, shift * moves[1], decimals));
    } else {
        bendByPoints(path, segment, u, shift, decimals);
    }
}

std::unique_ptr<Gesture> dragCurve(GestureContext context, const CurveHit& hit, const Pointer& press) {
    const motion::Motion& motion = *context.session.scene().find(hit.track);
    const double parameter = motion.course()->spotAt(hit.time - motion.clock().start).parameter();
    const Grab grab{press, nullptr,
                    PlacedHandle{{Handle::Kind::Whole, hit.track},
                                 context.inPlace.placement.of(motion.position(hit.time))}};
    return dragWith(std::move(context), "Bend path", grab,
                    [track = hit.track, parameter](doc::Document& document, const SolvedScene&,
                                                   const Vec3& shift, int decimals) {
                        bend(*document.edit(track).as<doc::Path>(), parameter, shift,
                             std::min(decimals + 1, 6));
                    });
}

std::unique_ptr<Gesture> dragMarker(GestureContext context, const PlacedHandle& placed,
                                    const Pointer& press) {
    return std::make_unique<MarkerDrag>(std::move(context), placed, press);
}

std::unique_ptr<Gesture> dragRoll(GestureContext context, const Handle& point, const GizmoPart& ring,
                                  const Pointer& press) {
    return std::make_unique<RollDrag>(std::move(context), point, ring, press);
}

} // namespace arcline::editor
