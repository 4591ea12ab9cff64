// File > New: one click, or one key, chooses 2D or 3D.
#include "ui/dialogs/workspace_dialogs.hpp"

namespace arcline::ui {
namespace {

// A screen frame with a swoop in it, or a floor with an arc over it.
void sketchOfKind(const ImVec2& middle, bool flat) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](double x, double y) { return plus(middle, px(x, y)); };
    if (flat) {
        list.AddRect(at(-72, -40), at(72, 40), packed(tone::label), 0, 0, px(1));
        list.AddBezierCubic(at(-50, -28), at(-40, 70), at(20, -50), at(52, 24), packed(tone::accent), px(2));
        return;
    }
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double half = 52 + 36 * share;
        list.AddLine(at(-half, 2 + 38 * share), at(half, 2 + 38 * share), packed(tone::hover), px(1));
        list.AddLine(at(104 * share - 52, 2), at(176 * share - 88, 40), packed(tone::hover), px(1));
    }
    list.AddBezierQuadratic(at(-52, 30), at(0, -96), at(46, 12), packed(tone::warning), px(2));
}

// True when clicked.
bool kindTile(const editor::Action& action, bool flat, float width) {
    const bool clicked = ImGui::InvisibleButton(std::string(action.id).c_str(), {width, px(196)});
    mapItem(action.id);
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, ImGui::GetItemRectMax(),
                       packed(ImGui::IsItemHovered() ? tone::selected : tone::control), px(6));
    list.AddRectFilled(plus(corner, px(4, 4)), plus(corner, {width - px(4), px(116)}),
                       packed(view::ink::background), px(4));
    sketchOfKind(plus(corner, {width / 2, px(60)}), flat);
    compat::pushFont(context().fonts.bold());
    paintText(plus(corner, px(12, 134)), verbatim(flat ? "2D" : "3D"), tone::text);
    ImGui::PopFont();
    const std::string about = broken(action.help, width - px(24));
    context().fonts.require(about);
    list.AddText(plus(corner, px(12, 148)), packed(tone::label), about.c_str());
    return clicked;
}

} // namespace

void drawNew(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("New document", 540)) return;
    const std::string& chord = context().input.chord;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - px(10)) / 2);
    const editor::Action* chosen = nullptr;
    for (const bool flat : {true, false}) {
        const editor::Action& action = editor::action(flat ? "file.new2d" : "file.new3d");
        if (!flat) ImGui::SameLine(0, px(10));
        if (kindTile(action, flat, width) || chord == (flat ? "2" : "3")) chosen = &action;
    }
    context().hint = "2 or 3: choose  ·  Esc: cancel";
    ImGui::Dummy(px(0, 8));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(6, 6));
    if (button("From a Template…")) chosen = &editor::action("file.template");
    alignRight(px(88));
    if (button("Cancel", false, px(88)) || chosen || chord == "Escape") editor.dialog = editor::Dialog::None;
    ImGui::PopStyleVar();
    ImGui::EndPopup();
    if (chosen) editor::perform(*chosen, editor);
}

} // namespace arcline::ui
