#include "checks/contact.hpp"

#include <glm/ext/quaternion_common.hpp>

#include <algorithm>
#include <bit>

namespace arcline::checks {
namespace {

using curves::Solid;

double thinnest(const Solid& solid) {
    return std::min({solid.halfSize.x, solid.halfSize.y, solid.halfSize.z});
}

// Well above the gap that Solid::firstContact calls a touch, so that leaving is never a new contact.
double clearGap(const Vec3& point) {
    return 1e-8 + 1e-13 * glm::length(point);
}

// The first time in [from, to] at which the ball is clear. A solid is convex, so it holds any part of a
// parabola whose control points it holds, and halving finds even a brief exit.
std::optional<double> firstExit(const Hop& hop, const Solid& solid, double radius, double from, double to,
                                int depth = 0) {
    const auto touches = [&](const Vec3& point) {
        return solid.clearance(point).distance - radius <= clearGap(point);
    };
    const std::array<Vec3, 3> hull = hop.hull(from, to);
    if (!touches(hull[0])) return from;
    if (touches(hull[2]) && (depth >= 16 || touches(hull[1]))) return std::nullopt;
    if (depth == 40) return to;
    const double middle = (from + to) / 2;
    const std::optional<double> early = firstExit(hop, solid, radius, from, middle, depth + 1);
    return early ? early : firstExit(hop, solid, radius, middle, to, depth + 1);
}

void addContacts(const Hop& hop, const Solid& solid, double radius, std::vector<Stretch>& stretches) {
    double time = 0;
    for (int visit = 0; visit < 8; ++visit) { // A parabola enters one of these shapes only a few times.
        const std::optional<double> enters = solid.firstContact(hop.way, radius, time, hop.seconds());
        if (!enters) return;
        const std::optional<double> leaves = firstExit(hop, solid, radius, *enters, hop.seconds());
        const Stretch stretch{hop.begins + *enters, leaves ? hop.begins + *leaves : hop.ends};
        if (!stretches.empty() && stretch.from <= stretches.back().to + 1e-9)
            stretches.back().to = stretch.to;
        else
            stretches.push_back(stretch);
        if (!leaves) return;
        time = *leaves;
    }
}

} // namespace

Way::Way(std::vector<Hop> hops) : hops_(std::move(hops)), tree_(2 * std::bit_ceil(hops_.size())) {
    const std::size_t leaves = tree_.size() / 2;
    for (std::size_t i = 0; i < hops_.size(); ++i)
        tree_[leaves + i] = hops_[i].bounds();
    for (std::size_t node = leaves - 1; node > 0; --node) {
        tree_[node] = tree_[2 * node];
        tree_[node].add(tree_[2 * node + 1]);
    }
}

std::vector<Stretch> Way::contacts(const Solid& solid, double radius) const {
    const Bounds near = Bounds::of(solid).grown(radius + skin);
    const std::size_t leaves = tree_.size() / 2;
    std::vector<Stretch> stretches;
    const auto visit = [&](const auto& self, std::size_t node) -> void {
        if (!tree_[node].meets(near)) return;
        if (node >= leaves) return addContacts(hops_[node - leaves], solid, radius, stretches);
        self(self, 2 * node);
        self(self, 2 * node + 1);
    };
    visit(visit, 1);
    return stretches;
}

// Newton's method moves a time at which the ball is skin deep to the one at which it touches.
double Way::surfaceNear(double time, const Solid& solid, double radius) const {
    double found = time;
    for (int step = 0; step < 8; ++step) {
        const Hop& hop = hopAt(hops_, found);
        const Vec3 velocity = hop.way.velocityAt(found - hop.begins);
        const auto [distance, normal] = solid.clearance(hop.way.position(found - hop.begins));
        const double change = (radius - distance) / glm::dot(normal, velocity);
        // It is deeper than that where it starts or ends inside, and slower where it glides in.
        if (!(std::abs(radius - distance) <= 2 * skin && std::abs(change) < 0.1)) return time;
        found = std::clamp(found + change, hops_.front().begins, hops_.back().ends);
    }
    return found;
}

// A box with no thickness has no inside. What counts is to come from one side and leave on the other.
bool Way::crosses(const Stretch& stretch, const Solid& sheet) const {
    const auto localAt = [&](double time) {
        time = std::clamp(time, hops_.front().begins, hops_.back().ends);
        const Hop& hop = hopAt(hops_, time);
        return glm::conjugate(sheet.rotation) * (hop.way.position(time - hop.begins) - sheet.center);
    };
    const double beyond = std::max(16 * (stretch.to - stretch.from), 1e-9);
    const Vec3 before = localAt(stretch.from - std::min(beyond, 1e-4));
    const Vec3 after = localAt(stretch.to + std::min(beyond, 1e-4));
    const int axis = sheet.halfSize.x == thinnest(sheet) ? 0 : sheet.halfSize.y == thinnest(sheet) ? 1 : 2;
    return before[axis] * after[axis] < 0 && std::min(std::abs(before[axis]), std::abs(after[axis])) > 1e-9;
}

std::vector<Stretch> Way::overlaps(const Solid& solid, double radius) const {
    const double room = radius + thinnest(solid);
    if (room < 1e-6) {
        std::vector<Stretch> stretches = contacts(solid, radius);
        std::erase_if(stretches, [&](const Stretch& stretch) { return !crosses(stretch, solid); });
        return stretches;
    }
    // The skin comes off the ball, and off the solid when the ball is too small.
    const double depth = std::min(skin, room / 2);
    Solid core = solid;
    core.halfSize -= std::max(depth - radius, 0.0);
    std::vector<Stretch> stretches = contacts(core, std::max(radius - depth, 0.0));
    for (Stretch& stretch : stretches) {
        stretch.from = std::min(stretch.from, surfaceNear(stretch.from, solid, radius));
        stretch.to = std::max(stretch.to, surfaceNear(stretch.to, solid, radius));
    }
    return stretches;
}

} // namespace arcline::checks
