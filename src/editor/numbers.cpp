#include "editor/numbers.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace arcline::editor {

std::string_view unitSuffix(doc::Unit unit, Lengths lengths) {
    const bool pixels = lengths == Lengths::Pixels;
    switch (unit) {
    case doc::Unit::None: break;
    case doc::Unit::Length: return pixels ? " px" : " m";
    case doc::Unit::Seconds: return " s";
    case doc::Unit::Degrees: return "°";
    case doc::Unit::Speed: return pixels ? " px/s" : " m/s";
    case doc::Unit::Acceleration: return pixels ? " px/s²" : " m/s²";
    case doc::Unit::TurnRate: return "°/s";
    case doc::Unit::PerSecond: return " fps";
    case doc::Unit::Hertz: return " Hz";
    }
    return {};
}

std::string fixedNumber(double value, int decimals) {
    std::string text = roundedNumber(value, decimals);
    if (decimals == 0 || text.find_first_of("en") != std::string::npos) return text;
    if (text.find('.') == std::string::npos) text += '.';
    text.resize(text.find('.') + 1 + static_cast<std::size_t>(decimals), '0');
    return text;
}

std::string withUnit(double value, doc::Unit unit, int decimals, Lengths lengths) {
    return concat(fixedNumber(value, decimals), unitSuffix(unit, lengths));
}

int decimalsFor(double step) {
    return static_cast<int>(std::clamp(std::ceil(-std::log10(step)), 0.0, 9.0));
}

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (power * factor >= least) return power * factor;
    }
    return power * 10;
}

} // namespace arcline::editor
