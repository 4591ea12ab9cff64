#include "ui/panels/scenery.hpp"

#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "editor/numbers.hpp"
#include "editor/scenery/level.hpp"
#include "ui/inspector/sections.hpp"

namespace arcline::ui {
namespace {

using editor::Level;
using scenery::Library;

// The file and how it loaded. Gives its contents, if it has.
const scenery::Asset* fileRows(editor::Editor& editor, const editor::SolvedScene& scene,
                               const doc::Artwork& artwork, doc::Id owner) {
    const Library::Entry* entry = Library::of(scene).find(artwork);
    if (artwork.file.empty() || (entry && !entry->asset)) {
        notice(entry ? entry->problem : "It names no file.", tone::warning);
        locateButton(editor, owner);
        return nullptr;
    }
    const float width = Row::of(doc::Fields<doc::Artwork>::file.info).width;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton("file", {width, ImGui::GetFrameHeight()}))
        editor.level->ask(Level::Question::Locate, owner);
    mapItem("field/file");
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner, ImGui::GetItemRectMax(), packed(ImGui::IsItemHovered() ? tone::hover : tone::control), px(4));
    paintText(plus(corner, {px(8), ImGui::GetFrameHeight() / 2}), verbatim(scenery::nameOf(artwork)),
              tone::text, width - px(16));
    tooltip(verbatim(utf8(doc::pathOf(artwork))), "Click to choose another file.");
    if (!entry) {
        wrapped("Loading…", tone::quiet);
        return nullptr;
    }
    const scenery::Asset& asset = *entry->asset;
    if (asset.isImage())
        readoutRow("Pixels", concat(asset.imageSize.x, " × ", asset.imageSize.y),
                   "The image's width and height.");
    else
        readoutRow("Triangles", concat(asset.triangles.size()), "How many the mesh has.");
    for (const Message& note : asset.notes)
        wrapped(note, tone::quiet);
    return &asset;
}

template <class Owner>
void placementRows(const Bound<Owner>& artwork, const std::optional<scenery::Placed>& placed) {
    using F = doc::Fields<doc::Artwork>;
    artwork.row(F::position);
    artwork.row(F::rotation);
    artwork.row(F::scale);
    if (!placed) return;
    const std::array<Vec3, 8> corners = placed->corners();
    const auto edge = [&](std::size_t to) {
        return editor::fixedNumber(glm::distance(corners[0], corners[to]), 2);
    };
    readoutRow("Size",
               concat(edge(1), " × ", edge(2), placed->asset()->isImage() ? "" : concat(" × ", edge(4))),
               "Its measures at this scale, before it is turned.");
}

} // namespace

void locateButton(editor::Editor& editor, doc::Id owner) {
    if (button("Locate…")) editor.level->ask(Level::Question::Locate, owner);
    tooltip("Locate…", "Choose where the file is now. Other missing files are looked for beside it.");
}

bool inspectScenery(editor::Editor& editor, Form& form) {
    using F = doc::Fields<doc::Scenery>;
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const doc::Scenery* selected = editor.level->selected();
    if (!selected) return false;
    const doc::Id id = selected->id;
    const Bound<doc::Scenery> row{
        form, *selected, [id](doc::Document& document) -> doc::Scenery& { return document.editScenery(id); }};
    ImGui::PushID(static_cast<int>(id));
    const scenery::Asset* asset = section("Scenery") ? fileRows(editor, *scene, *selected, id) : nullptr;
    if (section("Placement")) {
        placementRows(row, Library::of(*scene).place(scene->document, *selected));
        actionButton(editor, "scenery.scale");
    }
    if (section("Behaviour")) {
        row.row(F::opacity);
        row.row(F::hidden);
        if (!asset || !asset->isImage()) row.row(F::solid);
    }
    ImGui::Spacing();
    actionButton(editor, "scenery.remove");
    ImGui::PopID();
    return true;
}

void standInSection(const Inspected& inspected) {
    const doc::Track& track = inspected.track.value;
    if (!track.traits().hasObject || !section("Stand-in", track.standIn.has_value())) return;
    editor::Editor& editor = inspected.editor;
    if (!track.standIn) return actionButton(editor, "scenery.standIn");
    ImGui::PushID("standIn");
    const bool loaded = fileRows(editor, inspected.scene, *track.standIn, track.id) != nullptr;
    if (loaded && !editor.level->standInOf(track.id))
        notice(Message("It is not drawn, since the view shows at most {0} different stand-ins.",
                       editor::mostStandInFiles),
               tone::warning);
    const Bound<doc::Artwork> standIn{
        inspected.track.form, *track.standIn,
        [&](doc::Document& document) -> doc::Artwork& { return *document.edit(track.id).standIn; }};
    placementRows(standIn, Library::of(inspected.scene).place(inspected.scene.document, *track.standIn));
    actionButton(editor, "scenery.removeStandIn");
    ImGui::PopID();
}

} // namespace arcline::ui
