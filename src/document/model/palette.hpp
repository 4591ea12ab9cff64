#pragma once

#include "document/model/model.hpp"

namespace arcline::doc {

/// Light enough for a dark ground, none of them the red of a problem, and far apart also to an eye that lacks
/// any one kind of cone.
inline constexpr std::array trackColors{Color{0x56B4E9}, Color{0xF2A93B}, Color{0x52FEC8}, Color{0xA77192},
                                        Color{0xEAEF93}, Color{0x7870F5}, Color{0xC0E8FF}, Color{0x95A06D}};

/// Its own colour, or one of those by its place in the document.
inline Color colorOf(const Track& track, std::size_t index) {
    return track.color.value_or(trackColors[index % trackColors.size()]);
}

} // namespace arcline::doc
