#include "document/model/launch_figures.hpp"
#include "editor/desk.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/presets.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/edits/volley.hpp"
#include "motion/launch/launch.hpp"

namespace arcline::test {
namespace {

using Kind = Handle::Kind;

constexpr std::string_view shell =
    R"({"name": "shell", "type": "launch", "from": [0, 0, 0], "to": [20, 0, 4], "upwardVelocity": 10, "duration": 2})";
constexpr std::string_view bomber =
    R"({"name": "bomber", "type": "path", "curve": "linear", "duration": 10, "points": [[-10, 12, 10], [30, 12, 10]]})";

Flight flightOf(const Desk& desk, std::string_view name) {
    return desk.motion(name).flightPath()->flight;
}

void dropWithAlt(Desk& desk, Kind end, const Vec3& place) {
    desk.press(desk.pixelOf("shell", end));
    desk.moveTo(desk.pixelOf(place));
    desk.mouse.alt = true;
    desk.moveTo(desk.pixelOf(place));
    desk.release();
    desk.mouse.alt = false;
}

} // namespace

TEST_CASE("a launch's three handles drag, and the gravity they imply is shown meanwhile") {
    Desk desk(shell);
    desk.drag(desk.pixelOf("shell", Kind::To), desk.pixelOf({16, 0, 0}));
    desk.drag(desk.pixelOf("shell", Kind::From), desk.pixelOf({2, 0, 2}));
    CHECK(desk.launch("shell").to->offset == Near{{16, 0, 0}, 0.1});
    const Vec3 from = desk.launch("shell").from.offset;
    CHECK(from == Near{{2, 0, 2}, 0.1});

    desk.press(desk.pixelOf("shell", Kind::Upward));
    desk.moveTo(desk.pixelOf(from + unitY * (15 * editor::arrowSeconds)));
    CHECK(desk.viewport.readout().english().find("Gravity 15.00 m/s²") != std::string::npos);
    desk.moveTo(desk.pixelOf(from - unitY * (4 * editor::arrowSeconds)));
    CHECK(desk.viewport.readout().english().find("Negative") != std::string::npos);
    desk.release();
    CHECK(desk.launch("shell").upwardVelocity.value() == doctest::Approx(-4));
    CHECK(desk.motion("shell").position(2) == desk.launch("shell").to->offset);
    desk.advance(0);
    desk.checks.wait();
    REQUIRE(desk.findings()->size() == 1);
    CHECK(desk.findings()->front().kind == checks::Finding::Kind::Gravity);
    CHECK(desk.undoSteps() == 3);
}

TEST_CASE("locking any pair keeps the arc, and the apex and angle handles keep the locks") {
    for (const Known first : allFigures) {
        for (const Known second : allFigures) {
            if (first >= second || !isSolvablePair(first, second)) continue;
            INFO(static_cast<int>(first), " and ", static_cast<int>(second));
            Desk desk(
                R"({"name": "shell", "type": "launch", "from": [0, 0, 0], "to": [20, 1, 4], "upwardVelocity": 17, "duration": 3})");
            desk.select("shell");
            const doc::Id id = desk.track("shell").id;
            const Vec3 halfway = desk.motion("shell").position(1.5);
            const Expected<doc::Launch> relocked =
                editor::relocked(desk.session.scene(), id, {first, second});
            REQUIRE(static_cast<bool>(relocked));
            desk.session.apply("Lock", [&](doc::Document& document) { document.edit(id).body = *relocked; });
            CHECK(desk.motion("shell").position(1.5) == Near{halfway});

            const Flight before = flightOf(desk, "shell");
            const Vec3 top = before.position(before.apexTime());
            desk.drag(desk.pixelOf(top), desk.pixelOf(top - 2.0 * unitY));
            CHECK(flightOf(desk, "shell").measure(Known::Apex) ==
                  doctest::Approx(before.measure(Known::Apex) - 2).epsilon(0.005));
            const double angle = flightOf(desk, "shell").measure(Known::Angle);
            const Vec2 knob = desk.pixelOf("shell", Kind::Angle);
            desk.drag(knob, knob + Vec2(12, 6));
            CHECK(flightOf(desk, "shell").measure(Known::Angle) < angle - 3);
            CHECK(givenPair(desk.launch("shell")) == std::array{first, second});
        }
    }
}

TEST_CASE("a pair that cannot describe the arc is refused with the reason") {
    const Desk desk(
        R"({"name": "up", "type": "launch", "from": [0, 0, 0], "to": [20, 10, 0], "upwardVelocity": 2, "duration": 2})");
    const auto relocked =
        editor::relocked(desk.session.scene(), desk.track("up").id, {Known::Gravity, Known::Speed});
    REQUIRE_FALSE(static_cast<bool>(relocked));
    CHECK(relocked.error().message.english().find("gravity above 0") != std::string::npos);
}

TEST_CASE("out-of-range: the editor offers speed 20, and then both arcs are one") {
    Desk desk(
        R"({"name": "s", "type": "launch", "from": [0, 0, 0], "to": [40, 0, 0], "gravity": 10, "speed": 15})");
    const motion::Fix fix = desk.motion("s").status.fix.value();
    const doc::Id id = desk.track("s").id;
    desk.session.apply(
        "Fix", [&](doc::Document& document) { editor::applyFix(*document.edit(id).as<doc::Launch>(), fix); });
    CHECK(desk.launch("s").speed == 20);
    CHECK(desk.motion("s").clock().duration == doctest::Approx(2.8284).epsilon(1e-4));
    CHECK_FALSE(editor::otherArc(desk.session.scene(), id));
    desk.session.apply("Faster",
                       [&](doc::Document& document) { document.edit(id).as<doc::Launch>()->speed = 25; });
    CHECK(editor::otherArc(desk.session.scene(), id).value().measure(Known::Angle) ==
          doctest::Approx(90 - flightOf(desk, "s").measure(Known::Angle)));
}

TEST_CASE(
    "a start dropped on a track fires from that place, holds when the track changes, and detaches again") {
    Desk desk(std::string(shell) + "," + std::string(bomber));
    dropWithAlt(desk, Kind::From, {0, 12, 10});
    const doc::Id carrier = desk.track("bomber").id;
    REQUIRE(desk.launch("shell").from.track == carrier);
    CHECK(desk.motion("shell").clock().start == doctest::Approx(2.5).epsilon(0.01));
    desk.session.apply(
        "Slower", [&](doc::Document& document) { document.edit(carrier).as<doc::Path>()->duration = 20; });
    CHECK(desk.motion("shell").clock().start == doctest::Approx(5).epsilon(0.01));
    CHECK(flightOf(desk, "shell").from == Near{{0, 12, 10}, 0.1});

    desk.drag(desk.pixelOf("shell", Kind::From), desk.pixelOf({10, 12, 10}));
    CHECK(desk.track("bomber").markers.size() == 1);
    CHECK(flightOf(desk, "shell").from == Near{{10, 12, 10}, 0.1});
    desk.drag(desk.pixelOf("shell", Kind::From), desk.pixelOf({10, 12, 0}));
    CHECK(desk.launch("shell").from.offset == Near{{10, 12, 0}, 0.2});
    CHECK_FALSE(desk.launch("shell").from.linked());
    CHECK_FALSE(desk.track("shell").anchor().linked());
    CHECK(desk.track("bomber").markers.empty());
}

TEST_CASE("a target over a track is offered it, and meets it there only with Alt and no cycle") {
    Desk desk(std::string(shell) + "," + std::string(bomber));
    desk.press(desk.pixelOf("shell", Kind::To));
    desk.moveTo(desk.pixelOf({14, 12, 10}));
    CHECK(desk.viewport.readout().english().find("Hold Alt to tie to bomber") != std::string::npos);
    CHECK(desk.viewport.guides().target.value() == Near{{14, 12, 10}, 0.1});
    desk.release();
    CHECK_FALSE(desk.launch("shell").to->linked());
    desk.run("edit.undo");
    dropWithAlt(desk, Kind::To, {14, 12, 10});
    const double impact = desk.motion("shell").clock().end();
    CHECK(impact == doctest::Approx(6).epsilon(0.01));
    CHECK(desk.motion("shell").position(impact) == Near{desk.motion("bomber").position(impact)});

    Desk mirrored(std::string(shell) +
                  R"(, {"name": "twin", "type": "instance", "of": "shell", "offset": [0, 0, 9]})");
    dropWithAlt(mirrored, Kind::To, mirrored.motion("twin").position(1.6));
    CHECK_FALSE(mirrored.launch("shell").to->linked());
}

TEST_CASE("deleting a track leaves what depended on it where and when it was") {
    Desk desk(std::string(bomber) +
              R"(, {"name": "bomb", "type": "launch", "from": {"track": "bomber"}, "gravity": 10,
        "start": {"track": "bomber", "marker": "end", "offset": -6}}, {"name": "twin", "type": "instance", "of": "bomber"})");
    const Vec3 before = desk.motion("bomb").position(5);
    desk.select("bomber");
    desk.run("edit.delete");
    CHECK(desk.session.document().tracks.size() == 1);
    CHECK(desk.motion("bomb").position(5) == Near{before});
}

