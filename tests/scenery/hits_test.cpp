#include "artwork/library.hpp"
#include "checks/scenery.hpp"
#include "document/io/writer.hpp"
#include "motion/build/open.hpp"
#include "motion/launch/launch.hpp"
#include "scenery/shapes.hpp"
#include "support/support.hpp"

namespace arcline::test {
namespace {

using doctest::Approx;

// Right-handed, so that the mesh's numbers are the document's.
struct Stage {
    TemporaryFolder folder;
    motion::SolvedScene scene;

    Stage(const std::string& obj, std::string_view tracks) {
        writeFile(folder / "level.obj", obj);
        scene = withMeshes(
            inGame(documentText(tracks, R"("handedness": "right", "scenery": [{"file": "level.obj"}],)")));
    }
    motion::SolvedScene inGame(const std::string& text) const {
        const auto opened = motion::openText(text, utf8(folder / "a.json"));
        REQUIRE_MESSAGE(static_cast<bool>(opened), opened.error().message.english());
        CHECK(opened->warnings.empty());
        return opened->scene;
    }
    static motion::SolvedScene withMeshes(const motion::SolvedScene& bare) {
        return motion::build(bare.document, &bare, {.meshes = scenery::loadAll(bare.document)});
    }
    std::string saved(const motion::SolvedScene& which) const {
        return doc::write(motion::documentToSave(which, folder / "a.json"));
    }
};

std::string yard() {
    return floorObj() + boxObj({10, 0, -5}, {12, 4, 5});
}

Vec3 endOf(const std::string& obj, std::string_view keys) {
    const Stage stage(
        obj, concat(R"({"name": "a", "type": "launch", "gravity": 10, "stopAt": "obstacles", )", keys, "}"));
    CHECK(checks::check(stage.scene).empty());
    return stage.scene.motions[0]->position(99);
}

std::vector<checks::Finding> walk(const std::string& obj, std::string_view points, double radius) {
    return checks::check(
        Stage(obj, concat(R"({"name": "a", "type": "path", "curve": "linear", "speed": 1, "radius": )",
                          radius, R"(, "points": )", points, "}"))
            .scene);
}

} // namespace

TEST_CASE("a launch stops at a mesh, however thin, with its radius") {
    const std::string wall = "v 103 -4 -5\nv 103 6 -5\nv 103 6 5\nv 103 -4 5\nf 1 2 3 4\n";
    const std::string shot = R"("from": [0, 1, 0], "to": [200, 1, 0], "duration": 0.5)";
    CHECK(endOf(wall, shot) == Near{{103, 1.31222, 0}, 1e-5});
    CHECK(endOf(wall, shot + R"(, "radius": 1)").x == Approx(102));
}

TEST_CASE("a launch from the ground leaves it, and still meets a wall of the same mesh") {
    CHECK(endOf(yard(), R"("from": [0, 0, 0], "to": [-20, 0, 0], "apex": 5)") == Near{{-20, 0, 0}});
    CHECK(endOf(yard(), R"("from": [0, -0.001, 0], "to": [-20, 0, 0], "apex": 5)") == Near{{-20, 0, 0}});
    CHECK(endOf(yard(), R"("from": [0, 0, 0], "to": [-20, 0, 0], "apex": 5, "radius": 0.5)").y ==
          Approx(0.5));
    CHECK(endOf(yard(), R"("from": [0, 0, 0], "to": [20, 0, 0], "apex": 2, "radius": 0.5)").x == Approx(9.5));
    // It never gets clear of the ground.
    CHECK(endOf(yard(), R"("from": [0, 0, 0], "to": [20, 0, 0], "apex": 0.3, "radius": 0.5)") ==
          Near{{10, 0.3, 0}});
}

TEST_CASE("a game that has only the saved file plays what was previewed") {
    const Stage stage(yard(), R"(
        {"name": "runner", "type": "path", "points": [[20, 0, -4], [20, 0, 4]], "duration": 6},
        {"name": "volley", "type": "launch", "from": [0, 1, 0], "to": [20, 0, 0], "gravity": 10, "apex": 2.5,
         "stopAt": "obstacles", "radius": 0.2, "copies": {"count": 30, "interval": 0.1, "spread": 12}},
        {"name": "timed", "type": "launch", "from": [0, 1, 0], "to": {"track": "runner"}, "gravity": 10, "speed": 25,
         "stopAt": "obstacles", "end": 3},
        {"name": "after", "type": "path", "points": [[0, 9, 0], [5, 9, 0]], "start": {"track": "volley", "marker": "end"}})");
    CHECK(stage.scene.find("timed")->position(3).x == Approx(10));
    CHECK(checks::checkSavedHits(stage.scene).size() == 2);

    const std::string saved = stage.saved(stage.scene);
    const motion::SolvedScene game = stage.inGame(saved);
    for (const auto& shown : stage.scene.motions) {
        for (std::size_t copy = 0; copy < shown->timing().copies; ++copy) {
            for (const double time : {0.5, 1.0, 2.8, 4.0, 9.0})
                CHECK(game.find(shown->track->name)->position(time, copy) ==
                      Near{shown->position(time, copy), 1e-6});
        }
    }
    CHECK(checks::checkSavedHits(Stage::withMeshes(game)).empty());
    CHECK(stage.saved(Stage::withMeshes(game)) == saved);

    SUBCASE("a missing file loses no hit") {
        std::filesystem::remove(stage.folder / "level.obj");
        CHECK(checks::checkSceneryFiles(Stage::withMeshes(game)).size() == 1);
        CHECK(stage.saved(Stage::withMeshes(game)) == saved);
    }
    SUBCASE("a changed mesh is noticed") {
        writeFile(stage.folder / "level.obj", floorObj());
        CHECK(checks::checkSavedHits(Stage::withMeshes(game)).size() == 2);
    }
    SUBCASE("a launch that was changed by hand does not stop in mid-air") {
        doc::Document changed = game.document;
        changed.edit(changed.find("volley")->id).as<doc::Launch>()->apex = 9;
        CHECK(motion::build(changed).find("volley")->position(99) == Near{{20, 0, 0}});
    }
}

TEST_CASE("a launch rebounds from a mesh as from the same obstacle, and in a game that lacks the mesh too") {
    const std::string tracks = R"(
        {"name": "runner", "type": "path", "points": [[20, 0, -4], [20, 0, 4]], "duration": 6},
        {"name": "volley", "type": "launch", "from": [0, 1, 0], "to": [20, 0, 0], "apex": 2, "drag": 0.2, "floor": -5,
         "bounces": {"on": "obstacles", "count": 4}, "radius": 0.2, "copies": {"count": 12, "spread": [3, 0, 12]}},
        {"name": "timed", "type": "launch", "from": [0, 1, 0], "to": {"track": "runner"}, "speed": 25, "floor": -5,
         "bounces": {"on": "obstacles", "count": 2}, "end": 4})";
    const Stage stage(yard(), tracks);
    CHECK(checks::check(stage.scene).empty());
    CHECK(checks::checkSavedHits(stage.scene).size() == 2);
    const std::string saved = stage.saved(stage.scene);
    const motion::SolvedScene game = stage.inGame(saved);
    const motion::SolvedScene boxes = sceneOf(tracks, R"("obstacles": [
        {"name": "wall", "shape": "box", "center": [11, 2, 0], "size": [2, 4, 10]},
        {"name": "ground", "shape": "box", "center": [0, -1, 0], "size": [100, 2, 100]}],)");
    for (const auto& shown : stage.scene.motions) {
        for (std::size_t copy = 0; copy < shown->timing().copies; ++copy) {
            for (const double time : {0.5, 1.0, 2.0, 2.8, 3.5, 9.0}) {
                const Vec3 position = shown->position(time, copy);
                CHECK(game.find(shown->track->name)->position(time, copy) == Near{position, 1e-6});
                CHECK(boxes.find(shown->track->name)->position(time, copy) == Near{position});
            }
        }
    }
    CHECK(stage.scene.find("timed")->position(9).x < 9);
    CHECK(checks::checkSavedHits(Stage::withMeshes(game)).empty());
    CHECK(stage.saved(Stage::withMeshes(game)) == saved);
    std::filesystem::remove(stage.folder / "level.obj");
    CHECK(Stage::withMeshes(game).find("volley")->status.solved());
}

