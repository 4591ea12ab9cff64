#pragma once

#include "checks/bounds.hpp"
#include "curves/vector.hpp"
#include "document/model/model.hpp"

#include <optional>

namespace arcline::editor {

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< Of unit length.

    Vec3 at(double distance) const { return origin + direction * distance; }
};

using checks::Bounds;

enum class View { Perspective, Top, Front, Side };

/// The viewport's eye. It circles a pivot, and all its vectors are in the document's own coordinates.
struct Camera {
    View view = View::Perspective;
    doc::Handedness handedness = doc::Handedness::Left;
    std::optional<doc::Plane> plane{}; ///< Of a 2D document, which has no other view.
    Vec3 pivot{0};
    double distance = 30; ///< To the pivot. In a flat view it sets the zoom.
    double yaw = toRadians(-22);
    double pitch = toRadians(30); ///< Positive looks down.
    Vec2 size{800, 600};          ///< In pixels.

    /// A camera track's view, in place of `view`, `yaw` and `pitch`.
    struct Rig {
        Quat rotation;
        double halfHeight; ///< At the pivot.
        bool orthographic;
        bool operator==(const Rig&) const = default;
    };
    std::optional<Rig> rig{};

    struct Axes {
        Vec3 right, up, forward;
    };
    Axes axes() const;
    bool flat() const { return rig ? rig->orthographic : view != View::Perspective; }
    Vec3 eye() const { return pivot - axes().forward * distance; }
    /// The pixels that a length of 1 covers at a depth of 1.
    double focalLength() const;
    double nearPlane() const { return distance / 200; }

    /// Maps points to pixels. Made once for many points.
    class Lens {
    public:
        explicit Lens(const Camera& camera);
        /// None for a point behind the eye.
        std::optional<Vec2> project(const Vec3& point) const;
        /// False only if nothing within the bounds is seen within `reach` of the pixel.
        bool mayReach(const Bounds& bounds, const Vec2& pixel, double reach) const;
        double unitsPerPixel(const Vec3& point) const { return std::max(depthOf(point), near_) / focal_; }

    private:
        double depthOf(const Vec3& point) const {
            return flat_ ? distance_ : glm::dot(point - eye_, axes_.forward);
        }
        Axes axes_;
        Vec3 eye_;
        Vec2 centre_;
        double focal_, distance_, near_;
        bool flat_;
    };
    Lens lens() const { return Lens(*this); }
    Ray rayThrough(const Vec2& pixel) const;
    /// Where the ray through a pixel meets a plane; none if that is behind the eye or near the horizon.
    std::optional<Vec3> onPlane(const Vec2& pixel, const Vec3& point, const Vec3& normal) const;
    /// The ground's normal, or the view plane's in a flat view.
    Vec3 workingNormal() const { return flat() ? axes().forward : unitY; }

    void orbit(const Vec2& pixels);
    /// Turns about the eye instead of the pivot.
    void look(const Vec2& pixels);
    void pan(const Vec2& pixels);
    /// Keeps what is under `pixel` there. A factor below 1 moves in.
    void zoom(double factor, const Vec2& pixel);
    /// `motion` is right, up and forward, in multiples of the distance to the pivot.
    void fly(const Vec3& motion);
    /// Fills the view with these points.
    void frame(const std::vector<Vec3>& points);

    bool operator==(const Camera&) const = default;
};

} // namespace arcline::editor
