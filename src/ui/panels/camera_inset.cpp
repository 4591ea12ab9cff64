#include "base/text.hpp"
#include "editor/cameras/camera_keys.hpp"
#include "editor/cameras/pilot.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/shown_keys.hpp"
#include "ui/widgets/widgets.hpp"
#include "view/shot.hpp"

namespace arcline::ui {
namespace {

constexpr double pilotBarHeight = 34;
constexpr double gameHintSeconds = 2.5;

// Under the picture: how to fly, and what can be done from there.
void drawPilotBar(editor::Editor& editor, const motion::Motion& camera, const ImVec2& left, float width) {
    ImGui::SetCursorScreenPos(left);
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const std::string_view blocked = editor::whyNotKeyable(*scene, camera);
    const motion::Motion* subject = editor::subjectOf(*scene, camera);
    const bool flown = editor.pilot->hasFlown(camera);
    for (const std::string_view id : {"view.keyCamera", "show.thirds", "show.safeAreas"}) {
        actionButton(editor, id);
        ImGui::SameLine();
    }
    const ImVec2 at = plus(ImGui::GetCursorScreenPos(), {px(4), ImGui::GetFrameHeight() / 2});
    ImGui::NewLine();
    const Message words =
        !editor.session.refusal().empty() ? editor.session.refusal().asSentence()
        : !blocked.empty()                ? Message(blocked).asSentence()
        : flown   ? withKeyFor(editor, "view.keyCamera", "Not kept yet. {0} keeps it, and Esc goes back.",
                               "Not kept yet. Esc goes back.")
        : subject ? Message("It keeps facing {0}.", inQuotes(subject->track->name))
                  : Message();
    paintText(at, words, flown || !editor.session.refusal().empty() ? tone::warning : tone::quiet,
              left.x + width - at.x);
}

} // namespace

// The safe areas are SMPTE ST 2046-1's.
void paintFramingGuides(const editor::Overlays& overlays, const ImVec2& low, const ImVec2& high) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](float x, float y) {
        return ImVec2(std::round(low.x + (high.x - low.x) * x), std::round(low.y + (high.y - low.y) * y));
    };
    for (const float third : {1.0F / 3, 2.0F / 3}) {
        if (!overlays.thirds) break;
        list.AddLine(at(third, 0), at(third, 1), packed(tone::text.faded(0.4)), px(1));
        list.AddLine(at(0, third), at(1, third), packed(tone::text.faded(0.4)), px(1));
    }
    for (const float margin : {0.035F, 0.05F}) {
        if (!overlays.safeAreas) break;
        list.AddRect(at(margin, margin), at(1 - margin, 1 - margin), packed(tone::warning.faded(0.55)), 0,
                     ImDrawFlags_None, px(1));
    }
}

void CameraInset::place(double aspect, const ImVec2& room) {
    const glm::ivec2 fit = view::fitted(aspect, glm::ivec2(room.x, room.y));
    size = {static_cast<float>(fit.x), static_cast<float>(fit.y)};
    corner = plus(ImGui::GetWindowPos(),
                  {std::round((ImGui::GetWindowWidth() - size.x) / 2), std::round((room.y - size.y) / 2)});
    scale = static_cast<float>(size.y / view::gamePixelsHigh);
}

