#include "exchange/import/stamps.hpp"

#include "document/text.hpp"
#include "exchange/import/scan.hpp"

#include <algorithm>
#include <chrono>

namespace arcline::importer {
namespace {

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

int wholeOf(std::string_view digits) {
    int value = 0;
    for (const char c : digits.substr(0, 8))
        value = 10 * value + (c - '0');
    return value;
}

std::optional<int> dayNumber(int year, int month, int day) {
    if (year > 9999 || month > 12 || day > 31) return std::nullopt;
    const std::chrono::year_month_day date{std::chrono::year(year),
                                           std::chrono::month(static_cast<unsigned>(month)),
                                           std::chrono::day(static_cast<unsigned>(day))};
    if (!date.ok()) return std::nullopt;
    return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

class StampParser {
public:
    explicit StampParser(std::string_view text) : rest_(text) {}

    std::optional<Stamp> run() {
        while (!rest_.empty()) {
            if (isDigit(rest_[0]) ? !number() : isLetter(rest_[0]) ? !word() : !mark()) return std::nullopt;
        }
        if (afternoon_ && (!stamp_.hasClock || clock_[0] > 12)) return std::nullopt;
        if (afternoon_) clock_[0] = clock_[0] % 12 + (*afternoon_ ? 12 : 0);
        const bool dated = fieldCount_ > 0 || month_ > 0;
        if (dated ? !date() || clock_[0] > 24 : !stamp_.hasClock) return std::nullopt;
        stamp_.shortClock = clockFields_ == 2 && !dated && !afternoon_;
        stamp_.seconds = stamp_.shortClock ? 60.0 * clock_[0] + clock_[1]
                                           : 3600.0 * clock_[0] + 60.0 * clock_[1] + clock_[2];
        stamp_.seconds += fraction_ - zone_;
        return stamp_;
    }

private:
    bool number() {
        const std::string_view digits = takeDigits(rest_);
        const bool afterDate = fieldCount_ == 3 && !stamp_.hasClock;
        if (rest_.starts_with(':') || rest_.starts_with("时") ||
            (afterDate && rest_.starts_with('.') && digits.size() <= 2))
            return clock(digits);
        if (digits.size() == 8 && fieldCount_ == 0 && rest_.find_first_of("t _") == 0) { // 20240301T235959
            fields_ = {digits.substr(0, 4), digits.substr(4, 2), digits.substr(6)};
            fieldCount_ = 3;
        } else if (digits.size() == 6 && afterDate) {
            clock_ = {wholeOf(digits.substr(0, 2)), wholeOf(digits.substr(2, 2)), wholeOf(digits.substr(4))};
            return endClock();
        } else {
            if (fieldCount_ == 3 || digits.size() > 4) return false;
            fields_[fieldCount_++] = digits;
            dotted_ = dotted_ || rest_.starts_with('.');
        }
        return true;
    }

    bool clock(std::string_view first) {
        if (stamp_.hasClock) return false;
        clock_[clockFields_++] = wholeOf(first);
        const std::string_view separator = rest_.starts_with('.') ? "." : ":";
        while (clockFields_ < 3 && (take(rest_, separator) || take(rest_, "时") || take(rest_, "分"))) {
            const std::string_view digits = takeDigits(rest_);
            if (digits.empty() || digits.size() > 2) return false;
            clock_[clockFields_++] = wholeOf(digits);
        }
        return endClock();
    }

    bool endClock() {
        stamp_.hasClock = true;
        if (rest_.size() > 1 && rest_.find_first_of(".,:") == 0 && isDigit(rest_[1])) {
            const bool milliseconds = rest_[0] == ':'; // With two digits it would count frames.
            rest_.remove_prefix(1);
            const std::string_view digits = takeDigits(rest_).substr(0, 8);
            if (milliseconds && digits.size() != 3) return false;
            double whole = 1;
            for (std::size_t i = 0; i < digits.size(); ++i)
                whole *= 10;
            fraction_ = wholeOf(digits) / whole;
        }
        return clock_[1] < 60 && clock_[2] <= 60;
    }

    bool word() {
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(rest_, isLetter) - rest_.begin());
        const std::string_view name = rest_.substr(0, length);
        rest_.remove_prefix(length);
        std::string_view months = "jan feb mar apr may jun jul aug sep oct nov dec";
        for (int month = 1; !months.empty(); ++month) {
            if (!name.starts_with(takeWord(months))) continue;
            month_ = month;
            return true;
        }
        if (name == "am" || name == "pm") afternoon_ = name == "pm";
        return isOneOf(name, "t z utc gmt am pm at st nd rd th") ||
               isOneOf(name.substr(0, 3), "mon tue wed thu fri sat sun");
    }

    bool mark() {
        if (stamp_.hasClock && rest_.find_first_of("+-") == 0 &&
            (fieldCount_ == 0 || fieldCount_ + (month_ > 0 ? 1 : 0) == 3))
            return zone();
        if (rest_.starts_with("上午") || rest_.starts_with("下午")) afternoon_ = rest_.starts_with("下午");
        for (const std::string_view mark :
             {" ", "-", "/", ".", ",", "_", "年", "月", "日", "秒", "上午", "下午", "\u00A0", "\u202F"}) {
            if (take(rest_, mark)) return true;
        }
        return false;
    }

    bool zone() {
        const int sign = rest_[0] == '-' ? -1 : 1;
        rest_.remove_prefix(1);
        std::string_view hours = takeDigits(rest_);
        const std::string_view minutes =
            take(rest_, ":") ? takeDigits(rest_) : hours.substr(std::min<std::size_t>(2, hours.size()));
        hours = hours.substr(0, 2);
        zone_ = sign * (3600.0 * wholeOf(hours) + 60.0 * wholeOf(minutes));
        return !hours.empty() && minutes.size() <= 2;
    }

    bool date() {
        if (fieldCount_ != (month_ > 0 ? 2U : 3U)) return false;
        const int a = wholeOf(fields_[0]);
        const int b = wholeOf(fields_[1]);
        const std::string_view last = fields_[fieldCount_ - 1];
        const int year = wholeOf(last) + (last.size() > 2 ? 0 : wholeOf(last) < 70 ? 2000 : 1900);
        const auto only = [&](std::optional<int> day) { stamp_.day = {day, day}; };
        if (fields_[0].size() == 4)
            only(month_ > 0 ? dayNumber(a, month_, b) : dayNumber(a, b, wholeOf(last)));
        else if (month_ > 0 || dotted_)
            only(dayNumber(year, month_ > 0 ? month_ : b, a));
        else
            stamp_.day = {dayNumber(year, b, a), dayNumber(year, a, b)};
        return stamp_.hasDate();
    }

    std::string_view rest_;
    Stamp stamp_;
    std::array<std::string_view, 3> fields_{}; // Of the date.
    std::size_t fieldCount_ = 0;
    int month_ = 0; // If it is named.
    bool dotted_ = false;
    std::array<int, 3> clock_{};
    std::size_t clockFields_ = 0;
    double fraction_ = 0;
    double zone_ = 0;
    std::optional<bool> afternoon_;
};

} // namespace

std::optional<Stamp> parseStamp(std::string_view text) {
    if (text.size() > 64) return std::nullopt;
    const std::string lower = lowered(trimmed(text));
    return StampParser(lower).run();
}

std::optional<double> parseInstant(std::string_view text) {
    const std::optional<Stamp> stamp = parseStamp(text);
    if (!stamp || !stamp->day[0] || stamp->day[0] != stamp->day[1]) return std::nullopt;
    return *stamp->day[0] * secondsADay + stamp->seconds;
}

} // namespace arcline::importer
