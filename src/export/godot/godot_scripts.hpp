// The GDScript inside an exported scene.
#pragma once

#include "export/godot/godot_text.hpp"

namespace arcline::exchange {

/// Declares the `marker` signal.
std::string rootScript(const GodotDialect& dialect);

/// For the AnimationPlayer. Left alone, a body that is synchronised to physics ignores its parent's motion,
/// a static one carries no rider, and neither gets a steady velocity from frames that are not physics steps.
std::string playerScript(const GodotDialect& dialect);

} // namespace arcline::exchange
