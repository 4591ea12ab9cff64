#include "editor/channels/curve_editor.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/desk.hpp"
#include "editor/edits/lenses.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "view/composer.hpp"

namespace arcline::test {
namespace {

// It starts at 1 s. In its pass, points are at 0, 2, 4 and 8 s, and a marker at 6 s.
constexpr std::string_view keyedTracks = R"(
    {"name": "a", "type": "path", "curve": "linear", "start": 1, "duration": 8,
     "points": [[0, 0, 0], [2, 0, 0], [4, 0, 0], [8, 0, 0]], "markers": [{"name": "m", "point": 2.5}],
     "channels": [{"name": "opacity", "keys": [{"time": 1, "value": 0}, {"time": 3, "value": 1}, {"marker": "end", "offset": -1, "value": 0.5}]},
                  {"name": "push", "keys": [{"time": 0, "value": [0, 10]}, {"point": 2, "value": [4, 30]}]}]},
    {"name": "b", "type": "path", "duration": 4, "points": [[0, 0, 5], [8, 0, 5]]})";

struct KeyDesk : Desk {
    explicit KeyDesk(std::string_view tracks = keyedTracks, std::string_view keys = {})
        : Desk(tracks, keys,
               {.copyText = [this](const std::string& copied) { clipboard = copied; },
                .pasteText = [this] { return clipboard; }}) {
        inTimeline = true;
        curves->layout.width = 1000;
        curves->values.bottom = 260;
    }
    std::string clipboard;

    const doc::ChannelKey& keyIn(std::size_t channel, std::size_t index) const {
        return track("a").channels.at(channel).keys.at(index);
    }
    double valueOf(std::string_view name, std::string_view channel, double time) const {
        return motion(name).channel(channel, time).value().x;
    }
    Vec2 lanePixel(std::size_t channel, double time) const {
        return {timeline.layout.xOf(time),
                timeline.layout.topOf(editor::TimelineLayout::Lane{0, channel}) + 12};
    }
    void slideKey(std::size_t channel, double from, double to) {
        drag(lanePixel(channel, from), lanePixel(channel, to));
    }
    void selectKey(std::size_t channel, std::size_t index) {
        editor::selectKeys(session, {editor::keyHandle(track("a").id, channel, index)});
    }

    Vec2 curvePixel(double time, double value) {
        curves->update({.over = false});
        return {curves->layout.xOf(time), curves->values.yOf(value)};
    }
    void dragOnCurves(const Vec2& from, const Vec2& to) {
        curves->update({.position = from});
        for (const Vec2& at : {from, (from + to) / 2.0, to})
            curves->update({.position = at, .left = true});
        curves->update({.position = to});
    }
    /// At tenths of a second, all through the scene.
    std::vector<double> opacities(std::string_view name, int from = 10, int to = 90) const {
        std::vector<double> values;
        for (int tenth = from; tenth <= to; ++tenth)
            values.push_back(std::round(valueOf(name, "opacity", tenth / 10.0) * 1e6));
        return values;
    }
};

} // namespace

TEST_CASE("lanes push later rows down until they are folded") {
    KeyDesk desk;
    const editor::TimelineLayout& layout = desk.timeline.layout;
    CHECK(layout.topOf(1) == 24 + 26 + 2 * 24);
    CHECK(layout.rowAt(desk.session.scene(), layout.topOf(1) + 1) == &desk.motion("b"));
    CHECK(!layout.rowAt(desk.session.scene(), layout.topOf(1) - 1));
    CHECK(layout.laneAt(layout.topOf(1) - 1).value().channel == 1);
    desk.timeline.lanes.setOpen(desk.track("a").id, false);
    desk.moveTo({0, 0});
    CHECK(layout.topOf(1) == 24 + 26);
    desk.select("a");
    desk.run("channel.scale");
    desk.moveTo({0, 0});
    CHECK(layout.lanes.size() == 3);
}

