#include "editor/channels/lanes.hpp"

#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/timeline/timeline.hpp"
#include "motion/finish/key_curve.hpp"

namespace arcline::editor {

std::vector<PlacedKey> keysInLane(const SolvedScene& scene, const TimelineLayout& layout, std::size_t row,
                                  std::size_t channel) {
    if (row >= scene.motions.size() || channel >= scene.motions[row]->track->channels.size()) return {};
    const motion::Motion& motion = *scene.motions[row];
    const double y = layout.topOf(TimelineLayout::Lane{row, channel}) + TimelineLayout::laneHeight / 2;
    std::vector<PlacedKey> keys;
    for (const doc::ChannelKey& key : motion.track->channels[channel].keys) {
        const double time = motion.clock().start + motion::keyTime(motion, key);
        keys.push_back({keyHandle(motion.track->id, channel, keys.size()), {layout.xOf(time), y}, time});
    }
    return keys;
}

std::optional<std::size_t> Lanes::arrange(TimelineLayout& layout) {
    constexpr std::size_t few = 8; // A document opens with this many lanes folded out.
    const auto& tracks = session_.document().tracks;
    layout.lanes.clear();
    std::optional<std::size_t> grown;
    for (std::size_t row = 0; row < tracks.size(); ++row) {
        const std::size_t count = tracks[row]->channels.size();
        if (count == 0) {
            folds_.erase(tracks[row]->id);
            continue;
        }
        Fold& fold =
            folds_.try_emplace(tracks[row]->id, Fold{layout.lanes.size() + count <= few}).first->second;
        if (std::exchange(fold.channels, count) < count &&
            tracks[row]->id == session_.selection().primary()) {
            fold.open = true;
            grown = row;
        }
        for (std::size_t channel = 0; channel < count && fold.open && !layout.isFolded(row); ++channel)
            layout.lanes.push_back({row, channel});
    }
    return grown;
}

bool Lanes::isOpen(Id track) const {
    const auto found = folds_.find(track);
    return found != folds_.end() && found->second.open;
}

void Lanes::setOpen(Id track, bool open) {
    if (const doc::Track* found = session_.document().find(track))
        folds_[track] = {open, found->channels.size()};
}

void Lanes::findHover(const TimelineLayout& layout, const Pointer& pointer) {
    hover_.reset();
    const std::optional<TimelineLayout::Lane> lane = layout.laneAt(pointer.position.y);
    if (!pointer.over || !lane || pointer.position.x < 0) return;
    const std::vector<PlacedKey> keys = keysInLane(session_.scene(), layout, lane->row, lane->channel);
    if (const PlacedKey* key = pickKey(keys, session_.selection(), pointer.position)) hover_ = *key;
}

bool Lanes::covers(const TimelineLayout& layout, const Vec2& pixel) const {
    return layout.isOverRows(pixel.y) && !layout.lanes.empty() && !layout.rowAt(session_.scene(), pixel.y);
}

std::unique_ptr<Gesture> Lanes::press(const TimelineLayout& layout, const Pointer& pointer) {
    if (pointer.position.x < 0) return nullptr; // The names have widgets of their own.
    if (hover_) return pressKey({session_, playback_, layout}, *hover_, pointer);
    const std::optional<TimelineLayout::Lane> lane = layout.laneAt(pointer.position.y);
    const Id track = lane ? session_.document().tracks[lane->row]->id : Id::None;
    if (lane && pointer.doubleClick) {
        const double fps = session_.document().fps;
        addKeys(session_, track, {lane->channel}, std::round(layout.timeAt(pointer.position.x) * fps) / fps);
        return nullptr;
    }
    std::vector<PlacedKey> all;
    for (const TimelineLayout::Lane& one : layout.lanes) {
        const std::vector<PlacedKey> keys = keysInLane(session_.scene(), layout, one.row, one.channel);
        all.insert(all.end(), keys.begin(), keys.end());
    }
    return pressBesideKeys(session_, std::move(all), track, pointer);
}

Message Lanes::hint(bool dragging) const {
    if (!hover_) return "Double-click: add a key  ·  Drag: select keys  ·  Right-click: more";
    return dragging ? "Drop on a point or a marker to tie it  ·  Alt: stretch the selection  ·  Ctrl: no "
                      "snapping  ·  Esc: cancel"
                    : "Drag: move the key  ·  Shift+click: add to the selection  ·  Double-click: go to it  "
                      "·  Right-click: more";
}

} // namespace arcline::editor
