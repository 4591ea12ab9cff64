#include "view/missile_guides.hpp"

#include "motion/missile/chase.hpp"

namespace arcline::view {

void drawMissileGuides(Pen& pen, std::vector<Label>& labels, const motion::Motion& missile, double time,
                       Rgba color) {
    const motion::MissileTrajectory* missiles = chasesOf(missile);
    if (!missiles) return;
    // Fired in every lap, it is shown in its latest flight.
    std::size_t copy = 0;
    double fired = missile.clock().start;
    for (std::size_t each = 0; missile.timing().isRefired() && each < missile.timing().copies; ++each) {
        const motion::Clock clock = missile.timing().clockOf(each);
        if (const double latest = clock.start + clock.roundAt(time) * clock.period;
            latest <= time && latest > fired)
            std::tie(copy, fired) = std::pair(each, latest);
    }
    const motion::Chase& chase = missiles->chase(copy);
    const MissileSettings& settings = chase.settings();
    const double flown = std::clamp(time - fired, 0.0, chase.duration());
    const motion::State state = chase.state(flown, Side::After);
    const Vec3 target = missiles->target().position(fired + flown);
    const Vec3 across = glm::cross(settings.turnAxis, unitX);
    pen.circle(target, unitX * settings.hitRadius, across * settings.hitRadius, color.faded(0.8), 1.25);
    pen.line(state.position, target, color.faded(0.35), 1, 5);

    const auto circle = motion::TurningCircle::of(settings, state, target);
    if (!circle) return;
    const bool trapped = chase.outcome() == Missile::State::Missed && circle->holds(target);
    const Rgba shown = trapped ? ink::warning : color.faded(0.45);
    const Vec3 forward = glm::normalize(state.velocity) * circle->radius;
    pen.circle(circle->centre, circle->inward * circle->radius, forward, shown, 1.25);
    labels.push_back({circle->centre + circle->inward * circle->radius,
                      trapped ? Message("target inside its turn") : Message("turning circle"),
                      trapped ? ink::warning : ink::grey});
}

} // namespace arcline::view
