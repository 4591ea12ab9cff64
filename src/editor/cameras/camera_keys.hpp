// Putting a camera where an eye is, at one time.
#pragma once

#include "editor/edits/lenses.hpp"

namespace arcline::editor {

/// Why a camera cannot be put by hand; empty if it can.
std::string_view whyNotKeyable(const SolvedScene& scene, const motion::Motion& camera);

/// Makes the camera see that at a scene time. A path gets a point there and then. Unless it faces a subject,
/// so does its aim: a second path that it faces, which is made when first needed. A follow camera takes the
/// direction alone, for all its time. `document` is a copy of the scene's.
void keyCamera(doc::Document& document, const SolvedScene& scene, const motion::Motion& camera,
               const Sight& sight, double time);

/// A camera of one point, that sees that from this time on.
Id addCameraAt(doc::Document& document, const Sight& sight, double time);

} // namespace arcline::editor
