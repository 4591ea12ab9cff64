// Holds the table of strings against the source, so that none is missing and none is left over.
#include "base/text.hpp"
#include "editor/actions/actions.hpp"
#include "support/support.hpp"
#include "ui/language/phrasebook.hpp"
#include "ui/source_strings.hpp"

#include <embedded.hpp>

#include <algorithm>
#include <cctype>
#include <set>

namespace arcline::test {
namespace {

using Texts = std::vector<std::string>;

// Whatever these say may be shown, and so must be in the table.
constexpr auto shownSources = std::to_array<std::string_view>(
    {"ui/", "editor/", "view/", "checks/", "motion/", "document/fields/fields.hpp",
     "document/fields/choices.hpp", "export/export.hpp", "import/choices.hpp"});
// These mix their messages with the keywords of file formats, so only what reads like a sentence counts.
constexpr auto formatSources =
    std::to_array<std::string_view>({"base/", "document/", "scenery/", "artwork/", "export/", "import/"});
// They hold the names of keys, fonts, locales and columns, or what is written into files.
constexpr auto wordlessSources = std::to_array<std::string_view>(
    {"ui/imgui_compat.cpp", "ui/input.cpp", "ui/widgets/fonts.cpp", "ui/language/language.cpp",
     "export/schema/", "export/snippet", "export/files/recognise.cpp", "export/godot/godot_scripts",
     "import/table/column_names.cpp"});

struct ScannedFile {
    std::string name;
    std::vector<SourceString> strings;
};

const std::vector<ScannedFile>& scannedSources() {
    static const std::vector<ScannedFile> files = [] {
        std::vector<ScannedFile> found;
        for (const auto& file : std::filesystem::recursive_directory_iterator(sourceFile("src"))) {
            if (file.path().extension() == ".cpp" || file.path().extension() == ".hpp")
                found.push_back({file.path().lexically_relative(sourceFile("src")).generic_string(),
                                 stringsIn(contentsOf(file.path()))});
        }
        return found;
    }();
    return files;
}

// Its letters in lower case, which is all that survives composing.
std::string lettersOf(std::string_view text) {
    std::string letters;
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < 0x80 && std::isalpha(c) != 0)
            letters += static_cast<char>(std::tolower(c));
    }
    return letters;
}

// What lies between its placeholders and its sentences' ends.
Texts runsOf(std::string_view text) {
    Texts runs;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 2) {
        end = std::min({text.find("{}", start), text.find(". ", start), text.size()});
        if (ui::isProse(text.substr(start, end - start)))
            runs.push_back(lettersOf(text.substr(start, end - start)));
    }
    return runs;
}

// A single word in lower case is taken for an id; the walk through the panels finds those that are shown.
bool isForPeople(std::string_view text, SourceString::Kind kind) {
    if (kind == SourceString::Kind::Internal || !ui::isProse(text) || text.find_first_of("#/-") == 0 ||
        text.starts_with("{\""))
        return false;
    if (std::ranges::count(editor::allActions(), text, &editor::Action::shortcut) > 0 && text != "Delete")
        return false;
    return text.find(' ') != std::string_view::npos || (text[0] >= 'A' && text[0] <= 'Z');
}

bool readsLikeSentence(std::string_view text) {
    const std::string padded = concat(" ", text, " ");
    return std::ranges::any_of(
        std::array{" the ", " is ", " are ", " has ", " not ", " no ", " it ", " with "},
        [&](const char* word) { return padded.find(word) != std::string::npos; });
}

bool isMadeOf(std::string_view letters, const std::set<std::string, std::less<>>& parts) {
    std::vector<bool> reached(letters.size() + 1);
    reached[0] = true;
    for (std::size_t from = 0; from < letters.size(); ++from) {
        for (std::size_t to = from + 1; reached[from] && to <= letters.size(); ++to)
            reached[to] = reached[to] || parts.contains(letters.substr(from, to - from));
    }
    return reached.back();
}

} // namespace

