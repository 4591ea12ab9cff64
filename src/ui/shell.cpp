#include "ui/shell.hpp"

#include "base/text.hpp"
#include "editor/cameras/pilot.hpp"
#include "editor/edits/screen.hpp"
#include "editor/files/outside_changes.hpp"
#include "editor/paths/reshaping.hpp"
#include "editor/playtest/playtest.hpp"
#include "editor/workspace.hpp"
#include "ui/panels/reshape_panel.hpp"
#include "ui/widgets/shown_keys.hpp"

#include <imgui_internal.h>

namespace arcline::ui {
namespace {

constexpr double toolbarHeight = 34;
constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

template <class Contents>
void pane(const char* name, const ImVec2& corner, const ImVec2& size, const ImVec2& padding,
          ImGuiWindowFlags flags, Contents contents) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize({std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    contents();
    ImGui::End();
}

// The gap between two panes. Gives where the mouse is, along the way it can move, while it is dragged.
std::optional<float> splitter(const char* name, const ImVec2& corner, const ImVec2& size) {
    std::optional<float> place;
    const bool upright = size.y > size.x;
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(tone::gap));
    pane(name, corner, size, {0, 0}, fixed, [&] {
        ImGui::InvisibleButton(name, size);
        mapItem(name);
        if (ImGui::IsItemHovered() || ImGui::IsItemActive())
            ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        if (ImGui::IsItemActive())
            place = upright ? ImGui::GetMousePos().x - size.x / 2 : ImGui::GetMousePos().y - size.y / 2;
    });
    ImGui::PopStyleColor();
    return place;
}

// The preference is held to what leaves the panes their least sizes, so that it can always be set back.
float interfaceScale(const ImVec2& size, float monitor, double preference) {
    const float largest = std::floor(std::min(size.x / 1000, size.y / 540) * 20) / 20;
    return std::min(monitor * static_cast<float>(preference), std::max(monitor, largest));
}

double within(const doc::Range& range, double value) {
    return roundTo(std::clamp(value, range.lowest, range.highest), 3);
}

} // namespace

Shell::Shell(editor::Editor& editor, compat::Clipboard clipboard, bool drawn)
    : editor_(editor), clipboard_(std::move(clipboard)), drawn_(drawn), form_(editor.session),
      dialogs_(editor.host) {
    compat::createContext(clipboard_, drawn);
    ImGui::GetIO().UserData = &context_;
    applyTheme(1);
}

Shell::~Shell() {
    compat::destroyContext(drawn_);
}

double Shell::wakeIn() const {
    // A held key repeats in a text field, and flies the camera.
    const bool held = !context_.input.held.empty() &&
                      (context_.wasTyping || editor_.viewport.flying() || editor_.pilot->flying());
    return !settled() || editor_.playback.playing || held ? 0 : context_.wakeIn;
}

void Shell::interrupt(std::function<void()> action) {
    ImGui::ClearActiveID();
    form_.cancel();
    editor_.reshaping->cancel();
    editor_.dropPress();
    editor_.dialog = editor::Dialog::None;
    deferred_ = std::move(action);
}

void Shell::takeInput() {
    const editor::Preferences& preferences = editor_.workspace->preferences;
    context_.input = input.nextFrame(context_.holdingKeys > 0);
    context_.holdingKeys = std::max(context_.holdingKeys - 1, 0);
    context_.viewScroll = context_.input.scroll * preferences.scrollSpeed;
    if (preferences.reverseZoom && !context_.input.modifiers.shift) context_.viewScroll.y *= -1;
    context_.tooltips = preferences.tooltips;
}

void Shell::frame(const ImVec2& size, float scale, double seconds) {
    constexpr double longestStep = 0.1; // After a pause or a hitch the preview goes on from where it was.
    settling_ = !input.empty() || context_.holdingKeys > 0 ? 3 : std::max(settling_ - 1, 0);
    scale = interfaceScale(size, scale, editor_.workspace->preferences.scale);
    if (std::exchange(context_.scale, scale) != scale) applyTheme(scale);
    if (context_.language.update(editor_.workspace->preferences.language, context_.fonts))
        editor_.notice = noChineseFont;
    context_.fonts.update(std::round(fontSize * scale), drawn_);
    takeInput();
    context_.seconds = std::min(seconds, longestStep);
    context_.fps = editor_.session.document().fps;
    context_.plane = editor_.session.document().plane;
    context_.lengths = editor::lengthsOf(editor_.session.document());
    context_.scene = editor_.session.sharedScene();
    context_.formulaEdit = nullptr;
    context_.wakeIn = infinity;
    context_.scrubbing = false;
    context_.hint = {};
    context_.map.clear();
    context_.wasTyping = ImGui::GetIO().WantTextInput || !context_.typing.empty() ||
                         ImGui::GetCurrentContext()->WantTextInputNextFrame == 1;
    ImGui::GetIO().DisplaySize = size;
    ImGui::GetIO().DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    compat::newFrame(context_.input, drawn_);

    const std::shared_ptr<const editor::SolvedScene> before = editor_.session.sharedScene();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || context_.input.chord == "Escape" ||
        editor_.workspace->preferences.keys.actionFor(context_.input.chord)) {
        editor_.session.refuse({});
        editor_.notice = {};
    }
    editor_.outside->userIsTyping = context_.wasTyping;
    editor_.advance(context_.seconds);
    handleKey();
    layOut(size);
    if (const std::function<void()> action = std::exchange(deferred_, nullptr)) {
        action(); // After the panels, so that a text field has committed what was typed in it.
        settling_ = 3;
    }
    dialogs_.draw(editor_);
    form_.endFrame();
    if (!context_.input.buttons[0]) editor_.folders.carried.reset();
    editor_.startBackgroundWork();
    const bool stale = editor_.session.scene().stale;
    context_.staleSeconds = stale && before->stale && before == editor_.session.sharedScene()
                                ? context_.staleSeconds + seconds
                                : 0;
    if (stale) context_.wakeIn = std::min(context_.wakeIn, 0.1); // To show its progress.
    if (!context_.complaint.empty()) editor_.session.refuse(std::exchange(context_.complaint, {}));
    std::erase_if(context_.typing,
                  [](const auto& entry) { return entry.second.frame != ImGui::GetFrameCount(); });
    std::erase_if(context_.memos,
                  [](const auto& entry) { return entry.second.frame != ImGui::GetFrameCount(); });
    if (editor_.session.sharedScene() != before) settling_ = 3;
    if (settling_ == 1 && !context_.input.buttons[0]) editor_.workspace->saveSettings();
}

