#include "motion/path/tied_points.hpp"

#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// A track that is faster than the path may be met more than once. This share of a step does not pass the
// first.
double safeShare(const doc::Path& path, const Site& site, double time) {
    constexpr double instant = 1e-4;
    const double speed = glm::distance(site.position(time + instant), site.position(time)) / instant;
    return path.speed && speed > *path.speed ? *path.speed / (*path.speed + speed) : 1;
}

} // namespace

TiedPoints::TiedPoints(Motion& motion, const Drafts& drafts) : motion_(motion) {
    const doc::Path& path = *motion.track->as<doc::Path>();
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (const doc::Place* tie = path.tieOf(i))
            readings_.push_back({i, drafts.siteOf(*tie), motion.anchor});
    }
    if (readings_.size() < path.ties.size()) {
        // Some were on points that are gone.
        const auto pruned = std::make_shared<doc::Track>(*motion.track);
        pruned->as<doc::Path>()->ties.clear();
        for (const Reading& reading : readings_)
            pruned->as<doc::Path>()->setTie(reading.point, *path.tieOf(reading.point));
        motion.track = pruned;
    }
    movePoints();
}

double TiedPoints::miss(const Course& course, double start) const {
    const std::vector<doc::Point>& points = motion_.track->as<doc::Path>()->points;
    double furthest = 0;
    for (const Reading& reading : readings_) {
        const Vec3 wanted = reading.site.position(start + course.timeAt(static_cast<double>(reading.point)));
        furthest = std::max(furthest, glm::distance(wanted, points[reading.point].position));
    }
    return furthest;
}

void TiedPoints::approach(const Course& course, double start) {
    for (Reading& reading : readings_) {
        const double gap = start + course.timeAt(static_cast<double>(reading.point)) - reading.time;
        if (gap * reading.gap < 0 && std::abs(gap) > std::abs(reading.gap) / 2) reading.weight /= 2;
        reading.gap = gap;
        reading.time += std::min(reading.weight, safeShare(course.path(), reading.site, reading.time)) * gap;
    }
    movePoints();
}

// The track is copied only if a point moves, so that what is cached by its address is kept.
void TiedPoints::movePoints() {
    std::shared_ptr<doc::Track> moved;
    for (const Reading& reading : readings_) {
        const Vec3 position = reading.site.position(reading.time);
        if (position == motion_.track->as<doc::Path>()->points[reading.point].position) continue;
        if (!moved) moved = std::make_shared<doc::Track>(*motion_.track);
        moved->as<doc::Path>()->points[reading.point].position = position;
    }
    if (moved) motion_.track = moved;
}

} // namespace arcline::motion
