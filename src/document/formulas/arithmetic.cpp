#include "document/formulas/arithmetic.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace arcline::doc {
namespace {

// As a word processor or a Chinese keyboard gives them.
constexpr auto typesetSigns = std::to_array<std::pair<std::string_view, char>>({{"−", '-'},
                                                                                {"–", '-'},
                                                                                {"×", '*'},
                                                                                {"÷", '/'},
                                                                                {"（", '('},
                                                                                {"）", ')'},
                                                                                {"\u00A0", ' '},
                                                                                {"\u3000", ' '}});

// The first character of `text` as a plain one, and how many bytes it takes.
std::pair<char, std::size_t> firstSign(std::string_view text) {
    if (text.empty()) return {'\0', 0};
    for (const auto& [typeset, plain] : typesetSigns) {
        if (text.front() == typeset.front() && text.starts_with(typeset)) return {plain, typeset.size()};
    }
    return {text.front(), 1};
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           static_cast<unsigned char>(c) >= 0x80;
}

std::string_view leadingName(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() &&
           (isLetter(firstSign(text.substr(size)).first) || (size > 0 && isDigit(text[size]))))
        ++size;
    return text.substr(0, size);
}

// Recursive descent. After the first fault it only unwinds.
class SumParser {
public:
    SumParser(std::string_view text, const Vocabulary& vocabulary) : rest_(text), vocabulary_(vocabulary) {}

    Expected<double> whole() {
        if (rest_.size() > longestSum) return Failure{Message("it is longer than {0} bytes", longestSum)};
        const double value = sum();
        if (take(')')) fail("a bracket is closed that was never opened");
        if (rest_.starts_with(',')) fail("decimals are written with a point");
        if (!rest_.empty()) fail(Message("+, -, * or / is missing before {0}", inQuotes(rest_)));
        if (!std::isfinite(value)) fail("it has no result that can be used");
        if (fault_.empty()) return value + 0.0; // Never -0.
        return Failure{fault_};
    }

private:
    double fail(Message reason) {
        if (fault_.empty()) fault_ = std::move(reason);
        rest_ = {};
        return 0;
    }

    void skipSpace() {
        while (firstSign(rest_ = trimmed(rest_)).first == ' ')
            rest_.remove_prefix(firstSign(rest_).second);
    }

    bool take(char sign) {
        skipSpace();
        const auto [first, size] = firstSign(rest_);
        if (first == sign) rest_.remove_prefix(size);
        return first == sign;
    }

    double divided(double value, double by) { return by == 0 ? fail("it divides by zero") : value / by; }

    double sum() {
        double value = product();
        for (bool plus = false; (plus = take('+')) || take('-');)
            value += plus ? product() : -product();
        return value;
    }

    double product() {
        double value = power();
        for (bool times = false; (times = take('*')) || take('/');)
            value = times ? value * power() : divided(value, power());
        return value;
    }

    double power() {
        if (++depth_ > deepestSum) return fail("it has too many brackets or signs");
        double value = 0;
        if (const bool minus = take('-'); minus || take('+')) {
            value = minus ? -power() : power();
        } else {
            value = inOwnUnit(operand());
            if (take('^')) value = std::pow(value, power());
        }
        --depth_;
        return value;
    }

    double operand() {
        if (take('(')) return bracketed();
        const std::string_view name = leadingName(rest_);
        if (name.empty()) return number();
        const std::string_view from = rest_;
        rest_.remove_prefix(name.size());
        if (name == "sqrt" && take('(')) return std::sqrt(bracketed());
        if (const auto value = vocabulary_.valueOf ? vocabulary_.valueOf(name) : std::nullopt) return *value;
        if (name == "pi") return std::numbers::pi;
        return fail(vocabulary_.describeUnknown ? vocabulary_.describeUnknown(name)
                                                : Message("a number is expected at {0}", inQuotes(from)));
    }

    double bracketed() {
        const double value = sum();
        return take(')') ? value : fail("a bracket is not closed");
    }

    double number() {
        if (rest_.empty()) return fail("a number is missing at the end");
        std::size_t end = std::min(rest_.find_first_not_of("0123456789."), rest_.size());
        if (end == 0) return fail(Message("a number is expected at {0}", inQuotes(rest_)));
        if (end < rest_.size() && (rest_[end] == 'e' || rest_[end] == 'E')) {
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
        skipSpace();
        const auto isUnit = [](std::string_view text) {
            return text.starts_with('%') || !leadingName(text).empty();
        };
        if (vocabulary_.suffixes.empty() || !isUnit(rest_)) return value;
        std::vector<std::string> known;
        for (const Suffix& suffix : vocabulary_.suffixes) {
            if (rest_.starts_with(suffix.spelling) && !isUnit(rest_.substr(suffix.spelling.size()))) {
                rest_.remove_prefix(suffix.spelling.size());
                return value * suffix.times / suffix.over;
            }
            known.emplace_back(suffix.spelling);
        }
        return fail(Message("the unit here can be {0}", oneOf(known)));
    }

    std::string_view rest_;
    const Vocabulary& vocabulary_;
    Message fault_;
    int depth_ = 0;
};

} // namespace

Expected<double> evaluate(std::string_view sum, const Vocabulary& vocabulary) {
    return SumParser(sum, vocabulary).whole();
}

std::vector<std::string_view> namesIn(std::string_view sum) {
    std::vector<std::string_view> names;
    // No division stops the reading, since NaN is not 0.
    const auto note = [&](std::string_view name) {
        names.push_back(name);
        return std::numeric_limits<double>::quiet_NaN();
    };
    static_cast<void>(evaluate(sum, {note}));
    return names;
}

bool isName(std::string_view text) {
    return !text.empty() && leadingName(text) == text;
}

} // namespace arcline::doc
