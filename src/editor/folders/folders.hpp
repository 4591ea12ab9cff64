#pragma once

#include "editor/folders/folder_tree.hpp"

#include <set>

namespace arcline::editor {

/// The folders as the list and the timeline share them. Folding is no edit, and is kept with the view.
class Folders {
public:
    explicit Folders(Session& session) : session_(session) {}

    /// Once a frame. Unfolds the way to an item that has just been selected alone.
    void update();

    /// Of the present document, folded or not. Never null.
    const std::shared_ptr<const std::vector<TreeRow>>& tree() const;

    bool isFolded(const std::string& folder) const { return folded.contains(folder); }
    void toggle(const std::string& folder);
    /// Folds all, or unfolds all if they are.
    void toggleAll();
    /// Unfolds it and those that it is in.
    void open(std::string_view folder);

    /// Whether `moved` can go there, and is not all there already.
    bool accepts(const std::string& folder, const Selection& moved) const;

    // Each of these is one undo step. False, with the reason in the session, if it was refused.
    /// Puts the selected folders, and the items outside them, into a folder; an empty path is the top level.
    bool move(const Selection& moved, const std::string& folder);
    /// Moves the selection into a new folder, and selects that.
    bool group();
    /// What is in the selected folders takes their place. Selected items outside them go up one folder.
    bool ungroup();
    bool rename(const std::string& folder, std::string_view name);

    std::set<std::string> folded;
    /// The rows under a mouse button that is held, which a drag takes to another folder.
    std::optional<Selection> carried;

private:
    struct Refiling;
    bool apply(Message label, const Refiling& refiling);

    Session& session_;
    mutable std::shared_ptr<const SolvedScene> listed_;
    mutable std::shared_ptr<const std::vector<TreeRow>> tree_;
    Id revealed_ = Id::None;
};

} // namespace arcline::editor
