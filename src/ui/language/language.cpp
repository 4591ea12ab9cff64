#include "ui/language/language.hpp"

#include "ui/language/phrasebook.hpp"

#include <embedded.hpp>

#include <utility>

namespace arcline::ui {

std::string_view Language::nearest(std::string_view locale) {
    if (locale.substr(0, locale.find_first_of("-_.@")) != "zh") return english;
    if (locale.find("Hans") != std::string_view::npos) return chinese;
    for (const std::string_view traditional : {"Hant", "TW", "HK", "MO"}) {
        if (locale.find(traditional) != std::string_view::npos) return english;
    }
    return chinese;
}

bool Language::update(std::string_view preference, Fonts& fonts) {
    if (book_) book_->trim();
    const std::string_view wanted = nearest(!forced.empty()       ? forced
                                            : !preference.empty() ? preference
                                                                  : system);
    if (std::exchange(wanted_, wanted) == wanted) return false;
    book_.reset();
    if (wanted == english) return false;
    if (!fonts.hasChinese()) return true;
    const std::string_view table = embedded::find(std::string(wanted) + ".tsv");
    book_ = std::make_shared<Phrasebook>(table);
    fonts.require(table); // All at once, or each new panel would rebuild the atlas.
    return false;
}

std::string_view Language::lookUp(std::string_view words) {
    if (!isProse(words)) return words;
    const Phrasebook::Translation& translation = book_->translate(words);
    if (!translation.complete && onMissing) onMissing(words);
    return translation.text;
}

} // namespace arcline::ui
