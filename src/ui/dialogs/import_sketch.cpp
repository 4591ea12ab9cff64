#include "ui/dialogs/import_sketch.hpp"

#include "base/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {
namespace {

// From above, or from the front or the side where that shows more.
void paintSketch(const editor::ImportTrial& trial, const ImVec2& corner, const ImVec2& size) {
    const Vec3 extent = trial.high - trial.low;
    const bool isPicture = trial.scene->document.plane == doc::Plane::XY;
    const bool side = !isPicture && extent.y > 2 * extent.x && extent.z > extent.x;
    const bool front = isPicture || extent.y > 2 * extent.z;
    const double away = trial.scene->document.handedness == doc::Handedness::Right ? 1 : -1;
    const auto flat = [&](const Vec3& point) {
        return side ? Vec2(-away * point.z, -point.y) : Vec2(point.x, front ? -point.y : away * point.z);
    };
    const Vec2 fit = Vec2(size.x - px(32), size.y - px(52)) / glm::max(glm::abs(flat(extent)), 1e-9);
    const Vec2 middle(corner.x + size.x / 2, corner.y + size.y / 2 - px(10));
    const auto pixel = [&](const Vec3& point) {
        const Vec2 at = middle + flat(point - (trial.low + trial.high) / 2.0) * std::min(fit.x, fit.y);
        return ImVec2(static_cast<float>(at.x), static_cast<float>(at.y));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const editor::ImportTrial::Stroke& stroke : trial.sketch) {
        const ImU32 color = packed(Rgba::of(static_cast<std::uint32_t>(stroke.color)));
        for (std::size_t i = 1; i < stroke.points.size(); ++i)
            list.AddLine(pixel(stroke.points[i - 1]), pixel(stroke.points[i]), color, px(1));
        if (trial.sketch.size() <= 100) list.AddCircleFilled(pixel(stroke.points.front()), px(3), color, 10);
    }
    std::string sizes = concat(roundedNumber(extent.x, 2), " × ", roundedNumber(extent.y, 2));
    if (!isPicture) sizes += concat(" × ", roundedNumber(extent.z, 2));
    paintText(plus(corner, {px(10), size.y - px(14)}),
              isPicture ? Message("Size {0}", sizes)
              : side    ? Message("From the side. Size {0}", sizes)
              : front   ? Message("From the front. Size {0}", sizes)
                        : Message("From above. Size {0}", sizes),
              tone::quiet, size.x - px(20));
}

} // namespace

void drawImportSketch(const editor::Imports& imports) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(std::floor(ImGui::GetContentRegionAvail().x * 0.52F),
                      std::clamp(ImGui::GetIO().DisplaySize.y - px(500), px(130), px(232)));
    ImGui::Dummy(size);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, plus(corner, size), packed(tone::sunken), px(4));
    const editor::ImportTrial* trial = imports.trial();
    if (trial && !trial->sketch.empty()) paintSketch(*trial, corner, size);
    if (imports.ready()) mapItem("import/ready");
    if (!imports.ready() || trial->sketch.empty())
        paintText(plus(corner, px(10, 16)), imports.ready() ? "Nothing to show" : "Reading…", tone::quiet);
    if (imports.ready()) return;
    context().wakeIn = std::min(context().wakeIn, 0.1);
    if (trial) return;
    const ImVec2 bar = plus(corner, px(10, 32));
    const auto done = static_cast<float>(imports.progress());
    for (const auto& [share, color] : {std::pair(1.0F, tone::control), std::pair(done, tone::accent)})
        ImGui::GetWindowDrawList()->AddRectFilled(bar, plus(bar, {share * (size.x - px(20)), px(4)}),
                                                  packed(color));
}

} // namespace arcline::ui
