#pragma once

#include <string_view>
#include <unordered_map>

namespace arcline::ui {

/// Whether there is a word in it, and not only numbers, units, capitals and icons.
bool isProse(std::string_view text);

/// Translations by their English. Of plurals it has the English singular, and the translation's first form,
/// which is all that Chinese has.
using Catalogue = std::unordered_map<std::string_view, std::string_view>;

/// `compiled` is what the build has made of a .po with msgfmt, and must outlive the result.
Catalogue readCatalogue(std::string_view compiled);

} // namespace arcline::ui
