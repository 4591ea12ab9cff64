#include "ui/widgets/lists.hpp"

#include "ui/widgets/remembered.hpp"

#include <algorithm>

namespace arcline::ui {

float listPitch() {
    return ImGui::GetTextLineHeightWithSpacing();
}

void visibleRows(std::size_t count, float pitch, const std::function<void(std::size_t)>& draw) {
    if (count == 0) return;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), pitch);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            draw(static_cast<std::size_t>(row));
    }
}

void visibleUnevenRows(std::size_t count, float pitch, const std::function<void(std::size_t)>& draw) {
    std::vector<float>& tops = remembered("tops", std::pair(count, pitch), [&] {
        std::vector<float> even(count + 1);
        for (std::size_t row = 0; row <= count; ++row)
            even[row] = static_cast<float>(row) * pitch;
        return even;
    });
    const float start = ImGui::GetCursorPosY();
    const float from = std::max(ImGui::GetScrollY() - start, 0.0F);
    for (auto row = static_cast<std::size_t>(std::ranges::upper_bound(tops, from) - tops.begin() - 1);
         row < count && tops[row] < from + ImGui::GetWindowHeight(); ++row) {
        ImGui::SetCursorPosY(start + tops[row]);
        draw(row);
        const float growth = std::round(ImGui::GetCursorPosY() - start - tops[row + 1]);
        for (std::size_t later = row + 1; growth != 0 && later <= count; ++later)
            tops[later] += growth;
    }
    ImGui::SetCursorPosY(start + tops.back() - ImGui::GetStyle().ItemSpacing.y);
    ImGui::Dummy({0, 0});
}

void revealRow(std::size_t row, float pitch, float header) {
    const float top = static_cast<float>(row) * pitch;
    const float least = top + pitch + header - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), least), top));
}

void emptyPanel(std::string_view title, std::string_view advice) {
    ImGui::Dummy(px(0, 4));
    text(title, tone::label);
    wrapped(advice, tone::quiet);
}

} // namespace arcline::ui
