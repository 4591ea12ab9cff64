#include "import/svg/svg_style.hpp"

#include "base/text.hpp"
#include "import/scan.hpp"
#include "import/svg/svg_values.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

using Test = StyleSheet::Test;

constexpr std::string_view combinators = " >+~";
constexpr char typeTest = 't';

std::string withoutCssComments(std::string_view css) {
    std::string plain;
    for (std::size_t at = 0; (at = css.find("/*")) != std::string_view::npos;) {
        plain += css.substr(0, at);
        css.remove_prefix(std::min(css.find("*/", at + 2), css.size() - 2) + 2);
    }
    return plain += css;
}

// What is left of a block whose opening brace is gone.
std::string_view takeBlock(std::string_view& css) {
    std::size_t end = 0;
    for (int depth = 1; end < css.size(); ++end) {
        depth += css[end] == '{' ? 1 : css[end] == '}' ? -1 : 0;
        if (depth == 0) break;
    }
    const std::string_view block = css.substr(0, end);
    css.remove_prefix(std::min(end + 1, css.size()));
    return block;
}

bool placesOrHides(std::string_view block) {
    while (!block.empty()) {
        std::string_view declaration = takeUntil(block, ';');
        declaration.remove_prefix(declaration.rfind('{') + 1);
        const std::string name = lowered(trimmed(takeUntil(declaration, ':')));
        if (isOneOf(name.substr(0, name.find('-')),
                    "display visibility transform translate rotate scale offset "
                    "animation d x y cx cy r rx ry width height") ||
            name == "stroke-width")
            return true;
    }
    return false;
}

std::optional<std::vector<Test>> parseSelector(std::string_view text) {
    std::vector<Test> tests;
    const auto takeName = [&] {
        const std::string_view name = text.substr(0, text.find_first_of(" \t\n>+~#.[:(*\\|"));
        text.remove_prefix(name.size());
        return std::string(name);
    };
    while (!text.empty() && tests.size() < 64) {
        const std::string_view joint = text.substr(0, text.find_first_not_of(" \t\n>+~"));
        text.remove_prefix(joint.size());
        if (!joint.empty()) {
            tests.push_back({trimmed(joint).empty() ? ' ' : trimmed(joint)[0]});
        } else if (take(text, "[")) {
            std::string_view inside = takeUntil(text, ']');
            const std::string_view name = trimmed(takeUntil(inside, '='));
            if (name.find_first_of("~|^$*") != std::string_view::npos) return std::nullopt;
            skipAny(inside, " \"'");
            tests.push_back(
                {'[', std::string(name), std::string(inside.substr(0, inside.find_first_of("\"'")))});
        } else if (!take(text, "*")) {
            Test& test =
                tests.emplace_back(Test{text.substr(0, 1).find_first_of("#.:") == 0 ? text[0] : typeTest});
            if (test.kind != typeTest) text.remove_prefix(text.starts_with("::") ? 2 : 1);
            if ((test.name = takeName()).empty()) return std::nullopt;
            if (test.kind != ':') continue;
            if (take(text, "(")) test.value = takeUntil(text, ')');
            // Nobody points at a drawing that is being imported, so the last of these never match.
            if (!(isOneOf(test.name, "nth-child nth-of-type") && parseNumber(test.value)) &&
                !isOneOf(test.name,
                         "root first-child first-of-type last-child last-of-type hover focus active "
                         "target before after"))
                return std::nullopt;
        }
    }
    return text.empty() ? std::optional(std::move(tests)) : std::nullopt;
}

pugi::xml_node elementBefore(pugi::xml_node node) {
    for (node = node.previous_sibling(); node && node.type() != pugi::node_element;)
        node = node.previous_sibling();
    return node;
}

} // namespace

std::string_view Style::operator[](const char* property) const {
    const std::string_view value = declared(declarations, property);
    return value.empty() ? trimmed(element.attribute(property).value()) : value;
}

