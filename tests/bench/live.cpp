// From the end of a gesture in the editor, with Live on, to the new motion in a running game.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "editor/editor.hpp"

#include <arcline/arcline.hpp>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace arcline::bench {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::microseconds frameTime(16'667);
// Unity's component and Godot's nodes look at the file that often.
constexpr int framesAPoll = 3;

// The game has only just looked when the gesture ends, which is the worst case.
double liveMilliseconds(editor::Editor& editor, ClipWatcher& watcher) {
    editor::Transaction gesture(editor.session, "Retime");
    // Every track changes, so no export or simulation can be reused.
    const bool retimed = gesture.update([](doc::Document& document) {
        for (const auto& track : std::vector(document.tracks)) {
            if (track->part || track->as<doc::Anchor>()) continue;
            // These fire at a marker of their source, and so move with it.
            if (const auto* emitter = track->as<doc::Emitter>(); emitter && emitter->at) continue;
            if (const auto* missile = track->as<doc::Missile>(); missile && missile->at) continue;
            doc::Track& edited = document.edit(track->id);
            if (!edited.start && !edited.end) edited.start.emplace();
            (edited.end ? edited.end : edited.start)->offset += 0.01;
        }
    });
    if (!retimed) fail(editor.session.refusal().english());
    const Clock::time_point released = Clock::now();
    gesture.commit();
    for (int frame = 1; frame < 3600; ++frame) {
        editor.advance(1.0 / 60);
        std::this_thread::sleep_until(released + frame * frameTime);
        const auto newer = frame % framesAPoll == 0 ? watcher.poll() : std::nullopt;
        if (!newer) continue;
        if (!*newer) fail(newer->error().message);
        for (const Track& track : (*newer)->tracks())
            keep(Player(track).pose().position);
        return std::chrono::duration<double, std::milli>(Clock::now() - released).count();
    }
    fail("the game never got the change");
}

Row measureExample(const std::filesystem::path& example, const std::filesystem::path& folder) {
    const std::filesystem::path clip = folder / "game.clip.json";
    std::filesystem::copy_file(example, folder / example.filename());
    editor::Editor editor;
    editor.files.open(folder / example.filename());
    editor.exports.write({{}, clip, true});
    editor.exports.finish();
    if (editor.files.failure) fail(editor.files.failure->message.english());
    editor.files.save();
    editor.exports.finish();
    editor.exports.setLive(true);
    ClipWatcher watcher(clip);
    std::array<double, 5> times{};
    for (double& time : times) {
        time = liveMilliseconds(editor, watcher);
        editor.exports.finish();
    }
    std::ranges::sort(times);
    return {utf8(example.stem()), figure(static_cast<double>(std::filesystem::file_size(clip)) / 1000),
            figure(times[times.size() / 2]), figure(times.back())};
}

void measureLive() {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / concat("arcline-bench-live-", getpid());
    std::filesystem::create_directory(folder);
    std::vector<Row> rows;
    for (const auto& example : std::filesystem::directory_iterator(sourceFile("assets/examples"))) {
        if (example.path().extension() == ".json") rows.push_back(measureExample(example.path(), folder));
    }
    std::filesystem::remove_all(folder);
    std::ranges::sort(rows);
    rows.insert(rows.begin(), {"Example", "Clip, kB", "Median, ms (goal: 250)", "Worst of 5, ms"});
    printTable("From a gesture to the running game", rows);
}

const Section live("live", measureLive);

} // namespace
} // namespace arcline::bench
