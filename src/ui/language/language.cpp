#include "ui/language/language.hpp"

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
    worded_.clear();
    const std::string_view wanted = nearest(!forced.empty()       ? forced
                                            : !preference.empty() ? preference
                                                                  : system);
    if (std::exchange(wanted_, wanted) == wanted) return false;
    catalogue_.clear();
    if (wanted == english) return false;
    if (!fonts.hasChinese()) return true;
    catalogue_ = readCatalogue(embedded::find(std::string(wanted) + ".mo"));
    // All at once, or each new panel would rebuild the atlas.
    for (const auto& entry : catalogue_)
        fonts.require(entry.second);
    return false;
}

std::string_view Language::worded(const Message& message) {
    return translating() ? worded_.emplace_front(message.in(*this)) : message.english();
}

std::string_view Language::lookUp(std::string_view words) {
    if (const auto found = catalogue_.find(words); found != catalogue_.end()) return found->second;
    if (onMissing && isProse(words)) onMissing(words);
    return words;
}

} // namespace arcline::ui
