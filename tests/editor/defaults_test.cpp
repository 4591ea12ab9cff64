// What a new user's first gestures give.
#include "editor/edits/pasted_list.hpp"
#include "editor/edits/sim_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/site.hpp"

#include <map>

namespace arcline::test {
namespace {

constexpr std::string_view pixelKeys = R"("plane": "xy", "editor": {"screen": [1920, 1080]},)";

std::map<std::string, doc::Color> coloursOf(const doc::Document& document) {
    std::map<std::string, doc::Color> colours;
    for (std::size_t i = 0; i < document.tracks.size(); ++i)
        colours[document.tracks[i]->name] = editor::colorOf(*document.tracks[i], i);
    return colours;
}

} // namespace

TEST_CASE("in a pixel document images arrive at their own size, and a throw lands on the frame's bottom") {
    Site site({}, pixelKeys);
    REQUIRE(site.run("view.frameAll"));
    site.add("sky.png", tinyPng());
    CHECK(site.session.document().scenery.at(0).scale.value == Vec3(1));
    CHECK(site.pixelOf({960, 540, 0}).x < site.viewport.camera.size.x);
    REQUIRE(site.run("add.throw"));
    CHECK(site.launch("throw").floor == -540);
    site.level->setStandIn(site.folder / "sky.png");
    CHECK(site.track("throw").standIn->scale.value == Vec3(1));
}

TEST_CASE("in an XY document an agent's heading is the 2D angle, and turns with the agent") {
    Desk desk(R"({"name": "a", "type": "agent", "heading": -90, "planar": false})", pixelKeys);
    const auto heading = [&] { return editor::headingOf(*desk.track("a").as<doc::Agent>(), doc::Plane::XY); };
    const auto faces = [&] {
        desk.simulation.finish();
        return desk.motion("a").pose(0).rotation * unitX;
    };
    CHECK(heading() == 180);
    CHECK(faces() == Near{-unitX});
    desk.select("a");
    REQUIRE(desk.run("transform.rotate"));
    desk.type("-90");
    desk.key("Enter");
    CHECK(heading() == 90);
    CHECK(faces() == Near{unitY});
    CHECK(desk.text().find("flat-heading") != std::string::npos);
    desk.session.apply("Heading", [&](doc::Document& document) {
        editor::setHeading(*document.edit(desk.track("a").id).as<doc::Agent>(), document.plane, 0);
    });
    CHECK(faces() == Near{unitX});
    CHECK(desk.text().find("flat") == std::string::npos);
}

TEST_CASE("deleting or joining tracks leaves the others their colours, locked or not") {
    Desk desk(R"({"name": "a", "type": "path", "points": [[0, 0, 0], [1, 0, 0]]},
                 {"name": "b", "type": "path", "points": [[2, 0, 0], [3, 0, 0]]},
                 {"name": "c", "type": "path", "points": [[4, 0, 0], [5, 0, 0]]},
                 {"name": "d", "type": "path", "points": [[6, 0, 0], [7, 0, 0]]})");
    desk.select("d");
    desk.session.apply("Lock",
                       [&](doc::Document& document) { document.edit(desk.track("d").id).locked = true; });
    const auto before = coloursOf(desk.session.document());
    const auto keepsColours = [&] {
        const auto now = coloursOf(desk.session.document());
        return now.size() == 3 && std::ranges::includes(before, now);
    };
    desk.select("a");
    REQUIRE(desk.run("edit.delete"));
    CHECK(keepsColours());
    CHECK(desk.notice == "");
    desk.session.undo();
    desk.session.select({{desk.track("a").id, desk.track("b").id}});
    REQUIRE(desk.run("path.join"));
    CHECK(keepsColours());
}

TEST_CASE("duplicating a point, a marker or a fix copies that and not its track") {
    Desk desk(
        R"({"name": "p", "type": "path", "curve": "cubic", "duration": 6, "markers": [{"name": "m", "point": 2}],
                  "points": [[0, 0, 0], {"position": [4, 0, 2], "in": [-1, 0, 0], "out": [1, 0, 0], "wait": 1}, [8, 0, 0]]},
                 {"name": "f", "type": "feed", "fixes": [[0, 0, 0, 9], [2, 5, 0, 9]]})");
    const double length = desk.motion("p").trajectory->length();
    desk.selectPoints("p", {1});
    REQUIRE(desk.run("edit.duplicate"));
    REQUIRE(desk.path("p").points.size() == 4);
    CHECK(desk.session.selection().handle == Handle{Handle::Kind::Point, desk.track("p").id, 2});
    CHECK(desk.path("p").points[2].wait == 1);
    CHECK(desk.path("p").duration == 7);
    CHECK(desk.track("p").markers[0].point == 3);
    CHECK(desk.motion("p").trajectory->length() == doctest::Approx(length));
    desk.drag(desk.pixelOf({4, 0, 2}), desk.pixelOf({6, 0, 4}));
    CHECK(desk.path("p").points[1].position == Vec3(4, 0, 2));
    CHECK(desk.path("p").points[2].position == Near{{6, 0, 4}, 0.1});

    desk.selectPoints("p", {0, 1});
    REQUIRE(desk.run("edit.duplicate"));
    CHECK(desk.session.selection().pointsOf(desk.track("p").id) == std::vector<std::size_t>{2, 3});
    desk.session.select(editor::Selection::of(Handle{Handle::Kind::Marker, desk.track("p").id, 0}));
    REQUIRE(desk.run("edit.duplicate"));
    CHECK(desk.track("p").markers.back().name == "m 2");
    desk.session.select(editor::Selection::of(Handle{Handle::Kind::Fix, desk.track("f").id, 0}));
    REQUIRE(desk.run("edit.duplicate"));
    CHECK(desk.track("f").as<doc::Feed>()->fixes.at(1).time == 1);
    CHECK(desk.session.document().tracks.size() == 2);
}

TEST_CASE("pasted pairs lie in the plane that the view shows, and triples where they say") {
    const auto lastOf = [](std::string_view text, editor::View view) {
        const Expected<doc::Document> read = editor::readPastedList(text, {}, view);
        REQUIRE(static_cast<bool>(read));
        return read->tracks.at(0)->as<doc::Path>()->points.back().position;
    };
    CHECK(lastOf("1, 2\n3, 4", editor::View::Top) == Vec3(3, 0, 4));
    CHECK(lastOf("[[1, 2], [3, 4]]", editor::View::Top) == Vec3(3, 0, 4));
    CHECK(lastOf("1, 2\n3, 4", editor::View::Front) == Vec3(3, 4, 0));
    CHECK(lastOf("1, 2\n3, 4", editor::View::Side) == Vec3(0, 4, 3));
    CHECK(lastOf("1, 2, 0\n3, 4, 5", editor::View::Top) == Vec3(3, 4, 5));
    CHECK(editor::parseFixes("0, 1, 2\n1, 3, 4", {}, editor::View::Top)->back().position == Vec3(3, 0, 4));
}

} // namespace arcline::test
