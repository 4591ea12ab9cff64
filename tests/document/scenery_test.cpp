#include "base/text.hpp"
#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "document/model/artwork.hpp"
#include "support/support.hpp"

namespace arcline::test {
namespace {

doc::Reading readingWith(std::string_view keys) {
    Expected<doc::Reading> reading =
        doc::read(documentText(R"({"name": "a", "type": "path", "points": [[0, 0, 0]]})", keys));
    REQUIRE_MESSAGE(static_cast<bool>(reading), reading.error().message.english());
    return std::move(*reading);
}

Json savedJson(const doc::Document& document) {
    const Expected<Json> json = parseJson(doc::write(document));
    REQUIRE_MESSAGE(static_cast<bool>(json), json.error().message.english());
    return *json;
}

} // namespace

TEST_CASE("a scenery row that cannot be read opens with warnings and is saved whole") {
    const std::string rows = R"([{"file": 7, "position": "here", "rotation": [0, 0, 0, 1], "scale": null,
        "opacity": 50, "launchHits": [{"track": "gone"}]}, {}, {"file": "a.obj", "position": {"x": 1, "w": 2}}])";
    doc::Reading reading = readingWith(concat(R"("scenery": )", rows, ","));
    CHECK(reading.warnings.size() >= 7);
    CHECK(reading.document.scenery[0].scale.value == doc::Vec3(1));
    CHECK(savedJson(reading.document)["scenery"] == *parseJson(rows));

    reading.document.scenery[0].position = {1, 2, 3};
    CHECK(savedJson(reading.document)["scenery"].items[0]["position"] == Json::of(doc::Vec3(1, 2, 3)));
}

TEST_CASE("a stand-in is saved under editor and follows its track's name") {
    doc::Document document =
        readingWith(R"("editor": {"standIns": {"a": {"file": "ship.glb", "scale": 2}, "other": 5}},)")
            .document;
    REQUIRE(document.tracks[0]->standIn.has_value());
    document.edit(document.tracks[0]->id).name = "b";
    CHECK(savedJson(document)["editor"] ==
          *parseJson(R"({"standIns": {"other": 5, "b": {"file": "ship.glb", "scale": 2}}})"));
}

TEST_CASE("references to files stay right wherever the document is saved") {
    const std::filesystem::path root = std::filesystem::temp_directory_path() / "no-such-project";
    doc::Document document = readingWith(R"("editor": {"standIns": {"a": {"file": "ship.glb"}}},
        "scenery": [{"file": ".\\art\\level.obj"}, {"file": "C:/art/sky.png"}, {}],)")
                                 .document;
    doc::anchorArtwork(document, root / "design/one.json");
    doc::setFile(document.scenery[2], root / "maps/map.png");
    const auto namesIn = [&](const char* file) {
        doc::Document copy = document;
        doc::rebaseArtwork(copy, root / file);
        std::string names;
        for (const doc::Artwork* artwork : doc::artworkOf(copy))
            names += artwork->file + " ";
        return names;
    };
    CHECK(namesIn("design/two.json") == R"(.\art\level.obj C:/art/sky.png ../maps/map.png ship.glb )");
    CHECK(namesIn("two.json") == "design/art/level.obj C:/art/sky.png maps/map.png design/ship.glb ");
}

} // namespace arcline::test
