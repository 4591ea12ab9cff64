#include "exchange/recognise.hpp"

#include <string>

namespace arcline::exchange {

bool looksExported(std::string_view start) {
    // A formatter or version control may have changed the spacing and the line ends since.
    std::string text(start.substr(start.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    const bool points = text == R"({"tracks":[]})" ||
                        (text.starts_with(R"({"tracks":[)") && has(R"("duration":)") && has(R"("times":[)"));
    const bool godot = text.starts_with("[gd_scene") && has("signalmarker(track,marker_name,data,copy)");
    return points || godot || has(R"("format":"arcline-clip")") || has(R"("generator":"Arcline")") ||
           text.starts_with("track,time,x,y,z,");
}

} // namespace arcline::exchange
