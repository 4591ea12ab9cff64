#include "import/godot/godot_sections.hpp"

#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "import/scan.hpp"

#include <algorithm>
#include <functional>

namespace arcline::importer {
namespace {

void skipBlanks(std::string_view& rest) {
    for (skipAny(rest, " \t\n"); rest.starts_with(';'); skipAny(rest, " \t\n"))
        takeUntil(rest, '\n');
}

// Up to one of `ends` that is in no string and no brackets, or to the end of the text.
std::string_view takeBalanced(const Job& job, std::string_view& rest, std::string_view ends) {
    const auto fail = [&](Message cause) { refuse(std::move(cause), job.lineAt(job.offsetOf(rest))); };
    std::size_t depth = 0;
    bool quoted = false;
    std::size_t at = 0;
    for (; at < rest.size(); ++at) {
        const char c = rest[at];
        if (quoted || c == '"') {
            at += c == '\\' ? 1 : 0;
            quoted = quoted != (c == '"');
        } else if (depth == 0 && ends.find(c) != std::string_view::npos) {
            break;
        } else if (c == '(' || c == '[' || c == '{') {
            if (++depth > deepestNesting)
                fail(Message("values are nested more than {0} deep", deepestNesting));
        } else if (c == ')' || c == ']' || c == '}') {
            if (depth-- == 0)
                fail("a bracket is closed that was never opened. Save the file from Godot again");
        }
    }
    if (quoted || depth > 0) fail("a quote or a bracket is never closed. Save the file from Godot again");
    const std::string_view taken = rest.substr(0, at);
    rest.remove_prefix(at);
    return trimmed(taken);
}

void takePair(const Job& job, std::string_view& rest, char sign, std::string_view ends, GodotValues& into) {
    constexpr std::size_t mostKeys = 1'000'000;
    const std::size_t begins = job.offsetOf(rest);
    const std::string_view key = takeBalanced(job, rest, concat(std::string(1, sign), "\n"));
    if (!rest.starts_with(sign) || into.items.size() == mostKeys)
        refuse(Message("this is not a Godot text scene or resource: {0} has no value", excerpt(key)),
               job.lineAt(begins));
    rest.remove_prefix(1);
    skipAny(rest, " \t\n");
    into.items.emplace_back(unquoted(key), takeBalanced(job, rest, ends));
}

} // namespace

std::string_view GodotValues::operator[](std::string_view key) const {
    const auto found = std::ranges::find(items, key, [](const auto& item) { return item.first; });
    return found == items.end() ? std::string_view() : found->second;
}

std::optional<GodotSection> takeSection(const Job& job, std::string_view& rest) {
    skipBlanks(rest);
    if (rest.empty()) return std::nullopt;
    if (!take(rest, "["))
        refuse("this is not a Godot text scene or resource, which begins with [gd_scene or [gd_resource",
               job.lineAt(job.offsetOf(rest)));
    GodotSection section{takeBalanced(job, rest, " \t\n]"), {}, {}};
    for (skipAny(rest, " \t\n"); !take(rest, "]"); skipAny(rest, " \t\n"))
        takePair(job, rest, '=', " \t\n]", section.heading);
    for (skipBlanks(rest); !rest.empty() && rest[0] != '['; skipBlanks(rest))
        takePair(job, rest, '=', "\n;", section.properties);
    return section;
}

GodotValues entriesOf(const Job& job, std::string_view dictionary) {
    GodotValues entries;
    if (!take(dictionary, "{")) return entries;
    for (skipAny(dictionary, " \t\n,"); !dictionary.empty() && dictionary[0] != '}';
         skipAny(dictionary, " \t\n,"))
        takePair(job, dictionary, ':', ",}", entries);
    return entries;
}

std::string_view unquoted(std::string_view value) {
    if (value.starts_with("&\"")) value.remove_prefix(1);
    return value.size() > 1 && value.starts_with('"') && value.ends_with('"')
               ? value.substr(1, value.size() - 2)
               : value;
}

std::string_view argumentsOf(std::string_view value) {
    const std::size_t opens = value.find_first_of("([");
    return opens == std::string_view::npos || opens + 1 == value.size()
               ? value
               : trimmed(value.substr(opens + 1, value.size() - opens - 2));
}

std::vector<double> godotNumbers(const Job& job, std::string_view value) {
    std::vector<double> numbers;
    for (std::string_view rest = argumentsOf(value); !rest.empty();) {
        const std::string_view word = takeUntil(rest, ',');
        const std::optional<double> number = parseNumber(word);
        // A node's property may come from another file than the job's.
        const bool own = std::less_equal()(job.text.data(), word.data()) &&
                         std::less()(word.data(), job.text.data() + job.text.size());
        if (!number)
            refuse(Message("{0} is not a finite number", excerpt(trimmed(word))),
                   own ? job.lineAt(job.offsetOf(word)) : 0);
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace arcline::importer
