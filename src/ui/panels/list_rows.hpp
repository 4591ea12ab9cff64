// What the list of tracks and the timeline's names share: a folder's row, switches, and drag and drop.
#pragma once

#include "editor/editor.hpp"
#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

inline constexpr const char* soloIcon = "\uF192";

/// How far a row's icon is moved in, in pixels at a scale of 1.
double indentOf(std::size_t depth);
Rgba colorOf(const editor::FolderSummary& folder);
const editor::FolderSummary& rememberedSummary(const editor::Session& session, const std::string& folder);

/// The solo, lock and hide buttons of a track or a folder, after the last item.
struct Switches {
    std::string name;
    bool locked = false;
    bool hidden = false;
    bool soloed = false;
    bool hovered = false;

    /// How many can be seen. A name has the room of the others.
    float shown() const { return hovered || soloed ? 3.0F : locked ? 2.0F : 1.0F; }
    /// `reach` gives the items that they act on.
    void draw(editor::Session& session, const std::function<std::vector<doc::Id>()>& reach) const;
};

bool isSelected(const editor::Session& session, const editor::TreeRow& row);
editor::Selection selectionOf(const editor::Session& session, const editor::TreeRow& row);
/// The whole selection if the row is in it.
editor::Selection reachOf(const editor::Session& session, const editor::TreeRow& row);
/// Adds the row to the selection, or takes it out.
void toggleRow(const editor::Session& session, const editor::TreeRow& row, editor::Selection& selection);

/// Draws at the cursor. True if it was clicked. `panel` begins its names in the map of the screen.
bool drawFolderRow(editor::Editor& editor, const editor::TreeRow& row, const ImVec2& size,
                   std::string_view panel = {});

/// Rows are being dragged.
bool isCarrying(const editor::Editor& editor);
/// Call in each frame in which the mouse is over a place that stands for this folder. True if rows that are
/// being dragged would go there.
bool offerDrop(editor::Editor& editor, const std::string& folder);
void paintDropFrame(const ImVec2& from, const ImVec2& to);

/// Grouping, and a menu of the folders that the selection can move to.
void drawFolderItems(editor::Editor& editor);

} // namespace arcline::ui
