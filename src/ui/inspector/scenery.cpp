#include "ui/panels/scenery.hpp"

#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "editor/numbers.hpp"
#include "editor/scenery/level.hpp"
#include "ui/inspector/guidance.hpp"
#include "ui/inspector/sections.hpp"
#include "view/sprites.hpp"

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
        return roundedNumber(glm::distance(corners[0], corners[to]), 2);
    };
    readoutRow("Size",
               concat(edge(1), " × ", edge(2), placed->asset()->isImage() ? "" : concat(" × ", edge(4)),
                      editor::unitSuffix(doc::Unit::Length, context().lengths)),
               "Its measures at this scale, before it is turned.");
}

using StandInFields = doc::Fields<doc::StandIn>;

void spriteRows(const Bound<doc::StandIn>& standIn, const Level::Costume& costume,
                std::optional<doc::Plane> plane) {
    const bool isImage = costume.placed && costume.placed->asset()->isImage();
    if (isImage || plane == doc::Plane::XY)
        standIn.derivedRow(
            {"spriteFacing", "Turns by", StandInFields::facing.info.help},
            [&](const doc::StandIn& /*own*/) {
                return view::facingOf(costume, plane).value_or(doc::SpriteFacing::Angle);
            },
            [](doc::StandIn& own, doc::SpriteFacing facing) { own.facing = facing; });
    if (!isImage) return;
    if (plane) standIn.row(doc::Fields<doc::Artwork>::order);
    standIn.derivedRow(
        StandInFields::sheet.info, [](const doc::StandIn& own) { return own.sheet.has_value(); },
        [&](doc::StandIn& own, bool isSheet) {
            // Most sheets are one row of square cells.
            const glm::ivec2 size = costume.placed->asset()->imageSize;
            const doc::SpriteSheet guess{.columns =
                                             size.x % size.y == 0 ? std::min(size.x / size.y, 1024) : 1};
            own.sheet = isSheet ? std::optional(guess) : std::nullopt;
        });
    if (!standIn.value.sheet) return;
    using F = doc::Fields<doc::SpriteSheet>;
    const Bound<doc::SpriteSheet> sheet = standIn.part([](auto& owner) -> auto& { return *owner.sheet; });
    sheet.row(F::columns);
    sheet.row(F::rows);
    sheet.derivedRow(
        F::frames.info,
        [](const doc::SpriteSheet& own) { return own.frames.value_or(own.columns * own.rows); },
        [](doc::SpriteSheet& own, int frames) {
            own.frames = frames < own.columns * own.rows ? std::optional(frames) : std::nullopt;
        });
    sheet.row(F::fps);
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
        if (asset && asset->isImage()) row.row(doc::Fields<doc::Artwork>::order);
        row.row(F::opacity);
        row.row(F::hidden);
        if (!asset || !asset->isImage()) row.row(F::solid);
    }
    ImGui::Spacing();
    actionButton(editor, "scenery.remove");
    ImGui::PopID();
    return true;
}

void standInRow(const Inspected& inspected) {
    if (!inspected.track.value.traits().hasObject) return;
    editor::Editor& editor = inspected.editor;
    const Level::Costume* worn = editor.level->costumeOf(inspected.id());
    const doc::StandIn shown = worn ? *worn->standIn : doc::StandIn{};
    const auto& shapes = doc::Choices<doc::Prop>::all;
    const Message name = shown.file.empty() ? Message(doc::choiceOf(shown.shape).label)
                                            : Message::verbatim(scenery::nameOf(shown));
    const float beside = sizeOf(editor::action("scenery.vision").label).x + px(21);
    if (beginChooser("standIn", Message("Drawn as: {0}", name), ImGui::GetContentRegionAvail().x - beside)) {
        {
            const MenuSpacing spacing;
            for (int i = 0; const doc::Choice& choice : shapes) {
                const auto shape = static_cast<doc::Prop>(i);
                const bool present = shown.file.empty() && shown.shape == shape;
                if (choiceRow(i++, nullptr, choice.label, present) && !present)
                    editor.notice = editor.level->setShape(shape);
                tooltip(choice.label, choice.help);
            }
            if (choiceRow(-1, nullptr, "A mesh or a sprite…", !shown.file.empty()))
                editor.level->ask(Level::Question::StandIn);
            tooltip("A mesh or a sprite…", "Choose a file of your own.");
        }
        ImGui::EndPopup();
    } else {
        tooltip(StandInFields::shape.info.label, StandInFields::shape.info.help);
    }
    ImGui::SameLine(0, px(3));
    actionButton(editor, "scenery.vision");
}

void standInSection(const Inspected& inspected) {
    const doc::Track& track = inspected.track.value;
    if (!track.traits().hasObject || !track.standIn || !section("Stand-in")) return;
    editor::Editor& editor = inspected.editor;
    ImGui::PushID("standIn");
    const Level::Costume* worn = editor.level->costumeOf(track.id);
    const std::optional<Level::Costume> costume = worn ? std::optional(*worn) : std::nullopt;
    const std::shared_ptr<const editor::SolvedScene> scene =
        editor.session.sharedScene(); // That points into it.
    const Bound<doc::StandIn> standIn{
        inspected.track.form, *track.standIn,
        [&](doc::Document& document) -> doc::StandIn& { return *document.edit(track.id).standIn; }};
    const bool loaded =
        !track.standIn->file.empty() && fileRows(editor, inspected.scene, *track.standIn, track.id);
    if (loaded && !editor.level->standInOf(track.id))
        notice(Message("It is not drawn, since the view shows at most {0} different stand-ins.",
                       editor::mostStandInFiles),
               tone::warning);
    if (costume && costume->placed) {
        placementRows(standIn, track.standIn->sheet ? std::nullopt : costume->placed);
        spriteRows(standIn, *costume, inspected.scene.document.plane);
    }
    if (bool sees = track.standIn->vision.has_value(); valueRow(sees, StandInFields::vision.info))
        editor.level->setVision(sees);
    if (track.standIn->vision) {
        const Bound<doc::Vision> vision = standIn.part([](auto& owner) -> auto& { return *owner.vision; });
        doc::forEachField<doc::Vision>([&](const auto& field) { vision.row(field); });
    }
    ImGui::PopID();
}

} // namespace arcline::ui
