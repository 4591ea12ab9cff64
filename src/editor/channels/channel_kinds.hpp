// How the editor presents a channel, which follows from its name.
#pragma once

#include "document/fields/field.hpp"
#include "motion/core/motion.hpp"

namespace arcline::editor {

/// Those that Arcline shows. The key is the channel's name.
std::span<const doc::FieldInfo> actingChannels();
/// Null for a name of the designer's own, as `fov` and `size` are on a track whose lens has no such thing.
const doc::FieldInfo* actingChannel(const motion::Motion& motion, std::string_view name);
/// What a drag keeps a value within.
doc::Range rangeOf(const motion::Motion& motion, std::string_view name);

/// Three or four numbers that are picked as a colour.
bool isColour(const doc::Channel& channel);
/// "X", or "R" of a colour; empty if the channel is one number.
std::string_view componentName(const doc::Channel& channel, int component);

/// A channel whose one key, at the start, changes nothing.
doc::Channel restingChannel(const motion::Motion& motion, std::string_view name);

} // namespace arcline::editor
