// Adding modifiers, placing them in time, and keeping them whole when their markers change.
#pragma once

#include "editor/session/playback.hpp"
#include "editor/session/session.hpp"

namespace arcline::editor {

enum class ModifierPreset { Bob, Weave, Shake, Pulse };

/// To each selected track, as one undo step. A shake begins at the scene time `playhead`.
void addModifier(Session& session, ModifierPreset preset, double playhead);
/// With a marker that was made for it and serves nothing else.
void removeModifier(doc::Document& document, Id track, std::size_t index);

/// The preset that it is most like, as a name.
Message modifierName(const doc::Modifier& modifier);
/// Keeps the strength about the same, since lengths, degrees and shares are of different sizes.
void setModifierTarget(doc::Modifier& modifier, doc::Modifier::On on, const doc::Document& document);

/// The scene times of copy 0 in which it first shows. None for one that acts throughout, or not at all.
std::optional<TimeRange> blockOf(const motion::Motion& motion, const doc::Modifier& modifier);
/// These move its markers, or give it its own in place of those that cannot move. `motion` is from before.
void moveBlock(doc::Track& track, const motion::Motion& motion, std::size_t index, double begins);
void moveBlockEnd(doc::Track& track, const motion::Motion& motion, std::size_t index, double ends);

/// Gives the modifiers of `source` to a track. Markers that it lacks come along at the same times.
void pasteModifiers(doc::Track& track, const motion::Motion& motion, const doc::Track& source);

/// For a marker's track, and the tracks that replay that one.
void renameMarkerInModifiers(doc::Document& document, Id owner, const std::string& from,
                             const std::string& to);
/// A modifier that loses its `to` acts on, and one that loses its `from` is switched off.
void dropMarkerFromModifiers(doc::Document& document, Id owner, const std::string& name);

} // namespace arcline::editor
