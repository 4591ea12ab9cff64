#include "document/io/reader.hpp"
#include "editor/desk.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/ties.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/edits/volley.hpp"
#include "editor/paths/point_order.hpp"
#include "editor/paths/shaping.hpp"
#include "editor/paths/split_join.hpp"
#include "editor/session/locks.hpp"
#include "editor/session/reused_ids.hpp"

namespace arcline::test {
namespace {

using TiedKind = Handle::Kind;

constexpr std::string_view threeAnchors = R"(
    {"name": "chest", "type": "anchor", "position": [-6, -3]},
    {"name": "gate", "type": "anchor", "position": [0, 1]},
    {"name": "hud", "type": "anchor", "position": [6, 4]},)";
constexpr std::string_view tiedCoin = R"(
    {"name": "coin", "type": "path", "curve": "linear", "points": [{"position": {"track": "chest"}}, [-3, 3],
     {"position": {"track": "gate"}}, [3, -2], {"position": {"track": "hud", "offset": [0, -1]}}]})";

Desk anchoredDesk(std::string_view tracks = tiedCoin) {
    return Desk(std::string(threeAnchors) + std::string(tracks), R"("plane": "xy",)");
}

void putAnchor(Desk& desk, std::string_view name, const Vec3& position) {
    REQUIRE(desk.session.apply("Move", [&](doc::Document& document) {
        document.edit(desk.track(name).id).as<doc::Anchor>()->position.offset = position;
    }));
}

// The names of what a track is tied to, in order.
std::string tiedNames(const Desk& desk, std::string_view name) {
    std::string names;
    for (const editor::HandleTie& tie : editor::tiesOf(desk.session.scene(), desk.motion(name)))
        names += (names.empty() ? "" : " ") + desk.session.document().find(tie.other)->name;
    return names;
}

void reshapeCoin(Desk& desk, const std::function<void(doc::Track&)>& change) {
    REQUIRE(desk.session.apply(
        "Reshape", [&](doc::Document& document) { change(document.edit(desk.track("coin").id)); }));
}

} // namespace

TEST_CASE(
    "any end, point, look-at handle, start or target is tied by a drop on an anchor, and untied by a drag") {
    const std::string path =
        R"({"name": "it", "type": "path", "facing": [2, -3], "points": [[-4, 3], [-2, 4]]})";
    const std::string launch =
        R"({"name": "it", "type": "launch", "from": [-4, 3], "to": [3, -3], "duration": 1})";
    const std::string agent =
        R"({"name": "it", "type": "agent", "position": [-4, 3], "behaviours": [{"type": "seek", "target": [3, -3]}]})";
    for (const auto& [track, kind] : {std::pair{path, TiedKind::Point},
                                      {path, TiedKind::LookAt},
                                      {launch, TiedKind::From},
                                      {launch, TiedKind::To},
                                      {agent, TiedKind::Spawn},
                                      {agent, TiedKind::Goal}}) {
        INFO(static_cast<int>(kind));
        Desk desk = anchoredDesk(track);
        desk.select("it");
        desk.drag(desk.pixelOf("it", kind), desk.pixelOf({6, 4, 0}) + Vec2(6, -5));
        REQUIRE(tiedNames(desk, "it") == "hud");
        CHECK(desk.undoSteps() == 1);
        CHECK(desk.track("hud").markers.empty());

        // The anchor is grabbed, although what is tied to it is selected.
        desk.drag(desk.pixelOf({6, 4, 0}), desk.pixelOf({5, 1, 0}));
        CHECK(editor::tiesOf(desk.session.scene(), desk.motion("it")).at(0).position ==
              Near{{5, 1, 0}, 0.05});

        desk.select("it");
        desk.drag(desk.pixelOf("it", kind), desk.pixelOf({2, -1, 0}));
        CHECK(tiedNames(desk, "it") == "");
        CHECK(editor::placeOf(desk.track("it"), {kind})->offset == Near{{2, -1, 0}, 0.05});
    }
}

TEST_CASE("a point is tied to a moving track only while Alt is held") {
    for (const bool alt : {false, true}) {
        Desk desk = anchoredDesk(R"({"name": "road", "type": "path", "points": [[-5, -2], [5, -2]]},
                                    {"name": "it", "type": "path", "points": [[-4, 3], [-2, 4]]})");
        desk.select("it");
        desk.press(desk.pixelOf("it", TiedKind::Point, 1));
        desk.moveTo(desk.pixelOf({1, 3, 0}));
        desk.mouse.alt = alt;
        desk.moveTo(desk.pixelOf({2, -2, 0}));
        CHECK(desk.viewport.guides().target.has_value());
        desk.release();
        CHECK(tiedNames(desk, "it") == (alt ? "road" : ""));
    }
}

