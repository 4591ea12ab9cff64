#pragma once

#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/form.hpp"

namespace arcline::ui {

/// The whole user interface: owns the Dear ImGui context, lays out the panes and routes the keys.
class Shell {
public:
    /// Without `drawn` it needs no OpenGL, and can be driven by a test.
    Shell(editor::Editor& editor, compat::Clipboard clipboard, bool drawn);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    InputQueue input;

    /// Takes a frame's input and lays everything out. `size` is in device pixels, and `scale` is the
    /// monitor's.
    void frame(const ImVec2& size, float scale, double seconds);
    /// Draws the frame's widgets, over the picture.
    void render() const { compat::render(drawn_); }
    /// Seconds until another frame is needed without input: 0 while anything moves, infinite when idle.
    double wakeIn() const;
    /// All input so far has had its effect.
    bool settled() const {
        return settling_ == 0 && input.empty() && !deferred_ && !context_.fonts.outdated();
    }

    /// For what may replace the document, such as a dropped file: ends any typing, drag or dialog, then runs
    /// it.
    void interrupt(std::function<void()> action);
    bool interrupted() const { return deferred_ != nullptr; }

    const render::Picture& picture() const { return composer_.picture(); }
    /// Where the picture goes, in device pixels from the top left.
    const ImVec2& viewportCorner() const { return viewportCorner_; }
    const ImVec2& viewportSize() const { return viewportSize_; }
    const CameraInset& inset() const { return inset_; }
    /// Lets the Record dialog draw its frames, and its preview.
    void recordWith(Capture capture, Project project = {}) {
        dialogs_.recordWith(std::move(capture), std::move(project));
    }
    Context& state() { return context_; }

private:
    void takeInput();
    void handleKey();
    void layOut(const ImVec2& size);
    void layOutMaximised(const ImVec2& size, float top, float foot);
    float bottomHeight(float windowHeight);
    void drawStatus() const;

    editor::Editor& editor_;
    compat::Clipboard clipboard_;
    bool drawn_;
    Context context_;
    Form form_;
    view::Composer composer_;
    CameraInset inset_;
    Outliner outliner_;

    Dialogs dialogs_;
    std::function<void()> deferred_;
    int settling_ = 3; // Frames still needed for Dear ImGui's sizes and popups to catch up.
    float timelineHeight_ = 0;
    ImVec2 viewportCorner_;
    ImVec2 viewportSize_;
};

} // namespace arcline::ui
