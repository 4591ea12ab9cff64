#include "import/code_text.hpp"

#include "base/text.hpp"
#include "import/scan.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

constexpr std::string_view blanks = " \t\n";

std::size_t commentLength(std::string_view rest, char before) {
    const auto upTo = [&](std::string_view end) { return std::min(rest.find(end), rest.size()); };
    const bool apart = blanks.find(before) != std::string_view::npos;
    if (rest.starts_with("/*")) return std::min(upTo("*/") + 2, rest.size());
    if (rest.starts_with("--[[")) return std::min(upTo("]]") + 2, rest.size());
    if (rest.starts_with("#if 0") || rest.starts_with("#if false")) return upTo("\n#e");
    // Neither an address nor "point #1" is a comment.
    const bool toLineEnd = (rest.starts_with("//") && before != ':') || (rest.starts_with("-- ") && apart) ||
                           (rest.size() > 1 && rest[0] == '#' && !isDigit(rest[1]));
    return toLineEnd ? upTo("\n") : 0;
}

std::optional<double> takeScalar(std::string_view& code) {
    skipAny(code, blanks);
    const std::optional<double> number = takeNumber(code);
    if (number && code.substr(0, 1).find_first_of("fFdD") == 0) code.remove_prefix(1);
    return number;
}

// Godot, which writes them in capitals, has y down in 2D and −z forward. XNA shares that z, and Unreal has z
// up.
std::optional<Vec3> constantNamed(std::string_view name, std::size_t size) {
    std::string word = lowered(name);
    const bool unreal = word.ends_with("vector");
    if (unreal) word.resize(word.size() - 6);
    const bool godot = std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
    const Vec3 up = unreal ? unitZ : godot && size == 2 ? -unitY : unitY;
    const Vec3 right = unreal ? unitY : unitX;
    const Vec3 forward = unreal ? unitX : name[0] < 'a' ? -unitZ : unitZ;
    const auto constants =
        std::to_array<std::pair<std::string_view, Vec3>>({{"zero", Vec3(0)},
                                                          {"one", Vec3(1, 1, size == 3 ? 1 : 0)},
                                                          {"up", up},
                                                          {"down", -up},
                                                          {"right", right},
                                                          {"left", -right},
                                                          {"forward", forward},
                                                          {"back backward", -forward},
                                                          {"unitx xaxis", unitX},
                                                          {"unity yaxis", unitY},
                                                          {"unitz zaxis", unitZ}});
    for (const auto& [names, value] : constants) {
        if (isOneOf(word, names)) return value + 0.0;
    }
    return std::nullopt;
}

std::optional<CodeVector> takeLiteral(std::string_view& code) {
    skipAny(code, blanks);
    std::string_view name = takeName(code);
    if (name == "new") name = (skipAny(code, blanks), takeName(code));
    if (name.ends_with(".new")) name.remove_suffix(4);
    if (const std::size_t size = sizeOfType(name)) {
        skipAny(code, blanks);
        const auto numbers = code.starts_with('[') ? std::nullopt : takeBracketed(code);
        // An initialiser after empty brackets would change the value.
        if (!numbers || numbers->size() > 3 ||
            (numbers->empty() && trimmed(code.substr(0, 64)).starts_with('{')))
            return std::nullopt;
        std::vector<double> n = *numbers;
        n.resize(3, 0);
        if (numbers->size() == 1) n = {n[0], n[0], size == 3 ? n[0] : 0};
        return CodeVector{{n[0], n[1], n[2]}, std::max(size, numbers->size())};
    }
    const std::size_t member = name.find_last_of(".:") + 1;
    const std::size_t size = sizeOfType(name.substr(0, name.substr(0, member).find_last_not_of(".:") + 1));
    const auto constant =
        size && member < name.size() ? constantNamed(name.substr(member), size) : std::nullopt;
    take(code, "()");
    return constant ? std::optional(CodeVector{*constant, size}) : std::nullopt;
}

