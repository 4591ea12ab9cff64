#include "document/model/artwork.hpp"
#include "document/model/level_frame.hpp"
#include "document/model/screen.hpp"
#include "import/reading.hpp"

namespace arcline::test {
namespace {

std::string tiledMap(std::string_view layers, std::string_view attributes = R"(orientation="orthogonal")") {
    return concat(R"(<map width="4" height="3" tilewidth="64" tileheight="32" )", attributes, ">", layers,
                  "</map>");
}

std::string tiledObjects(std::string_view objects) {
    return concat(R"(<objectgroup name="routes">)", objects, "</objectgroup>");
}

} // namespace

TEST_CASE("Tiled: a point is moved, projected, turned and then offset") {
    const std::string layers = R"(<group offsetx="100"><objectgroup offsety="7" visible="0">
        <object x="32" y="0" rotation="90"><polyline points="0,0 32,0"/></object></objectgroup></group>)";
    CHECK(Reading(tiledMap(layers)).points() == Points{{132, -7, 0}, {132, -39, 0}});
    // The origin is at (96 + 32, 16), and the line runs (32, 16) before it is turned.
    CHECK(Reading(tiledMap(layers, R"(orientation="isometric")")).points() ==
          Points{{228, -23, 0}, {212, -55, 0}});
    CHECK(Reading(tiledMap(layers, R"(orientation="oblique" skewx="16" skewy="32")")).points() ==
          Points{{132, -23, 0}, {116, -55, 0}});
    CHECK(Reading(tiledMap(layers, R"(orientation="staggered")")).points() ==
          Reading(tiledMap(layers)).points());
}

TEST_CASE("Tiled: XML and JSON give the same names, shapes and data") {
    const Reading xml(tiledMap(tiledObjects(R"(<object name="bat" type="flier"><properties>
        <property name="hp" type="int" value="3"/><property name="boss" type="bool" value="true"/>
        <property name="code" value="007"/><property name="says">one
two</property>
        <property name="loot" type="class"><properties><property name="odds" type="float" value="0.5"/></properties></property>
        <property name="keys" type="list"><item type="object" value="4"/><item value="a"/></property>
        </properties><polygon points="0,0 5,0 5,5"/></object>
        <object class="cart"><polyline points="0,0 1,1 0,0"/></object>
        <object><polyline points="1,1"/></object><object><ellipse/></object>)")));
    const Reading json(
        R"({"orientation": "orthogonal", "tilewidth": 64, "layers": [{"name": "routes", "objects": [
        {"name": "bat", "type": "flier", "polygon": [{}, {"x": 5}, {"x": 5, "y": 5}], "properties": [
          {"name": "hp", "type": "int", "value": 3}, {"name": "boss", "type": "bool", "value": true},
          {"name": "code", "type": "string", "value": "007"}, {"name": "says", "value": "one\ntwo"},
          {"name": "loot", "type": "class", "value": {"odds": 0.5}},
          {"name": "keys", "type": "list", "value": [{"type": "object", "value": 4}, {"type": "string", "value": "a"}]}]},
        {"name": "", "class": "cart", "polyline": [{}, {"x": 1, "y": 1}, {}]},
        {"polyline": [{"x": 1, "y": 1}]}, {"ellipse": true}]}]})");
    for (const Reading* reading : {&xml, &json}) {
        REQUIRE(reading->scene.motions.size() == 3);
        CHECK(
            printJsonLine(reading->track().data) ==
            R"({"hp": 3, "boss": true, "code": "007", "says": "one\ntwo", "loot": {"odds": 0.5}, "keys": [4, "a"]})");
        CHECK(reading->path(0).closed);
        CHECK_FALSE(reading->path(1).closed);
        CHECK(reading->track(0).name == "bat");
        CHECK(reading->track(1).name == "cart");
        CHECK(reading->track(2).name == "routes");
        CHECK(reading->says("neither polylines nor polygons"));
        CHECK(doc::isInPixels(reading->scene.document));
    }
    CHECK(isRefused(tiledMap(tiledObjects(R"(<object x="left"><polyline points="0,0"/></object>)")),
                    "\"left\""));
    CHECK(isRefused(tiledMap(tiledObjects(R"(<object><polyline points="0,0 1;2"/></object>)")), "\"1;2\""));
}

