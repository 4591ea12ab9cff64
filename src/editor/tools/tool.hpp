// What the left button does in the view. The viewport navigates, selects and drags handles whatever the tool
// is, and asks the tool about the rest.
#pragma once

#include "editor/edits/transforms.hpp"
#include "editor/viewport/drawing.hpp"

#include <memory>

namespace arcline::editor {

/// What is under the mouse, or being dragged.
struct Hover {
    std::optional<PlacedHandle> handle;
    std::optional<GizmoPart> gizmo;
    std::optional<CurveHit> curve;
    Id obstacle = Id::None;
    Id scenery = Id::None;
    std::optional<Spot> newPoint;
};

/// The selection, as the viewport has laid it out.
struct Selected {
    const std::vector<PlacedHandle>& handles;
    const TransformSet& transformSet;
};

class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// False once what it works on is no longer selected. It is then put down.
    virtual bool hasWork() const { return true; }
    /// For the status line. A gizmo's tool may have none.
    virtual Message hint() const { return {}; }

    // A tool either has a gizmo...
    /// `pivot` is what the selection turns about.
    virtual std::vector<GizmoPart> gizmo(const TransformSet& /*subject*/, const Vec3& /*pivot*/,
                                         const ToolSettings& /*aids*/, const Camera& /*camera*/) const {
        return {};
    }
    virtual Message gizmoHint(const GizmoPart& /*part*/) const { return {}; }
    /// Null if there is nothing to change.
    virtual std::unique_ptr<Gesture> dragGizmo(const GestureContext& /*stage*/, const Selected& /*selected*/,
                                               const Grab& /*grab*/) const {
        return nullptr;
    }
    virtual bool showsUpVectors() const { return false; }

    // ...or takes the clicks that would otherwise select, until it is put down.
    enum class Clicks { Select, ChooseTracks, ChoosePlaces, Anywhere };
    virtual Clicks clicks() const { return Clicks::Select; }
    struct Banner {
        Message words;
        bool warns = false;
    };
    /// Shown over the view.
    virtual Banner banner() const { return {}; }
    /// Whether a point that it puts on an anchor is tied to that.
    virtual bool tiesPoints() const { return false; }
    /// The path that the next click extends, or null.
    virtual const doc::Path* extended() const { return nullptr; }
    /// A gesture that begins as the button goes down on a place. Without one, the press may become a click.
    virtual std::unique_ptr<Gesture> press(const GestureContext& /*stage*/, const Spot& /*spot*/,
                                           const Pointer& /*pointer*/) {
        return nullptr;
    }
    /// Gives the tool that takes over, or null.
    virtual std::unique_ptr<Tool> click(const Hover& /*hover*/) { return nullptr; }
    /// In every frame, for a tool whose clicks are `Anywhere`.
    virtual void follow(const Camera& /*camera*/, const Pointer& /*pointer*/) {}
    virtual void gestureFinished() {}
};

/// A tool whose clicks are places on the scenery or the placement plane.
class PlacingTool : public Tool {
public:
    Clicks clicks() const final { return Clicks::ChoosePlaces; }
};

/// One whose places become the points of a path.
class DrawingTool : public PlacingTool {
public:
    bool tiesPoints() const final { return true; }
};

/// The selected track's path, unless it is locked or has no solution; or null.
const doc::Path* editablePath(const Session& session);

} // namespace arcline::editor
