// Closest approaches, the buttons that mend problems, and bank shots.
#include "base/text.hpp"
#include "checks/approach.hpp"
#include "editor/desk.hpp"
#include "editor/edits/bank_shot.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/problem_fixes.hpp"

namespace arcline::test {
namespace {

using doctest::Approx;

constexpr std::string_view highWall =
    R"("obstacles": [{"name": "wall", "shape": "box", "center": [10,3,0], "size": [1,6,30]}],)";

std::string mortar(std::string_view name, std::string_view keys) {
    return concat(R"({"name": ")", name, R"(", "type": "launch", "from": [0,0,0], )", keys, "}");
}

double leastGap(const Desk& desk, std::string_view name) {
    double least = infinity;
    for (std::size_t copy = 0; copy < desk.motion(name).timing().copies; ++copy)
        least =
            std::min(least, checks::approachesOf(desk.session.scene(), desk.motion(name), copy).at(0).gap);
    return least;
}

} // namespace

TEST_CASE("the closest approach is from the body's surface, and leaves out the ground that it lands on") {
    const Desk desk(
        mortar("a", R"("to": [20,0,0], "apex": 6.65, "radius": 0.25, "bounces": {"count": 2})"),
        R"("obstacles": [{"name": "ground", "shape": "box", "center": [0,-1.25,0], "size": [99,2,99]},
                       {"name": "wall", "shape": "box", "center": [10,3,0], "size": [0,6,30]}],)");
    const auto approaches = checks::approachesOf(desk.session.scene(), desk.motion("a"), 0);
    REQUIRE(approaches.size() == 1);
    CHECK(approaches[0].name == "wall");
    CHECK(approaches[0].gap == Approx(0.4));
    CHECK(approaches[0].surface == Near{{10, 6, 0}});
}

TEST_CASE("a whole volley clears a wall by the margin in one step, and keeps its ends and its locks") {
    Desk desk(
        concat(
            mortar("a",
                   R"("to": [20,0,0], "apex": 2, "drag": 0.2, "copies": {"count": 5, "spread": [4,0,4]})"),
            ",",
            mortar("b",
                   R"("to": [20,0,5], "speed": 20, "radius": 0.3, "end": {"track": "a", "marker": "end"})"),
            ",", mortar("c", R"("to": [20,0,-5], "duration": 2, "upwardVelocity": 5)"), ",",
            mortar("d", R"("velocity": [15,6,0])")),
        highWall);
    std::vector<doc::Id> all;
    for (const auto& track : desk.session.document().tracks)
        all.push_back(track->id);
    const Vec3 landing = desk.motion("d").position(99);
    REQUIRE(editor::clearObstacle(desk.session, all, "wall", 0.5));
    for (const checks::Finding& finding : checks::check(desk.session.scene()))
        CHECK(finding.kind != checks::Finding::Kind::Collision);
    for (const char* name : {"a", "b", "c", "d"})
        CHECK(std::abs(leastGap(desk, name) - 0.51) <= 0.011);
    CHECK((desk.launch("b").speed && desk.launch("c").duration == 2 && desk.launch("c").upwardVelocity));
    CHECK(desk.motion("d").position(99) == Near{landing});
    CHECK(desk.undoSteps() == 1);
}

TEST_CASE("an arc goes under what it cannot go over, and stays if there is no way") {
    const std::string lob = mortar("a", R"("to": [20,0,0], "apex": 6)");
    Desk roofed(lob,
                R"("obstacles": [{"name": "roof", "shape": "box", "center": [10,5,0], "size": [900,2,9]}],)");
    REQUIRE(editor::clearObstacle(roofed.session, {roofed.track("a").id}, "roof", 1));
    CHECK(std::abs(*roofed.launch("a").apex - 3) < 0.02);
    Desk buried(lob,
                R"("obstacles": [{"name": "hill", "shape": "sphere", "center": [20,0,0], "radius": 3}],)");
    CHECK_FALSE(editor::clearObstacle(buried.session, {buried.track("a").id}, "hill", 1));
    CHECK_FALSE(buried.session.refusal().empty());
    CHECK(buried.undoSteps() == 0);
}

TEST_CASE("an early launch is shifted with the track that times it") {
    Desk desk(
        concat(mortar("a", R"("to": [9,0,0], "duration": 1)"), ",",
               mortar("b", R"("to": [9,0,5], "duration": 2.5, "end": {"track": "a", "marker": "end"})")));
    REQUIRE(editor::shiftToStart(desk.session, desk.track("b").id));
    CHECK(desk.motion("b").clock().start == 0);
    CHECK(desk.motion("a").clock().end() == 2.5);
}

TEST_CASE("a grenade is banked off a wall onto an anchor, aimed or thrown, and follows the anchor") {
    for (const char* keys :
         {R"("to": [0,0,12], "apex": 2)", R"("velocity": [0,7,5], "drag": 0.1, "radius": 0.1)"}) {
        Desk desk(mortar("grenade", keys) + R"(, {"name": "nest", "type": "anchor", "position": [0,0,12]})",
                  highWall);
        const doc::Id nest = desk.track("nest").id;
        desk.session.select({{nest, desk.track("grenade").id}});
        REQUIRE(desk.run("edit.bank"));
        for (const Vec3& place : {Vec3(0, 0, 12), Vec3(3, 1, 9)}) {
            desk.session.apply("Move", [&](doc::Document& document) {
                document.edit(nest).as<doc::Anchor>()->position.offset = place;
            });
            CHECK(desk.motion("grenade").position(99) == Near{place, 1e-5});
            CHECK(desk.motion("grenade").flightPath()->touches(desk.session.document().obstacles[0].id));
        }
        desk.session.apply("Delete", [](doc::Document& document) { document.obstacles.clear(); });
        CHECK(desk.motion("grenade").status.reason.english().starts_with("no aim comes off a wall"));
    }
}

TEST_CASE("a new wall stands where the selected launch can be banked off it, in 3D and from the side") {
    for (const char* keys :
         {"", R"("plane": "xy",)", R"("plane": "xy", "editor": {"screen": [1280, 720]},)"}) {
        Desk desk("", keys);
        for (const char* action : {"add.launch", "edit.bank"})
            REQUIRE(desk.run(action));
        REQUIRE(editor::bankOntoNewAnchor(desk.session, desk.track("launch").id));
        CHECK(editor::lacksWall(desk.motion("launch")));
        REQUIRE(editor::addBankWall(desk.session, desk.track("launch").id));
        REQUIRE(desk.motion("launch").flightPath());
        CHECK(desk.motion("launch").position(99) == Near{desk.motion("target").position(0)});
        CHECK(desk.motion("launch").flightPath()->touches(desk.session.document().obstacles[0].id));
    }
}

} // namespace arcline::test
