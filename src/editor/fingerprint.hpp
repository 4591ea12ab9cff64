#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace arcline::editor {

/// Tells versions of a file apart where times cannot: the size and the 64-bit FNV-1a hash. Never empty.
inline std::string fingerprintOf(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return std::to_string(bytes.size()) + "-" + std::to_string(hash);
}

} // namespace arcline::editor
