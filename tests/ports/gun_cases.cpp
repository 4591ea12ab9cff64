#include "motion/emitter/emitter.hpp"
#include "ports/cases.hpp"

#include <arcline/gun.hpp>

#include <algorithm>

namespace arcline::test {
namespace {

void pushPoint(Json& list, const Vec3& point) {
    list.push(Json::of(point.x)).push(Json::of(point.y)).push(Json::of(point.z));
}

// Those that the preview shows, oldest first.
std::vector<std::size_t> shotsShown(const motion::Motion& motion, double time) {
    std::vector<std::pair<double, std::size_t>> fired;
    for (std::size_t copy = 0; copy < motion.timing().copies; ++copy) {
        const motion::Clock clock = motion.timing().clockOf(copy);
        if (!clock.at(time).resting && motion.poser->pose(motion.timing().at(time, copy)).visible)
            fired.emplace_back(clock.start + clock.roundAt(time) * clock.period, copy);
    }
    std::ranges::sort(fired);
    std::vector<std::size_t> shots(fired.size());
    std::ranges::transform(fired, shots.begin(), [](const auto& each) { return each.second; });
    return shots;
}

Json previewedSteps(const motion::Motion& motion, const exchange::Axes& axes) {
    Json steps = Json::array();
    double time = motion.timing().firstStart();
    for (const double seconds : {0.0171, 0.3713, 0.9137, 0.0002, 1.7311, 3.1093, 811.377, 0.4219}) {
        time += seconds;
        Json positions = Json::array();
        Json copies = Json::array();
        for (const std::size_t shot : shotsShown(motion, time)) {
            pushPoint(positions, axes.point(motion.position(time, shot)));
            copies.push(Json::of(static_cast<double>(shot)));
        }
        steps.push(Json::row()
                       .add("seconds", Json::of(seconds))
                       .add("copies", std::move(copies))
                       .add("positions", std::move(positions)));
    }
    return steps;
}

// Fired by the document's own gun, from places of the game, with a hit in each step.
Json liveSteps(const motion::Motion& motion, const exchange::Axes& axes) {
    Gun gun{Track(motion)};
    Json steps = Json::array();
    std::vector<glm::vec3> places(gun.capacity());
    for (int i = 0; i < 8; ++i) {
        const GunPlaces given{Vec3(i, 2, -1), Vec3(-7, i, 5 + i), Vec3(1, 0.5, i - 3)};
        gun.advance(0.3371, given);
        gun.remove(1);
        Json positions = Json::array();
        Json copies = Json::array();
        for (std::size_t index = 0, count = gun.positions(places); index < count; ++index) {
            pushPoint(positions, axes.point(gun.pose(index).position));
            copies.push(Json::of(static_cast<double>(gun.copy(index))));
        }
        Json step = Json::row().add("seconds", Json::of(0.3371)).add("remove", Json::of(1));
        step.add("from", Json::of(axes.point(*given.from))).add("aim", Json::of(axes.point(*given.aim)));
        step.add("facing", Json::of(axes.direction(*given.facing)));
        steps.push(step.add("copies", std::move(copies)).add("positions", std::move(positions)));
    }
    return steps;
}

} // namespace

Json crowdCases(const motion::Motion& motion, const exchange::Axes& axes, std::span<const double> times) {
    Json all = Json::array();
    for (const double time : times) {
        Json positions = Json::array();
        for (std::size_t copy = 0; copy < std::min<std::size_t>(motion.timing().copies, 25); ++copy)
            pushPoint(positions, axes.point(motion.position(time, copy)));
        all.push(Json::row().add("time", Json::of(time)).add("positions", std::move(positions)));
    }
    Json guns = Json::array();
    if (motion.emitter()) guns.push(previewedSteps(motion, axes)).push(liveSteps(motion, axes));
    return Json::object().add("all", std::move(all)).add("guns", std::move(guns));
}

} // namespace arcline::test
