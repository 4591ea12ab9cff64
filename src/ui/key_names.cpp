#include "ui/key_names.hpp"

namespace arcline::ui {

std::string nameOfTypingKey(char american, std::string_view printed,
                            const std::function<bool(char)>& layoutHas) {
    const auto within = [](char character, char first, char last) {
        return character >= first && character <= last;
    };
    const char typed = printed.size() == 1 ? printed.front() : '\0';
    if (within(typed, 'a', 'z')) return {static_cast<char>(typed - 'a' + 'A')};
    if (within(american, '0', '9')) return {american};
    if (within(american, 'A', 'Z') && !layoutHas(static_cast<char>(american - 'A' + 'a'))) return {american};
    const char mark = typed == ',' || typed == '.' ? typed : american;
    return mark == ',' ? "Comma" : mark == '.' ? "Period" : "";
}

} // namespace arcline::ui
