// Input as plain data, so that every gesture can be driven without a window.
#pragma once

#include "base/message.hpp"

#include "curves/vector.hpp"

#include <optional>
#include <string>
#include <vector>

namespace arcline::editor {

/// One frame's mouse and modifiers. Positions are in pixels at a display scale of 1, from the pane's top
/// left.
struct Pointer {
    Vec2 position{0};
    bool over = true; ///< Over the pane, with nothing in between.
    bool left = false;
    bool middle = false;
    bool right = false;
    bool doubleClick = false; ///< This frame's press of the left button is a second one.
    bool ctrl = false;
    bool shift = false;
    bool alt = false;
    Vec2 scroll{0};      ///< Notches; y is positive away from the user.
    Vec3 fly{0};         ///< The held flying keys: right, up, forward.
    double seconds = 0;  ///< Since the last frame.
    std::string key{};   ///< Pressed in this frame, as a shortcut spells it.
    std::string typed{}; ///< This frame's ASCII characters.
};

struct PixelBox {
    Vec2 low, high;

    bool holds(const Vec2& pixel) const { return pixel == glm::clamp(pixel, low, high); }
    bool operator==(const PixelBox&) const = default;
};

/// What a gesture shows while it goes on.
struct Guides {
    std::optional<PixelBox> box{};
    std::vector<Vec3> stroke{};
    std::optional<Vec3> pivot{};
    std::vector<int> axes{};      ///< Lines through the pivot.
    bool lever = false;           ///< A line joins the pivot to the mouse.
    std::optional<Vec3> target{}; ///< The point that is snapped to.
};

struct TransformSet;

/// A press becomes a drag after this many pixels, so that a click changes nothing.
inline constexpr double dragThreshold = 3;

/// A drag in progress. Destroying it without `finish` cancels it.
class Gesture {
public:
    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    virtual void update(const Pointer& pointer) = 0;
    virtual void finish() {}
    /// A few words to show beside the mouse.
    virtual Message readout() const { return {}; }
    virtual Guides guides() const { return {}; }
    /// What it transforms, as that was when it began; or null.
    virtual const TransformSet* transformSet() const { return nullptr; }
};

} // namespace arcline::editor
