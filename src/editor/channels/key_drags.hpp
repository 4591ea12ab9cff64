// The mouse on keys, alike in the lanes and in the curve editor.
#pragma once

#include "editor/session/playback.hpp"
#include "editor/viewport/pointer.hpp"

namespace arcline::editor {

struct TimelineLayout;

/// The curve editor's upright axis. Heights are in its pixels.
struct ValueAxis {
    double low = 0; ///< The value at the bottom.
    double high = 1;
    double top = 24;
    double bottom = 200;

    double unitsPerPixel() const { return (high - low) / (bottom - top); }
    double yOf(double value) const { return bottom - (value - low) / unitsPerPixel(); }
    double valueAt(double y) const { return low + (bottom - y) * unitsPerPixel(); }
};

struct PlacedKey {
    Handle handle;
    Vec2 pixel;
    double time = 0;   ///< In the scene.
    int component = 0; ///< In the curve editor a key has a diamond for each of its numbers.
};

struct KeySurface {
    Session& session;
    Playback& playback;
    const TimelineLayout& layout;
    std::optional<ValueAxis> values{}; ///< Without it, keys move only in time.
};

/// The nearest within reach, or null. Of two in one place, a selected one and else the last.
const PlacedKey* pickKey(std::span<const PlacedKey> keys, const Selection& selection, const Vec2& pixel);

/// Selects the key, and then drags all that are selected. They snap to the playhead, other keys, what they
/// can be tied to, and frames; Ctrl turns that off. Shift keeps to time or to value, and Alt stretches the
/// selection from its far end. A key replaces one that it is dropped on. A double click moves the playhead to
/// it.
std::unique_ptr<Gesture> pressKey(const KeySurface& surface, const PlacedKey& key, const Pointer& press);
/// Selects the keys in a box; Shift adds them and Ctrl takes them away. A mere click selects only `track`.
std::unique_ptr<Gesture> pressBesideKeys(Session& session, std::vector<PlacedKey> keys, Id track,
                                         const Pointer& press);

/// "end − 0.3 s" or "point 2"; empty for a key that has only a time.
Message describeTie(const doc::ChannelKey& key);

} // namespace arcline::editor
