#include "base/text.hpp"
#include "editor/actions/action_search.hpp"
#include "ui/dialogs/workspace_dialogs.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/shown_keys.hpp"

namespace arcline::ui {
namespace {

using editor::Action;

struct Choosing {
    std::vector<const Action*> found;
    std::size_t current = 0;
    bool moved = true;
};

// Before anything is typed, those that can run come first.
Choosing search(const editor::Editor& editor, std::string_view query) {
    std::vector<const Action*> found =
        editor::searchActions(query, editor.workspace->preferences.keys,
                              [](std::string_view english) { return Words(english).shown; });
    std::erase(found, &editor::action("help.palette"));
    if (query.empty())
        std::ranges::stable_partition(
            found, [&](const Action* action) { return editor::whyBlocked(*action, editor).empty(); });
    return {std::move(found)};
}

void moveByKey(Choosing& choosing) {
    const std::string& chord = context().input.chord;
    const std::size_t count = choosing.found.size();
    if (count == 0 || (chord != "Down" && chord != "Up")) return;
    choosing.current = (choosing.current + (chord == "Down" ? 1 : count - 1)) % count;
    choosing.moved = true;
}

bool actionRow(const editor::Editor& editor, const Action& action, bool current) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, px(26));
    const bool clicked = ImGui::InvisibleButton(std::string(action.id).c_str(), size);
    mapItem(concat("command/", action.id));
    if (current || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(corner, plus(corner, size),
                                                  packed(current ? tone::selected : tone::control), px(4));
    const std::string_view blocked = editor::whyBlocked(action, editor);
    const std::string key = firstKeyFor(editor, action);
    const Words keys = verbatim(key);
    const float middle = corner.y + size.y / 2;
    const float right = corner.x + size.x - px(8) - sizeOf(keys).x;
    const float after = corner.x + px(168) + sizeOf(action.label).x;
    paintText({corner.x + px(8), middle}, editor::menuOf(action), current ? tone::label : tone::quiet,
              px(128));
    if (action.checked && action.checked(editor))
        paintText({corner.x + px(136), middle}, icon::check, tone::accent);
    paintText({corner.x + px(156), middle}, action.label, blocked.empty() ? tone::text : tone::quiet);
    paintText({after, middle}, blocked, tone::quiet.faded(0.8), right - after - px(12));
    paintText({right, middle}, keys, tone::label);
    return clicked;
}

} // namespace

void drawPalette(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Find a command", 680)) return;
    auto& query = stateWhileShown<std::string>("query");
    if (!ImGui::IsAnyItemActive() && !context().input.buttons[0]) focusNextField();
    searchField("commands", query, ImGui::GetContentRegionAvail().x);
    Choosing& choosing = remembered("found", query, [&] { return search(editor, query); });
    moveByKey(choosing);
    bool run = context().input.chord == "Enter" && !modal.opening();

    ImGui::Spacing();
    const float pitch = px(26) + ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("found", {0, std::min(11 * pitch, ImGui::GetIO().DisplaySize.y - px(220))});
    if (choosing.found.empty()) emptyPanel("No such command", "Try fewer letters, or another word for it.");
    if (std::exchange(choosing.moved, false)) revealRow(choosing.current, pitch);
    visibleRows(choosing.found.size(), pitch, [&](std::size_t row) {
        if (!actionRow(editor, *choosing.found[row], row == choosing.current)) return;
        choosing.current = row;
        run = true;
    });
    ImGui::EndChild();

    const Action* chosen = choosing.found.empty() ? nullptr : choosing.found[choosing.current];
    const std::string_view blocked = chosen ? editor::whyBlocked(*chosen, editor) : "";
    ImGui::Separator();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(22)});
    paintText(plus(ImGui::GetItemRectMin(), px(8, 13)),
              !blocked.empty() ? Message(blocked).asSentence() : Message(chosen ? chosen->help : ""),
              blocked.empty() ? tone::label : tone::warning, ImGui::GetItemRectSize().x - px(8));

    run = run && chosen && blocked.empty();
    const bool clickedOutside =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        !ImGui::IsMouseHoveringRect(ImGui::GetWindowPos(),
                                    plus(ImGui::GetWindowPos(), ImGui::GetWindowSize()), false);
    if (run || clickedOutside || context().input.chord == "Escape") {
        editor.dialog = editor::Dialog::None;
        ImGui::CloseCurrentPopup(); // At once, since the command may want the keyboard.
    }
    ImGui::EndPopup();
    if (run) editor::perform(*chosen, editor);
}

} // namespace arcline::ui
