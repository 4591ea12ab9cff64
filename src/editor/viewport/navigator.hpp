#pragma once

#include "editor/viewport/camera.hpp"
#include "editor/viewport/pointer.hpp"

namespace arcline::editor {

/// Whose scene view the buttons follow. They differ in the middle one: Unity's pans, and Blender's orbits.
enum class Navigation { Unity, Blender };

/// Steers the camera by the mouse.
class Navigator {
public:
    Navigation style = Navigation::Unity;

    /// For a drag of the left button with Alt held.
    void begin(const Pointer& press);
    /// `free` is false while the left button is at work on something else. True for a right click, which is a
    /// press and release that moved nothing.
    bool update(Camera& camera, const Pointer& pointer, const Pointer& last, bool free);

    bool active() const { return mode_ != Mode::None; }
    bool flying() const { return mode_ == Mode::Look; }

private:
    enum class Mode { None, Orbit, Pan, Look, Zoom };
    Mode mode_ = Mode::None;
    std::optional<Vec2> rightPress_; // Until it has become a drag.
};

} // namespace arcline::editor
