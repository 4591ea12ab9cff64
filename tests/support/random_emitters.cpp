#include "support/random_emitters.hpp"

#include "base/text.hpp"
#include "support/dice.hpp"

namespace arcline::test {
namespace {

class EmitterAuthor {
public:
    EmitterAuthor(std::uint64_t seed, std::size_t count) : dice_(seed ^ 0xE317U), count_(count) {}

    std::string tracks() {
        if (dice_.oneIn(2)) return "";
        text_ = R"(,
{"name": "gunner", "type": "path", "duration": 2.7, "closed": true, "points": [[0,0,0],[4,0,0],[-3,0,0]],
 "markers": [{"name": "fire", "time": 0.6}], )";
        maybe(3, "spin", {"[0,47,47]"});
        maybe(3, "copies", {R"({"count": 2, "interval": 0.41, "spread": 2})"});
        text_ += concat(R"("loop": ")", dice_.pick({"once", "repeat", "repeat", "pingpong"}), "\"}");
        addEmitter("e0", dice_.oneIn(3) ? anyTrack() : "gunner");
        if (dice_.oneIn(3)) addEmitter("e1", "e0");
        if (dice_.oneIn(4)) addLaunch();
        if (dice_.oneIn(5))
            text_ += R"(,
{"name": "watcher", "type": "path", "points": [[0,30,0]], "facing": {"track": "e0"}})";
        return text_;
    }

private:
    // Each draw is a statement, since compilers work out arguments in different orders.
    void maybe(std::size_t oneIn, std::string_view key, std::initializer_list<std::string_view> values) {
        if (dice_.oneIn(oneIn)) text_ += concat("\"", key, "\": ", dice_.pick(values), ", ");
    }
    std::string anyTrack() { return concat("t", dice_.below(count_)); }
    std::string anyPlace() {
        return dice_.oneIn(3) ? "[7,9,12]" : concat(R"({"track": ")", anyTrack(), "\"}");
    }

    void addEmitter(std::string_view name, const std::string& source) {
        text_ += concat(",\n{\"name\": \"", name, R"(", "type": "emitter", )");
        if (dice_.oneIn(2))
            text_ += concat(R"("at": ")", source == "gunner" ? "fire" : "end", "\", ");
        else
            maybe(2, "start", {"0.75", "-0.37", "9000"});
        if (dice_.oneIn(2)) text_ += concat(R"("of": ")", anyTrack(), "\", ");
        if (dice_.oneIn(2)) text_ += concat("\"aim\": ", anyPlace(), ", ");
        maybe(2, "each", {"true"});
        maybe(2, "bursts", {"2"});
        maybe(2, "count", {"2", "3"});
        maybe(2, "fan", {"0", "47"});
        maybe(2, "heading", {"90", "-33.3"});
        maybe(2, "turn", {"12.5"});
        maybe(3, "lifetime", {"1", "6.1"});
        maybe(2, "tilt", {"true"});
        maybe(2, "relative", {"true"});
        maybe(3, "ring", {"1.5"});
        maybe(3, "speedStep", {"0.4", "-0.2"});
        maybe(4, "jitter", {"25"});
        maybe(4, "speedJitter", {"0.3"});
        if (source != "e0") maybe(6, "stopAt", {R"("obstacles")"});
        maybe(3, "markers", {R"([{"name": "pop", "time": 0.3}])"});
        maybe(4, "modifiers",
              {R"([{"type": "wave", "amplitude": [0.5,0.5,0], "space": "own", "steers": true}])",
               R"([{"type": "wave", "amplitude": [0.5,0,0], "phaseStep": 120, "fade": 0.2}])",
               R"([{"type": "noise", "on": "rotation", "amplitude": [0,9,9]}])"});
        maybe(
            4, "channels",
            {R"([{"name": "scale", "keys": [{"time": 0, "value": 1}, {"marker": "end", "value": 2}]}])",
             R"([{"name": "heat", "keys": [{"time": 0, "value": 1, "ease": "outQuad"}, {"time": 0.9, "value": 0}]}])"});
        text_ +=
            concat(R"("from": {"track": ")", source, dice_.oneIn(3) ? R"(", "offset": [1,0,0]}})" : "\"}}");
    }

    void addLaunch() {
        text_ += concat(R"(,
{"name": "mortar", "type": "launch", "from": {"track": "gunner"}, "at": "fire", "to": [7,0,12], "duration": )",
                        dice_.pick({"1.3", "4"}), "}");
    }

    Dice dice_;
    std::size_t count_;
    std::string text_;
};

} // namespace

std::string randomEmitters(std::uint64_t seed, std::size_t count) {
    return EmitterAuthor(seed, count).tracks();
}

} // namespace arcline::test
