// What every gesture in the viewport starts from, and how the mouse becomes a place in the scene.
#pragma once

#include "editor/viewport/picking.hpp"
#include "editor/viewport/pointer.hpp"
#include "editor/viewport/tool_settings.hpp"

namespace arcline::editor {

struct GestureContext {
    Session& session;
    Camera camera;
    ToolSettings& toolSettings;
    Traces
        traces; ///< As the gesture began, so that tracks which follow the dragged one hold still as targets.
    const Surface& surface;
    InPlace inPlace{};

    bool snaps(const Pointer& pointer) const { return toolSettings.snap != pointer.ctrl; }
    /// The scenery under a pixel, if points are to lie on it.
    std::optional<Vec3> surfaceAt(const Vec2& pixel) const;
    /// The decimals that a pixel's worth of movement needs at a place.
    int decimalsAt(const Vec3& place) const;
};

/// Turns mouse positions into a shift along a line or within a plane.
struct Constraint {
    Vec3 vector; ///< The line's direction, or the plane's normal.
    bool isLine = false;

    std::optional<Vec3> shiftTo(const Camera& camera, const Vec3& through, const Vec2& pixel) const;
    /// What of a shift is allowed.
    Vec3 allow(const Vec3& shift) const;
    /// The world's axes along which it moves freely, in order.
    std::vector<int> freeAxes() const;
};

/// A gesture that edits the document: one undo step when it finishes, and none if it is dropped.
class EditingGesture : public Gesture {
public:
    void finish() override { transaction_.commit(); }

protected:
    EditingGesture(GestureContext context, Message label, const Pointer& press)
        : context_(std::move(context)), transaction_(context_.session, std::move(label)),
          press_(press.position) {}

    GestureContext context_;
    Transaction transaction_;
    Vec2 press_;
};

} // namespace arcline::editor