TEST_CASE("Tiled: a template gives what its instance leaves out") {
    const TemporaryFolder folder;
    std::filesystem::create_directory(folder / "parts");
    writeFile(folder / "parts/guard.tx", R"(<template><object name="guard" rotation="90"><properties>
        <property name="hp" type="int" value="3"/><property name="team" value="red"/></properties>
        <polyline points="0,0 10,0"/></object></template>)");
    writeFile(folder / "fence.tj",
              R"({"type": "template", "object": {"type": "fence", "polygon": [{}, {"x": 2}]}})");
    writeFile(folder / "map.tmx", tiledMap(tiledObjects(R"(<object template="parts/guard.tx" x="5" y="5"/>
        <object template="parts\guard.tx" name="chief" rotation="0"><properties><property name="hp" type="int" value="9"/></properties></object>
        <object template="fence.tj"/><object template="lost.tx"/><object template="parts"/>
        <object template="https://example.invalid/a.tx"/>)")));
    const Reading reading = Reading::ofFile(folder / "map.tmx");
    REQUIRE(reading.scene.motions.size() == 3);
    CHECK(reading.track(0).name == "guard");
    CHECK(reading.points(0) == Points{{5, -5, 0}, {5, -15, 0}});
    CHECK(reading.points(1) == Points{{0, 0, 0}, {10, 0, 0}});
    CHECK(printJsonLine(reading.track(1).data) == R"({"hp": 9, "team": "red"})");
    CHECK(reading.track(2).name == "fence");
    CHECK(reading.says("\"lost.tx\", which is missing"));
    CHECK(reading.says("\"parts\", which is empty or not an ordinary file"));
    CHECK(reading.says("a network address"));
    CHECK_FALSE(reading.says("neither polylines"));
    CHECK(isRefused(contentsOf(folder / "map.tmx"), "Tiled map holds no path without its templates"));
    for (const auto& [text, cause] : {std::pair("version https://git-lfs.github.com/spec/v1", "git lfs pull"),
                                      std::pair("{\n<<<<<<< HEAD\n", "line 2: the file has an unresolved")}) {
        writeFile(folder / "fence.tj", text);
        CHECK(isRefused(contentsOf(folder / "map.tmx"), cause, {.folder = folder.path()}));
    }

    writeFile(folder / "fence.tj", R"({"object": {"template": "parts/guard.tx"}})");
    writeFile(folder / "parts/guard.tx", R"(<template><object template="../fence.tj"/></template>)");
    CHECK(isRefused(contentsOf(folder / "map.tmx"), "cycle", {.folder = folder.path()}));
    writeFile(folder / "fence.tj", "{\n\"object\": ");
    CHECK(isRefused(contentsOf(folder / "map.tmx"), "\"fence.tj\", cannot be read: line 2",
                    {.folder = folder.path()}));
}

TEST_CASE("Tiled: the map's extent is the level frame") {
    const std::string line = tiledObjects(R"(<object><polyline points="0,0 1,1"/></object>)");
    const auto frameOf = [&](std::string_view attributes, std::string_view more = "") {
        const doc::LevelFrame frame =
            doc::levelFrameOf(Reading(tiledMap(concat(line, more), attributes)).scene.document).value();
        return Points(frame.begin(), frame.end());
    };
    CHECK(frameOf("") == Points{{0, -96, 0}, {256, 0, 0}});
    CHECK(frameOf(R"(orientation="isometric")") == Points{{0, -112, 0}, {224, 0, 0}});
    CHECK(frameOf(R"(orientation="staggered" staggeraxis="y")") == Points{{0, -64, 0}, {288, 0, 0}});
    CHECK(frameOf(R"(orientation="hexagonal" staggeraxis="x" hexsidelength="32")") ==
          Points{{0, -112, 0}, {208, 0, 0}});
    CHECK(frameOf(R"(infinite="1")",
                  R"(<layer><data><chunk x="-2" y="1" width="2" height="2"/></data></layer>)") ==
          Points{{-128, -96, 0}, {0, -32, 0}});
}

TEST_CASE("Tiled: an image layer is a backdrop, and follows the tracks onto the ground") {
    const TemporaryFolder folder;
    std::filesystem::copy_file(sourceFile("tests/import/fixtures/sky.png"), folder / "sky.png"); // 8 by 4.
    writeFile(
        folder / "map.tmx",
        tiledMap(concat(R"(<group offsetx="10" opacity="0.5"><imagelayer offsety="20" opacity="0.5">
                  <image source="sky.png"/></imagelayer></group><imagelayer><image source="far.png"/></imagelayer>)",
                        tiledObjects(R"(<object x="14" y="22"><polyline points="0,0 1,1"/></object>)"))));
    const Reading flat = Reading::ofFile(folder / "map.tmx");
    REQUIRE(flat.scene.document.scenery.size() == 1);
    CHECK(flat.scene.document.scenery[0].position == Vec3(14, -22, 0));
    CHECK(flat.scene.document.scenery[0].opacity == 0.25);
    CHECK(std::filesystem::equivalent(doc::pathOf(flat.scene.document.scenery[0]), folder / "sky.png"));
    CHECK(flat.says("\"far.png\", which is missing"));
    const Reading laid = Reading::ofFile(folder / "map.tmx", {.scale = 0.5, .into = importer::Destination{}});
    CHECK(laid.scene.document.scenery.at(0).position == laid.points()[0]);
    CHECK(laid.scene.document.scenery.at(0).scale.value == Vec3(0.5));
}

} // namespace arcline::test
