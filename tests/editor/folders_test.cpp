#include "editor/desk.hpp"
#include "editor/folders/folder_timing.hpp"
#include "editor/session/locks.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view foldedWave = R"(
    {"name": "a", "type": "path", "group": "wave/left", "start": 1, "duration": 2, "points": [[0, 0], [4, 0]],
     "copies": {"count": 3, "interval": 0.5}},
    {"name": "free", "type": "path", "duration": 12, "points": [[0, 9], [4, 9]]},
    {"name": "b", "type": "launch", "group": "wave", "from": [0, 0], "to": {"track": "goal"}, "duration": 1, "apex": 3,
     "start": {"track": "a", "marker": "end", "offset": 1}},
    {"name": "c", "type": "instance", "group": "wave/left", "of": "a", "mirror": "x", "start": 2},
    {"name": "goal", "type": "anchor", "group": "wave", "position": [8, 0]})";
constexpr std::string_view foldedWaveKeys = R"(
    "obstacles": [{"name": "rock", "shape": "sphere", "group": "wave", "center": [0, -5, 0]}],
    "exports": [{"to": "clip", "file": "left.json", "group": "wave/left"}],)";

struct FolderDesk : Desk {
    FolderDesk() : Desk(foldedWave, foldedWaveKeys) {
        inTimeline = true;
        timeline.layout.rowsHeight = 400;
        moveTo({-50, -50});
    }
    void selectFolder(const std::string& folder) {
        session.select(editor::selectionOfFolder(session.document(), folder));
    }
    std::string listed() const {
        std::string rows;
        for (const editor::TreeRow& row : *folders.tree()) {
            const doc::Track* own = session.document().find(row.item);
            rows += row.isFolder() ? "[" + row.folder + "] " : own ? own->name + " " : "* ";
        }
        return rows;
    }
    const Json& listedExport() const { return session.document().exports.items.at(0); }
    // On the bar of the first folder.
    Vec2 barPixel(double time) const {
        return {timeline.layout.xOf(time), editor::TimelineLayout::rulerHeight + 10};
    }
};

} // namespace

TEST_CASE("folders gather their tracks wherever the file has them, and fold on the timeline") {
    FolderDesk desk;
    CHECK(desk.listed() == "[wave] [wave/left] a c b goal * free ");
    CHECK(desk.timeline.layout.rowsInView(desk.session.scene()) == std::vector<std::size_t>{0, 3, 2, 4, 1});
    desk.click(desk.barPixel(3), true);
    desk.moveTo({-50, -50});
    CHECK(desk.timeline.layout.rowsInView(desk.session.scene()) == std::vector<std::size_t>{1});
    CHECK(desk.undoSteps() == 0);
    desk.select("c");
    desk.folders.update();
    CHECK(desk.folders.folded.empty());
}

TEST_CASE("a folder's bar shifts and stretches all its motion alike, and keeps its links") {
    // From 1 to 5 s.
    for (const auto& [held, dropped, from, factor] :
         {std::array<double, 4>{3, 5, 3, 1}, {5, 9, 1, 2}, {1, 3, 3, 0.5}}) {
        FolderDesk desk;
        const auto before = desk.session.sharedScene();
        desk.drag(desk.barPixel(held), desk.barPixel(dropped));
        CHECK(desk.undoSteps() == 1);
        for (const char* name : {"a", "b", "c"}) {
            const motion::Motion& was = *before->find(name);
            for (std::size_t copy = 0; copy < was.timing().copies; ++copy) {
                for (const double time : {1.3, 2.4, 3.1, 4.2, 4.9})
                    CHECK(desk.motion(name).pose(from + (time - 1) * factor, copy).position ==
                          Near{was.pose(time, copy).position, 1e-4});
            }
        }
        CHECK(desk.track("b").anchor().linked());
        CHECK(desk.track("free") == *before->find("free")->track);
        CHECK(desk.track("goal") == *before->find("goal")->track);
        CHECK(desk.session.selection().folders == std::vector<std::string>{"wave"});
    }
}

TEST_CASE("a folder with a locked track is not retimed, but can be renamed") {
    FolderDesk desk;
    editor::setLocked(desk.session, {desk.track("c").id}, true);
    desk.drag(desk.barPixel(3), desk.barPixel(5));
    CHECK(desk.motion("a").clock().start == 1);
    CHECK(desk.folders.rename("wave", "first"));
    CHECK(desk.track("c").group == "first/left");
}

