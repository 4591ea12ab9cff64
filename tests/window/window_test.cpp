#include "base/text.hpp"
#include "motion/build/open.hpp"
#include "window/desktop.hpp"

#include <thread>

namespace arcline::test {
namespace {

// "ruler" marks out 10 m along X and Y, so that the tests know the view's scale without asking the editor's
// camera.
constexpr std::string_view scene = R"(
    {"name": "ruler", "type": "path", "curve": "linear", "points": [[-20, 0, 0], [-20, -10, 0], [-10, -10, 0]]},
    {"name": "bomber", "type": "path", "curve": "quadratic", "duration": 8,
     "points": [{"position": [-20, 16, 3], "control": [0, 22, 3]}, [20, 16, 3]], "markers": [{"name": "release", "time": 6}]},
    {"name": "shell", "type": "launch", "from": [-4, -8, 0], "to": [18, -8, 0], "upwardVelocity": 12, "duration": 2})";

struct Window : Desktop {
    std::filesystem::path file = folder / "Größe/軌道.json";

    explicit Window(int scale = 1, const std::vector<std::string>& environment = {})
        : Desktop(1280 * scale, 720 * scale, 96 * scale) {
        writeFile(file, documentText(scene));
        open({utf8(file)}, environment);
        key("3");
        key("shift+f");
    }
    double pixelsPerMetre() const {
        return (placeOf("handle/ruler/point 2").x - placeOf("handle/ruler/point 1").x) / 10;
    }
    void dragBy(const std::string& name, const Vec2& metres) {
        drag(placeOf(name), placeOf(name) + metres * Vec2(1, -1) * pixelsPerMetre());
    }
    motion::SolvedScene save() {
        key("ctrl+s");
        Expected<motion::Opened> opened = motion::open(file);
        REQUIRE(static_cast<bool>(opened));
        return std::move(opened->scene);
    }
};

} // namespace

TEST_CASE("shortcuts follow the keyboard layout") {
    // X's codes for the keys that are C, V, Z, I, full stop and slash on a US keyboard.
    const std::string c = "54", v = "55", z = "52", i = "31", stop = "60", slash = "61";
    for (const auto& [layout, copy, paste, undo, idle] :
         {std::array<std::string, 5>{"dvorak", i, stop, slash, z}, {"ru", c, v, z, slash}}) {
        Window window;
        REQUIRE(window.run({"setxkbmap", layout}) == 0);
        window.click("item/shell");
        for (const std::string& code : {copy, paste, idle})
            window.key("ctrl+" + code);
        CHECK(window.state()["places"]["item/shell 2"].present());
        window.key("ctrl+" + undo);
        CHECK(!window.state()["places"]["item/shell 2"].present());
    }
}

TEST_CASE("a designer drags every kind of handle, plays, undoes and saves") {
    Window window;
    const double slack = 2 / window.pixelsPerMetre(); // The mouse moves by whole pixels.
    window.dragBy("handle/bomber/point 1", {-3, -2});
    window.dragBy("handle/bomber/control point", {4, -3});
    window.dragBy("handle/shell/start", {2, 1});
    window.dragBy("handle/shell/target", {-5, 3});
    window.dragBy("handle/shell/upward velocity", {0, 3.5});
    CHECK(window.state()["title"].text == "軌道.json* - Arcline");

    window.key("space");
    const Vec2 flying = window.placeOf("object/bomber");
    window.dragBy("handle/bomber/point 0", {6, -4});
    window.key("ctrl+z");
    window.key("space");
    CHECK(window.state()["time"].number > 0);
    CHECK(window.placeOf("object/bomber") != flying);

    const motion::SolvedScene saved = window.save();
    CHECK(window.state()["title"].text == "軌道.json - Arcline");
    const doc::Path& bomber = *saved.document.find("bomber")->as<doc::Path>();
    const doc::Launch& shell = *saved.document.find("shell")->as<doc::Launch>();
    CHECK(bomber.points[0].position == Vec3(-20, 16, 3));
    CHECK(bomber.points[1].position == Near{{17, 14, 3}, slack});
    CHECK(bomber.controlOf(0) == Near{{4, 19, 3}, slack});
    CHECK(shell.from.offset == Near{{-2, -7, 0}, slack});
    CHECK(shell.to->offset == Near{{13, -5, 0}, slack});
    CHECK(std::abs(shell.upwardVelocity.value() - 22) < slack / 0.35); // The arrow is 0.35 s of it.

    window.xdotool({"key", "ctrl+q"});
    CHECK(window.editor().wait() == 0);
}

TEST_CASE("a track is retimed in the timeline, and a launch is attached by dragging") {
    Window window;
    const Vec2 end = window.placeOf("timeline/bomber/end");
    const Vec2 second((end.x - window.placeOf("timeline/bomber/start").x) / 8, 0);
    window.drag(end, end - 4.0 * second);
    const Vec2 bar = window.placeOf("timeline/bomber/bar");
    window.drag(bar, bar + 1.5 * second);
    motion::SolvedScene saved = window.save();
    CHECK(std::abs(saved.find("bomber")->clock().duration - 4) <= 1.01 / 60);
    CHECK(std::abs(saved.find("bomber")->clock().start - 1.5) <= 1.01 / 60);

    const Vec2 onBomber = window.placeOf("curve/bomber");
    window.moveTo(window.placeOf("handle/shell/start"));
    window.xdotool({"mousedown", "1"});
    window.moveTo(onBomber);
    window.xdotool({"keydown", "alt"});
    window.xdotool({"mouseup", "1"});
    window.xdotool({"keyup", "alt"});
    CHECK(glm::distance(window.placeOf("handle/shell/start"), onBomber) < 2);
    saved = window.save();
    const double fired = saved.find("shell")->clock().start;
    CHECK(saved.document.find("shell")->as<doc::Launch>()->from.track == saved.document.find("bomber")->id);
    CHECK(fired == doctest::Approx(1.5 + 0.62 * 4).epsilon(0.02));
    CHECK(saved.find("shell")->position(fired) == Near{saved.find("bomber")->position(fired)});
}

