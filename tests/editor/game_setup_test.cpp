#include "editor/edits/screen.hpp"
#include "editor/games/game_setup.hpp"
#include "editor/saved_desk.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

using editor::GameSetup;
using editor::PlayerState;
using GameFiles = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// A game's folder, and beside it an open document.
struct Studio {
    Studio(GameFiles files, const std::string& document) {
        for (const auto& [name, text] : files) {
            std::filesystem::create_directories((game / name).parent_path());
            writeFile(game / name, std::string(text));
        }
        writeFile(folder / "level.json", document);
        desk.files.open(folder / "level.json");
    }
    GameSetup offered(std::string_view within = "") const {
        const auto found = exchange::recogniseGame(game / within);
        REQUIRE(found);
        return GameSetup::of(*found, desk.session.document());
    }
    const doc::Document& setUp(const GameSetup& setup) {
        editor::setUpForGame(desk, setup);
        desk.exports.finish();
        REQUIRE_MESSAGE(!desk.files.failure,
                        desk.files.failure.value_or(editor::Files::Alert{}).message.english());
        return desk.session.document();
    }
    Vec3 endIn(std::string_view clip) const {
        const auto loaded = loadClip(game / clip);
        REQUIRE(loaded);
        return loaded->find("guard")->position(99);
    }

    TemporaryFolder folder;
    std::filesystem::path game = folder / "game";
    SavedDesk desk{{}};
};

const std::string inMetres = patrolText("[0,0,0], [4,1,2]");
const std::string inPixels =
    patrolText("[0,0,0], [400,100,0]", R"("plane": "xy", "editor": {"screen": [1280, 720]},)");

} // namespace

TEST_CASE("set-up takes a Unity project's gravity and step, exports into it and copies the package") {
    Studio studio(
        {{"ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.0.23f1\n"},
         {"Assets/Web/package.json", "{}"},
         {"ProjectSettings/DynamicsManager.asset",
          "PhysicsManager:\r\n  m_Gravity: {x: 0, y: -24.5, z: 0}\r\n"},
         {"ProjectSettings/TimeManager.asset", "  Fixed Timestep:\n    m_Count: 1411199\n    m_Rate:\n"
                                               "      m_Denominator: 1\n      m_Numerator: 141120000\n"}},
        patrolText("[0,0,0], [4,1,2]", R"("handedness": "right",)"));
    const doc::Document& document = studio.setUp(studio.offered("Assets/Web"));
    CHECK(document.handedness == doc::Handedness::Left);
    CHECK(document.gravity() == 24.5);
    CHECK(document.physics == PhysicsEngine::Unity);
    CHECK(document.physicsStep == 0.01);
    CHECK(studio.endIn("Assets/Resources/level.clip.json") == Vec3(4, 1, 2));
    CHECK(studio.desk.exports.saved().at(0).file == "game/Assets/Resources/level.clip.json");
    for (const char* file : {"package.json", "Runtime/Core/Track.cs", "Runtime/ArclinePlayer.cs.meta"})
        CHECK(contentsOf(studio.game / "Packages/org.arcline.player" / file) ==
              contentsOf(sourceFile("src/ports/unity") / file));
    CHECK(studio.offered().player == PlayerState::Present);
    studio.setUp(studio.offered());
    CHECK(studio.desk.undoSteps() == 1);
}

TEST_CASE("a document in pixels keeps them in Unity, where its export and gravity are scaled") {
    Studio studio({{"ProjectSettings/ProjectVersion.txt", ""},
                   {"Packages/manifest.json", R"({"dependencies": {"org.arcline.player": "file:x"}})"}},
                  inPixels);
    GameSetup setup = studio.offered();
    setup.pixelsPerMetre = 50;
    CHECK(studio.setUp(setup).gravity() == 490.5);
    CHECK(studio.endIn("Assets/Resources/level.clip.json") == Vec3(8, 2, 0));
    CHECK_FALSE(std::filesystem::exists(studio.game / "Packages/org.arcline.player"));
}

