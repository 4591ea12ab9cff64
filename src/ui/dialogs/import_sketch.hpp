#pragma once

#include "editor/files/imports.hpp"

namespace arcline::ui {

/// The Import dialog's picture of the tracks that it would add.
void drawImportSketch(const editor::Imports& imports);

} // namespace arcline::ui
