#include "scenery/placed.hpp"

#include "curves/convex.hpp"
#include "curves/rotation.hpp"

#include <glm/ext/quaternion_common.hpp>
#include <glm/matrix.hpp>

namespace arcline::scenery {
namespace {

using Node = Bvh::Node;

glm::dmat3 axesOf(const Asset& asset, const doc::Artwork& artwork, doc::Handedness handedness,
                  std::optional<doc::Plane> plane) {
    const double hand = handedness == doc::Handedness::Left ? -1 : 1;
    // A scale of 0 would leave no way back into the asset's own coordinates.
    Vec3 scale = artwork.scale.value;
    for (int axis = 0; axis < 3; ++axis)
        scale[axis] = std::copysign(std::max(std::abs(scale[axis]), 1e-9), scale[axis]);
    glm::dmat3 axes(unitX, unitY, unitZ);
    if (!asset.isImage())
        axes[0] *= hand;
    else if (plane != doc::Plane::XY)
        axes = glm::dmat3(unitX, -hand * unitZ, unitY);
    const Quat rotation = curves::fromEuler(artwork.rotation);
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] = rotation * (scale * axes[axis]);
    return axes;
}

class Caster {
public:
    Caster(const Asset& asset, const Vec3& from, const Vec3& direction, double reach)
        : asset_(asset), from_(from), direction_(direction), nearest_(reach) {}

    std::optional<Placed::Hit> run() {
        visit(0, entry(0));
        return found_;
    }

private:
    // Infinite for a miss. The margin keeps rounding from losing a flat box, or a ray along a box's side.
    double entry(std::uint32_t index) const {
        const Node& node = asset_.bvh.nodes[index];
        double enters = 0;
        double leaves = nearest_;
        for (int axis = 0; axis < 3; ++axis) {
            const double margin = 1e-9 * (1 + std::abs(from_[axis]));
            const double low = node.low[axis] - from_[axis] - margin;
            const double high = node.high[axis] - from_[axis] + margin;
            if (direction_[axis] == 0) {
                if (low > 0 || high < 0) return infinity;
                continue;
            }
            enters = std::max(enters, (direction_[axis] > 0 ? low : high) / direction_[axis]);
            leaves = std::min(leaves, (direction_[axis] > 0 ? high : low) / direction_[axis]);
        }
        return enters <= leaves ? enters : infinity;
    }

    void visit(std::uint32_t index, double enters) {
        if (enters == infinity || enters > nearest_) return;
        const Node& node = asset_.bvh.nodes[index];
        for (std::uint32_t i = 0; i < node.count; ++i)
            meet(asset_.triangles[node.first + i]);
        if (node.count > 0) return;
        std::pair one(entry(index + 1), index + 1);
        std::pair other(entry(node.first), node.first);
        if (other < one) std::swap(one, other);
        visit(one.second, one.first);
        visit(other.second, other.first);
    }

    // By Cramer's rule, with the edges a little wide so that no ray slips between two faces.
    void meet(const glm::uvec3& triangle) {
        constexpr double seam = 1e-9;
        const Vec3 corner = asset_.positions[triangle.x];
        const Vec3 first = Vec3(asset_.positions[triangle.y]) - corner;
        const Vec3 second = Vec3(asset_.positions[triangle.z]) - corner;
        const Vec3 normal = glm::cross(first, second);
        const double approach = -glm::dot(direction_, normal);
        if (approach == 0) return;
        const Vec3 offset = from_ - corner;
        const Vec3 moment = glm::cross(offset, direction_);
        const double u = glm::dot(second, moment) / approach;
        const double v = -glm::dot(first, moment) / approach;
        const double distance = glm::dot(offset, normal) / approach;
        if (u < -seam || v < -seam || u + v > 1 + seam || distance < 0 || distance > nearest_) return;
        nearest_ = distance;
        found_ = Placed::Hit{distance, approach < 0};
    }

    const Asset& asset_;
    Vec3 from_, direction_;
    double nearest_;
    std::optional<Placed::Hit> found_;
};

} // namespace

