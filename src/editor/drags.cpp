#include "editor/drags.hpp"

#include "document/fields.hpp"
#include "document/text.hpp"
#include "editor/launch_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/track_edits.hpp"
#include "motion/launch.hpp"

namespace arcline::editor {
namespace {

using Kind = Handle::Kind;

class EditingDrag : public Gesture {
public:
    void finish() override { transaction_.commit(); }

protected:
    EditingDrag(Session& session, std::string label, const Camera& camera, const Pointer& press)
        : session_(session), transaction_(session, std::move(label)), camera_(camera),
          press_(press.position) {}

    Session& session_;
    Transaction transaction_;
    Camera camera_;
    Vec2 press_;
};

// Turns mouse positions into a shift along a line or within a plane.
class Constraint {
public:
    static Constraint line(const Vec3& through, const Vec3& direction) { return {through, direction, true}; }
    static Constraint plane(const Vec3& through, const Vec3& normal) { return {through, normal, false}; }

    std::optional<Vec3> shiftTo(const Camera& camera, const Vec2& pixel) const {
        Vec3 normal = vector_;
        if (isLine_) { // The plane that holds the line and faces the eye best.
            const Vec3 sight = camera.flat() ? camera.axes().forward : through_ - camera.eye();
            normal = directionOr(sight - vector_ * glm::dot(sight, vector_), camera.axes().forward);
        }
        const std::optional<Vec3> hit = camera.onPlane(pixel, through_, normal);
        if (!hit) return std::nullopt;
        const Vec3 along = vector_ * glm::dot(*hit - through_, vector_);
        return isLine_ ? along : *hit - through_ - along;
    }

private:
    Constraint(const Vec3& through, const Vec3& vector, bool isLine)
        : through_(through), vector_(vector), isLine_(isLine) {}
    Vec3 through_;
    Vec3 vector_;
    bool isLine_;
};

Constraint constraintFor(const Camera& camera, const PlacedHandle& placed, const GizmoPart* part,
                         const Pointer& press) {
    const Vec3& at = placed.position;
    if (placed.axis) return Constraint::line(at, *placed.axis);
    if (part && part->kind == GizmoPart::Kind::Axis) return Constraint::line(at, unitAlong(part->axis));
    if (part) return Constraint::plane(at, unitAlong(part->axis));
    if (press.shift && camera.view != View::Top) return Constraint::line(at, unitY);
    // At eye level the ground is a line on the screen, and a pixel up it would be a leap to the horizon.
    if (!camera.flat() && std::abs(directionOr(at - camera.eye(), unitZ).y) < 0.06)
        return Constraint::line(at, camera.axes().right);
    return Constraint::plane(at, camera.workingNormal());
}

class HandleDrag final : public EditingDrag {
public:
    HandleDrag(Session& session, const Camera& camera, Traces traces, const PlacedHandle& placed,
               const GizmoPart* part, const Pointer& press)
        : EditingDrag(session, concat("Move ", describe(placed.handle)), camera, press),
          traces_(std::move(traces)), placed_(placed),
          constraint_(constraintFor(camera, placed, part, press)),
          attaches_(!part && !press.shift &&
                    (placed.handle.kind == Kind::From || placed.handle.kind == Kind::To)),
          // A gizmo is held away from the handle; a handle itself is followed as if held by its middle.
          held_(part ? press.position : camera.lens().project(placed.position).value_or(press.position)) {}

    void update(const Pointer& pointer) override {
        const Vec2 pixel = held_ + pointer.position - press_;
        attachedTo_.clear();
        if (attaches_ && !pointer.ctrl && attachAt(pixel)) return;
        const auto from = constraint_.shiftTo(camera_, held_);
        const auto to = constraint_.shiftTo(camera_, pixel);
        if (!from || !to) return;
        const double unitsPerPixel = camera_.lens().unitsPerPixel(placed_.position);
        Vec3 shift = *to - *from;
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(shift[axis]) < 1e-6 * unitsPerPixel) shift[axis] = 0;
        }
        transaction_.update([&](doc::Document& document) {
            moveHandle(document, transaction_.base(), placed_, shift, decimalsFor(unitsPerPixel));
        });
    }

