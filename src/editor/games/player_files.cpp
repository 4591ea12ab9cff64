#include "editor/games/player_files.hpp"

#include "base/read_file.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "export/files/checksum.hpp"

namespace arcline::editor {
namespace {

std::filesystem::path placeInGame(const exchange::GameProject& game, const PlayerFile& file) {
    return game.folder / game.playerFolder / file.name;
}

// A link that leads nowhere is someone's too.
bool isTakenInGame(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(file, ignored));
}

bool holdsPlayerFile(const std::filesystem::path& place, const PlayerFile& file) {
    if (file.name.ends_with(".meta")) return true; // Unity writes these again in its own way.
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(place, ignored)) return false;
    const Expected<std::string> bytes = readFile(place);
    return bytes && exchange::plainText(*bytes) == exchange::plainText(file.bytes);
}

} // namespace

PlayerState playerStateIn(const exchange::GameProject& game) {
    if (game.player.empty()) return PlayerState::NotNeeded;
    if (game.listsPlayer && !isTakenInGame(game.folder / game.playerFolder)) return PlayerState::Present;
    PlayerState state = PlayerState::Present;
    for (const PlayerFile& file : playerFiles()) {
        if (file.player != game.player) continue;
        if (const std::filesystem::path place = placeInGame(game, file); !isTakenInGame(place))
            state = PlayerState::Missing;
        else if (!holdsPlayerFile(place, file))
            return PlayerState::Different;
    }
    return state;
}

Expected<void> copyPlayer(const exchange::GameProject& game) {
    if (playerStateIn(game) != PlayerState::Missing) return {};
    for (const PlayerFile& file : playerFiles()) {
        const std::filesystem::path place = placeInGame(game, file);
        if (file.player != game.player || isTakenInGame(place)) continue;
        std::error_code reportedByTheWrite;
        std::filesystem::create_directories(place.parent_path(), reportedByTheWrite);
        if (const auto written = writeFileSafely(place, file.bytes); !written) return written.error();
    }
    return {};
}

} // namespace arcline::editor
