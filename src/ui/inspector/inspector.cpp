// One inspector for any selection: the sections of each type in it, and then what all tracks share.
#include "base/text.hpp"
#include "editor/edits/obstacle_edits.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/visibility.hpp"
#include "editor/session/locks.hpp"
#include "ui/inspector/guidance.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/scenery.hpp"
#include "ui/widgets/counting.hpp"

#include <map>

namespace arcline::ui {
namespace {

using doc::Id;

struct Groups {
    std::vector<Id> tracks, obstacles;
    std::map<std::size_t, std::vector<Id>> byType;

    std::size_t count() const { return tracks.size() + obstacles.size(); }
};

Groups groupsOf(const editor::Session& session) {
    Groups groups;
    for (const Id item : session.selection().items) {
        const motion::Motion* motion = session.scene().find(item);
        if (motion) groups.byType[motion->track->body.index()].push_back(item);
        if (motion || session.document().findObstacle(item))
            (motion ? groups.tracks : groups.obstacles).push_back(item);
    }
    return groups;
}

Inspected tracksOf(editor::Editor& editor, Form& form, const editor::SolvedScene& scene,
                   const std::vector<Id>& ids, bool amongOtherTypes = false) {
    return {editor,
            scene,
            *scene.find(ids.back()),
            boundTo(
                form, ids, [&scene](Id id) -> const doc::Track& { return *scene.find(id)->track; },
                [](doc::Document& document, Id id, const auto& edit) { edit(document.edit(id)); }),
            ids,
            amongOtherTypes};
}

void typeSections(const Inspected& inspected) {
    std::visit([&](const auto& body) { inspect(inspected, body); }, inspected.track.value.body);
}

void sectionsOfEachType(const Inspected& all, const Groups& groups) {
    if (section("Timing")) anchorRows(all);
    for (const auto& [type, ids] : groups.byType) {
        ImGui::PushID(static_cast<int>(type));
        ImGui::Spacing();
        heading(doc::trackTypes[type].label);
        ImGui::SameLine();
        text(Message("{0} selected", ids.size()), tone::quiet);
        typeSections(tracksOf(all.editor, all.track.form, all.scene, ids, true));
        ImGui::PopID();
    }
}

// As the track was when it was selected, so that the section does not move from under the mouse.
bool leadsWithLens(const Inspected& inspected) {
    return remembered("lens first", inspected.id(), [&] { return inspected.motion.hasLens(); });
}

void sharedSections(const Inspected& inspected) {
    using F = doc::Fields<doc::Track>;
    using L = doc::Fields<doc::Limits>;
    const Bound<doc::Track>& tracks = inspected.track;
    channelsSection(inspected);
    if (inspected.alone() && !leadsWithLens(inspected)) lensSection(inspected);
    if (inspected.alone()) markersSection(inspected);
    modifiersSection(inspected);
    if (tracks.all("copyable", [](const doc::Track& track) { return track.traits().allowsCopies; }))
        copiesSection(inspected);
    if (inspected.alone()) standInSection(inspected);
    if (!tracks.all("still", [](const doc::Track& track) { return track.traits().still; }) &&
        section("Checks", false)) {
        ImGui::PushID("limits");
        tracks.derivedRow(
            F::radius.info, [](const doc::Track& track) { return track.bodyRadius(); },
            [](doc::Track& track, double radius) { track.radius = radius; });
        hitsRows(inspected);
        const Bound<doc::Limits> limits = tracks.part([](auto& owner) -> auto& { return owner.limits; });
        for (const auto& field : {L::speed, L::acceleration, L::turnRate})
            limits.row(field, "no limit");
        ImGui::PopID();
    }
    if (section("In the Game", false)) {
        tracks.derivedRow(
            F::visible.info,
            [&](const doc::Track& track) {
                return tracks.form.base().find(track.id)->onlyDuring ? doc::Visible::During
                                                                     : doc::Visible::Always;
            },
            editor::setVisible);
        tracks.row(F::part);
        tracks.row(F::data);
    }
}

void inspectTracks(const Inspected& inspected, const Groups& groups) {
    colorField(inspected);
    const editor::Session& session = inspected.editor.session;
    const bool single = groups.count() == 1 && session.selection().folders.empty();
    if (single) {
        trackHeading(inspected);
    } else {
        ImGui::SameLine();
        countHeading(inspected.editor, groups.count());
    }
    ImGui::BeginDisabled(
        remembered("locked", selectionKey(session), [&] { return editor::anySelectedIsLocked(session); }));
    if (single) {
        nextSteps(inspected);
        standInRow(inspected);
        selectedMarkerSection(inspected);
    }
    selectedKeysSection(inspected);
    if (inspected.alone() && leadsWithLens(inspected)) lensSection(inspected);
    if (groups.byType.size() == 1)
        typeSections(inspected);
    else
        sectionsOfEachType(inspected, groups);
    sharedSections(inspected);
    ImGui::EndDisabled();
    if (single) failureNotice(inspected);
}

void obstacleSection(Form& form, const doc::Document& shown, const std::vector<Id>& ids) {
    using F = doc::Fields<doc::Obstacle>;
    if (ids.size() == 1 ? !section("Obstacle") : !section("Obstacles", true, concat(ids.size()))) return;
    const Bound<doc::Obstacle> obstacles = boundTo(
        form, ids, [&shown](Id id) -> const doc::Obstacle& { return *shown.findObstacle(id); },
        [](doc::Document& document, Id id, const auto& edit) { edit(document.editObstacle(id)); });
    const auto all = [&](std::string_view name, doc::Shape shape, bool is) {
        return obstacles.all(name, [=](const doc::Obstacle& each) { return (each.shape == shape) == is; });
    };
    const auto standingRow = [&](const auto& field) {
        obstacles.derivedRow(
            field.info, [&](const doc::Obstacle& each) { return each.*field.member; },
            [&](doc::Obstacle& each, const auto& size) {
                const doc::Obstacle before = each;
                each.*field.member = size;
                editor::keepBase(each, before);
            });
    };
    ImGui::PushID("obstacles");
    obstacles.row(F::shape);
    obstacles.row(F::center);
    if (all("boxes", doc::Shape::Box, true)) {
        standingRow(F::size);
        obstacles.row(F::rotation);
    }
    if (all("round", doc::Shape::Box, false)) obstacles.row(F::radius);
    if (all("cylinders", doc::Shape::Cylinder, true)) standingRow(F::height);
    obstacles.field(
        F::layer.info, [](const doc::Obstacle& each) { return each.layer.text; },
        [](doc::Obstacle& each, const std::string& layer) {
            each.layer = trimmed(layer).empty() ? Json() : Json::of(trimmed(layer));
        },
        [](std::string& layer) { return textField("##layer", layer, Row::of(F::layer.info).width, "none"); });
    ImGui::PopID();
}

} // namespace

void dotsRow(const Inspected& inspected) {
    inspected.track.derivedRow(
        doc::Fields<doc::Track>::samples.info,
        [&](const doc::Track& track) {
            return track.samples.value_or(inspected.track.form.base().find(track.id)->sampleCount());
        },
        [](doc::Track& track, int count) { track.samples = count; });
}

void positionReadout(const Inspected& inspected) {
    if (!inspected.alone()) return;
    const Vec3 at = inspected.motion.position(inspected.editor.playback.time);
    std::string shown;
    for (int axis = 0; axis < 3; ++axis) {
        if (!context().plane || axis != editor::thirdAxis(*context().plane) || std::abs(at[axis]) > 1e-9)
            shown += concat(shown.empty() ? "" : ",  ",
                            editor::fixedNumber(Counting(doc::Fields<doc::Point>::position.info,
                                                         static_cast<std::size_t>(axis))
                                                    .shown(at[axis]),
                                                context().lengths == editor::Lengths::Pixels ? 1 : 2));
    }
    readoutRow("Position now", shown, "Where the object is at the playhead.");
}

void drawInspector(editor::Editor& editor, Form& form) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const std::size_t selection = editor.session.selectionVersion();
    const Groups& groups =
        remembered("groups", selectionKey(editor.session), [&] { return groupsOf(editor.session); });
    if (!groups.tracks.empty())
        inspectTracks(tracksOf(editor, form, *scene, groups.tracks), groups);
    else if (groups.count() == 1)
        obstacleHeading(editor, *scene->document.findObstacle(groups.obstacles.front()));
    else if (groups.count() > 1)
        countHeading(editor, groups.count());
    else if (!inspectScenery(editor, form))
        inspectDocument(editor, {form, scene->document,
                                 [](doc::Document& document) -> doc::Document& { return document; }});
    if (!groups.obstacles.empty()) obstacleSection(form, scene->document, groups.obstacles);
    // A button has changed the selection, so the rows under it have remembered the old one as the new.
    if (editor.session.selectionVersion() != selection) editor.session.select(editor.session.selection());
}

} // namespace arcline::ui
