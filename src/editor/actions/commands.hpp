// The actions that take more than a line. Each is one undo step.
#pragma once

#include "editor/editor.hpp"
#include "editor/edits/presets.hpp"

namespace arcline::editor {

void addPreset(Editor& editor, Preset preset);
void addObstacle(Editor& editor, doc::Obstacle obstacle);
/// The selected launch, onto the other selected track if there is one.
void bankSelection(Editor& editor);
void addInstance(Editor& editor);
void addMissile(Editor& editor);
void addEmitter(Editor& editor);
/// The first selected track rides on the second.
void addRider(Editor& editor);
void untieSelection(Editor& editor);
/// On the selected tracks, or else on all.
void addCamera(Editor& editor);
void addRail(Editor& editor);
void sequenceSelection(Editor& editor);
void convertToPath(Editor& editor);
void toggleRecording(Editor& editor);
void duplicateSelection(Editor& editor);
void toggleHidden(Editor& editor);
void deleteSelection(Editor& editor);
void insertAfterSelection(Editor& editor);

} // namespace arcline::editor
