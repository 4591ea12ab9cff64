// The editor's own frame on a big scene: the real panels and renderer, over an OpenGL that only counts.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "bench/shots.hpp"
#include "render/renderer.hpp"
#include "support/dice.hpp"
#include "ui/shell.hpp"

#include <glad/gl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <chrono>
#include <fstream>

namespace arcline::bench {
namespace {

int drawCalls = 0;

GLADapiproc countingGl(const char* function) {
    const std::string_view name = function;
    const auto as = [](auto* stub) { return reinterpret_cast<GLADapiproc>(stub); };
    if (name == "glGetString") return as(+[](GLenum) { return "3.3"; });
    if (name == "glGetProgramiv") return as(+[](GLuint, GLenum, GLint* linked) { *linked = 1; });
    if (name == "glGetIntegerv")
        return as(+[](GLenum asked, GLint* value) { *value = asked == GL_MAX_TEXTURE_SIZE ? 4096 : 0; });
    if (name.starts_with("glDraw")) return as(+[] { ++drawCalls; });
    return as(+[] { return 0; });
}

// 1,000 wandering paths of 100 points, of which 100 have 100 copies each. `more` adds tracks.
std::string bigScene(std::string_view more = {}) {
    test::Dice dice(1);
    std::string text = R"({"format": "arcline", "version": 1, "tracks": [)";
    for (int track = 0; track < 1000; ++track) {
        text += concat(track > 0 ? "," : "", R"({"name": "track )", track,
                       R"(", "type": "path", "duration": 20, "loop": "repeat", )",
                       track % 10 == 0 ? R"("copies": {"count": 100, "interval": 0.05, "spread": 2}, )" : "",
                       R"("points": [)");
        Vec3 at(dice.between(-400, 400), dice.between(0, 20), dice.between(-400, 400));
        double heading = dice.between(0, 2 * pi);
        for (int point = 0; point < 100; ++point) {
            heading += dice.between(-0.6, 0.6);
            at += Vec3(2 * std::cos(heading), dice.between(-0.3, 0.3), 2 * std::sin(heading));
            text += concat(point > 0 ? ",[" : "[", roundTo(at.x, 2), ",", roundTo(at.y, 2), ",",
                           roundTo(at.z, 2), "]");
        }
        text += "]}\n";
    }
    return concat(text, more, "]}");
}

