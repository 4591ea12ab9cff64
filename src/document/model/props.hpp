// The measures of the built-in stand-ins.
#pragma once

#include "document/model/screen.hpp"

namespace arcline::doc {

/// In the document's lengths. Where those are pixels it is 100, to suit a gravity of about 980.
inline double metreIn(const Document& document) {
    return isInPixels(document) ? 100 : 1;
}

/// Above the track, in metres. 0 for one that is centred on it.
constexpr double heightOf(Prop shape) {
    return shape == Prop::Person ? 1.8 : shape == Prop::Car ? 1.45 : shape == Prop::Crate ? 1 : 0;
}

/// In the document's lengths. 0 for a track that is drawn as anything else.
inline double heightOfProp(const Document& document, const Track& track) {
    if (!track.standIn || !track.standIn->file.empty()) return 0;
    return heightOf(track.standIn->shape) * track.standIn->scale.value.y * metreIn(document);
}

} // namespace arcline::doc
