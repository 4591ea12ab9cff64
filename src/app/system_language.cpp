#include "app/system_language.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <cstdlib>
#endif

namespace arcline::app {

std::string systemLanguage() {
#ifdef _WIN32
    const LANGID language = GetUserDefaultUILanguage();
    const bool simplified = language == MAKELANGID(LANG_CHINESE, SUBLANG_CHINESE_SIMPLIFIED) ||
                            language == MAKELANGID(LANG_CHINESE, SUBLANG_CHINESE_SINGAPORE);
    return simplified ? "zh-CN" : "";
#else
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* locale = std::getenv(name); locale && *locale != 0) return locale;
    }
    return "";
#endif
}

} // namespace arcline::app
