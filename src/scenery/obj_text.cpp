#include "scenery/obj_text.hpp"

#include "document/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace arcline::scenery {
namespace {

constexpr auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };

// The words of one statement after another. A backslash at the end of a line continues it.
class Words {
public:
    explicit Words(std::string_view text) : text_(text) {}

    bool nextLine() {
        if (text_.empty()) return false;
        rest_ = takeLine();
        if (!rest_.ends_with('\\') || rest_.starts_with('#')) return true;
        for (joined_ = rest_; joined_.ends_with('\\'); joined_ += takeLine())
            joined_.back() = ' ';
        rest_ = joined_;
        return true;
    }
    /// Empty at the end, or at a comment.
    std::string_view next() {
        const auto begins = std::ranges::find_if_not(rest_, isBlank);
        const std::string_view word(begins, std::find_if(begins, rest_.end(), isBlank));
        rest_ = word.starts_with('#') ? "" : std::string_view(begins + std::ssize(word), rest_.end());
        return word.starts_with('#') ? "" : word;
    }
    std::string_view rest() const { return trimmed(rest_); }
    int line() const { return line_; }

private:
    std::string_view takeLine() {
        const auto ends =
            std::ranges::find_if(text_, [](char letter) { return letter == '\n' || letter == '\r'; });
        const std::string_view taken(text_.begin(), ends);
        text_.remove_prefix(taken.size());
        text_.remove_prefix(text_.starts_with("\r\n") ? 2 : text_.empty() ? 0 : 1);
        ++line_;
        return taken;
    }

    std::string_view text_;
    std::string_view rest_;
    std::string joined_;
    int line_ = 0;
};

void addName(std::string& text, std::string_view keyword, std::string_view name) {
    const std::size_t begins = text.append(keyword).size();
    text.append(name.empty() ? "-" : name).push_back('\n');
    std::replace_if(text.begin() + static_cast<std::ptrdiff_t>(begins), text.end(), isBlank, '\x1F');
}

// Nearly every number is like "-1.25", which is far cheaper to recognise than to parse.
bool isPlainNumber(std::string_view word) {
    if (word.starts_with('-')) word.remove_prefix(1);
    int digits = 0;
    int points = 0;
    for (const char letter : word) {
        digits += letter >= '0' && letter <= '9' ? 1 : 0;
        points += letter == '.' ? 1 : 0;
    }
    return digits > 0 && digits < 30 && points <= 1 && digits + points == std::ssize(word);
}

// Export scripts that run under a European locale write decimal commas.
std::optional<std::string> addNumbers(std::string& text, std::string_view keyword, Words& words) {
    text += keyword;
    int count = 0;
    for (std::string_view word = words.next(); !word.empty(); word = words.next(), ++count) {
        text += ' ';
        if (isPlainNumber(word)) {
            text += word;
            continue;
        }
        std::string number(word.substr(word.starts_with('+') ? 1 : 0));
        std::ranges::replace(number, ',', '.');
        if (!parseNumber(number)) return concat(inQuotes(word.substr(0, 40)), " is not a number");
        text += number;
    }
    text += '\n';
    if (count < 3) return concat("a vertex has three numbers, not ", count);
    return std::nullopt;
}

class Tidier {
public:
    explicit Tidier(std::string_view text) : words_(text) { obj_.text.reserve(text.size()); }

    Result<ObjText> run() {
        obj_.text = "mtllib all\n";
        while (words_.nextLine()) {
            const std::string_view keyword = words_.next();
            std::optional<std::string> fault;
            if (keyword == "v" || keyword == "V") {
                fault = addNumbers(obj_.text, "v", words_);
                ++vertices_;
            } else if (keyword == "f" || keyword == "F") {
                fault = addFace();
            } else if (keyword == "usemtl") {
                addName(faces_, "usemtl ", words_.rest());
            } else if (keyword == "mtllib") {
                addMaterialFiles(words_.rest());
            }
            obj_.hasLines |= keyword == "l";
            if (fault) return Error{*fault, words_.line()};
        }
        if (highest_ > vertices_) return Error{noSuchVertex(highest_), highestLine_};
        obj_.text += faces_;
        return std::move(obj_);
    }

private:
    std::string noSuchVertex(long long index) const {
        return concat("a face names vertex ", index, ", but there are ", vertices_,
                      ", counted from 1. The file may be cut short; export it again");
    }

    std::optional<std::string> addFace() {
        faces_ += 'f';
        int count = 0;
        for (std::string_view word = words_.next(); !word.empty(); word = words_.next(), ++count) {
            const std::string_view digits = word.substr(0, word.find('/'));
            long long given = 0;
            const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), given);
            if (problem != std::errc() || end != digits.data() + digits.size())
                return concat(inQuotes(word.substr(0, 40)), " is not the number of a vertex");
            const long long index = given < 0 ? vertices_ + 1 + given : given;
            if (index < 1) return noSuchVertex(given);
            if (index > highest_) highestLine_ = words_.line();
            highest_ = std::max(highest_, index);
            std::array<char, 24> spelt{' '};
            faces_.append(spelt.data(), std::to_chars(&spelt[1], &spelt.back(), index).ptr);
        }
        faces_ += '\n';
        if (count < 3) return concat("a face has at least three corners, not ", count);
        return std::nullopt;
    }

    // Spaces separate several files, but are also written within one's name.
    void addMaterialFiles(std::string_view names) {
        while (!names.empty()) {
            const std::size_t ends = names.find(".mtl ");
            const std::string_view name = ends == std::string_view::npos ? names : names.substr(0, ends + 4);
            if (std::ranges::find(obj_.materialFiles, name) == obj_.materialFiles.end())
                obj_.materialFiles.emplace_back(name);
            names = trimmed(names.substr(name.size()));
        }
    }

    Words words_;
    ObjText obj_;
    std::string faces_; // They go last, since a face may name a vertex that comes after it.
    long long vertices_ = 0;
    long long highest_ = 0;
    int highestLine_ = 0;
};

} // namespace

Result<ObjText> tidyObj(std::string_view text) {
    return Tidier(text).run();
}

std::string tidyMtl(std::string_view text) {
    std::string tidy;
    for (Words words(text); words.nextLine();) {
        const std::string_view keyword = words.next();
        if (keyword == "newmtl") {
            addName(tidy, "newmtl ", words.rest());
            tidy += "Kd 0.7 0.7 0.7\n"; // Or one with only a texture would be black.
        } else if (std::string colour; keyword == "Kd" && !addNumbers(colour, "Kd", words)) {
            tidy += colour;
        }
    }
    return tidy;
}

} // namespace arcline::scenery