TEST_CASE("a key dropped on an arrival, a marker or the end is tied to it, and comes loose again") {
    KeyDesk desk;
    desk.slideKey(0, 2, 3.02);
    CHECK(desk.keyIn(0, 0).point == 1);
    desk.slideKey(0, 4, 6.97);
    CHECK(desk.keyIn(0, 1).marker == "m");
    desk.drag(desk.rowPixel("a", 7, true), desk.rowPixel("a", 6, true));
    CHECK(desk.valueOf("a", "opacity", 6) == doctest::Approx(1));
    desk.slideKey(0, 3, 2.504);
    CHECK(desk.keyIn(0, 0) == doc::ChannelKey{.time = 1.5});
    desk.slideKey(0, 8, 8.5); // It keeps following the end.
    CHECK(desk.keyIn(0, 2).marker == "end");
    CHECK(desk.keyIn(0, 2).offset == -0.5);
    desk.slideKey(0, 8.5, 9.6);
    CHECK(desk.keyIn(0, 2).offset == 0);
    CHECK(desk.undoSteps() == 6);
}

TEST_CASE("boxed keys move together, stretch with Alt, and are deleted in one step") {
    KeyDesk desk;
    const std::string before = desk.text();
    desk.drag(desk.lanePixel(0, 1.5) - Vec2(0, 9), desk.lanePixel(1, 5.5));
    REQUIRE(desk.session.selection().handles().size() == 3);
    desk.slideKey(0, 2, 2.5);
    CHECK(desk.keyIn(0, 1).time == 3.5);
    CHECK(desk.keyIn(1, 1).time == 4.5);
    desk.mouse.alt = true;
    desk.slideKey(1, 5.5, 4);
    CHECK(desk.keyIn(0, 0).time == 1.5);
    CHECK(desk.keyIn(0, 1).time == 2.5);
    desk.run("edit.delete");
    CHECK(desk.track("a").channels[0].keys.size() == 1);
    CHECK(desk.track("a").channels[1].keys.size() == 1);
    desk.session.goToStep(0);
    CHECK(desk.text() == before);
}

TEST_CASE("a key replaces one that it is dropped on, and Esc takes a drag back") {
    KeyDesk desk;
    const std::string before = desk.text();
    desk.press(desk.lanePixel(0, 4));
    desk.moveTo(desk.lanePixel(0, 2));
    CHECK(desk.cancelGesture());
    desk.release();
    CHECK(desk.text() == before);
    desk.slideKey(0, 4, 2);
    CHECK(desk.track("a").channels[0].keys.size() == 2);
    CHECK(desk.valueOf("a", "opacity", 1) == 1);
    CHECK(desk.session.selection().handle == editor::keyHandle(desk.track("a").id, 0, 0));
}

TEST_CASE("a double click adds a key on the curve, and a value at the playhead sets one") {
    KeyDesk desk;
    desk.click(desk.lanePixel(0, 3.5), true);
    CHECK(desk.keyIn(0, 1) == doc::ChannelKey{.time = 2.5, .value = {{0.75, 0, 0, 0}}});
    const auto set = [&](double time, double value) {
        desk.session.apply("Set key", editor::keyingEdit(desk.session.scene(), desk.track("a").id, 0, time,
                                                         {{value, 0, 0, 0}}));
    };
    set(3.504, 0.2);
    CHECK(desk.track("a").channels[0].keys.size() == 4);
    CHECK(desk.valueOf("a", "opacity", 3.5) == 0.2);
    set(20, 0);
    CHECK(desk.keyIn(0, 4) == doc::ChannelKey{.marker = "end"});
}

TEST_CASE("copied keys are pasted at the playhead, on any track") {
    KeyDesk desk;
    editor::selectKeys(desk.session, {editor::keyHandle(desk.track("a").id, 0, 1),
                                      editor::keyHandle(desk.track("a").id, 0, 0)});
    desk.run("edit.cut");
    CHECK(desk.track("a").channels[0].keys.size() == 1);
    desk.select("b");
    desk.playback.time = 2;
    desk.run("edit.paste");
    REQUIRE(desk.track("b").channels.size() == 1);
    CHECK(desk.valueOf("b", "opacity", 3) == 0.5);
    CHECK(desk.track("b").channels[0].keys[1].marker == "end");
    CHECK(desk.session.selection().handles().size() == 2);
    CHECK(desk.session.document().tracks.size() == 2);
}

