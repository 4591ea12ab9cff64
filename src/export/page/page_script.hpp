// The page's JavaScript as one plain script, which runs from a file and under the strictest policy.
#pragma once

#include <string>

namespace arcline::exchange {

/// The embedded module `entry` and all that it imports. Modules are told apart by their files' names alone.
std::string bundledScript(const std::string& entry);

} // namespace arcline::exchange
