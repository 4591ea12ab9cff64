// The part of CSS that decides whether and where an SVG element is drawn.
#pragma once

#include "import/xml.hpp"

#include <string>
#include <unordered_map>
#include <vector>

namespace arcline::importer {

/// An element with its declarations, from the weakest to the strongest.
struct Style {
    pugi::xml_node element{};
    std::string declarations{};

    /// A declaration wins over the attribute. Empty if there is neither.
    std::string_view operator[](const char* property) const;
};

class StyleSheet {
public:
    explicit StyleSheet(Job& job) : job_(job) {}

    /// Takes the rules of a `style` element, and reports those that it cannot follow.
    void add(pugi::xml_node sheet);
    Style styleOf(pugi::xml_node element);

    /// One of: a type, `#id`, `.class`, `[name]`, `[name=value]`, `:name(value)`, or a combinator.
    struct Test {
        char kind;
        std::string name{};
        std::string value{};
    };

private:
    struct Rule {
        std::vector<Test> selector;
        int specificity;
        std::size_t block;
    };
    void addRule(std::string_view selector, std::size_t offset);
    bool matches(std::span<const Test> selector, pugi::xml_node element);
    bool passes(const Test& test, pugi::xml_node element);
    void spend(std::size_t steps);

    Job& job_;
    std::vector<std::string> blocks_;
    std::vector<Rule> rules_;
    std::unordered_multimap<std::string, std::size_t> byName_; // The id or class that a rule's subject needs.
    std::size_t spent_ = 0;
};

} // namespace arcline::importer
