// What a new document starts as.
#pragma once

#include <string_view>

namespace arcline::editor {

inline constexpr std::string_view empty3D = R"({"format": "arcline", "version": 1, "tracks": []})";
inline constexpr std::string_view empty2D =
    R"({"format": "arcline", "version": 1, "plane": "xy", "gravity": 980, "tracks": [],
        "editor": {"screen": [1920, 1080]}})";

} // namespace arcline::editor
