#include "editor/desk.hpp"
#include "editor/edits/modifier_edits.hpp"
#include "editor/edits/presets.hpp"
#include "editor/edits/track_edits.hpp"

namespace arcline::test {
namespace {

struct Pond : Desk {
    explicit Pond(editor::Host givenHost = {})
        : Desk(
              R"({"name": "a", "type": "path", "curve": "linear", "duration": 8, "points": [[0,0,0],[8,0,0]]},
                  {"name": "b", "type": "launch", "from": [0,0,4], "to": [8,0,4], "duration": 2})",
              {}, std::move(givenHost)) {
        select("a");
    }
    const doc::Modifier& modifier(std::string_view name = "a") const { return track(name).modifiers.at(0); }
    void shakeAt(double time) {
        playback.time = time;
        REQUIRE(run("modifier.shake"));
    }
    void slide(double from, double to) {
        inTimeline = true;
        drag(rowPixel("a", from, true), rowPixel("a", to, true));
    }
};

} // namespace

TEST_CASE("each modifier preset acts, keeps a shot's ends, and is one undo step") {
    for (const char* preset : {"modifier.bob", "modifier.weave", "modifier.shake", "modifier.pulse"}) {
        INFO(std::string(preset));
        Pond desk;
        desk.select("b");
        const Pose plain = desk.motion("b").pose(0.63);
        desk.playback.time = 0.6;
        REQUIRE(desk.run(preset));
        const Pose added = desk.motion("b").pose(0.63);
        CHECK(glm::distance(added.position, plain.position) + glm::distance(added.scale, plain.scale) > 0.01);
        CHECK(desk.motion("b").position(0) == Near{{0, 0, 4}});
        CHECK(desk.motion("b").position(2) == Near{{8, 0, 4}, 1e-3});
        CHECK(editor::modifierName(desk.modifier("b")) == editor::action(preset).label);
        CHECK(desk.undoSteps() == 1);
    }
}

TEST_CASE("the amplitude handle sits on a crest, and the crest follows it") {
    Pond desk;
    desk.run("modifier.bob");
    const Vec3 crest = desk.motion("a").position(3.25);
    CHECK(glm::distance(desk.pixelOf("a", Handle::Kind::Amplitude), desk.pixelOf(crest)) < 0.01);
    desk.drag(desk.pixelOf(crest), desk.pixelOf({3.25, 1.5, 0}));
    CHECK(desk.modifier().amplitude == Near{{0, 1.5, 0}, 0.03});
    CHECK(desk.path("a").points[1].position == Vec3(8, 0, 0));
    desk.run("edit.delete");
    CHECK(desk.track("a").modifiers.empty());
    CHECK(desk.undoSteps() == 3);
}

TEST_CASE("a point inserted on the unmodified curve leaves the result alone") {
    Pond desk;
    desk.session.apply("Bob", [&](doc::Document& document) {
        document.edit(desk.track("a").id).modifiers.push_back({.amplitude = {0, 2, 0}, .frequency = 0.0625});
    });
    desk.click(desk.pixelOf({6, 0, 0}), true);
    REQUIRE(desk.path("a").points.size() == 3);
    CHECK(desk.path("a").points[1].position == Near{{6, 0, 0}, 0.05});
    CHECK(desk.motion("a").position(4) == Near{{4, 2, 0}, 0.01});
}

TEST_CASE("a shake's block moves and stretches, and takes its marker away with it") {
    Pond desk;
    desk.shakeAt(2);
    CHECK(desk.motion("a").markerTime("shake").value() == doctest::Approx(2));
    desk.slide(2.4, 5.4);
    CHECK(desk.motion("a").markerTime("shake").value() == doctest::Approx(5));
    CHECK(desk.motion("a").clock().start == 0);
    desk.slide(5.75, 7);
    CHECK(desk.modifier().decay.value() == doctest::Approx(0.4));
    desk.run("edit.delete");
    CHECK(desk.track("a").modifiers.empty());
    CHECK(desk.track("a").markers.empty());
}

TEST_CASE("a shake at the start gets a marker when it is moved") {
    Pond desk;
    desk.shakeAt(0);
    CHECK(desk.modifier().from == "start");
    desk.slide(0.4, 3.4);
    CHECK(desk.motion("a").markerTime(desk.modifier().from.value()).value() == doctest::Approx(3));
}

TEST_CASE("a modifier follows its marker's name, and is switched off without it") {
    Pond desk;
    desk.shakeAt(2);
    const doc::Id id = desk.track("a").id;
    desk.session.apply("Rename",
                       [&](doc::Document& document) { editor::renameMarker(document, id, 0, "hit"); });
    CHECK(desk.modifier().from == "hit");
    desk.session.select(editor::Selection::of(Handle{Handle::Kind::Marker, id, 0}));
    desk.run("edit.delete");
    CHECK(desk.motion("a").status.solved());
    CHECK_FALSE(desk.modifier().enabled);
}

TEST_CASE("a copied modifier is pasted onto other tracks, with its marker") {
    std::string clipboard;
    editor::Host host;
    host.copyText = [&](const std::string& text) { clipboard = text; };
    host.pasteText = [&] { return clipboard; };
    Pond desk(host);
    desk.shakeAt(1);
    desk.session.select(editor::Selection::of(Handle{Handle::Kind::Amplitude, desk.track("a").id, 0}));
    desk.run("edit.copy");
    desk.select("b");
    desk.run("edit.paste");
    CHECK(desk.session.document().tracks.size() == 2);
    CHECK(desk.modifier("b") == desk.modifier("a"));
    CHECK(desk.motion("b").markerTime("shake").value() == doctest::Approx(1));
}

TEST_CASE("a gap widens a spread that has no room, and no other") {
    for (const int count : {2, 30, 2000}) {
        for (const auto plane : {std::optional<doc::Plane>(), std::optional(doc::Plane::XY)}) {
            Desk desk(R"({"name": "a", "type": "path", "points": [[0,0,0],[8,0,0]]})",
                      plane ? R"("plane": "xy",)" : "");
            desk.session.apply("Gap", [&](doc::Document& document) {
                doc::Track& track = document.edit(desk.track("a").id);
                track.copies = doc::Copies{.count = count, .gap = 0.5};
                editor::widenSpreadForGap(track, plane);
            });
            CHECK(desk.motion("a").status.solved());
            doc::Track roomy = desk.track("a");
            roomy.copies.value().gap = 0.4;
            editor::widenSpreadForGap(roomy, plane);
            CHECK(roomy.copies.value().spread == desk.track("a").copies.value().spread);
        }
    }
}

} // namespace arcline::test
