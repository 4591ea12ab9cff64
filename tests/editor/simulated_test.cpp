#include "base/text.hpp"
#include "editor/desk.hpp"
#include "editor/edits/pasted_list.hpp"
#include "editor/edits/sim_edits.hpp"
#include "view/composer.hpp"
#include "view/shot.hpp"

namespace arcline::test {
namespace {

using Kind = Handle::Kind;

constexpr std::string_view runner =
    R"({"name": "runner", "type": "agent", "position": [0, 0, 0], "duration": 12,
    "behaviours": [{"type": "arrive", "target": [12, 0, 6]}, {"type": "avoid"}]})";
constexpr std::string_view posts =
    R"({"name": "a", "type": "path", "points": [[-10, 0, 0]]}, {"name": "b", "type": "path", "points": [[10, 0, 0]]},
    {"name": "c", "type": "path", "points": [[0, 0, 9]]})";

} // namespace

TEST_CASE("an edit leaves the last trail on screen until the simulation has caught up") {
    Desk desk(runner);
    desk.drag(desk.pixelOf("runner", Kind::Goal), desk.pixelOf({8, 0, -4}));
    CHECK(desk.session.scene().stale);
    CHECK(desk.motion("runner").position(12) == Near{{12, 0, 6}, 0.1});
    desk.simulation.finish();
    CHECK_FALSE(desk.session.scene().stale);
    CHECK(desk.motion("runner").position(12) == Near{{8, 0, -4}, 0.15});
    CHECK(desk.undoSteps() == 1);

    desk.drag(desk.pixelOf("runner", Kind::Spawn), desk.pixelOf({3, 0, 3}));
    desk.simulation.update();
    desk.run("edit.undo"); // The work on the undone edit must not come back.
    desk.simulation.finish();
    CHECK(desk.motion("runner").position(0) == Vec3(0));
}

TEST_CASE("a save exports the new trail, never the stale one") {
    const TemporaryFolder folder;
    writeFile(folder / "level.json",
              documentText(runner, R"("exports": [{"to": "points", "file": "out.json"}],)"));
    Desk desk;
    desk.files.open(folder / "level.json");
    desk.viewport.frame(true);
    desk.drag(desk.pixelOf("runner", Kind::Goal), desk.pixelOf({8, 0, -4}));
    desk.run("file.save");
    desk.exports.finish();
    CHECK((*parseJson(contentsOf(folder / "out.json")))["tracks"]
              .items.at(0)["points"]
              .items.back()["z"]
              .number == doctest::Approx(-4).epsilon(0.03));
}

TEST_CASE("Convert to Path gives a path of few points that moves as the agent does") {
    Desk desk(runner,
              R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [6, 0, 3.2], "radius": 1.5}],)");
    desk.select("runner");
    REQUIRE(desk.run("edit.convertToPath"));
    CHECK(desk.path("runner path").points.size() < 30);
    for (int step = 0; step <= 120; ++step)
        CHECK(desk.motion("runner path").position(step / 10.0) ==
              Near{desk.motion("runner").position(step / 10.0), 0.25});
    for (const doc::Point& point : desk.path("runner path").points)
        CHECK(point.position == Near{desk.motion("runner").position(point.arrive.value_or(
                                         &point == &desk.path("runner path").points.front() ? 0 : 12)),
                                     0.1});
}

TEST_CASE("a camera takes the selection as its targets, and more are picked in the view") {
    Desk desk(posts);
    desk.session.select({{desk.track("a").id, desk.track("b").id}});
    desk.run("add.camera");
    const auto targets = [&] { return desk.track("camera").as<doc::Camera>()->targets.size(); };
    CHECK(targets() == 2);
    CHECK_FALSE(desk.run("add.instance"));
    desk.run("tool.pick");
    desk.click(desk.pixelOf({0, 0, 9}));
    CHECK(targets() == 3);
    desk.click(desk.pixelOf({10, 0, 0}));
    CHECK(targets() == 2);
    desk.run("tool.move");
    desk.session.select({{desk.track("a").id, desk.track("c").id}});
    desk.run("edit.delete");
    CHECK(desk.session.document().tracks.size() == 1); // A camera with nothing to watch goes too.
    CHECK(desk.notice == "Also deleted: \"camera\".");
}

