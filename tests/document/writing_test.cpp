#include "base/text.hpp"
#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "motion/build/open.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

doc::Reading readingOf(std::string_view text) {
    Expected<doc::Reading> reading = doc::read(text);
    REQUIRE_MESSAGE(static_cast<bool>(reading), reading.error().message.english());
    return std::move(*reading);
}

std::string saved(std::string_view text) {
    return doc::write(readingOf(text).document);
}

void reverseKeys(Json& json) {
    if (json.key == "data" || json.key == "exports") return;
    if (json.is(Json::Kind::Object)) std::ranges::reverse(json.items);
    for (Json& item : json.items)
        reverseKeys(item);
}

} // namespace

TEST_CASE("a saved file is saved again byte for byte, whatever order its keys were in") {
    const std::string text = contentsOf(sourceFile("tests/document/every_key.json"));
    const auto opened = motion::openText(text, "every_key.json");
    REQUIRE_MESSAGE(static_cast<bool>(opened), opened.error().message.english());
    CHECK(opened->warnings.empty());
    CHECK(opened->scene.document.find("bomb")->hidden);
    CHECK(saved(text) == text);
    Json reversed = *parseJson(text);
    reverseKeys(reversed);
    CHECK(saved(printJson(reversed)) == text);
}

TEST_CASE("the writer gives curve and closed, one point a line, and no other default") {
    CHECK(saved(documentText(R"({"name": "a", "type": "path", "loop": "once", "bank": 0.0,
                                 "points": [[1.0, 2e0], {"position": {"x": 3, "y": -0.0, "z": 0.10}, "wait": 0}]})")) ==
          R"({
  "format": "arcline",
  "version": 1,
  "tracks": [
    {
      "name": "a",
      "type": "path",
      "curve": "centripetal",
      "closed": false,
      "points": [
        [1, 2, 0],
        [3, 0, 0.1]
      ]
    }
  ]
}
)");
}

TEST_CASE("numbers of every size read back exactly") {
    Dice dice(3);
    doc::Path path;
    for (int i = 0; i < 1000; ++i) {
        const double reach = std::pow(10.0, dice.between(i % 10 == 0 ? -320 : -9, 9));
        path.points.push_back({dice.within(reach)});
    }
    doc::Document document;
    document.add({.name = "a", .body = path});
    const doc::Document back = readingOf(doc::write(document)).document;
    CHECK(std::ranges::equal(back.tracks[0]->as<doc::Path>()->points, path.points, {}, &doc::Point::position,
                             &doc::Point::position));
}

TEST_CASE("an unknown key at any depth draws one warning and survives a save") {
    // Each @ becomes an unknown key of its own.
    const std::string_view pattern = R"({"format": "arcline", "version": 1, @, "tracks": [
        {"name": "a", "type": "path", @, "limits": {@}, "spin": {"x": 0, "y": 0, @}, "facing": {"x": 1, "y": 1, @},
         "copies": {@, "offsets": [[0, 0], {"x": 1, "y": 0, @}], "spread": {"x": 0, "y": 0, @}},
         "markers": [{"name": "m", "time": 1, @}],
         "points": [{"x": 0, "y": 0, @}, {"position": {"x": 1, "y": 0, @}, "in": {"x": 0, "y": 0, @}, @},
                    {"position": [1, 1], "scale": {"x": 1, "y": 1, "z": 1, @}}, {"position": [0, 0], @}]},
        {"name": "b", "type": "launch", "gravity": 9, "duration": 1, "bounces": {@}, "start": {"track": "a", @},
         "from": {"x": 0, "y": 0, @}, "to": {"track": "a", @, "offset": {"x": 0, "y": 0, @}}},
        {"name": "c", "type": "instance", "of": "a", "offset": {"x": 0, "y": 0, @}, @}],
        "obstacles": [{"name": "o", "shape": "box", @, "size": {"x": 1, "y": 1, "z": 1, @}}],
        "scenery": [{"file": "a.obj", @}], "exports": [{"to": "points", "file": "p.json", @}]})";
    std::string text;
    std::vector<std::string> members;
    for (const char c : pattern) {
        if (c == '@') members.push_back(concat("\"odd", members.size(), "\": [18446744073709551617, 1.10]"));
        text += c == '@' ? members.back() : std::string(1, c);
    }
    const std::string once = saved(text);
    for (const std::string& member : members)
        CHECK_MESSAGE(once.find(member) != std::string::npos, member);
    CHECK(readingOf(text).warnings.size() == members.size());
    CHECK(readingOf(once).warnings.size() == members.size());
    CHECK(saved(once) == once);
}

TEST_CASE("references follow a renamed track, and an edit shares the tracks that it leaves alone") {
    const doc::Document before = readingOf(contentsOf(sourceFile("tests/document/every_key.json"))).document;
    doc::Document after = before;
    after.edit(after.find("bomb")->id).name = "炸弹";
    CHECK(doc::write(after).find(R"("of": "炸弹")") != std::string::npos);
    CHECK(doc::write(after).find("bomb") == std::string::npos);
    CHECK(before.find("bomb") != nullptr);
    CHECK(after.tracks[0].get() == before.tracks[0].get());
}

} // namespace arcline::test
