#include "checks/mesh_contact.hpp"

#include "curves/convex.hpp"

#include <algorithm>

namespace arcline::checks {
namespace {

using scenery::Triangle;

// The cosine of the steepest slope that counts as ground, 50 degrees.
constexpr double walkable = 0.64;

std::vector<Stretch> merged(std::vector<Stretch> stretches) {
    std::ranges::sort(stretches, {}, &Stretch::from);
    std::vector<Stretch> all;
    for (const Stretch& stretch : stretches) {
        if (!all.empty() && stretch.from <= all.back().to + 1e-6)
            all.back().to = std::max(all.back().to, stretch.to);
        else
            all.push_back(stretch);
    }
    return all;
}

class MeshCollider {
public:
    MeshCollider(std::span<const Hop> way, const scenery::Placed& mesh, double radius,
                 const std::atomic<bool>* stop)
        : way_(way), mesh_(mesh), radius_(radius), step_(0.1 + radius / 2), stop_(stop) {}

    std::vector<Stretch> run() {
        for (const Hop& hop : way_) {
            mesh_.sweep(hop.way, std::max(radius_, step_), 0, hop.seconds(),
                        [&](const Triangle& face, double from, double to) {
                            addCrossings(hop, face, from, to);
                            if (radius_ > 2 * meshSkin) addOverlap(hop, face, from, to);
                            return stopped(stop_) ? -infinity : infinity;
                        });
        }
        std::vector<Stretch> found = passages();
        for (const Stretch& stretch : merged(std::move(walls_))) {
            if (!restsAtAnEnd(stretch, 2 * meshSkin)) found.push_back(stretch);
        }
        for (const Stretch& stretch : merged(std::move(ground_))) {
            if (!restsAtAnEnd(stretch, radius_) && !lands(stretch)) found.push_back(stretch);
        }
        return merged(std::move(found));
    }

private:
    struct Crossing {
        double time;
        bool inwards;
    };

    double begins() const { return way_.front().begins; }
    double ends() const { return way_.back().ends; }
    Vec3 at(double time) const {
        const Hop& hop = hopAt(way_, time);
        return hop.way.position(std::clamp(time - hop.begins, 0.0, hop.seconds()));
    }

    // The side of the face's plane that the way is clearly on, next before or after a time; 0 if it ends
    // first.
    int sideNear(const Triangle& face, const Vec3& lift, double time, double step) const {
        for (bool more = true; more; step *= 2) {
            more = time + step > begins() && time + step < ends();
            const double side = face.side(at(time + step) + lift);
            if (std::abs(side) > meshSkin) return side > 0 ? 1 : -1;
        }
        return 0;
    }

    void addCrossings(const Hop& hop, const Triangle& face, double from, double to) {
        const Vec3 lift = face.normal.y > walkable ? unitY * step_ : Vec3(0);
        for (const double time : curves::QuadraticRoots(glm::dot(face.normal, hop.way.acceleration) / 2,
                                                        glm::dot(face.normal, hop.way.velocity),
                                                        face.side(hop.way.start + lift))) {
            if (time < from - 1e-9 || time > to + 1e-9) continue;
            if (face.clearance(hop.way.position(time) + lift).distance > 1e-7) continue;
            const int before = sideNear(face, lift, hop.begins + time, -1e-6);
            if (before * sideNear(face, lift, hop.begins + time, 1e-6) < 0)
                crossings_.push_back({hop.begins + time, before > 0});
        }
    }

    void addOverlap(const Hop& hop, const Triangle& face, double from, double to) {
        // A body that rides its own radius above a slope cuts into it by that slope's cosine.
        const bool level = std::abs(face.normal.y) > walkable;
        const double radius = (face.normal.y > walkable ? radius_ * walkable : radius_) - meshSkin;
        const std::optional<double> enters = curves::firstContact(face, hop.way, radius, from, to);
        if (!enters) return;
        const curves::Parabola back{hop.way.position(to), -hop.way.velocityAt(to), hop.way.acceleration};
        const double leaves =
            to - curves::firstContact(face, back, radius, 0, to - *enters).value_or(to - *enters);
        const Vec3 centre = hop.way.position((*enters + leaves) / 2);
        const auto [distance, away] = face.clearance(centre);
        const double top = std::max({face.corners[0].y, face.corners[1].y, face.corners[2].y});
        const bool isWall =
            level ? face.normal.y < 0 && -away.y * distance > step_ : top > centre.y + radius_;
        (isWall ? walls_ : ground_).push_back({hop.begins + *enters, hop.begins + leaves});
    }

    // In through a front and out through a back is one passage. A shared edge is crossed once for each face.
    std::vector<Stretch> passages() {
        std::ranges::sort(crossings_, {}, &Crossing::time);
        std::vector<Stretch> stretches;
        bool inside = false;
        for (const Crossing& crossing : crossings_) {
            if (inside && !crossing.inwards)
                stretches.back().to = crossing.time;
            else
                stretches.push_back({crossing.time, crossing.time});
            inside = crossing.inwards;
        }
        return stretches;
    }

    bool restsAtAnEnd(const Stretch& stretch, double gap) const {
        return (stretch.from <= begins() + 1e-6 && mesh_.isWithin(at(begins()), gap)) ||
               (stretch.to >= ends() - 1e-6 && mesh_.isWithin(at(ends()), gap));
    }

    bool lands(const Stretch& stretch) const {
        for (const Hop* hop = &hopAt(way_, stretch.from); hop <= &hopAt(way_, stretch.to); ++hop) {
            if (mesh_.firstContact(hop->way, 2 * meshSkin, std::max(stretch.from - hop->begins, 0.0),
                                   std::min(stretch.to, hop->ends) - hop->begins))
                return true;
        }
        return false;
    }

    std::span<const Hop> way_;
    const scenery::Placed& mesh_;
    double radius_;
    double step_; // How far a walker may sink into uneven ground.
    const std::atomic<bool>* stop_;
    std::vector<Crossing> crossings_;
    std::vector<Stretch> walls_, ground_;
};

} // namespace

std::vector<Stretch> meshOverlaps(std::span<const Hop> way, const scenery::Placed& mesh, double radius,
                                  const std::atomic<bool>* stop) {
    return way.empty() ? std::vector<Stretch>() : MeshCollider(way, mesh, radius, stop).run();
}

} // namespace arcline::checks
