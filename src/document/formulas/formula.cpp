#include "document/formulas/formula.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline::doc {

bool isFormula(std::string_view text) {
    return text.starts_with('=');
}

bool holdsFormulas(const Extras& extras) {
    return std::ranges::any_of(extras, holdsFormula);
}

std::string addressOf(std::string_view key, std::optional<std::size_t> part, std::size_t index,
                      std::size_t length) {
    std::string address(key);
    if (length > 0) address += concat(".", index, "/", length);
    if (part) address += {'.', static_cast<char>('0' + *part)};
    return address;
}

const Extra* findFormula(const Extras& extras, std::string_view address) {
    const auto found = std::ranges::find_if(
        extras, [&](const Extra& extra) { return holdsFormula(extra) && extra.member.key == address; });
    return found == extras.end() ? nullptr : &*found;
}

bool hasFormulaFor(const Extras& extras, std::string_view key) {
    return std::ranges::any_of(extras, [&](const Extra& extra) {
        const std::string_view address = extra.member.key;
        return holdsFormula(extra) && address.substr(0, address.find('.')) == key;
    });
}

void addFormula(Extras& extras, std::string address, std::string_view text, double result) {
    Json member = Json::of(text);
    member.key = std::move(address);
    extras.push_back({std::string(formulaMark), std::move(member), result});
}

void setFormula(Extras& extras, std::string_view address, std::string_view text, double result) {
    std::erase_if(extras,
                  [&](const Extra& extra) { return holdsFormula(extra) && extra.member.key == address; });
    if (!text.empty()) addFormula(extras, std::string(address), text, result);
}

} // namespace arcline::doc
