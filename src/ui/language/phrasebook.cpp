#include "ui/language/phrasebook.hpp"

#include <algorithm>
#include <array>

namespace arcline::ui {
namespace {

constexpr std::string_view fullStop = "。";

bool isSmallLetter(char c) {
    return c >= 'a' && c <= 'z';
}

bool isCapital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool isAmount(std::string_view text) {
    return text.find_first_of("0123456789") <= 4 && !isProse(text);
}

Phrasebook::Entry entryOf(std::string_view line) {
    const std::size_t tab = line.find('\t');
    Phrasebook::Entry entry{line.substr(0, tab), tab == std::string_view::npos ? "" : line.substr(tab + 1)};
    if (entry.english.ends_with('.')) entry.english.remove_suffix(1);
    if (entry.translated.ends_with(fullStop)) entry.translated.remove_suffix(fullStop.size());
    std::size_t start = 0;
    for (std::size_t at = 0; at < entry.english.size(); ++at) {
        for (const std::string_view placeholder : {"{}", "{#}", "{*}"}) {
            if (!entry.english.substr(at).starts_with(placeholder)) continue;
            entry.pieces.push_back(entry.english.substr(start, at - start));
            entry.kinds += placeholder[1];
            start = at + placeholder.size();
        }
    }
    entry.pieces.push_back(entry.english.substr(start));
    return entry;
}

std::string filled(std::string_view pattern, const std::vector<std::string_view>& arguments) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool placeholder = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
        const auto index = placeholder ? static_cast<std::size_t>(pattern[at + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            text += arguments[index];
            at += 2;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace

bool isProse(std::string_view text) {
    constexpr auto units = std::to_array<std::string_view>({"px", "ms", "mm", "cm", "km", "kB", "Hz", "fps"});
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        while (at < text.size() && (isSmallLetter(text[at]) || isCapital(text[at])))
            ++at;
        const std::string_view word = text.substr(start, at - start);
        if (word.size() > 1 && (word == "OK" || std::ranges::any_of(word, isSmallLetter)) &&
            std::ranges::find(units, word) == units.end())
            return true;
    }
    return false;
}

std::vector<std::string_view> phrasesAndGaps(std::string_view text) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' && text.find('"', at + 1) != std::string_view::npos) {
            at = text.find('"', at + 1);
        } else if (text[at] == '\n' || text.substr(at).starts_with("  ")) {
            const std::size_t end = std::min(text.find_first_not_of(" \n", at), text.size());
            parts.push_back(text.substr(start, at - start));
            parts.push_back(text.substr(at, end - at));
            start = end;
            at = end - 1;
        }
    }
    parts.push_back(text.substr(start));
    return parts;
}

Phrasebook::Phrasebook(std::string_view table) {
    while (!table.empty()) {
        std::string_view line = table.substr(0, table.find('\n'));
        table.remove_prefix(std::min(line.size() + 1, table.size()));
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (line.empty() || line.starts_with("# ")) continue;
        const Entry& entry = entries_.emplace_back(entryOf(line));
        if (entry.kinds.empty())
            whole_[entry.english] = entry.translated == "=" ? entry.english : entry.translated;
        else
            patterns_.push_back(entries_.size() - 1);
    }
    std::ranges::stable_sort(patterns_, std::greater{}, [this](std::size_t index) {
        std::size_t fixed = 0;
        for (const std::string_view piece : entries_[index].pieces)
            fixed += piece.size();
        return fixed;
    });
}

const Phrasebook::Translation& Phrasebook::translate(std::string_view english) {
    if (const auto known = results_.find(english); known != results_.end()) return known->second;
    Translation result = compose(english);
    parts_.clear();
    return results_.emplace(english, std::move(result)).first->second;
}

const Phrasebook::Translation& Phrasebook::part(std::string_view english) {
    if (const auto known = parts_.find(english); known != parts_.end()) return known->second;
    Translation result = compose(english);
    return parts_.emplace(english, std::move(result)).first->second;
}

void Phrasebook::trim() {
    if (results_.size() > 5000) results_.clear();
}

