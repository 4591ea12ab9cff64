#include "ui/widgets/theme.hpp"

namespace arcline::ui {

void applyTheme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {8, 3};
    style.FrameRounding = style.GrabRounding = 4;
    style.PopupRounding = style.ScrollbarRounding = 6;
    style.ScrollbarSize = 10;
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.ScaleAllSizes(scale);

    const auto set = [&](Rgba color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots)
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    set(tone::text, {ImGuiCol_Text});
    set(tone::quiet, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(tone::panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
    set(tone::raised, {ImGuiCol_PopupBg});
    set(tone::sunken, {ImGuiCol_FrameBg});
    set(tone::gap, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(tone::control,
        {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(tone::hover, {ImGuiCol_Border, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab,
                      ImGuiCol_ScrollbarGrabHovered});
    set(tone::selected,
        {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    set(tone::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(tone::clear, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
    set(tone::gap.faded(0.6), {ImGuiCol_ModalWindowDimBg});
}

} // namespace arcline::ui
