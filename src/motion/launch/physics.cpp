#include "motion/launch/physics.hpp"

#include "curves/ballistic.hpp"

#include <algorithm>

namespace arcline {
namespace motion {
namespace {

using curves::Decay;

bool fliesExactly(PhysicsEngine engine) {
    return engine == PhysicsEngine::None || engine == PhysicsEngine::Unreal;
}

// Every engine's step is linear: v' = kept * v + gained * g, and x' = x + coasted * v + pushed * g.
struct EngineStep {
    double kept = 1, gained = 0, coasted = 0, pushed = 0;

    // Follows it with v' = keep * v + gain * g, and a move at that velocity.
    EngineStep then(double keep, double gain, double seconds) const {
        const double keptNow = keep * kept;
        const double gainedNow = keep * gained + gain;
        return {keptNow, gainedNow, coasted + keptNow * seconds, pushed + gainedNow * seconds};
    }
    static EngineStep inQuarters(double keep, double step) {
        EngineStep whole;
        for (int quarter = 0; quarter < 4; ++quarter)
            whole = whole.then(keep, step / 4, step / 4);
        return whole;
    }
};

EngineStep engineStepOf(const SteppedFlight& body) {
    const double step = body.step;
    const double subtracted = std::max(1 - body.damping * step, 0.0);
    const double divided = 1 / (1 + body.damping * step);
    switch (body.engine) {
    case PhysicsEngine::Unity:
    case PhysicsEngine::Jolt: return EngineStep().then(subtracted, subtracted * step, step);
    case PhysicsEngine::Unity2d:
    case PhysicsEngine::Box2d: return EngineStep().then(divided, divided * step, step);
    case PhysicsEngine::Godot: return EngineStep().then(subtracted, step, step);
    case PhysicsEngine::Bullet:
    case PhysicsEngine::Cannon:
        return EngineStep().then(std::pow(std::max(1 - body.damping, 0.0), step), step, step);
    case PhysicsEngine::Box2d3: return EngineStep::inQuarters(1 / (1 + body.damping * step / 4), step);
    case PhysicsEngine::Rapier: return EngineStep::inQuarters(1, step).then(divided, 0, 0);
    default: return EngineStep().then(1, step, step);
    }
}

// How far the body gets for each unit of velocity (x) and of gravity (y).
Vec2 reachAfter(const SteppedFlight& body, double time) {
    if (fliesExactly(body.engine)) {
        const Decay decay = Decay::after(time, body.damping);
        return {decay.coasted, decay.pushed};
    }
    const EngineStep step = engineStepOf(body);
    // The steps add up as a geometric series, which is a decay that counts steps for seconds.
    const double rate = -std::log(std::max(step.kept, 1e-30));
    const Decay one = Decay::after(1, rate);
    const auto afterSteps = [&](double count) {
        const Decay all = Decay::after(count, rate);
        const double sumOfSums = (all.pushed - count * one.pushed) / (one.coasted * one.coasted);
        return Vec2(step.coasted * all.coasted / one.coasted,
                    step.coasted * step.gained * sumOfSums + step.pushed * count);
    };
    const double whole = std::floor(time / body.step);
    return glm::mix(afterSteps(whole), afterSteps(whole + 1), time / body.step - whole);
}

double defaultDamping(PhysicsEngine engine) {
    if (engine == PhysicsEngine::Godot) return 0.1;
    if (engine == PhysicsEngine::Jolt) return 0.05;
    return engine == PhysicsEngine::Cannon ? 0.01 : 0;
}

// With it a step keeps the share of the velocity that the drag does.
double dampingLike(double drag, PhysicsEngine engine, double step) {
    switch (engine) {
    case PhysicsEngine::Unity:
    case PhysicsEngine::Jolt:
    case PhysicsEngine::Godot: return -std::expm1(-drag * step) / step;
    case PhysicsEngine::Unity2d:
    case PhysicsEngine::Box2d:
    case PhysicsEngine::Rapier: return std::expm1(drag * step) / step;
    case PhysicsEngine::Box2d3: return std::expm1(drag * step / 4) / (step / 4);
    case PhysicsEngine::Bullet:
    case PhysicsEngine::Cannon: return -std::expm1(-drag);
    case PhysicsEngine::Euler: return 0;
    default: return drag;
    }
}

double speedCap(PhysicsEngine engine, double step) {
    switch (engine) {
    case PhysicsEngine::Box2d: return 2 / step;
    case PhysicsEngine::Unity2d: return 100;
    case PhysicsEngine::Rapier:
    case PhysicsEngine::Box2d3: return 400;
    case PhysicsEngine::Jolt: return 500;
    default: return infinity;
    }
}

} // namespace

double defaultStep(PhysicsEngine engine) {
    return engine == PhysicsEngine::Unity || engine == PhysicsEngine::Unity2d ? 1.0 / 50 : 1.0 / 60;
}

PhysicsSettings physicsOf(const doc::Document& document) {
    return {document.physics.value_or(PhysicsEngine::None), document.physicsStep};
}

std::optional<SteppedFlight> steppedFlightOf(const doc::Launch& launch, const Flight& flight,
                                             PhysicsSettings settings) {
    if (!settings.damping && launch.drag == 0) settings.damping = 0;
    return forPhysics(flight, settings);
}

std::vector<double> stepTimes(const SteppedFlight& stepped, double duration, int most) {
    const double stride = fliesExactly(stepped.engine)
                              ? duration / most
                              : stepped.step * std::ceil(duration / stepped.step / most);
    std::vector<double> times;
    for (int i = 0; i < most && i * stride < duration; ++i)
        times.push_back(i * stride);
    return times;
}

double deviationOf(const SteppedFlight& stepped, const Flight& designed) {
    double farthest = 0;
    for (const double time : stepTimes(stepped, designed.duration, 1024))
        farthest = std::max(farthest, glm::distance(stepped.position(time), designed.position(time)));
    return farthest;
}

std::optional<double> speedCapPassed(const SteppedFlight& stepped, double duration) {
    // The velocity changes along a straight line, so the first or the last step is the longest.
    const auto speedFrom = [&](double time) {
        return glm::distance(stepped.position(time), stepped.position(time + stepped.step)) / stepped.step;
    };
    const double last = std::max(std::ceil(duration / stepped.step - 1e-9) - 1, 0.0) * stepped.step;
    const double cap = speedCap(stepped.engine, stepped.step);
    return std::max(speedFrom(0), speedFrom(last)) > cap ? std::optional(cap) : std::nullopt;
}

} // namespace motion

Vec3 SteppedFlight::position(double time) const noexcept {
    if (!(time > 0)) return from;
    const Vec2 reach = motion::reachAfter(*this, time);
    return from + velocity * reach.x - unitY * (gravity * reach.y);
}

std::optional<SteppedFlight> forPhysics(const Flight& flight, const PhysicsSettings& settings) noexcept {
    const PhysicsEngine engine = settings.engine;
    const double step = settings.step.value_or(motion::defaultStep(engine));
    const double damping = settings.damping.value_or(
        flight.drag > 0 ? motion::dampingLike(flight.drag, engine, step) : motion::defaultDamping(engine));
    if (!(step > 0 && damping >= 0 && flight.duration > 0) || !std::isfinite(step + damping))
        return std::nullopt;
    SteppedFlight body{flight.from, Vec3(0), flight.gravity, damping, step, engine};
    const Vec2 reach = motion::reachAfter(body, flight.duration);
    body.velocity = (flight.to - flight.from + unitY * (flight.gravity * reach.y)) / reach.x;
    return isFinite(body.velocity) ? std::optional(body) : std::nullopt;
}

} // namespace arcline
