#include "ui/dialogs/about_dialog.hpp"

#include "base/text.hpp"

#include <embedded.hpp>

#include <algorithm>
#include <vector>

namespace arcline::ui {
namespace {

struct Notice {
    std::string_view name, words;
};

// third_party/notices.cmake begins each with a line "==== NAME".
std::vector<Notice> noticesIn(std::string_view all) {
    constexpr std::string_view mark = "\n==== ";
    std::vector<Notice> notices;
    for (std::size_t at = all.find(mark); at != std::string_view::npos;) {
        const std::size_t name = at + mark.size();
        const std::size_t words = all.find('\n', name);
        at = all.find(mark, words);
        notices.push_back({trimmed(all.substr(name, words - name)), trimmed(all.substr(words, at - words))});
    }
    return notices;
}

} // namespace

void AboutDialog::draw(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("About Arcline", 820)) return;
    const std::string_view all = embedded::find("third-party-notices.txt");
    text(Message("Version {0}", ARCLINE_VERSION));
    wrapped("Shape motion and its timing, watch it play, and save it for the game.", tone::label);
    ImGui::Dummy(px(0, 4));
    text("It is made with these libraries and fonts:", tone::label);

    const std::vector<Notice> notices = noticesIn(all);
    const float height = std::min(px(350), ImGui::GetIO().DisplaySize.y - px(230));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(tone::sunken));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 8));
    compat::beginPaddedChild("names", {px(190), height});
    for (std::size_t i = 0; i < notices.size(); ++i) {
        const MenuSpacing spacing;
        if (listRow(static_cast<int>(i), icon::file, notices[i].name, i == shown_)) shown_ = i;
    }
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::PushID(static_cast<int>(shown_)); // Each starts at its top.
    compat::beginPaddedChild("words", {0, height}, ImGuiWindowFlags_HorizontalScrollbar);
    text(verbatim(notices.at(shown_).words), tone::label);
    ImGui::EndChild();
    ImGui::PopID();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (modal.buttons({"Close"})) editor.dialog = editor::Dialog::None;
    ImGui::EndPopup();
}

} // namespace arcline::ui
