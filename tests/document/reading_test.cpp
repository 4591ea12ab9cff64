#include "base/encoding.hpp"
#include "base/text.hpp"
#include "document/io/reader.hpp"
#include "motion/build/open.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

void checkRefused(const std::string& text, int line, std::string_view cause) {
    const auto opened = motion::openText(text, "bad.json");
    const std::string& message = opened.error().message.english();
    INFO(text, "\n", message);
    CHECK_FALSE(static_cast<bool>(opened));
    CHECK(opened.error().line == line);
    CHECK(message.starts_with(concat("bad.json, line ", line, ": ")));
    CHECK_MESSAGE(message.find(cause) != std::string::npos, std::string(cause));
}

// The track is on line 2 and `keys` are on line 3.
std::string withPath(std::string_view keys) {
    return documentText(concat("\n", R"({"name": "a", "type": "path", "points": [[0, 0, 0], [1, 0, 0]],)",
                               "\n", keys, "\n}"));
}

std::string utf16(std::string_view text, bool bigEndian) {
    std::string bytes;
    const auto add = [&](char32_t unit) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 255U);
        bytes += {bigEndian ? high : low, bigEndian ? low : high};
    };
    add(0xFEFF);
    for (const char32_t code : codePoints(text)) {
        if (code > 0xFFFF) add(0xD800 + ((code - 0x10000) >> 10U));
        add(code > 0xFFFF ? 0xDC00 + (code & 1023U) : code);
    }
    return bytes;
}

using Faults = std::initializer_list<std::pair<const char*, const char*>>;

} // namespace

