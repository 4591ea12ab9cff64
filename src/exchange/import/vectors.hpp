#pragma once

#include "exchange/import/job.hpp"

namespace arcline::importer {

/// Reads vectors as code and consoles spell them: "(1, 2, 3)", "new Vector3(1f, 2f, 3f)", Godot's packed
/// arrays. False, with nothing read, if the text has none or has other numbers beside them, as a table does.
bool readVectors(Job& job);

} // namespace arcline::importer