TEST_CASE("launches land together either way, and still do after a target is dragged") {
    for (const auto way : {editor::Volley::Way::MoveFireTimes, editor::Volley::Way::ChangeArcs}) {
        Desk desk(
            R"({"name": "a", "type": "launch", "from": [0, 0, 0], "to": [20, 0, 0], "gravity": 10, "angle": 50},
            {"name": "b", "type": "launch", "start": 1, "from": [0, 0, 9], "to": [30, 0, 9], "gravity": 10, "angle": 40,
             "bounces": {"count": 1}})");
        editor::Volley volley =
            editor::Volley::of(desk.session.scene(), {desk.track("b").id, desk.track("a").id});
        volley.way = way;
        volley.time = 5;
        volley.stagger = 0.25;
        const Expected<doc::Document> landed = editor::landTogether(desk.session.scene(), volley);
        REQUIRE(desk.session.apply("Land", [&](doc::Document& document) { document = *landed; }));
        CHECK(desk.motion("b").markerTime("bounce1").value() == doctest::Approx(5));
        if (way == editor::Volley::Way::ChangeArcs)
            CHECK(desk.motion("b").clock().start == 1);
        else
            CHECK(flightOf(desk, "a").measure(Known::Angle) == doctest::Approx(50));
        desk.drag(desk.pixelOf("a", Kind::To), desk.pixelOf({26, 0, -2}));
        CHECK(desk.launch("a").to->offset.x > 25);
        CHECK(desk.motion("a").clock().end() == doctest::Approx(5.25));
    }
}

