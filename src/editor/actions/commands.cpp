#include "editor/actions/commands.hpp"

#include "base/text.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/look_round.hpp"
#include "editor/edits/anchor_edits.hpp"
#include "editor/edits/bank_shot.hpp"
#include "editor/edits/duplication.hpp"
#include "editor/edits/emitter_edits.hpp"
#include "editor/edits/lenses.hpp"
#include "editor/edits/missile_edits.hpp"
#include "editor/edits/modifier_edits.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/sequence_edits.hpp"
#include "editor/edits/ties.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/folders/folder_edits.hpp"
#include "editor/session/solo.hpp"
#include "editor/tools/record_tool.hpp"
#include "motion/agent/agent.hpp"

namespace arcline::editor {
namespace {

// What is added joins the selected folder, or that of the selected item.
void addAndSelect(Editor& editor, Message label, const std::function<std::vector<Id>(doc::Document&)>& add) {
    const Selection& selection = editor.session.selection();
    const std::string folder = !selection.folders.empty() ? selection.folders.back()
                               : selection.items.empty()
                                   ? ""
                                   : folderOf(editor.session.document(), selection.primary());
    std::vector<Id> added;
    if (!editor.session.apply(std::move(label), [&](doc::Document& document) {
            added = add(document);
            for (const Id item : added)
                setFolder(document, item, folder);
        }))
        return;
    editor.session.select({added});
    editor.viewport.putToolDown();
}

// Seen from the side, the ground is the bottom of the screen frame.
void standOnScreen(doc::Launch& launch, const doc::Document& document) {
    const std::optional<Vec3> corner = screenCorner(document);
    if (corner && document.plane == doc::Plane::XY && !launch.to && launch.from.offset.y > -corner->y)
        launch.floor = -corner->y;
}

// One anchor on top of another could not be told from it.
void stepAside(doc::Anchor& anchor, double step, const Editor& editor) {
    Vec3& position = anchor.position.offset;
    const auto isThere = [&](const std::shared_ptr<const motion::Motion>& other) {
        return other->track->traits().still && glm::distance(other->position(0), position) < step / 2;
    };
    while (std::ranges::any_of(editor.session.scene().motions, isThere))
        position = rounded(
            position + (editor.viewport.camera.flat() ? editor.viewport.camera.axes().right : unitX) * step,
            6);
}

bool isSameButForColour(doc::Track was, const doc::Track& now) {
    was.color = now.color;
    was.part = now.part;
    return was == now;
}

// Says what else the deletion reached, since that may be out of sight.
void deleteItems(Editor& editor) {
    Session& session = editor.session;
    const std::shared_ptr<const SolvedScene> before = session.sharedScene();
    const Selection chosen = session.selection();
    if (!session.apply("Delete", [&](doc::Document& document) { remove(document, *before, chosen.items); }))
        return;
    std::vector<Message> gone;
    std::vector<Message> changed;
    for (const auto& track : before->document.tracks) {
        const motion::Motion* now = session.scene().find(track->id);
        if (!chosen.has(track->id) &&
            (!now || (now->track != track && !isSameButForColour(*track, *now->track))))
            (now ? changed : gone).push_back(inQuotes(track->name));
    }
    editor.notice =
        Message::joined({gone.empty() ? "" : Message("Also deleted: {0}.", allOf(gone)),
                         changed.empty() ? "" : Message("No longer linked to it: {0}.", allOf(changed))},
                        " ");
}

// A path that loses all its points goes. False if that leaves none to delete points from.
bool deletePoints(Editor& editor) {
    Session& session = editor.session;
    const Selection chosen = session.selection();
    std::vector<Id> emptied;
    std::vector<Id> thinned;
    for (const Id item : chosen.items) {
        if (const std::size_t count = chosen.pointsOf(item).size(); count > 0)
            (count == session.document().find(item)->as<doc::Path>()->points.size() ? emptied : thinned)
                .push_back(item);
    }
    if (thinned.empty()) return false;
    if (!session.apply(chosen.others.empty() ? "Delete point" : "Delete points",
                       [&](doc::Document& document) {
                           remove(document, session.scene(), emptied);
                           for (const Id path : thinned)
                               removePoints(document.edit(path), chosen.pointsOf(path));
                       }))
        return true;
    // A neighbour is selected next, so that pressing again does not take the whole track.
    const std::size_t first = chosen.pointsOf(thinned.back()).front();
    session.select(Selection::of(Handle{Handle::Kind::Point, thinned.back(), first > 0 ? first - 1 : 0}));
    return true;
}

} // namespace

void addPreset(Editor& editor, Preset preset) {
    doc::Document suited = editor.session.document();
    suitGravity(suited);
    doc::Track track = makeTrack(preset, editor.viewport.camera, suited.gravity());
    if (auto* anchor = track.as<doc::Anchor>()) stepAside(*anchor, 4 * track.bodyRadius(), editor);
    if (auto* launch = track.as<doc::Launch>()) standOnScreen(*launch, editor.session.document());
    addAndSelect(editor, Message("Add {0}", Message(track.name)), [&](doc::Document& document) {
        if (track.as<doc::Launch>()) suitGravity(document);
        return std::vector{addTrack(document, track)};
    });
}

void addObstacle(Editor& editor, doc::Obstacle obstacle) {
    addAndSelect(editor, Message("Add {0}", Message(obstacle.name)), [&](doc::Document& document) {
        obstacle.name = freeName(document, obstacle.name);
        document.obstacles.push_back(obstacle);
        return std::vector{obstacle.id};
    });
}

void bankSelection(Editor& editor) {
    Session& session = editor.session;
    Id launch = Id::None;
    Id place = Id::None;
    for (const Id item : session.selection().items) {
        if (const motion::Motion* motion = session.scene().find(item))
            (motion->track->as<doc::Launch>() ? launch : place) = item;
    }
    if (bankOnto(session, launch, place)) session.select(Selection::of(launch));
}

void addInstance(Editor& editor) {
    const doc::Track track = makeInstance(*editor.session.selectedMotion()->track, editor.viewport.camera);
    addAndSelect(editor, "Add instance",
                 [&](doc::Document& document) { return std::vector{addTrack(document, track)}; });
}

void addMissile(Editor& editor) {
    const doc::Track shot = makeTrack(Preset::Launch, editor.viewport.camera, doc::earthGravity);
    const doc::Launch& ends = *shot.as<doc::Launch>();
    const doc::Track track =
        makeMissile(editor.session, editor.playback.time, ends.from.offset, ends.to->offset);
    addAndSelect(editor, "Add missile", [&](doc::Document& document) {
        return std::vector{addBelow(document, track, track.home().track)};
    });
}

void addEmitter(Editor& editor) {
    const SolvedScene& scene = editor.session.scene();
    const doc::Track track =
        makeEmitter(scene, gunnerOf(scene, editor.session.selectedMotion()), editor.viewport.camera);
    addAndSelect(editor, "Add emitter", [&](doc::Document& document) {
        return std::vector{addBelow(document, track, track.home().track)};
    });
}

void addRider(Editor& editor) {
    const SolvedScene& scene = editor.session.scene();
    const std::vector<Id>& chosen = editor.session.selection().items;
    const doc::Track track = makeRider(*scene.find(chosen.front()), *scene.find(chosen.back()));
    addAndSelect(editor, "Add rider",
                 [&](doc::Document& document) { return std::vector{addTrack(document, track)}; });
}

void untieSelection(Editor& editor) {
    const std::shared_ptr<const SolvedScene> scene = editor.session.sharedScene();
    const std::vector<HandleTie> ties = selectedTies(editor.session);
    editor.session.apply("Untie", [&](doc::Document& document) {
        for (const HandleTie& tie : ties)
            untie(document, *scene, tie);
    });
}

void addCamera(Editor& editor) {
    doc::Camera camera;
    for (const bool onlySelected : {true, false}) {
        for (const auto& track : editor.session.document().tracks) {
            if (track->traits().hasObject && (!onlySelected || editor.session.selection().has(track->id)))
                camera.targets.push_back(track->id);
        }
        if (!camera.targets.empty()) break;
    }
    if (editor.session.document().plane == doc::Plane::XY)
        camera = {{.rotation = Vec3(0), .height = {0, true}}, camera.targets};
    addAndSelect(editor, "Add camera", [&](doc::Document& document) {
        return std::vector{addTrack(document, {.name = "camera", .body = camera})};
    });
}

void addRail(Editor& editor) {
    const doc::Track rail =
        makeRail(editor.session.scene(), editor.session.selectedMotion(), editor.viewport.camera);
    addAndSelect(editor, "Add camera",
                 [&](doc::Document& document) { return std::vector{addTrack(document, rail)}; });
    // It runs round its subject, and so mostly outside a view that the subject fills.
    if (editor.session.document().plane != doc::Plane::XY) editor.viewport.frame(true);
}

void sequenceSelection(Editor& editor) {
    addAndSelect(editor, "Add sequence", [&](doc::Document& document) {
        return std::vector{addSequence(document, editor.session.scene(), editor.session.selection().items)};
    });
}

void convertToPath(Editor& editor) {
    editor.simulation.finish();
    const motion::Motion& motion = *editor.session.selectedMotion();
    // Near enough to pass the same obstacles, in few enough points to edit.
    const double tolerance = std::max(motion.trajectory->length() / 500, 1e-3);
    doc::Track track{.name = motion.track->name + " path",
                     .body = motion::fitPath(motion, tolerance),
                     .radius = motion.track->radius};
    for (doc::Point& point : track.as<doc::Path>()->points)
        point.id = doc::newId();
    setAnchor(track, motion.track->end.has_value(), motion.track->anchor());
    addAndSelect(editor, "Convert to path",
                 [&](doc::Document& document) { return std::vector{addTrack(document, track)}; });
}

void toggleRecording(Editor& editor) {
    editor.playback.playing = !editor.viewport.uses<RecordTool>();
    if (editor.playback.playing)
        editor.viewport.use<RecordTool>(editor.session, editor.playback);
    else
        editor.viewport.putToolDown();
}

void duplicateSelection(Editor& editor) {
    if (editor.session.selection().handle.kind == Handle::Kind::Key)
        return pasteKeys(editor.session, copyOfKeys(editor.session), editor.playback.time);
    if (duplicateParts(editor.session)) return;
    const SolvedScene& scene = editor.session.scene();
    const Selection& originals = editor.session.selection();
    Selection copies;
    const auto copy = [&](doc::Document& document) {
        copies.items = duplicate(document, originals.items);
        copies.folders = separateCopies(document, scene.document, copies.items, originals.folders);
    };
    if (!editor.session.apply("Duplicate", copy)) return;
    editor.session.select(copies);
    editor.viewport.putToolDown();
}

void toggleHidden(Editor& editor) {
    Session& session = editor.session;
    setHidden(session, session.selection().items, !isHidden(session.scene(), session.selection().primary()));
}

void deleteSelection(Editor& editor) {
    Session& session = editor.session;
    const Handle handle = session.selection().handle;
    if (handle.kind == Handle::Kind::Key) {
        deleteKeys(session);
    } else if (handle.kind == Handle::Kind::Facing) {
        stopLookingRound(session, handle);
    } else if (handle.kind == Handle::Kind::Marker) {
        session.apply("Delete marker", [&](doc::Document& document) {
            removeMarker(document, session.scene(), handle.owner, handle.index);
        });
        session.select(Selection::of(handle.owner));
    } else if (handle.kind == Handle::Kind::Fix &&
               session.selectedMotion()->track->as<doc::Feed>()->fixes.size() > 1) {
        session.apply("Delete fix", [&](doc::Document& document) {
            std::vector<FeedFix>& fixes = document.edit(handle.owner).as<doc::Feed>()->fixes;
            fixes.erase(fixes.begin() + static_cast<std::ptrdiff_t>(handle.index));
        });
        session.select(
            Selection::of(Handle{handle.kind, handle.owner, handle.index > 0 ? handle.index - 1 : 0}));
    } else if (handle.kind == Handle::Kind::Step &&
               canRemoveStep(*session.selectedMotion()->track->as<doc::Sequence>(), handle.index)) {
        if (session.apply("Delete step",
                          [&](doc::Document& document) { removeStep(document, session.scene(), handle); }))
            session.select(
                Selection::of(Handle{handle.kind, handle.owner, handle.index > 0 ? handle.index - 1 : 0}));
    } else if (handle.kind == Handle::Kind::Amplitude) {
        session.apply("Remove modifier",
                      [&](doc::Document& document) { removeModifier(document, handle.owner, handle.index); });
        session.select(Selection::of(handle.owner));
    } else if (handle.kind == Handle::Kind::Control) {
        session.apply("Straighten segment", [&](doc::Document& document) {
            document.edit(handle.owner).as<doc::Path>()->points[handle.index].control.reset();
        });
    } else if (handle.kind == Handle::Kind::In || handle.kind == Handle::Kind::Out) {
        session.apply("Retract handle", [&](doc::Document& document) {
            setTangent(*document.edit(handle.owner).as<doc::Path>(), handle.index,
                       handle.kind == Handle::Kind::Out, Vec3(0));
        });
    } else if (!deletePoints(editor)) {
        deleteItems(editor);
    }
}

void insertAfterSelection(Editor& editor) {
    Handle point{Handle::Kind::Point, editor.session.selection().primary(),
                 editor.session.selection().handle.index};
    const std::size_t segment =
        std::min(point.index, editor.session.selectedMotion()->track->as<doc::Path>()->segmentCount() - 1);
    if (editor.session.apply("Insert point", [&](doc::Document& document) {
            point.index = insertPoint(document.edit(point.owner), static_cast<double>(segment) + 0.5);
        }))
        editor.session.select(Selection::of(point));
}

} // namespace arcline::editor