    std::string readout() const override {
        const motion::Motion* motion = session_.scene().find(placed_.handle.owner);
        if (!motion || !motion->track->as<doc::Launch>()) return {};
        std::string text = attachedTo_.empty() ? "" : concat("attached to ", attachedTo_, "\n");
        if (!motion->flown()) return text + "no solution";
        const Flight& flight = motion->flown()->flight;
        const auto line = [&](Known figure) {
            return concat(doc::infoOf(figure).label, " ",
                          withUnit(flight.measure(figure), doc::infoOf(figure).unit));
        };
        const Kind kind = placed_.handle.kind;
        if (placed_.axis)
            text += line(kind == Kind::Apex    ? Known::Apex
                         : kind == Kind::Angle ? Known::Angle
                                               : Known::UpwardVelocity) +
                    "\n";
        return text + line(Known::Gravity) + (flight.gravity < 0 ? "\nNegative: it falls upwards" : "");
    }

private:
    bool attachAt(const Vec2& pixel) {
        const Scene& base = transaction_.base();
        const Id track = placed_.handle.owner;
        const std::optional<CurveHit> hit = pickCurve(base, traces_, camera_, pixel, track);
        if (!hit || !base.find(hit->track)->status.solved()) return false;
        const motion::Motion& other = *base.find(hit->track);
        std::string marker;
        for (const Marker& candidate : other.timing().markers) {
            const auto seen = camera_.lens().project(other.position(other.clock().start + candidate.time));
            if (seen && glm::distance(*seen, pixel) < lineReach) marker = candidate.name;
        }
        const LaunchEnd end = placed_.handle.kind == Kind::From ? LaunchEnd::From : LaunchEnd::To;
        if (!transaction_.update([&](doc::Document& document) {
                attach(document, base, track, end, hit->track, hit->time, marker);
            }))
            return false;
        attachedTo_ = other.track->name;
        return true;
    }

    Traces traces_; // Of the base scene, so that tracks which follow this one hold still as targets.
    PlacedHandle placed_;
    Constraint constraint_;
    bool attaches_;
    Vec2 held_;
    std::string attachedTo_;
};

class MarkerDrag final : public EditingDrag {
public:
    MarkerDrag(Session& session, const Camera& camera, Trace trace, const PlacedHandle& placed,
               const Pointer& press)
        : EditingDrag(session, "Move marker", camera, press), trace_(std::move(trace)),
          handle_(placed.handle),
          held_(camera.lens().project(placed.stem.value_or(placed.position)).value_or(press.position)) {}

    void update(const Pointer& pointer) override {
        time_ = nearestOn(trace_, camera_, held_ + pointer.position - press_).time;
        transaction_.update([&](doc::Document& document) {
            moveMarker(document.edit(handle_.owner).markers[handle_.index],
                       *transaction_.base().find(handle_.owner), time_);
        });
    }
    std::string readout() const override { return withUnit(time_, doc::Unit::Seconds); }

private:
    Trace trace_;
    Handle handle_;
    Vec2 held_;
    double time_ = 0;
};

class RollDrag final : public EditingDrag {
public:
    RollDrag(Session& session, const Camera& camera, const Handle& point, const GizmoPart& ring,
             const Pointer& press)
        : EditingDrag(session, "Roll point", camera, press), point_(point), last_(press.position) {
        const doc::Point& original =
            session.document().find(point.owner)->as<doc::Path>()->points[point.index];
        const auto seen = [&](const Vec3& at) { return camera.lens().project(at).value_or(press.position); };
        roll_ = original.roll;
        centre_ = seen(original.position);
        // Which way round the screen a positive roll goes depends on the side it is seen from.
        sense_ = turn(seen(ring.outline.front()), seen(ring.outline[ring.outline.size() / 4])) < 0 ? -1 : 1;
    }

    void update(const Pointer& pointer) override {
        roll_ += sense_ * toDegrees(turn(std::exchange(last_, pointer.position), pointer.position));
        transaction_.update([&](doc::Document& document) {
            document.edit(point_.owner).as<doc::Path>()->points[point_.index].roll = std::round(roll_);
        });
    }
    std::string readout() const override { return concat("Roll ", withUnit(roll_, doc::Unit::Degrees, 0)); }

private:
    double turn(const Vec2& from, const Vec2& to) const {
        const Vec2 a = from - centre_;
        const Vec2 b = to - centre_;
        return std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b));
    }

    Handle point_;
    Vec2 last_;
    Vec2 centre_{0};
    double roll_ = 0;
    double sense_ = 1;
};

} // namespace

std::unique_ptr<Gesture> dragHandle(Session& session, const Camera& camera, const Traces& traces,
                                    const PlacedHandle& placed, const GizmoPart* part, const Pointer& press) {
    return std::make_unique<HandleDrag>(session, camera, traces, placed, part, press);
}

std::unique_ptr<Gesture> dragMarker(Session& session, const Camera& camera, const Trace& trace,
                                    const PlacedHandle& placed, const Pointer& press) {
    return std::make_unique<MarkerDrag>(session, camera, trace, placed, press);
}

std::unique_ptr<Gesture> dragRoll(Session& session, const Camera& camera, const Handle& point,
                                  const GizmoPart& ring, const Pointer& press) {
    return std::make_unique<RollDrag>(session, camera, point, ring, press);
}

} // namespace arcline::editor
