#include "ui/dialogs/modal.hpp"

namespace arcline::ui {
namespace {

constexpr ImGuiWindowFlags flags =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;

} // namespace

void Modal::close() {
    if (isOpen()) ImGui::SetNextWindowBgAlpha(0); // Or it would flash up empty.
    if (isOpen() && ImGui::BeginPopupModal(title_.c_str(), nullptr, flags)) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
        context().wakeIn = 0; // This frame may still dim the window.
    }
    title_.clear();
}

bool Modal::begin(Words title, double width) {
    asked_ = true;
    ++frames_;
    if (title.original != title_) {
        close();
        title_ = title.original;
        frames_ = 0;
    }
    if (!ImGui::IsPopupOpen(title_.c_str())) ImGui::OpenPopup(title_.c_str());
    // Dear ImGui fades the backdrop in over a few frames.
    if (frames_ < 15) context().wakeIn = 0;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y * 0.47F}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(px(width), display.x - px(20)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(20, 16));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    const bool open = ImGui::BeginPopupModal(title_.c_str(), nullptr, flags);
    ImGui::PopStyleVar(2);
    if (!open) return false;
    heading(title);
    ImGui::Dummy(px(0, 4));
    return true;
}

void Modal::endFrame() {
    if (!std::exchange(asked_, false)) close();
}

std::optional<std::size_t> Modal::buttons(std::initializer_list<std::string> labels,
                                          bool firstEnabled) const {
    ImGui::Dummy(px(0, 8));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(6, 6));
    float width = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels)
        width += std::max(sizeOf(label).x + px(18), px(88)) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({0, 0});
    alignRight(width);
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        ImGui::BeginDisabled(i == 0 && !firstEnabled);
        if (button(labels.begin()[i], i == 0, px(88))) chosen = i;
        ImGui::EndDisabled();
    }
    ImGui::PopStyleVar();
    // The key that opened the dialog, or that ends the typing in one of its fields, is not its answer too.
    const Input& input = context().input;
    if (opening() || input.repeated || context().wasTyping) return chosen;
    if (input.chord == "Enter" && firstEnabled) return 0;
    return input.chord == "Escape" ? std::optional(labels.size() - 1) : chosen;
}

} // namespace arcline::ui
