#include "support/random_document.hpp"

#include "base/text.hpp"
#include "motion/build/open.hpp"
#include "support/dice.hpp"
#include "support/random_channels.hpp"
#include "support/random_emitters.hpp"
#include "support/random_modifiers.hpp"
#include "support/random_pacing.hpp"
#include "support/random_sequences.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

struct Draft {
    std::string tracks;
    std::string keys;
    std::size_t count; // Of the tracks "t0", "t1" and so on.
};

std::optional<RandomDocument> openIfItServes(std::string text) {
    Expected<motion::Opened> opened = motion::openText(text, "random.json");
    // A feed of something that is 9,000 s away only costs time.
    const auto serves = [](const auto& motion) {
        return motion->status.solved() && motion->clock().duration < 100;
    };
    if (!opened || !std::ranges::all_of(opened->scene.motions, serves)) return std::nullopt;
    return RandomDocument{std::move(text), std::move(opened->scene)};
}

class Author {
public:
    explicit Author(std::uint64_t seed)
        : dice_(seed), channelDice_(~seed), modifierDice_(~(seed << 16U)), sequenceSeed_(seed << 8U) {}

    Draft document() {
        plane_ = oneOf({"", "", "", "xy", "xz"});
        count_ = 3 + dice_.below(4);
        sources_.clear();
        std::string tracks;
        for (index_ = 0; index_ < count_; ++index_)
            tracks += (index_ > 0 ? ",\n" : "") + track();
        tracks += randomSequences(sequenceSeed_++, count_);

        std::string keys =
            R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [3,0,0], "radius": 1}],)";
        if (!plane_.empty()) keys += concat(R"("plane": ")", plane_, "\",");
        keys += maybe(3, R"("handedness": "right",)");
        return {std::move(tracks), std::move(keys), count_};
    }

