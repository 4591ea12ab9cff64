#include "ui/widgets/ease_field.hpp"

#include "base/text.hpp"
#include "document/fields/channel_fields.hpp"
#include "motion/core/ease.hpp"
#include "ui/widgets/inputs.hpp"

namespace arcline::ui {
namespace {

using Kind = doc::Ease::Kind;

// From the gentlest to the wildest.
struct EaseFamily {
    const char* name;
    Kind in;
};
constexpr std::array<EaseFamily, 10> easeFamilies{{{"Sine", Kind::InSine},
                                                   {"Quad", Kind::InQuad},
                                                   {"Cubic", Kind::InCubic},
                                                   {"Quart", Kind::InQuart},
                                                   {"Quint", Kind::InQuint},
                                                   {"Expo", Kind::InExpo},
                                                   {"Circ", Kind::InCirc},
                                                   {"Back", Kind::InBack},
                                                   {"Elastic", Kind::InElastic},
                                                   {"Bounce", Kind::InBounce}}};

const doc::Choice& choiceOfEase(const doc::KeyEase& ease) {
    return ease.hold ? doc::holdChoice : doc::choiceOf(ease.curve.kind);
}

double easedValue(const doc::KeyEase& ease, double x) {
    return ease.hold ? std::floor(x) : motion::ease(ease.curve, x, {.overshoot = true}).value;
}

// The share of a preview that has played: a second of motion, with a rest at each end.
double previewShare() {
    context().wakeIn = 0;
    return std::clamp(std::fmod(ImGui::GetTime(), 1.6) - 0.2, 0.0, 1.0);
}

struct Plot {
    ImVec2 corner, size;

    ImVec2 at(double x, double y) const {
        return {corner.x + size.x * static_cast<float>(x),
                corner.y + size.y * static_cast<float>(1 - std::clamp(y, -0.7, 1.7))};
    }
    void paint(const doc::KeyEase& ease, Rgba color, double width) const {
        constexpr int steps = 66; // Lands on a bounce's corners.
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (int i = 0; i <= steps; ++i)
            list.PathLineTo(
                at(static_cast<double>(i) / steps, easedValue(ease, static_cast<double>(i) / steps)));
        list.PathStroke(packed(color), ImDrawFlags_None, static_cast<float>(width) * context().scale);
    }
    void play(const doc::KeyEase& ease) const {
        const double x = previewShare();
        ImGui::GetWindowDrawList()->AddCircleFilled(at(x, easedValue(ease, x)), px(3.5),
                                                    packed(tone::accent));
    }
};

bool bezierEditor(doc::Ease& ease) {
    constexpr double lowestHandle = -0.65;
    constexpr double highestHandle = 1.65;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = px(190, 250);
    const Plot plot{plus(corner, px(20, 75)), px(150, 100)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, plus(corner, size), packed(tone::sunken), px(4));
    list.AddRect(plot.corner, plus(plot.corner, plot.size), packed(tone::control));
    plot.paint({ease}, tone::text, 2);
    if (ImGui::IsMouseHoveringRect(corner, plus(corner, size))) plot.play({ease});
    bool changed = false;
    for (const std::size_t end : {0U, 1U}) {
        double& x = ease.bezier[2 * end];
        double& y = ease.bezier[2 * end + 1];
        const ImVec2 knob = plot.at(x, std::clamp(y, lowestHandle, highestHandle));
        ImGui::SetCursorScreenPos(plus(knob, px(-9, -9)));
        ImGui::InvisibleButton(end == 0 ? "first" : "second", px(18, 18));
        mapItem(concat("ease/handle", end));
        list.AddLine(plot.at(static_cast<double>(end), static_cast<double>(end)), knob, packed(tone::accent),
                     context().scale);
        list.AddCircleFilled(
            knob, px(6), packed(ImGui::IsItemHovered() || ImGui::IsItemActive() ? tone::text : tone::accent));
        if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) continue;
        const ImVec2 mouse = ImGui::GetMousePos();
        const auto before = ease.bezier;
        x = roundTo(std::clamp<double>((mouse.x - plot.corner.x) / plot.size.x, 0, 1), 2);
        y = roundTo(
            std::clamp<double>(1 - (mouse.y - plot.corner.y) / plot.size.y, lowestHandle, highestHandle), 2);
        context().scrubbing = true;
        changed = changed || ease.bezier != before;
    }
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
    constexpr std::array names{"x1", "y1", "x2", "y2"};
    for (std::size_t i = 0; i < 4; ++i) {
        if (i % 2 == 1) ImGui::SameLine();
        const doc::FieldInfo info{names[i], names[i], "As in CSS: cubic-bezier(x1, y1, x2, y2).",
                                  doc::Unit::None, i % 2 == 0 ? doc::zeroToOne : doc::anyNumber};
        changed = numberField(ease.bezier[i], info, px(92), 2, i) || changed;
    }
    return changed;
}

class EasePicker {
public:
    EasePicker(std::optional<doc::KeyEase>& ease, bool mayHold, const char* none)
        : ease_(ease), mayHold_(mayHold), none_(none) {}