TEST_CASE("a feed is recorded by clicking while the preview plays") {
    Window window;
    const Vec2 origin = window.placeOf("handle/ruler/point 0");
    const std::array offsets{Vec2(8, 6), Vec2(16, 2), Vec2(30, 8)};
    window.key("shift+r");
    for (const Vec2& offset : offsets) {
        window.moveTo(origin + offset * Vec2(1, -1) * window.pixelsPerMetre());
        window.xdotool({"click", "1"});
    }
    window.key("Return");
    const motion::SolvedScene saved = window.save();
    const std::vector<FeedFix>& fixes = saved.document.find("feed")->as<doc::Feed>()->fixes;
    REQUIRE(fixes.size() == offsets.size());
    for (std::size_t i = 0; i < fixes.size(); ++i) {
        CHECK(fixes[i].position == Near{Vec3(offsets[i], 0) - 20.0 * unitX, 2 / window.pixelsPerMetre()});
        CHECK((i == 0 || fixes[i].time > fixes[i - 1].time));
    }
}

TEST_CASE(
    "scaled-display: at 200% text is twice as high, and a point in the far corner stays under the mouse") {
    Window window(2);
    CHECK(window.state()["fontSize"].number == 32);
    const Vec2 corner = window.placeOf("viewport/bottom right") - Vec2(30, 30);
    window.drag(window.placeOf("handle/shell/target"), corner);
    window.key("Escape");
    window.drag(corner, corner - Vec2(90, 50));
    CHECK(glm::distance(window.placeOf("handle/shell/target"), corner - Vec2(90, 50)) < 3);
}

TEST_CASE("decimal-comma: under a German locale both marks are taken and a point is saved") {
    const TemporaryFolder locales;
    REQUIRE(Process({"localedef", "-i", "de_DE", "-f", "UTF-8", utf8(locales / "de_DE.UTF-8")}, {}).wait() ==
            0);
    Window window(1, {concat("LOCPATH=", utf8(locales.path())), "LC_ALL=de_DE.UTF-8"});
    window.click("item/shell");
    window.click("field/duration");
    window.type("1,5\n");
    window.click("field/start");
    window.type("2.5\n");
    window.save();
    CHECK(contentsOf(window.file).find("\"duration\": 1.5") != std::string::npos);
    CHECK(contentsOf(window.file).find("\"start\": 2.5") != std::string::npos);
}

TEST_CASE("idle: a paused or minimised editor draws nothing, and draws again when it is back") {
    Desktop desktop(1280, 720);
    desktop.open({});
    const auto frames = [&] { return desktop.state()["frame"].number; };
    const auto staysIdle = [&](int seconds) {
        std::this_thread::sleep_for(std::chrono::seconds(2)); // For a frame that had already begun.
        const double before = frames();
        const double cpu = desktop.editor().cpuSeconds();
        std::this_thread::sleep_for(std::chrono::seconds(seconds));
        CHECK(frames() == before);
        CHECK(desktop.editor().cpuSeconds() - cpu < 0.05);
    };
    CHECK(desktop.state()["time"].number > 0); // With no file, the example is playing already.
    desktop.key("space");
    staysIdle(10);
    desktop.key("space");
    desktop.xdotool({"windowminimize", "--sync", "%1"});
    staysIdle(3);
    const double before = frames();
    desktop.xdotool({"windowactivate", "--sync", "%1"});
    desktop.settle();
    CHECK(frames() > before);
}

TEST_CASE("foreign-names: a screenshot shows Chinese as glyphs, and a bad file fails") {
    const Desktop desktop(1280, 720);
    const auto picture = [&](const std::string& name) {
        writeFile(
            desktop.folder / "a.json",
            documentText(concat(R"({"name": ")", name, R"(", "type": "path", "points": [[0, 0], [1, 1]]})")));
        REQUIRE(desktop.run({ARCLINE_EDITOR, utf8(desktop.folder / "a.json"), "--time", "1", "--screenshot",
                             utf8(desktop.folder / "a.png")}) == 0);
        return contentsOf(desktop.folder / "a.png");
    };
    const std::string patrol = picture("巡逻");
    CHECK(patrol.starts_with("\x89PNG"));
    CHECK(patrol == picture("巡逻"));
    CHECK(patrol != picture("軌道")); // Missing glyphs would look alike.
    writeFile(desktop.folder / "bad.json", "{");
    CHECK(desktop.run({ARCLINE_EDITOR, utf8(desktop.folder / "bad.json"), "--screenshot",
                       utf8(desktop.folder / "b.png")}) == 1);
    CHECK(desktop.run({"DISPLAY=", ARCLINE_EDITOR}) == 1);
    CHECK(desktop.run({ARCLINE_EDITOR, "--size", "wide"}) == 2);
}

} // namespace arcline::test
