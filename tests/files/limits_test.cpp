#include "document/io/saveable.hpp"
#include "document/io/writer.hpp"
#include "document/model/limits.hpp"
#include "files/capped.hpp"
#include "motion/build/open.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

std::string repeated(std::string_view item, std::size_t count) {
    std::string list;
    list.reserve((item.size() + 1) * count);
    for (std::size_t i = 0; i < count; ++i)
        list.append(i > 0 ? "," : "").append(item);
    return list;
}

// Tracks named t0, t1 and so on.
std::string many(std::size_t count, const std::function<std::string(std::size_t)>& keysOf) {
    std::string tracks;
    for (std::size_t i = 0; i < count; ++i)
        tracks += concat(i > 0 ? "," : "", R"({"name": "t)", i, "\",", keysOf(i), "}");
    return tracks;
}

std::string many(std::size_t count, std::string_view keys) {
    return many(count, [&](std::size_t /*index*/) { return std::string(keys); });
}

std::string pathOf(std::size_t points) {
    return concat(R"("type": "path", "curve": "linear", "points": [)", repeated("[1,2]", points), "]");
}

// By the command, and by the library: as an error, or as the problem of the last track.
void checkRefused(const Level& level, std::string_view cause, const Caps& caps = {}) {
    const std::string printed = cappedCommand(caps, {"check", level.file});
    const std::string told = capped(caps, [&] {
        const Result<Scene> scene = load(pathFromUtf8(level.file));
        return scene ? scene->tracks().back().problem() : scene.error().message;
    });
    INFO(printed.substr(0, 500), told);
    CHECK(printed.starts_with("exit 1"));
    CHECK(mentions(printed, cause));
    CHECK(mentions(told, cause));
}

std::string nested(std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
}

std::string checkBody(const doc::Document& before, const std::function<void(doc::Document&)>& edit) {
    doc::Document after = before;
    edit(after);
    return doc::checkSaveable(before, after).error().message.english();
}

} // namespace