TEST_CASE("a launch that is banked off a mesh takes the same way in a game that lacks the mesh") {
    const Stage stage(yard(), R"(
        {"name": "runner", "type": "path", "points": [[4, 0, 2], [5, 0, 4]], "duration": 6},
        {"name": "a", "type": "launch", "from": [2, 1, -4], "to": {"track": "runner"}, "apex": 2, "radius": 0.1,
         "bounces": {"on": "obstacles", "count": 1, "bank": 0}, "end": 4, "copies": {"count": 2, "interval": 1}})");
    REQUIRE(stage.scene.find("a")->flightPath());
    const std::string saved = stage.saved(stage.scene);
    const motion::SolvedScene game = stage.inGame(saved);
    for (const double time : {3.0, 3.5, 4.5, 9.0}) {
        for (const std::size_t copy : {0U, 1U})
            CHECK(game.find("a")->position(time, copy) ==
                  Near{stage.scene.find("a")->position(time, copy), 1e-6});
    }
    CHECK(checks::checkSavedHits(Stage::withMeshes(game)).empty());
    CHECK(stage.saved(Stage::withMeshes(game)) == saved);
}

TEST_CASE("a point that is shot into the corners of a closed mesh stays inside") {
    const Stage stage(boxObj({-5, 0, -5}, {5, 10, 5}), R"(
        {"name": "a", "type": "launch", "from": [0, 5, 0], "to": [5, 10, 5], "gravity": 0, "speed": 9000, "floor": -9,
         "bounces": {"on": "obstacles", "count": 100, "restitution": 1}, "copies": {"count": 9, "spread": 4}})");
    for (std::size_t copy = 0; copy < 9; ++copy) {
        const motion::FlightPath& flightPath = *stage.scene.motions[0]->flightPath(copy);
        CHECK(flightPath.contacts.size() == 101);
        CHECK(glm::clamp(flightPath.last, Vec3(-5, 0, -5), Vec3(5, 10, 5)) == flightPath.last);
    }
}