Phrasebook::Translation Phrasebook::compose(std::string_view english) {
    if (!isProse(english)) return {std::string(english), true};
    if (const std::vector<std::string_view> parts = phrasesAndGaps(english); parts.size() > 1) {
        Translation joined{"", true};
        for (const std::string_view each : parts) {
            const Translation& translation = part(each);
            joined.text += translation.text;
            joined.complete = joined.complete && translation.complete;
        }
        return joined;
    }
    // A message is also shown as a sentence, with a full stop and a capital that its entry may lack.
    if (english.ends_with('.') && !english.ends_with("..")) {
        const Translation& bare = part(english.substr(0, english.size() - 1));
        return {bare.text + (bare.complete ? std::string(fullStop) : "."), bare.complete};
    }
    if (const auto found = whole_.find(english); found != whole_.end())
        return {std::string(found->second), true};
    constexpr std::size_t longest = 1000; // Bounds the search, for a message that quotes a lot of a file.
    if (english.size() > longest) return {std::string(english), false};
    std::string lowered(english);
    if (isCapital(lowered[0])) lowered[0] = static_cast<char>(lowered[0] - 'A' + 'a');
    if (const auto found = whole_.find(lowered); found != whole_.end())
        return {std::string(found->second), true};
    for (const bool strictly : {true, false}) {
        std::optional<std::string> text = bySentences(english, strictly);
        if (!text) text = byPattern(english, lowered, strictly);
        if (text) return {std::move(*text), strictly};
    }
    return {std::string(english), false};
}

// Without `strictly`, one known part is enough.
std::optional<std::string> Phrasebook::bySentences(std::string_view english, bool strictly) {
    for (std::size_t at = english.find(". "); at != std::string_view::npos; at = english.find(". ", at + 1)) {
        if (std::ranges::count(english.substr(0, at), '"') % 2 != 0) continue;
        const Translation& first = part(english.substr(0, at + 1));
        const Translation& rest = part(english.substr(at + 2));
        if (strictly ? first.complete && rest.complete : first.complete || rest.complete)
            return first.text + (first.text.ends_with(fullStop) ? "" : " ") + rest.text;
    }
    return std::nullopt;
}

std::optional<std::string> Phrasebook::byPattern(std::string_view english, std::string_view lowered,
                                                 bool strictly) {
    for (const std::size_t index : patterns_) {
        const Entry& pattern = entries_[index];
        const std::string_view start = pattern.pieces.front();
        if (!(english.starts_with(start) || lowered.starts_with(start)) ||
            !english.ends_with(pattern.pieces.back()))
            continue;
        // Mere punctuation, or a word or two, is too little to recognise an unknown message by.
        if (!strictly && pattern.english.size() < 16) continue;
        if (Arguments arguments; match(pattern, english.substr(start.size()), strictly, arguments))
            return pattern.translated == "=" ? std::string(english) : filled(pattern.translated, arguments);
    }
    return std::nullopt;
}

// `rest` starts at the next placeholder. With `strictly`, a nested message must be one that is known.
bool Phrasebook::match(const Entry& pattern, std::string_view rest, bool strictly, Arguments& arguments) {
    const std::size_t index = arguments.size();
    const std::string_view after = pattern.pieces[index + 1];
    const bool last = index + 1 == pattern.kinds.size();
    if (rest.size() < after.size()) return false;
    for (std::size_t at = last ? rest.size() - after.size() : rest.find(after); at != std::string_view::npos;
         at = last ? std::string_view::npos : rest.find(after, at + 1)) {
        std::string_view argument = rest.substr(0, at);
        if (pattern.kinds[index] == '#' && !isAmount(argument)) continue;
        // A quoted name is neither cut in two nor run together with the next.
        const auto quotes = std::ranges::count(argument, '"');
        if (strictly &&
            (pattern.kinds[index] == '*' ? quotes % 2 != 0 : quotes > 0 && after.starts_with('"')))
            continue;
        arguments.push_back(argument);
        if (last || match(pattern, rest.substr(at + after.size()), strictly, arguments)) {
            if (pattern.kinds[index] != '*') return true;
            const Translation& nested = part(argument);
            arguments[index] = nested.text;
            if (nested.complete || !strictly) return true;
        }
        arguments.resize(index);
    }
    return false;
}

} // namespace arcline::ui