// Goes down the tree, and halves the time whenever its box is more than half as long as the node.
class Placed::Sweep {
public:
    Sweep(const Placed& placed, const curves::Ballistic& way, double radius, const Visit& visit)
        : placed_(placed), visit_(visit),
          way_{placed.inverse_ * (way.start - placed.origin_), placed.inverse_ * way.velocity,
               placed.inverse_ * way.acceleration, way.drag} {
        const glm::dmat3 rows = glm::transpose(placed.inverse_);
        reach_ = Vec3(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2])) * (radius + 1e-7);
    }

    void run(double from, double to) { descend(0, spanOf(from, to), 0); }

private:
    struct Span {
        double from, to;
        Vec3 low, high; // Of the whole ball.
        Vec3 travel;
        double size; // The longest side of its centre's box.

        bool meets(const glm::vec3& least, const glm::vec3& most) const {
            return low.y <= most.y && high.y >= least.y && low.x <= most.x && high.x >= least.x &&
                   low.z <= most.z && high.z >= least.z;
        }
    };
    static double longestOf(const Vec3& sides) { return std::max({sides.x, sides.y, sides.z}); }

    Span spanOf(double from, double to) const {
        const auto [first, control, last] = way_.hull(from, to);
        const Vec3 low = glm::min(glm::min(first, control), last);
        const Vec3 high = glm::max(glm::max(first, control), last);
        return {from, to, low - reach_, high + reach_, last - first, longestOf(high - low)};
    }

    void descend(std::uint32_t index, const Span& span, int halvings) {
        const std::vector<Node>& nodes = placed_.asset_->bvh.nodes;
        while (span.from <= wanted_ && span.meets(nodes[index].low, nodes[index].high)) {
            const Node& node = nodes[index];
            if (halvings < 40 && 2 * span.size > longestOf(Vec3(node.high - node.low) + 2.0 * reach_)) {
                const double middle = (span.from + span.to) / 2;
                descend(index, spanOf(span.from, middle), halvings + 1);
                if (middle <= wanted_) descend(index, spanOf(middle, span.to), halvings + 1);
                return;
            }
            if (node.count > 0) return visitLeaf(node, span);
            // The child that the ball comes to first may make the other one needless.
            std::uint32_t first = index + 1;
            index = node.first;
            if (!span.meets(nodes[first].low, nodes[first].high)) continue;
            if (span.meets(nodes[index].low, nodes[index].high)) {
                if (glm::dot(Vec3(nodes[index].low - nodes[first].low), span.travel) < 0)
                    std::swap(first, index);
                descend(first, span, halvings);
            } else {
                index = first;
            }
        }
    }

    void visitLeaf(const Node& leaf, const Span& span) {
        const Asset& asset = *placed_.asset_;
        for (std::uint32_t i = leaf.first; i < leaf.first + leaf.count && span.from <= wanted_; ++i) {
            const glm::vec3& a = asset.positions[asset.triangles[i].x];
            const glm::vec3& b = asset.positions[asset.triangles[i].y];
            const glm::vec3& c = asset.positions[asset.triangles[i].z];
            if (!span.meets(glm::min(glm::min(a, b), c), glm::max(glm::max(a, b), c))) continue;
            if (const auto face = placed_.face(i))
                wanted_ = std::min(wanted_, visit_(*face, span.from, std::min(span.to, wanted_)));
        }
    }

    const Placed& placed_;
    const Visit& visit_;
    curves::Ballistic way_; // In the asset's coordinates, where the ball is an ellipsoid with this reach:
    Vec3 reach_;
    double wanted_ = infinity;
};

// Goes down the tree, the nearer box first.
class Placed::Nearest {
public:
    Nearest(const Placed& placed, const Vec3& point, double reach)
        : placed_(placed), point_(point), local_(placed.inverse_ * (point - placed.origin_)),
          scale_(glm::length(placed.axes_[0]), glm::length(placed.axes_[1]), glm::length(placed.axes_[2])),
          reach_(reach) {}