void Shell::handleKey() {
    const std::string& chord = context_.input.chord;
    if (chord == "Escape" && dialogs_.isOpen() && ImGui::GetCurrentContext()->OpenPopupStack.Size > 1) {
        ImGui::ClosePopupToLevel(1, true); // A list that is open in a dialog, and not the dialog too.
        context_.input.chord.clear();
    }
    if (chord.empty() || dialogs_.isOpen()) return;
    const editor::Action* action = editor_.workspace->preferences.keys.actionFor(chord);
    if (context_.wasTyping) {
        // A text field keeps its keys, but for saving and the like.
        if (action && action->id.starts_with("file.") && chord.starts_with("Ctrl+"))
            interrupt([this, action] { editor::perform(*action, editor_); });
    } else if (editor_.reshaping->isOpen() && (chord == "Enter" || chord == "Escape") &&
               !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) {
        return; // The operation's panel takes them.
    } else if (chord.ends_with("Escape")) {
        if (form_.cancel())
            ImGui::ClearActiveID();
        else if (ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup))
            ImGui::ClosePopupToLevel(0, true);
        else if (!std::exchange(editor_.gameView, false) && !editor_.cancelGesture())
            editor_.session.select({});
    } else if (editor_.viewport.dragging() && !(action && action->id == "play.toggle")) {
        return; // The gesture takes its own keys.
    } else if (action && !editor_.viewport.flying() &&
               (!editor_.pilot->flying() || action->id == "view.keyCamera") &&
               !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) {
        const bool repeats = action->id == "play.back" || action->id == "play.forward" ||
                             action->id == "edit.undo" || action->id == "edit.redo" ||
                             action->id.starts_with("nudge.");
        if (context_.input.repeated && !repeats) return;
        // An edit is not made blind.
        if (!action->id.starts_with("play.") && !action->id.starts_with("view.") &&
            !action->id.starts_with("file.") && !action->id.starts_with("help."))
            editor_.gameView = false;
        if (!editor::perform(*action, editor_))
            editor_.notice = Message(editor::whyBlocked(*action, editor_)).asSentence();
    }
}

