// A formula is kept beside the number that it gives, among the extras of that number's owner. So it goes
// wherever a point, a marker or a track is copied or moved, and nothing that solves a track meets it.
#pragma once

#include "document/model/values.hpp"

namespace arcline::doc {

/// Text that begins with "=".
bool isFormula(std::string_view text);
inline bool isFormula(const Json& json) {
    return json.is(Json::Kind::String) && isFormula(json.text);
}

/// The `within` of an extra that is a formula. Its member's key is the address, and its text the formula.
inline constexpr std::string_view formulaMark = "=";
inline bool holdsFormula(const Extra& extra) {
    return extra.within == formulaMark;
}
bool holdsFormulas(const Extras& extras);

/// Which of its owner's numbers a formula drives: a key, a part of its vector, and the item of its list. It
/// names the list's length, so that a formula never passes to another item when some come or go.
std::string addressOf(std::string_view key, std::optional<std::size_t> part = {}, std::size_t index = 0,
                      std::size_t length = 0);
/// Stands as the key of a time's or a place's offset, which means something else once it is linked.
constexpr std::string_view offsetKey(bool linked) {
    return linked ? "offset" : "fixed";
}

/// Null if that number is only a number.
const Extra* findFormula(const Extras& extras, std::string_view address);
/// Whether a key's number, or any part of it, has a formula.
bool hasFormulaFor(const Extras& extras, std::string_view key);
/// To a number that has none.
void addFormula(Extras& extras, std::string address, std::string_view text, double result);
/// Empty text removes it. `result` is what the number now is.
void setFormula(Extras& extras, std::string_view address, std::string_view text, double result);

} // namespace arcline::doc