bool CameraInset::draw(editor::Editor& editor, editor::Pointer pointer) {
    const motion::Motion* camera = editor.watchedCamera();
    const bool through = editor.lookingThrough = editor.lookingThrough && camera;
    if (!through) editor.pilot->cancel();
    shown = camera && (through || editor.overlays.cameraInset);
    if (!shown) return false;
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const ImVec2 pane = ImGui::GetWindowSize();
    const double aspect = editor.pilot->sight(*camera).aspect;
    place(aspect,
          through ? plus(pane, px(-16, -16 - pilotBarHeight)) : ImVec2(pane.x * 0.26F, pane.y * 0.36F));
    corner = through ? plus(corner, px(0, 8))
                     : plus(plus(ImGui::GetWindowPos(), pane), plus({-size.x, -size.y}, px(-10, -32)));
    scale = std::max(scale, 0.6F * context().scale);
    const bool hovered = pointer.over && ImGui::IsMouseHoveringRect(corner, plus(corner, size));
    if (through) {
        const double pixel = context().scale;
        pointer.position = (context().input.mouse - Vec2(corner.x, corner.y)) / pixel;
        pointer.over = hovered;
        editor.pilot->steer(*camera, pointer, Vec2(size.x, size.y) / pixel, editor.viewport.navigation);
    }
    const editor::Sight sight = editor.pilot->sight(*camera);
    view::composeShot(
        picture, editor,
        editor::eyeOf(sight, scene->document.handedness, Vec2(size.x, size.y) / static_cast<double>(scale)),
        editor.overlays.grid);

    const Rgba color = view::colorOf(*scene, camera->track->id);
    ImGui::GetWindowDrawList()->AddRect(
        corner, plus(corner, size),
        packed(editor.pilot->hasFlown(*camera) ? tone::warning
                                               : color.towards(tone::text, hovered && !through ? 0.6 : 0)),
        0, ImDrawFlags_None, px(1));
    paintFramingGuides(editor.overlays, corner, plus(corner, size));
    paintTag(plus(corner, px(7, 12)), verbatim(camera->track->name), color, size.x - px(14));
    mapPoint("camera inset", plus(corner, {size.x / 2, size.y / 2}));
    if (hovered && !through)
        context().hint = withKeyFor(editor, "view.through", "Click, or press {0}: look through this camera",
                                    "Click: look through this camera");
    else if (hovered || editor.pilot->steering())
        context().hint = Message::joined(
            {sight.orthographic
                 ? "Drag: pan  ·  Scroll: zoom"
                 : "Right-drag: look, and fly with W A S D Q E  ·  Drag: orbit  ·  Scroll: move in",
             withKeyFor(editor, "view.through", "{0}: back to the scene")},
            "  ·  ");
    if (through)
        drawPilotBar(editor, *camera, plus(ImGui::GetWindowPos(), {px(8), pane.y - px(pilotBarHeight - 2)}),
                     pane.x - px(16));
    else if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        editor::perform(editor::action("view.through"), editor);
    return hovered;
}

void CameraInset::drawGame(editor::Editor& editor) {
    const ImVec2 pane = ImGui::GetWindowSize();
    ImGui::InvisibleButton("game", pane,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    mapItem("game view");
    const editor::Pointer pointer = pointerOnItem(ImGui::GetWindowPos());
    const editor::Pointer last = std::exchange(last_, pointer);
    editor.viewport.refresh();
    const motion::Motion* camera = editor.watchedCamera();
    const std::optional<double> fixed = view::aspectOfGame(editor, camera);
    if (!fixed) {
        editor::Pointer centred =
            pointer; // The working view is of another size, so zooming is about its middle.
        editor::Pointer before = last;
        if (pointer.scroll != Vec2(0)) centred.position = before.position = editor.viewport.camera.size / 2.0;
        navigator_.style = editor.viewport.navigation;
        if (pointer.over && pointer.left && !last.left) {
            navigator_.begin(pointer);
            before.position = centred.position;
        }
        centred.fly = Vec3(0);
        navigator_.update(editor.viewport.camera, centred, before, true);
    }
    const double aspect = fixed.value_or(pane.x / pane.y);
    shown = true;
    place(aspect, pane);
    view::composeShot(picture, editor, view::eyeOfGame(editor, camera, aspect), false);

    // The way back shows for a while after the mouse has moved, as a video player's controls do.
    const double since = remembered("hint", std::pair(pointer.position, editor.notice.english()),
                                    [] { return ImGui::GetTime(); });
    const double left = since + gameHintSeconds - ImGui::GetTime();
    if (left <= 0) return;
    context().wakeIn = std::min(context().wakeIn, left + 0.01);
    const Message hint = editor.notice.empty()
                             ? Message::joined({"Esc: back to the editor",
                                                withKeyFor(editor, "play.toggle", "{0}: play or pause"),
                                                withKeyFor(editor, "file.record", "{0}: record")},
                                               "  ·  ")
                             : editor.notice;
    paintTag(plus(ImGui::GetWindowPos(), {std::max((pane.x - sizeOf(hint).x) / 2, 0.0F), pane.y - px(28)}),
             hint, tone::text, pane.x);
}

} // namespace arcline::ui
