#include "editor/viewport/navigator.hpp"

#include <utility>

namespace arcline::editor {

void Navigator::begin(const Pointer& press) {
    mode_ = press.ctrl || press.shift ? Mode::Pan : Mode::Orbit;
}

bool Navigator::update(Camera& camera, const Pointer& pointer, const Pointer& last, bool free) {
    if (!pointer.left && !pointer.middle && !pointer.right) mode_ = Mode::None;
    Vec2 moved = pointer.position - last.position;
    if (rightPress_) {
        if (!pointer.right) return std::exchange(rightPress_, std::nullopt).has_value();
        if (glm::distance(pointer.position, *rightPress_) <= dragThreshold && pointer.fly == Vec3(0))
            return false;
        moved = pointer.position - *std::exchange(rightPress_, std::nullopt);
    }
    if (mode_ == Mode::Orbit && !camera.plane)
        camera.orbit(moved);
    else if (mode_ == Mode::Orbit || mode_ == Mode::Pan)
        camera.pan(moved);
    if (mode_ == Mode::Zoom) camera.zoom(std::exp(-0.005 * (moved.x + moved.y)), camera.size / 2.0);
    if (mode_ == Mode::Look) {
        if (moved != Vec2(0)) camera.look(moved);
        camera.fly(pointer.fly * (pointer.seconds * (pointer.shift ? 1.5 : 0.5)));
    }
    if (!pointer.over || !free) return false;
    if (pointer.middle && !last.middle)
        mode_ = style == Navigation::Unity || pointer.shift ? Mode::Pan
                : pointer.ctrl                              ? Mode::Zoom
                                                            : Mode::Orbit;
    if (pointer.right && !last.right) {
        mode_ = pointer.alt ? Mode::Zoom : camera.flat() ? Mode::Pan : Mode::Look;
        rightPress_ = pointer.position;
    }
    // Two fingers on a trackpad: up and down zooms, sideways or with Shift pans.
    if (pointer.shift || std::abs(pointer.scroll.x) > std::abs(pointer.scroll.y))
        camera.pan(pointer.scroll * 30.0);
    else if (pointer.scroll.y != 0)
        camera.zoom(std::pow(0.87, pointer.scroll.y), pointer.position);
    return false;
}

} // namespace arcline::editor
