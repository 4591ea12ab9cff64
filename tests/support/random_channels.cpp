#include "support/random_channels.hpp"

#include "base/text.hpp"

namespace arcline::test {
namespace {

struct ChannelShape {
    const char* name;
    int width;
    double low;
    double high;
};

std::string randomKey(Dice& dice, const ChannelShape& shape) {
    // Round times fall on the instants that the tests ask for, and on each other.
    std::string key =
        dice.pick({R"({"time": 0)", R"({"time": 0.25)", R"({"time": 1)", R"({"time": 1)", R"({"time": 1.618)",
                   R"({"time": -1)", R"({"time": 7)", R"({"marker": "end")",
                   R"({"marker": "end", "offset": -0.5)", R"({"marker": "start", "offset": 0.61)"});
    key += shape.width > 1 ? R"(, "value": [)" : R"(, "value": )";
    for (int i = 0; i < shape.width; ++i)
        key += concat(i > 0 ? "," : "", exactNumber(roundTo(dice.between(shape.low, shape.high), 2)));
    key += shape.width > 1 ? R"(], "ease": )" : R"(, "ease": )";
    key += dice.pick({R"("linear")", R"("linear")", R"("hold")", R"("hold")", R"("smooth")", R"("smooth")",
                      R"("outElastic")", R"("outBounce")", R"("inOutCirc")", "[0.3,-0.6,0.6,1.7]"});
    return key + "}";
}

} // namespace

std::string randomChannelsAndLens(Dice& dice) {
    std::string text;
    if (dice.oneIn(6))
        text += dice.pick(
            {R"("lens": {}, )", R"("lens": {"fov": 35, "aspect": 2}, )", R"("lens": {"size": 4}, )"});
    if (!dice.oneIn(2)) return text;
    const int scaleWidth = 1 + static_cast<int>(dice.below(3));
    const int rotationWidth = dice.pick({1, 3});
    std::string channels;
    for (const ChannelShape& shape : {ChannelShape{"opacity", 1, 0, 1},
                                      {"color", 4, 0, 1},
                                      {"gait", 2, -500, 500},
                                      {"scale", scaleWidth, 0.2, 3},
                                      {"rotation", rotationWidth, -200, 200},
                                      {"fov", 1, 20, 90},
                                      {"size", 1, 1, 9}}) {
        if (!dice.oneIn(3)) continue;
        channels += concat(channels.empty() ? "" : ", ", R"({"name": ")", shape.name, R"(", "keys": [)");
        for (std::size_t i = 0, count = 1 + dice.below(4); i < count; ++i)
            channels += concat(i > 0 ? ", " : "", randomKey(dice, shape));
        channels += "]}";
    }
    return concat(text, R"("channels": [)", channels, "], ");
}

} // namespace arcline::test
