#include "base/text.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "view/shot.hpp"

namespace arcline::ui {

bool CameraInset::draw(editor::Editor& editor, bool mouseIsFree) {
    const motion::Motion* camera = editor.watchedCamera();
    editor.lookingThrough = editor.lookingThrough && camera;
    shown = camera && (editor.lookingThrough || editor.overlays.cameraInset);
    if (!shown) return false;
    const ImVec2 pane = ImGui::GetWindowSize();
    const auto aspect =
        static_cast<float>(editor::sightOf(editor.session.scene(), *camera, editor.playback.time).aspect);
    const ImVec2 room =
        editor.lookingThrough ? plus(pane, px(-24, -24)) : ImVec2(pane.x * 0.26F, pane.y * 0.36F);
    const float height = std::max(std::min(room.y, room.x / aspect), 2.0F);
    size = {std::round(std::clamp(height * aspect, 2.0F, std::max(room.x, 2.0F))), std::round(height)};
    const ImVec2 spare(pane.x - size.x, pane.y - size.y);
    corner = plus(ImGui::GetWindowPos(), editor.lookingThrough
                                             ? ImVec2(std::round(spare.x / 2), std::round(spare.y / 2))
                                             : plus(spare, px(-10, -32)));
    view::composeShot(picture, editor, *camera, Vec2(size.x, size.y) / static_cast<double>(context().scale));

    const bool hovered = mouseIsFree && ImGui::IsMouseHoveringRect(corner, plus(corner, size));
    const Rgba color = view::colorOf(editor.session.scene(), camera->track->id);
    ImGui::GetWindowDrawList()->AddRect(corner, plus(corner, size),
                                        packed(color.towards(tone::text, hovered ? 0.6 : 0)), 0,
                                        ImDrawFlags_None, px(1));
    paintTag(plus(corner, px(7, 12)), verbatim(camera->track->name), color, size.x - px(14));
    mapPoint("camera inset", plus(corner, {size.x / 2, size.y / 2}));
    if (hovered)
        context().hint = editor.lookingThrough ? "Click, or press 5: back to the scene"
                                               : "Click, or press 5: look through this camera";
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        editor::perform(editor::action("view.through"), editor);
    return hovered;
}

} // namespace arcline::ui
