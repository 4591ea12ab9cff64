#include "editor/viewport/pattern_handles.hpp"

#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "editor/viewport/transform_gesture.hpp"
#include "motion/emitter/emitter.hpp"

namespace arcline::editor {
namespace {

template <class Emitter>
auto& patternValue(Emitter& emitter, PatternHandle handle) {
    return handle == PatternHandle::Heading ? emitter.heading
           : handle == PatternHandle::Fan   ? emitter.fan
           : handle == PatternHandle::Turn  ? emitter.turn
                                            : emitter.ring;
}

class PatternDrag final : public TransformGesture {
public:
    PatternDrag(GestureContext context, const Handle& handle, const Pointer& press)
        : TransformGesture(std::move(context), Message(infoOf(*patternHandleOf(handle)).label), {}, press),
          track_(handle.owner), handle_(*patternHandleOf(handle)),
          dial_(PatternDial::of(*transaction_.base().find(track_), context_.camera).value()),
          lever_(leverTo(press.position).value_or(dial_.direction(dial_.angleOf(handle_)))),
          swept_(patternValue(dial_.emitter, handle_)), value_(swept_) {}

    Message readout() const override {
        const doc::FieldInfo& info = infoOf(handle_);
        return Message("{0} {1}", Message(info.label),
                       keys_.typing()
                           ? keys_.shown(0)
                           : withUnit(value_, info.unit, 2, lengthsOf(context_.session.document())));
    }

private:
    std::optional<Vec3> leverTo(const Vec2& pixel) const {
        return Constraint{dial_.compass.up}.shiftTo(context_.camera, dial_.muzzle, pixel);
    }

    // Step by step, so that an angle can go on past half a turn.
    void sweepTo(const Vec3& lever) {
        const Vec3 before = std::exchange(lever_, lever);
        const double turn = toDegrees(dial_.compass.towards(lever).yaw - dial_.compass.towards(before).yaw);
        swept_ += handle_ == PatternHandle::Ring
                      ? glm::dot(lever - before, dial_.direction(dial_.angleOf(handle_)))
                      : std::remainder(turn, 360) * (handle_ == PatternHandle::Fan ? 2 : 1);
    }

    double stepOf(const Pointer& pointer) const {
        const bool snaps = context_.snaps(pointer);
        if (handle_ == PatternHandle::Ring)
            return snaps ? snapStep(context_.camera, context_.toolSettings)
                         : std::pow(10.0, -context_.decimalsAt(dial_.muzzle));
        return snaps ? context_.toolSettings.angleStep : handle_ == PatternHandle::Turn ? 0.5 : 1;
    }

    void follow(const Pointer& pointer) override {
        if (const std::optional<Vec3> lever = leverTo(pointer.position)) sweepTo(*lever);
        double dragged = roundTo(snapped(swept_, stepOf(pointer)), 6);
        if (handle_ == PatternHandle::Heading) dragged = std::remainder(dragged, 360);
        if (handle_ == PatternHandle::Ring) dragged = std::max(dragged, 0.0);
        value_ = keys_.amount(0, infoOf(handle_).unit).value_or(dragged);
        if (handle_ == PatternHandle::Fan) value_ = std::clamp(value_, 0.0, 360.0);
        transaction_.update([&](doc::Document& document) {
            patternValue(*document.edit(track_).as<doc::Emitter>(), handle_) = value_;
        });
    }

    Id track_;
    PatternHandle handle_;
    PatternDial dial_; // As the drag began.
    Vec3 lever_;       // From the muzzle to the mouse.
    double swept_;
    double value_;
};

} // namespace

std::optional<PatternHandle> patternHandleOf(const Handle& handle) {
    if (handle.kind != Handle::Kind::Angle || handle.index == 0) return std::nullopt;
    return static_cast<PatternHandle>(handle.index);
}

const doc::FieldInfo& infoOf(PatternHandle handle) {
    using Keys = doc::Fields<doc::Emitter>;
    return handle == PatternHandle::Heading ? Keys::heading.info
           : handle == PatternHandle::Fan   ? Keys::fan.info
           : handle == PatternHandle::Turn  ? Keys::turn.info
                                            : Keys::ring.info;
}

std::optional<PatternDial> PatternDial::of(const motion::Motion& motion, const Camera& camera) {
    const auto* emitter = motion.track->as<doc::Emitter>();
    if (!emitter || !motion.status.solved() || !motion.emitter()) return std::nullopt;
    const motion::Pattern& pattern = motion.emitter()->pattern();
    if (camera.flat() && std::abs(glm::dot(camera.axes().forward, pattern.compass.up)) < 0.01)
        return std::nullopt;
    const motion::Burst& burst = pattern.bursts.front();
    return PatternDial{*emitter, pattern.compass, burst.aiming.muzzle, burst.bearing.yaw,
                       camera.lens().unitsPerPixel(burst.aiming.muzzle)};
}

Vec3 PatternDial::direction(double degrees) const {
    return compass.turn({zero + toRadians(degrees)}) * compass.front;
}

double PatternDial::angleOf(PatternHandle handle) const {
    return emitter.heading + (handle == PatternHandle::Fan    ? emitter.fan / 2
                              : handle == PatternHandle::Turn ? emitter.turn
                              : handle == PatternHandle::Ring ? -90
                                                              : 0);
}

// Each on a circle of its own, so that none can hide another.
double PatternDial::radiusOf(PatternHandle handle) const {
    return std::max(emitter.ring, 0.0) + pixel * (handle == PatternHandle::Ring      ? 34
                                                  : handle == PatternHandle::Fan     ? 72
                                                  : handle == PatternHandle::Heading ? 104
                                                                                     : 140);
}

std::vector<PatternHandle> PatternDial::handles() const {
    std::vector shown{PatternHandle::Heading, PatternHandle::Ring};
    if (emitter.count > 1) shown.push_back(PatternHandle::Fan);
    if (emitter.bursts > 1) shown.push_back(PatternHandle::Turn);
    return shown;
}

std::vector<PlacedHandle> placePatternHandles(const motion::Motion& motion, const Camera& camera) {
    std::vector<PlacedHandle> placed;
    const std::optional<PatternDial> dial = PatternDial::of(motion, camera);
    if (!dial) return placed;
    for (const PatternHandle handle : dial->handles()) {
        const double angle = dial->angleOf(handle);
        placed.push_back({.handle = {Handle::Kind::Angle, motion.track->id, static_cast<std::size_t>(handle)},
                          .position = dial->at(angle, dial->radiusOf(handle)),
                          .axis = dial->direction(handle == PatternHandle::Ring ? angle : angle + 90)});
    }
    return placed;
}

std::unique_ptr<Gesture> dragPatternHandle(GestureContext context, const PlacedHandle& placed,
                                           const Pointer& press) {
    const motion::Motion* motion = context.session.scene().find(placed.handle.owner);
    if (!motion || !PatternDial::of(*motion, context.camera)) return nullptr;
    return std::make_unique<PatternDrag>(std::move(context), placed.handle, press);
}

} // namespace arcline::editor
