// What stands between an eye and what it looks at.
#pragma once

#include "checks/checks.hpp"
#include "scenery/placed.hpp"

namespace arcline::checks {

/// The obstacles, and the meshes that are solid and opaque. The scene must outlive it.
class Cover {
public:
    explicit Cover(const motion::SolvedScene& scene);

    bool empty() const { return scene_.solids.empty() && meshes_.empty(); }

    struct Hit {
        double share; ///< Of the way.
        std::string_view name;
    };
    /// The first thing on a straight way. An obstacle that the way begins in does not count.
    std::optional<Hit> between(const Vec3& from, const Vec3& to) const;

private:
    struct Mesh {
        scenery::Placed placed;
        std::string name;
    };
    const motion::SolvedScene& scene_;
    std::vector<Mesh> meshes_;
};

/// Adds a finding for each stretch in which something hides one of a camera's targets from it.
void checkHiddenTargets(const motion::SolvedScene& scene, const motion::Motion& camera,
                        const std::atomic<bool>* stop, std::vector<Finding>& findings);

} // namespace arcline::checks
