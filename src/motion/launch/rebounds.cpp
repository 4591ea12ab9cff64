#include "motion/launch/rebounds.hpp"

#include "curves/convex.hpp"
#include "motion/launch/scenery_hits.hpp"
#include "motion/launch/vertical.hpp"

namespace arcline::motion {
namespace {

using Contact = FlightPath::Contact;

// How long a hop that never comes down to the floor is followed.
constexpr double longestHop = 1000;

struct FloorPlane {
    double level;
    curves::Solid::Clearance clearance(const Vec3& point) const { return {point.y - level, unitY}; }
};

// On each hop the ball is a hair smaller than on the one before. So it starts clear of all that it has just
// touched, in a corner too, and nothing has to be moved or ignored. Even a point is a ball of some hairs, so
// that it stays on its side of a face.
class Rebounder {
public:
    Rebounder(FlightPath& flightPath, const doc::Track& track, std::size_t copy, const SolvedScene& scene)
        : path_(flightPath), flight_(flightPath.flight), scene_(scene),
          launch_(std::get<doc::Launch>(track.body)),
          floor_(launch_.to ? std::min(launch_.floor, flight_.to.y) : flight_.to.y),
          hair_(2e-8 + 4e-14 * glm::length(flight_.from)),
          sweep_{.radius = std::max(track.bodyRadius(), 128 * hair_),
                 .core = 128 * hair_,
                 .within = flight_.duration} {
        for (const doc::Scenery& row : scene.document.scenery) {
            if (!row.solid) continue;
            if (scene.meshes && scene.meshes->has(row))
                rows_.push_back({row.id, scene.meshes->surfaceOf(scene.document, row), {}});
            else
                rows_.push_back({row.id, nullptr, savedHits(row, track.id, copy)});
        }
    }

    void run() {
        const doc::Bounces& bounces = *launch_.bounces;
        Vec3 velocity = flight_.launchVelocity;
        path_.last = flight_.from;
        for (int rebound = 0; hop(velocity) && rebound < bounces.count; ++rebound) {
            path_.bounces.push_back(path_.duration);
            const FlightPath::Piece& piece = path_.pieces.back();
            const Vec3 arriving = piece.way.velocityAt(path_.duration - piece.begins);
            const Vec3 normal = *path_.contacts.back().normal;
            const Vec3 inward = normal * std::min(glm::dot(arriving, normal), 0.0);
            velocity = (arriving - inward) * (1 - bounces.friction) - inward * bounces.restitution;
            if (rests(velocity, normal)) break;
            sweep_.radius -= hair_;
            sweep_.core -= hair_;
        }
        if (!path_.contacts.empty() && path_.contacts.back().time == path_.duration &&
            path_.contacts.back().with != doc::Id::None)
            path_.stoppedBy = path_.contacts.back().with;
    }

private:
    struct Row {
        doc::Id id;
        std::unique_ptr<const ScenerySurface> surface; // Null without the mesh.
        std::span<const doc::LaunchHit> saved;
    };

    // It would roll, slide or lie there: its next hop is too low to tell from none.
    bool rests(const Vec3& velocity, const Vec3& normal) const {
        const Vec3 pull = flight_.wind - unitY * flight_.gravity;
        const double pressing = -glm::dot(pull, normal);
        if (pressing <= 1e-9 * glm::length(pull)) return pull == Vec3(0) && glm::length(velocity) < hair_;
        const double leaving = glm::dot(velocity, normal);
        return leaving * leaving < 8 * hair_ * pressing;
    }

    // False if it meets nothing. It then flies for as long as the aimed flight does.
    bool hop(const Vec3& velocity) {
        const double since = sweep_.since = path_.duration;
        const Vec3 from = path_.last;
        path_.addHop(from, velocity, std::max(longestHop, 2 * flight_.duration));
        first_.reset();
        // A banked launch's last hop ends on the level of its goal, so that may be in the air.
        const bool isLast = path_.goal && std::ssize(path_.bounces) == launch_.bounces->count;
        double level = isLast ? path_.goal->y : floor_;
        meetFloor(level, from, velocity);
        if (isLast && !first_) meetFloor(level = floor_, from, velocity);
        meetObstacles();
        meetScenery();
        path_.endAt(first_ ? first_->time : since + flight_.duration);
        if (!first_) {
            if (since == 0) path_.last = flight_.to;
            return false;
        }
        if (first_->with == doc::Id::None) path_.last.y = level;
        first_->position = path_.last;
        path_.contacts.push_back(*first_);
        return true;
    }

    // Nothing later can be the first contact.
    void note(double time, const Vec3& normal, doc::Id with) {
        first_ = Contact{time, Vec3(0), normal, with};
        path_.duration = time;
    }

    // The floor stops only what comes down onto it, and by its centre, as it does a throw.
    void meetFloor(double level, const Vec3& from, const Vec3& velocity) {
        const double since = sweep_.since;
        if (flight_.gravity > 0) {
            const Vertical vertical{velocity.y, flight_.gravity, flight_.fallGravity, flight_.drag};
            const double top = vertical.height(vertical.topTime());
            if (from.y + top < level - hair_) return;
            note(since + std::max(vertical.timeDownTo(std::min(level - from.y, top)).value_or(0), 1e-9),
                 unitY, doc::Id::None);
        } else if (from.y > level + hair_) {
            const auto time = curves::firstContact(FloorPlane{level}, path_.pieces.back().way, 0, 0,
                                                   path_.duration - since);
            if (time) note(since + *time, unitY, doc::Id::None);
        }
    }

    void meetObstacles() {
        for (std::size_t i = 0; i < scene_.solids.size(); ++i) {
            const curves::Solid& solid = scene_.solids[i];
            const double clear =
                path_.timeClearOf(solid, sweep_.radius + hair_ / 2, sweep_.since, sweep_.within);
            const auto time = path_.firstWithin(clear, path_.duration,
                                                [&](const curves::Ballistic& way, double from, double to) {
                                                    return solid.firstContact(way, sweep_.radius, from, to);
                                                });
            if (time)
                note(*time, solid.clearance(path_.position(*time)).normal, scene_.document.obstacles[i].id);
        }
    }

    void meetScenery() {
        for (const Row& row : rows_) {
            if (row.surface) {
                if (const auto time = row.surface->firstTouch(path_, sweep_))
                    note(*time, row.surface->normalNear(path_.position(*time)), row.id);
            } else if (const doc::LaunchHit* hit = savedHitAfter(row.saved, path_, sweep_.since);
                       hit && hit->normal) {
                note(hit->time, directionOr(*hit->normal, unitY), row.id);
            }
        }
    }

    FlightPath& path_;
    const Flight& flight_;
    const SolvedScene& scene_;
    const doc::Launch& launch_;
    double floor_;
    double hair_;
    ScenerySurface::Sweep sweep_;
    std::vector<Row> rows_;
    std::optional<Contact> first_;
};

} // namespace

void addRebounds(FlightPath& flightPath, const doc::Track& track, std::size_t copy,
                 const SolvedScene& scene) {
    Rebounder(flightPath, track, copy, scene).run();
}

} // namespace arcline::motion