TEST_CASE("fades and a pop are one click each, and the fade out follows the end") {
    KeyDesk desk;
    desk.select("b");
    for (const char* id : {"flourish.fadeIn", "flourish.fadeOut", "flourish.pop", "flourish.fadeIn"})
        CHECK(desk.run(id));
    CHECK(desk.track("b").channels[0].keys.size() == 4);
    CHECK(desk.motion("b").pose(0).scale.x == 0);
    CHECK(desk.motion("b").pose(0.3).scale.x > 1.05);
    desk.session.apply("Retime", [&](doc::Document& document) {
        document.edit(desk.track("b").id).as<doc::Path>()->duration = 10;
    });
    CHECK(desk.valueOf("b", "opacity", 0) == 0);
    CHECK(desk.valueOf("b", "opacity", 9.5) == 1);
    CHECK(desk.valueOf("b", "opacity", 10) == 0);
}

TEST_CASE("keys keep their places while their track is edited") {
    KeyDesk desk;
    const editor::Id id = desk.track("a").id;
    const auto edit = [&](const editor::Edit& change) { REQUIRE(desk.session.apply("Edit", change)); };
    desk.slideKey(0, 4, 7);
    const std::vector<double> before = desk.opacities("a");
    SUBCASE("stretched") {
        desk.drag(desk.rowPixel("a", 9), desk.rowPixel("a", 5));
        CHECK(desk.keyIn(0, 0).time == 0.5);
        CHECK(desk.valueOf("a", "push", 2) == doctest::Approx(2));
    }
    SUBCASE("given another point") {
        edit([&](doc::Document& document) { editor::insertPoint(document.edit(id), 0.5); });
        CHECK(desk.keyIn(1, 1).point == 3);
    }
    SUBCASE("with a marker renamed and then deleted") {
        edit([&](doc::Document& document) { editor::renameMarker(document, id, 0, "gate"); });
        CHECK(desk.keyIn(0, 1).marker == "gate");
        edit([&](doc::Document& document) { editor::removeMarker(document, desk.session.scene(), id, 0); });
        CHECK(desk.motion("a").status.solved());
        CHECK(desk.opacities("a") == before);
    }
}

TEST_CASE("in the curve editor a key is dragged in value without coming loose, and stays in range") {
    KeyDesk desk;
    desk.select("a");
    desk.dragOnCurves(desk.curvePixel(8, 0.5), desk.curvePixel(8, 0.25) + Vec2(3, 0));
    CHECK(desk.keyIn(0, 2) == doc::ChannelKey{.marker = "end", .offset = -1, .value = {{0.25, 0, 0, 0}}});
    desk.dragOnCurves(desk.curvePixel(2, 0), desk.curvePixel(2.5, 1.4));
    CHECK(desk.keyIn(0, 0) == doc::ChannelKey{.time = 1.5, .value = {{1, 0, 0, 0}}});
    desk.selectKey(1, 1); // Which shows its channel.
    desk.dragOnCurves(desk.curvePixel(5, 30), desk.curvePixel(5, 20));
    CHECK(desk.keyIn(1, 1).value.numbers == glm::dvec4(4, 20, 0, 0));
    CHECK(desk.keyIn(1, 1).point == 2);
}

TEST_CASE("an ease handle writes a CSS ease, which may overshoot") {
    KeyDesk desk;
    desk.selectKey(1, 0);
    desk.curvePixel(0, 0);
    const std::vector<editor::EaseHandle> handles = desk.curves->easeHandles();
    REQUIRE(handles.size() == 2);
    CHECK(handles[0].component == 1);
    desk.dragOnCurves(handles[1].pixel(), desk.curvePixel(3, 42));
    const doc::Ease& ease = desk.keyIn(1, 0).ease.curve;
    CHECK(ease.kind == doc::Ease::Kind::Bezier);
    CHECK(ease.bezier == std::array{0.333, 0.333, 0.5, 1.6});
    CHECK(desk.motion("a").channel("push", 4).value().y > 32);
    CHECK(desk.curves->values.high > 42); // The handle that left the graph is in it again.
}

