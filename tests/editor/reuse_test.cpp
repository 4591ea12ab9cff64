#include "editor/desk.hpp"
#include "editor/session/pins.hpp"
#include "view/composer.hpp"

namespace arcline::test {
namespace {

using editor::Selection;

constexpr std::string_view carrier =
    R"({"name": "bomber", "type": "path", "duration": 10, "points": [[0, 20, 0], [30, 20, 0], [50, 20, 0]], "markers": [{"name": "drop", "point": 1}]})";
constexpr std::string_view raid = R"(,
    {"name": "bomb", "type": "launch", "from": {"track": "bomber"}, "gravity": 10, "start": {"track": "bomber", "marker": "drop"}, "loot": 3},
    {"name": "twin", "type": "instance", "of": "bomber", "mirror": "x"})";

struct Windows {
    std::string clipboard;
    editor::Host host{.copyText = [this](const std::string& text) { clipboard = text; },
                      .pasteText = [this] { return clipboard; }};
    Desk source{std::string(carrier) + std::string(raid),
                R"("obstacles": [{"name": "hill", "shape": "sphere", "center": [1, 2, 3], "radius": 1}],)",
                host};

    void copy(std::initializer_list<std::string_view> names) {
        Selection selection;
        for (const std::string_view name : names)
            selection.items.push_back(source.track(name).id);
        source.session.select(selection);
        REQUIRE(source.run("edit.copy"));
    }
};

TEST_CASE_FIXTURE(Windows,
                  "paste: links are kept to tracks that the document has, and remapped among the pasted") {
    copy({"bomb"});
    source.run("edit.paste");
    CHECK(source.session.document().tracks.size() == 4);
    CHECK(source.launch("bomb 2").from.track == source.track("bomber").id);
    CHECK(source.track("bomb 2").extras == source.track("bomb").extras);
    copy({"bomb", "bomber"});
    source.run("edit.paste");
    CHECK(source.launch("bomb 3").from.track == source.track("bomber 2").id);
    CHECK(source.track("bomb 3").start->track == source.track("bomber 2").id);
    CHECK(source.undoSteps() == 2);
}

TEST_CASE_FIXTURE(Windows,
                  "paste: in another window, what is missing is frozen to numbers or brought along") {
    copy({"bomb"});
    Desk empty({}, {}, host);
    empty.run("edit.paste");
    CHECK(empty.session.document().tracks.size() == 1);
    CHECK(empty.motion("bomb").position(7) == Near{source.motion("bomb").position(7)});
    CHECK(empty.notice.english().find("\"bomber\"") != std::string::npos);

    Desk unmarked(R"({"name": "bomber", "type": "path", "points": [[0, 5, 0]]})", {}, host);
    unmarked.run("edit.paste");
    CHECK(unmarked.launch("bomb").from.track == unmarked.track("bomber").id);
    CHECK(unmarked.motion("bomb").clock().start == doctest::Approx(6));

    copy({"twin"});
    empty.run("edit.paste");
    CHECK(empty.motion("twin").position(4) == Near{source.motion("twin").position(4)});
}

TEST_CASE_FIXTURE(Windows, "paste: obstacles and points can be cut and put back") {
    source.session.select(Selection::of(source.session.document().obstacles[0].id));
    const std::string before = source.text();
    source.run("edit.cut");
    CHECK(source.session.document().obstacles.empty());
    source.run("edit.paste");
    CHECK(source.text() == before);

    const doc::Id id = source.track("bomber").id;
    source.session.select(Selection::of({{Handle::Kind::Point, id, 1}, {Handle::Kind::Point, id, 2}}));
    source.run("edit.cut");
    CHECK(source.path("bomber").points.size() == 1);
    source.run("edit.paste");
    CHECK(source.session.selection().pointsOf(id) == std::vector<std::size_t>{1, 2});
    CHECK(source.motion("bomber").position(8) == Near{{40, 20, 0}});

    Desk other({}, {}, host);
    other.run("edit.paste");
    CHECK(other.motion("bomber").position(2) == Near{{40, 20, 0}});
}

TEST_CASE_FIXTURE(Windows, "paste: the last of the cut points keeps its wait") {
    Desk desk(
        R"({"name": "rail", "type": "path", "points": [[0, 0], [1, 0], {"position": [2, 1], "wait": 0.5}, [3, 0]]})",
        {}, host);
    desk.selectPoints("rail", {1, 2});
    desk.run("edit.cut");
    desk.run("edit.paste");
    CHECK(desk.path("rail").points.at(2).wait == 0.5);
    CHECK(desk.session.stepSubject(2) == "rail");
}

TEST_CASE_FIXTURE(Windows, "paste: a list of coordinates makes a path, however it is spelt") {
    for (const char* text :
         {"[[1, 2, 3], [4.5, -5, 6]]", R"([{"x": 1, "y": 2, "z": 3}, {"x": 4.5, "y": -5, "z": 6}])",
          "1 2 3\n4.5 -5 6", "1,2,3\r\n4.5,-5,6\r\n", "x\ty\tz\n1\t2\t3\n4.5\t-5\t6\n",
          "1\t2\t3\n4,5\t-5\t6\n", "(1, 2, 3)\n(4.5, -5, 6)", "[Vector3(1,2,3), Vector3(4.5,-5,6)]",
          "[1, 2, 3],\n[4.5, -5, 6],",
          "var way = new[] {\n  new Vector3(1f, 2f, 3f),\n  new Vector3(4.5f, -5f, 6f)\n};",
          "PackedVector3Array(1, 2, 3, 4.5, -5, 6)",
          R"({"name": "way", "type": "path", "points": [[1, 2, 3], [4.5, -5, 6]]})"}) {
        for (const char* keys : {"", R"("handedness": "right",)"}) {
            INFO(std::string(text));
            clipboard = text;
            Desk desk({}, keys, host);
            desk.run("edit.paste");
            REQUIRE(desk.session.refusal() == "");
            const auto& points = desk.session.selectedMotion()->track->as<doc::Path>()->points;
            REQUIRE(points.size() == 2);
            CHECK(points[0].position == Vec3(1, 2, 3));
            CHECK(points[1].position == Vec3(4.5, -5, 6));
        }
    }
    clipboard = "Vector2(1, 2), Vector2(3, 4)";
    Desk topDown({}, R"("plane": "xz",)", host);
    topDown.run("edit.paste");
    CHECK(topDown.path("pasted").points[1].position == Vec3(3, 0, 4));
}

TEST_CASE_FIXTURE(Windows, "paste: text that cannot be used is refused with its cause") {
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {" ", "nothing to paste"},
             {"Dear all", "no coordinates"},
             {"(1, 2, 3)\n(4, five, 6)", "Line 2"},
             {R"({"name": "a", "type": "path", "points": []})", "point"},
             {R"({"format": "arcline", "tracks": [{"name": )", "Line 1"}}) {
        clipboard = text;
        source.run("edit.paste");
        CHECK_MESSAGE(source.session.refusal().english().find(cause) != std::string::npos,
                      source.session.refusal().english());
    }
    CHECK(source.undoSteps() == 0);
}

TEST_CASE("a pin keeps showing a track as it was, until another document opens") {
    Desk desk(carrier);
    desk.select("bomber");
    desk.run("edit.pin");
    desk.run("path.reverse");
    REQUIRE(desk.pins->all().size() == 1);
    CHECK(desk.pins->all()[0].motion->position(2) == Near{{10, 20, 0}});
    CHECK(desk.motion("bomber").position(2) == Near{{40, 20, 0}});
    view::Composer composer;
    desk.viewport.refresh();
    composer.update(desk);
    CHECK(std::ranges::any_of(composer.labels(), [](const view::Label& label) {
        return label.text.english().starts_with("pinned");
    }));
    desk.run("edit.delete");
    CHECK(!desk.pins->isShown(desk.pins->all()[0]));
    desk.run("edit.undo");
    CHECK(desk.pins->isShown(desk.pins->all()[0]));
    desk.session.markSaved();
    desk.files.openText(documentText(carrier), "other");
    desk.pins->update();
    CHECK(desk.pins->all().empty());
}

} // namespace
} // namespace arcline::test
