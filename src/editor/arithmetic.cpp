#include "editor/arithmetic.hpp"

#include "base/text.hpp"
#include "document/formulas/arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace arcline::editor {
namespace {

using doc::Suffix;

std::vector<Suffix> suffixesFor(const Measure& measure) {
    using doc::Unit;
    const bool pixels = measure.lengths == Lengths::Pixels;
    switch (measure.unit) {
    case Unit::None: return {{"%", 1, 100}};
    case Unit::Length:
        if (pixels) return {{"px"}};
        return {{"m"}, {"cm", 1, 100}, {"mm", 1, 1000}, {"km", 1000}};
    case Unit::Seconds: return {{"s"}, {"ms", 1, 1000}, {"min", 60}, {"f", 1, measure.fps}};
    case Unit::Degrees: return {{"°"}, {"deg"}, {"rad", 180, std::numbers::pi}};
    case Unit::Speed:
        if (pixels) return {{"px/s"}};
        return {{"m/s"}, {"km/h", 1000, 3600}};
    case Unit::Acceleration:
        if (pixels) return {{"px/s²"}, {"px/s2"}};
        return {{"m/s²"}, {"m/s2"}};
    case Unit::TurnRate: return {{"°/s"}, {"deg/s"}, {"rpm", 6}};
    case Unit::PerSecond: return {{"fps"}};
    case Unit::Hertz: return {{"Hz"}};
    }
    return {};
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

// In lower case, with a decimal point.
std::string normalised(std::string_view typed) {
    std::string text = withDecimalPoints(typed);
    for (char& c : text)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

Expected<Adjustment> adjustmentOf(std::string_view text, const Measure& measure) {
    text = trimmed(text);
    if (text.starts_with("−=")) return adjustmentOf(concat("-", text.substr(text.find('='))), measure);
    const bool changes = text.size() >= 2 && text[1] == '=' &&
                         std::string_view("+-*/").find(text[0]) != std::string_view::npos;
    const std::vector<Suffix> suffixes = suffixesFor(measure);
    const Expected<double> value = doc::evaluate(text.substr(changes ? 2 : 0), {.suffixes = suffixes});
    if (!value) return value.error();
    switch (changes ? text[0] : '=') {
    case '+': return Adjustment{1, *value};
    case '-': return Adjustment{1, -*value};
    case '*': return Adjustment{*value, 0};
    case '/':
        return std::isfinite(1 / *value) ? Expected<Adjustment>({1 / *value, 0})
                                         : Failure{"it divides by zero"};
    default: return Adjustment{0, *value};
    }
}

} // namespace

std::string withDecimalPoints(std::string_view typed) {
    std::string text(typed);
    for (const std::string_view mark : {",", "。"}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
            text.erase(at + 1, mark.size() - 1)[at] = '.';
    }
    return text;
}

double Adjustment::of(double value) const {
    const double exact = factor * value + shift;
    const double tidy = roundTo(exact, 9);
    return std::abs(tidy - exact) <= 1e-15 * std::max(std::abs(exact), std::abs(factor * value)) ? tidy
                                                                                                 : exact;
}

Expected<Adjustment> evaluateTyped(std::string_view text, const Measure& measure) {
    const std::string plain = normalised(text);
    Expected<Adjustment> adjustment = adjustmentOf(plain, measure);
    if (adjustment) return adjustment;
    if (std::ranges::any_of(plain, isDigit))
        return Failure{Message("{0} cannot be worked out: {1}", inQuotes(text), adjustment.error().message)};
    return Failure{
        measure.unit == doc::Unit::Seconds
            ? Message("{0} is not a number. Type one such as 1.5 or 12/5, or frames as 90f", inQuotes(text))
            : Message("{0} is not a number. Type one such as 1.5 or 12/5", inQuotes(text))};
}

} // namespace arcline::editor
