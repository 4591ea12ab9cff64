// Every command with its key, which a click and a key press change.
#include "base/text.hpp"
#include "editor/actions/action_search.hpp"
#include "editor/workspace.hpp"
#include "ui/dialogs/workspace_dialogs.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/shown_keys.hpp"

namespace arcline::ui {
namespace {

struct Rebinding {
    const editor::Action* listening = nullptr; // It takes the next key.
    Message note;
};

void takeKey(editor::Keymap& keys, Rebinding& state) {
    if (!state.listening || context().input.chord.empty()) return;
    const std::string chord = std::exchange(context().input.chord, {}); // It is not the dialog's answer too.
    const editor::Action& action = *std::exchange(state.listening, nullptr);
    if (!editor::Keymap::canBind(chord)) return;
    if (const editor::Action* loser = keys.actionFor(chord); loser && loser != &action)
        state.note = Message("{0} was taken from “{1}”.", shownKeys(chord), Message(loser->label));
    keys.bind(action, chord);
}

void bindingRow(editor::Editor& editor, const editor::Action& action, Rebinding& state) {
    editor::Keymap& keys = editor.workspace->preferences.keys;
    const float side = ImGui::GetFrameHeight();
    const float keyWidth = px(210);
    ImGui::PushID(std::string(action.id).c_str());
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - keyWidth - 2 * side - px(8), side});
    const ImVec2 left = plus(ImGui::GetItemRectMin(), {0, side / 2});
    paintText(left, editor::menuOf(action), tone::quiet, px(132));
    paintText(plus(left, px(140, 0)), action.label, tone::text, ImGui::GetItemRectSize().x - px(146));
    tooltip(action.label, action.help);
    ImGui::SameLine(0, 0);
    if (ImGui::InvisibleButton("key", {keyWidth, side})) state = {&action, {}};
    mapItem(concat("binding/", action.id));
    const bool listens = state.listening == &action;
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              packed(listens                  ? tone::selected
                                                     : ImGui::IsItemHovered() ? tone::gap
                                                                              : tone::sunken),
                                              px(4));
    const std::string shown = keysFor(editor, action);
    paintText(plus(ImGui::GetItemRectMin(), {px(8), side / 2}),
              listens ? Words("Press a key…") : verbatim(shown),
              keys.isRebound(action) && !listens ? tone::accent : tone::text, keyWidth - px(12));
    ImGui::SameLine(0, px(2));
    if (shown.empty())
        ImGui::Dummy({side, side});
    else if (iconButton(icon::close, "No key"))
        keys.bind(action, "");
    ImGui::SameLine(0, 0);
    if (const bool changed = keys.isRebound(action) || (shown.empty() && !action.shortcut.empty()); !changed)
        ImGui::Dummy({side, side});
    else if (iconButton(icon::undo, "Restore its key", {}, false, tone::accent))
        keys.restore(action);
    ImGui::PopID();
}

} // namespace

void drawKeysDialog(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Change keys", 720)) return;
    auto& state = stateWhileShown<Rebinding>("rebinding");
    auto& query = stateWhileShown<std::string>("query");
    takeKey(editor.workspace->preferences.keys, state);
    const bool closes = context().input.chord == "Escape" && query.empty();
    if (modal.opening()) focusNextField();
    searchField("bindings", query, ImGui::GetContentRegionAvail().x);
    if (ImGui::IsItemActivated()) state.listening = nullptr;
    const std::vector<const editor::Action*>& found = remembered("found", query, [&] {
        return editor::searchActions(query, editor.workspace->preferences.keys,
                                     [](std::string_view english) { return Words(english).shown; });
    });
    ImGui::Spacing();
    ImGui::BeginChild("bindings", {0, std::min(px(440), ImGui::GetIO().DisplaySize.y - px(230))});
    if (found.empty()) emptyPanel("No such command", "Try fewer letters, or another word for it.");
    visibleRows(found.size(), ImGui::GetFrameHeightWithSpacing(),
                [&](std::size_t row) { bindingRow(editor, *found[row], state); });
    ImGui::EndChild();
    if (state.note.empty())
        text("Click a key, then press the new one. Esc leaves it as it is.", tone::quiet);
    else
        text(state.note, tone::warning);
    if (modal.buttons({"Close"}) || closes) editor.dialog = editor::Dialog::None;
    ImGui::EndPopup();
}

} // namespace arcline::ui
