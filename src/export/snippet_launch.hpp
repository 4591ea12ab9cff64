// One launch's numbers as code, for "Copy as".
#pragma once

#include "export/launches.hpp"

namespace arcline::exchange {

enum class Dialect { CSharp, GdScript, JavaScript, Cpp };
/// In the enum's order.
inline constexpr std::array<std::string_view, 4> dialectNames{"C#", "GDScript", "JavaScript", "C++"};

/// Those of the engine that such code is written for, or none for the document's own.
std::optional<Engine> axesOfDialect(Dialect dialect, const doc::Document& document);
/// Whether the document or its physics engine has only two axes.
bool isFlatForPhysics(const doc::Document& document);
/// Declarations of from, to, velocity, gravity, damping and duration, and of any rebounds, in those axes.
std::string launchSnippet(Dialect dialect, const PhysicsLaunch& launch, const doc::Document& document);

} // namespace arcline::exchange
