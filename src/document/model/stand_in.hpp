#pragma once

#include "document/model/model.hpp"

namespace arcline::doc {

/// How a stand-in shows its heading, with the default for its kind. None if it turns as its track does.
inline std::optional<SpriteFacing> facingOf(const StandIn& standIn, bool isImage,
                                            std::optional<Plane> plane) {
    if (!isImage && plane != Plane::XY) return std::nullopt;
    if (standIn.facing) return standIn.facing;
    if (isImage)
        return !plane               ? SpriteFacing::None
               : plane == Plane::XY ? SpriteFacing::FlipAndTilt
                                    : SpriteFacing::Angle;
    if (!standIn.file.empty()) return std::nullopt;
    if (standIn.shape == Prop::Person || standIn.shape == Prop::Crate) return SpriteFacing::Flip;
    return standIn.shape == Prop::Car ? std::optional(SpriteFacing::FlipAndTilt) : std::nullopt;
}

} // namespace arcline::doc
