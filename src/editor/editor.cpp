#include "editor/editor.hpp"

#include "editor/cameras/pilot.hpp"
#include "editor/channels/curve_editor.hpp"
#include "editor/files/imports.hpp"
#include "editor/files/outside_changes.hpp"
#include "editor/files/recovery.hpp"
#include "editor/paths/reshaping.hpp"
#include "editor/playtest/playtest.hpp"
#include "editor/scenery/level.hpp"
#include "editor/session/pins.hpp"
#include "editor/tools/record_tool.hpp"
#include "editor/workspace.hpp"

namespace arcline::editor {
namespace {

void startAfresh(Editor& editor) {
    const std::optional<doc::Plane> plane = editor.session.document().plane;
    editor.viewport.camera = {.view = !plane                    ? View::Perspective
                                      : plane == doc::Plane::XY ? View::Front
                                                                : View::Top,
                              .size = editor.viewport.camera.size};
    editor.playtest->stop();
    editor.playtest->dismiss();
    editor.viewport.putToolDown();
    editor.timeline.fit();
    editor.folders.folded.clear();
    editor.playback.time = 0;
    editor.playback.range.reset();
    editor.playback.playing = editor.playback.playing && !editor.session.document().tracks.empty();
    editor.needsFraming = true;
    editor.welcoming = editor.lookingThrough = editor.gameView = false;
}

} // namespace

Editor::Editor(Host givenHost)
    : host(std::move(givenHost)), files(session, host.configFolder, [this] { startAfresh(*this); }),
      checks([](const auto& scene, const std::atomic<bool>& stop) { return checks::check(*scene, &stop); },
             host.wake),
      curves(std::make_unique<CurveEditor>(session, playback)),
      workspace(std::make_unique<Workspace>(
          Workspace::Needs{host, session, files, viewport, timeline, folders, overlays, needsFraming})),
      level(std::make_unique<Level>(Level::Needs{host, session, files, viewport, dialog, needsFraming})),
      imports(
          std::make_unique<Imports>(Imports::Needs{host, session, files, viewport, timeline, playback, *level,
                                                   *workspace, dialog, notice, needsFraming, welcoming})),
      reshaping(std::make_unique<Reshaping>(Reshaping::Needs{session, files, viewport, dialog, notice})),
      pins(std::make_unique<Pins>(Pins::Needs{session, simulation, notice})),
      playtest(std::make_unique<Playtest>(Playtest::Needs{session, playback, simulation, viewport, notice})),
      pilot(std::make_unique<Pilot>(session, playback)),
      outside(std::make_unique<OutsideChanges>(
          OutsideChanges::Needs{host, session, files, dialog, notice, [this] { dropPress(); }})),
      recovery(std::make_unique<Recovery>(Recovery::Needs{host, session, files, notice})) {
    files.savingAs = [this](const std::filesystem::path& copy) { exports.beforeSaveAs(copy); };
    files.saved = [this] { return exports.afterSave(); };
    files.discarding = [this] { exports.putBackSaved(); };
    files.working = [this] { return exports.running(); };
}

Editor::~Editor() = default;

void Editor::startBackgroundWork() {
    exports.update();
    outside->update();
    workspace->update();
    folders.update();
    level->update();
    imports->update();
    reshaping->update();
    pins->update();
    recovery->update();
    simulation.update();
    if (!session.scene().stale) checks.request(session.sharedScene());
}

const motion::Motion* Editor::watchedCamera() const {
    const auto isCamera = [](const motion::Motion* motion) {
        return motion && motion->hasLens() && motion->status.solved();
    };
    // A shot that is edited in place is seen in its edit.
    if (const motion::Motion* shots = session.scene().find(session.inPlace.sequence); isCamera(shots))
        return shots;
    if (isCamera(session.selectedMotion())) return session.selectedMotion();
    for (const auto& motion : session.scene().motions) {
        if (isCamera(motion.get()) && !motion->track->hidden && !motion->track->part) return motion.get();
    }
    return nullptr;
}

const std::array<std::optional<motion::FeedScore>, 2>& Editor::feedScores(Id feed) {
    const SolvedScene& scene = session.scene();
    const std::shared_ptr<const motion::Motion>& motion = scene.motions[scene.indexOf(feed)];
    if (std::exchange(scored_, motion) != motion)
        scores_ = {motion::scoreFeed(scene, *motion, FeedMethod::Chase),
                   motion::scoreFeed(scene, *motion, FeedMethod::Buffered)};
    return scores_;
}

std::shared_ptr<const Findings> Editor::findings() const {
    static const auto none = std::make_shared<const Findings>();
    const std::shared_ptr<const Findings> found = checks.output();
    return found ? found : none;
}

void Editor::copyCode(exchange::Language language, const std::optional<std::string>& variant) {
    const exchange::LanguageInfo& info = exchange::languages[static_cast<std::size_t>(language)];
    host.copyText(exports.code(language, variant));
    notice = Message("Copied the code for {0}.", Message(info.label));
}

void Editor::welcome(std::string example) {
    files.openText(std::move(example), "untitled");
    session.select(Selection::of(session.document().tracks.back()->id));
    playback.playing = welcoming = true;
}

void Editor::advance(double seconds) {
    const bool recording = viewport.uses<RecordTool>() || playtest->running();
    if (std::exchange(playback.endless, recording) && !recording) playback.playing = false;
    playback.advance(seconds, session.scene());
    playtest->update();
    timeline.reach = playtest->run() ? playtest->run()->frames.back().time : -infinity;
    startBackgroundWork();
    if (session.modified()) welcoming = false;
}

bool Editor::cancelGesture() {
    return std::exchange(folders.carried, std::nullopt) || viewport.cancel() || timeline.cancel() ||
           curves->cancel() || pilot->cancel();
}

void Editor::dropPress() {
    viewport.dropPress();
    folders.carried.reset();
    timeline.cancel();
    curves->cancel();
}

void Editor::goTo(const checks::Finding& finding) {
    session.select(Selection::of(finding.track));
    level->select(session.document().findScenery(finding.track) ? finding.track : Id::None);
    if (!finding.time) return;
    playback.playing = false;
    playback.time = *finding.time;
}

} // namespace arcline::editor
