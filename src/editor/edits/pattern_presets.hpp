// Ready-made patterns for an emitter.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

enum class PatternPreset { Ring, Spiral, AimedFan, Shotgun, Flower, Firework };

struct PatternPresetInfo {
    PatternPreset preset;
    std::string_view name; ///< For the track.
    std::string_view label;
    std::string_view help;
};
std::span<const PatternPresetInfo> patternPresets();

/// Sets the emitter's own numbers, and keeps its source, its timing, its speed and its shot. One that fires
/// in every lap fills the lap.
void shapePattern(doc::Track& emitter, const SolvedScene& scene, PatternPreset preset);

/// Also names it, and adds the tracks that the preset needs in place of those that the last one added.
void applyPatternPreset(doc::Document& document, const SolvedScene& scene, Id emitter, PatternPreset preset);

/// The preset fired for ever from the origin of the XY plane. What matters of it lies within 1 of that.
SolvedScene sampleOf(PatternPreset preset);

} // namespace arcline::editor