TEST_CASE("broken JSON and bad values get their own line and a cause") {
    for (const auto& [keys, cause] :
         Faults{{R"("speed": 1 "loop": "once")", "a comma or a closing bracket is missing"},
                {R"("spin": [1, 2, 3,])", "a comma before the closing ]"},
                {R"("speed": 1,5)", "Write decimals with a point"},
                {R"("speed": 1 // fast)", "no comments"},
                {R"('speed': 1)", "double quotes"},
                {R"("speed": NaN)", "not a JSON value"},
                {R"("speed": 1e999)", "too large"},
                {R"("loop": "once)", "Close its quotes"},
                {"<<<<<<< HEAD", "merge conflict"},
                {"\"data\": \"Gr\xF6sse\"", "not UTF-8"},
                {R"("name": "b")", R"(duplicate key "name", first given on line 2)"},
                {R"("speed": "4")",
                 R"(tracks[0].speed (in "a"): expected a number, not the text "4". Remove the quotes)"},
                {R"("closed": 1)", "expected true or false, not a number"},
                {R"("markers": {})", "expected a list, not an object"},
                {R"("speed": 0)", "must be above 0"},
                {R"("duration": -1)", "must be above 0"},
                {R"("bank": 1.5)", "must be at most 1"},
                {R"("start": 1e300)", "must be at most 1000000000"},
                {R"("samples": 2.5)", "a whole number"},
                {R"("copies": {"count": 0})", "tracks[0].copies.count"},
                {R"("copies": {"seed": -1})", "a whole number from 0"},
                {R"("spin": [1, 2, 3, 4])", "a vector has 2 or 3 numbers"},
                {R"("spin": {"x": 1})", R"("y" is missing)"},
                {R"("loop": "forever")", R"(expected "once", "repeat" or "pingpong", not "forever")"},
                {R"("ease": [2, 0, 1, 1])", "tracks[0].ease[0]"},
                {R"("color": "red")", "#ff8800"},
                {R"("markers": [{"time": 1}])", R"("name" is missing)"},
                {R"("facing": {"track": "A"})", R"(there is no track named "A". Did you mean "a"?)"}})
        checkRefused(withPath(keys), 3, cause);
    checkRefused(withPath("\"data\": " + std::string(100'000, '[')), 3, "nested more than 64 deep");
    checkRefused(withPath(std::string(1, '\0')), 3, "zero byte");
}

TEST_CASE("keys that contradict each other get their track's line and name") {
    for (const auto& [keys, cause] :
         Faults{{R"("start": 1, "end": 2)", R"(track "a": it has both "start" and "end")"},
                {R"("speed": 1, "duration": 2)", R"(both "duration" and "speed")"},
                {R"("markers": [{"name": "m", "point": 1.5}])", R"("m" is off its path)"},
                {R"("markers": [{"name": "m"}])", R"(either "time" or "point")"},
                {R"("markers": [{"name": "m", "time": 1}, {"name": "m", "time": 2}])",
                 R"(two markers are named "m")"},
                {R"("markers": [{"name": "end", "time": 1}])", "Rename it"}})
        checkRefused(withPath(keys), 2, cause);
    for (const auto& [keys, cause] :
         Faults{{R"("type": "path", "points": [])", "no points"},
                {R"("type": "path")", R"("points" is missing)"},
                {R"("type": "rocket")", R"(not "rocket")"},
                {R"("type": "launch", "from": [0, 0], "to": [1, 0], "gravity": 9)", R"(It has "gravity")"},
                {R"("type": "launch", "from": [0, 0], "to": [1, 0], "angle": 9, "speed": 9)",
                 "a launch needs one of"},
                {R"("type": "launch", "from": [0, 0], "to": [1, 0], "gravity": 9, "apex": 1, "speed": 9)",
                 "a launch needs one of"},
                {R"("type": "launch", "from": [0, 1], "speed": 9)", "is thrown"},
                {R"("type": "launch", "from": [0, 1], "gravity": 9, "wind": [0, 1])", "horizontal"},
                {R"("type": "launch", "from": [0, 1], "gravity": 9, "markers": [{"name": "m", "point": 0}])",
                 "only a path"}})
        checkRefused(documentText(concat("\n{\"name\": \"a\", ", keys, "}")), 2, cause);
}

TEST_CASE("a file that is not a document of a known version is refused") {
    checkRefused("", 1, "the file is empty");
    checkRefused("[1, 2]", 1, "not an Arcline document");
    checkRefused(R"({"format": "arcline-clip"})", 1, "an exported clip");
    checkRefused(R"({"format": "arcline", "tracks": []})", 1, R"("version" is missing)");
    checkRefused("{\"format\": \"arcline\",\n\"version\": 2, \"tracks\": 0}", 2, "Update Arcline");
    checkRefused(documentText("", "\n\"requires\": [\"wormholes\"], "), 2, R"(the feature "wormholes")");
    checkRefused(documentText("", "\n\"exports\": [3], "), 2, "exports[0]: expected an object");
    checkRefused(documentText("{\"name\": \"a\"},\n{\"name\": \"a\"}"), 2, R"(two tracks are named "a")");
}

TEST_CASE("a missing file and a folder are errors that name them") {
    const TemporaryFolder folder;
    CHECK(motion::open(folder / "軌道.json")
              .error()
              .message.english()
              .ends_with("軌道.json: there is no such file. Check its name and folder."));
    CHECK(motion::open(folder.path()).error().message.english().find("this is a folder") !=
          std::string::npos);
}

TEST_CASE("every truncated prefix of a file is an error on one of its lines") {
    const std::string text = contentsOf(sourceFile("tests/document/every_key.json"));
    for (std::size_t size = 0; size <= text.rfind('}'); ++size) {
        const std::string_view prefix(text.data(), size);
        const auto reading = doc::read(prefix);
        REQUIRE_FALSE(static_cast<bool>(reading));
        CHECK(reading.error().line >= 1);
        CHECK(reading.error().line <= 1 + std::ranges::count(prefix, '\n'));
    }
    const std::string wide = utf16(withPath(R"("data": "🚀")"), false);
    for (std::size_t size = 0; size < wide.size(); ++size)
        CHECK_FALSE(static_cast<bool>(doc::read(wide.substr(0, size))));
}

TEST_CASE("a byte order mark, UTF-16 and CR LF change neither the content nor the lines") {
    const auto spellings = [](const std::string& text) {
        std::string windows;
        for (const char c : text)
            windows += c == '\n' ? "\r\n" : std::string(1, c);
        return std::vector{"\xEF\xBB\xBF" + text, windows, utf16(text, true), utf16(windows, false)};
    };
    for (const std::string& bytes : spellings(withPath(R"("data": "Größe 巡逻 🚀")"))) {
        const auto reading = doc::read(bytes);
        REQUIRE(static_cast<bool>(reading));
        CHECK(reading->document.tracks[0]->data.text == "Größe 巡逻 🚀");
    }
    for (const std::string& bytes : spellings(withPath(R"("speed": -1)")))
        CHECK(doc::read(bytes).error().line == 3);
}

TEST_CASE("a vector has three spellings") {
    const motion::SolvedScene scene = sceneOf(R"({"name": "a", "type": "path", "points":
        [[1, 2, 3], [4, 5], {"x": 6, "y": 7, "z": 8}, {"position": {"x": 9, "y": 1}}, {"x": 2, "y": 3, "wait": 1}]})");
    const auto& points = scene.document.tracks[0]->as<doc::Path>()->points;
    const std::vector<Vec3> expected{{1, 2, 3}, {4, 5, 0}, {6, 7, 8}, {9, 1, 0}, {2, 3, 0}};
    CHECK(std::ranges::equal(points, expected, {}, &doc::Point::position));
    CHECK(points[4].wait == 1);
}

TEST_CASE("a Catmull-Rom path that ends on its start is closed, unless it says otherwise") {
    const auto pathWith = [](std::string_view keys, std::string_view last) {
        return *sceneOf(concat(R"({"name": "a", "type": "path", )", keys,
                               R"("points": [[0, 0], [1, 0], [1, 1], )", last, "]}"))
                    .document.tracks[0]
                    ->as<doc::Path>();
    };
    CHECK(pathWith("", "[0.000009, 0]").closed);
    CHECK(pathWith("", "[0, 0]").points.size() == 3);
    CHECK(pathWith("", R"({"position": [0, 0], "arrive": 7})").duration.value_or(0) == 7);
    CHECK_FALSE(pathWith("", "[0.00002, 0]").closed);
    CHECK(pathWith(R"("closed": false, )", "[0, 0]").points.size() == 4);
    CHECK_FALSE(pathWith(R"("curve": "linear", )", "[0, 0]").closed);
}

TEST_CASE("an unknown key draws a warning with its place and the nearest known key") {
    const auto opened = motion::openText(withPath(R"("duraton": 2)"), "a.json");
    REQUIRE(opened->warnings.size() == 1);
    CHECK(opened->warnings[0].track == "a");
    CHECK(
        opened->warnings[0].error.message ==
        R"(a.json, line 3: tracks[0] (in "a"): unknown key "duraton" is kept but has no effect. Did you mean "duration"?)");
}

} // namespace arcline::test
