#include "ui/widgets/number_text.hpp"

#include "base/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

int decimalsToShow(double value) {
    if (value == 0 || !std::isfinite(value)) return 0;
    const int decimals = std::clamp(3 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 6);
    return roundTo(value, 2) == value ? std::max(decimals, 2) : decimals;
}

void paintNumber(double value, std::string_view suffix) {
    constexpr float smallest = 0.8F;
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    const float room = size.x - px(4);
    int decimals = decimalsToShow(value);
    const auto spelt = [&] { return concat(roundedNumber(value, decimals), suffix); };
    while (decimals > 0 && sizeOf(verbatim(spelt())).x * smallest > room)
        --decimals;
    const std::string shown = spelt();
    const float natural = sizeOf(verbatim(shown)).x;
    const float scale = std::min(room / natural, 1.0F);
    const float height = ImGui::GetFontSize() * scale;
    const float inset = std::min(ImGui::GetStyle().FramePadding.x, (size.x - natural * scale) / 2);
    ImGui::GetWindowDrawList()->AddText(
        ImGui::GetFont(), height,
        {std::round(corner.x + inset), std::round(corner.y + (size.y - height) / 2)},
        ImGui::GetColorU32(ImGuiCol_Text), shown.c_str());
}

PadlockLook::PadlockLook(bool locked) {
    ImGui::PushStyleColor(ImGuiCol_FrameBg,
                          packed(locked ? tone::sunken.towards(tone::selected, 0.6) : tone::sunken));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(locked ? tone::text : tone::quiet));
}

PadlockLook::~PadlockLook() {
    ImGui::PopStyleColor(2);
}

} // namespace arcline::ui
