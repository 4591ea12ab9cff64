#pragma once

#include "curves/vector.hpp"
#include "document/model/values.hpp"
#include "render/draw_list.hpp"

#include <arcline/feed.hpp>

#include <string>

namespace arcline::view {

using render::DotShape;
using render::Rgba;

/// Colour is kept for the tracks; all else is grey, but for the axes and what is wrong.
namespace ink {
inline constexpr Rgba background = Rgba::of(0x16181D);
inline constexpr Rgba white = Rgba::of(0xF2F4F8);
inline constexpr Rgba grey = Rgba::of(0x9AA3B2);
inline constexpr Rgba problem = Rgba::of(0xFF5C5C);
inline constexpr Rgba warning = Rgba::of(0xFFC24D);
inline constexpr std::array axes{Rgba::of(0xE5636B), Rgba::of(0x8CCB5E), Rgba::of(0x5B93F0)};

constexpr Rgba of(doc::Color color) {
    return Rgba::of(static_cast<std::uint32_t>(color));
}
/// From blue at 0 to yellow at 1, growing lighter all the way.
Rgba ofSpeed(double share);
constexpr Rgba ofGait(Gait gait) {
    return gait == Gait::Idle ? grey : Rgba::of(gait == Gait::Walk ? 0x5FD3A0 : 0xFF9F45);
}
/// By its place in the agent's stack.
constexpr Rgba ofBehaviour(std::size_t index) {
    return Rgba::of(std::array{0x6FD3FFU, 0xF08FE0U, 0xB6E860U, 0xFFD35CU, 0xA9A2FFU}[index % 5]);
}
} // namespace ink

/// Text beside a point of the scene. The UI draws it, and drops those that would overlap earlier ones.
struct Label {
    Vec3 position;
    Message text;
    Rgba color;
    Vec2 offset{10, -10}; ///< Pixels from the point to the middle of the text's left edge.
};

/// Refills a draw list from points in the document's coordinates.
class Pen {
public:
    /// `origin` is taken off before numbers are cut to floats, so a scene far from zero does not jitter.
    Pen(render::DrawList& list, const Vec3& origin);

    void line(const Vec3& from, const Vec3& to, Rgba color, double width = 1, double dash = 0);
    void fade(const Vec3& from, const Vec3& to, Rgba fromColor, Rgba toColor, double width = 1);
    /// Through the ends of two radii at right angles.
    void circle(const Vec3& centre, const Vec3& first, const Vec3& second, Rgba color, double width = 1);
    void dot(const Vec3& at, double radius, Rgba fill, Rgba outline, DotShape shape = DotShape::Circle);
    /// Round, and all alike.
    void dots(std::span<const glm::vec3> places, double radius, Rgba fill, Rgba outline);
    void arrowhead(const Vec3& at, const Vec3& behind, double radius, Rgba fill, Rgba outline);
    /// A triangle with a colour at each corner.
    void face(const std::array<Vec3, 3>& corners, const std::array<Rgba, 3>& colors);
    void body(render::Mesh mesh, const Vec3& at, const Vec3& scale, const Quat& rotation, Rgba color);

private:
    glm::vec3 local(const Vec3& point) const { return point - origin_; }

    render::DrawList& list_;
    Vec3 origin_;
};

} // namespace arcline::view
