#include "ui/language/catalogue.hpp"

#include <algorithm>
#include <array>

namespace arcline::ui {
namespace {

bool isSmallLetter(char c) {
    return c >= 'a' && c <= 'z';
}

bool isCapital(char c) {
    return c >= 'A' && c <= 'Z';
}

} // namespace

bool isProse(std::string_view text) {
    constexpr auto units = std::to_array<std::string_view>({"px", "ms", "mm", "cm", "km", "kB", "Hz", "fps"});
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        while (at < text.size() && (isSmallLetter(text[at]) || isCapital(text[at])))
            ++at;
        const std::string_view word = text.substr(start, at - start);
        if (word.size() > 1 && (word == "OK" || std::ranges::any_of(word, isSmallLetter)) &&
            std::ranges::find(units, word) == units.end())
            return true;
    }
    return false;
}

// libintl reads only installed files, in the locale of the whole process. So this takes the two tables of
// lengths and offsets that gettext's manual gives under "The Format of GNU MO Files".
Catalogue readCatalogue(std::string_view compiled) {
    const auto numberAt = [&](std::size_t offset) {
        std::size_t number = 0;
        for (std::size_t byte = 4; byte-- > 0;)
            number = number * 256 + static_cast<unsigned char>(compiled.at(offset + byte));
        return number;
    };
    const auto firstForm = [&](std::size_t table, std::size_t index) {
        const std::size_t row = table + 8 * index;
        const std::string_view forms = compiled.substr(numberAt(row + 4), numberAt(row));
        return forms.substr(0, forms.find('\0'));
    };
    Catalogue catalogue;
    for (std::size_t index = 0; index < numberAt(8); ++index)
        catalogue.emplace(firstForm(numberAt(12), index), firstForm(numberAt(16), index));
    catalogue.erase(""); // The header.
    return catalogue;
}

} // namespace arcline::ui
