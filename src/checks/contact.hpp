#pragma once

#include "checks/sweep.hpp"
#include "checks/tally.hpp"

namespace arcline::checks {

/// How far a body may sink into a surface and still only touch it.
inline constexpr double skin = 1e-4;

/// A sweep with a tree of bounds over it, so that a solid meets only the hops near it.
class Way {
public:
    explicit Way(std::vector<Hop> hops);

    const Bounds& bounds() const { return tree_[1]; }
    /// When a ball on the way overlaps the solid by more than the skin, or passes through a thinner one.
    std::vector<Stretch> overlaps(const curves::Solid& solid, double radius) const;

private:
    std::vector<Stretch> contacts(const curves::Solid& solid, double radius) const;

    double surfaceNear(double time, const curves::Solid& solid, double radius) const;
    bool crosses(const Stretch& stretch, const curves::Solid& sheet) const;

    std::vector<Hop> hops_;
    std::vector<Bounds> tree_; // Node n holds nodes 2n and 2n + 1; the second half is the hops.
};

} // namespace arcline::checks