void Shell::layOut(const ImVec2& size) {
    editor::Layout& layout = editor_.workspace->layout;
    editor_.gameView = editor_.gameView && !editor_.playtest->running() && !editor_.needsFraming;
    if (editor_.gameView)
        return pane("game", {0, 0}, size, {0, 0}, fixed | ImGuiWindowFlags_NoBackground,
                    [&] { inset_.drawGame(editor_); });
    if (editor_.dialog == editor::Dialog::Rename) editor_.maximised = false; // It is done in the list.
    float top = 0;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(6, 6));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(14, 7));
    if (ImGui::BeginMainMenuBar()) {
        drawMenuBar(editor_);
        top = ImGui::GetWindowHeight() + px(1);
        ImGui::EndMainMenuBar();
    }
    ImGui::PopStyleVar(2);
    const float gap = px(4);
    const float foot = size.y - px(25);
    // In a narrow window the sides give way, down to their least widths, so that the toolbar fits.
    const double lacking =
        std::max(layout.leftWidth + layout.rightWidth + 548 - size.x / context_.scale, 0.0);
    const float left = px(std::max(layout.leftWidth - lacking / 2, 160.0));
    const float right =
        std::max(size.x - px(std::max(layout.rightWidth - lacking / 2, 330.0)), left + px(100));
    const float bottom = foot - bottomHeight(size.y);
    const float toolbar = px(toolbarHeight);
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, {size.x, top}, packed(tone::gap));
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, foot}, size, packed(tone::gap));
    if (editor_.maximised) return layOutMaximised(size, top, foot);

    // The inspector comes first, so that a click elsewhere commits what was typed in it before the selection
    // changes.
    pane("inspector", {right, top}, {size.x - right, foot - top}, px(12, 6), 0,
         [&] { drawInspector(editor_, form_); });
    pane("outliner", {0, top}, {left, bottom - gap - top}, px(10, 6), fixed,
         [&] { outliner_.draw(editor_); });
    viewportCorner_ = {left + gap, top + toolbar};
    viewportSize_ = {std::max(right - gap - viewportCorner_.x, 1.0F),
                     std::max(bottom - gap - viewportCorner_.y, 1.0F)};
    pane("toolbar", {left + gap, top}, {viewportSize_.x, toolbar}, px(6, 6), fixed,
         [&] { drawToolbar(editor_); });
    pane("bottom", {0, bottom}, {right - gap, foot - bottom}, px(8, 6), fixed,
         [&] { drawBottomPane(editor_, form_, left + gap); });
    pane("viewport", viewportCorner_, viewportSize_, {0, 0}, fixed | ImGuiWindowFlags_NoBackground,
         [&] { drawViewport(editor_, composer_, inset_); });

    if (const auto x = splitter("split/left", {left, top}, {gap, bottom - gap - top}))
        layout.leftWidth = within(editor::Layout::leftWidths, *x / context_.scale);
    if (const auto x = splitter("split/right", {right - gap, top}, {gap, foot - top}))
        layout.rightWidth = within(editor::Layout::rightWidths, (size.x - *x - gap) / context_.scale);
    if (const auto y = splitter("split/bottom", {0, bottom - gap}, {right - gap, gap})) {
        layout.bottomShare = within(editor::Layout::bottomShares, (foot - *y - gap) / size.y);
        layout.fitsTimeline = false;
    }
    drawReshapePanel(editor_);
    pane("status", {0, foot + px(1)}, {size.x, size.y - foot - px(1)}, px(12, 4), fixed,
         [&] { drawStatus(); });
}

// It holds still while the mouse is at work, so that the view does not move under it.
float Shell::bottomHeight(float windowHeight) {
    const editor::Layout& layout = editor_.workspace->layout;
    const float share = std::round(static_cast<float>(layout.bottomShare) * windowHeight);
    if (!layout.fitsTimeline || layout.tab != editor::Tab::Timeline) return share;
    const bool dragging = editor_.session.busy() && !editor_.reshaping->isOpen(); // A preview may add rows.
    const bool atWork = context_.input.buttons[0] || dragging || editor_.viewport.takesClicks();
    if (!atWork || editor_.needsFraming || timelineHeight_ == 0) timelineHeight_ = heightForTimeline(editor_);
    return std::min(share, timelineHeight_);
}

void Shell::layOutMaximised(const ImVec2& size, float top, float foot) {
    const float bar = px(toolbarHeight);
    viewportCorner_ = {0, top + bar};
    viewportSize_ = {size.x, std::max(foot - top - 2 * bar, 1.0F)};
    pane("toolbar", {0, top}, {size.x, bar}, px(6, 6), fixed, [&] { drawToolbar(editor_); });
    pane("transport", {0, foot - bar}, {size.x, bar}, px(8, 6), fixed, [&] {
        drawTransport(editor_);
        drawScrubber(editor_);
    });
    pane("viewport", viewportCorner_, viewportSize_, {0, 0}, fixed | ImGuiWindowFlags_NoBackground,
         [&] { drawViewport(editor_, composer_, inset_); });
    drawReshapePanel(editor_);
    pane("status", {0, foot + px(1)}, {size.x, size.y - foot - px(1)}, px(12, 4), fixed,
         [&] { drawStatus(); });
}

void Shell::drawStatus() const {
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 left = plus(ImGui::GetCursorScreenPos(), {0, ImGui::GetFontSize() / 2});
    const float notice = std::min(sizeOf(editor_.notice).x, width / 2);
    paintText(left,
              context_.hint.empty()
                  ? Message::joined({withKeyFor(editor_, "help.controls", "{0}: mouse and keys"),
                                     withKeyFor(editor_, "help.palette", "{0}: find a command")},
                                    "  ·  ")
                  : context_.hint,
              tone::quiet, width - notice - px(16));
    paintText({left.x + width - notice, left.y}, editor_.notice, tone::text, width / 2);
}

} // namespace arcline::ui
