// An object's rotation over time, kept as quaternions until the document's axes are known.
#pragma once

#include "curves/vector.hpp"
#include "document/model/channels.hpp"

#include <glm/mat3x3.hpp>

#include <span>

namespace arcline::importer {

/// From each to the next, the object turns evenly the shorter way.
struct Turn {
    double time;
    Quat rotation;
};

/// The `rotation` channel that follows them within 0.05°, after the world is changed by `axes`. A mirrored
/// world has models mirrored in x, as meshes are. `flat` is for an XY document, which has only the angle of
/// +X.
doc::Channel channelOfTurns(std::span<const Turn> turns, const glm::dmat3& axes, bool flat);

} // namespace arcline::importer
