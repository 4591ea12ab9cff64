#pragma once

#include "editor/drawing.hpp"
#include "editor/navigator.hpp"
#include "editor/playback.hpp"
#include "editor/subject.hpp"

namespace arcline::editor {

enum class Tool {
    Move,
    Rotate,
    Scale,
    Roll,
    Draw,     ///< The next click starts a new path.
    Append,   ///< Each click adds a point to the selected path.
    Pen,      ///< Each click adds a corner to a cubic path, and each drag a smooth point.
    Freehand, ///< Each stroke is a new path.
    Record,   ///< Each click adds a fix to the selected feed, or starts one.
    Pick,     ///< Each click on a track makes it a target of the selected camera, or no longer one.
    Ask,      ///< The next click answers `askForPoint`.
};

/// Turns the mouse in the 3D view into navigation, selection and edits.
class Viewport {
public:
    Viewport(Session& session, const Playback& playback) : session_(session), playback_(playback) {}

    Camera camera;
    Aids aids;
    Surface surface;

    /// Once a frame.
    void update(const Pointer& pointer);
    /// Brings the handles and traces up to date with the session, without any input.
    void refresh();
    /// Abandons the drag, or else the drawing tool. False if there was neither.
    bool cancel();

    Tool tool() const { return tool_; }
    /// Clicks add or pick things, instead of selecting, until the tool is put down.
    bool takesClicks() const { return tool_ > Tool::Roll; }
    void setTool(Tool tool);
    /// Hands the next click's place, on the scenery or the placement plane, to `chosen`. Esc drops the
    /// question.
    void askForPoint(std::string hint, std::function<void(const Vec3&)> chosen);

    /// Moves, rotates or scales the selection by the mouse with no button held, until a click or Enter.
    void beginTransform(Tool kind);
    /// By steps of the grid, right, up the screen and towards the sky; each along the nearest axis.
    void nudge(const Vec3& steps);
    /// Fills the view with the selection, or with everything if nothing is selected or `all` is set.
    void frame(bool all);

    /// What is under the mouse, or being dragged.
    struct Hover {
        std::optional<PlacedHandle> handle;
        std::optional<GizmoPart> gizmo;
        std::optional<CurveHit> curve;
        Id obstacle = Id::None;
        std::optional<Spot> newPoint;
    };
    const Hover& hover() const { return hover_; }
    /// Of the selected items. The other tracks' are with their traces.
    const std::vector<PlacedHandle>& chosenHandles() const { return handles_; }
    /// Both of those. It is made anew, so it is not for every frame.
    std::vector<PlacedHandle> handles() const;
    /// Changes whenever `chosenHandles` or `subject` does.
    std::uint64_t revision() const { return revision_; }
    const std::vector<GizmoPart>& gizmo() const { return gizmo_; }
    const Traces& traces() const { return traces_; }
    /// What a transform would act on, or is acting on.
    const Subject& subject() const {
        return gesture_ && gesture_->subject() ? *gesture_->subject() : subject_;
    }
    /// The path that the next click extends, or null.
    const doc::Path* extended() const;

    bool dragging() const { return gesture_ != nullptr; }
    /// The right button is held, so the flying keys are not shortcuts.
    bool flying() const { return navigator_.flying(); }
    /// True once after a right click, which has selected what was under it.
    bool takeMenuRequest() { return std::exchange(wantsMenu_, false); }
    std::string readout() const;
    Guides guides() const { return gesture_ ? gesture_->guides() : Guides{}; }
    /// What the mouse will do now, for the status line.
    std::string hint() const;

private:
    Stage stage() { return {session_, camera, aids, traces_, surface}; }
    const PlacedHandle* selectedHandle() const;
    const doc::Path* selectedPath() const;
    bool canInsert() const;
    bool isSelected(const Handle& handle) const;
    void placeGizmo();
    void findHover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void beginDrag();
    std::unique_ptr<Gesture> transform(Tool kind, const Pointer& press, const GizmoPart* part);
    void steer(const Pointer& pointer);
    void click(const Pointer& press);
    void selectHovered(const Pointer& press);
    void selectForMenu();
    void draw();
    void insert();

    Session& session_;
    const Playback& playback_;
    Tool tool_ = Tool::Move;
    Id penPath_ = Id::None;
    std::string question_;
    std::function<void(const Vec3&)> answer_;

    struct Inputs {
        std::shared_ptr<const Scene> scene;
        Selection selection;
        Camera camera;
        double softRadius = 0;
    };
    Inputs shown_; // What the next four were made from.
    Traces traces_;
    std::vector<PlacedHandle> handles_;
    Subject subject_;
    std::uint64_t revision_ = 0;

    std::vector<GizmoPart> gizmo_;
    Hover hover_;
    Pointer last_;
    std::optional<Pointer> press_; // A left press that is not yet a drag.
    std::unique_ptr<Gesture> gesture_;
    bool buttonless_ = false; // The gesture was begun by a key.
    bool wantsMenu_ = false;
    Navigator navigator_;
};

} // namespace arcline::editor
