#include "export/games/game_project.hpp"

#include "base/paths.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/model/screen.hpp"
#include "export/files/checksum.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

bool isThere(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
}

// Empty if it cannot be read.
std::string settingsIn(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return {};
    const Expected<std::string> bytes = readFile(file);
    return bytes ? plainText(*bytes) : "";
}

std::string_view textAfter(std::string_view text, std::string_view label) {
    const std::size_t at = text.find(label);
    return at == std::string_view::npos ? std::string_view() : text.substr(at + label.size());
}

std::optional<double> numberAfter(std::string_view text, std::string_view label, const doc::Range& range) {
    const std::string_view rest = textAfter(text, label);
    const std::optional<double> number = parseNumber(trimmed(rest.substr(0, rest.find_first_of(",};\n"))));
    return number && range.holds(*number) ? number : std::nullopt;
}

constexpr doc::Range gameSteps{1e-5, 1};

// Unity 2023 and later keep the step as a count of ticks, just short of what was typed.
std::optional<double> unityStep(std::string_view settings) {
    if (const auto seconds = numberAfter(settings, "Fixed Timestep:", gameSteps)) return seconds;
    const auto count = numberAfter(settings, "m_Count:", doc::positive);
    const auto rate = numberAfter(settings, "m_Numerator:", doc::positive);
    if (!count || !rate) return std::nullopt;
    const double step = *count * numberAfter(settings, "m_Denominator:", doc::positive).value_or(1) / *rate;
    return gameSteps.holds(step) ? std::optional(roundTo(step, 7)) : std::nullopt;
}

GameProject unityGame(const std::filesystem::path& folder) {
    const auto settings = [&](const char* name) { return settingsIn(folder / "ProjectSettings" / name); };
    const auto space = [&](const char* name, PhysicsEngine physics) {
        const std::string text = settings(name);
        const auto upwards = numberAfter(textAfter(text, "m_Gravity:"), "y:", {-doc::largestNumber, 0});
        return GameSpace{.axes = Engine::Unity,
                         .handedness = doc::Handedness::Left,
                         .gravity = std::abs(upwards.value_or(9.81)),
                         .physics = physics};
    };
    return {.folder = folder,
            .engine = "Unity",
            .flat = space("Physics2DSettings.asset", PhysicsEngine::Unity2d),
            .deep = space("DynamicsManager.asset", PhysicsEngine::Unity),
            .isFlat = numberAfter(settings("EditorSettings.asset"), "m_DefaultBehaviorMode:", {}) == 1,
            .physicsStep = unityStep(settings("TimeManager.asset")),
            .exportFolder = "Assets/Resources",
            .player = "unity",
            .playerFolder = "Packages/org.arcline.player",
            .listsPlayer =
                !textAfter(settingsIn(folder / "Packages/manifest.json"), R"("org.arcline.player")").empty()};
}

// By the first node of the main scene that is one or the other. Godot 4.4 names that scene by an id, and then
// only a stretch mode tells.
bool isFlatGodotGame(const std::filesystem::path& folder, std::string_view project) {
    const std::string_view main = textAfter(project, "\nrun/main_scene=\"res://");
    const std::string scene = settingsIn(pathFrom(folder, pathFromUtf8(main.substr(0, main.find('"')))));
    const std::string_view nodes = textAfter(scene, "\n[node ");
    const std::size_t flat = nodes.find("2D\"");
    const std::size_t deep = std::min(nodes.find("3D\""), nodes.find("\"Spatial\""));
    return flat != deep ? flat < deep : !textAfter(project, "\nwindow/stretch/mode=").empty();
}

