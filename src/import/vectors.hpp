#pragma once

#include "import/job.hpp"

namespace arcline::importer {

/// The numbers of a text that is one vector in round brackets, such as "(1, 2, 3)". Otherwise empty.
std::vector<double> numbersOfVector(std::string_view text);

/// Reads vectors as code and consoles spell them: "(1, 2, 3)", "new Vector3(1f, 2f, 3f)", Godot's packed
/// arrays. False, with nothing read, if the text has none or has other numbers beside them, as a table does.
bool readVectors(Job& job);

} // namespace arcline::importer