TEST_CASE("handles that are in line stay so, unless Alt is held") {
    KeyDesk desk(
        R"({"name": "a", "type": "path", "duration": 4, "points": [[0, 0, 0], [1, 0, 0]], "channels": [{"name": "x", "keys": [
        {"time": 0, "value": 0, "ease": "smooth"}, {"time": 2, "value": 3, "ease": "smooth"}, {"time": 4, "value": 4}]}]})");
    const auto bend = [&] {
        return (desk.valueOf("a", "x", 2.001) - 6 + desk.valueOf("a", "x", 1.999)) / 0.001;
    };
    desk.selectKey(0, 1);
    desk.curvePixel(0, 0);
    const auto raise = [&](bool alt) {
        const Vec2 from = desk.curves->easeHandles().at(2).pixel();
        desk.curves->update({.position = from, .left = true});
        desk.curves->update({.position = from - Vec2(0, 20), .left = true, .alt = alt});
        desk.curves->update({.position = from - Vec2(0, 20), .alt = alt});
    };
    raise(false);
    CHECK(desk.keyIn(0, 0).ease.curve.kind == doc::Ease::Kind::Bezier);
    CHECK(std::abs(bend()) < 0.02);
    raise(true);
    CHECK(bend() > 0.3);
}

TEST_CASE("a key that is added within an ease leaves the curve as it was") {
    for (const std::string ease : {R"("outBack")", R"("inQuad")", "[0.7, -0.4, 0.2, 1.5]"}) {
        KeyDesk desk(
            R"({"name": "a", "type": "path", "duration": 9, "points": [[0, 0, 0], [1, 0, 0]], "channels": [{"name": "opacity", "keys": [
            {"time": 8, "value": 1}, {"time": 2, "value": 0, "ease": )" +
            ease + "}]}]}");
        const std::vector<double> before = desk.opacities("a");
        editor::addKeys(desk.session, desk.track("a").id, {0}, 4.7);
        REQUIRE(desk.track("a").channels[0].keys.size() == 3);
        const std::vector<double> after = desk.opacities("a");
        for (std::size_t i = 0; i < before.size(); ++i)
            CHECK(std::abs(after[i] - before[i]) < 500); // Millionths: keys are saved to four decimals.
    }
}

TEST_CASE("a named ease has the handles of the CSS ease that it is, and a bounce has none") {
    const auto controls = [](std::string_view ease) {
        const KeyDesk desk(
            R"({"name": "a", "type": "path", "points": [[0, 0, 0], [1, 0, 0]], "channels": [{"name": "x", "keys": [
            {"time": 0, "value": 2, "ease": ")" +
            std::string(ease) + R"("}, {"time": 2, "value": -2}]}]})");
        return editor::controlsOf({desk.track("a").channels[0], desk.motion("a")}, 0, 0);
    };
    CHECK(controls("outBack").value()[1] == doctest::Approx(4.70158 / 3));
    CHECK(controls("outBack").value()[3] == doctest::Approx(1));
    CHECK(controls("inOutSine").has_value());
    CHECK(!controls("outBounce"));
    CHECK(!controls("hold"));
}

TEST_CASE("the curve editor zooms about the mouse, and fits again") {
    KeyDesk desk;
    desk.select("a");
    const Vec2 held = desk.curvePixel(4, 0.25);
    const Vec2 other = desk.curvePixel(6, 1);
    desk.curves->update({.position = held, .scroll = {0, 2}});
    desk.curves->update({.position = held, .ctrl = true, .scroll = {0, 1}});
    CHECK(glm::distance(desk.curvePixel(4, 0.25), held) < 1e-6);
    CHECK(glm::distance(desk.curvePixel(6, 1), held + (other - held) * Vec2(1.44, 1.2)) < 1e-6);
    desk.curves->fit();
    CHECK(desk.curvePixel(6, 1) == other);
}

