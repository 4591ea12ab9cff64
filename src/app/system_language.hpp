#pragma once

#include <string>

namespace arcline::app {

/// The language that the user's desktop is in, as a locale or a tag such as zh_CN.UTF-8; empty if unknown.
std::string systemLanguage();

} // namespace arcline::app
