#include "base/text.hpp"
#include "editor/desk.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/paths/point_order.hpp"
#include "motion/launch/launch.hpp"
#include "view/graphs.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view corridor =
    R"({"name": "a", "type": "path", "curve": "linear", "duration": 8, "points": [[0, 0], [4, 0], [8, 0], [16, 0]]})";
constexpr std::string_view growingLap = R"({"name": "a", "type": "path", "duration": 6, "points":
    [[0, 0, 0], [4, 0, 0], [4, 0, 4], {"position": [0, 0, 0], "wait": 2, "scale": 3}]})";

} // namespace

TEST_CASE("new launches and throws have the document's gravity at any zoom, and 980 in pixels") {
    for (const std::string_view preset : {"add.launch", "add.parabola", "add.throw"}) {
        for (const double distance : {3.0, 28.0, 300.0}) {
            Desk metres;
            Desk pixels("", R"("plane": "xy", "editor": {"screen": [1920, 1080]},)");
            for (const auto& [desk, gravity] : {std::pair{&metres, 9.81}, {&pixels, 980.0}}) {
                desk->viewport.camera.distance = distance;
                desk->run(preset);
                CHECK(desk->session.document().gravity() == gravity);
                CHECK(desk->session.selectedMotion()->flightPath()->flight.gravity ==
                      doctest::Approx(gravity));
            }
        }
    }
}

TEST_CASE("a launch pasted under another gravity keeps its motion, and under the same one still follows it") {
    std::string clipboard;
    const editor::Host host{.copyText = [&](const std::string& text) { clipboard = text; },
                            .pasteText = [&] { return clipboard; }};
    Desk source(R"({"name": "a", "type": "launch", "from": [0, 0], "to": [9, 0], "apex": 10})",
                R"("gravity": 20,)", host);
    source.select("a");
    source.run("edit.copy");
    Desk other("", "", host);
    Desk alike("", R"("gravity": 20,)", host);
    for (Desk* desk : {&other, &alike}) {
        desk->run("edit.paste");
        CHECK(desk->motion("a").clock().duration == doctest::Approx(2));
    }
    CHECK(other.launch("a").gravity == 20);
    CHECK(alike.launch("a").usesDocumentGravity());
}

TEST_CASE("a wait that is dragged out in the timeline adds time, and goes with its point") {
    Desk desk(corridor);
    desk.select("a");
    desk.inTimeline = desk.mouse.alt = true;
    desk.drag(desk.rowPixel("a", 2), desk.rowPixel("a", 5));
    CHECK(desk.motion("a").clock().duration == doctest::Approx(11));
    CHECK(desk.motion("a").position(6) == Near{{6, 0, 0}});
    desk.selectPoints("a", {1});
    desk.run("edit.delete");
    CHECK(desk.motion("a").clock().duration == doctest::Approx(8));
}

TEST_CASE("closing a path makes it repeat, unless it goes to and fro") {
    Desk desk(corridor);
    desk.select("a");
    desk.run("path.close");
    CHECK(desk.path("a").loop == Loop::Repeat);
    desk.run("path.close");
    CHECK(desk.path("a").loop == Loop::Once);
    doc::Track track = desk.track("a");
    track.as<doc::Path>()->loop = Loop::PingPong;
    editor::setClosed(track, true);
    CHECK(track.as<doc::Path>()->loop == Loop::PingPong);
}

TEST_CASE("a closing point survives opening, reversing and starting elsewhere") {
    const Desk desk(growingLap);
    const auto after = [&](const std::function<void(doc::Track&)>& change) {
        doc::Document document = desk.session.document();
        change(document.edit(desk.track("a").id));
        const motion::Motion changed = *motion::build(document).motions[0];
        CHECK(changed.status.solved());
        CHECK(changed.clock().duration == doctest::Approx(6));
        return changed;
    };
    CHECK(after([](doc::Track& track) { editor::setClosed(track, false); }).pose(5).scale == Vec3(3));
    CHECK(after(editor::unroll).pose(5).scale == Vec3(3));
    const motion::Motion reversed = after(editor::reverse);
    for (const double time : {0.5, 2.5, 5.5}) {
        CHECK(reversed.position(time) == Near{desk.motion("a").position(6 - time)});
        CHECK(reversed.pose(time).scale == Near{desk.motion("a").pose(6 - time).scale});
    }
    CHECK(
        after([](doc::Track& track) { editor::startAt(track, 1); }).track->as<doc::Path>()->points[2].wait ==
        2);
}

TEST_CASE("the acceleration graph has a jump at each instant start and stop, and none where it eases") {
    const auto jumps = [](std::string_view keys) {
        const motion::SolvedScene scene =
            sceneOf(concat(R"({"name": "a", "type": "path", "speed": 2, )", keys,
                           R"("points": [[0, 0], {"position": [4, 0], "wait": 1}, [8, 0]]})"));
        std::string found;
        for (const view::Jump& jump : view::jumpsOf(scene, *scene.motions[0], -1, 9))
            found += concat(jump.change, " at ", jump.time, "; ");
        return found;
    };
    CHECK(jumps("") == "2 at 0; 2 at 2; 2 at 3; 2 at 5; ");
    CHECK(jumps(R"("visible": "during", )") == "2 at 2; 2 at 3; ");
    CHECK(jumps(R"("ease": "smooth", )") == "");
}

} // namespace arcline::test
