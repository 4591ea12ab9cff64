#include "ui/dialogs/dialogs.hpp"

#include "base/text.hpp"
#include "ui/dialogs/export_prompts.hpp"
#include "ui/dialogs/import_dialog.hpp"
#include "ui/dialogs/workspace_dialogs.hpp"
#include "ui/widgets/form.hpp"

namespace arcline::ui {

using editor::Dialog;
using editor::Files;

void Dialogs::draw(editor::Editor& editor) {
    if (editor.dialog != Dialog::Record) record_.close();
    if (editor.dialog != Dialog::GameSetup) gameSetup_ = {};
    if (editor.files.failure)
        drawFailure(editor.files);
    else if (exportPromptIsDue(editor.exports))
        drawExportPrompt(editor.exports, modal_);
    else if (SafetyDialogs::areDue(editor))
        safety_.draw(editor, modal_);
    else if (editor.files.prompt() == Files::Prompt::ChooseToOpen)
        drawOpenDialog(editor, modal_, browser_);
    else if (editor.files.prompt() != Files::Prompt::None)
        drawPrompt(editor.files);
    else if (editor.dialog == Dialog::LandTogether)
        drawLandTogether(editor);
    else if (editor.dialog == Dialog::GameSetup)
        gameSetup_.draw(editor, modal_, browser_);
    else if (editor.dialog == Dialog::Controls)
        drawKeySheet(editor, modal_);
    else if (editor.dialog == Dialog::Palette)
        drawPalette(editor, modal_);
    else if (editor.dialog == Dialog::Keys)
        drawKeysDialog(editor, modal_);
    else if (editor.dialog == Dialog::Manual)
        drawManual(editor, modal_);
    else if (editor.dialog == Dialog::New)
        drawNew(editor, modal_);
    else if (editor.dialog == Dialog::Templates)
        drawTemplates(editor, modal_);
    else if (editor.dialog == Dialog::Preferences)
        drawPreferences(editor, modal_);
    else if (editor.dialog == Dialog::Import)
        drawImportDialog(editor, modal_, browser_);
    else if (editor.dialog == Dialog::Record)
        record_.draw(editor, modal_, browser_);
    else if (editor.dialog == Dialog::Scenery)
        scenery_.draw(editor, modal_, browser_);
    else if (editor.dialog == Dialog::About)
        about_.draw(editor, modal_);
    else
        export_.draw(editor, modal_, browser_);
    modal_.endFrame();
}

void Dialogs::drawFailure(Files& files) {
    if (!modal_.begin(files.failure->title, 540)) return;
    wrapped(files.failure->message);
    if (modal_.buttons({"OK"})) files.failure.reset();
    ImGui::EndPopup();
}

void Dialogs::drawPrompt(Files& files) {
    if (files.prompt() != Files::Prompt::SaveChanges) {
        if (const auto outcome =
                browser_.draw(modal_, {"Save the document", files.folder(), ".json", files.nameToSaveAs()});
            outcome.done)
            files.choose(outcome.file);
        return;
    }
    if (!modal_.begin("Save your changes?", 440)) return;
    wrapped(Message("{0} has changes that are not saved.", inQuotes(files.name())));
    if (const auto answer = modal_.buttons({"Save", "Don't Save", "Cancel"}))
        files.answer(static_cast<Files::Answer>(*answer));
    ImGui::EndPopup();
}

void Dialogs::drawLandTogether(editor::Editor& editor) {
    if (!modal_.begin("Land together", 440)) return;
    if (modal_.opening())
        volley_ = editor::Volley::of(editor.session.scene(), editor.session.selection().items);
    constexpr auto ways = std::to_array<doc::Choice>(
        {{"", "Moving the fire times", "Each keeps its locked figures, and is fired as early as those need."},
         {"", "Changing the arcs", "Each keeps its fire time and gravity, and flies higher or lower."}});
    std::optional way = static_cast<std::size_t>(volley_.way);
    choiceField("way", way, ways, Row::of({"way", "By", "What gives way."}).width);
    volley_.way = static_cast<editor::Volley::Way>(way.value_or(0));
    valueRow(volley_.time,
             {"landing", "Land at", "When the first lands. Type seconds as 1.5, or frames as 90f.",
              doc::Unit::Seconds});
    valueRow(volley_.stagger, {"stagger", "Stagger",
                               "Each lands this much after the one before, in the order you selected them.",
                               doc::Unit::Seconds});
    valueRow(volley_.sharesTarget,
             {"sharesTarget", "On one anchor",
              "Ties them all to an anchor where the first lands, so that one drag moves the whole volley."});
    ImGui::Spacing();
    const Expected<doc::Document> landed = volley_.launches.empty()
                                               ? Failure{"select some launches first"}
                                               : editor::landTogether(editor.session.scene(), volley_);
    if (landed)
        wrapped(Message("{0} launches. {1}", volley_.launches.size(), Message(ways[way.value_or(0)].help)),
                tone::quiet);
    else
        notice(landed.error().message.asSentence(), tone::warning);
    if (const auto cut =
            landed ? editor::linksCut(editor.session.scene(), volley_, *landed) : std::vector<Message>();
        !cut.empty())
        notice(Message("{0} will no longer be timed by a marker, and a start that rides on a track will move "
                       "along it.",
                       allOf(cut)),
               tone::warning);
    const auto answer = modal_.buttons({"Apply", "Cancel"}, static_cast<bool>(landed));
    if (answer == 0U)
        editor.session.apply("Land together", [&](doc::Document& document) { document = *landed; });
    if (answer) editor.dialog = Dialog::None;
    ImGui::EndPopup();
}

} // namespace arcline::ui