    bool draw() {
        keepInWindow();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(4, 4));
        ImGui::BeginGroup();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        plainRow();
        const float previewLeft = ImGui::GetItemRectMax().x + px(16);
        familyRows();
        ImGui::EndGroup();
        if (hovered_) preview({previewLeft, corner.y}, ImGui::GetItemRectMax().x - previewLeft);
        if (isChosen({{Kind::Bezier}})) {
            ImGui::SameLine(0, px(10));
            ImGui::BeginGroup();
            changed_ = bezierEditor(ease_->curve) || changed_;
            ImGui::EndGroup();
        }
        ImGui::PopStyleVar();
        return changed_;
    }

private:
    // It is wide, and grows when a custom ease is chosen.
    static void keepInWindow() {
        const ImVec2 at = ImGui::GetWindowPos();
        const ImVec2 size = ImGui::GetWindowSize();
        const ImVec2 display = ImGui::GetIO().DisplaySize;
        ImGui::SetWindowPos({std::max(std::min(at.x, display.x - size.x), 0.0F),
                             std::max(std::min(at.y, display.y - size.y), 0.0F)});
    }

    bool isChosen(const doc::KeyEase& ease) const {
        return ease_ && !context().mixed && &choiceOfEase(*ease_) == &choiceOfEase(ease);
    }

