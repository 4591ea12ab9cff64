#pragma once

#include "document/model/model.hpp"
#include "scenery/asset.hpp"
#include "scenery/triangle.hpp"

#include <glm/mat3x3.hpp>

#include <functional>

namespace arcline::scenery {

/// An asset where a document puts it. All queries are in the document's coordinates, and see both sides of
/// every face.
class Placed {
public:
    /// A mesh has its x negated in a left-handed document. An image stands upright in an XY document and lies
    /// on the ground in any other, the right way round from the front or from above.
    Placed(std::shared_ptr<const Asset> asset, const doc::Artwork& artwork, doc::Handedness handedness,
           std::optional<doc::Plane> plane);

    const std::shared_ptr<const Asset>& asset() const { return asset_; }
    /// A point of the asset goes to `origin() + axes() * point`.
    const glm::dmat3& axes() const { return axes_; }
    const Vec3& origin() const { return origin_; }
    /// Of the asset's own box.
    std::array<Vec3, 8> corners() const;

    struct Hit {
        double distance; ///< In lengths of the ray's direction.
        bool fromBehind;
    };
    /// The nearest face on a ray.
    std::optional<Hit> cast(const Vec3& from, const Vec3& direction, double reach = infinity) const;
    /// Whether any face is that near.
    bool isWithin(const Vec3& point, double distance) const;
    /// From the nearest face, if one is within `reach`.
    std::optional<curves::Solid::Clearance> clearance(const Vec3& point, double reach = infinity) const;

    /// For `clearance` and the sweeps, the nodes that the file animates are not there.
    Placed withoutAnimated() const;

    /// Gets a face, and the part of the time in which the ball may touch it. Gives the time after which
    /// nothing more is wanted.
    using Visit = std::function<double(const Triangle& face, double from, double to)>;
    /// Visits every face that a ball on that way touches in [from, to], some more than once, and a few
    /// others.
    void sweep(const curves::Ballistic& way, double radius, double from, double to, const Visit& visit) const;
    /// The first time in [from, to] at which that ball touches a face. Exact, so nothing is too fast or too
    /// thin.
    std::optional<double> firstContact(const curves::Ballistic& way, double radius, double from,
                                       double to) const;

private:
    class Nearest;
    class Sweep;
    std::optional<Triangle> face(std::uint32_t index) const;

    std::shared_ptr<const Asset> asset_;
    glm::dmat3 axes_;
    glm::dmat3 inverse_;
    Vec3 origin_;
    bool mirrored_;
    bool skipsAnimated_ = false;
};

} // namespace arcline::scenery
