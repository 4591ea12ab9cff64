#include "support/random_pacing.hpp"

#include "base/text.hpp"
#include "document/fields/choices.hpp"

namespace arcline::test {

RandomPacing::RandomPacing(Dice& dice)
    : dice_(dice),
      way_(dice.pick({Way::Times, Way::Times, Way::Times, Way::Times, Way::Speeds, Way::Drive})) {}

// Round numbers make periods that come round, and instants that coincide.
std::string RandomPacing::number(double low, double high) {
    const double drawn = dice_.between(low, high);
    return exactNumber(dice_.oneIn(2) ? std::ceil(drawn) : roundTo(drawn, 3));
}

std::string RandomPacing::pathKeys() {
    std::string keys = way_ != Way::Times || dice_.oneIn(5) ? R"("speed": )" : R"("duration": )";
    keys += (way_ == Way::Times ? number(1.1, 5) : number(3, 12)) + ", ";
    if (way_ == Way::Drive) {
        keys += R"("drive": {"acceleration": )" + number(1, 9);
        if (dice_.oneIn(2)) keys += R"(, "braking": )" + number(1, 9);
        if (!dice_.oneIn(3)) keys += R"(, "cornering": )" + number(1, 9);
        keys += "}, ";
    }
    if (way_ != Way::Times) return keys;
    if (dice_.oneIn(4)) keys += R"("pace": "segment", )";
    const auto& eases = doc::Choices<doc::Ease::Kind>::all;
    if (dice_.oneIn(8))
        keys += dice_.oneIn(2) ? R"("ease": [0.3,-0.5,0.6,1.4], )"
                               : R"("ease": [0.3,-0.5,0.6,1.4], "overshoot": true, )";
    else if (dice_.oneIn(2))
        keys += concat(R"("ease": ")", eases[dice_.below(eases.size() - 1)].key, "\", ");
    return keys;
}

std::string RandomPacing::pointKeys() {
    if (way_ == Way::Times || dice_.oneIn(2)) return "";
    return R"(, "speed": )" + (dice_.oneIn(4) ? "0" : number(1, 12));
}

} // namespace arcline::test
