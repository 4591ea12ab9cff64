#include "support/random_modifiers.hpp"

#include "base/text.hpp"

namespace arcline::test {
namespace {

std::string randomModifier(Dice& dice, const std::vector<std::string>& markers) {
    std::string text = dice.pick({R"({"amplitude": [0.4,0,0])", R"({"amplitude": [0.1,-0.3,0.2])",
                                  R"({"on": "rotation", "amplitude": [10,-25,15])",
                                  R"({"on": "scale", "amplitude": [0.2,0.1,-0.15])"});
    const auto maybe = [&](std::size_t oneIn, std::string_view key,
                           std::initializer_list<std::string_view> values) {
        if (dice.oneIn(oneIn)) text += concat(", \"", key, "\": ", dice.pick(values));
    };
    maybe(1, "type", {R"("wave")", R"("wave")", R"("noise")"});
    maybe(2, "frequency", {"0.5", "0.73", "2"});
    maybe(2, "phase", {"90", "-41"});
    maybe(3, "phaseStep", {"137"});
    maybe(3, "space", {R"("own")"});
    maybe(3, "fade", {"0.25", "3"});
    maybe(3, "decay", {"0.1", "0.3"});
    maybe(4, "steers", {"true"});
    for (const char* key : {"from", "to"}) {
        if (dice.oneIn(3)) text += concat(", \"", key, "\": \"", markers[dice.below(markers.size())], "\"");
    }
    return text + "}";
}

} // namespace

std::string randomModifiers(Dice& dice, std::vector<std::string> markers) {
    if (!dice.oneIn(4)) return "";
    markers.insert(markers.end(), {"start", "end"});
    std::string text = R"("modifiers": [)" + randomModifier(dice, markers);
    if (dice.oneIn(2)) text += ", " + randomModifier(dice, markers);
    return text + "], ";
}

std::string randomVariation(Dice& dice) {
    return dice.pick({"", "", "", R"(, "vary": {"start": 0.5})", R"(, "vary": {"scale": 0.3})",
                      R"(, "vary": {"start": 0.2, "speed": 0.3, "scale": 0.1})"});
}

} // namespace arcline::test
