#pragma once

#include "export/files/checksum.hpp"

#include <string>
#include <string_view>

namespace arcline::editor {

/// Tells versions of a file apart where times cannot: the size and a hash. Never empty.
inline std::string fingerprintOf(std::string_view bytes) {
    return std::to_string(bytes.size()) + "-" + std::to_string(exchange::hashOf(bytes));
}

} // namespace arcline::editor
