// Holds the catalogue against the source, so that none is missing and none is left over.
#include "base/text.hpp"
#include "editor/actions/actions.hpp"
#include "support/support.hpp"
#include "ui/language/catalogue.hpp"
#include "ui/source_strings.hpp"

#include <embedded.hpp>

#include <algorithm>
#include <regex>
#include <set>

namespace arcline::test {
namespace {

// Whatever these say may be shown, and so must be in the catalogue.
constexpr auto shownSources = std::to_array<std::string_view>(
    {"ui/", "editor/", "view/", "checks/", "motion/", "document/fields/fields.hpp",
     "document/fields/choices.hpp", "export/export.hpp", "import/choices.hpp"});
// These mix their messages with the keywords of file formats, so only what reads like a sentence counts.
constexpr auto formatSources = std::to_array<std::string_view>(
    {"base/", "document/", "scenery/", "artwork/", "export/", "import/", "film/"});
// They hold the names of keys, fonts, locales and columns, or what is written into files.
constexpr auto wordlessSources = std::to_array<std::string_view>(
    {"ui/imgui_compat.cpp", "ui/input.cpp", "ui/manual/manual.cpp", "editor/actions/keymap.cpp",
     "ui/widgets/fonts.cpp", "ui/language/language.cpp", "export/schema/", "export/page/page_script",
     "export/snippet", "export/files/recognise.cpp", "export/godot/godot_scripts",
     "import/table/column_names.cpp"});
// Written where there is no catalogue: into the clipboard for a spreadsheet, and the title bar.
bool isOutsideWindow(std::string_view text) {
    return text.starts_with("Launch\nFire time") || text.starts_with("\nno solution") || text == " - Arcline";
}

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
    return std::ranges::any_of(std::array{" the ", " is ", " are ", " has ", " not ", " no ", " it ",
                                          " with ", " If ", " To ", " For "},
                               [&](const char* word) { return padded.find(word) != std::string::npos; });
}

bool mustBeTranslated(const std::string& file, const SourceString& found) {
    const auto holdsFile = [&](std::string_view start) { return file.starts_with(start); };
    const bool allShown = std::ranges::any_of(shownSources, holdsFile);
    if ((!allShown && std::ranges::none_of(formatSources, holdsFile)) ||
        std::ranges::any_of(wordlessSources, holdsFile) || isOutsideWindow(found.text))
        return false;
    if (found.kind == SourceString::Kind::Format) return ui::isProse(found.text);
    return isForPeople(found.text, found.kind) && (allShown || readsLikeSentence(found.text));
}

std::string poString(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text)
        quoted += c == '\n' ? "\\n" : c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return quoted + "\"\n";
}

std::string blankEntry(const std::string& file, const SourceString& found) {
    return concat(
        "#: src/", file, "\n", found.text.find("{0}") != std::string::npos ? "#, python-brace-format\n" : "",
        "msgid ", poString(found.text),
        found.plural.empty() ? "msgstr" : concat("msgid_plural ", poString(found.plural), "msgstr[0]"),
        " \"\"\n\n");
}

ui::Catalogue chineseCatalogue() {
    return ui::readCatalogue(embedded::find("zh-CN.mo"));
}

} // namespace

TEST_CASE("strings: the scanner joins literals, and tells formats from parts and from ids") {
    const std::vector<SourceString> found = stringsIn(R"code(
        text("One " R"("whole")"); // "A comment"
        mapItem(concat("row/", name));
        notice = concat("Moved ", name, '"');
        const Message own("own {0}", Message(far ? "far {0}" : "near {0}", "argument"));
        Message::plural("{0} fix", "{0} fixes", count);
    )code");
    using Kind = SourceString::Kind;
    const auto kindOf = [&](std::string_view text) {
        const auto at = std::ranges::find(found, text, &SourceString::text);
        return at == found.end() ? std::nullopt : std::optional(at->kind);
    };
    CHECK((kindOf("One \"whole\"") == Kind::Whole));
    CHECK((kindOf("argument") == Kind::Whole));
    CHECK((kindOf("row/") == Kind::Internal));
    CHECK((kindOf("Moved ") == Kind::Part));
    for (const char* format : {"own {0}", "far {0}", "near {0}", "{0} fix"})
        CHECK((kindOf(format) == Kind::Format));
    CHECK(found.back().plural == "{0} fixes");
    CHECK(!kindOf("A comment"));
}

TEST_CASE("strings: every text of the source is in the catalogue, and none is finished before it is shown") {
    const ui::Catalogue catalogue = chineseCatalogue();
    std::set<std::string_view> reported;
    std::string missing;
    std::string finished;
    std::size_t checked = 0;
    for (const ScannedFile& file : scannedSources()) {
        for (const SourceString& found : file.strings) {
            if (!mustBeTranslated(file.name, found)) continue;
            ++checked;
            if (found.kind == SourceString::Kind::Part) {
                // One word makes an id or a new track's name.
                if (trimmed(found.text).find(' ') != std::string::npos ||
                    (found.text[0] >= 'A' && found.text[0] <= 'Z'))
                    finished += concat("src/", file.name, ": ", poString(found.text));
            } else if (!catalogue.contains(found.text) && reported.insert(found.text).second) {
                missing += blankEntry(file.name, found);
            }
        }
    }
    CHECK(checked > 1500);
    CHECK_MESSAGE(missing.empty(), "Add these to assets/strings/zh-CN.po, with their Chinese:\n", missing);
    CHECK_MESSAGE(finished.empty(), "Make these the formats of messages, in place of concat or +:\n",
                  finished);
}

TEST_CASE("strings: every entry is said somewhere in the source") {
    std::set<std::string_view> said;
    for (const ScannedFile& file : scannedSources()) {
        for (const SourceString& found : file.strings)
            said.insert(found.text);
    }
    for (const auto& entry : chineseCatalogue())
        CHECK_MESSAGE(said.contains(entry.first),
                      "Remove this from assets/strings/zh-CN.po: ", poString(entry.first));
}

// msgfmt checks only the entries that carry the format's flag.
TEST_CASE("strings: no text spells out a key that the user can change") {
    const std::regex key(
        R"(\b(Ctrl|Alt)\+(Shift\+)?[A-Z0-9]\b|\bF\d+\b|\bSpace\b|[Pp]ress [A-Z0-9]\b|(^|  )[A-W0-9]:)");
    for (const ScannedFile& file : scannedSources()) {
        // The preferences describe Unity's and Blender's own keys.
        if (!(file.name.starts_with("ui/") || file.name.starts_with("editor/")) ||
            file.name == "ui/dialogs/preferences.cpp")
            continue;
        for (const SourceString& string : file.strings) {
            const bool isSentence = std::ranges::count(string.text, ' ') > 1 || string.text.find(": ") == 1;
            if (isSentence && isForPeople(string.text, string.kind) &&
                file.name != "editor/actions/keymap.cpp")
                CHECK_MESSAGE(!std::regex_search(string.text, key), file.name, ": ", string.text);
        }
    }
}

TEST_CASE("strings: each translation has the placeholders of its English") {
    for (const auto& [english, chinese] : chineseCatalogue()) {
        INFO(poString(english));
        for (int number = 0; number <= 9; ++number) {
            const std::string placeholder = concat("{", number, "}");
            CHECK((english.find(placeholder) == english.npos) == (chinese.find(placeholder) == chinese.npos));
        }
    }
}

} // namespace arcline::test