    void tile(doc::KeyEase ease, bool named) {
        const doc::Choice& choice = choiceOfEase(ease);
        const bool current = isChosen(ease);
        if (current) ease = *ease_;
        const bool clicked =
            ImGui::InvisibleButton(std::string(choice.label).c_str(), named ? px(58, 60) : px(58, 52));
        mapItem(concat("ease/", choice.label));
        const ImVec2 corner = ImGui::GetItemRectMin();
        const Rgba fill = current ? tone::selected : ImGui::IsItemHovered() ? tone::hover : tone::sunken;
        ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), packed(fill), px(4));
        const Plot plot{plus(corner, px(8, named ? 9 : 12)), px(42, 28)};
        plot.paint(ease, tone::text, 1.5);
        if (named) centred({corner.x, corner.y + px(49)}, choice.label, current ? tone::text : tone::label);
        if (ImGui::IsItemHovered()) plot.play(hovered_.emplace(ease));
        if (!choice.help.empty()) tooltip(choice.label, choice.help);
        if (clicked) ease_ = ease;
        if (clicked && ease.curve.kind != Kind::Bezier) ImGui::CloseCurrentPopup();
        changed_ = changed_ || (clicked && !current);
    }

    // Over the width of a tile.
    static void centred(const ImVec2& left, Words words, Rgba color) {
        paintText({left.x + (px(58) - sizeOf(words).x) / 2, left.y}, words, color);
    }

    static void rowHeading(Words words) {
        ImGui::Dummy(px(46, 52));
        paintText(plus(ImGui::GetItemRectMin(), px(0, 26)), words, tone::quiet, px(48));
    }

    void plainRow() {
        rowHeading("");
        const auto named = [&](const doc::KeyEase& ease) {
            ImGui::SameLine();
            tile(ease, true);
        };
        named({{Kind::Linear}});
        if (mayHold_) named({.hold = true});
        named({{Kind::Smooth}});
        named({{Kind::Bezier, {0.25, 0.1, 0.25, 1.0}}});
        if (!none_) return;
        ImGui::SameLine();
        if (!button(none_, !ease_ && !context().mixed)) return;
        changed_ = std::exchange(ease_, std::nullopt).has_value() || context().mixed;
        ImGui::CloseCurrentPopup();
    }

    void familyRows() {
        ImGui::Dummy(px(46, 20));
        for (const EaseFamily& family : easeFamilies) {
            ImGui::SameLine();
            ImGui::Dummy(px(58, 20));
            centred(plus(ImGui::GetItemRectMin(), px(0, 12)), family.name, tone::label);
        }
        int way = 0;
        for (const char* name : {"In", "Out", "In-out"}) {
            rowHeading(name);
            for (const EaseFamily& family : easeFamilies) {
                ImGui::SameLine();
                tile({{static_cast<Kind>(static_cast<int>(family.in) + way)}}, false);
            }
            ++way;
        }
    }

    // The motion itself: a ball on a rail, with room to overshoot.
    void preview(const ImVec2& corner, float width) const {
        paintText(plus(corner, px(0, 12)), choiceOfEase(*hovered_).label, tone::text, width);
        const auto at = [&](double value) {
            return ImVec2(corner.x + width * static_cast<float>(0.24 + 0.52 * std::clamp(value, -0.4, 1.4)),
                          corner.y + px(42));
        };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddLine(at(0), at(1), packed(tone::hover), px(2));
        for (const double end : {0.0, 1.0})
            list.AddCircleFilled(at(end), px(3), packed(tone::quiet));
        list.AddCircleFilled(at(easedValue(*hovered_, previewShare())), px(8), packed(tone::accent));
    }

    std::optional<doc::KeyEase>& ease_;
    bool mayHold_;
    const char* none_;
    std::optional<doc::KeyEase> hovered_;
    bool changed_ = false;
};

bool easeChooser(std::optional<doc::KeyEase>& ease, std::string_view id, float width, bool mayHold,
                 const char* none) {
    const float side = ImGui::GetFrameHeight();
    ImGui::Dummy({side, side});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), packed(tone::sunken), px(4));
    if (ease && !context().mixed)
        Plot{plus(corner, px(4, 5)), {side - px(8), side - px(10)}}.paint(*ease, tone::text, 1.25);
    else // Left empty, it would pass for a check box.
        paintText(plus(corner, {(side - sizeOf("–").x) / 2, side / 2}), "–", tone::quiet);
    ImGui::SameLine(0, px(3));
    if (!beginChooser(id, ease ? choiceOfEase(*ease).label : none, width - side - px(3))) return false;
    const bool changed = EasePicker(ease, mayHold, none).draw();
    ImGui::EndPopup();
    return changed;
}

} // namespace

bool easeField(std::optional<doc::Ease>& ease, std::string_view id, float width, const char* none) {
    auto chosen = ease ? std::optional(doc::KeyEase{*ease}) : std::nullopt;
    if (!easeChooser(chosen, id, width, false, none)) return false;
    ease = chosen ? std::optional(chosen->curve) : std::nullopt;
    return true;
}

bool easeField(doc::KeyEase& ease, std::string_view id, float width) {
    std::optional chosen = ease;
    const bool changed = easeChooser(chosen, id, width, true, nullptr);
    ease = *chosen;
    return changed;
}

bool easePicker(doc::KeyEase& ease) {
    std::optional chosen = ease;
    const bool changed = EasePicker(chosen, true, nullptr).draw();
    ease = *chosen;
    return changed;
}

} // namespace arcline::ui
