#include "import/stamps.hpp"

#include "base/text.hpp"
#include "import/scan.hpp"

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized" // In the library, after a read that failed.
#endif
#define ONLY_C_LOCALE 1 // Months in English, whatever the system's language.
#include <date/date.h>

#include <algorithm>
#include <sstream>

namespace arcline::importer {
namespace {

struct Parsed {
    // Not whole nanoseconds: the library converts the seconds even when it failed to read them.
    date::fields<std::chrono::duration<double, std::nano>> fields{};
    std::chrono::minutes offset{};
};

// By the first of the formats that covers all of the text.
std::optional<Parsed> parseAs(const std::string& text, std::initializer_list<const char*> formats) {
    for (const char* format : formats) {
        std::istringstream stream(text);
        Parsed parsed;
        date::from_stream(stream, format, parsed.fields, static_cast<std::string*>(nullptr), &parsed.offset);
        if (stream && stream.rdbuf()->in_avail() <= 0) return parsed;
    }
    return std::nullopt;
}

std::optional<int> dayOf(const std::string& text, std::initializer_list<const char*> formats) {
    const std::optional<Parsed> parsed = parseAs(text, formats);
    if (!parsed || !parsed->fields.ymd.ok()) return std::nullopt;
    return date::sys_days(parsed->fields.ymd).time_since_epoch().count();
}

// In lower case, with spaces in place of weekdays and other words that say nothing.
std::string withoutFillers(std::string_view text) {
    constexpr auto marks = std::to_array<std::pair<std::string_view, std::string_view>>({{"年", "-"},
                                                                                         {"月", "-"},
                                                                                         {"日", " "},
                                                                                         {"时", ":"},
                                                                                         {"分", ":"},
                                                                                         {"秒", " "},
                                                                                         {"上午", " am "},
                                                                                         {"下午", " pm "},
                                                                                         {"\u00A0", " "},
                                                                                         {"\u202F", " "},
                                                                                         {"_", " "},
                                                                                         {", ", " "},
                                                                                         {",", "."}});
    std::string plain;
    while (!text.empty()) {
        const std::string word = lowered({text.begin(), std::ranges::find_if_not(text, isLetter)});
        const auto mark =
            std::ranges::find_if(marks, [&](auto each) { return text.starts_with(each.first); });
        if (!word.empty())
            plain += isOneOf(word, "t z utc gmt at st nd rd th") ||
                             isOneOf(word.substr(0, 3), "mon tue wed thu fri sat sun")
                         ? " "
                         : concat(" ", word.substr(0, 3), " ");
        else
            plain += mark != marks.end() ? mark->second : text.substr(0, 1);
        text.remove_prefix(!word.empty() ? word.size() : mark != marks.end() ? mark->first.size() : 1);
    }
    return plain;
}

struct StampParts {
    std::string date{}; // Its fields, parted by spaces.
    std::string clock{};
    std::string zone{};
    std::optional<bool> afternoon{};
    bool dotted = false;
};

StampParts partsOf(std::string_view plain) {
    StampParts parts;
    for (std::string_view word; !(word = takeWord(plain)).empty();) {
        const bool dated = std::ranges::count(parts.date, ' ') == 2 ||
                           (parts.date.size() == 8 && std::ranges::all_of(parts.date, isDigit));
        if (word == "am" || word == "pm") {
            parts.afternoon = word == "pm";
        } else if (!parts.clock.empty() && word.find_first_of("+-") == 0) {
            parts.zone += word;
        } else if (parts.clock.empty() &&
                   (word.find(':') != std::string_view::npos || (dated && word != "-"))) {
            parts.clock = word.substr(0, word.find_first_of("+-"));
            parts.zone = word.substr(parts.clock.size());
        } else {
            parts.dotted = parts.dotted || word.find('.') != std::string_view::npos;
            while (skipAny(word, "-/."), !word.empty()) {
                const std::string_view field = word.substr(0, word.find_first_of("-/."));
                parts.date += concat(parts.date.empty() ? "" : " ", field);
                word.remove_prefix(field.size());
            }
        }
    }
    return parts;
}

std::array<std::optional<int>, 2> daysOf(const StampParts& parts) {
    const std::string& text = parts.date;
    const auto only = [](std::optional<int> day) { return std::array{day, day}; };
    if (const std::optional<double> number = parseNumber(text)) return only(dayOfNumber(*number));
    if (text.find(' ') == 4) return only(dayOf(text, {"%Y %m %d", "%Y %b %d"}));
    if (std::ranges::any_of(text, isLetter))
        return only(dayOf(text, {"%d %b %y", "%d %b %Y", "%b %d %y", "%b %d %Y"}));
    const std::optional<int> dayFirst = dayOf(text, {"%d %m %y", "%d %m %Y"});
    return {dayFirst, parts.dotted ? dayFirst : dayOf(text, {"%m %d %y", "%m %d %Y"})};
}

bool readClock(StampParts parts, Stamp& stamp) {
    std::string& text = parts.clock;
    // After a third colon come milliseconds. Two digits would count frames.
    if (std::ranges::count(text, ':') == 3 && text.rfind(':') + 4 == text.size()) text[text.size() - 4] = '.';
    stamp.shortClock = std::ranges::count(text, ':') == 1 && parts.date.empty() && !parts.afternoon;
    const auto clock = stamp.shortClock
                           ? parseAs(text, {"%6M:%S"})
                           : parseAs(text, {"%6H:%M:%S", "%H:%M", "%H.%M.%S", "%H.%M", "%2H%2M%S"});
    // The library overflows on a minus sign with no hours.
    if (parts.zone.size() == 1 || (parts.zone.size() > 1 && !isDigit(parts.zone[1]))) return false;
    const auto zone = parts.zone.empty() ? Parsed{} : parseAs(parts.zone, {"%Ez", "%z"});
    if (!clock || !zone) return false;
    const auto& time = clock->fields.tod;
    const auto hours = time.hours().count();
    if (time.seconds().count() > 60 || (!stamp.shortClock && time.minutes().count() > 59) ||
        (parts.afternoon && hours > 12) || (!parts.date.empty() && hours > 24))
        return false;
    const auto hour = parts.afternoon ? date::make24(time.hours(), *parts.afternoon) : time.hours();
    stamp.seconds =
        std::chrono::duration<double>(time.to_duration() - time.hours() + hour - zone->offset).count();
    return true;
}

} // namespace

std::optional<int> dayOfNumber(double number) {
    constexpr double serialOf1970 = 25569;
    if (number >= 1e4 && number < 1e5) return static_cast<int>(std::floor(number - serialOf1970));
    return number >= 1e7 && number < 1e8 ? dayOf(exactNumber(number), {"%4Y%2m%2d"}) : std::nullopt;
}

std::optional<Stamp> parseStamp(std::string_view text) {
    if (text.size() > 64 || parseNumber(text)) return std::nullopt;
    const StampParts parts = partsOf(withoutFillers(text));
    Stamp stamp{.hasClock = !parts.clock.empty()};
    if (!parts.date.empty()) stamp.day = daysOf(parts);
    if (parts.date.empty() ? !stamp.hasClock : !stamp.hasDate()) return std::nullopt;
    return !stamp.hasClock || readClock(parts, stamp) ? std::optional(stamp) : std::nullopt;
}

std::optional<double> parseInstant(std::string_view text) {
    const std::optional<Stamp> stamp = parseStamp(text);
    if (!stamp || !stamp->day[0] || stamp->day[0] != stamp->day[1]) return std::nullopt;
    return *stamp->day[0] * secondsADay + stamp->seconds;
}

} // namespace arcline::importer
