#include "base/numbers.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

namespace arcline {

std::optional<double> takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    double value = 0;
    const auto [end, problem] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (problem == std::errc::invalid_argument || !std::isfinite(value)) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return value;
}

} // namespace arcline