TEST_CASE("a blank document takes the screen of a 2D Godot project") {
    Studio studio(
        {{"project.godot", "config_version=5\n[application]\nrun/main_scene=\"res://main.tscn\"\n[display]\n"
                           "window/size/viewport_width=640\n[physics]\n2d/default_gravity=1500.0\n"
                           "common/physics_ticks_per_second=120\n"},
         {"main.tscn", "[gd_scene format=3]\n\n[node name=\"Main\" type=\"Node2D\"]\n"}},
        documentText(""));
    const doc::Document& document = studio.setUp(studio.offered());
    CHECK(document.plane == doc::Plane::XY);
    CHECK(doc::screenOf(document) == Vec2(640, 648));
    CHECK(editor::countsFromTopLeft(document));
    CHECK(document.gravity() == 1500);
    CHECK(document.physicsStep == 1.0 / 120);
    CHECK(studio.desk.exports.saved().at(0).request.origin == exchange::Origin::TopLeft);
    CHECK(std::filesystem::exists(studio.game / "addons/arcline/plugin.cfg"));
}

TEST_CASE("what was drawn for another screen is scaled to fit the game's, unless that is declined") {
    Studio studio({{"project.godot", "window/size/viewport_width=640\nwindow/size/viewport_height=480\n"}},
                  inPixels);
    GameSetup setup = studio.offered();
    CHECK(studio.setUp(setup).gravity() == 1960);
    CHECK(studio.endIn("level.clip.json") == Vec3(520, -130, 0));
    setup.fitsScreen = false;
    CHECK(studio.setUp(setup).gravity() == 980);
    CHECK(studio.endIn("level.clip.json") == Vec3(1040, -260, 0));
}

TEST_CASE("Godot 3 gets a scene and no player") {
    Studio studio({{"project.godot", "config_version=4\n"}}, inPixels);
    CHECK(studio.setUp(studio.offered()).gravity() == 122.5); // 98 in a screen that is 1024 wide.
    CHECK(contentsOf(studio.game / "level.tscn").find("Path2D") != std::string::npos);
    CHECK_FALSE(std::filesystem::exists(studio.game / "addons"));
}

TEST_CASE("a web project's engine gives the axes, and its bundler the place") {
    Studio phaser({{"package.json", R"({"dependencies": {"phaser": "3"}})"}, {"public/a.png", ""}}, inPixels);
    phaser.setUp(phaser.offered("public"));
    CHECK(phaser.endIn("public/level.clip.json") == Vec3(1040, 260, 0));
    CHECK(std::filesystem::exists(phaser.game / "vendor/arcline/src/index.js"));

    Studio three(
        {{"package.json", R"({"devDependencies": {"three": "1", "vite": "5"}})"}, {"src/main.js", ""}},
        inMetres);
    GameSetup setup = three.offered();
    setup.takesHandedness = setup.copiesPlayer = false;
    three.setUp(setup);
    CHECK(three.endIn("src/level.clip.json") == Vec3(-4, 1, 2));
    CHECK(three.desk.exports.code(exchange::Language::Three).find(R"(accept("./level.clip.json?raw")") !=
          std::string::npos);
    CHECK_FALSE(std::filesystem::exists(three.game / "vendor"));
}

TEST_CASE("set-up replaces none of the game's own files") {
    Studio studio({{"project.godot", "2d/default_gravity=nan\n3d/default_gravity=-1\n"},
                   {"addons/arcline/track.gd", "# mine"},
                   {"level.clip.json", "mine"}},
                  inMetres);
    CHECK(studio.offered().player == PlayerState::Different);
    CHECK(studio.setUp(studio.offered()).gravity() == 9.8);
    CHECK(studio.desk.exports.foreign().size() == 1);
    CHECK(contentsOf(studio.game / "level.clip.json") == "mine");
    CHECK(contentsOf(studio.game / "addons/arcline/track.gd") == "# mine");
    CHECK_FALSE(std::filesystem::exists(studio.game / "addons/arcline/plugin.cfg"));
    CHECK_FALSE(exchange::recogniseGame(studio.folder / "nowhere"));
}

} // namespace arcline::test