TEST_CASE("the inset shows the targets where the camera has them, in either handedness") {
    for (const bool right : {false, true}) {
        for (const char* lens : {"", R"(, "fov": 50)"}) {
            Desk desk(
                concat(
                    posts,
                    R"(, {"name": "eye", "type": "camera", "targets": ["a", "b"], "rotation": [90, 0, 0], "aspect": 0.5)",
                    lens, "}"),
                right ? R"("handedness": "right",)" : "");
            render::Picture picture;
            view::composeShot(picture, desk, view::eyeOfGame(desk, &desk.motion("eye"), 0.5), false);
            const glm::vec4 clip =
                picture.toClip *
                glm::vec4(picture.layers[render::Picture::Objects].bodies[0].at(1).position, 1);
            CHECK(clip.x / clip.w ==
                  doctest::Approx((right ? -10.0 : 10.0) / 12).epsilon(1e-3)); // Its size is 24.
        }
    }
}

TEST_CASE("recording makes a fix of each click, and the object sets off at once") {
    Desk desk;
    desk.playback.time = 1;
    desk.run("tool.record");
    desk.click(desk.pixelOf({-4, 0, 0}));
    desk.advance(6); // Past the end of the scene, which does not loop meanwhile.
    desk.click(desk.pixelOf({4, 0, 0}));
    desk.advance(0.5);
    CHECK(desk.motion("feed").position(desk.playback.time) == Near{{0, 0, 0}, 0.06});
    CHECK(desk.track("feed").as<doc::Feed>()->fixes.at(1).time == 6);
    desk.cancelGesture();
    desk.advance(0);
    CHECK_FALSE(desk.playback.playing);
    desk.drag(desk.pixelOf("feed", Kind::Fix, 1), desk.pixelOf({4, 0, 3}));
    CHECK(desk.motion("feed").position(20) == Near{{4, 0, 3}, 0.06});
    desk.run("edit.delete");
    CHECK(desk.track("feed").as<doc::Feed>()->fixes.size() == 1);
}

TEST_CASE("pasted fixes read the same from any spreadsheet, and a bad line is named") {
    const std::vector<FeedFix> expected{{0, {1.5, 0, 2}}, {1, {3, 0, -4}}};
    for (const char* table :
         {"0 1.5 0 2\n1  3 0 -4", "time,x,y,z\r\n1,3,0,-4\r\n0,1.5,0,2\r\n\r\n",
          "t\tX\tY\tZ\n0\t1,5\t0\t2\n1\t3\t0\t-4\n", "\"0\";\"1,5\";\"0\";\"2\";\n1;3;0;-4;",
          "[0, 1.5, 0, 2],\n[1, 3, 0, -4]", "z,x,time\n2,1.5,0\n-4,3,1", "0, 1.5, 0, 2\n1, 3, 0, -4",
          "id,x,y,z\n0,1.5,0,2\n1,3,0,-4", "Walk\na,b,c,d\n0,1.5,0,2\n1,3,0,-4",
          "frame\tx\ty\tz\n0\t1,500\t0\t2\n1\t3\t000\t-4"}) {
        const auto fixes = editor::parseFixes(table, {}, editor::View::Perspective);
        REQUIRE_MESSAGE(static_cast<bool>(fixes), table);
        CHECK(*fixes == expected);
    }
    for (const char* table : {"0,1,2,3\n1,2,,4", "0,1,2,3\n1,2,3", "\nx,y,z\n1,2,3", "0,1,2,3\nnoon,1,2,3"})
        CHECK(editor::parseFixes(table, {}, editor::View::Perspective).error().line == 2);
}

TEST_CASE("deleting a feed's source keeps its fixes as a table") {
    Desk desk(R"({"name": "walk", "type": "path", "points": [[0, 0, 0], [9, 0, 3]]},
        {"name": "tag", "type": "feed", "source": {"track": "walk", "latency": 0.2, "noise": 0.3, "seed": 4}})");
    const Vec3 before = desk.motion("tag").position(3.3);
    CHECK(desk.feedScores(desk.track("tag").id)[0].value().lag > 0.2);
    desk.select("walk");
    desk.run("edit.delete");
    CHECK(desk.motion("tag").position(3.3) == Near{before});
}

} // namespace arcline::test
