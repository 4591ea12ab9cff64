#include "view/pen.hpp"

#include <algorithm>

namespace arcline::view {

Rgba ink::ofSpeed(double share) {
    constexpr std::array stops{Rgba::of(0x4A55D8), Rgba::of(0x1FA8C9), Rgba::of(0x5FD36B),
                               Rgba::of(0xFDE725)};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return stops[below].towards(stops[below + 1], place - static_cast<double>(below));
}

Pen::Pen(render::DrawList& list, const Vec3& origin) : list_(list), origin_(origin) {
    for (std::vector<render::Body>& bodies : list.bodies)
        bodies.clear();
    list.faces.clear();
    list.lines.clear();
    list.dots.clear();
    ++list.revision;
}

void Pen::line(const Vec3& from, const Vec3& to, Rgba color, double width, double dash) {
    list_.lines.push_back(
        {local(from), local(to), color, color, static_cast<float>(width), static_cast<float>(dash)});
}

void Pen::fade(const Vec3& from, const Vec3& to, Rgba fromColor, Rgba toColor, double width) {
    list_.lines.push_back({local(from), local(to), fromColor, toColor, static_cast<float>(width), 0});
}

void Pen::circle(const Vec3& centre, const Vec3& first, const Vec3& second, Rgba color, double width) {
    constexpr int steps = 64;
    const auto at = [&](int step) {
        return centre + first * std::cos(2 * pi * step / steps) + second * std::sin(2 * pi * step / steps);
    };
    for (int step = 0; step < steps; ++step)
        line(at(step), at(step + 1), color, width);
}

void Pen::dot(const Vec3& at, double radius, Rgba fill, Rgba outline, DotShape shape) {
    list_.dots.push_back(
        {local(at), local(at), fill, outline, static_cast<float>(radius), static_cast<float>(shape)});
}

void Pen::dots(std::span<const glm::vec3> places, double radius, Rgba fill, Rgba outline) {
    const std::size_t first = list_.dots.size();
    list_.dots.resize(first + places.size(), {{}, {}, fill, outline, static_cast<float>(radius), 0});
    const glm::vec3 origin(origin_);
    for (std::size_t i = 0; i < places.size(); ++i)
        list_.dots[first + i].position = places[i] - origin;
}

void Pen::arrowhead(const Vec3& at, const Vec3& behind, double radius, Rgba fill, Rgba outline) {
    dot(at, radius, fill, outline, DotShape::Arrowhead);
    list_.dots.back().behind = local(behind);
}

void Pen::face(const std::array<Vec3, 3>& corners, const std::array<Rgba, 3>& colors) {
    for (std::size_t i = 0; i < corners.size(); ++i)
        list_.faces.push_back({local(corners[i]), colors[i]});
}

void Pen::body(render::Mesh mesh, const Vec3& at, const Vec3& scale, const Quat& rotation, Rgba color) {
    list_.bodies[static_cast<std::size_t>(mesh)].push_back(
        {local(at), scale, glm::dvec4(rotation.x, rotation.y, rotation.z, rotation.w), color});
}

} // namespace arcline::view
