#include "editor/actions/commands.hpp"
#include "editor/actions/lists.hpp"
#include "editor/channels/channel_kinds.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"

#include <numeric>

namespace arcline::editor {
namespace {

Reason needsPass(const Editor& e) {
    const motion::Motion* motion = e.session.selectedMotion();
    return !motion ? needsTrack(e) : motion->clock().duration > 0 ? "" : "The track takes no time";
}

Reason needsChannels(const Editor& e) {
    const motion::Motion* motion = e.session.selectedMotion();
    return !motion ? needsTrack(e) : motion->track->channels.empty() ? "Add a channel first" : "";
}

template <const std::string_view& name>
Action channelAction(std::string_view id) {
    const doc::FieldInfo& info = *std::ranges::find(actingChannels(), name, &doc::FieldInfo::key);
    return {id,
            info.label,
            "",
            info.help,
            [](Editor& e) { addChannel(e.session, e.session.selection().primary(), name); },
            [](const Editor& e) -> Reason {
                const motion::Motion* motion = e.session.selectedMotion();
                if (!motion) return needsTrack(e);
                if (!actingChannel(*motion, name)) return "The track has no lens of that kind";
                return findChannel(*motion->track, name) < motion->track->channels.size()
                           ? "The track has that channel"
                           : "";
            }};
}

void keyAllChannels(Editor& e) {
    std::vector<std::size_t> channels(e.session.selectedMotion()->track->channels.size());
    std::iota(channels.begin(), channels.end(), 0);
    addKeys(e.session, e.session.selection().primary(), channels, e.playback.time);
}

template <bool next>
void goToKey(Editor& e) {
    e.playback.playing = false;
    e.playback.time = neighbouringKey(e.session, e.playback.time, next).value_or(e.playback.time);
}

} // namespace

// clang-format off
Actions channelActions() {
    return {
        {"flourish.fadeIn", "Fade In", "", "Keys that take the opacity up from 0 at the start.",
            [](Editor& e) { addFlourish(e.session, Flourish::FadeIn); }, needsPass},
        {"flourish.fadeOut", "Fade Out", "", "Keys that take the opacity down to 0, tied to the end.",
            [](Editor& e) { addFlourish(e.session, Flourish::FadeOut); }, needsPass},
        {"flourish.pop", "Pop", "", "Keys that grow it from nothing, a little too far and back.",
            [](Editor& e) { addFlourish(e.session, Flourish::Pop); }, needsPass},
        channelAction<doc::opacityChannel>("channel.opacity"),
        channelAction<doc::scaleChannel>("channel.scale"),
        channelAction<doc::colorChannel>("channel.color"),
        channelAction<doc::rotationChannel>("channel.rotation"),
        channelAction<doc::fovChannel>("channel.fov"),
        channelAction<doc::sizeChannel>("channel.size"),
        {"add.key", "Key at Playhead", "Shift+K", "A key in each of the track's channels, with the value that it has now.",
            keyAllChannels, needsChannels},
        {"play.previousKey", "Previous Key", "Shift+Comma", "Move the playhead to the selected track's key before.", goToKey<false>, needsChannels},
        {"play.nextKey", "Next Key", "Shift+Period", "Move the playhead to the selected track's next key.", goToKey<true>, needsChannels},
        {"add.rail", "Camera on a Rail", "", "A path with a lens, which faces the selected track.", addRail},
    };
}
// clang-format on

} // namespace arcline::editor
