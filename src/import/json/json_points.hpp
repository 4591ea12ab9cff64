// Telling points, and lists of them, from the other numbers in a JSON file.
#pragma once

#include "base/json.hpp"
#include "curves/vector.hpp"

#include <optional>

namespace arcline::importer {

inline const Json absent;

inline constexpr std::string_view latitudeKeys = "lat latitude";
inline constexpr std::string_view longitudeKeys = "lon lng longitude";
inline constexpr std::string_view elevationKeys = "ele elevation alt altitude";
inline constexpr std::string_view positionKeys = "position pos localposition location point";
inline constexpr std::string_view idKeys = "track id tag name";

/// Whether its key is one of `names`, in any letter case, and with or without Unity's prefix.
bool isNamed(const Json& item, std::string_view names);
const Json& member(const Json& object, std::string_view names);
/// Of a number, or of one in quotes.
std::optional<double> numberOf(const Json& value);
std::optional<std::vector<double>> numbersOf(const Json& list);

struct Spot {
    Vec3 position{0};
    bool flat = false;
    bool onGlobe = false;
    std::optional<double> time{}; ///< The first of four numbers.
};

std::optional<Spot> vectorOf(const Json& value);
/// A vector, or an object with one as its position. One that holds a list of its own is a path's owner.
std::optional<Spot> spotOf(const Json& value);
bool holdsList(const Json& value);

/// Whether its key says that all within it is something else, such as colours, faces or sizes.
bool holdsOtherQuantity(const Json& value);
/// Whether a list with points in it is a route, and not a grid, a mesh or things that stand apart.
bool isRoute(const Json& list, const Json& owner);

} // namespace arcline::importer
