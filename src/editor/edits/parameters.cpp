#include "editor/edits/parameters.hpp"

#include "base/text.hpp"
#include "document/formulas/arithmetic.hpp"
#include "document/formulas/driven.hpp"
#include "document/formulas/formula.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

namespace arcline::editor {
namespace {

std::vector<std::string_view> namesInFormula(std::string_view formula) {
    return doc::isFormula(formula) ? doc::namesIn(formula.substr(1)) : std::vector<std::string_view>();
}

std::string withNameReplaced(const std::string& formula, std::string_view name, std::string_view by) {
    std::string text = formula;
    const std::vector<std::string_view> names = namesInFormula(formula);
    for (const std::string_view found : std::views::reverse(names)) {
        if (found == name)
            text.replace(static_cast<std::size_t>(found.data() - formula.data()), found.size(), by);
    }
    return text;
}

template <class Named>
bool hasOneNamed(const std::vector<Named>& all, std::string_view name) {
    return std::ranges::find(all, name, &Named::name) != all.end();
}

// Those of the variants and of the exports.
std::vector<Json*> overrideSets(doc::Document& document) {
    std::vector<Json*> sets;
    sets.reserve(document.variants.size());
    for (doc::Variant& variant : document.variants)
        sets.push_back(&variant.set);
    for (Json& entry : document.exports.items) {
        if (const auto set = std::ranges::find(entry.items, "set", &Json::key); set != entry.items.end())
            sets.push_back(&*set);
    }
    return sets;
}

void eraseOverride(Json& set, std::string_view name) {
    std::erase_if(set.items, [&](const Json& value) { return value.key == name; });
}

doc::Variant& editShownVariant(doc::Document& document) {
    return *std::ranges::find(document.variants, document.tuning.variant, &doc::Variant::name);
}

} // namespace

std::string addParameter(doc::Document& document, std::string_view wanted, double value) {
    std::string stem;
    for (const char c : wanted) {
        const bool fits =
            static_cast<unsigned char>(c) >= 0x80 || std::isalnum(static_cast<unsigned char>(c)) != 0;
        stem += fits ? c : '_';
    }
    if (!doc::isName(stem)) stem = "value";
    std::string name = stem;
    for (int number = 2; !checkParameterName(document, name); ++number)
        name = concat(stem, number);
    document.parameters.push_back({name, Json::of(value)});
    return name;
}

Expected<void> checkParameterName(const doc::Document& document, std::string_view name) {
    if (!doc::isName(name))
        return Failure{
            "a parameter's name is made of letters, digits and underscores, and does not begin with a digit"};
    if (name == "pi" || hasOneNamed(document.parameters, name))
        return Failure{Message("the name {0} is taken", inQuotes(name))};
    return {};
}

void renameParameter(doc::Document& document, const std::string& from, const std::string& to) {
    doc::rewriteFormulas(document,
                         [&](const std::string& formula) { return withNameReplaced(formula, from, to); });
    std::ranges::find(document.parameters, from, &doc::Parameter::name)->name = to;
    for (Json* set : overrideSets(document)) {
        eraseOverride(*set, to);
        for (Json& value : set->items) {
            if (value.key == from) value.key = to;
        }
    }
}

void removeParameter(doc::Document& document, const std::string& name) {
    const doc::Tuning shown = document.tuning;
    if (Expected<doc::Document> plain = doc::tuned(document, {})) document = std::move(*plain);
    const double value = doc::valuesOf(document)->at(name);
    const std::string number = value < 0 ? concat("(", exactNumber(value), ")") : exactNumber(value);
    const auto isOnlyIt = [&](std::string_view formula) {
        return doc::isFormula(formula) && trimmed(formula.substr(1)) == name;
    };
    std::erase_if(document.parameters,
                  [&](const doc::Parameter& parameter) { return parameter.name == name; });
    for (doc::Parameter& parameter : document.parameters) {
        if (isOnlyIt(parameter.value.text)) parameter.value = Json::of(value);
    }
    doc::rewriteFormulas(document, [&](const std::string& formula) {
        return isOnlyIt(formula) ? std::string() : withNameReplaced(formula, name, number);
    });
    for (Json* set : overrideSets(document))
        eraseOverride(*set, name);
    document.tuning = shown;
}

void bringParameters(doc::Document& target, const doc::Document& source) {
    std::vector<std::string> needed;
    for (const auto& [name, use] : usesOfParameters(source)) {
        if (!use.items.empty()) needed.push_back(name);
    }
    for (std::size_t i = 0; i < needed.size(); ++i) {
        const auto found = std::ranges::find(source.parameters, needed[i], &doc::Parameter::name);
        if (found == source.parameters.end() || hasOneNamed(target.parameters, needed[i])) continue;
        target.parameters.push_back(*found);
        for (const std::string_view name : namesInFormula(found->value.text))
            needed.emplace_back(name);
    }
}

const doc::Variant* shownVariant(const doc::Document& document) {
    const auto found = std::ranges::find(document.variants, document.tuning.variant, &doc::Variant::name);
    return document.tuning.variant.empty() || found == document.variants.end() ? nullptr : &*found;
}

void setParameterValue(doc::Document& document, const std::string& name, Json value) {
    if (!shownVariant(document)) {
        std::ranges::find(document.parameters, name, &doc::Parameter::name)->value = std::move(value);
        return;
    }
    Json& set = editShownVariant(document).set;
    eraseOverride(set, name);
    set.add(name, std::move(value));
    std::ranges::sort(set.items, {}, &Json::key);
}

void addVariant(doc::Document& document) {
    std::string name = !hasOneNamed(document.variants, "easy") ? "easy" : "hard";
    for (int number = 3; hasOneNamed(document.variants, name); ++number)
        name = concat("variant ", number);
    const doc::Variant* shown = shownVariant(document);
    document.variants.push_back({name, shown ? shown->set : Json::row()});
    document.tuning.variant = name;
}

Expected<void> checkVariantName(const doc::Document& document, std::string_view name) {
    if (name.empty()) return Failure{"a variant needs a name"};
    // To the command line, "all" means every variant.
    if (name == "all" || hasOneNamed(document.variants, name))
        return Failure{Message("the name {0} is taken", inQuotes(name))};
    return {};
}

void renameVariant(doc::Document& document, const std::string& name) {
    for (Json& entry : document.exports.items) {
        for (Json& member : entry.items) {
            if (member.key == "variant" && member.text == document.tuning.variant) member.text = name;
        }
    }
    editShownVariant(document).name = name;
    document.tuning.variant = name;
}

Expected<void> checkVariantIsUnused(const doc::Document& document) {
    for (const Json& entry : document.exports.items) {
        if (entry["variant"].text == document.tuning.variant)
            return Failure{
                Message("{0} is exported from this variant at every save. Stop that in File > Export first",
                        inQuotes(entry["file"].text))};
    }
    return {};
}

void removeVariant(doc::Document& document) {
    std::erase_if(document.variants,
                  [&](const doc::Variant& variant) { return variant.name == document.tuning.variant; });
    document.tuning = {};
}

std::map<std::string, ParameterUse, std::less<>> usesOfParameters(const doc::Document& document) {
    std::map<std::string, ParameterUse, std::less<>> uses;
    const auto note = [&](const auto& item) {
        doc::forEachFormula(item, [&](const doc::Extra& formula) {
            for (const std::string_view name : namesInFormula(formula.member.text)) {
                ParameterUse& use = uses[std::string(name)];
                if (!use.items.empty() && use.items.back() == item.id) continue;
                use.items.push_back(item.id);
                use.names.push_back(item.name);
            }
        });
    };
    for (const auto& track : document.tracks)
        note(*track);
    for (const doc::Obstacle& obstacle : document.obstacles)
        note(obstacle);
    for (const doc::Parameter& parameter : document.parameters) {
        for (const std::string_view name : namesInFormula(parameter.value.text)) {
            std::vector<std::string>& names = uses[std::string(name)].names;
            if (names.empty() || names.back() != parameter.name) names.push_back(parameter.name);
        }
    }
    return uses;
}

} // namespace arcline::editor
