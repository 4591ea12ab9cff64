#include "editor/actions/action_search.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/actions/synonyms.hpp"

#include <algorithm>
#include <array>

namespace arcline::editor {
namespace {

char32_t lowered(char32_t c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

// Takes the next word off the front; empty when there is none.
std::string_view nextWord(std::string_view& rest) {
    rest = trimmed(rest);
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(word.size());
    return word;
}

// The best of all ways to match, by dynamic programming: best[i] has the word's latest letter at text[i].
std::optional<int> wordScore(const std::u32string& text, const std::u32string& word) {
    constexpr int none = -1'000'000;
    constexpr int startsWord = 8;
    constexpr int follows = 10;
    std::vector<int> best(text.size(), none);
    for (std::size_t letter = 0; letter < word.size(); ++letter) {
        int earlier = letter == 0 ? 0 : none; // The best that ends anywhere before i.
        int adjacent = none;
        for (std::size_t i = 0; i < text.size(); ++i) {
            const int bonus = i == 0 ? startsWord + 2 : text[i - 1] == ' ' ? startsWord : 0;
            const int reached = std::max(earlier + bonus, adjacent + follows);
            adjacent = best[i];
            earlier = std::max(earlier, best[i]);
            best[i] = lowered(text[i]) == lowered(word[letter]) ? reached : none;
        }
    }
    const int score = best.empty() ? none : std::ranges::max(best);
    return score < 0 ? std::nullopt : std::optional(score);
}

// By the starts of words, so that it is found while it is still being typed.
bool isSynonym(const Action& action, std::string_view query, const Translator& shown) {
    std::string words;
    for (const auto& [id, others] : synonyms) {
        if (id == action.id)
            words = concat(" ", shown(others), " ", shown(action.label), " ", shown(menuOf(action)));
    }
    const std::u32string letters = codePoints(words);
    for (std::string_view word = nextWord(query); !word.empty(); word = nextWord(query)) {
        if (std::ranges::search(letters, codePoints(concat(" ", word)), {}, lowered, lowered).empty())
            return false;
    }
    return true;
}

std::optional<int> scoreOf(const Action& action, std::string_view query, const Keymap& keys,
                           const Translator& shown) {
    const std::string_view label = shown(action.label);
    // Letters strewn over the middles of words are a coincidence, and rank below a word of the help.
    const int meant = 5 * static_cast<int>(codePoints(query).size());
    const std::optional<int> inLabel = fuzzyScore(label, query);
    const std::optional<int> withMenu = fuzzyScore(concat(shown(menuOf(action)), " ", label), query);
    // Below a label that spells the word out, and above one that only has its letters.
    if (!holdsWords(label, query) && query.size() > 2 && isSynonym(action, query, shown))
        return 3000 + 16 * meant - static_cast<int>(label.size());
    if (inLabel >= meant) return 3000 + 10 * *inLabel - static_cast<int>(label.size());
    if (withMenu >= meant) return 2000 + *withMenu;
    if (holdsWords(concat(shown(action.help), " ", keys.keysOf(action)), query)) return 1000;
    return inLabel;
}

} // namespace

std::string_view menuOf(const Action& action) {
    constexpr auto menus =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"edit.selectAll", "Select"},
                                                                      {"edit.find", "Select"},
                                                                      {"edit.hide", "Select"},
                                                                      {"edit.solo", "Select"},
                                                                      {"edit.showAll", "Select"},
                                                                      {"edit.lock", "Select"},
                                                                      {"file.", "File"},
                                                                      {"import.", "File"},
                                                                      {"edit.", "Edit"},
                                                                      {"code.", "Edit > Copy Code"},
                                                                      {"select.", "Select"},
                                                                      {"add.rail", "Add > Camera"},
                                                                      {"add.camera", "Add > Camera"},
                                                                      {"add.cubic", "Add > Other Curves"},
                                                                      {"add.quadratic", "Add > Other Curves"},
                                                                      {"add.itween", "Add > Other Curves"},
                                                                      {"add.wall", "Add > Obstacle"},
                                                                      {"add.box", "Add > Obstacle"},
                                                                      {"add.sphere", "Add > Obstacle"},
                                                                      {"add.cylinder", "Add > Obstacle"},
                                                                      {"add.key", "Add > Channel"},
                                                                      {"add.", "Add"},
                                                                      {"flourish.", "Add > Channel"},
                                                                      {"channel.", "Add > Channel"},
                                                                      {"modifier.", "Add > Modifier"},
                                                                      {"parameter.", "Add"},
                                                                      {"shape.", "Add > Shape"},
                                                                      {"transform.", "Transform"},
                                                                      {"nudge.", "Transform > Nudge"},
                                                                      {"path.", "Path"},
                                                                      {"scenery.", "Scenery"},
                                                                      {"tool.", "Tools"},
                                                                      {"view.", "View"},
                                                                      {"show.", "View > Show"},
                                                                      {"pane.", "View"},
                                                                      {"play.", "Playback"},
                                                                      {"playtest.", "Playback"},
                                                                      {"help.", "Help"}});
    const auto found =
        std::ranges::find_if(menus, [&](const auto& menu) { return action.id.starts_with(menu.first); });
    return found == menus.end() ? "" : found->second;
}

bool holdsWords(std::string_view text, std::string_view query) {
    const std::u32string letters = codePoints(text);
    for (std::string_view word = nextWord(query); !word.empty(); word = nextWord(query)) {
        if (std::ranges::search(letters, codePoints(word), {}, lowered, lowered).empty()) return false;
    }
    return true;
}

std::optional<int> fuzzyScore(std::string_view text, std::string_view query) {
    int total = 0;
    for (std::string_view word = nextWord(query); !word.empty(); word = nextWord(query)) {
        const std::optional<int> score = wordScore(codePoints(text), codePoints(word));
        if (!score) return std::nullopt;
        total += *score;
    }
    return total;
}

std::vector<const Action*> searchActions(std::string_view query, const Keymap& keys,
                                         const Translator& translated) {
    query = trimmed(query);
    std::vector<std::pair<int, const Action*>> scored;
    for (const Action& action : allActions()) {
        std::optional<int> score = query.empty() ? 0 : scoreOf(action, query, keys, std::identity{});
        if (translated && !query.empty()) score = std::max(score, scoreOf(action, query, keys, translated));
        if (score) scored.emplace_back(*score, &action);
    }
    std::ranges::stable_sort(scored, std::greater{}, [](const auto& match) { return match.first; });
    std::vector<const Action*> found;
    found.reserve(scored.size());
    for (const auto& [score, action] : scored)
        found.push_back(action);
    return found;
}

} // namespace arcline::editor
