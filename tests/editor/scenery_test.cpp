#include "document/model/artwork.hpp"
#include "editor/site.hpp"
#include "motion/build/open.hpp"
#include "view/composer.hpp"

namespace arcline::test {
namespace {

namespace fs = std::filesystem;
using doctest::Approx;

constexpr std::string_view shot = R"({"name": "shot", "type": "launch", "from": [0, 1, 0], "to": [20, 1, 0],
    "gravity": 10, "apex": 1, "stopAt": "obstacles"})";

} // namespace

TEST_CASE("a watcher wakes once for a change, and never without one") {
    const TemporaryFolder folder;
    std::atomic<int> wakes = 0;
    editor::FileWatcher watcher([&] { ++wakes; }, std::chrono::milliseconds(2));
    writeFile(folder / "still", "1");
    writeFile(folder / "moved", "1");
    watcher.watch({folder / "still", folder / "new"});
    fs::rename(folder / "moved", folder / "new");
    for (int tries = 0; tries < 2000 && wakes == 0; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    CHECK(wakes == 1);
    CHECK(watcher.takeChanged() == std::set{folder / "new"});
}

TEST_CASE("a watcher notices a change that keeps the size and a time of whole seconds") {
    const TemporaryFolder folder;
    const auto second = std::chrono::ceil<std::chrono::seconds>(fs::file_time_type::clock::now());
    std::atomic<bool> woken = false;
    editor::FileWatcher watcher([&] { woken = true; });
    for (const char* text : {"1", "2"}) {
        writeFile(folder / "next", text);
        fs::last_write_time(folder / "next", second);
        fs::rename(folder / "next", folder / "file");
        watcher.watch({folder / "file"});
    }
    for (int tries = 0; tries < 2000 && !woken; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    CHECK(watcher.takeChanged() == std::set{folder / "file"});
}

TEST_CASE("scenery stops a launch in the editor, follows its file, and is saved for the game") {
    Site site(shot);
    site.add("wall.obj", boxObj({10, 0, -5}, {12, 4, 5}));
    const auto stopsAt = [&](double x) { return std::abs(site.motion("shot").position(9).x - x) < 1e-6; };
    CHECK(stopsAt(10));
    site.session.apply("Move", [](doc::Document& document) { document.scenery[0].position.x = 1; });
    CHECK(stopsAt(11));
    writeFile(site.folder / "wall.obj", boxObj({5.25, 0, -5}, {6, 4, 5}));
    CHECK(site.comesTrue([&] { return stopsAt(6.25); }));
    CHECK(site.undoSteps() == 2);
    site.saveAs("a.json");
    CHECK(motion::open(site.folder / "a.json")->scene.find("shot")->position(9).x == Approx(6.25));
}

TEST_CASE("references are relative, and stay right through Save As and undo") {
    Site site;
    site.add("art/level.obj", floorObj());
    CHECK(site.saveAs("design/a.json") == "../art/level.obj");
    site.files.open(site.folder / "design/a.json");
    site.level->remove(site.session.document().scenery.at(0).id);
    site.add("b.obj", floorObj());
    CHECK(site.saveAs("deep/er/b.json") == "../../b.obj");
    site.session.goToStep(0);
    site.level->finish();
    CHECK(site.level->shown().size() == 1);
    CHECK(site.saveAs("c.json") == "art/level.obj");
}

TEST_CASE("missing files are warned of and kept, and locating one finds the others") {
    Site site;
    site.add("old/a.obj", floorObj());
    site.add("old/maps/b.png", tinyPng());
    fs::rename(site.folder / "old", site.folder / "new");
    CHECK(site.comesTrue([&] { return checks::check(site.session.scene()).size() == 2; }));
    CHECK(site.saveAs("a.json") == "old/a.obj");
    site.level->locate(checks::check(site.session.scene()).at(0).track, site.folder / "new/a.obj");
    site.level->finish();
    CHECK(checks::check(site.session.scene()).empty());
    CHECK(site.level->shown().size() == 2);
    CHECK(site.saveAs("a.json") == "new/a.obj");
}

TEST_CASE("two clicks and a distance set an image's scale") {
    Site site;
    site.add("map.png", tinyPng());
    site.session.apply("Scale", [](doc::Document& document) { document.scenery[0].scale = {Vec3(4)}; });
    site.add("cover.obj", boxObj({-9, 0.5, -9}, {9, 1, 9}));
    site.level->select(site.session.document().scenery[0].id);
    site.run("scenery.frame");
    site.level->update();
    REQUIRE(site.run("scenery.scale"));
    site.click(site.pixelOf({-2, 0, 1}));
    site.click(site.pixelOf({2, 0, 1}));
    REQUIRE(site.dialog == editor::Dialog::Scenery);
    site.level->ruler.finish(10);
    CHECK(site.session.document().scenery[0].scale.value == Near{Vec3(10), 0.1});
    CHECK(site.session.document().scenery[0].position == Near{{3, 0, -1.5}, 0.1});
}

TEST_CASE("dropping lands points on the ground under them, and whole items on their lowest part") {
    Site site(R"({"name": "p", "type": "path", "points": [[0, 5, 0], [11, 0, 0], [21, 2, 0], [99, 7, 0]]})");
    site.add("yard.obj", boxObj({-50, -2, -50}, {50, -1, 50}) + boxObj({10, -1, -5}, {12, 4, 5}) +
                             boxObj({20, 3, -5}, {22, 4, 5}));
    const auto heights = [&] {
        std::vector<double> all;
        for (const doc::Point& point : site.path("p").points)
            all.push_back(point.position.y);
        return all;
    };
    std::vector<Handle> points;
    for (std::size_t i = 0; i < 4; ++i)
        points.push_back({Handle::Kind::Point, site.track("p").id, i});
    site.session.select(editor::Selection::of(points));
    REQUIRE(site.run("scenery.drop"));
    CHECK(heights() == std::vector<double>{-1, 4, -1, 0});
    site.session.undo();
    site.select("p");
    REQUIRE(site.run("scenery.drop"));
    CHECK(heights() == std::vector<double>{9, 4, 6, 11});
}

TEST_CASE("what is buried comes up through the ground and what stands in it, but not through a roof") {
    Site site;
    site.add("yard.obj", floorObj() + boxObj({0, -1, 0}, {2, 3, 2}) + boxObj({-9, 6, -9}, {9, 7, 9}));
    for (const double y : {-5.0, -0.5, 1.0, 2.5, 5.0})
        CHECK(site.level->groundAt({1, y, 0.5}).value_or(-99) == Approx(3));
    CHECK(site.level->groundAt({5, -5, 4}).value_or(-99) == Approx(0));
}

TEST_CASE("a roof needs no underside to be a roof, and what is in a stack of blocks comes out on top") {
    Site site;
    site.add("yard.obj", floorObj() + terrainObj(5, 1, [](double, double) { return 3; }) +
                             boxObj({20, 0, 0}, {22, 1, 2}) + boxObj({20, 1, 0}, {22, 2, 2}));
    CHECK(site.level->groundAt({1, 1, 0.5}).value_or(-99) == Approx(0));
    CHECK(site.level->groundAt({21, 0.5, 0.5}).value_or(-99) == Approx(2));
}

TEST_CASE("the example level stops one shot at its wall, and has no problems") {
    Desk desk;
    desk.files.open(sourceFile("assets/level/outpost.json"));
    desk.level->finish();
    CHECK(desk.motion("low shot").position(9).x == Approx(1));
    CHECK(checks::check(desk.session.scene()).empty());
}

TEST_CASE("all tracks and copies with one stand-in share one model, and it takes the dart's place") {
    Site site(R"({"name": "a", "type": "path", "points": [[3, 0, 0], [9, 0, 0]], "copies": {"count": 50}},
                 {"name": "b", "type": "path", "points": [[0, 0, 0], [0, 0, 9]]})");
    writeFile(site.folder / "ship.obj", boxObj(Vec3(0), Vec3(1)));
    site.session.select({{site.track("a").id, site.track("b").id}});
    site.level->setStandIn(site.folder / "ship.obj");
    site.level->finish();
    site.viewport.refresh();
    view::Composer composer;
    composer.update(site);
    const render::Picture& picture = composer.picture();
    REQUIRE(picture.standIns.size() == 1);
    REQUIRE(picture.standIns[0].instances.size() == 51);
    CHECK(Vec3(picture.standIns[0].instances[0].position) == Near{{3, 0, 0}});
    CHECK(Vec3(picture.standIns[0].instances[0].axes[2]) == Near{unitX});
    CHECK(picture.layers[render::Picture::Objects].bodies[0].empty());
}

} // namespace arcline::test
