#include "document/model/modifiers.hpp"

#include "document/model/model.hpp"

#include <algorithm>

namespace arcline::doc {

bool isModified(const Track& track) {
    return std::ranges::any_of(track.modifiers, &Modifier::acts);
}

bool needsOwnAxes(const Track& track) {
    return std::ranges::any_of(track.modifiers, [](const Modifier& modifier) {
        return modifier.acts() && (modifier.usesOwnAxes() || modifier.steersTravel());
    });
}

bool weavesWhileLooking(const Track& track) {
    const Facing* facing = track.traits().facing;
    return facing && facing->target.linked() && needsOwnAxes(track);
}

} // namespace arcline::doc
