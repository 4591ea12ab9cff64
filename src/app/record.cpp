#include "app/record.hpp"

#include "app/window.hpp"
#include "base/text.hpp"
#include "checks/scenery.hpp"
#include "editor/files/imports.hpp"
#include "editor/scenery/level.hpp"
#include "render/renderer.hpp"
#include "ui/recording/recording.hpp"
#include "view/shot.hpp"

#include <csignal>
#include <iostream>

namespace arcline::app {
namespace {

volatile std::sig_atomic_t recordingStopped = 0;

Expected<const motion::Motion*> cameraNamed(const editor::Editor& editor,
                                            const std::optional<std::string>& name) {
    if (!name) return editor.watchedCamera();
    std::string cameras;
    for (const auto& motion : editor.session.scene().motions) {
        if (!motion->hasLens() || !motion->status.solved()) continue;
        if (motion->track->name == *name) return motion.get();
        cameras += concat(cameras.empty() ? "" : ", ", inQuotes(motion->track->name));
    }
    return Failure{
        Message::verbatim(concat("--camera: ", inQuotes(*name), " is not a camera. The document has ",
                                 cameras.empty() ? "none" : cameras, "."))};
}

Expected<ui::Take> takeFor(editor::Editor& editor, const Options& options) {
    editor.imports->open(options.file);
    editor.imports->finish();
    if (editor.files.failure) return Failure{editor.files.failure->message};
    editor.level->finish();
    editor.simulation.finish();
    const Expected<const motion::Motion*> camera = cameraNamed(editor, options.camera);
    if (!camera) return camera.error();
    ui::Take take = ui::Take::usual(editor, options.record, *camera);
    if (options.range) take.range = {options.range->first, options.range->second};
    if (options.size) take.size = {options.size->first, options.size->second};
    take.fps = options.fps.value_or(take.fps);
    take.guides = options.guides.value_or(take.guides);
    if (!take.problem().empty()) return Failure{take.problem()};
    if (const auto stranger = options.force ? std::nullopt : film::strangerInTheWay(take.reel()))
        return Failure{Message::verbatim(concat(
            inQuotes(utf8(*stranger)), " is not a recording, so it is left alone. --force replaces it."))};
    editor.viewport.camera.size = Vec2(take.size) * (view::gamePixelsHigh / take.size.y);
    editor.viewport.frame(true);
    return take;
}

void warnAbout(const editor::Editor& editor, const ui::Take& take) {
    if (take.reel().fps < take.fps)
        std::cerr << "warning: a GIF plays at most " << film::fastestGif
                  << " frames a second, so it is recorded at that.\n";
    for (const checks::Finding& finding : checks::checkSceneryFiles(editor.session.scene()))
        std::cerr << "warning: " << finding.message.english() << '\n';
}

Expected<void> recordFile(const Options& options) {
    editor::Editor editor;
    const Expected<ui::Take> take = takeFor(editor, options);
    if (!take) return take.error();
    warnAbout(editor, *take);
    const Window window(options);
    render::Renderer renderer;
    // Ctrl+C cancels it as the dialog's button does, so that no unfinished part is left.
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int /*signal*/) { recordingStopped = 1; });
    ui::Recording recording(editor, *take, std::bind_front(&render::Renderer::capture, &renderer));
    while (!recording.done()) {
        if (recordingStopped) return Failure{"The recording was cancelled."};
        if (const Expected<void> going = recording.step(); !going) return going.error();
    }
    return {};
}

} // namespace

int record(const Options& options) {
    const Expected<void> done = recordFile(options);
    if (!done) std::cerr << done.error().message.english() << '\n';
    return done ? 0 : 1;
}

} // namespace arcline::app
