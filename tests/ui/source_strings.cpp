#include "ui/source_strings.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace arcline::test {
namespace {

struct SourceToken {
    std::string text;
    bool literal = false;
};

// From just after the opening quote to just after the closing one. Icons' escapes are left out.
std::string readLiteral(std::string_view source, std::size_t& at, char quote) {
    std::string text;
    for (; at < source.size() && source[at] != quote; ++at) {
        if (source[at] != '\\')
            text += source[at];
        else if (source[++at] == 'u' || source[at] == 'x')
            at += source[at] == 'u' ? 4 : 2;
        else
            text += source[at] == 'n' || source[at] == 't' || source[at] == 'r' ? '\n' : source[at];
    }
    ++at;
    return text;
}

std::vector<SourceToken> tokensOf(std::string_view source) {
    const auto inWord = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; };
    std::vector<SourceToken> tokens;
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t start = at;
        const std::string_view rest = source.substr(at);
        const auto skipPast = [&](std::string_view end) {
            at = std::min(source.find(end, at), source.size()) + end.size();
        };
        if (rest.starts_with("//") || rest.starts_with("#include")) {
            skipPast("\n");
        } else if (rest.starts_with("/*")) {
            skipPast("*/");
        } else if (rest.starts_with("R\"(")) {
            skipPast(")\"");
            if (tokens.empty() || !tokens.back().literal) tokens.push_back({"", true});
            tokens.back().text += rest.substr(3, at - start - 5);
        } else if (rest[0] == '"') {
            if (tokens.empty() || !tokens.back().literal) tokens.push_back({"", true});
            tokens.back().text += readLiteral(source, ++at, '"');
        } else if (rest[0] == '\'') {
            readLiteral(source, ++at, '\'');
            tokens.push_back({"character", false});
        } else if (inWord(rest[0])) {
            const bool number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
            while (at < source.size() && (inWord(source[at]) || (number && source[at] == '\'')))
                ++at;
            tokens.push_back({std::string(rest.substr(0, at - start)), false});
        } else {
            at += rest.starts_with("==") || rest.starts_with("!=") || rest.starts_with("+=") ? 2 : 1;
            if (rest[0] != ' ' && rest[0] != '\n' && rest[0] != '\r')
                tokens.push_back({std::string(rest.substr(0, at - start)), false});
        }
    }
    return tokens;
}

bool takesIds(std::string_view function, int argument) {
    static const std::set<std::string_view> always{
        "mapItem",   "mapPoint",   "put",        "InvisibleButton", "PushID",        "GetID",
        "OpenPopup", "BeginPopup", "BeginChild", "starts_with",     "ends_with",     "find",
        "verbatim",  "pane",       "splitter",   "logic_error",     "static_assert", "actionFor"};
    static const std::set<std::string_view> first{
        "choiceField", "beginChooser", "textField",     "searchField", "checkbox",
        "remembered",  "isNew",        "beginDropDown", "all",         "stateWhileShown"};
    return always.contains(function) || (argument == 0 && first.contains(function));
}

struct OpenBracket {
    std::string function;

    int argument = 0;
};

} // namespace

std::vector<SourceString> stringsIn(std::string_view source) {
    using Kind = SourceString::Kind;
    const std::vector<SourceToken> tokens = tokensOf(source);
    const auto is = [&](std::size_t index, std::initializer_list<std::string_view> marks) {
        return index < tokens.size() && !tokens[index].literal &&
               std::ranges::find(marks, tokens[index].text) != marks.end();
    };
    std::vector<SourceString> found;
    std::vector<OpenBracket> open(1);
    const auto internal = [&] {
        // A lambda's body starts afresh.
        for (auto at = open.rbegin(); at != open.rend() && at->function != "{"; ++at) {
            if (takesIds(at->function, at->argument)) return true;
        }
        return false;
    };
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const SourceToken& token = tokens[i];
        const OpenBracket& within = open.back();
        if (token.literal && within.function == "plural" && within.argument == 1 && !found.empty()) {
            found.back().plural = token.text;
        } else if (token.literal) {
            const bool format =
                (within.function == "Message" || within.function == "plural") && within.argument == 0;
            const bool part = within.function == "concat" || is(i - 1, {"+", "+="}) || is(i + 1, {"+"});
            // A field's or a choice's declaration starts with its key, and then its label.
            const bool key = is(i - 1, {"{"}) && is(i + 1, {","}) &&
                             std::islower(static_cast<unsigned char>(token.text[0])) != 0 &&
                             i + 2 < tokens.size() && tokens[i + 2].literal;
            const bool hidden = key || internal() || is(i - 1, {"==", "!="});
            found.push_back({token.text, format   ? Kind::Format
                                         : hidden ? Kind::Internal
                                         : part   ? Kind::Part
                                                  : Kind::Whole});
        } else if (is(i, {"(", "{", "["})) {
            const bool declaresMessage = i > 1 && is(i, {"("}) && is(i - 2, {"Message"});
            open.push_back({declaresMessage         ? "Message"
                            : is(i, {"("}) && i > 0 ? tokens[i - 1].text
                                                    : token.text});
        } else if (is(i, {","})) {
            ++open.back().argument;
        } else if (is(i, {")", "}", "]"}) && open.size() > 1) {
            open.pop_back();
        }
    }
    return found;
}

} // namespace arcline::test
