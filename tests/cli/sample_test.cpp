#include "cli/command.hpp"

#include <algorithm>

#include <map>

namespace arcline::test {
namespace {

std::vector<Json> samplesOf(const std::string& file, const std::string& track,
                            std::vector<std::string> options) {
    options.insert(options.begin(), {"sample", file, "--track", track});
    const Outcome outcome = arcline(options);
    REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
    const Json json = outcome.json();
    CHECK(json["track"].text == track);
    return json["samples"].items;
}

void checkTimes(const std::vector<Json>& samples, const std::vector<double>& times, double tolerance = 1e-9) {
    REQUIRE(samples.size() == times.size());
    for (std::size_t i = 0; i < times.size(); ++i)
        CHECK_MESSAGE(std::abs(samples[i]["time"].number - times[i]) <= tolerance, printJsonLine(samples[i]));
}

void checkInfo(const Json& actual, const Json& expected, bool linked) {
    for (const Json& figure : expected.items) {
        INFO(figure.key);
        if (figure.key != "markers") {
            const bool isTime = figure.key == "start" || figure.key == "duration";
            const double tolerance = figure.key == "length" || (linked && isTime) ? 1e-3
                                     : linked                                     ? 1e-2
                                                                                  : 1e-4;
            CHECK(actual[figure.key].is(Json::Kind::Number));
            CHECK(std::abs(actual[figure.key].number - figure.number) <= tolerance);
        }
        const std::vector<Json>& markers = actual["markers"].items;
        for (const Json& marker : figure.items) {
            const auto found =
                std::ranges::find(markers, marker.key, [](const Json& m) { return m["name"].text; });
            REQUIRE(found != markers.end());
            CHECK(std::abs((*found)["time"].number - marker.number) <= 1e-3);
        }
    }
}

} // namespace

TEST_CASE("sample and info give the reference answers") {
    for (const std::string name : {"curves", "launch-basic", "timing", "launch-modes", "launch-linked",
                                   "instances", "sequences", "camera", "feed"}) {
        const std::string file = utf8(sourceFile(concat("tests/reference/", name, ".json")));
        const Json expected =
            *parseJson(contentsOf(sourceFile(concat("tests/reference/", name, ".expected.json"))));
        const Json info = arcline({"info", file, "--json"}).json();
        REQUIRE(info["tracks"].items.size() == expected.items.size());
        for (const Json& track : info["tracks"].items) {
            INFO(name, ": ", track["name"].text);
            const Json& answer = expected[track["name"].text];
            checkInfo(track, answer["info"], name == "launch-linked");
            std::map<int, std::vector<Json>> byCopy;
            for (const Json& sample : answer["samples"].items)
                byCopy[static_cast<int>(sample["copy"].number)].push_back(sample);
            for (const auto& [copy, wanted] : byCopy) {
                std::string times;
                for (const Json& sample : wanted)
                    times += concat(times.empty() ? "" : ",", sample["time"].text);
                const std::vector<Json> samples =
                    samplesOf(file, track["name"].text, {"--times", times, "--copy", concat(copy)});
                REQUIRE(samples.size() == wanted.size());
                for (std::size_t i = 0; i < samples.size(); ++i) {
                    CHECK(vectorOf(samples[i]["position"]) == Near{vectorOf(wanted[i]["position"])});
                    CHECK(std::abs(samples[i]["size"].number - wanted[i]["size"].number) <= 1e-3);
                }
            }
        }
    }
}

TEST_CASE("a camera's samples have a size, and a feed's a gait") {
    const Level level(R"({"name": "tag", "type": "feed", "fixes": [[0,0,0,0], [1,0,0,4]]},
                         {"name": "view", "type": "camera", "targets": ["tag"], "rotation": [0,0,0]})");
    CHECK(samplesOf(level.file, "tag", {"--times", "1.5"})[0]["gait"].text == "run");
    const auto csv = [&](const std::string& track) {
        return arcline({"sample", level.file, "--track", track, "--times", "0", "--format", "csv"}).out;
    };
    CHECK(csv("tag") == "time,x,y,z,vx,vy,vz,qx,qy,qz,qw,gait\n0,0,0,0,0,0,0,0,0,0,1,idle\n");
    CHECK(csv("view") == "time,x,y,z,vx,vy,vz,qx,qy,qz,qw,size\n0,0,0,-65,0,0,0,0,0,0,1,6.5\n");
}

TEST_CASE("each way to choose times") {
    const Level level(straight);
    const auto samples = [&](const std::vector<std::string>& options) {
        return samplesOf(level.file, "a", options);
    };
    checkTimes(samples({}), {1, 1.5, 2, 2.5, 3});
    checkTimes(samples({"--count", "2"}), {1, 2, 3});
    checkTimes(samples({"--count", "2", "--skip-start"}), {2, 3});
    checkTimes(samples({"--times", "-0.5,0,1"}), {-0.5, 0, 1});
    checkTimes(samples({"--times", "-.5"}), {-0.5});
    checkTimes(samples({"--times=9, -1e1"}), {9, -10});
    checkTimes(samples({"--times", "1", "--skip-start"}), {});
    checkTimes(samples({"--fps", "1"}), {1, 2, 3});
    checkTimes(samples({"--fps", "1.25"}), {1, 1.8, 2.6, 3});
    checkTimes(samples({"--spacing", "5"}), {1, 2, 3});
    checkTimes(samples({"--spacing", "4"}), {1, 1.8, 2.6, 3});
    checkTimes(samples({"--spacing", "1e9"}), {1, 3});
    CHECK(arcline({"sample", level.file, "--track", "a", "--times", "2", "--format", "csv"}).out ==
          "time,x,y,z,vx,vy,vz,qx,qy,qz,qw\n2,5,0,0,5,0,0,0,0.707106781,0,0.707106781\n");
}

TEST_CASE("spacing is distance along the way, whatever the timing and the track type") {
    const Level level(R"(
        {"name": "eased", "type": "path", "curve": "linear", "duration": 5, "ease": "inQuad",
         "points": [[0,0,0], {"position": [4,0,0], "wait": 1}, [4,0,4]]},
        {"name": "back", "type": "instance", "of": "eased", "reverse": true},
        {"name": "toss", "type": "launch", "from": [0,0,0], "to": [0,0,0], "gravity": 10, "duration": 2},
        {"name": "hub", "type": "path", "duration": 4, "spin": [0,90,0], "points": [[0,0,0]]},
        {"name": "seat", "type": "path", "duration": 4, "points": [[0,0,2]]},
        {"name": "rider", "type": "instance", "of": "seat", "parent": "hub"},
        {"name": "bend", "type": "path", "pace": "segment", "ease": "inOutExpo", "points": [[0,0,0],[1,0,0],[1,2,1],[30,0,1]]},
        {"name": "steady", "type": "path", "speed": 1, "points": [[0,0,0],[1,0,0],[1,2,1],[30,0,1]]})");
    const double root = std::sqrt(2);
    checkTimes(samplesOf(level.file, "eased", {"--spacing", "2"}), {0, root, 2, 3 + root, 5}, 1e-6);
    checkTimes(samplesOf(level.file, "back", {"--spacing", "3"}), {0, 1, 5 - root, 5}, 1e-6);
    checkTimes(samplesOf(level.file, "toss", {"--spacing", "3.75"}), {0, 0.5, 1 + 1 / root, 2}, 1e-5);
    checkTimes(samplesOf(level.file, "rider", {"--spacing", "5"}), {0, 5 / pi, 10 / pi, 4}, 1e-6);
    checkTimes(samplesOf(level.file, "seat", {"--spacing", "1"}), {0});
    const std::vector<Json> spaced = samplesOf(level.file, "bend", {"--spacing", "0.5"});
    const std::vector<Json> timed = samplesOf(level.file, "steady", {"--fps", "2"});
    REQUIRE(spaced.size() == timed.size());
    for (std::size_t i = 0; i < timed.size(); ++i)
        CHECK(vectorOf(spaced[i]["position"]) == Near{vectorOf(timed[i]["position"]), 1e-4});
}

TEST_CASE("a carried track's last sample still has its parent's swing") {
    const Level level(
        R"({"name": "hub", "type": "path", "duration": 4, "spin": [0,90,0], "points": [[0,0,0]]},
        {"name": "seat", "type": "path", "duration": 4, "points": [[0,0,2]]},
        {"name": "rider", "type": "instance", "of": "seat", "parent": "hub"})");
    const std::vector<Json> samples = samplesOf(level.file, "rider", {"--times", "0,4,5"});
    CHECK(vectorOf(samples.at(0)["velocity"]) == Near{{pi, 0, 0}});
    CHECK(vectorOf(samples.at(1)["velocity"]) == Near{{pi, 0, 0}});
    CHECK(vectorOf(samples.at(2)["velocity"]) == Near{{0, 0, 0}});
}

TEST_CASE("a copy is sampled over its own pass") {
    const Level level(R"({"name": "a", "type": "path", "duration": 2, "points": [[0,0,0],[10,0,0]],
                          "copies": {"count": 2, "interval": 3, "offsets": [[0,0,0],[0,7,0]]}})");
    const std::vector<Json> samples = samplesOf(level.file, "a", {"--copy", "1", "--spacing", "5"});
    checkTimes(samples, {3, 4, 5});
    CHECK(vectorOf(samples[1]["position"]) == Near{{5, 7, 0}});
    const Outcome missing = arcline({"sample", level.file, "--track", "a", "--copy", "2"});
    CHECK(missing.code == 1);
    CHECK(mentions(missing.err, "0 to 1"));
}

