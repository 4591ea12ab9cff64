#include "import/json/json_points.hpp"

#include "base/text.hpp"
#include "import/numerals.hpp"
#include "import/scan.hpp"
#include "import/series.hpp"
#include "import/vectors.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

// The last word of "vertexColors" or "vertex_colors" is "colors".
bool endsInWord(std::string_view key, std::string_view words) {
    std::size_t at = key.size();
    while (at > 0 && isLetter(key[at - 1]) && (at == key.size() || key[at] >= 'a' || key[at - 1] < 'a'))
        --at;
    return at < key.size() && isOneOf(lowered(key.substr(at)), words);
}

} // namespace

bool isNamed(const Json& item, std::string_view names) {
    return isOneOf(lowered(std::string_view(item.key).substr(item.key.starts_with("m_") ? 2 : 0)), names);
}

const Json& member(const Json& object, std::string_view names) {
    if (!object.is(Json::Kind::Object)) return absent;
    const auto found =
        std::ranges::find_if(object.items, [&](const Json& item) { return isNamed(item, names); });
    return found == object.items.end() ? absent : *found;
}

std::optional<double> numberOf(const Json& value) {
    if (value.is(Json::Kind::Number)) return value.number;
    return value.is(Json::Kind::String) ? parseNumber(value.text) : std::nullopt;
}

std::optional<std::vector<double>> numbersOf(const Json& list) {
    if (list.is(Json::Kind::String) && list.text.starts_with('('))
        return numbersOfVector(list.text); // As Godot saves one.
    if (!list.is(Json::Kind::Array)) return std::nullopt;
    std::vector<double> numbers;
    for (const Json& item : list.items) {
        const std::optional<double> number = numberOf(item);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Spot> vectorOf(const Json& value) {
    if (const auto numbers = value.items.size() <= 4 ? numbersOf(value) : std::nullopt) {
        const std::vector<double>& n = *numbers;
        if (n.size() > 4) return std::nullopt;
        if (n.size() == 4) return Spot{.position = {n[1], n[2], n[3]}, .time = n[0]};
        return n.size() < 2 ? std::nullopt
                            : std::optional(Spot{{n[0], n[1], n.size() > 2 ? n[2] : 0}, n.size() == 2});
    }
    const auto read = [&](std::string_view names) { return numberOf(member(value, names)); };
    const auto x = read("x");
    const auto y = read("y");
    const auto z = read("z");
    if (x && (y || z) && (y || !member(value, "y").present()) && (z || !member(value, "z").present()))
        return Spot{{*x, y.value_or(0), z.value_or(0)}, !z};
    const auto degrees = [&](std::string_view names, Role role) {
        return read(names) ? read(names) : parseDegrees(member(value, names).text, role);
    };
    const auto latitude = degrees(latitudeKeys, Role::Latitude);
    const auto longitude = degrees(longitudeKeys, Role::Longitude);
    if (!latitude || !longitude) return std::nullopt;
    return Spot{geographic(*latitude, *longitude, read(elevationKeys).value_or(0), value.line), false, true};
}

bool holdsList(const Json& value) {
    return value.is(Json::Kind::Array) && !value.items.empty() && !value.items[0].items.empty();
}

std::optional<Spot> spotOf(const Json& value) {
    if (value.is(Json::Kind::Object) && std::ranges::any_of(value.items, holdsList)) return std::nullopt;
    const Json& position = member(value, positionKeys);
    return vectorOf(position.items.empty() && !position.text.starts_with('(') ? value : position);
}

bool holdsOtherQuantity(const Json& value) {
    return endsInWord(value.key,
                      "color colors colour colours palette gradient normals tangents uv uvs texcoords faces "
                      "indices triangles edges matrix matrices bbox bounds size sizes scale scales rotation "
                      "rotations quaternions velocities ranges weights tiles tilemap grid resolutions");
}

bool isRoute(const Json& list, const Json& owner) {
    const std::string key = lowered(list.key);
    if (key.find("spawn") != std::string::npos && key.find("path") == std::string::npos) return false;
    if (endsInWord(
            list.key,
            "points waypoints positions path route track fixes coordinates coords polyline polygon knots"))
        return true;
    const auto isSpot = [](const Json& item) { return spotOf(item).has_value(); };
    const Json& first = *std::ranges::find_if(list.items, isSpot);
    if (member(first, "t time timestamp").present()) return true;
    return 2 * std::ranges::count_if(list.items, isSpot) > std::ssize(list.items) &&
           (list.items.size() > 1 || &owner == &absent) && !member(first, "w width").present() &&
           !member(owner, "faces indices triangles").present() &&
           !endsInWord(list.key,
                       "objects entities enemies items props pickups coins lights cameras sprites actors "
                       "obstacles walls platforms children layers bones joints");
}

} // namespace arcline::importer
