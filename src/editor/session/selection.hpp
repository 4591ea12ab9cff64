#pragma once

#include "document/model/values.hpp"

#include <algorithm>
#include <vector>

namespace arcline::editor {

using doc::Id;

/// A part of a track or an obstacle that can be dragged.
struct Handle {
    enum class Kind {
        None,
        Point,
        Control,
        In,
        Out, // `index` is the point.
        From,
        To,
        Upward,
        Apex,
        Angle,
        Throw,
        Place,  // Of a type with no handles of its own; `index` is as in `doc::forEachPlace`.
        Origin, // An instance's offset.
        Spawn,  // An agent's starting position.
        Goal,   // `index` is the behaviour.
        Fix,    // `index` is the fix.
        Whole,  // A selected track, held by its curve.
        LookAt,
        Marker,    // `index` is the marker.
        Copy,      // `index` is the copy.
        Facing,    // The arrow at a wait; `index` is the point.
        Key,       // `index` is into the list of the keys of `channel`.
        Step,      // `index` is the step of a sequence.
        Amplitude, // `index` is the modifier.
        Center,
        Face, // `index` is the axis.
    };
    Kind kind = Kind::None;
    Id owner = Id::None;
    std::size_t index = 0;
    std::size_t channel = 0;

    explicit operator bool() const { return kind != Kind::None; }
    bool isOnPoint() const { return kind >= Kind::Point && kind <= Kind::Out; }
    auto operator<=>(const Handle&) const = default;
};

struct Selection {
    std::vector<Id> items{};      ///< Tracks and obstacles, in the order chosen.
    Handle handle{};              ///< Of the primary item.
    std::vector<Handle> others{}; ///< Selected along with `handle`, on any of the items.
    /// Those chosen as a whole, none within another. All that they hold is among the items.
    std::vector<std::string> folders{};
    Id scenery = Id::None; ///< A mesh or an image. It is selected alone, so any item puts it aside.

    static Selection of(Id item) { return {{item}}; }
    static Selection of(const Handle& handle) { return {{handle.owner}, handle}; }

    /// The one that the inspector shows.
    Id primary() const { return items.empty() ? Id::None : items.back(); }
    bool has(Id item) const { return std::ranges::find(items, item) != items.end(); }
    void toggle(Id item) {
        if (std::erase(items, item) == 0) items.push_back(item);
        handle = {};
        others.clear();
    }

    /// Without its handles.
    Selection whole() const { return {.items = items, .folders = folders, .scenery = scenery}; }

    /// With their owners. The last becomes `handle`.
    static Selection of(std::vector<Handle> handles);
    /// `others`, then `handle`. Empty when whole items are selected.
    std::vector<Handle> handles() const;
    /// The selected points of one path, in rising order.
    std::vector<std::size_t> pointsOf(Id path) const;
    bool operator==(const Selection&) const = default;
};

} // namespace arcline::editor