TEST_CASE("bad usage exits 2 and prints no result") {
    const Level level(straight);
    const std::vector<std::vector<std::string>> mistakes{{"--count", "0"},
                                                         {"--count", "-3"},
                                                         {"--count", "1.5"},
                                                         {"--count", "99999999999"},
                                                         {"--fps", "0"},
                                                         {"--fps", "1e300"},
                                                         {"--spacing", "1e-300"},
                                                         {"--spacing", "nan"},
                                                         {"--times", ""},
                                                         {"--times", "1,,2"},
                                                         {"--times", "inf"},
                                                         {"--times"},
                                                         {"--count", "2", "--fps", "3"},
                                                         {"--format", "xml"},
                                                         {"--copy", "-1"},
                                                         {"--wrong"},
                                                         {"extra.json"}};
    for (std::vector<std::string> options : mistakes) {
        INFO(options.front(), " ", options.back());
        options.insert(options.begin(), {"sample", level.file, "--track", "a"});
        const Outcome outcome = arcline(options);
        CHECK(outcome.code == 2);
        CHECK(outcome.out.empty());
        CHECK(outcome.err.starts_with("error: "));
    }
    CHECK(arcline({}).code == 2);
    CHECK(arcline({"smaple"}).code == 2);
    CHECK(arcline({"check"}).code == 2);
    CHECK(arcline({"sample", level.file}).code == 2);
    CHECK(arcline({"format", level.file, "-o", ""}).code == 2);
    CHECK(arcline({"export", level.file, "--to", "nothing", "-o", level.output}).code == 2);
}

} // namespace arcline::test
