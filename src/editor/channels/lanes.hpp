#pragma once

#include "editor/channels/key_drags.hpp"

#include <unordered_map>

namespace arcline::editor {

/// The channels under the timeline's rows: which are folded out, and the mouse on their keys.
class Lanes {
public:
    Lanes(Session& session, Playback& playback) : session_(session), playback_(playback) {}

    /// Lists the open tracks' channels in the layout. A track that gains one opens, and is scrolled to.
    /// Gives the row of the selected track if that has just got a channel.
    std::optional<std::size_t> arrange(TimelineLayout& layout);
    bool isOpen(Id track) const;
    void setOpen(Id track, bool open);

    void findHover(const TimelineLayout& layout, const Pointer& pointer);
    /// Whether a press there is for the lanes: in one, or in the room below the last row.
    bool covers(const TimelineLayout& layout, const Vec2& pixel) const;
    /// Null if that leaves nothing to drag.
    std::unique_ptr<Gesture> press(const TimelineLayout& layout, const Pointer& pointer);

    /// Under the mouse, or being dragged.
    const std::optional<PlacedKey>& hover() const { return hover_; }
    Message hint(bool dragging) const;

private:
    struct Fold {
        bool open = false;
        std::size_t channels = 0;
    };
    Session& session_;
    Playback& playback_;
    std::unordered_map<Id, Fold> folds_;
    std::optional<PlacedKey> hover_;
};

/// In the order of the channel's list. Empty if the scene no longer has that channel.
std::vector<PlacedKey> keysInLane(const SolvedScene& scene, const TimelineLayout& layout, std::size_t row,
                                  std::size_t channel);

} // namespace arcline::editor
