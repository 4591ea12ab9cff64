#include "support/random_sequences.hpp"

#include "base/text.hpp"
#include "support/dice.hpp"
#include "support/random_modifiers.hpp"

#include <vector>

namespace arcline::test {
namespace {

class SequenceAuthor {
public:
    SequenceAuthor(std::uint64_t seed, std::size_t count) : dice_(~seed), modifierDice_(seed + 1) {
        for (std::size_t i = 0; i < count; ++i)
            names_.push_back(concat("\"t", i, "\""));
    }

    std::string tracks() {
        for (std::size_t i = 0, count = dice_.pick<std::size_t>({0, 0, 1, 2}); i < count; ++i) {
            addSequence(concat("\"s", i, "\""));
            if (dice_.oneIn(2)) addFollower(concat("\"f", i, "\""));
        }
        return text_;
    }

private:
    // Each draw is a statement, since compilers work out arguments in different orders.
    void maybe(std::size_t oneIn, std::string_view key, std::initializer_list<std::string_view> values) {
        if (dice_.oneIn(oneIn)) text_ += concat("\"", key, "\": ", dice_.pick(values), ", ");
    }
    const std::string& anyTrack() { return names_[dice_.below(names_.size())]; }

    void addSequence(const std::string& name) {
        const std::size_t steps = 1 + dice_.below(3);
        text_ += concat(",\n{\"name\": ", name, R"(, "type": "sequence", )");
        maybe(2, "start", {"1", "-0.37", "9000"});
        maybe(1, "loop", {R"("once")", R"("repeat")", R"("repeat")", R"("pingpong")"});
        if (dice_.oneIn(2)) text_ += concat(R"("loopFrom": "step )", dice_.below(steps), "\", ");
        maybe(
            5, "copies",
            {R"({"count": 2, "interval": 0.41})",
             R"({"count": 3, "spread": 2, "gap": 0.5, "vary": {"start": 0.3, "speed": 0.2, "scale": 0.2}})"});
        text_ += randomModifiers(modifierDice_, {"step 0"});
        text_ += R"("steps": [)";
        for (std::size_t i = 0; i < steps; ++i) {
            if (dice_.oneIn(5)) text_ += R"({"wait": 0.5, "blend": 0.25}, )";
            text_ += concat(R"({"name": "step )", i, "\", ");
            maybe(3, "speed", {"2", "1.37", "0.8"});
            maybe(4, "reverse", {"true"});
            maybe(5, "repeat", {"2"});
            maybe(2, "join", {"false", R"("turn")"});
            maybe(2, "blend", {"0.4", "7"});
            text_ += concat("\"track\": ", anyTrack(), i + 1 < steps ? "}, " : "}]}");
        }
        names_.push_back(name);
    }

    void addFollower(const std::string& name) {
        const std::string sequence = names_.back();
        text_ += concat(",\n{\"name\": ", name, ", ");
        maybe(2, "start", {"0.5", "3"});
        text_ += randomModifiers(modifierDice_, {});
        if (dice_.oneIn(4)) {
            text_ += concat(R"("type": "path", "points": [[0,30,0]], "facing": {"track": )", sequence, "}}");
        } else {
            maybe(3, "reverse", {"true"});
            maybe(3, "mirror", {R"("x")"});
            maybe(2, "timeScale", {"2", "0.73"});
            const bool rides = dice_.oneIn(3);
            if (rides) text_ += concat("\"parent\": ", sequence, ", ");
            text_ += concat(R"("type": "instance", "of": )",
                            rides            ? names_.front()
                            : dice_.oneIn(4) ? anyTrack()
                                             : sequence,
                            "}");
        }
        names_.push_back(name);
    }

    Dice dice_;
    Dice modifierDice_;
    std::vector<std::string> names_;
    std::string text_;
};

} // namespace

std::string randomSequences(std::uint64_t seed, std::size_t count) {
    return SequenceAuthor(seed, count).tracks();
}

} // namespace arcline::test
