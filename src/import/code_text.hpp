// The words of C#, GDScript, C++, JavaScript, Python and Lua, as far as lists of vectors need them.
#pragma once

#include "curves/vector.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcline::importer {

/// With spaces in place of comments and of what `#if false` turns off, so that lines keep their places.
std::string withoutComments(std::string_view code);

/// A name with those that qualify it, such as "THREE.Vector3" or "glm::vec3"; empty if none is at the front.
std::string_view takeName(std::string_view& code);
/// Numbers in brackets, with or without their axes' names and a suffix: "(1f, 2f)", "{x: 1, y: 2}".
std::optional<std::vector<double>> takeBracketed(std::string_view& code);

/// 2 or 3 for a vector type such as Vector3Int, vec2 or FVector. Otherwise 0.
std::size_t sizeOfType(std::string_view name);

struct CodeVector {
    Vec3 value{0};
    std::size_t size = 0;
};
/// Vectors that name their type, and their sums and multiples: "new Vector3(1, 2, 3) + Vector3.up * 2".
std::optional<CodeVector> takeTypedVector(std::string_view& code);

} // namespace arcline::importer
