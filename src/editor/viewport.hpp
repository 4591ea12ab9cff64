#pragma once

#include "editor/picking.hpp"
#include "editor/playback.hpp"
#include "editor/pointer.hpp"

namespace arcline::editor {

enum class Tool {
    Move,
    Roll,
    Draw,   ///< The next click starts a new path.
    Append, ///< Each click adds a point to the selected path.
    Record, ///< Each click adds a fix to the selected feed, or starts one.
    Pick,   ///< Each click on a track makes it a target of the selected camera, or no longer one.
};

/// Turns the mouse in the 3D view into navigation, selection and edits.
class Viewport {
public:
    Viewport(Session& session, const Playback& playback) : session_(session), playback_(playback) {}

    Camera camera;

    /// Once a frame.
    void update(const Pointer& pointer);
    /// Brings the handles and traces up to date with the session, without any input.
    void refresh();
    /// Abandons the drag, or else the drawing tool. False if there was neither.
    bool cancel();

    Tool tool() const { return tool_; }
    /// Clicks add or pick things, instead of selecting, until the tool is put down.
    bool takesClicks() const { return tool_ != Tool::Move && tool_ != Tool::Roll; }
    void setTool(Tool tool) { tool_ = tool; }
    /// Fills the view with the selection, or with everything if nothing is selected or `all` is set.
    void frame(bool all);

    /// What is under the mouse, or being dragged.
    struct Hover {
        std::optional<PlacedHandle> handle;
        std::optional<GizmoPart> gizmo;
        std::optional<CurveHit> curve;
        Id obstacle = Id::None;
        std::optional<Vec3> newPoint; ///< Where a click would put one.
    };
    const Hover& hover() const { return hover_; }
    const std::vector<PlacedHandle>& handles() const { return handles_; }
    const std::vector<GizmoPart>& gizmo() const { return gizmo_; }
    const Traces& traces() const { return traces_; }

    bool dragging() const { return gesture_ != nullptr; }
    /// The right button is held, so the flying keys are not shortcuts.
    bool flying() const { return navigation_ == Navigation::Look; }
    std::string readout() const { return gesture_ ? gesture_->readout() : std::string(); }
    /// What the mouse will do now, for the status line.
    std::string hint() const;

private:
    enum class Navigation { None, Orbit, Pan, Look, Zoom };

    const PlacedHandle* selectedHandle() const;
    const doc::Path* selectedPath() const;
    bool canInsert() const;
    void findHover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void beginDrag();
    void release();
    void navigate(const Pointer& pointer);
    void draw();
    void insert();

    Session& session_;
    const Playback& playback_;
    Tool tool_ = Tool::Move;
    Traces traces_;
    std::vector<PlacedHandle> handles_;
    std::vector<GizmoPart> gizmo_;
    Hover hover_;
    Pointer last_;
    std::optional<Pointer> press_; // A left press that is not yet a drag.
    std::unique_ptr<Gesture> gesture_;
    Navigation navigation_ = Navigation::None;
};

} // namespace arcline::editor