    std::optional<curves::Solid::Clearance> run() {
        visit(0, distanceTo(0));
        return found_;
    }

private:
    // The axes are at right angles, so this is in the document's lengths.
    double distanceTo(std::uint32_t index) const {
        const Node& node = placed_.asset_->bvh.nodes[index];
        return glm::length(scale_ * (local_ - glm::clamp(local_, Vec3(node.low), Vec3(node.high))));
    }

    void visit(std::uint32_t index, double distance) {
        if (distance > reach_ + 1e-9) return;
        const Node& node = placed_.asset_->bvh.nodes[index];
        for (std::uint32_t i = 0; i < node.count; ++i) {
            const std::optional<Triangle> face = placed_.face(node.first + i);
            if (!face || std::abs(face->side(point_)) > reach_) continue;
            const curves::Solid::Clearance clearance = face->clearance(point_);
            if (clearance.distance > reach_) continue;
            found_ = clearance;
            reach_ = clearance.distance;
        }
        if (node.count > 0) return;
        std::pair one(distanceTo(index + 1), index + 1);
        std::pair other(distanceTo(node.first), node.first);
        if (other < one) std::swap(one, other);
        visit(one.second, one.first);
        visit(other.second, other.first);
    }

    const Placed& placed_;
    Vec3 point_, local_, scale_;
    double reach_;
    std::optional<curves::Solid::Clearance> found_;
};

Placed::Placed(std::shared_ptr<const Asset> asset, const doc::Artwork& artwork, doc::Handedness handedness,
               std::optional<doc::Plane> plane)
    : asset_(std::move(asset)), axes_(axesOf(*asset_, artwork, handedness, plane)),
      inverse_(glm::inverse(axes_)), origin_(artwork.position), mirrored_(glm::determinant(axes_) < 0) {}

std::array<Vec3, 8> Placed::corners() const {
    const Node& root = asset_->bvh.nodes[0];
    std::array<Vec3, 8> all{};
    for (unsigned i = 0; i < all.size(); ++i)
        all[i] = origin_ + axes_ * Vec3((i & 1U ? root.high : root.low).x, (i & 2U ? root.high : root.low).y,
                                        (i & 4U ? root.high : root.low).z);
    return all;
}

Placed Placed::withoutAnimated() const {
    Placed still = *this;
    still.skipsAnimated_ = !asset_->animated.empty();
    return still;
}

std::optional<Triangle> Placed::face(std::uint32_t index) const {
    if (skipsAnimated_ && asset_->animated[asset_->triangles[index].x]) return std::nullopt;
    const auto corner = [&](int i) {
        return origin_ + axes_ * Vec3(asset_->positions[asset_->triangles[index][i]]);
    };
    return Triangle::of(corner(0), corner(mirrored_ ? 2 : 1), corner(mirrored_ ? 1 : 2));
}

std::optional<Placed::Hit> Placed::cast(const Vec3& from, const Vec3& direction, double reach) const {
    return Caster(*asset_, inverse_ * (from - origin_), inverse_ * direction, reach).run();
}

bool Placed::isWithin(const Vec3& point, double distance) const {
    bool found = false;
    sweep({point}, distance, 0, 0, [&](const Triangle& near, double, double) {
        found = near.clearance(point).distance <= distance;
        return found ? -infinity : infinity;
    });
    return found;
}

std::optional<curves::Solid::Clearance> Placed::clearance(const Vec3& point, double reach) const {
    return Nearest(*this, point, reach).run();
}

void Placed::sweep(const curves::Ballistic& way, double radius, double from, double to,
                   const Visit& visit) const {
    Sweep(*this, way, radius, visit).run(from, to);
}

std::optional<double> Placed::firstContact(const curves::Ballistic& way, double radius, double from,
                                           double to) const {
    double first = infinity;
    sweep(way, radius, from, to, [&](const Triangle& near, double begins, double ends) {
        return first =
                   std::min(first, curves::firstContact(near, way, radius, begins, ends).value_or(infinity));
    });
    return first < infinity ? std::optional(first) : std::nullopt;
}

} // namespace arcline::scenery
