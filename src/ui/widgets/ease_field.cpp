#include "base/text.hpp"
#include "motion/core/ease.hpp"
#include "ui/widgets/inputs.hpp"

namespace arcline::ui {
namespace {

using Kind = doc::Ease::Kind;

struct Plot {
    ImVec2 corner, size;

    ImVec2 at(double x, double y) const {
        return {corner.x + size.x * static_cast<float>(x), corner.y + size.y * static_cast<float>(1 - y)};
    }
    void paint(const doc::Ease& ease, Rgba color, double width) const {
        constexpr int steps = 40;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (int i = 0; i <= steps; ++i)
            list.PathLineTo(
                at(static_cast<double>(i) / steps, motion::ease(ease, static_cast<double>(i) / steps).value));
        list.PathStroke(packed(color), ImDrawFlags_None, static_cast<float>(width) * context().scale);
    }
};

bool easeTile(Kind kind, std::optional<doc::Ease>& ease) {
    const doc::Choice& choice = doc::choiceOf(kind);
    const bool current = ease && ease->kind == kind && !context().mixed;
    const doc::Ease shown = current ? *ease
                                    : doc::Ease{kind, kind == Kind::Bezier ? std::array{0.25, 0.1, 0.25, 1.0}
                                                                           : std::array<double, 4>{}};
    const ImVec2 size = px(86, 60);
    const bool clicked = ImGui::InvisibleButton(std::string(choice.label).c_str(), size);
    mapItem(concat("ease/", choice.label));
    const ImVec2 corner = ImGui::GetItemRectMin();
    const Rgba fill = current ? tone::selected : ImGui::IsItemHovered() ? tone::hover : tone::sunken;
    ImGui::GetWindowDrawList()->AddRectFilled(corner, plus(corner, size), packed(fill), px(4));
    Plot{plus(corner, px(16, 7)), px(54, 30)}.paint(shown, tone::text, 1.5);
    paintText({corner.x + (size.x - sizeOf(choice.label).x) / 2, corner.y + px(49)}, choice.label,
              current ? tone::text : tone::label);
    if (!choice.help.empty()) tooltip(choice.label, choice.help);
    if (clicked) ease = shown;
    if (clicked && kind != Kind::Bezier) ImGui::CloseCurrentPopup();
    return clicked && !current;
}

bool bezierEditor(doc::Ease& ease) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = px(190, 230);
    const Plot plot{plus(corner, px(20, 45)), px(150, 140)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, plus(corner, size), packed(tone::sunken), px(4));
    list.AddRect(plot.corner, plus(plot.corner, plot.size), packed(tone::control));
    plot.paint(ease, tone::text, 2);
    bool changed = false;
    for (const std::size_t end : {0U, 1U}) {
        double& x = ease.bezier[2 * end];
        double& y = ease.bezier[2 * end + 1];
        const ImVec2 knob = plot.at(x, std::clamp(y, -0.3, 1.3));
        ImGui::SetCursorScreenPos(plus(knob, px(-9, -9)));
        ImGui::InvisibleButton(end == 0 ? "first" : "second", px(18, 18));
        mapItem(concat("ease/handle", end));
        list.AddLine(plot.at(static_cast<double>(end), static_cast<double>(end)), knob, packed(tone::accent),
                     context().scale);
        list.AddCircleFilled(
            knob, px(6), packed(ImGui::IsItemHovered() || ImGui::IsItemActive() ? tone::text : tone::accent));
        if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) continue;
        const ImVec2 mouse = ImGui::GetMousePos();
        x = roundTo(std::clamp<double>((mouse.x - plot.corner.x) / plot.size.x, 0, 1), 2);
        y = roundTo(std::clamp<double>(1 - (mouse.y - plot.corner.y) / plot.size.y, -0.3, 1.3), 2);
        changed = context().scrubbing = true;
    }
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
    constexpr std::array names{"x1", "y1", "x2", "y2"};
    for (std::size_t i = 0; i < 4; ++i) {
        if (i % 2 == 1) ImGui::SameLine();
        const doc::FieldInfo info{names[i], names[i], "As in CSS: cubic-bezier(x1, y1, x2, y2).",
                                  doc::Unit::None, i % 2 == 0 ? doc::zeroToOne : doc::anyNumber};
        changed = numberField(ease.bezier[i], info, px(92)) || changed;
    }
    return changed;
}

} // namespace

bool easeField(std::optional<doc::Ease>& ease, std::string_view id, float width, const char* none) {
    const float side = ImGui::GetFrameHeight();
    ImGui::Dummy({side, side});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), packed(tone::sunken), px(4));
    if (ease && !context().mixed)
        Plot{plus(corner, px(4, 4)), {side - px(8), side - px(8)}}.paint(*ease, tone::text, 1.25);
    ImGui::SameLine(0, px(3));
    if (!beginChooser(id, ease ? doc::choiceOf(ease->kind).label : none, width - side - px(3))) return false;

    bool changed = false;
    if (ease && ease->kind == Kind::Bezier && !context().mixed) {
        ImGui::BeginGroup();
        changed = bezierEditor(*ease);
        ImGui::EndGroup();
        ImGui::SameLine(0, px(10));
    }
    ImGui::BeginGroup();
    // Linear, smooth and custom on top; below, a column for each family with in, out and in-out.
    for (const Kind kind : {Kind::Linear, Kind::Smooth, Kind::Bezier}) {
        if (kind != Kind::Linear) ImGui::SameLine(0, px(4));
        changed = easeTile(kind, ease) || changed;
    }
    if (none) {
        ImGui::SameLine(0, px(4));
        if (button(none, !ease && !context().mixed, px(176))) {
            changed = std::exchange(ease, std::nullopt).has_value() || context().mixed;
            ImGui::CloseCurrentPopup();
        }
    }
    for (int tile = 0; tile < 15; ++tile) {
        if (tile % 5 > 0) ImGui::SameLine(0, px(4));
        changed =
            easeTile(static_cast<Kind>(static_cast<int>(Kind::InQuad) + 3 * (tile % 5) + tile / 5), ease) ||
            changed;
    }
    ImGui::EndGroup();
    ImGui::EndPopup();
    return changed;
}

} // namespace arcline::ui
