#include "import/svg/svg_values.hpp"

#include "base/text.hpp"
#include "import/scan.hpp"
#include "import/svg/outline.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace arcline::importer {
namespace {

// In pixels, or in degrees.
std::optional<double> takeUnit(std::string_view& text) {
    constexpr auto units = std::to_array<std::pair<std::string_view, double>>({{"px", 1},
                                                                               {"pt", 96.0 / 72},
                                                                               {"pc", 16},
                                                                               {"mm", 96 / 25.4},
                                                                               {"cm", 96 / 2.54},
                                                                               {"in", 96},
                                                                               {"em", 16},
                                                                               {"ex", 8},
                                                                               {"deg", 1},
                                                                               {"rad", 180 / pi},
                                                                               {"grad", 0.9},
                                                                               {"turn", 360}});
    for (const auto& [name, size] : units) {
        if (take(text, name)) return size;
    }
    return std::nullopt;
}

// Depth changes nothing in a flat drawing without perspective.
std::optional<Placement> oneTransform(std::string_view name, const std::array<double, 16>& n,
                                      std::size_t count) {
    const double angle = toRadians(n[0]);
    if (name == "matrix" && count == 6) return planar({n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]});
    if (name == "matrix3d" && count == 16) return planar({n[0], n[1]}, {n[4], n[5]}, {n[12], n[13]});
    if (isOneOf(name, "rotate rotatez") && (count == 1 || count == 3))
        return planar({std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}, {n[1], n[2]}) *
               shifting({-n[1], -n[2]});
    if (count == 0 || count > 3) return std::nullopt;
    if (isOneOf(name, "translate translatex translate3d")) return shifting({n[0], n[1]});
    if (name == "translatey") return shifting({0, n[0]});
    if (isOneOf(name, "translatez scalez")) return Placement(1);
    if (isOneOf(name, "scale scale3d")) return scaling({n[0], n[count > 1 ? 1 : 0]});
    if (name == "scalex") return scaling({n[0], 1});
    if (name == "scaley") return scaling({1, n[0]});
    if (isOneOf(name, "skew skewx"))
        return planar({1, std::tan(toRadians(n[1]))}, {std::tan(angle), 1}, Vec2(0));
    if (name == "skewy") return planar({1, std::tan(angle)}, {0, 1}, Vec2(0));
    return std::nullopt;
}

} // namespace

std::optional<double> parseLength(std::string_view text, double whole) {
    text = trimmed(text);
    const std::optional<double> number = takeNumber(text);
    const double unit = take(text, "%") ? whole / 100 : takeUnit(text).value_or(1);
    return number && text.empty() ? std::optional(*number * unit) : std::nullopt;
}

std::optional<Placement> parseTransform(std::string_view text, const Vec2& box) {
    Placement all(1);
    while (skipAny(text, " \t\n,"), !text.empty() && trimmed(text) != "none") {
        const std::string name = lowered(trimmed(takeUntil(text, '(')));
        std::array<double, 16> numbers{};
        std::size_t count = 0;
        for (std::optional<double> number; count < numbers.size() && (number = takeListed(text)); ++count) {
            const double whole = name.starts_with("scale")           ? 1
                                 : count > 0 || name == "translatey" ? box.y
                                                                     : box.x;
            numbers[count] = *number * (take(text, "%") ? whole / 100 : takeUnit(text).value_or(1));
        }
        skipAny(text, " \t\n");
        const std::optional<Placement> one = oneTransform(name, numbers, count);
        if (!one || !take(text, ")")) return std::nullopt;
        all *= *one;
    }
    return all;
}

std::optional<Vec2> parseOrigin(std::string_view text, const Vec2& box) {
    if (trimmed(text).empty()) return Vec2(0);
    std::array words{takeWord(text), takeWord(text)};
    if (isOneOf(words[0], "top bottom") || isOneOf(words[1], "left right")) std::swap(words[0], words[1]);
    Vec2 origin(0);
    for (int axis = 0; axis < 2; ++axis) {
        const std::string_view word = words[static_cast<std::size_t>(axis)];
        const std::optional<double> length = parseLength(word.empty() || word == "center" ? "50%"
                                                         : isOneOf(word, "left top")      ? "0"
                                                         : isOneOf(word, "right bottom")  ? "100%"
                                                                                          : word,
                                                         box[axis]);
        if (!length) return std::nullopt;
        origin[axis] = *length;
    }
    return origin;
}

std::string_view declared(std::string_view style, std::string_view property) {
    std::string_view found;
    bool important = false;
    while (!style.empty()) {
        std::string_view declaration = takeUntil(style, ';');
        if (trimmed(takeUntil(declaration, ':')) != property) continue;
        const std::string_view value = trimmed(takeUntil(declaration, '!'));
        if (important && declaration.empty()) continue;
        found = value;
        important = !declaration.empty();
    }
    return found;
}

std::optional<std::string_view> argumentOf(std::string_view function, std::string_view value) {
    if (!take(value, function) || !take(value, "(")) return std::nullopt;
    skipAny(value, " \t\n\"'");
    return value.substr(0, value.find_first_of("\"')"));
}

std::optional<ViewBox> ViewBox::parse(std::string_view text) {
    std::array<double, 4> n{};
    for (double& number : n)
        number = takeListed(text).value_or(0);
    return n[2] > 0 && n[3] > 0 ? std::optional(ViewBox{{n[0], n[1]}, {n[2], n[3]}}) : std::nullopt;
}

Placement ViewBox::fitInto(const Vec2& viewport, std::string_view aspect) const {
    const auto says = [&](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    Vec2 scale = viewport / size;
    if (!says("none")) scale = Vec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const Vec2 share(says("xMin") ? 0 : says("xMax") ? 1 : 0.5, says("YMin") ? 0 : says("YMax") ? 1 : 0.5);
    return shifting((viewport - size * scale) * share - corner * scale) * scaling(scale);
}

std::string plainName(std::string_view id) {
    constexpr std::size_t escapeSize = 5;
    std::string name;
    while (!id.empty()) {
        unsigned code = 0;
        const bool escape = id.size() >= escapeSize && id.starts_with("_x") && id[4] == '_' &&
                            std::from_chars(id.data() + 2, id.data() + 4, code, 16).ptr == id.data() + 4 &&
                            code >= ' ' && code <= '~';
        name += escape ? static_cast<char>(code) : id[0];
        id.remove_prefix(escape ? escapeSize : 1);
    }
    return name;
}

} // namespace arcline::importer