void StyleSheet::add(pugi::xml_node sheet) {
    std::string whole;
    for (const pugi::xml_node part : sheet)
        whole += part.value();
    whole = withoutCssComments(whole);
    for (std::string_view css = whole; !css.empty();) {
        std::string_view selectors = takeUntil(css, '{');
        selectors = trimmed(selectors.substr(selectors.find_last_of(";}") + 1));
        if (selectors == "@media screen" || selectors == "@media all") continue;
        const std::string_view block = takeBlock(css);
        if (!placesOrHides(block) || selectors.ends_with(" print") ||
            selectors.find("keyframes") != std::string_view::npos)
            continue;
        if (selectors.starts_with('@')) {
            job_.skipAt("Style rules that hold only under a condition", offsetOf(sheet));
            continue;
        }
        blocks_.push_back(concat(block, ";"));
        while (!selectors.empty())
            addRule(trimmed(takeUntil(selectors, ',')), offsetOf(sheet));
    }
}

void StyleSheet::addRule(std::string_view selector, std::size_t offset) {
    std::optional<std::vector<Test>> tests = parseSelector(selector);
    if (!tests) return job_.skipAt("Style rules with a selector that cannot be read", offset);
    int specificity = 0;
    std::string name;
    for (const Test& test : *tests) {
        if (combinators.find(test.kind) != std::string_view::npos) {
            name.clear();
            continue;
        }
        specificity += test.kind == '#' ? 10'000 : test.kind == typeTest ? 1 : 100;
        if (test.kind == '#' || test.kind == '.') name = test.name;
    }
    byName_.emplace(name, rules_.size());
    rules_.push_back({std::move(*tests), specificity, blocks_.size() - 1});
}

void StyleSheet::spend(std::size_t steps) {
    if ((spent_ += steps) > 100'000'000)
        refuse("the drawing's style sheet is too intricate. Export it with presentation attributes");
}

bool StyleSheet::passes(const Test& test, pugi::xml_node element) {
    if (test.kind == typeTest) return localName(element) == test.name;
    if (test.kind == '#') return element.attribute("id").value() == test.name;
    if (test.kind == '.') return isOneOf(test.name, element.attribute("class").value());
    if (const pugi::xml_attribute given = element.attribute(test.name.c_str()); test.kind == '[')
        return given && (test.value.empty() || given.value() == test.value);
    if (test.name == "root") return element.parent() == element.root();
    if (test.name.find('-') == std::string::npos) return false;
    const bool fromEnd = test.name.starts_with("last");
    const double wanted = parseNumber(test.value).value_or(1);
    int place = 0;
    for (pugi::xml_node each = element; each && place <= wanted;
         each = fromEnd ? each.next_sibling() : each.previous_sibling()) {
        spend(1);
        if (test.name.ends_with("type") ? localName(each) == localName(element)
                                        : each.type() == pugi::node_element)
            ++place;
    }
    return place == wanted;
}

// From the right, as browsers do.
bool StyleSheet::matches(std::span<const Test> selector, pugi::xml_node element) {
    spend(1);
    if (selector.empty()) return true;
    const char kind = selector.back().kind;
    const std::span<const Test> rest = selector.first(selector.size() - 1);
    if (combinators.find(kind) == std::string_view::npos)
        return passes(selector.back(), element) && matches(rest, element);
    do {
        element = kind == ' ' || kind == '>' ? element.parent() : elementBefore(element);
        if (element.type() != pugi::node_element) return false;
        if (matches(rest, element)) return true;
    } while (kind == ' ' || kind == '~');
    return false;
}

Style StyleSheet::styleOf(pugi::xml_node element) {
    std::vector<std::pair<int, std::size_t>> found;
    const auto tryRules = [&](std::string_view name) {
        for (auto [entry, end] = byName_.equal_range(std::string(name)); entry != end; ++entry) {
            const Rule& rule = rules_[entry->second];
            if (matches(rule.selector, element)) found.emplace_back(rule.specificity, rule.block);
        }
    };
    tryRules("");
    const std::string names =
        concat(element.attribute("id").value(), " ", element.attribute("class").value());
    for (std::string_view rest = trimmed(names); !rest.empty();)
        tryRules(takeWord(rest));
    std::ranges::sort(found);
    Style style{element};
    for (const auto& [specificity, block] : found) {
        spend(blocks_[block].size());
        style.declarations += blocks_[block];
    }
    style.declarations += withoutCssComments(element.attribute("style").value());
    return style;
}

} // namespace arcline::importer
