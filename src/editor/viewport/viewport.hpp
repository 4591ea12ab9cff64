#pragma once

#include "editor/tools/tool.hpp"
#include "editor/viewport/navigator.hpp"

namespace arcline::editor {

/// Turns the mouse in the 3D view into navigation, selection and edits.
class Viewport {
public:
    explicit Viewport(Session& session);

    Camera camera;
    bool showsPaths = true; ///< Otherwise the points of tracks that are not selected cannot be grabbed.
    ToolSettings toolSettings;
    Surface surface;
    Navigation navigation = Navigation::Unity;

    /// What the mouse may do while an operation shows its result.
    struct Preview {
        std::optional<Vec3> position; ///< Of a result that can be dragged about.
        std::function<void(const Vec3&)> moveTo;
    };
    std::optional<Preview> preview;

    /// Once a frame.
    void update(const Pointer& pointer);
    /// Brings the handles and traces up to date with the session, without any input.
    void refresh();
    /// Abandons the drag, or else the drawing tool. False if there was neither.
    bool cancel();
    /// Abandons the drag, or a press that is not yet one, and keeps the tool.
    void dropPress();

    const Tool& tool() const { return *tool_; }
    template <class Kind>
    bool uses() const {
        return dynamic_cast<const Kind*>(tool_.get()) != nullptr;
    }
    /// Takes up a tool, unless one of its kind is in hand.
    template <class Kind, class... Needs>
    void use(Needs&&... needs) {
        if (!uses<Kind>()) tool_ = std::make_unique<Kind>(std::forward<Needs>(needs)...);
    }
    /// Goes back to moving.
    void putToolDown();
    /// Clicks add or pick things, instead of selecting, until the tool is put down.
    bool takesClicks() const { return tool_->clicks() != Tool::Clicks::Select; }

    /// Moves, rotates or scales the selection by the mouse with no button held, until a click or Enter.
    void beginTransform(decltype(beginMove)& begin);
    /// By steps of the grid, right, up the screen and towards the sky; each along the nearest axis.
    void nudge(const Vec3& steps);
    /// Fills the view with the selection, or with everything if nothing is selected or `all` is set.
    /// `points` are to be in view too.
    void frame(bool all, std::vector<Vec3> points = {});

    const Hover& hover() const { return hover_; }
    /// Of the selected items. The other tracks' are with their traces.
    const std::vector<PlacedHandle>& chosenHandles() const { return handles_; }
    /// Both of those. It is made anew, so it is not for every frame.
    std::vector<PlacedHandle> handles() const;
    /// Changes whenever `chosenHandles` or `transformSet` does.
    std::uint64_t revision() const { return revision_; }
    const std::vector<GizmoPart>& gizmo() const { return gizmo_; }
    const Traces& traces() const { return traces_; }
    /// What a transform would act on, or is acting on.
    const TransformSet& transformSet() const {
        return gesture_ && gesture_->transformSet() ? *gesture_->transformSet() : transformSet_;
    }

    const InPlace& inPlace() const { return shown_.inPlace; }

    bool dragging() const { return gesture_ != nullptr; }
    /// The right button is held, so the flying keys are not shortcuts.
    bool flying() const { return navigator_.flying(); }
    /// True once after a right click, which has selected what was under it.
    bool takeMenuRequest() { return std::exchange(wantsMenu_, false); }
    Message readout() const;
    Guides guides() const { return gesture_ ? gesture_->guides() : Guides{}; }
    /// What the mouse will do now, for the status line.
    Message hint() const;

private:
    GestureContext context() { return {session_, camera, toolSettings, traces_, surface, shown_.inPlace}; }
    const PlacedHandle* selectedHandle() const;
    bool canInsert() const;
    bool isSelected(const Handle& handle) const;
    InPlace findInPlace();
    void placeGizmo();
    void findHover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void beginDrag();
    void hoverOnPreview(const Vec2& pixel);
    void dragPreview(const Pointer& press);
    void steer(const Pointer& pointer);
    void click(const Pointer& press);
    void selectHovered(const Pointer& press);
    void selectForMenu();
    void insert();

    Session& session_;
    std::unique_ptr<Tool> tool_; // Never null.

    struct Inputs {
        std::shared_ptr<const SolvedScene> scene;
        Selection selection;
        Camera camera;
        double softRadius = 0;
        InPlace inPlace{};
    };
    Inputs shown_; // What the next four were made from.
    Traces traces_;
    std::vector<PlacedHandle> handles_;
    TransformSet transformSet_;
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
