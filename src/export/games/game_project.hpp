// What a game's folder tells of the engine that will play an export.
#pragma once

#include "export/export.hpp"

namespace arcline::exchange {

/// How a game counts, in 2D or in 3D.
struct GameSpace {
    Engine axes = Engine::Three;
    doc::Handedness handedness = doc::Handedness::Right;
    bool inPixels = false; ///< And from the top left corner.
    std::optional<Vec2> screen{};
    std::optional<double> gravity{}; ///< Downwards, in the game's unit. None if the project does not say.
    std::optional<PhysicsEngine> physics{};
};

struct GameProject {
    std::filesystem::path folder;
    std::string engine; ///< Its name; empty for a web project with no engine that is known here.
    GameSpace flat{};
    GameSpace deep{};
    bool isFlat = false; ///< It looks like a 2D game.
    std::optional<double> physicsStep{};
    Format format = Format::Clip;
    std::string exportFolder{}; ///< Within `folder`, like `playerFolder`.
    std::string player{};       ///< Its folder in src/ports; empty if the export needs none.
    std::string playerFolder{};
    bool listsPlayer = false;  ///< The game's package manager already brings the player.
    bool needsInstall = false; ///< It finds a copied player only after `npm install`.
};

/// Of the Unity, Godot or web project in `folder`, or in the nearest folder above it that has one. A setting
/// that cannot be read has the engine's default.
Expected<GameProject> recogniseGame(const std::filesystem::path& folder);

} // namespace arcline::exchange