TEST_SUITE("limits under caps" * doctest::skip(!canCap())) {

    TEST_CASE("a file over 256 MB is not even read") {
        const Level level("");
        std::filesystem::resize_file(level.folder / "level.json", largestFile + 1);
        checkRefused(level, "larger than 256 MB", {.megabytes = 20});
        CHECK(mentions(capped({.megabytes = 20}, [&] { return loadClip(level.file).error().message; }),
                       "256 MB"));
        CHECK(mentions(capped({}, [] { return parse("").error().message; }), "empty"));
        const std::string spaces(largestFile + 1, ' ');
        CHECK(mentions(capped({.megabytes = 20}, [&] { return parse(spaces).error().message; }), "256 MB"));
    }

    TEST_CASE("a file of too many tiny values takes no more than its own 64 MB") {
        const Level level("", concat(R"("data": [)", repeated(repeated("0", 1000), 32'000), "],"));
        checkRefused(level, "more than 32000000 values", {.megabytes = 80});
        CHECK(mentions(capped({.megabytes = 80}, [&] { return loadClip(level.file).error().message; }),
                       "values"));
    }

    TEST_CASE("64 levels of nesting open, and no more") {
        CHECK(static_cast<bool>(parse(documentText("", concat(R"("data":)", nested(63), ",")))));
        for (const std::size_t depth : {64, 20'000'000})
            checkRefused(Level("", concat(R"("data":)", nested(depth), ",")), "nested more than 64 deep");
    }

    TEST_CASE("1,000,000 points open, and one more is refused before any is built") {
        const Level most(many(4, pathOf(250'000)));
        CHECK(cappedCommand({1000, 60}, {"check", most.file}).starts_with("exit 0"));
        checkRefused(Level(concat(many(4, pathOf(250'000)),
                                  R"(, {"name": "f", "type": "feed", "fixes": [[0,0,0,0]]})")),
                     "more than 1000000 points", {.megabytes = 30});
    }

    TEST_CASE("copies are limited on one track and in all") {
        const auto swarm = [](int count) {
            return concat(pathOf(1), R"(, "copies": {"count": )", count, "}");
        };
        CHECK(cappedCommand({}, {"check", Level(many(10, swarm(100'000))).file}).starts_with("exit 0"));
        checkRefused(Level(many(1, swarm(100'001))), "must be at most 100000");
        checkRefused(Level(many(2000, swarm(100'000))), "more than 1000000 copies", {.megabytes = 30});
        checkRefused(Level(many(2000,
                                [&](std::size_t i) {
                                    return i == 0 ? swarm(100'000) : R"("type": "instance", "of": "t0")";
                                })),
                     "more than 1000000 copies", {.megabytes = 30});
    }

    TEST_CASE("the copies of a launch cannot multiply its bounces or its markers' data without bound") {
        const std::string_view volley =
            R"("type": "launch", "from": [0,0], "to": [9,0], "gravity": 9, "apex": 2, "copies": {"count": 100000},)";
        checkRefused(Level(many(2, concat(volley, R"("bounces": {"count": 100})"))), "more than 1280 MB",
                     {.megabytes = 30});
        checkRefused(Level(many(1, concat(volley, R"("markers": [{"name": "m", "time": 0, "data": ")",
                                          std::string(100'000, 'x'), "\"}]"))),
                     "more than 1280 MB", {.megabytes = 30});
    }

    TEST_CASE("over 10,000,000 samples or steps are refused before any is taken") {
        checkRefused(Level(many(1, concat(pathOf(1), R"(, "samples": 10000001)"))),
                     "must be at most 10000000");
        const std::string agent = R"("type": "agent", "duration": 14000)";
        const std::string camera = R"("type": "camera", "targets": ["t0"])";
        checkRefused(Level(many(12, agent)), "more than 10000000 steps", {.megabytes = 30});
        checkRefused(Level(many(12, [&](std::size_t i) { return i < 6 ? agent : camera; })),
                     "more than 10000000 steps", {.megabytes = 30});
        const Level dots(many(3, concat(pathOf(1), R"(, "samples": 10000000)")));
        CHECK(mentions(cappedCommand({}, {"export", dots.file, "--to", "points", "-o", dots.output}),
                       "the most is"));
        CHECK(
            cappedCommand({}, {"sample", dots.file, "--track", "t0", "--fps", "1e9"}).starts_with("exit 2"));
    }

    TEST_CASE("feeds cannot report without bound") {
        const auto keys = [](std::size_t i) {
            return i == 0 ? pathOf(2) : R"("type": "feed", "interval": 0.00005, "source": {"track": "t0"})";
        };
        checkRefused(Level(many(2000, keys)), "report more than 1000000 times", {.megabytes = 500});
    }

    TEST_CASE("a coordinate may be 1e9 and no more") {
        const auto reaching = [](std::string_view x) {
            return many(1, concat(R"("type": "path", "points": [[0,0],[)", x, ",0]]"));
        };
        CHECK(cappedCommand({}, {"check", Level(reaching("-1e9")).file}).starts_with("exit 0"));
        checkRefused(Level(reaching("1000000001")), "must be at most 1000000000");
        checkRefused(Level(reaching("1e999")), "too large");
    }

    TEST_CASE("a spin or a loop that no number of keys can follow is refused at once") {
        for (const std::string_view keys :
             {R"("spin": [0, 1e9, 0])", R"("spin": [3e8, 1e9, 7e7], "loop": "repeat")"}) {
            const Level level(many(1, concat(R"("type": "path", "points": [[0,0],[9,0]],)", keys)));
            for (const char* format : {"clip", "gltf", "godot4"})
                CHECK(mentions(
                    cappedCommand({.seconds = 3}, {"export", level.file, "--to", format, "-o", level.output}),
                    "more than 1000000 keys"));
        }
        const Level loop(
            many(1, R"("type": "path", "duration": 1e-6, "loop": "repeat", "points": [[0,0],[9,0]])"));
        CHECK(mentions(cappedCommand({.seconds = 3}, {"export", loop.file, "--to", "gltf", "--range", "1e9",
                                                      "-o", loop.output}),
                       "more than 1000000 keys"));
    }

    TEST_CASE("a chain of 10,000 references is solved or refused, without overflowing the stack") {
        const auto chain = [](const std::function<std::string(const std::string&)>& after) {
            return many(10'000, [&](std::size_t i) {
                return i == 0 ? pathOf(2) : after(concat("\"t", i - 1, "\""));
            });
        };
        const Level relay(chain([](const std::string& other) {
            return concat(
                R"("type": "launch", "gravity": 9, "duration": 1, "to": [5, 0], "from": {"track": )", other,
                R"(}, "start": {"marker": "end", "track": )", other, "}");
        }));
        CHECK(mentions(cappedCommand({}, {"sample", relay.file, "--track", "t9999", "--count", "1"}),
                       R"("time": 10004)"));
        CHECK(cappedCommand({300, 60}, {"export", relay.file, "--to", "clip", "-o", relay.output})
                  .starts_with("exit 0"));
        checkRefused(Level(chain([](const std::string& other) {
                         return concat(R"("type": "instance", "of": )", other);
                     })),
                     "nested too deeply");
    }

    TEST_CASE("running out of memory is an error like any other") {
        checkRefused(Level(many(1, pathOf(900'000))), "not enough memory", {.megabytes = 40});
    }

    TEST_CASE("tiny durations, endless loops and huge steps never hang a player") {
        for (const std::string_view duration : {"1e-300", "1e-12", "1e-6", "1"}) {
            const Result<Clip> clip = parseClip(concat(
                R"({"format": "arcline-clip", "version": 1, "tracks": [{"name": "t", "start": 0, "duration": )",
                duration, R"(, "loop": "pingpong", "markers": [{"name": "m", "time": 0}],
                "position": {"times": [0], "values": [1,2,3], "in": [0,0,0], "out": [0,0,0]},
                "copies": {"count": 1000, "interval": 0, "offsets": [)",
                repeated("0", 3000), "]}}]}"));
            REQUIRE_MESSAGE(static_cast<bool>(clip), clip.error().message);
            const std::string most = capped({}, [&] {
                std::size_t mostEvents = 0;
                for (const double step : {1e9, 1e300, -1e9}) {
                    Player player(clip->tracks()[0]);
                    player.seek(step < 0 ? 1e9 : 0);
                    player.advance(step);
                    std::size_t events = 0;
                    while (player.nextEvent())
                        ++events;
                    mostEvents = std::max(mostEvents, isFinite(player.pose().position) ? events : SIZE_MAX);
                }
                return concat(mostEvents);
            });
            CHECK(most == "101000");
        }
    }

    TEST_CASE("nor do very many markers") {
        std::vector<Marker> markers(200'000);
        for (std::size_t i = 0; i < markers.size(); ++i)
            markers[i].time = static_cast<double>(i + 1);
        CHECK(capped({}, [&] {
                  const Crossings all({0, 200'001, Loop::PingPong, markers}, 0, 400'002, From::Included);
                  return concat(std::ranges::distance(all.begin(), Crossings::end()));
              }) == "400000");
    }
}

TEST_CASE("a document that would grow too large to open is not written") {
    // Each of these empty lists gets a line of its own, indented by over a hundred spaces.
    const Level level(
        "", concat(R"("data":)", std::string(62, '['), repeated("[]", 2'200'000), std::string(62, ']'), ","));
    const std::string before = contentsOf(level.file);
    const Outcome outcome = arcline({"format", level.file});
    CHECK(outcome.code == 1);
    CHECK(mentions(outcome.err, "too large to open again"));
    CHECK((contentsOf(level.file) == before));
}

TEST_CASE("going over a total and back gives what a fresh build gives") {
    doc::Document document =
        sceneOf(many(2, [](std::size_t i) {
            return i == 0 ? pathOf(2) : R"("type": "camera", "targets": ["t0"], "duration": 1)";
        })).document;
    const motion::SolvedScene small = motion::build(document);
    for (int i = 0; i < 12; ++i)
        document.add({.name = concat(i), .body = doc::Camera{{}, {document.tracks[0]->id}, 14'000}});
    const motion::SolvedScene over = motion::build(document, &small);
    CHECK(over.motions[0] == small.motions[0]);
    CHECK(mentions(over.motions[1]->status.reason.english(), "together"));
    CHECK(motion::build(small.document, &over).motions[1]->status.solved());
}

TEST_CASE("an edit that would keep the document from opening again is found") {
    const doc::Document before = sceneOf(many(2, pathOf(2))).document;
    const doc::Id first = before.tracks[0]->id;
    const auto withData = [&](std::size_t depth) {
        return [=](doc::Document& document) {
            document.edit(first).markers = {{.name = "m", .time = 0, .data = *parseJson(nested(depth))}};
        };
    };
    doc::Document deepest = before;
    withData(59)(deepest);
    CHECK(static_cast<bool>(parse(doc::write(deepest))));
    CHECK(checkBody(before, withData(59)) == "");
    CHECK(mentions(checkBody(before, withData(60)), "nested"));
    CHECK(
        mentions(checkBody(before, [&](auto& document) { document.edit(first).name = "t1"; }), "two tracks"));
    CHECK(
        mentions(checkBody(before, [&](auto& document) { document.edit(first).name = "caf\xE9"; }), "UTF-8"));
    CHECK(mentions(checkBody(before, [](auto& document) { document.fps = 0; }), "frame rate"));
    CHECK(mentions(
        checkBody(before, [](auto& document) { document.data = Json::of(std::string(45'000'000, '\x01')); }),
        "too large"));
    const auto withPoints = [&](std::size_t count) {
        return [=](doc::Document& document) { document.edit(first).as<doc::Path>()->points.resize(count); };
    };
    CHECK(checkBody(before, withPoints(doc::mostPoints - 2)) == "");
    CHECK(mentions(checkBody(before, withPoints(doc::mostPoints - 1)), "more than 1000000 points"));
}

} // namespace arcline::test
