#include "checks/collisions.hpp"

#include "base/text.hpp"
#include "checks/contact.hpp"

#include <arcline/steering.hpp>

#include <map>

namespace arcline::checks {
namespace {

// Well within the skin, so that the fit's own error is never taken for an overlap.
constexpr double fineFit = skin / 10;

// An agent ends no step inside an obstacle, but the straight line between two steps may cut a little into a
// round or sharp one that it slides along. This is the body that such a line always keeps clear.
double checkedRadius(const doc::Track& track) {
    const auto* agent = track.as<doc::Agent>();
    if (!agent) return track.bodyRadius();
    const double halfStep = agent->maxSpeed / Agent::stepsPerSecond / 2;
    return std::sqrt(std::max(track.bodyRadius() * track.bodyRadius() - halfStep * halfStep, 0.0));
}

// An arc whose top is level with a wall's cuts one edge, skims the face and cuts the other edge. That is one
// contact, if it never rises far for the wall's size or for the way that it goes meanwhile.
void joinSkims(std::vector<Stretch>& stretches, const curves::Solid& solid, double radius,
               const std::function<Vec3(double)>& positionAt) {
    const double thinnest = std::min({solid.halfSize.x, solid.halfSize.y, solid.halfSize.z});
    const auto skims = [&](double from, double to) {
        constexpr int probes = 8;
        const double way = glm::distance(positionAt(from), positionAt(to));
        const double highest = skin + std::min(way / 10, (thinnest + radius) / 4);
        for (int i = 1; i < probes; ++i) {
            const Vec3 at = positionAt(std::lerp(from, to, static_cast<double>(i) / probes));
            if (solid.clearance(at).distance - radius > highest) return false;
        }
        return true;
    };
    std::vector<Stretch> joined;
    for (const Stretch& stretch : stretches) {
        if (!joined.empty() && skims(joined.back().to, stretch.from))
            joined.back().to = stretch.to;
        else
            joined.push_back(stretch);
    }
    stretches = std::move(joined);
}

class Collider {
public:
    Collider(const motion::SolvedScene& scene, const motion::Motion& motion, const std::atomic<bool>* stop)
        : scene_(scene), motion_(motion), stop_(stop) {
        reaches_.reserve(scene.solids.size());
        for (const curves::Solid& solid : scene.solids)
            reaches_.push_back(Bounds::of(solid).grown(motion.track->bodyRadius() + skin));
    }

    /// By the obstacle's index.
    std::map<std::size_t, Tally> run() {
        if (motion_.timing().copies > 1 && copiesAreRigid(scene_, motion_)) {
            checkRigidCopies();
        } else {
            for (std::size_t copy = 0; copy < motion_.timing().copies && !stopped(stop_); ++copy)
                checkAlone(copy);
        }
        return std::move(tallies_);
    }

private:
    using Hits = std::vector<std::pair<std::size_t, std::vector<Stretch>>>;

    Hits hitsOf(const Way& way, std::size_t copy, const Vec3& shift) const {
        const Bounds bounds = way.bounds().moved(shift);
        Hits hits;
        for (std::size_t i = 0; i < reaches_.size(); ++i) {
            if (!reaches_[i].meets(bounds) || stopped(stop_)) continue;
            curves::Solid solid = scene_.solids[i];
            solid.center -= shift;
            std::vector<Stretch> stretches = way.overlaps(solid, checkedRadius(*motion_.track));
            if (stretches.size() > 1 && motion_.flightPath())
                joinSkims(stretches, solid, motion_.track->bodyRadius(),
                          [&](double time) { return motion_.position(time, copy); });
            if (!stretches.empty()) hits.emplace_back(i, std::move(stretches));
        }
        return hits;
    }

    void checkAlone(std::size_t copy) {
        const std::vector<Cut> cuts = cutsWhileShown(scene_, motion_, copy, Aspect::Position);
        const Way way(sweep(motion_, copy, cuts, fineFit, stop_, reaches_));
        for (const auto& [obstacle, stretches] : hitsOf(way, copy, Vec3(0)))
            tallies_[obstacle].add(copy, stretches);
    }

    // All share copy 0's way: the obstacles are moved instead.
    void checkRigidCopies() {
        const Way way(
            sweep(motion_, 0, cutsWhileShown(scene_, motion_, 0, Aspect::Position), fineFit, stop_));
        const double start = motion_.clock().start;
        const Vec3 origin = motion_.position(start);
        Vec3 lastShift(infinity);
        Hits hits;
        for (std::size_t copy = 0; copy < motion_.timing().copies && !stopped(stop_); ++copy) {
            const double ownStart = motion_.timing().clockOf(copy).start;
            const Vec3 shift = motion_.position(ownStart, copy) - origin;
            if (shift != std::exchange(lastShift, shift)) hits = hitsOf(way, 0, shift);
            for (const auto& [obstacle, stretches] : hits)
                tallies_[obstacle].add(copy, stretches, ownStart - start);
        }
    }

    const motion::SolvedScene& scene_;
    const motion::Motion& motion_;
    const std::atomic<bool>* stop_;
    std::vector<Bounds> reaches_; // Where the track's centre must be to touch each obstacle.
    std::map<std::size_t, Tally> tallies_;
};

} // namespace

void checkCollisions(const motion::SolvedScene& scene, const motion::Motion& motion,
                     const std::atomic<bool>* stop, std::vector<Finding>& findings) {
    if (scene.solids.empty() || !motion.track->traits().hasObject) return;
    for (const auto& [obstacle, tally] : Collider(scene, motion, stop).run()) {
        const std::string& name = scene.document.obstacles[obstacle].name;
        tally.report(
            motion, Finding::Kind::Collision, name,
            [&](const Stretch& stretch) {
                return Message("hits {0} {1}", inQuotes(name), describeTimes(stretch));
            },
            motion.flightPath() ? "Change its arc, move the obstacle, or let it stop at obstacles"
                                : "Move the track or the obstacle",
            findings);
    }
}

} // namespace arcline::checks