TEST_CASE("every operation on a path keeps its tied points on their anchors") {
    using Change = std::function<void(doc::Track&)>;
    int index = 0;
    for (const Change& change : std::initializer_list<Change>{
             [](doc::Track& t) { editor::subdivide(t, {}); },
             [](doc::Track& t) { editor::resample(t, 4, false); },
             [](doc::Track& t) { editor::simplify(t, {}, 50); },
             [](doc::Track& t) { editor::refit(t, {}, 50); }, [](doc::Track& t) { editor::smooth(t, {}, 9); },
             [](doc::Track& t) { editor::roundCorners(t, {}, 0.5); },
             [](doc::Track& t) { editor::convert(t, doc::Curve::Quadratic, 0.1); },
             [](doc::Track& t) { editor::mirror(t, doc::Axis::X, 2, doc::Plane::XY); },
             [](doc::Track& t) { editor::insertPoint(t, 0.5); },
             [](doc::Track& t) { editor::removePoints(t, {1}); },
             [](doc::Track& t) { editor::closeUp(t); }}) {
        INFO(index++);
        Desk desk = anchoredDesk();
        reshapeCoin(desk, change);
        CHECK(tiedNames(desk, "coin") == "chest gate hud");
        for (const editor::HandleTie& tie : editor::tiesOf(desk.session.scene(), desk.motion("coin")))
            CHECK(desk.motion("coin").position(tie.time) == Near{tie.position, 1e-6});
    }
}

TEST_CASE("ties go with their points when a path is reversed, unrolled, thinned, split and joined") {
    Desk desk = anchoredDesk();
    reshapeCoin(desk, editor::reverse);
    CHECK(tiedNames(desk, "coin") == "hud gate chest");
    reshapeCoin(desk, editor::closeUp);
    reshapeCoin(desk, editor::unroll);
    CHECK(tiedNames(desk, "coin") == "hud gate chest hud");
    reshapeCoin(desk, [](doc::Track& track) { editor::removePoints(track, {0}); });
    CHECK(desk.path("coin").ties.size() == 3);

    const doc::Id coin = desk.track("coin").id;
    REQUIRE(
        desk.session.apply("Split", [&](doc::Document& document) { editor::split(document, coin, {1}); }));
    CHECK(tiedNames(desk, "coin") == "gate");
    CHECK(tiedNames(desk, "coin 2") == "gate chest hud");
    REQUIRE(desk.session.apply("Join", [&](doc::Document& document) {
        editor::join(document, {coin, desk.track("coin 2").id}, {});
    }));
    CHECK(tiedNames(desk, "coin") == "gate chest hud");
}

TEST_CASE("moving a whole path leaves its tied points, and a duplicate follows its own anchors") {
    Desk desk = anchoredDesk();
    desk.select("coin");
    desk.viewport.nudge({10, 0, 0});
    CHECK(desk.path("coin").points[0].position == Vec3(-6, -3, 0));
    CHECK(desk.path("coin").points[1].position.x > -3);
    desk.session.select({{desk.track("coin").id, desk.track("hud").id}});
    desk.run("edit.duplicate");
    CHECK(tiedNames(desk, "coin 2") == "chest gate hud 2");
}

TEST_CASE("soft selection leaves tied points tied") {
    Desk desk = anchoredDesk();
    desk.viewport.toolSettings = {.soft = true, .softRadius = 20};
    desk.selectPoints("coin", {1});
    desk.viewport.nudge({1, 0, 0});
    CHECK(desk.path("coin").points[3].position.x > 3);
    CHECK(tiedNames(desk, "coin") == "chest gate hud");
}

TEST_CASE("deleting an anchor or untying leaves things in place, and renaming keeps the tie") {
    Desk desk = anchoredDesk(std::string(tiedCoin) +
                             R"(, {"name": "bee", "type": "agent", "position": {"track": "hud"}})");
    editor::rename(desk.session, desk.track("chest").id, "box");
    CHECK(desk.text().find(R"({"position": {"track": "box"}})") != std::string::npos);
    desk.select("hud");
    desk.run("edit.delete");
    CHECK(desk.text().find("hud") == std::string::npos);
    CHECK(desk.path("coin").points[4].position == Vec3(6, 3, 0));
    CHECK(desk.track("bee").as<doc::Agent>()->position == Vec3(6, 4, 0));
    desk.selectPoints("coin", {2});
    CHECK(desk.run("edit.untie"));
    CHECK(tiedNames(desk, "coin") == "box");
    CHECK(desk.path("coin").points[2].position == Vec3(0, 1, 0));
    CHECK(!desk.run("edit.untie"));
}

