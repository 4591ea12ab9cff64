#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

void collectNumbers(Json& json, std::vector<Json*>& numbers) {
    if (json.is(Json::Kind::Number) && json.key != "count") numbers.push_back(&json);
    for (Json& item : json.items)
        collectNumbers(item, numbers);
}

} // namespace

TEST_CASE("a document with extreme numbers is refused, or plays without NaN") {
    const Json original = *parseJson(contentsOf(sourceFile("tests/document/every_key.json")));
    int played = 0;
    for (unsigned seed = 0; seed < 400; ++seed) {
        Dice dice(seed);
        Json json = original;
        std::vector<Json*> numbers;
        collectNumbers(json, numbers);
        for (int change = 0; change < 5; ++change) {
            Json& number = *numbers[dice.below(numbers.size())];
            number.number = dice.pick({0.0, 1.0, -1.0, 5e-324, 1e-160, 1e-30, 1e-9, 1e9, -1e9});
            number.text.clear();
        }
        const std::string text = printJsonLine(json);
        const Result<Scene> scene = parse(text);
        if (!scene) continue;
        ++played;
        for (const Track& track : scene->tracks()) {
            INFO(seed, ": ", track.name(), " in ", text);
            Vec3 sum(0);
            for (const double share : {-1.0, 0.0, 0.3, 1.0, 2.5}) {
                const Pose pose = track.pose(track.start(1) + share * track.duration(1), 1);
                sum += pose.position + pose.velocity + pose.rotation * pose.scale;
            }
            CHECK(isFinite(sum));
        }
    }
    CHECK(played > 150);
}

} // namespace arcline::test
