#include "ui/dialogs/safety_dialogs.hpp"

#include "base/text.hpp"
#include "editor/files/outside_changes.hpp"
#include "editor/files/recovery.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/widgets/form.hpp"

#include <array>
#include <ctime>

namespace arcline::ui {
namespace {

using editor::Files;
using editor::LeftWork;
using News = editor::OutsideChanges::News;

std::string localTime(std::time_t time) {
    std::tm parts{};
#ifdef _WIN32
    localtime_s(&parts, &time);
#else
    localtime_r(&time, &parts);
#endif
    std::array<char, 32> digits{};
    return {digits.data(),
            time == 0 ? 0 : std::strftime(digits.data(), digits.size(), "%Y-%m-%d  %H:%M", &parts)};
}

void describe(const LeftWork& work) {
    if (!work.origin.file.empty()) wrapped(verbatim(utf8(work.origin.file)), tone::quiet);
    switch (work.file) {
    case LeftWork::FileState::None: return wrapped("It was never saved to a file.", tone::quiet);
    case LeftWork::FileState::Same: return wrapped("The file is not changed until you save.", tone::quiet);
    case LeftWork::FileState::Missing:
        return notice("The file is no longer there. Saving makes it again.", tone::warning);
    case LeftWork::FileState::Changed:
        return notice(
            "The file has changed since, and this copy lacks those changes. Saving over it will ask first.",
            tone::warning);
    }
}

void drawOverwrite(Files& files, Modal& modal) {
    if (!modal.begin("Save over someone else's changes?", 500)) return;
    wrapped(Message("{0} was changed by another program, and your document lacks those changes. Overwrite it "
                    "and they are gone, or save yours under another name and keep both.",
                    inQuotes(files.name())));
    // The harmless choice comes first, so that a hasty Enter destroys nothing.
    if (const auto answer = modal.buttons({"Save As…", "Overwrite", "Cancel"}))
        files.answer(static_cast<Files::Clash>(*answer));
    ImGui::EndPopup();
}

void drawWaiting(Files& files, Modal& modal) {
    if (!modal.begin("Finishing the exports…", 440)) return;
    wrapped("The files for the game are still being written. Arcline goes on by itself when they are done.");
    if (modal.buttons({"Keep Editing"})) files.answer(Files::Answer::Cancel);
    ImGui::EndPopup();
}

void drawChanged(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("The file has changed on disk", 500)) return;
    wrapped(
        Message("{0} was changed by another program, and you have changes of your own that are not saved.",
                inQuotes(editor.files.name())));
    wrapped("Reload shows the file's version, and Undo brings yours back.", tone::quiet);
    // Neither Enter nor Esc may drop the user's work.
    const auto answer = modal.buttons({"Keep Mine", "Reload"});
    if (answer == 1U && context().input.chord != "Escape")
        editor.outside->reload();
    else if (answer)
        editor.outside->dismiss();
    ImGui::EndPopup();
}

void drawLost(editor::Editor& editor, Modal& modal) {
    const bool missing = editor.outside->news() == News::Missing;
    if (!modal.begin(missing ? "The file is gone" : "The file on disk cannot be read", 540)) return;
    if (missing) {
        wrapped(Message("{0} was moved or deleted by another program.", inQuotes(editor.files.name())));
        wrapped("Your document is still here. Save it to make the file again.", tone::quiet);
    } else {
        wrapped(editor.outside->cause(), tone::warning);
        wrapped("Your document is still here, as it was. Arcline looks at the file again when it is mended.",
                tone::quiet);
    }
    if (modal.buttons({"OK"})) editor.outside->dismiss();
    ImGui::EndPopup();
}

} // namespace

bool SafetyDialogs::areDue(const editor::Editor& editor) {
    const Files::Prompt prompt = editor.files.prompt();
    if (prompt != Files::Prompt::None)
        return prompt == Files::Prompt::Overwrite || prompt == Files::Prompt::Waiting;
    return editor.outside->news() != News::None || !editor.recovery->offer().empty();
}

void SafetyDialogs::draw(editor::Editor& editor, Modal& modal) {
    const Files::Prompt prompt = editor.files.prompt();
    const News news = editor.outside->news();
    if (prompt == Files::Prompt::Overwrite)
        drawOverwrite(editor.files, modal);
    else if (prompt == Files::Prompt::Waiting)
        drawWaiting(editor.files, modal);
    else if (news == News::Changed)
        drawChanged(editor, modal);
    else if (news != News::None)
        drawLost(editor, modal);
    else if (discarding_)
        drawDiscard(*editor.recovery, modal);
    else
        drawOffer(*editor.recovery, modal);
}

void SafetyDialogs::drawOffer(editor::Recovery& recovery, Modal& modal) {
    const std::vector<LeftWork>& offer = recovery.offer();
    if (!modal.begin("Recover unsaved work?", 560)) return;
    const std::string& key = context().input.chord;
    if (key == "Up" && chosen_ > 0) --chosen_;
    chosen_ = std::min(chosen_ + (key == "Down" ? 1 : 0), offer.size() - 1);
    wrapped("Arcline was closed before this was saved.");
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(tone::sunken));
    const auto rows = static_cast<float>(std::min<std::size_t>(offer.size(), 6));
    compat::beginPaddedChild(
        "copies", {0, rows * (ImGui::GetFontSize() + px(7)) + 2 * ImGui::GetStyle().WindowPadding.y - px(7)});
    ImGui::PopStyleColor();
    for (std::size_t i = 0; i < offer.size(); ++i) {
        const MenuSpacing spacing;
        const std::string time = localTime(offer[i].written);
        if (listRow(static_cast<int>(i), icon::file, offer[i].origin.name, i == chosen_, tone::quiet, true))
            chosen_ = i;
        if (i == chosen_ && (key == "Up" || key == "Down")) ImGui::SetScrollHereY();
        const ImVec2 corner = ImGui::GetItemRectMax();
        paintText({corner.x - sizeOf(time).x - px(10), (ImGui::GetItemRectMin().y + corner.y) / 2}, time,
                  tone::label);
    }
    ImGui::EndChild();
    describe(offer[chosen_]);
    const auto answer = modal.buttons({"Recover", "Discard…", "Decide Later"});
    if (answer == 0U) recovery.recover(std::exchange(chosen_, 0));
    discarding_ = answer == 1U;
    if (answer == 2U) recovery.postpone();
    ImGui::EndPopup();
}

void SafetyDialogs::drawDiscard(editor::Recovery& recovery, Modal& modal) {
    if (!modal.begin("Discard this work?", 440)) return;
    wrapped(Message("The unsaved changes to {0} will be gone for good.",
                    inQuotes(recovery.offer().at(chosen_).origin.name)));
    const auto answer = modal.buttons({"Discard", "Cancel"});
    if (answer == 0U) recovery.discard(chosen_);
    discarding_ = !answer;
    ImGui::EndPopup();
}

} // namespace arcline::ui