TEST_CASE("walking on a mesh, jumping from it and landing on it are no collisions") {
    const std::string bumpy =
        terrainObj(20, 40, [](double x, double z) { return 0.05 * std::sin(3 * x + z); });
    const std::string slope = terrainObj(20, 8, [](double x, double) { return 0.5 * x; });
    for (const double radius : {0.0, 0.5, 2.0}) {
        CHECK(walk(yard(), "[[-30, 0, 0], [0, 0, 7], [2, 5, 9], [5, 0, 9], [8, 5, 9], [30, 0, 9]]", radius)
                  .empty());
        CHECK(walk(yard(), "[[0, 2, 0], [10.001, 2, 0]]", radius).empty());
        CHECK(walk(bumpy, "[[-15, 0, 0], [15, 0, 3]]", radius).empty());
        CHECK(walk(slope, concat("[[-10, ", radius - 5, ", 0], [10, ", radius + 5, ", 0]]"), radius).empty());
    }
}

TEST_CASE("going through a wall or the ground, or grazing them, is a collision") {
    const auto only = [](const std::vector<checks::Finding>& findings) {
        REQUIRE(findings.size() == 1);
        CHECK(findings[0].other == "level.obj");
        return Vec3(*findings[0].time, findings[0].until, 0);
    };
    CHECK(only(walk(yard(), "[[0, 1, 0], [20, 1, 0]]", 0)) == Near{{10, 12, 0}});
    CHECK(only(walk(yard(), "[[0, 0, 0], [20, 0, 0]]", 0.5)) == Near{{9.5, 12.5, 0}, 0.02});
    CHECK(only(walk(yard(), "[[0, 0, 5.3], [20, 0, 5.3]]", 0.5)) == Near{{9.6, 12.4, 0}, 0.02});
    CHECK(only(walk(yard(), "[[0, 3, 0], [0, -3, 0]]", 0)) == Near{{3.1, 3.1, 0}});
    CHECK(only(walk(yard(), "[[0, 5, 0], [20, 5, 0]]", 2)) ==
          Near{{10 - std::sqrt(3), 12 + std::sqrt(3), 0}, 0.02});
    CHECK(walk(yard(), "[[0, 0, 5.5], [20, 0, 5.5]]", 0.5).empty());
}

} // namespace arcline::test
