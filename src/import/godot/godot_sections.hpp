// The syntax of Godot's text scenes and resources, the same in versions 3 and 4.
#pragma once

#include "import/job.hpp"

#include <string_view>
#include <utility>
#include <vector>

namespace arcline::importer {

/// Keys with their values as they are written.
struct GodotValues {
    std::vector<std::pair<std::string_view, std::string_view>> items;

    /// Empty if there is none.
    std::string_view operator[](std::string_view key) const;
};

/// A heading such as [node name="Road"], and the properties below it.
struct GodotSection {
    std::string_view tag;
    GodotValues heading;
    GodotValues properties;
};

/// Takes the next section from `rest`, a part of the job's text; none at its end.
std::optional<GodotSection> takeSection(const Job& job, std::string_view& rest);
/// The entries of a dictionary such as {"points": ...}.
GodotValues entriesOf(const Job& job, std::string_view dictionary);
/// A string's text, with its escapes as they are; any other value unchanged.
std::string_view unquoted(std::string_view value);
/// What is between the brackets of a value such as Vector2(1, 2).
std::string_view argumentsOf(std::string_view value);
/// Those arguments as numbers. Refuses any other.
std::vector<double> godotNumbers(const Job& job, std::string_view value);

} // namespace arcline::importer