private:
    std::string oneOf(std::initializer_list<std::string> items) { return dice_.pick(items); }
    std::string maybe(std::size_t oneIn, const std::string& text) { return dice_.oneIn(oneIn) ? text : ""; }

    // Round numbers make periods that come round, and instants that coincide.
    std::string number(double low, double high) {
        const double drawn = dice_.between(low, high);
        return exactNumber(dice_.oneIn(2) ? std::ceil(drawn) : roundTo(drawn, 3));
    }

    // The order in which arguments are worked out differs between compilers, so each draw is a statement or
    // an item in braces.
    static std::string join(std::initializer_list<std::string> items) {
        std::string text;
        for (const std::string& item : items)
            text += item;
        return text;
    }

    std::string vector(double reach) {
        const auto part = [&](bool zero) { return zero ? "0" : number(-reach, reach); };
        return join({"[", part(false), ",", part(plane_ == "xz"), ",", part(plane_ == "xy"), "]"});
    }

    static std::string nameOf(std::size_t index) { return concat("\"t", index, "\""); }
    std::string earlier() { return nameOf(dice_.below(std::max<std::size_t>(index_, 1))); }

    std::string place() {
        if (index_ == 0 || dice_.oneIn(2)) return vector(10);
        return join({R"({"track": )", earlier(), maybe(3, ", \"offset\": " + vector(2)), "}"});
    }

    std::string turning() {
        const std::string anyTrack = join({R"({"track": )", nameOf(dice_.below(count_)), "}"});
        return join({maybe(2, "\"facing\": " + oneOf({"\"fixed\"", place(), place(), anyTrack}) + ", "),
                     maybe(3, "\"spin\": " +
                                  oneOf({"[0,90,0]", "[0,0,-180]", "[0,100,47]", "[31.7,-12,200]"}) + ", ")});
    }

    std::string copies() {
        return maybe(4, join({R"("copies": {"count": 3, "interval": )", oneOf({"0", "0.5", "0.41", "-0.3"}),
                              maybe(2, R"(, "spread": 2)"), maybe(2, R"(, "offsets": [[0,0,0],[1,0,0]])"),
                              randomVariation(modifierDice_), "}, "}));
    }

    std::string path() {
        RandomPacing pacing(dice_);
        std::string points;
        for (std::size_t i = 0, count = 1 + dice_.below(4); i < count; ++i)
            points += join({i > 0 ? "," : "", R"({"position": )", dice_.oneIn(3) ? place() : vector(10),
                            maybe(6, R"(, "wait": 0.25)"), maybe(8, R"(, "roll": 200)"),
                            maybe(8, R"(, "scale": 2)"), maybe(8, R"(, "spread": 0)"),
                            maybe(3, ", \"out\": " + vector(3)), pacing.pointKeys(), "}"});
        return join({R"("type": "path", "curve": ")",
                     oneOf({"linear", "uniform", "centripetal", "chordal", "quadratic", "cubic"}), "\", ",
                     pacing.pathKeys(), R"("loop": ")", oneOf({"once", "repeat", "pingpong"}), "\", ",
                     maybe(3, R"("closed": true, )"), maybe(6, R"("bank": 1, )"),
                     maybe(6, R"("up": "carried", )"), turning(), copies(), R"("points": [)", points, "]"});
    }

    std::string launch() {
        const std::string aimed =
            join({R"("to": )", place(), ", ",
                  oneOf({R"("gravity": 9.81, "duration": 2)", R"("gravity": 20, "apex": 3)",
                         R"("gravity": 10, "speed": 30)", R"("upwardVelocity": 25, "duration": 1.7)"})});
        return join({R"("type": "launch", "from": )", place(), ", ", turning(), copies(),
                     maybe(3, oneOf({R"("bounces": {"count": 2}, )",
                                     R"("bounces": {"count": 3, "on": "obstacles"}, )",
                                     R"("bounces": {"count": 1, "on": "obstacles", "bank": 0}, )"})),
                     maybe(4, R"("drag": 0.3, )"), maybe(5, R"("wind": [2,0,0], )"),
                     maybe(5, R"("fallGravity": 2, )"), maybe(5, R"("stopAt": "obstacles", )"),
                     oneOf({aimed, aimed, R"("gravity": 9.81, "velocity": [3,6,0], "floor": -30)"})});
    }

    std::string missile() {
        return join({R"("type": "missile", "duration": 1.5, "from": )", place(), R"(, "target": )", place(),
                     ", ", turning(), copies(), maybe(2, "\"direction\": " + vector(1) + ", "),
                     maybe(3, R"("lead": true, )"), maybe(3, R"("delay": 0.3, )"),
                     maybe(3, R"("acceleration": 9, "maxSpeed": 15, )"), R"("turnRate": )", number(60, 500)});
    }

    std::string instance() {
        return join({R"("type": "instance", )", maybe(3, R"("reverse": true, )"),
                     maybe(3, R"("mirror": ")" + oneOf({"x", "y", "z"}) + "\", "),
                     maybe(3, "\"rotation\": " + oneOf({"[0,0,90]", "[0,180,0]", "[20,-35,50]"}) + ", "),
                     maybe(3, "\"offset\": " + vector(5) + ", "),
                     dice_.oneIn(3) ? "" : "\"parent\": " + earlier() + ", ",
                     "\"of\": ", nameOf(sources_[dice_.below(sources_.size())])});
    }

    std::string camera() {
        return join({R"("type": "camera", "duration": 2, )", maybe(2, R"("fov": 50, )"), R"("targets": [)",
                     earlier(), "]"});
    }

    std::string agent() {
        return join({R"("type": "agent", "duration": 2, "position": )", place(),
                     R"(, "behaviours": [{"type": ")", oneOf({"seek", "arrive", "flee"}), R"(", "target": )",
                     place(), R"(}, {"type": "avoid"}])"});
    }

    std::string feed() {
        return join({R"("type": "feed", )", maybe(2, R"("method": "buffered", )"),
                     maybe(2, R"("timeout": 1.5, )"), maybe(3, R"("snapDistance": 5, )"),
                     oneOf({R"("fixes": [[0,0,0,0],[1,2,0,0],[2,6,1,0],[5,-3,0,0]])",
                            R"("source": {"latency": 0.1, "track": )" + earlier() + "}"})});
    }

    std::string anchor() { return R"("type": "anchor", "radius": 0.5, "position": )" + place(); }

    std::string markersAndModifiers() {
        std::string list;
        std::vector<std::string> names;
        for (std::size_t i = 0, count = dice_.below(3); i < count; ++i) {
            names.push_back(concat("m", index_, "-", i));
            list += join({i > 0 ? "," : "", concat(R"({"name": ")", names.back(), R"(", "time": )"),
                          oneOf({"0", "-0.5", "0.7", "1", "7.25"}), "}"});
        }
        return "\"markers\": [" + list + "], " + randomModifiers(modifierDice_, names);
    }

    std::string track() {
        using Write = std::string (Author::*)();
        const Write body =
            index_ == 0
                ? &Author::path
                : dice_.pick<Write>({&Author::path, &Author::path, &Author::path, &Author::launch,
                                     &Author::launch, &Author::instance, &Author::instance, &Author::instance,
                                     &Author::instance, &Author::camera, &Author::agent, &Author::feed,
                                     &Author::missile, &Author::anchor});
        const std::string linked = join({R"({"marker": "end", "offset": 0.5, "track": )", earlier(), "}"});
        const std::string text = join(
            {"{\"name\": ", nameOf(index_), ", ",
             index_ % 2 == 0   ? ""
             : index_ % 3 == 0 ? R"("group": "a/b", )"
                               : R"("group": "a", )",
             maybe(2, "\"start\": " +
                          oneOf({number(-1, 4), number(0, 4), "9000", index_ > 0 ? linked : "1"}) + ", "),
             maybe(4, R"("visible": ")" + oneOf({"always", "during"}) + "\", "), markersAndModifiers(),
             randomChannelsAndLens(channelDice_), (this->*body)(), "}"});
        if (body != &Author::camera) sources_.push_back(index_);
        return text;
    }

    Dice dice_;
    Dice channelDice_;
    Dice modifierDice_;
    std::uint64_t sequenceSeed_;
    std::string plane_;
    std::size_t count_ = 0;
    std::size_t index_ = 0;
    std::vector<std::size_t> sources_; // The tracks that may have instances.
};

} // namespace

RandomDocument randomDocument(std::uint64_t seed) {
    Author author(seed);
    for (int tries = 0; tries < 50; ++tries) {
        const Draft draft = author.document();
        std::optional<RandomDocument> plain = openIfItServes(documentText(draft.tracks, draft.keys));
        if (!plain) continue;
        const std::string emitters = randomEmitters(seed, draft.count);
        auto armed = emitters.empty() ? std::nullopt
                                      : openIfItServes(documentText(draft.tracks + emitters, draft.keys));
        return std::move(armed ? *armed : *plain);
    }
    FAIL("no document that opens came of the seed ", seed);
    return {};
}

std::vector<double> randomTimes(std::uint64_t seed, int count) {
    Dice dice(seed);
    std::vector<double> times;
    for (int i = 0; i < count; ++i) {
        const double time = i % 2 == 0   ? dice.between(-2, 14)
                            : i % 4 == 1 ? dice.between(8998, 9012)
                                         : dice.between(0, 10'000);
        times.push_back(i % 5 == 0 ? std::floor(4 * time) / 4 : time);
    }
    return times;
}

} // namespace arcline::test
