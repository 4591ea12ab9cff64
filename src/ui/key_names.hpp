// What shortcuts call the keys that type something, on any keyboard layout.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace arcline::ui {

/// "A" to "Z", a digit, "Comma" or "Period"; or empty. `american` is what a US keyboard has at the key's
/// place, `printed` is what the key types, and `layoutHas` says whether any key types a small letter.
///
/// A key is named by what it types. Digits, and letters that the layout lacks, as a Russian or Greek one
/// does, are where a US keyboard has them.
std::string nameOfTypingKey(char american, std::string_view printed,
                            const std::function<bool(char)>& layoutHas);

} // namespace arcline::ui
