// The path operations and shapes that have settings, with first values that suit the selection or the view.
#pragma once

#include "editor/editor.hpp"
#include "editor/paths/reshaping.hpp"

namespace arcline::editor {

/// The selected paths that are not locked, in the order chosen.
std::vector<Id> selectedPaths(const Session& session);

Operation mirrorOperation(const Editor& editor);
Operation mirroredCopyOperation(const Editor& editor);
Operation resampleOperation(const Editor& editor);
Operation simplifyOperation(const Editor& editor);
Operation smoothOperation(const Editor& editor);
Operation roundCornersOperation(const Editor& editor);
Operation convertOperation(const Editor& editor);

enum class PathShape { Line, Arc, Circle, Rectangle, Helix, FigureEight, Wave };
Operation shapeOperation(const Editor& editor, PathShape shape);

} // namespace arcline::editor