TEST_CASE("the arrow at a wait turns a guard there and back, however long the wait becomes") {
    KeyDesk desk(R"({"name": "a", "type": "path", "curve": "linear", "speed": 2,
                     "points": [[0, 0, 0], {"position": [0, 0, 4], "wait": 2}, [0, 0, 8]]})");
    desk.inTimeline = false;
    desk.run("view.top");
    desk.select("a");
    desk.drag(desk.pixelOf("a", Handle::Kind::Facing, 1), desk.pixelOf({3, 0, 4}));
    const auto facing = [&](double time) { return desk.motion("a").pose(time).rotation * unitZ; };
    CHECK(facing(2).z == doctest::Approx(1));
    CHECK(facing(3).x == doctest::Approx(1));
    CHECK(facing(4).z == doctest::Approx(1));
    desk.inTimeline = true;
    desk.drag(desk.rowPixel("a", 4), desk.rowPixel("a", 3));
    CHECK(facing(2.5).x == doctest::Approx(1));
    CHECK(facing(3).z == doctest::Approx(1));
    desk.session.select(editor::Selection::of(Handle{Handle::Kind::Facing, desk.track("a").id, 1}));
    desk.run("edit.delete");
    CHECK(desk.track("a").channels.empty());
}

TEST_CASE("each copy is drawn with its own opacity and colour") {
    KeyDesk desk(
        R"({"name": "a", "type": "path", "duration": 4, "points": [[0, 0, 0], [8, 0, 0]], "copies": {"count": 2, "interval": 1},
        "channels": [{"name": "opacity", "keys": [{"time": 0, "value": 0}, {"time": 2, "value": 1}]},
                     {"name": "color", "keys": [{"time": 1, "value": [1, 0, 0]}, {"time": 2, "value": [0, 0, 1]}]}]})");
    desk.playback.time = 2;
    desk.viewport.refresh();
    view::Composer composer;
    composer.update(desk);
    const auto& darts = composer.picture().layers[render::Picture::Objects].bodies[0];
    REQUIRE(darts.size() == 2);
    CHECK(darts[0].color == render::Rgba{0, 0, 255, 255});
    CHECK(darts[1].color == render::Rgba{255, 0, 0, 127});
}

TEST_CASE("a rail faces the selected track, and what it sees follows its zoom") {
    KeyDesk desk;
    desk.select("a");
    REQUIRE(desk.run("add.rail"));
    CHECK(desk.watchedCamera() == &desk.motion("rail"));
    CHECK(desk.motion("rail").clock().start == 1);
    CHECK(desk.motion("rail").clock().end() == doctest::Approx(9));
    CHECK(!desk.run("channel.size"));
    REQUIRE(desk.run("channel.fov"));
    desk.session.apply(
        "Zoom", editor::keyingEdit(desk.session.scene(), desk.track("rail").id, 0, 5, {{90, 0, 0, 0}}));
    for (const auto& [time, spread] : {std::pair{1.0, std::tan(pi / 6)}, {5.0, 1.0}}) {
        const editor::Sight sight = editor::sightOf(desk.session.scene(), desk.motion("rail"), time);
        CHECK(glm::distance(sight.centre(), desk.motion("a").position(time)) < 1e-6);
        CHECK(sight.halfHeight / sight.distance == doctest::Approx(spread));
    }
}

TEST_CASE("in 2D a rail is orthographic, and looks into the screen") {
    KeyDesk desk(R"({"name": "a", "type": "path", "points": [[0, 0], [800, 90]]})",
                 R"("plane": "xy", "editor": {"screen": [800, 600]},)");
    desk.select("a");
    REQUIRE(desk.run("add.rail"));
    const editor::Sight sight = editor::sightOf(desk.session.scene(), desk.motion("rail"), 1);
    CHECK(sight.orthographic);
    CHECK(sight.halfHeight == 300);
    CHECK((sight.rotation * unitZ).z == doctest::Approx(1));
}

} // namespace arcline::test
