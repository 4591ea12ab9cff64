#include "view/specks.hpp"

#include "view/looks.hpp"

namespace arcline::view {

void Specks::add(const motion::Motion& motion, Rgba color) {
    constexpr std::size_t mostWaiting = 128;
    const Rgba light = color.towards(ink::white, 0.4);
    const auto* path = dynamic_cast<const motion::PathTrajectory*>(motion.trajectory.get());
    const motion::Timing& timing = motion.timing();
    for (std::size_t copy = 0; copy < timing.copies; ++copy) {
        const motion::Moment moment = timing.at(time_, copy);
        if (motion.onlyDuring && moment.resting) continue;
        const Rgba own = motion.channels ? Look::of(motion, time_, copy).on(light) : light;
        if (const auto steady = path ? path->steadyPlace(moment) : std::nullopt)
            waiting_.push_back({*steady, own, copy == 0});
        else
            draw(motion.trajectory->place(moment), own, copy == 0);
        if (waiting_.size() == mostWaiting) flush();
    }
}

void Specks::flush() {
    for (Waiting& speck : waiting_)
        speck.spot = speck.place.spline->spotInside(speck.place.distance);
    for (Waiting& speck : waiting_)
        speck.place.offset += speck.place.spline->segments()[speck.spot.segment].position(speck.spot.u);
    for (const Waiting& speck : waiting_)
        draw(speck.place.offset, speck.color, speck.first);
    waiting_.clear();
}

void Specks::draw(const Vec3& at, Rgba color, bool first) {
    pen_.dot(at, first ? 3.5 : 2.25, color, ink::background);
}

} // namespace arcline::view
