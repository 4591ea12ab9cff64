#include "base/text.hpp"
#include "document/formulas/arithmetic.hpp"
#include "document/formulas/driven.hpp"
#include "document/formulas/parameter_values.hpp"
#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "files/samples.hpp"
#include "support/containing.hpp"

#include <arcline/arcline.hpp>

#include <numbers>

namespace arcline::test {
namespace {

constexpr std::string_view gravityParameter =
    R"("parameters": [{"name": "g", "value": 8, "min": 1, "max": 40}],)";

std::string lobWith(std::string_view keys) {
    return concat(
        R"({"name": "lob", "type": "launch", "from": [0, 0, 0], "to": [30, "=g/4", 0], "duration": 2)", keys,
        "}");
}

std::string faultOf(std::string_view tracks, std::string_view keys = gravityParameter,
                    const doc::Tuning& tuning = {}) {
    return doc::read(documentText(tracks, keys), tuning).error().message.english();
}

// Turns every number into a formula that gives it while "zero" is 0, and counts them.
std::size_t driveEveryNumber(Json& json) {
    if (json.key == "data" || json.key == "layer" || json.key == "layers") return 0;
    if (json.is(Json::Kind::Number) && json.number <= doc::seedRange.highest) {
        json.kind = Json::Kind::String;
        json.text = concat("=", json.text, " + zero");
        return 1;
    }
    std::size_t count = 0;
    for (Json& item : json.items)
        count += driveEveryNumber(item);
    return count;
}

std::size_t countOf(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

} // namespace

TEST_CASE("a formula is worked out as at school") {
    const doc::NamedValues values{{"a", 2}, {"A", 5}, {"速度", 3}, {"e3", 7}};
    for (const auto& [formula, result] :
         std::initializer_list<std::pair<const char*, double>>{{"=1+2*3", 7},
                                                               {"=(1+2)*3", 9},
                                                               {"=8/2/2", 2},
                                                               {"=1-2-3", -4},
                                                               {"=-a^2", -4},
                                                               {"=2^3^2", 512},
                                                               {"=a*-A", -10},
                                                               {"= 1e3 + e3 ", 1007},
                                                               {"=1E-1", 0.1},
                                                               {"=速度×a−1", 5},
                                                               {"=（a+1）÷2", 1.5},
                                                               {"=sqrt(8*a)", 4},
                                                               {"=pi", std::numbers::pi},
                                                               {"=.5", 0.5}}) {
        INFO(formula);
        const Expected<double> got = doc::resultOf(formula, values);
        REQUIRE(static_cast<bool>(got));
        CHECK(*got == result);
    }
    for (const auto& [formula, cause] : std::initializer_list<std::pair<std::string, const char*>>{
             {"=", "a number is missing"},
             {"=2a", "is missing before"},
             {"=1,5", "with a point"},
             {"=1/(a-2)", "divides by zero"},
             {"=1e308*10", "no result"},
             {"=sqrt(-1)", "no result"},
             {"=(1", "not closed"},
             {"=1)", "never opened"},
             {"=e4", R"(Did you mean "e3"?)"},
             {"=" + std::string(100, '(') + "1", "too many brackets"},
             {"=" + std::string(5000, '1'), "longer than 1000"}}) {
        CHECK(doc::resultOf(formula, values).error().message.english() == Containing{cause});
    }
}

TEST_CASE("every number of every frozen document can be a formula, which a save keeps") {
    for (const auto& file : frozen(".json")) {
        INFO(utf8(file));
        const std::string plain = doc::write(doc::read(contentsOf(file))->document);
        Json json = *parseJson(plain);
        if (json["parameters"].present()) continue;
        std::size_t count = 0;
        for (Json& member : json.items)
            count += member.key == "tracks" || member.key == "obstacles" ? driveEveryNumber(member) : 0;
        json.add("parameters", *parseJson(R"([{"name": "zero", "value": 0}])"));
        Expected<doc::Reading> driven = doc::read(printJson(json));
        REQUIRE_MESSAGE(static_cast<bool>(driven), driven.error().message);
        doc::Document& document = driven->document;
        CHECK(driven->warnings.empty());
        const std::string saved = doc::write(document);
        CHECK(countOf(saved, "+ zero") == count);

        // Every formula is found at its number, and without them it is the plain document again.
        REQUIRE(static_cast<bool>(doc::applyFormulas(document)));
        CHECK(doc::write(document) == saved);
        doc::rewriteFormulas(document, [](const std::string&) { return std::string(); });
        document.parameters.clear();
        CHECK(*parseJson(doc::write(document)) == *parseJson(plain));
    }
}

TEST_CASE("a fault in a formula is an error with its place") {
    CHECK(
        faultOf(lobWith(R"(, "gravity": "=gg")")) ==
        R"(tracks[0].gravity (in "lob"): "=gg" cannot be worked out: there is no parameter named "gg". Did you mean "g"?)");
    CHECK(faultOf(lobWith(R"(, "radius": "=1-g")")) ==
          R"(tracks[0].radius (in "lob"): "=1-g" gives -7, which is out of range: it must be at least 0)");
    CHECK(faultOf(lobWith(R"(, "lens": {"fov": "=nope"})")) == Containing{"tracks[0].lens.fov"});
    CHECK(faultOf(lobWith(""), gravityParameter, {.set = {{"g", 41}}}) ==
          R"(parameters[0] (in "g"): 41 is out of range: it must be at most 40)");
    CHECK(faultOf(lobWith(""), gravityParameter, {.set = {{"G", 2}}}) == Containing{R"(Did you mean "g"?)"});
    CHECK(faultOf(lobWith(""), gravityParameter, {"hard"}) == R"(there is no variant named "hard")");
    CHECK(faultOf("", R"("parameters": [{"name": "a", "value": "=b"}, {"name": "b", "value": "=1+a"}],)") ==
          Containing{R"(a cycle through "a" and "b")"});
    CHECK(faultOf("", R"("parameters": [{"name": "a", "value": 1}, {"name": "a", "value": 1}],)") ==
          Containing{"two parameters"});
    CHECK(faultOf(lobWith(""), R"("parameters": [{"name": "g", "value": "8"}],)") ==
          R"(parameters[0].value: expected a number, not the text "8". Remove the quotes)");
    CHECK(faultOf("", R"("fps": "=60",)") == Containing{"expected a number"});
}

TEST_CASE("names, data and layers are never formulas, and counts are rounded") {
    const motion::SolvedScene scene = sceneOf(
        R"({"name": "=g", "type": "path", "points": [[0,0]], "data": "=g", "copies": {"count": "=g/3", "seed": "=g"}})",
        concat(gravityParameter,
               R"("obstacles": [{"name": "=x", "shape": "sphere", "radius": "=g", "layer": "=x"}],)"));
    const doc::Track& track = *scene.document.find("=g");
    CHECK(track.data.text == "=g");
    CHECK(track.copies->count == 3);
    CHECK(track.copies->seed == 8);
    CHECK(scene.document.obstacles[0].radius == 8);
}

TEST_CASE("what a released document held under the new keys is kept") {
    const auto reading = doc::read(documentText("", R"("parameters": {"a": 1}, "variants": [3],)"));
    REQUIRE(static_cast<bool>(reading));
    CHECK(reading->warnings.size() == 2);
    const Json saved = *parseJson(doc::write(reading->document));
    CHECK(saved["parameters"]["a"].number == 1);
    CHECK(saved["variants"].items.size() == 1);
}

TEST_CASE("a long chain of parameters is worked out in any order") {
    std::vector<doc::Parameter> chain;
    for (int i = 0; i < 20'000; ++i)
        chain.push_back({concat("p", i), Json::of(concat("=p", i + 1, "+1"))});
    chain.push_back({"p20000", Json::of(0)});
    CHECK(doc::valuesOf(chain, {}, {})->at("p0") == 20'000);
}

TEST_CASE("a path closes itself only if the same formulas place both its ends") {
    const auto pathEnding = [](std::string_view last) {
        return sceneOf(concat(R"({"name": "p", "type": "path", "points": [["=g", 0], [0, 5], [3, 9], )", last,
                              "]}"),
                       gravityParameter)
            .document;
    };
    CHECK(pathEnding(R"(["= g", 0])").tracks[0]->as<doc::Path>()->closed);
    CHECK_FALSE(pathEnding("[8, 0]").tracks[0]->as<doc::Path>()->closed);
    const std::string timed = doc::write(pathEnding(R"({"position": ["=g", 0], "arrive": "=g/2"})"));
    const auto again = doc::read(timed, {.set = {{"g", 6}}});
    REQUIRE_MESSAGE(static_cast<bool>(again), again.error().message);
    CHECK(again->document.tracks[0]->as<doc::Path>()->closing->arrive == 3);
}

TEST_CASE("a game loads a document with its own values, or a variant") {
    const std::string text = documentText(
        lobWith(""), concat(gravityParameter, R"("variants": [{"name": "hard", "set": {"g": 20}}],)"));
    CHECK(parse(text)->find("lob")->position(2) == Near{{30, 2, 0}});
    CHECK(parse(text, "level", {}, "hard")->find("lob")->position(2) == Near{{30, 5, 0}});
    const Result<Scene> both = parse(text, "level", {{"g", 12}}, "hard");
    CHECK(both->find("lob")->position(2) == Near{{30, 3, 0}});
    CHECK(both->parameter("g") == 12);
    CHECK_FALSE(both->parameter("h"));
}

} // namespace arcline::test
