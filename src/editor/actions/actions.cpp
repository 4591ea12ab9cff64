#include "editor/actions/actions.hpp"

#include "editor/actions/lists.hpp"
#include "editor/paths/reshaping.hpp"

#include <stdexcept>

namespace arcline::editor {
namespace {

Actions gather() {
    Actions all;
    for (const Actions& list : {basicActions(), transformActions(), pathActions(), nextStepActions(),
                                modifierActions(), channelActions(), reuseActions(), workspaceActions(),
                                sceneryActions(), importActions(), playtestActions(), pictureActions()})
        all.insert(all.end(), list.begin(), list.end());
    return all;
}

} // namespace

std::span<const Action> allActions() {
    static const std::vector<Action> actions = gather();
    return actions;
}

const Action& action(std::string_view id) {
    const auto found = std::ranges::find(allActions(), id, &Action::id);
    if (found == allActions().end()) throw std::logic_error("no action " + std::string(id));
    return *found;
}

std::string_view whyBlocked(const Action& action, const Editor& editor) {
    const bool onlyLooks = action.id.starts_with("view.") || action.id.starts_with("show.");
    if (editor.session.busy() && !action.id.starts_with("play.") &&
        !(onlyLooks && editor.reshaping->isOpen()))
        return editor.reshaping->isOpen() ? "Apply or cancel the open operation first"
                                          : "Finish the drag first";
    return action.blocked ? action.blocked(editor) : "";
}

bool perform(const Action& action, Editor& editor) {
    if (!whyBlocked(action, editor).empty()) return false;
    // A press that is not yet a drag holds on to what was under it, which the action may take away.
    if (!action.id.starts_with("play.")) editor.dropPress();
    action.run(editor);
    return true;
}

} // namespace arcline::editor
