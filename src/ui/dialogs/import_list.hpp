#pragma once

#include "editor/files/imports.hpp"

namespace arcline::ui {

/// What the file holds, to tick, and the choice between updating and adding.
void drawImportList(editor::Imports& imports, float height);

} // namespace arcline::ui
