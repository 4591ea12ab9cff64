#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/session/locks.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/scenery.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

void nameField(editor::Editor& editor, doc::Id item, std::string name, std::string_view type) {
    ImGui::SameLine();
    if (textField("##name", name, ImGui::GetContentRegionAvail().x - sizeOf(type).x - px(10)))
        editor::rename(editor.session, item, name);
    mapItem("field/name");
    tooltip("Name", "What the game and other tracks call it.");
    ImGui::SameLine();
    text(type, tone::quiet);
}

void inspectTrack(const Inspected& inspected) {
    using F = doc::Fields<doc::Track>;
    using L = doc::Fields<doc::Limits>;
    const doc::Track& track = inspected.track.value;
    if (const std::optional<doc::Color> color = colorButton(inspected.scene, track.id))
        inspected.track.change("Colour", [&](doc::Track& edited) { edited.color = color; });
    nameField(inspected.editor, track.id, track.name, doc::trackTypes[track.body.index()].label);
    lockNotice(inspected.editor);
    // Not while a value is being dragged: the rows below would move from under the mouse.
    if (const motion::Motion* settled = inspected.track.form.base().find(track.id);
        settled && !settled->status.solved()) {
        notice(asSentence(settled->status.reason), tone::problem);
        fixButton(inspected.editor.session, *settled);
    }
    selectedMarkerSection(inspected);
    std::visit([&](const auto& body) { inspect(inspected, body); }, track.body);
    markersSection(inspected);
    if (track.traits().allowsCopies) copiesSection(inspected);
    standInSection(inspected);
    if (section("Checks", false)) {
        ImGui::PushID("limits");
        if (double radius = track.bodyRadius(); valueRow(radius, F::radius.info))
            inspected.track.change(F::radius.info.label, [&](doc::Track& edited) { edited.radius = radius; });
        const Bound<doc::Limits> limits =
            inspected.track.part([](auto& owner) -> auto& { return owner.limits; });
        for (const auto& field : {L::speed, L::acceleration, L::turnRate})
            limits.row(field, "no limit");
        ImGui::PopID();
    }
    if (section("In the Game", false)) {
        inspected.track.row(F::visible, "As usual for its type");
        inspected.track.row(F::data);
    }
}

void inspectObstacle(editor::Editor& editor, const Bound<doc::Obstacle>& obstacle) {
    using F = doc::Fields<doc::Obstacle>;
    ImGui::AlignTextToFramePadding();
    text(icon::obstacle, tone::label);
    nameField(editor, obstacle.value.id, obstacle.value.name, "Obstacle");
    if (!section("Obstacle")) return;
    obstacle.row(F::shape);
    obstacle.row(F::center);
    if (obstacle.value.shape == doc::Shape::Box) {
        obstacle.row(F::size);
        obstacle.row(F::rotation);
    } else {
        obstacle.row(F::radius);
    }
    if (obstacle.value.shape == doc::Shape::Cylinder) obstacle.row(F::height);
    if (std::string layer = obstacle.value.layer.text;
        textField("##layer", layer, Row::of(F::layer.info).width, "none"))
        obstacle.change(F::layer.info.label, [&](doc::Obstacle& edited) {
            edited.layer = trimmed(layer).empty() ? Json() : Json::of(trimmed(layer));
        });
}

} // namespace

std::optional<doc::Color> colorButton(const editor::SolvedScene& scene, doc::Id track) {
    const Rgba color = view::colorOf(scene, track);
    const bool clicked = ImGui::InvisibleButton("colour", {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    ImGui::GetWindowDrawList()->AddRectFilled(plus(ImGui::GetItemRectMin(), px(2, 2)),
                                              plus(ImGui::GetItemRectMax(), px(-2, -2)), packed(color),
                                              px(4));
    tooltip("Colour", "Its colour in the editor.");
    if (!beginDropDown("colours", clicked)) return std::nullopt;
    ImVec4 channels = ImGui::ColorConvertU32ToFloat4(packed(color));
    const bool picked =
        ImGui::ColorPicker3("##colour", &channels.x,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex |
                                ImGuiColorEditFlags_NoSmallPreview);
    ImGui::EndPopup();
    if (!picked) return std::nullopt;
    const auto byte = [](float channel) { return static_cast<std::uint32_t>(std::lround(channel * 255)); };
    context().scrubbing = context().input.buttons[0];
    return doc::Color{byte(channels.x) << 16U | byte(channels.y) << 8U | byte(channels.z)};
}

void lockNotice(editor::Editor& editor) {
    editor::Session& session = editor.session;
    if (!remembered("locked", selectionKey(session), [&] { return editor::anySelectedIsLocked(session); }))
        return;
    ImGui::AlignTextToFramePadding();
    text(icon::locked, tone::warning);
    ImGui::SameLine();
    text(session.selection().items.size() == 1 ? "This track is locked." : "A selected track is locked.",
         tone::warning);
    alignRight(sizeOf("Unlock").x + px(18));
    if (button("Unlock")) editor::setLocked(session, session.selection().items, false);
    mapItem("unlock");
}

void dotsRow(const Inspected& inspected) {
    const doc::FieldInfo& info = doc::Fields<doc::Track>::samples.info;
    if (int count = inspected.motion.sampleCount(); valueRow(count, info))
        inspected.track.change(info.label, [&](doc::Track& track) { track.samples = count; });
}

void positionReadout(const Inspected& inspected) {
    const Vec3 at = inspected.motion.position(inspected.editor.playback.time);
    std::string shown;
    for (int axis = 0; axis < 3; ++axis) {
        if (!context().plane || axis != editor::thirdAxis(*context().plane) || std::abs(at[axis]) > 1e-9)
            shown += concat(shown.empty() ? "" : ",  ", editor::fixedNumber(at[axis], 2));
    }
    readoutRow("Position now", shown, "Where the object is at the playhead.");
}

void drawInspector(editor::Editor& editor, Form& form) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const doc::Id item = editor.session.selection().primary();
    if (editor.session.selection().items.size() > 1)
        inspectSeveral(editor, form);
    else if (const motion::Motion* motion = scene->find(item))
        inspectTrack(
            {editor, *scene, *motion, {form, *motion->track, [item](doc::Document& document) -> doc::Track& {
                                           return document.edit(item);
                                       }}});
    else if (const doc::Obstacle* obstacle = scene->document.findObstacle(item))
        inspectObstacle(editor, {form, *obstacle, [item](doc::Document& document) -> doc::Obstacle& {
                                     return document.editObstacle(item);
                                 }});
    else if (!inspectScenery(editor, form))
        inspectDocument(editor, {form, scene->document,
                                 [](doc::Document& document) -> doc::Document& { return document; }});
}

} // namespace arcline::ui
