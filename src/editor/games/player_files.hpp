// The players that the editor carries inside it, to copy into a game.
#pragma once

#include "export/games/game_project.hpp"

namespace arcline::editor {

struct PlayerFile {
    std::string_view player; ///< Its folder in src/ports.
    std::string_view name;   ///< Within the folder that a game keeps it in.
    std::string_view bytes;
};
/// Written by the build: see cmake/embed_players.cmake.
std::span<const PlayerFile> playerFiles();

enum class PlayerState {
    NotNeeded,
    Missing,   ///< In whole or in part.
    Present,   ///< This very version, or one that the game's package manager brings.
    Different, ///< Another version or someone's changes, which files of this version might not work with.
};
PlayerState playerStateIn(const exchange::GameProject& game);

/// Adds the files of a missing player. In any other state it writes nothing, so no file is ever replaced.
Expected<void> copyPlayer(const exchange::GameProject& game);

} // namespace arcline::editor