// Leaves `code` as it is unless one of `signs` comes next.
char takeSign(std::string_view& code, std::string_view signs) {
    const std::size_t at = code.find_first_not_of(" \t");
    if (at == std::string_view::npos || signs.find(code[at]) == std::string_view::npos) return 0;
    const char sign = code[at];
    code.remove_prefix(at + 1);
    return sign;
}

std::optional<CodeVector> takeProduct(std::string_view& code) {
    std::optional<double> factor = takeScalar(code);
    if (factor && !takeSign(code, "*")) return std::nullopt;
    if (!factor) factor = takeSign(code, "-") ? -1 : 1;
    std::optional<CodeVector> vector = takeLiteral(code);
    if (!vector) return std::nullopt;
    for (std::string_view rest = code; const char sign = takeSign(rest, "*/"); code = rest) {
        const std::optional<double> scalar = takeScalar(rest);
        if (!scalar) break;
        factor = sign == '*' ? *factor * *scalar : *factor / *scalar;
    }
    vector->value = vector->value * *factor + 0.0;
    return vector;
}

} // namespace

std::string withoutComments(std::string_view code) {
    std::string plain(code);
    bool quoted = false;
    for (std::size_t at = 0; at < code.size(); ++at) {
        quoted = code[at] != '\n' && quoted != (code[at] == '"');
        const std::size_t length = quoted ? 0 : commentLength(code.substr(at), at == 0 ? ' ' : code[at - 1]);
        for (std::size_t i = at; i < at + length; ++i)
            plain[i] = code[i] == '\n' ? '\n' : ' ';
        if (length > 0) at += length - 1;
    }
    return plain;
}

std::string_view takeName(std::string_view& code) {
    const auto begins = [&](std::size_t at) {
        return at < code.size() && (isLetter(code[at]) || code[at] == '_');
    };
    std::size_t end = 0;
    while (begins(end) || (end > 0 && end < code.size() && isDigit(code[end]))) {
        const std::string_view next = code.substr(++end, 2);
        const std::size_t joint = next.starts_with('.') ? 1 : next == "::" ? 2 : 0;
        if (begins(end + joint)) end += joint;
    }
    const std::string_view name = code.substr(0, end);
    code.remove_prefix(end);
    return name;
}

std::optional<std::vector<double>> takeBracketed(std::string_view& code) {
    std::string_view rest = code;
    if (!takeSign(rest, "([{")) return std::nullopt;
    std::vector<double> numbers;
    while (skipAny(rest, " \t\n,\""), !takeSign(rest, ")]}")) {
        const std::string axis = lowered(takeName(rest));
        if (!axis.empty() && (!isOneOf(axis, "x y z") || (take(rest, "\""), !takeSign(rest, ":="))))
            return std::nullopt;
        const std::optional<double> number = takeScalar(rest);
        // "1-2" is a sum, and not two numbers.
        if (!number || rest.substr(0, 1).find_first_of(" \t\n,)]}") != 0) return std::nullopt;
        const std::size_t index = axis.empty() ? numbers.size() : static_cast<std::size_t>(axis[0] - 'x');
        numbers.resize(std::max({numbers.size(), index + 1, std::size_t{axis.empty() ? 0U : 2U}}));
        numbers[index] = *number;
    }
    code = rest;
    return numbers;
}

std::size_t sizeOfType(std::string_view name) {
    const std::string type = lowered(name.substr(name.find_last_of(".:") + 1));
    if (isOneOf(type, "vector2 vector2i vector2int vector2d vector2f vec2 dvec2 ivec2 float2 fvector2d v2"))
        return 2;
    return isOneOf(type, "vector3 vector3i vector3int vector3d vector3f vec3 dvec3 ivec3 float3 fvector v3")
               ? 3
               : 0;
}

std::optional<CodeVector> takeTypedVector(std::string_view& code) {
    std::string_view rest = code;
    std::optional<CodeVector> sum = takeProduct(rest);
    if (!sum) return std::nullopt;
    for (code = rest; const char sign = takeSign(rest, "+-"); code = rest) {
        const std::optional<CodeVector> term = takeProduct(rest);
        if (!term) break;
        sum->value += sign == '+' ? term->value : -term->value;
    }
    return sum;
}

} // namespace arcline::importer