GameProject godotGame(const std::filesystem::path& folder) {
    const std::string project = concat("\n", settingsIn(folder / "project.godot"));
    const auto setting = [&](std::string_view key, const doc::Range& range) {
        return numberAfter(project, concat("\n", key, "="), range);
    };
    const bool old = setting("config_version", {}).value_or(5) < 5;
    const auto side = [&](std::string_view name) {
        return setting(concat(old ? "window/size/" : "window/size/viewport_", name), doc::screenSides);
    };
    const auto ticks = setting(old ? "common/physics_fps" : "common/physics_ticks_per_second", {1, 1e5});
    return {
        .folder = folder,
        .engine = old ? "Godot 3" : "Godot 4",
        // A scene is made of 2D nodes in the screen's axes, and the add-on turns Godot's into those itself.
        .flat = {.axes = old ? Engine::Screen : Engine::Godot,
                 .inPixels = true,
                 .screen = Vec2(side("width").value_or(old ? 1024 : 1152),
                                side("height").value_or(old ? 600 : 648)),
                 .gravity = setting("2d/default_gravity", doc::notNegative).value_or(old ? 98 : 980),
                 .physics = PhysicsEngine::Godot},
        .deep = {.axes = Engine::Godot,
                 .gravity = setting("3d/default_gravity", doc::notNegative).value_or(9.8),
                 .physics = PhysicsEngine::Godot},
        .isFlat = isFlatGodotGame(folder, project),
        .physicsStep = ticks ? std::optional(1 / *ticks) : std::nullopt,
        .format = old ? Format::Godot3 : Format::Clip,
        .player = old ? "" : "godot",
        .playerFolder = old ? "" : "addons/arcline"};
}

struct WebEngine {
    std::string_view package;
    std::string_view name;
    Engine axes;
};
// A 3D engine comes first, since a 2D one beside it usually draws only the interface.
constexpr auto webEngines = std::to_array<WebEngine>({{"three", "three.js", Engine::Three},
                                                      {"@babylonjs/core", "Babylon.js", Engine::Unity},
                                                      {"babylonjs", "Babylon.js", Engine::Unity},
                                                      {"playcanvas", "PlayCanvas", Engine::Godot},
                                                      {"phaser", "Phaser", Engine::Screen},
                                                      {"pixi.js", "PixiJS", Engine::Screen}});

GameProject webGame(const std::filesystem::path& folder) {
    const Expected<Json> parsed = parseJson(settingsIn(folder / "package.json"));
    const Json package = parsed ? *parsed : Json();
    const auto uses = [&](std::string_view name) {
        return package["dependencies"][name].present() || package["devDependencies"][name].present();
    };
    GameProject game{.folder = folder,
                     .engine = "",
                     .flat = {.axes = Engine::Screen, .inPixels = true},
                     // Vite reloads only what is imported, and nothing may be imported from public.
                     .exportFolder = uses("vite") && isThere(folder / "src") ? "src"
                                     : isThere(folder / "public")            ? "public"
                                                                             : "",
                     .player = "js",
                     .playerFolder = "vendor/arcline",
                     .listsPlayer = uses("arcline"),
                     .needsInstall = package.present()};
    const auto known = std::ranges::find_if(webEngines, uses, &WebEngine::package);
    if (package["creator"].present()) {
        game.engine = "Cocos Creator";
        game.flat.axes = Engine::Three;
        game.deep.axes = Engine::Godot;
        game.exportFolder = "assets";
    } else if (known != webEngines.end()) {
        game.engine = known->name;
        game.isFlat = known->axes == Engine::Screen;
        if (known->axes == Engine::Unity) game.deep.handedness = doc::Handedness::Left;
        if (!game.isFlat) {
            game.deep.axes = known->axes;
            game.flat = game.deep;
        }
    }
    return game;
}

} // namespace

Expected<GameProject> recogniseGame(const std::filesystem::path& folder) {
    std::error_code ignored;
    const std::filesystem::path given = realPath(folder, ignored);
    // A Unity or Godot project may hold web pages and packages, so the search for those two comes first.
    for (const bool web : {false, true}) {
        for (std::filesystem::path at = given; isThere(at) && at.has_relative_path(); at = at.parent_path()) {
            if (!at.has_filename()) continue;
            if (isThere(at / "ProjectSettings/ProjectVersion.txt")) return unityGame(at);
            if (isThere(at / "project.godot")) return godotGame(at);
            if (web && isThere(at / "package.json")) return webGame(at);
        }
    }
    if (isThere(given / "index.html")) return webGame(given);
    return Failure{Message("{0} is not the folder of a Unity, Godot or web project, which has "
                           "ProjectSettings, project.godot, package.json or index.html in it.",
                           utf8(folder))};
}

} // namespace arcline::exchange
