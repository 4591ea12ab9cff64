// The members of the objects in other programs' files. XML and YAML are read into the same tree as JSON, with
// their values as text.
#pragma once

#include "base/json.hpp"
#include "curves/vector.hpp"

namespace arcline::importer {

/// `otherwise` if it is missing, null or empty. Refuses what is no number.
double amountOf(const Json& object, std::string_view key, double otherwise = 0);
/// True, or a number other than 0.
bool isSet(const Json& object, std::string_view key, bool otherwise = false);
/// Of `{x, y, z}`. What it lacks comes from `otherwise`.
Vec3 xyzOf(const Json& object, const Vec3& otherwise = Vec3(0));
/// Of a list of two numbers.
Vec2 pairOf(const Json& list);
/// The items of a list. None if it is missing or null; refuses anything else.
const std::vector<Json>& itemsOf(const Json& object, std::string_view key);

} // namespace arcline::importer
