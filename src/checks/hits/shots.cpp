#include "checks/hits/shots.hpp"

#include "motion/emitter/emitter.hpp"

#include <glm/gtc/quaternion.hpp>

#include <queue>

namespace arcline::checks {
namespace {

constexpr std::size_t mostSharedShapes = 256;
constexpr std::size_t shotsInBatch = 1 << 14;

/// The flight that stands for a shape.
struct ModelShot {
    std::optional<std::size_t> shot{};
    Trail trail{};
};

// The one that gets farthest along its way, since others may be stopped or hidden.
std::vector<ModelShot> modelsOf(const motion::SolvedScene& scene, const motion::Motion& motion,
                                const std::atomic<bool>* stop) {
    const motion::Pattern& pattern = motion.emitter()->pattern();
    const auto playedBy = [&](std::size_t shot) {
        return pattern.shots[shot].life * pattern.shots[shot].speed;
    };
    std::vector<ModelShot> models(pattern.shapes.size());
    for (std::size_t shot = 0; shot < pattern.shots.size(); ++shot) {
        std::optional<std::size_t>& model = models[pattern.shots[shot].shape].shot;
        if (pattern.bursts[shot / pattern.count].shown && (!model || playedBy(shot) > playedBy(*model)))
            model = shot;
    }
    for (ModelShot& model : models) {
        if (model.shot) model.trail = Trail::ofOnePass(scene, motion, *model.shot, stop);
    }
    return models;
}

// Takes each shot's model to that shot, as if its burst were fired from the origin to the front at time 0.
std::vector<Placement> placementsInBurst(const motion::Pattern& pattern, std::span<const ModelShot> models) {
    std::vector<Placement> placements;
    placements.reserve(pattern.shots.size());
    for (const motion::PatternShot& shot : pattern.shots) {
        const std::size_t index = models[shot.shape].shot.value_or(0);
        const motion::PatternShot& model = pattern.shots[index];
        const motion::Burst& burst = pattern.bursts[index / pattern.count];
        const double pace = model.speed / shot.speed;
        const glm::dmat3 back =
            glm::mat3_cast(glm::conjugate(pattern.compass.turn(burst.bearing + model.bearing)));
        const glm::dmat3 turn = glm::mat3_cast(pattern.compass.turn(shot.bearing)) * back;
        placements.push_back({-pace * burst.time, pace, -(turn * burst.aiming.muzzle), turn, shot.life});
    }
    return placements;
}

} // namespace

bool firesAlike(const motion::Motion& motion) {
    const motion::EmitterTrajectory* emitter = motion.emitter();
    return emitter && motion.onlyDuring && !emitter->pattern().way->sways() &&
           emitter->pattern().shapes.size() <= mostSharedShapes;
}

void forEachBatchOfShots(const motion::SolvedScene& scene, const motion::Motion& motion,
                         const CrowdView& view, const VisitBatch& visit) {
    const motion::Pattern& pattern = motion.emitter()->pattern();
    const std::vector<ModelShot> models = modelsOf(scene, motion, view.stop);
    const std::vector<Placement> placements = placementsInBurst(pattern, models);

    using Due = std::tuple<double, std::size_t, double>; // A scene time, a burst and its round.
    std::priority_queue<Due, std::vector<Due>, std::greater<>> due;
    for (std::size_t index = 0; index < pattern.bursts.size(); ++index) {
        const motion::Burst& burst = pattern.bursts[index];
        const double early = view.from - motion.emitter()->longest() - burst.time;
        const double round = burst.period > 0 ? std::max(std::ceil(early / burst.period), 0.0) : 0;
        if (burst.shown) due.emplace(burst.time + round * burst.period, index, round);
    }
    std::vector<Body> bodies;
    for (double until = view.until; !due.empty() && std::get<0>(due.top()) <= until && !stopped(view.stop);) {
        const auto [time, index, round] = due.top();
        due.pop();
        const motion::Burst& burst = pattern.bursts[index];
        if (const double next = burst.time + (round + 1) * burst.period; next > time)
            due.emplace(next, index, round + 1);
        const motion::Aiming aiming = pattern.aimingOf(burst, round);
        const motion::Bearing bearing = pattern.bearingOf(aiming);
        glm::dmat3 turn = glm::mat3_cast(pattern.compass.turn(bearing));
        for (std::size_t shot = index * pattern.count; shot < (index + 1) * pattern.count; ++shot) {
            const motion::PatternShot& own = pattern.shots[shot];
            // Bearings add, so a pitch comes before the shot's own yaw.
            if (bearing.pitch != 0)
                turn = glm::mat3_cast(pattern.compass.turn(bearing + own.bearing) *
                                      glm::conjugate(pattern.compass.turn(own.bearing)));
            const Placement& fired = placements[shot];
            bodies.push_back({&models[own.shape].trail,
                              shot,
                              {time + fired.delay, fired.pace, aiming.muzzle + turn * fired.shift,
                               turn * fired.turn, time + fired.ends}});
        }
        if (bodies.size() < std::max(shotsInBatch, view.leastInBatch)) continue;
        until = std::min(until, visit(bodies));
        bodies.clear();
    }
    if (!bodies.empty()) visit(bodies);
}

} // namespace arcline::checks
