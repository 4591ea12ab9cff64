#include "document/fields/choices.hpp"
#include "document/model/level_frame.hpp"
#include "editor/actions/lists.hpp"
#include "editor/scenery/grounding.hpp"
#include "editor/scenery/level.hpp"

namespace arcline::editor {
namespace {

using Question = Level::Question;

Reason needsRow(const Editor& e) {
    return e.level->selected() ? "" : "Select some scenery first";
}

// The selected row, or else the first whose file could not be loaded.
const doc::Scenery* rowToLocate(const Editor& e) {
    if (e.level->selected()) return e.level->selected();
    const std::vector<doc::Scenery>& rows = e.session.document().scenery;
    const auto lost = std::ranges::find_if(rows, [&](const doc::Scenery& row) {
        const scenery::Library::Entry* entry = scenery::Library::of(e.session.scene()).find(row);
        return entry && !entry->asset;
    });
    return lost == rows.end() ? nullptr : &*lost;
}

Reason needsRowToLocate(const Editor& e) {
    return rowToLocate(e) ? "" : needsRow(e);
}

Reason needsShownRow(const Editor& e) {
    if (!e.level->selected()) return needsRow(e);
    const auto& shown = e.level->shown();
    return std::ranges::find(shown, e.level->selected()->id, &Level::Shown::id) == shown.end()
               ? "This scenery is hidden or not loaded"
               : "";
}

Reason needsTerrain(const Editor& e) {
    return e.level->shown().empty() ? "Add some scenery first" : needsPath(e);
}

Reason needsObject(const Editor& e) {
    if (!e.session.selectedMotion()) return needsTrack(e);
    return e.session.selectedMotion()->track->traits().hasObject ? "" : "A camera has no object to draw";
}

Reason needsStandIn(const Editor& e) {
    return findArtwork(e.session.document(), e.session.selection().primary()) ? ""
                                                                              : "Select a track that has one";
}

bool seesWithCone(const Editor& e) {
    const Level::Costume* costume = e.level->costumeOf(e.session.selection().primary());
    return costume && costume->standIn->vision;
}

template <doc::Prop shape>
Action propAction(std::string_view id, std::string_view label) {
    return {id,
            label,
            "",
            doc::choiceOf(shape).help,
            [](Editor& e) { e.notice = e.level->setShape(shape); },
            needsObject};
}

Reason needsLevelFrame(const Editor& e) {
    return doc::levelFrameOf(e.session.document()) ? "" : "The document has no level frame";
}

Reason needsAnyFile(const Editor& e) {
    return scenery::Library::of(e.session.scene()).entries().empty() ? "Add some scenery first" : "";
}

} // namespace

Actions sceneryActions() {
    return {
        {"scenery.add", "Add Scenery…", "",
         "A mesh (OBJ, glTF, GLB) or an image (PNG, JPEG) to draw against.",
         [](Editor& e) { e.level->ask(Question::Add); }},
        {"scenery.scale", "Set Scale from Two Points", "",
         "Click both ends of something in the selected scenery, then say how long it is.",
         [](Editor& e) { e.level->ruler.begin(e.level->selected()->id); }, needsShownRow},
        {"scenery.frame", "Frame Scenery", "", "Fills the view with the selected scenery.",
         [](Editor& e) { e.level->frame(e.level->selected()->id); }, needsShownRow},
        {"scenery.locate", "Locate…", "",
         "Choose where the selected scenery's file is now, or another file for it.",
         [](Editor& e) { e.level->ask(Question::Locate, rowToLocate(e)->id); }, needsRowToLocate},
        {"scenery.remove", "Remove Scenery", "", "Takes it out of the document. Its file is left alone.",
         [](Editor& e) { e.level->remove(e.level->selected()->id); }, needsRow},
        {"scenery.removeLevelFrame", "Remove the Level Frame", "",
         "The outline that came with an imported map.",
         [](Editor& e) {
             e.session.apply("Remove the level frame",
                             [](doc::Document& document) { doc::setLevelFrame(document, std::nullopt); });
         },
         needsLevelFrame},
        {"scenery.reload", "Reload Files", "", "Files are also read again by themselves when they change.",
         [](Editor& e) { e.level->reload(); }, needsAnyFile},
        divided({"scenery.drop", "Drop to the Ground", "Shift+End",
                 "Lowers or lifts the selection onto the scenery, or onto the grid where there is none.",
                 dropSelection, needsSelection}),
        {"scenery.drape", "Drape over Scenery…", "",
         "Makes the selected paths follow the ground at a height.",
         [](Editor& e) { e.level->ask(Question::Drape); }, needsTerrain},
        divided({"scenery.standIn", "Choose a Stand-in…", "",
                 "Draws the selected tracks' objects as a mesh or a sprite, in the editor only.",
                 [](Editor& e) { e.level->ask(Question::StandIn); }, needsObject}),
        propAction<doc::Prop::Person>("scenery.person", "Draw as a Person"),
        propAction<doc::Prop::Ball>("scenery.ball", "Draw as a Ball"),
        propAction<doc::Prop::Crate>("scenery.crate", "Draw as a Crate"),
        propAction<doc::Prop::Car>("scenery.car", "Draw as a Car"),
        propAction<doc::Prop::Arrow>("scenery.arrow", "Draw as an Arrow"),
        {"scenery.removeStandIn", "Remove the Stand-in", "",
         "Draws the selected tracks' objects as darts again.", [](Editor& e) { e.level->setStandIn({}); },
         needsStandIn},
        {"scenery.vision", "Cone of Vision", "",
         "Shows what the selected tracks' objects see, as for a guard.",
         [](Editor& e) { e.level->setVision(!seesWithCone(e)); }, needsObject, seesWithCone},
    };
}

} // namespace arcline::editor
