// The inspector for several tracks and obstacles: a section for each type among them, and what all tracks
// share.
#include "base/text.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/inspector/several.hpp"

namespace arcline::ui {
namespace {

using doc::Id;
using Tracks = Several<doc::Track>;

struct Groups {
    std::vector<Id> tracks, obstacles;
    std::array<std::vector<Id>, std::variant_size_v<doc::Body>> byType;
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

Tracks tracksOf(Form& form, const editor::Session& session, const editor::SolvedScene& scene,
                const std::vector<Id>& ids) {
    return {form, session, *scene.find(ids.back())->track,
            [&](const Tracks::Look& look) {
                for (const Id id : ids)
                    look(*scene.find(id)->track);
            },
            [&](doc::Document& document, const Tracks::Edit& edit) {
                for (const Id id : ids)
                    edit(document.edit(id));
            }};
}

template <class Body>
Several<Body> bodiesOf(const Tracks& tracks) {
    return tracks.part([](auto& track) -> auto& { return std::get<Body>(track.body); });
}

// Every field that is a number, a vector, a switch or a choice.
template <class Body>
void bodyRows(const Tracks& tracks, const std::vector<Id>& /*ids*/, const Body& /*last*/) {
    const Several<Body> bodies = bodiesOf<Body>(tracks);
    doc::forEachField<Body>([&]<class Base, class Value>(const doc::Field<Base, Value>& field) {
        if constexpr (std::is_same_v<Value, std::optional<double>> ||
                      std::is_same_v<Value, std::optional<doc::Axis>>)
            bodies.row(field, "none");
        else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, Vec3> ||
                           std::is_same_v<Value, FeedMethod>)
            bodies.row(field);
    });
}

void bodyRows(const Tracks& tracks, const std::vector<Id>& /*ids*/, const doc::Path& /*last*/) {
    using F = doc::Fields<doc::Path>;
    const Several<doc::Path> paths = bodiesOf<doc::Path>(tracks);
    paths.derivedRow(
        F::curve.info, [](const doc::Path& path) { return path.curve; },
        [](doc::Path& path, doc::Curve curve) {
            if (curve != path.curve) editor::setCurve(path, curve);
        });
    tracks.derivedRow(
        F::closed.info, [](const doc::Track& track) { return track.as<doc::Path>()->closed; }, changeClosed);
    // Setting either locks it. The one that is not locked counts as what it now comes to.
    for (const auto& field : {F::duration, F::speed}) {
        tracks.derivedRow(
            field.info,
            [&](const doc::Track& track) {
                const motion::Motion& motion = *tracks.form.base().find(track.id);
                return (track.as<doc::Path>()->*field.member)
                    .value_or(roundTo(
                        field.member == F::speed.member ? meanSpeed(motion) : motion.clock().duration, 4));
            },
            [&](doc::Track& track, double value) {
                doc::Path& path = *track.as<doc::Path>();
                path.duration = path.speed = std::nullopt;
                path.*field.member = value;
            });
    }
    paths.row(F::pace);
    paths.row(F::ease);
    paths.row(F::loop);
    if (!isIdleIn2D(paths.all(
            "upright", [](const doc::Path& path) { return path.up == doc::Up::Level && path.bank == 0; }))) {
        paths.row(F::up);
        paths.row(F::bank);
    }
    paths.row(F::spin);
}

void bodyRows(const Tracks& tracks, const std::vector<Id>& ids, const doc::Launch& /*last*/) {
    using F = doc::Fields<doc::Launch>;
    const Several<doc::Launch> launches = bodiesOf<doc::Launch>(tracks);
    if (launches.all("fixed starts", [](const doc::Launch& launch) { return !launch.from.linked(); }))
        launches.derivedRow(
            F::from.info, [](const doc::Launch& launch) { return launch.from.offset; },
            [](doc::Launch& launch, const Vec3& from) { launch.from.offset = from; });
    if (launches.all("fixed targets",
                     [](const doc::Launch& launch) { return launch.to && !launch.to->linked(); }))
        launches.derivedRow(
            F::to.info, [](const doc::Launch& launch) { return launch.to->offset; },
            [](doc::Launch& launch, const Vec3& to) { launch.to->offset = to; });
    if (launches.all("thrown", [](const doc::Launch& launch) { return !launch.to; })) {
        launches.row(F::velocity);
        launches.row(F::floor);
    }
    figureRows(tracks.form, tracks.session, ids);
    launches.row(F::wind);
    launches.row(F::fallGravity);
    launches.row(F::spin);
}

void timingRows(const Tracks& tracks) {
    using F = doc::Fields<doc::Track>;
    const auto alike = [&](const doc::Track& track) {
        return track.anchor().linked() == tracks.last.anchor().linked() &&
               track.end.has_value() == tracks.last.end.has_value();
    };
    if (!tracks.all("timed alike", alike)) {
        readoutRow(
            F::start.info.label, "timed in different ways",
            "Some are timed by a marker or by their end. Select them apart, or drag them in the timeline.");
        return;
    }
    tracks.derivedRow(
        tracks.last.anchor().linked() ? delayInfo
        : tracks.last.end             ? F::end.info
                                      : F::start.info,
        [](const doc::Track& track) { return track.anchor().offset; },
        [](doc::Track& track, double seconds) {
            doc::Time time = track.anchor();
            time.offset = seconds;
            editor::setAnchor(track, track.end.has_value(), time);
        });
}

void sharedSections(const Tracks& tracks) {
    using F = doc::Fields<doc::Track>;
    using C = doc::Fields<doc::Copies>;
    using L = doc::Fields<doc::Limits>;
    if (tracks.all("copied", [](const doc::Track& track) { return track.copies.has_value(); }) &&
        section("Copies")) {
        const auto copies = tracks.part([](auto& track) -> auto& { return *track.copies; });
        ImGui::PushID("copies");
        if (copies.all("loose", [](const doc::Copies& each) { return each.offsets.empty(); }))
            copies.row(C::count);
        copies.row(C::interval);
        copies.row(C::spread);
        ImGui::PopID();
    }
    if (section("Checks", false)) {
        ImGui::PushID("limits");
        tracks.derivedRow(
            F::radius.info, [](const doc::Track& track) { return track.bodyRadius(); },
            [](doc::Track& track, double radius) { track.radius = radius; });
        const auto limits = tracks.part([](auto& track) -> auto& { return track.limits; });
        for (const auto& field : {L::speed, L::acceleration, L::turnRate})
            limits.row(field, "no limit");
        ImGui::PopID();
    }
    if (section("In the Game", false)) {
        tracks.row(F::visible, "As usual for its type");
        tracks.row(F::data);
    }
}

void obstacleRows(Form& form, const editor::Session& session, const editor::SolvedScene& scene,
                  const std::vector<Id>& ids) {
    using F = doc::Fields<doc::Obstacle>;
    const Several<doc::Obstacle> obstacles{form, session, *scene.document.findObstacle(ids.back()),
                                           [&](const auto& look) {
                                               for (const Id id : ids)
                                                   look(*scene.document.findObstacle(id));
                                           },
                                           [&](doc::Document& document, const auto& edit) {
                                               for (const Id id : ids)
                                                   edit(document.editObstacle(id));
                                           }};
    const auto all = [&](std::string_view name, doc::Shape shape, bool is) {
        return obstacles.all(name,
                             [=](const doc::Obstacle& obstacle) { return (obstacle.shape == shape) == is; });
    };
    ImGui::PushID("obstacles");
    obstacles.row(F::shape);
    obstacles.row(F::center);
    if (all("boxes", doc::Shape::Box, true)) {
        obstacles.row(F::size);
        obstacles.row(F::rotation);
    }
    if (all("round", doc::Shape::Box, false)) obstacles.row(F::radius);
    if (all("cylinders", doc::Shape::Cylinder, true)) obstacles.row(F::height);
    ImGui::PopID();
}

} // namespace

void inspectSeveral(editor::Editor& editor, Form& form) {
    constexpr std::array titles{"Paths", "Launches", "Instances", "Cameras", "Agents", "Feeds"};
    static_assert(titles.size() == std::variant_size_v<doc::Body>);
    editor::Session& session = editor.session;
    const std::shared_ptr<const editor::SolvedScene> scene = session.sharedScene();
    const Groups& groups = remembered("groups", selectionKey(session), [&] { return groupsOf(session); });

    if (!groups.tracks.empty()) {
        const Tracks tracks = tracksOf(form, session, *scene, groups.tracks);
        if (const std::optional<doc::Color> color = colorButton(*scene, tracks.last.id))
            tracks.change("Colour", [&](doc::Track& track) { track.color = color; });
        ImGui::SameLine();
    }
    ImGui::AlignTextToFramePadding();
    heading(concat(groups.tracks.size() + groups.obstacles.size(), " selected"));
    if (const editor::Action& land = editor::action("edit.landTogether");
        remembered("volley", selectionKey(session), [&] { return land.blocked(editor).empty(); })) {
        alignRight(sizeOf(land.label).x + px(18));
        actionButton(editor, land.id);
    }
    lockNotice(editor);
    severalPointsSection(editor, form);
    if (!groups.tracks.empty() && section("Timing"))
        timingRows(tracksOf(form, session, *scene, groups.tracks));
    for (std::size_t type = 0; type < titles.size(); ++type) {
        const std::vector<Id>& ids = groups.byType[type];
        if (ids.empty() || !section(titles[type], true, concat(ids.size()))) continue;
        const Tracks tracks = tracksOf(form, session, *scene, ids);
        ImGui::PushID(titles[type]);
        std::visit([&](const auto& last) { bodyRows(tracks, ids, last); }, tracks.last.body);
        ImGui::PopID();
    }
    if (!groups.obstacles.empty() && section("Obstacles", true, concat(groups.obstacles.size())))
        obstacleRows(form, session, *scene, groups.obstacles);
    if (!groups.tracks.empty()) sharedSections(tracksOf(form, session, *scene, groups.tracks));
}

} // namespace arcline::ui
