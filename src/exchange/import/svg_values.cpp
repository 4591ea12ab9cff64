#include "exchange/import/svg_values.hpp"

#include "document/text.hpp"
#include "exchange/import/outline.hpp"
#include "exchange/import/scan.hpp"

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
                                                                               {"turn", 360}});
    for (const auto& [name, size] : units) {
        if (take(text, name)) return size;
    }
    return std::nullopt;
}

std::optional<Placement> oneTransform(std::string_view name, const std::array<double, 6>& n,
                                      std::size_t count) {
    const double angle = toRadians(n[0]);
    if (name == "matrix" && count == 6) return planar({n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]});
    if (name == "rotate" && (count == 1 || count == 3))
        return planar({std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}, {n[1], n[2]}) *
               shifting({-n[1], -n[2]});
    if (count == 0 || count > 2) return std::nullopt;
    if (name == "translate" || name == "translateX") return shifting({n[0], n[1]});
    if (name == "translateY") return shifting({0, n[0]});
    if (name == "scale") return scaling({n[0], n[count - 1]});
    if (name == "scaleX") return scaling({n[0], 1});
    if (name == "scaleY") return scaling({1, n[0]});
    if (name == "skewX") return planar({1, 0}, {std::tan(angle), 1}, Vec2(0));
    if (name == "skewY") return planar({1, std::tan(angle)}, {0, 1}, Vec2(0));
    return std::nullopt;
}

} // namespace

std::optional<double> parseLength(std::string_view text, double whole) {
    text = trimmed(text);
    const std::optional<double> number = takeNumber(text);
    const double unit = take(text, "%") ? whole / 100 : takeUnit(text).value_or(1);
    return number && text.empty() ? std::optional(*number * unit) : std::nullopt;
}

std::optional<Placement> parseTransform(std::string_view text) {
    Placement all(1);
    while (skipAny(text, " \t\n,"), !text.empty() && trimmed(text) != "none") {
        const std::string_view name = trimmed(takeUntil(text, '('));
        std::array<double, 6> numbers{};
        std::size_t count = 0;
        for (std::optional<double> number; count < numbers.size() && (number = takeListed(text));)
            numbers[count++] = *number * takeUnit(text).value_or(1);
        skipAny(text, " \t\n");
        const std::optional<Placement> one = oneTransform(name, numbers, count);
        if (!one || !take(text, ")")) return std::nullopt;
        all *= *one;
    }
    return all;
}

std::string_view declared(std::string_view style, std::string_view property) {
    std::string_view found;
    while (!style.empty()) {
        std::string_view declaration = takeUntil(style, ';');
        if (trimmed(takeUntil(declaration, ':')) == property) found = trimmed(takeUntil(declaration, '!'));
    }
    return found;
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
