// A table of strings keyed by their English, which also recognises messages that were composed from parts.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace arcline::ui {

/// Whether there is a word in it, and not only numbers, units, capitals and icons.
bool isProse(std::string_view text);
/// The parts that are translated one by one: text is cut at line ends and at runs of spaces, but not within
/// quotes. The gaps are every second part.
std::vector<std::string_view> phrasesAndGaps(std::string_view text);

/// Each line of the table is English, a tab, and the translation, or = for text that stays as it is. In the
/// English, {} stands for text that is kept, {#} for a number that is kept, and {*} for a message that is
/// translated in turn. The translation places them as {1}, {2} and so on.
class Phrasebook {
public:
    struct Entry {
        std::string_view english, translated;   ///< Without a final full stop.
        std::vector<std::string_view> pieces{}; ///< The English around its placeholders.
        std::string kinds{};                    ///< For each placeholder, its second character.
    };
    struct Translation {
        std::string text;
        bool complete = false; ///< Otherwise some or all of it is still English.
    };

    /// `table` must outlive this.
    explicit Phrasebook(std::string_view table);

    /// The result lasts until `trim`.
    const Translation& translate(std::string_view english);
    /// Forgets the results once there are many, as messages with changing numbers make them.
    void trim();
    const std::vector<Entry>& entries() const { return entries_; }

private:
    struct Hash {
        using is_transparent = void;
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
    };
    using Results = std::unordered_map<std::string, Translation, Hash, std::equal_to<>>;
    using Arguments = std::vector<std::string_view>;

    const Translation& part(std::string_view english);
    Translation compose(std::string_view english);
    std::optional<std::string> bySentences(std::string_view english, bool strictly);
    std::optional<std::string> byPattern(std::string_view english, std::string_view lowered, bool strictly);
    bool match(const Entry& pattern, std::string_view rest, bool strictly, Arguments& arguments);

    std::vector<Entry> entries_;
    std::unordered_map<std::string_view, std::string_view> whole_;
    std::vector<std::size_t> patterns_; // Those with the most fixed text come first.
    Results results_;
    Results parts_; // Of the message at hand, which can be cut up in many ways.
};

} // namespace arcline::ui
