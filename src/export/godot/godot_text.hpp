// How Godot 3 and Godot 4 spell the same things in a .tscn file.
#pragma once

#include "clip/channel.hpp"

#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace arcline::exchange {

struct GodotDialect {
    bool four = false;
    bool flat = false; ///< 2D nodes.

    /// "Path" becomes Path, Path3D or Path2D.
    std::string typeName(std::string_view base) const;
    std::string nodeType() const;
    std::string curveType() const { return flat ? "Curve2D" : "Curve3D"; }
    std::string floats(std::span<const double> numbers) const;
    /// A Vector2 or Vector3 array.
    std::string vectors(std::span<const Vec3> points) const;
    std::string resourceId(int id) const;
    std::string reference(int id) const;
    /// A method's, signal's or animation's name.
    std::string symbol(std::string_view name) const;
    /// The lines that give a node these names and spelt values as its metadata.
    std::string metadata(const std::vector<std::pair<std::string, std::string>>& entries) const;
    /// The property by which a track reaches one of them.
    std::string metadataPath(std::string_view name) const;
};

/// "Vector2(1, 2)".
std::string godotValue(std::string_view type, std::span<const double> numbers);
/// With its point: without one Godot reads an integer, and would blend it as one.
std::string realText(double value);
/// In quotes, with escapes.
std::string godotString(std::string_view text);

/// Gives each node a name that Godot allows and that no sibling has.
class GodotNames {
public:
    std::string claim(std::string_view wanted);

private:
    std::set<std::string> taken_;
};

} // namespace arcline::exchange