TEST_CASE("a duplicated or pasted folder is a folder of its own, linked within itself") {
    for (const bool pastes : {false, true}) {
        std::string clipboard;
        Desk desk(foldedWave, foldedWaveKeys,
                  {.copyText = [&](const std::string& text) { clipboard = text; },
                   .pasteText = [&] { return clipboard; }});
        desk.session.select(editor::selectionOfFolder(desk.session.document(), "wave"));
        desk.run("edit.copy");
        desk.run(pastes ? "edit.paste" : "edit.duplicate");
        CHECK(desk.session.selection().folders == std::vector<std::string>{"wave 2"});
        CHECK(desk.track("c 2").group == "wave 2/left");
        CHECK(desk.launch("b 2").to->track == desk.track("goal 2").id);
        CHECK(desk.session.document().obstacles.back().group == "wave 2");
        CHECK(editor::itemsIn(desk.session.document(), "wave").size() == 5);
    }
}

TEST_CASE("moving, renaming, ungrouping and deleting a folder keep its listed export true") {
    FolderDesk desk;
    desk.selectFolder("wave");
    CHECK(!desk.folders.move(desk.session.selection(), "wave/left"));
    desk.selectFolder("wave/left");
    CHECK(desk.folders.move(desk.session.selection(), ""));
    CHECK(desk.listed() == "[left] a c free [wave] b goal * ");
    CHECK(!desk.folders.rename("left", "wave"));
    CHECK(!desk.folders.rename("left", " / "));
    CHECK(desk.folders.rename("left", "west"));
    CHECK(desk.listedExport()["group"].text == "west");
    desk.run("edit.ungroup");
    CHECK(printJsonLine(desk.listedExport()["tracks"]) == R"(["a", "c"])");
    desk.session.undo();
    CHECK(desk.session.selection().folders == std::vector<std::string>{"west"});
    desk.run("edit.delete");
    CHECK(!desk.session.document().exports.present());
}

TEST_CASE("grouping nests where the selection is, and what is added joins the selected folder") {
    FolderDesk desk;
    editor::Selection selection = editor::selectionOfFolder(desk.session.document(), "wave/left");
    selection.toggle(desk.track("b").id);
    desk.session.select(selection);
    desk.run("edit.group");
    desk.run("add.anchor");
    CHECK(desk.listed() == "[wave] [wave/folder] [wave/folder/left] a c b anchor goal * free ");
    desk.selectFolder("wave");
    desk.run("edit.ungroup");
    CHECK(desk.listed() == "[folder] [folder/left] a c b anchor free goal * ");
}

TEST_CASE("stretching a folder slows its missiles, straight shots and dragged throws along the same ways") {
    Desk desk(
        R"({"name": "missile", "type": "missile", "from": [0,0,0], "target": [20,0,9], "direction": [1,0,0],
                  "acceleration": 4, "maxSpeed": 14, "turnRate": 60, "delay": 0.2},
                 {"name": "gun", "type": "emitter", "from": [0,0,0], "speed": 8, "lifetime": 2, "bursts": 2},
                 {"name": "stone", "type": "launch", "from": [0,0,0], "velocity": [5,9,0], "drag": 0.4})");
    const editor::SolvedScene before = desk.session.scene();
    const std::vector tracks{desk.track("missile").id, desk.track("gun").id, desk.track("stone").id};
    const editor::TimeRange bar = editor::barOf(before, tracks).value();
    REQUIRE(desk.session.apply("Stretch", [&](doc::Document& document) {
        editor::retime(document, before, tracks, {0, 2 * bar.to});
    }));
    for (const char* name : {"missile", "gun", "stone"}) {
        // A missile steers sixty times a second at any speed.
        const double slack = name == std::string_view("missile") ? 0.1 : 1e-4;
        for (const double time : {0.5, 1.5, 9.0})
            CHECK(desk.motion(name).position(2 * time) == Near{before.find(name)->position(time), slack});
    }
    CHECK(editor::barOf(desk.session.scene(), tracks)->to == doctest::Approx(2 * bar.to));
}

} // namespace arcline::test
