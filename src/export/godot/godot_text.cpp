#include "export/godot/godot_text.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "export/bake/engine_keys.hpp"

#include <algorithm>

namespace arcline::exchange {

std::string GodotDialect::typeName(std::string_view base) const {
    return concat(base, flat ? "2D" : four ? "3D" : "");
}

std::string GodotDialect::nodeType() const {
    return flat || four ? typeName("Node") : "Spatial";
}

std::string GodotDialect::floats(std::span<const double> numbers) const {
    return godotValue(four ? "PackedFloat32Array" : "PoolRealArray", numbers);
}

std::string GodotDialect::vectors(std::span<const Vec3> points) const {
    std::vector<double> numbers;
    for (const Vec3& point : points) {
        for (int axis = 0; axis < (flat ? 2 : 3); ++axis)
            numbers.push_back(point[axis]);
    }
    return godotValue(concat(four ? "Packed" : "Pool", flat ? "Vector2Array" : "Vector3Array"), numbers);
}

std::string GodotDialect::resourceId(int id) const {
    return four ? concat("\"", id, "\"") : concat(id);
}

std::string GodotDialect::reference(int id) const {
    return concat("SubResource(", resourceId(id), ")");
}

std::string GodotDialect::symbol(std::string_view name) const {
    return concat(four ? "&" : "", godotString(name));
}

std::string GodotDialect::metadata(const std::vector<std::pair<std::string, std::string>>& entries) const {
    std::string text;
    for (const auto& [name, value] : entries) {
        text += four ? concat(metadataPath(name), " = ", value, "\n")
                     : concat(text.empty() ? "" : ",\n", godotString(name), ": ", value);
    }
    return four || text.empty() ? text : concat("__meta__ = {\n", text, "\n}\n");
}

std::string GodotDialect::metadataPath(std::string_view name) const {
    return concat(four ? "metadata/" : "__meta__:", name);
}

std::string realText(double value) {
    const std::string text = floatText(value);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

std::string godotValue(std::string_view type, std::span<const double> numbers) {
    std::string text = concat(type, "(");
    for (const double& number : numbers)
        text.append(&number == numbers.data() ? "" : ", ").append(floatText(number));
    return text + ')';
}

// Godot reads JSON's escapes, but cannot hold a NUL.
std::string godotString(std::string_view text) {
    std::string kept(text);
    std::ranges::replace(kept, '\0', ' ');
    return printJsonLine(Json::of(kept));
}

std::string GodotNames::claim(std::string_view wanted) {
    std::string base(wanted.empty() ? "_" : wanted);
    const auto forbidden = [](char c) {
        return static_cast<unsigned char>(c) < 0x20 ||
               std::string_view(".:@/\"%\\").find(c) != std::string::npos;
    };
    std::ranges::replace_if(base, forbidden, '_');
    std::string name = base;
    for (int number = 2; !taken_.insert(name).second; ++number)
        name = concat(base, number);
    return name;
}

} // namespace arcline::exchange
