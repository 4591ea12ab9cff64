#include "editor/arithmetic.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace arcline::editor {
namespace {

struct Suffix {
    std::string_view spelling;
    double times = 1; ///< The field's own unit is `times / over` of these.
    double over = 1;
};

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
    }
    return {};
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || c == '%' || static_cast<unsigned char>(c) >= 0x80;
}

// In lower case, with a decimal point, and with plain signs for the typeset and the full-width ones.
std::string normalised(std::string_view typed) {
    std::string text(typed);
    for (const auto& [from, to] : std::to_array<std::pair<std::string_view, std::string_view>>(
             {{",", "."}, {"−", "-"}, {"×", "*"}, {"÷", "/"}, {"（", "("}, {"）", ")"}, {"。", "."}})) {
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at))
            text.replace(at, from.size(), to);
    }
    for (char& c : text)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

// Recursive descent. After the first fault it only unwinds.
class Parser {
public:
    Parser(std::string_view text, const Measure& measure) : rest_(text), suffixes_(suffixesFor(measure)) {}

    Message fault;

    Adjustment whole() {
        const Adjustment adjustment = take("+=")   ? Adjustment{1, sum()}
                                      : take("-=") ? Adjustment{1, -sum()}
                                      : take("*=") ? Adjustment{sum(), 0}
                                      : take("/=") ? Adjustment{divided(1, sum()), 0}
                                                   : Adjustment{0, sum()};
        if (take(")")) fail("a bracket is closed that was never opened");
        if (!rest_.empty()) fail(Message("+, -, * or / is missing before {0}", inQuotes(rest_)));
        if (!std::isfinite(adjustment.factor + adjustment.shift)) fail("it has no result that can be used");
        return adjustment;
    }

private:
    double fail(Message reason) {
        if (fault.empty()) fault = std::move(reason);
        rest_ = {};
        return 0;
    }

    bool take(std::string_view sign) {
        rest_ = trimmed(rest_);
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    double divided(double value, double by) { return by == 0 ? fail("it divides by zero") : value / by; }

    double sum() {
        double value = product();
        for (bool plus = false; (plus = take("+")) || take("-");)
            value += plus ? product() : -product();
        return value;
    }

    double product() {
        double value = power();
        for (bool times = false; (times = take("*")) || take("/");)
            value = times ? value * power() : divided(value, power());
        return value;
    }

    double power() {
        constexpr int deepest = 64;
        if (++depth_ > deepest) return fail("it has too many brackets or signs");
        double value = 0;
        if (const bool minus = take("-"); minus || take("+")) {
            value = minus ? -power() : power();
        } else {
            value = inOwnUnit(operand());
            if (take("^")) value = std::pow(value, power());
        }
        --depth_;
        return value;
    }

    double operand() {
        if (take("pi")) return std::numbers::pi;
        const bool root = take("sqrt(");
        if (!root && !take("(")) return number();
        const double value = sum();
        if (!take(")")) return fail("a bracket is not closed");
        return root ? std::sqrt(value) : value;
    }

    double number() {
        if (rest_.empty()) return fail("a number is missing at the end");
        std::size_t end = std::min(rest_.find_first_not_of("0123456789."), rest_.size());
        if (end == 0) return fail(Message("a number is expected at {0}", inQuotes(rest_)));
        if (end < rest_.size() && rest_[end] == 'e') {
            const std::size_t first = rest_.find_first_not_of("+-", end + 1);
            if (first < rest_.size() && isDigit(rest_[first]))
                end = std::min(rest_.find_first_not_of("0123456789", first), rest_.size());
        }
        const std::string_view digits = rest_.substr(0, end);
        rest_.remove_prefix(end);
        if (const std::optional<double> value = parseNumber(digits)) return *value;
        return fail(digits.find('.') != digits.rfind('.') ? "it has more than one decimal point or comma"
                                                          : Message("{0} cannot be read", inQuotes(digits)));
    }

    double inOwnUnit(double value) {
        rest_ = trimmed(rest_);
        if (rest_.empty() || !isLetter(rest_.front())) return value;
        std::vector<std::string> known;
        for (const Suffix& suffix : suffixes_) {
            const std::size_t size = suffix.spelling.size();
            if ((rest_.size() <= size || !isLetter(rest_[size])) && take(suffix.spelling))
                return value * suffix.times / suffix.over;
            known.emplace_back(suffix.spelling);
        }
        return fail(Message("the unit here can be {0}", oneOf(known)));
    }

    std::string_view rest_;
    std::vector<Suffix> suffixes_;
    int depth_ = 0;
};

} // namespace

double Adjustment::of(double value) const {
    const double exact = factor * value + shift;
    const double tidy = roundTo(exact, 9);
    return std::abs(tidy - exact) <= 1e-15 * std::max(std::abs(exact), std::abs(factor * value)) ? tidy
                                                                                                 : exact;
}

Expected<Adjustment> evaluateTyped(std::string_view text, const Measure& measure) {
    const std::string plain = normalised(text);
    Parser parser(plain, measure);
    const Adjustment adjustment = parser.whole();
    if (parser.fault.empty()) return adjustment;
    if (std::ranges::any_of(plain, isDigit))
        return Failure{Message("{0} cannot be worked out: {1}", inQuotes(text), parser.fault)};
    return Failure{
        measure.unit == doc::Unit::Seconds
            ? Message("{0} is not a number. Type one such as 1.5 or 12/5, or frames as 90f", inQuotes(text))
            : Message("{0} is not a number. Type one such as 1.5 or 12/5", inQuotes(text))};
}

} // namespace arcline::editor
