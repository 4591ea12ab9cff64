#include "ui/dialogs/export_prompts.hpp"

#include "base/text.hpp"
#include "ui/context.hpp"

#include <algorithm>

namespace arcline::ui {
namespace {

void listExportedFiles(const std::vector<std::filesystem::path>& files) {
    constexpr std::size_t most = 12;
    for (std::size_t i = 0; i < std::min(files.size(), most); ++i)
        wrapped(verbatim(utf8(files[i])), tone::warning);
    if (files.size() > most)
        text(Message(R"(and {0} more, which the document lists under "exports".)", files.size() - most),
             tone::warning);
}

void drawOutsideQuestion(editor::Exports& exports, Modal& modal) {
    if (!modal.begin("Write outside the document's folder?", 560)) return;
    wrapped("The document is saved. It also asks for these files to be written, or replaced, at every save:");
    listExportedFiles(exports.question());
    // Refusing comes first, so that a hasty Enter writes nothing.
    if (const auto answer = modal.buttons({"Don't Write", "Allow", "Ask Next Time"})) {
        if (answer == 2U)
            exports.postpone();
        else
            exports.answer(answer == 1U);
    }
    ImGui::EndPopup();
}

void drawForeignQuestion(editor::Exports& exports, Modal& modal) {
    if (!modal.begin("Replace someone's work?", 560)) return;
    wrapped(
        "What is there now is not an Arcline export, or has been edited since. Exporting would destroy it:");
    listExportedFiles(exports.foreign());
    // Neither Enter nor Esc may destroy it.
    if (const auto answer = modal.buttons({"Don't Replace", "Replace"}))
        exports.answerForeign(answer == 1U && context().input.chord != "Escape");
    ImGui::EndPopup();
}

void drawExportProgress(editor::Exports& exports, Modal& modal) {
    if (!modal.begin("Exporting…", 440)) return;
    context().wakeIn = std::min(context().wakeIn, 0.1);
    const exchange::Progress& progress = exports.progress();
    wrapped(verbatim(utf8(exports.writing()->file.filename())));
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed(tone::accent));
    ImGui::ProgressBar(static_cast<float>(progress.share), {-1, px(6)}, "");
    ImGui::PopStyleColor();
    // The count moves during one long track, when the bar does not.
    text(Message("{0}% of the tracks, and {1} keys so far", std::floor(100 * progress.share),
                 progress.keys.load()),
         tone::quiet);
    // Not by Enter: a second press was meant for the file's name.
    if (modal.buttons({"Cancel"}) && context().input.chord != "Enter") exports.cancel();
    ImGui::EndPopup();
}

} // namespace

bool exportPromptIsDue(const editor::Exports& exports) {
    return exports.writing() || !exports.question().empty() || !exports.foreign().empty();
}

void drawExportPrompt(editor::Exports& exports, Modal& modal) {
    if (exports.writing())
        drawExportProgress(exports, modal);
    else if (!exports.question().empty())
        drawOutsideQuestion(exports, modal);
    else
        drawForeignQuestion(exports, modal);
}

} // namespace arcline::ui
