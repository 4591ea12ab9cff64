// Changes to sequences that keep what refers to their steps.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Adds a sequence above these tracks, which become its parts, in the order of their starts. Cameras are cut.
Id addSequence(doc::Document& document, const SolvedScene& scene, std::vector<Id> tracks);

/// Whether a sequence can play that track, and not thereby itself.
bool canPlay(const SolvedScene& scene, Id sequence, Id track);

/// A step that plays the track, or a wait without one.
doc::SequenceStep makeStep(const SolvedScene& scene, Id track);

// `step` is a handle of the kind Step.
doc::SequenceStep& editStep(doc::Document& document, const Handle& step);
/// At the handle's index. Its track becomes a part.
void insertStep(doc::Document& document, const Handle& step, doc::SequenceStep added);
/// A part that nothing plays any more is a track of its own again.
void removeStep(doc::Document& document, const SolvedScene& scene, const Handle& step);
/// False for the last step that has a track.
bool canRemoveStep(const doc::Sequence& sequence, std::size_t index);
void moveStep(doc::Sequence& sequence, std::size_t from, std::size_t to);
void setStepTrack(doc::Document& document, const Handle& step, Id track);
/// Empty for its track's name.
void renameStep(doc::Document& document, const Handle& step, const std::string& name);
/// Makes the sequence loop. The step gets a name of its own if it needs one.
void loopFromStep(doc::Document& document, const Handle& step);

/// Before a track is renamed: what refers to a step by that name follows.
void followStepNames(doc::Document& document, Id renamed, const std::string& name);
/// Before tracks are deleted: their steps go, and the parts of deleted sequences are set free.
void dropSteps(doc::Document& document, const SolvedScene& scene, const Selection& gone);

/// Everything in it keeps its share of the time.
void stretchSequence(doc::Sequence& sequence, double factor);

} // namespace arcline::editor
