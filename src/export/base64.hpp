#pragma once

#include <string>
#include <string_view>

namespace arcline::exchange {

std::string base64(std::string_view bytes);

} // namespace arcline::exchange