TEST_CASE("strings: the scanner joins literals, and tells messages from their parts and from ids") {
    const std::vector<SourceString> found = stringsIn(R"code(
        text("One " "whole"); // "A comment"
        mapItem(concat("row/", name));
        notice = concat("Moved ", inQuotes(name), far ? " far" : "", '"');
    )code");
    using Kind = SourceString::Kind;
    const auto kindOf = [&](std::string_view text) {
        const auto at = std::ranges::find(found, text, &SourceString::text);
        return at == found.end() ? std::nullopt : std::optional(at->kind);
    };
    CHECK((kindOf("One whole") == Kind::Whole));
    CHECK((kindOf("row/{}") == Kind::Internal));
    CHECK((kindOf("Moved \"{}\"{}{}") == Kind::Composed));
    CHECK((kindOf(" far") == Kind::Part));
    CHECK(!kindOf("A comment"));
}

TEST_CASE("strings: every text of the source is in the table") {
    ui::Phrasebook book(embedded::find("zh-CN.tsv"));
    std::string allLetters;
    for (const ui::Phrasebook::Entry& entry : book.entries())
        allLetters += lettersOf(entry.english) + ' ';
    // A part of a message cannot be looked up, so it need only occur in some entry.
    const auto covered = [&](std::string_view text, SourceString::Kind kind) {
        if (kind == SourceString::Kind::Whole)
            return book.translate(trimmed(text)).complete ||
                   (text.starts_with(' ') && allLetters.find(lettersOf(text)) != std::string::npos);
        return std::ranges::all_of(
            runsOf(text), [&](const std::string& run) { return allLetters.find(run) != std::string::npos; });
    };
    std::set<std::string_view> reported;
    std::string missing;
    std::size_t checked = 0;
    for (const ScannedFile& file : scannedSources()) {
        const auto holdsFile = [&](std::string_view start) { return file.name.starts_with(start); };
        const bool allShown = std::ranges::any_of(shownSources, holdsFile);
        if ((!allShown && std::ranges::none_of(formatSources, holdsFile)) ||
            std::ranges::any_of(wordlessSources, holdsFile))
            continue;
        std::string lines;
        for (const SourceString& found : file.strings) {
            for (const std::string_view text : ui::phrasesAndGaps(found.text)) {
                if (!isForPeople(text, found.kind) || (!allShown && !readsLikeSentence(text))) continue;
                ++checked;
                if (!covered(text, allShown ? found.kind : SourceString::Kind::Part) &&
                    reported.insert(text).second)
                    lines += concat(text, "\t\n");
            }
        }
        if (!lines.empty()) missing += concat("# ", file.name, "\n", lines);
    }
    CHECK(checked > 1500);
    CHECK_MESSAGE(
        missing.empty(),
        "Add these to assets/strings/zh-CN.tsv, with the Chinese after the tab, or = if it is never shown:\n",
        missing);
}

TEST_CASE("strings: every entry is said somewhere in the source") {
    std::set<std::string, std::less<>> said;
    for (const ScannedFile& file : scannedSources()) {
        for (const SourceString& found : file.strings) {
            for (const std::string_view text : ui::phrasesAndGaps(found.text)) {
                said.insert(lettersOf(text));
                for (std::size_t start = 0, end = 0; start < text.size(); start = end + 2) {
                    end = std::min({text.find("{}", start), text.find(". ", start), text.size()});
                    said.insert(lettersOf(text.substr(start, end - start)));
                }
            }
        }
    }
    said.insert({"x", "y", "z"}); // The axes' letters are picked from "XYZ".
    const ui::Phrasebook book(embedded::find("zh-CN.tsv"));
    for (const ui::Phrasebook::Entry& entry : book.entries()) {
        const bool used = std::ranges::all_of(
            entry.pieces, [&](std::string_view piece) { return isMadeOf(lettersOf(piece), said); });
        CHECK_MESSAGE(used, "Remove this from assets/strings/zh-CN.tsv: ", std::string(entry.english));
    }
}

TEST_CASE("strings: each entry comes once, is translated, and places each of its placeholders once") {
    const ui::Phrasebook book(embedded::find("zh-CN.tsv"));
    std::set<std::string_view> seen;
    for (const ui::Phrasebook::Entry& entry : book.entries()) {
        INFO(std::string(entry.english));
        CHECK(seen.insert(entry.english).second);
        CHECK(!entry.translated.empty());
        CHECK(entry.translated != entry.english);
        for (std::size_t number = 1; number <= 9 && entry.translated != "="; ++number) {
            const std::string placeholder = concat("{", number, "}");
            const std::size_t at = entry.translated.find(placeholder);
            CHECK((at != std::string_view::npos) == (number <= entry.kinds.size()));
            CHECK(at == entry.translated.rfind(placeholder));
        }
    }
}

} // namespace arcline::test
