#include "editor/desk.hpp"
#include "editor/edits/pattern_presets.hpp"
#include "editor/viewport/pattern_handles.hpp"
#include "motion/emitter/emitter.hpp"

namespace arcline::test {
namespace {

using editor::PatternHandle;
using editor::PatternPreset;

constexpr std::string_view onScreen = R"("plane": "xy", "editor": {"screen": [1920, 1080]},)";
constexpr std::string_view hoveringBoss = R"(
    {"name": "boss", "type": "sequence", "loop": "repeat", "loopFrom": "hover",
     "steps": [{"track": "entrance"}, {"track": "hover"}]},
    {"name": "entrance", "type": "path", "part": true, "duration": 1.5, "points": [[0,700],[0,300]]},
    {"name": "hover", "type": "path", "part": true, "closed": true, "duration": 4, "points": [[0,300],[400,250],[-400,250]]},
    {"name": "player", "type": "anchor", "position": [0,-400], "radius": 16})";

const doc::Emitter& emitterOf(const Desk& desk, std::string_view name) {
    return *desk.track(name).as<doc::Emitter>();
}

void choosePattern(Desk& desk, PatternPreset preset) {
    REQUIRE(desk.session.apply("Pattern", [&](doc::Document& document) {
        applyPatternPreset(document, desk.session.scene(), desk.session.selection().primary(), preset);
    }));
}

std::string trackNamesOf(const Desk& desk) {
    std::string names;
    for (const auto& track : desk.session.document().tracks)
        names += track->name + ",";
    return names;
}

} // namespace

TEST_CASE("a new emitter gets the row under its source, and fires in every lap after the entrance") {
    Desk desk(hoveringBoss, onScreen);
    for (const char* action : {"add.emitter", "add.missile"}) {
        desk.select("boss");
        REQUIRE(desk.run(action));
    }
    CHECK(trackNamesOf(desk) == "boss,emitter,missile,entrance,hover,player,");
    for (const char* name : {"emitter", "missile"}) {
        CHECK(*doc::firedAt(desk.track(name)) == "hover");
        CHECK(desk.motion(name).clock().start == 1.5);
    }
    CHECK(emitterOf(desk, "emitter").bursts * emitterOf(desk, "emitter").interval == doctest::Approx(4));
    CHECK(desk.motion("missile").markerTime("hit"));

    desk.viewport.frame(true);
    CHECK(desk.pixelOf({960, 0, 0}).x - desk.pixelOf({-960, 0, 0}).x > desk.viewport.camera.size.x / 2);
}

TEST_CASE(
    "the shots of every preset last until they have left the screen, and a preset leaves nothing behind") {
    Desk desk(hoveringBoss, onScreen);
    desk.select("boss");
    REQUIRE(desk.run("add.emitter"));
    for (const editor::PatternPresetInfo& info : editor::patternPresets()) {
        CAPTURE(info.name);
        choosePattern(desk, info.preset);
        const motion::Motion& shots =
            desk.motion(info.preset == PatternPreset::Firework ? "sparks" : info.name);
        REQUIRE(shots.status.solved());
        CHECK(shots.timing().isRefired());
        std::size_t inside = 0;
        for (std::size_t shot = 0; shot < shots.timing().copies; ++shot) {
            const Vec3 end = shots.position(shots.timing().clockOf(shot).end() - 1e-6, shot);
            inside += std::abs(end.x) < 960 && std::abs(end.y) < 540 ? 1 : 0;
        }
        CHECK(inside == 0);
    }
    CHECK(trackNamesOf(desk) == "boss,firework,sparks,entrance,hover,player,");
    choosePattern(desk, PatternPreset::AimedFan);
    CHECK(trackNamesOf(desk) == "boss,aimed-fan,entrance,hover,player,");
    CHECK(emitterOf(desk, "aimed-fan").aim->track == desk.track("player").id);
}

TEST_CASE("attacks that are added one after another all leave the boss") {
    Desk desk(hoveringBoss, onScreen);
    desk.select("boss");
    REQUIRE(desk.run("add.emitter"));
    choosePattern(desk, PatternPreset::Firework);
    desk.select("sparks");
    REQUIRE(desk.run("add.emitter"));
    REQUIRE(desk.run("add.missile"));
    for (const char* name : {"emitter", "missile"}) {
        CHECK(desk.track(name).home().track == desk.track("boss").id);
        CHECK(desk.motion(name).clock().start == 1.5);
    }
}

TEST_CASE("every preset's sample keeps shots in its picture") {
    for (const editor::PatternPresetInfo& info : editor::patternPresets()) {
        const editor::SolvedScene sample = editor::sampleOf(info.preset);
        std::vector<std::uint32_t> shots;
        std::vector<glm::vec3> places;
        sample.find(info.name)->emitter()->addInFlight(100.8, shots, places);
        CHECK(std::ranges::count_if(places, [](const glm::vec3& at) { return glm::length(at) < 1; }) >= 3);
    }
}

TEST_CASE("an emitter's heading, fan, turn and ring follow their handles, in 2D and in 3D") {
    for (const std::string_view keys : {R"("plane": "xy",)", ""}) {
        Desk desk(
            R"({"name": "e", "type": "emitter", "from": [1,2,0], "aim": [5,-1,0], "count": 5, "fan": 40, "bursts": 4})",
            keys);
        desk.select("e");
        const auto dragTo = [&](PatternHandle handle, double degrees, double further = 0) {
            const Vec2 from = desk.pixelOf("e", Handle::Kind::Angle, static_cast<std::size_t>(handle));
            const auto dial = editor::PatternDial::of(desk.motion("e"), desk.viewport.camera).value();
            desk.drag(from, desk.pixelOf(dial.at(degrees, dial.radiusOf(handle) + further)));
        };
        dragTo(PatternHandle::Heading, 30);
        dragTo(PatternHandle::Fan, 30 + 65);
        dragTo(PatternHandle::Turn, 30 - 12.5);
        dragTo(PatternHandle::Ring, 30 - 90, 2);
        const doc::Emitter& emitter = emitterOf(desk, "e");
        CHECK(std::array{emitter.heading, emitter.fan, emitter.turn, emitter.ring} ==
              std::array{30.0, 130.0, -12.5, 2.0});
        CHECK(desk.undoSteps() == 4);
    }
}

TEST_CASE("the pattern follows a shot while it is drawn, and drawing again replaces it") {
    Desk desk(R"({"name": "e", "type": "emitter", "from": [1,2], "count": 4})", R"("plane": "xy",)");
    desk.select("e");
    for (const double bulge : {2.0, -3.0}) {
        REQUIRE(desk.run("tool.shot"));
        const auto way = [&](double u) { return Vec3(1 + bulge * std::sin(pi * u), 2 - 8 * u, 0); };
        desk.press(desk.pixelOf(way(0)));
        for (int step = 1; step <= 40; ++step)
            desk.moveTo(desk.pixelOf(way(step / 40.0)));
        const motion::Motion& shots = desk.motion("e");
        const double life = shots.clock().duration;
        CHECK(shots.position(life / 2, 0) == Near{way(0.5), 0.25});
        CHECK(shots.position(life, 0) == Near{way(1), 0.01});
        CHECK(shots.position(life / 2, 1) == Near{{5, 2 + bulge, 0}, 0.25});
        desk.release();
        CHECK_FALSE(desk.viewport.takesClicks());
        CHECK(trackNamesOf(desk) == "e,shot,");
    }
    CHECK(desk.undoSteps() == 2);
}

} // namespace arcline::test