TEST_CASE("a pasted path is tied to the anchors of the same names, and stays in place where there is none") {
    std::string clipboard;
    editor::Host host;
    host.copyText = [&](const std::string& text) { clipboard = text; };
    host.pasteText = [&] { return clipboard; };
    Desk from(std::string(threeAnchors) + std::string(tiedCoin), {}, host);
    Desk to(R"({"name": "hud", "type": "anchor", "position": [50, 50]})", {}, host);
    from.select("coin");
    from.run("edit.copy");
    to.run("edit.paste");
    CHECK(tiedNames(to, "coin") == "hud");
    CHECK(to.path("coin").points[0].position == Vec3(-6, -3, 0));
    CHECK(to.path("coin").points[4].position == Vec3(50, 49, 0));

    from.selectPoints("coin", {2, 3});
    from.run("edit.copy");
    to.session.select({});
    to.run("edit.paste");
    CHECK(to.path("coin 2").points.at(0).position == Vec3(0, 1, 0));
}

TEST_CASE(
    "a locked path follows its anchor with its automatic handles, and undo and reloading keep the ties") {
    Desk desk = anchoredDesk();
    reshapeCoin(desk, [](doc::Track& track) {
        editor::setCurve(*track.as<doc::Path>(), doc::Curve::Cubic);
        editor::setHandleModes(*track.as<doc::Path>(), {4}, doc::HandleMode::Auto);
    });
    editor::setLocked(desk.session, {desk.track("coin").id}, true);
    const doc::Path before = desk.path("coin");
    putAnchor(desk, "hud", {3, 8, 0});
    CHECK(desk.path("coin").points[4].in == Near{{0, -3, 0}});
    desk.session.undo();
    CHECK((desk.path("coin") == before));
    const doc::Document again = editor::withIdsOf(desk.session.document(), doc::read(desk.text())->document);
    CHECK((*motion::build(again).document.find("coin")->as<doc::Path>() == before));
}

TEST_CASE("a pinned anchor keeps its distance from its corner when the screen frame changes") {
    Desk desk(R"({"name": "hud", "type": "anchor", "position": [880, 500], "pin": "topRight"},
                 {"name": "lives", "type": "anchor", "position": [-900, -500], "pin": "bottomLeft"},
                 {"name": "chest", "type": "anchor", "position": [10, 20]})",
              R"("plane": "xy", "editor": {"screen": [1920, 1080]},)");
    desk.session.apply("Screen",
                       [](doc::Document& document) { editor::setScreen(document, Vec2(1080, 1920)); });
    CHECK(desk.motion("hud").position(0) == Vec3(460, 920, 0));
    CHECK(desk.motion("lives").position(0) == Vec3(-480, -920, 0));
    CHECK(desk.motion("chest").position(0) == Vec3(10, 20, 0));
}

TEST_CASE("Land Together makes one anchor for a shared target, and only one") {
    Desk desk(R"({"name": "a", "type": "launch", "from": [0, 0, 0], "to": [20, 0, 0], "angle": 50},
                 {"name": "b", "type": "launch", "from": [0, 0, 9], "to": [20, 0, 0.1], "angle": 40})");
    for (int round = 0; round < 2; ++round) {
        const auto volley =
            editor::Volley::of(desk.session.scene(), {desk.track("a").id, desk.track("b").id});
        const Expected<doc::Document> landed = editor::landTogether(desk.session.scene(), volley);
        REQUIRE(desk.session.apply("Land", [&](doc::Document& document) { document = *landed; }));
        CHECK(desk.session.document().tracks.size() == 3);
    }
    putAnchor(desk, "target", {30, 1, 4});
    const double impact = desk.motion("a").clock().end();
    CHECK(desk.motion("b").clock().end() == doctest::Approx(impact));
    for (const char* name : {"a", "b"})
        CHECK(desk.motion(name).position(impact) == Near{{30, 1, 4}});
}

TEST_CASE("new anchors stand apart, and a rider begins on its carrier") {
    Desk desk(
        R"({"name": "tank", "type": "path", "curve": "linear", "duration": 2, "points": [[0, 0, 5], [0, 0, 9]]})");
    desk.run("add.anchor");
    desk.run("add.anchor");
    CHECK(desk.motion("anchor").position(0) != desk.motion("anchor 2").position(0));
    CHECK(!desk.run("add.rider"));
    desk.session.select({{desk.track("anchor 2").id, desk.track("tank").id}});
    REQUIRE(desk.run("add.rider"));
    CHECK(desk.motion("anchor 2 on tank").position(1) == Near{{0, 0, 7}});
}

} // namespace arcline::test