TEST_CASE("a launch's own marker is renamed and deleted with it") {
    Desk desk(std::string(shell) + "," + std::string(bomber));
    dropWithAlt(desk, Kind::From, {0, 12, 10});
    editor::rename(desk.session, desk.track("shell").id, "bomb");
    CHECK(desk.track("bomber").markers.at(0).name == "bomb fires");
    desk.run("edit.delete");
    CHECK(desk.track("bomber").markers.empty());
}

TEST_CASE("a volley keeps the first link to a marker outside it, and names the links that it cuts") {
    Desk desk;
    desk.files.open(sourceFile("assets/examples/bombing-run.json"));
    const editor::SolvedScene& scene = desk.session.scene();
    const auto volley = editor::Volley::of(
        scene, {desk.track("second flak").id, desk.track("bombs").id, desk.track("flak").id});
    const Expected<doc::Document> landed = editor::landTogether(scene, volley);
    CHECK(landed->find("bombs")->start == desk.track("bombs").start);
    CHECK(editor::linksCut(scene, volley, *landed) == std::vector<Message>{"\"flak\""});
}

TEST_CASE("the timing sheet copies as a table in which names stay text") {
    const Desk desk(
        R"({"name": "=1+1\tx", "type": "launch", "start": 0.5, "from": [0, 0, 0], "to": [9, 0, 0], "gravity": 10, "duration": 1.01},
        {"name": "far", "type": "launch", "start": 1, "from": [0, 0, 0], "to": [90, 0, 0], "gravity": 10, "speed": 1})");
    CHECK(editor::asTable(editor::timingSheet(desk.session.scene())) ==
          "Launch\tFire time (s)\tFlight time (s)\tImpact time (s)\tImpact frame\n'=1+1 "
          "x\t0.5\t1.01\t1.51\t91\nfar\tno solution\t\t\t\n");
}

TEST_CASE("typing a gravity of 0 makes a lob a straight shot of the same speed") {
    const motion::SolvedScene scene = sceneOf(
        R"({"name": "a", "type": "launch", "from": [0,0,0], "to": [10,0,0], "gravity": 10, "angle": 45})");
    const doc::Launch straight =
        editor::withTypedFigure(scene, scene.document.tracks[0]->id, Known::Gravity, 0, std::nullopt);
    CHECK((straight.gravity == 0 && straight.speed == 10 && !straight.angle));
}

TEST_CASE("formations keep their spacing, and a copy's offset drags") {
    Desk desk(bomber);
    using editor::Formation;
    const auto offsets = [&](Formation formation) {
        return editor::formationOffsets(formation, 6, 3, desk.motion("bomber"), std::nullopt);
    };
    CHECK(offsets(Formation::Line)[3] == Near{{0, 0, -6}});
    CHECK(offsets(Formation::V)[2] == Near{{-3, 0, 3}});
    CHECK(offsets(Formation::Grid)[4] == Near{{-3, 0, -3}});
    const std::vector<Vec3> ring = offsets(Formation::Ring);
    for (std::size_t i = 0; i < 6; ++i)
        CHECK(glm::distance(ring[i], ring[(i + 1) % 6]) == doctest::Approx(3).epsilon(1e-3));

    const doc::Id id = desk.track("bomber").id;
    desk.session.apply("Copies", [&](doc::Document& document) {
        document.edit(id).copies = doc::Copies{6, 0, ring};
    });
    desk.select("bomber");
    desk.drag(desk.pixelOf("bomber", Kind::Copy, 3), desk.pixelOf({-5, 12, 4}));
    CHECK(desk.track("bomber").copies->offsets[3] == Near{{5, 0, -6}, 0.1});
}

} // namespace arcline::test