double residentMegabytes() {
    double total = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> total >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

struct Window {
    editor::Editor editor;
    ui::Shell shell{editor, {[] { return std::string(); }, [](const std::string&) {}}, false};
    render::Renderer renderer;
    double openSeconds = 0;
    int mostCalls = 0;

    explicit Window(const std::filesystem::path& file) {
        const auto began = std::chrono::steady_clock::now();
        editor.files.open(file);
        if (editor.files.failure) fail(editor.files.failure->message.english());
        frame();
        openSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        editor.checks.wait();
    }

    /// The thread's CPU time for it, in milliseconds.
    double frame() {
        const double began = threadSeconds();
        drawCalls = 0;
        shell.frame({1920, 1080}, 1, 1.0 / 60);
        renderer.draw(shell.picture(), {0, 0, 1300, 650}, 1);
        shell.render();
        mostCalls = std::max(mostCalls, drawCalls);
        return 1e3 * (threadSeconds() - began);
    }
    void moveTo(const Vec2& pixel) {
        shell.input.push(ui::event::Move{pixel + Vec2(shell.viewportCorner().x, shell.viewportCorner().y)});
    }
    void button(std::size_t which, bool down) {
        shell.input.push(ui::event::Button{which, down});
        while (!shell.input.empty())
            frame();
    }

    /// The median and the 99th percentile of frames that each follow `step`.
    std::string frames(const std::function<void(int)>& step) {
        constexpr int count = 300;
        std::vector<double> times;
        for (int i = 0; i < count; ++i) {
            step(i);
            times.push_back(frame());
        }
        std::ranges::sort(times);
        return concat(figure(times[count / 2]), " ms; 99% within ", figure(times[count * 99 / 100]), " ms");
    }
};

std::string dragPoint(Window& window, const doc::Track& track, std::size_t point = 50) {
    editor::Session& session = window.editor.session;
    session.select(editor::Selection::of(track.id));
    window.frame();
    // A part that is edited in place has its handles where its sequence plays it.
    const std::vector<editor::PlacedHandle> handles = window.editor.viewport.handles();
    const auto held = std::ranges::find(handles, editor::Handle{editor::Handle::Kind::Point, track.id, point},
                                        &editor::PlacedHandle::handle);
    if (held == handles.end()) fail(concat(track.name, " has no handle for its point"));
    const Vec2 from = window.editor.viewport.camera.lens().project(held->position).value();
    const std::size_t steps = session.step();
    window.moveTo(from);
    window.button(0, true);
    std::string times = window.frames([&](int i) { window.moveTo(from + Vec2(10 + i % 20, 5)); });
    window.button(0, false);
    if (session.step() != steps + 1)
        fail(concat("the drag changed nothing in ", track.name, ". ", session.refusal()));
    return times;
}

double hoverMilliseconds(editor::Viewport& viewport) {
    test::Dice dice(2);
    double slowest = 0;
    for (int i = 0; i < 300; ++i) {
        const editor::Pointer pointer{.position = viewport.camera.size *
                                                  Vec2(dice.between(0, 1), dice.between(0, 1))};
        slowest = std::max(slowest, bestSeconds({[&] { viewport.update(pointer); }}, 2)[0]);
    }
    return 1e3 * slowest;
}

double undoMegabytes(Window& window) {
    editor::Session& session = window.editor.session;
    const double before = residentMegabytes();
    for (std::size_t step = 0; step < 1000; ++step) {
        session.apply("Move point", [&](doc::Document& document) {
            document.edit(document.tracks[step]->id).as<doc::Path>()->points[7].position.y += 1;
        });
        window.frame(); // Or the view and the checks would hold on to the first scene.
    }
    return residentMegabytes() - before;
}

void measureEditor() {
    gladLoadGL(countingGl);
    const double example = Window(sourceFile("assets/examples/bombing-run.json")).openSeconds;
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / concat("arcline-bench-", getpid(), ".json");
    std::ofstream(file) << bigScene();
    Window window(file);

    std::vector<Row> rows{{"Measure", "Result", "Goal"}};
    editor::Editor& editor = window.editor;
    editor.playback = {.time = 6, .playing = true};
    rows.push_back({"Frame while playing", window.frames([](int) {}), "4 ms"});
    window.moveTo({5, 300});
    window.button(2, true);
    rows.push_back({"Frame while playing and panning", window.frames([&](int i) {
                        window.moveTo({5 + i % 20, 300});
                    }),
                    "4 ms"});
    window.button(2, false);
    const std::shared_ptr<const doc::Track> track = editor.session.document().tracks[500];
    rows.push_back({"Frame while playing and dragging a point", dragPoint(window, *track), "4 ms"});
    editor.playback.playing = false;
    rows.push_back({"Frame while dragging a point",
                    dragPoint(window, *editor.session.document().find(track->id)), "4 ms"});
    editor.gameView = editor.overlays.trails = editor.playback.playing = true;
    rows.push_back({"Frame while playing in game view, with trails", window.frames([](int) {}), "4 ms"});
    editor.gameView = editor.overlays.trails = editor.playback.playing = false;
    rows.push_back({"Draw calls in the viewport, at most", concat(window.mostCalls), "under 50"});
    rows.push_back({"Hover picking, the slowest of 300 places",
                    figure(hoverMilliseconds(editor.viewport)) + " ms", "1 ms"});
    rows.push_back({"Open and first frame", figure(window.openSeconds) + " s", "1 s"});
    rows.push_back({"The same for an example", figure(example) + " s", "0.3 s"});
    editor.checks.wait();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    rows.push_back(
        {"Memory at its peak", figure(static_cast<double>(usage.ru_maxrss) * 1024 / 1e6) + " MB", "300 MB"});
    rows.push_back({"1,000 undo steps add", figure(undoMegabytes(window)) + " MB", "under 50 MB"});
    editor.checks.wait();
    for (int i = 0; i < 8; ++i)
        window.frame();
    rows.push_back(
        {"Idle", window.shell.wakeIn() == infinity ? "asks for no frame" : "asks for frames", "no frames"});
    std::filesystem::remove(file);
    printTable("The editor with 1,000 tracks, 100,000 points and 10,000 copies", rows);
}

// A path that is tied to an anchor and timed by another, and that six tracks depend on, one through another.
constexpr std::string_view linkedTracks = R"(,
    {"name": "gate", "type": "anchor", "position": [0, 5, 0]},
    {"name": "mirrored", "type": "instance", "of": "leader", "mirror": "x"},
    {"name": "bomb", "type": "launch", "from": {"track": "leader"}, "start": {"track": "leader", "marker": "drop"}},
    {"name": "flak", "type": "launch", "from": [20, 0, 20], "to": {"track": "leader"}, "apex": 30,
     "start": {"track": "bomb", "marker": "end"}},
    {"name": "escort", "type": "path", "duration": 20, "facing": {"track": "leader"},
     "points": [[-30, 5, 0], [-20, 5, 40], {"position": {"track": "leader"}}]},
    {"name": "relief", "type": "path", "duration": 20, "start": {"track": "leader", "marker": "end"},
     "points": [{"position": {"track": "gate"}}, [40, 5, -40], [90, 5, 0]]},
    {"name": "debris", "type": "launch", "from": {"track": "flak"}, "start": {"track": "flak", "marker": "end"}},
    {"name": "leader", "type": "path", "speed": 10, "start": {"track": "track 1", "marker": "start"},
     "markers": [{"name": "drop", "point": 60}], "points": [{"position": {"track": "gate"}})";

void measureLinks() {
    gladLoadGL(countingGl);
    std::string linked(linkedTracks);
    for (int point = 1; point < 100; ++point)
        linked += concat(",[", 2 * point, ",5,", 20 * std::sin(point / 8.0), "]");
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / concat("arcline-bench-", getpid(), ".json");
    std::ofstream(file) << bigScene(linked + "]}");
    Window window(file);
    std::vector<Row> rows{{"Measure", "Result", "Goal"}};
    const auto drag = [&](const char* measure, std::string_view name, bool playing) {
        const doc::Track track = *window.editor.session.document().find(name);
        window.editor.playback = {.time = 6, .playing = playing};
        rows.push_back({measure, dragPoint(window, track), "4 ms"});
    };
    drag("Frame while dragging a point of a path without links", "track 500", false);
    drag("Frame while dragging a point of a path with links", "leader", false);
    drag("The same while playing", "leader", true);
    std::filesystem::remove(file);
    printTable("The big scene with a path that six tracks depend on", rows);
}

// 1,000 blended steps over 20 parts of 8 points.
std::string longSequence() {
    test::Dice dice(3);
    std::string text = R"({"format": "arcline", "version": 1, "tracks": [)";
    for (int part = 0; part < 20; ++part) {
        text += concat(R"({"name": "part )", part,
                       R"(", "type": "path", "part": true, "duration": 1, "points": [)");
        for (int point = 0; point < 8; ++point) {
            const Vec3 at = dice.within(10);
            text += concat(point > 0 ? ",[" : "[", at.x, ",", at.y, ",", at.z, "]");
        }
        text += "]},\n";
    }
    text += R"({"name": "all", "type": "sequence", "steps": [)";
    for (int step = 0; step < 1000; ++step)
        text += concat(step > 0 ? "," : "", R"({"blend": 0.2, "track": "part )", dice.below(20), "\"}");
    return text + "]}]}";
}

void measureSequence() {
    gladLoadGL(countingGl);
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / concat("arcline-bench-", getpid(), ".json");
    std::ofstream(file) << longSequence();
    Window window(file);
    const std::shared_ptr<const doc::Track> part = window.editor.session.document().tracks[0];
    window.editor.session.select(editor::Selection::of(part->id));
    window.editor.viewport.frame(false);
    const std::string times = dragPoint(window, *part, 4);
    std::filesystem::remove(file);
    printTable("A sequence of 1,000 steps",
               {{"Measure", "Result", "Goal"}, {"Frame while dragging a point of a part", times, "16 ms"}});
}

const Section editorSection("editor", measureEditor);

void measureEditorWithShots() {
    gladLoadGL(countingGl);
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / concat("arcline-bench-", getpid(), ".json");
    std::ofstream(file) << R"({"format": "arcline", "version": 1, "tracks": [)" << hundredThousandShots("")
                        << "]}";
    Window window(file);
    editor::Editor& editor = window.editor;
    const doc::Id shots = editor.session.document().find("shots")->id;
    editor.session.select(editor::Selection::of(shots));
    std::vector<Row> rows{{"Measure", "Result", "Goal"}};
    rows.push_back({"Frame", window.frames([&](int i) { editor.playback.time = 1 + i / 120.0; }), "4 ms"});
    int fan = 90;
    editor::Transaction drag(editor.session, "Fan");
    const auto widen = [&] {
        drag.update([&](doc::Document& document) { document.edit(shots).as<doc::Emitter>()->fan = ++fan; });
        window.frame();
    };
    rows.push_back({"Dragging the fan, with its frame and ghost",
                    figure(1e3 * bestSeconds({widen}, 20)[0]) + " ms", "16 ms"});
    std::filesystem::remove(file);
    printTable("The editor with 100,000 curved shots in flight", rows);
}

const Section shotsSection("shots", measureEditorWithShots);
const Section linksSection("links", measureLinks);
const Section sequenceSection("sequence", measureSequence);

} // namespace
} // namespace arcline::bench
