#include "import/merge/merge.hpp"

#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "document/model/artwork.hpp"
#include "import/merge/record.hpp"
#include "import/reading.hpp"

namespace arcline::test {
namespace {

using State = importer::Offer::State;

std::string mapWith(std::string_view objects) {
    return concat("<map><objectgroup>", objects, "</objectgroup></map>");
}

std::string routeOf(int id, std::string_view name, std::string_view points, std::string_view more = "") {
    return concat("<object id=\"", id, "\" name=\"", name, "\">", more, "<polyline points=\"", points,
                  "\"/></object>");
}

// A document that is saved and opened between imports.
struct Project {
    doc::Document document;
    importer::Merged last;
    importer::Options options{.name = "level.tmx", .folder = "maps"};
    // Each edit copies its track, and a check may still hold the one before.
    std::vector<std::shared_ptr<const doc::Track>> replaced;

    void import(std::string_view file, const importer::Wishes& wishes = {}) {
        document = motion::build(doc::read(doc::write(document))->document).document;
        doc::anchorArtwork(document, *options.folder / "saved.json");
        importer::aimAt(document, options);
        const importer::Imported imported = importer::read(file, options);
        REQUIRE_MESSAGE(static_cast<bool>(imported.document), imported.document.error().message.english());
        last = importer::merge(document, imported, options, wishes);
        document = last.document;
        REQUIRE(motion::build(document).firstInvalid() == nullptr);
    }
    doc::Track& track(std::size_t index = 0) {
        return document.edit(replaced.emplace_back(document.tracks.at(index))->id);
    }
    doc::Path& path(std::size_t index = 0) { return *track(index).as<doc::Path>(); }
    bool says(std::string_view words) const {
        return std::ranges::any_of(last.notes, [&](const importer::Note& note) {
            return note.text.english().find(words) != std::string::npos;
        });
    }
};

} // namespace

TEST_CASE_FIXTURE(Project, "an update changes the shape, and keeps the timing, markers and links") {
    import(mapWith(routeOf(1, "guard", "0,0 100,0 100,100")));
    track().name = "sentry";
    path().duration = 8;
    path().curve = doc::Curve::Centripetal;
    path().points[1].wait = 2;
    track().markers = {{.name = "look", .point = 1}, {.name = "shout", .point = 1.5}};
    track().channels = {{"opacity", {{.point = 2}}}};
    const doc::Id guard = track().id;
    const doc::Id post = document.add({.name = "post", .body = doc::Anchor{{Vec3(100, -100, 0)}}});
    path().setTie(2, {.track = post});
    document.add({.name = "shot",
                  .body = doc::Launch{.from = {.track = guard}, .velocity = unitY},
                  .start = doc::Time{0, guard, "look"}});

    import(mapWith(routeOf(1, "renamed in Tiled", "0,0 50,-20 110,0 100,100")));
    REQUIRE(document.tracks.size() == 3);
    CHECK(track().name == "sentry");
    CHECK(path().points.at(2).position == Vec3(110, 0, 0));
    CHECK(path().points[1].wait == 0);
    CHECK(path().points[2].wait == 2);
    CHECK(path().duration == 8);
    CHECK((path().curve == doc::Curve::Centripetal));
    CHECK(track().markers[0].point == 2);
    CHECK(track().markers[1].point == 2.5);
    CHECK(track().channels[0].keys[0].point == 3);
    CHECK(path().tieOf(3) != nullptr);
    CHECK(track(2).start->track == track().id);

    import(mapWith(routeOf(1, "guard", "500,0 600,100")));
    CHECK(track().markers[0].point > 0);
    CHECK(track().markers[0].point < track().markers[1].point);
    CHECK(track().markers[1].point < 1);
    CHECK(says("had timing or ties are gone"));
}

TEST_CASE_FIXTURE(Project, "a pass keeps its length of time when its last point is no longer the last") {
    import(mapWith(routeOf(1, "a", "0,0 10,0")));
    path().points[1].arrive = 9;
    import(mapWith(routeOf(1, "a", "0,0 10,0 20,0")));
    CHECK(motion::build(document).motions[0]->position(4.5) == Near{{10, 0, 0}});
}

TEST_CASE_FIXTURE(Project, "arrivals that no longer fit give way to the duration") {
    import(mapWith(routeOf(1, "a", "0,0 10,0 10,0")));
    path().points[1].arrive = path().points[2].arrive = 3;
    import(mapWith(routeOf(1, "a", "0,0 10,0 20,0")));
    CHECK(path().duration == 3);
    CHECK(says("do not fit"));
}

TEST_CASE_FIXTURE(Project,
                  "what the file alone has changed follows it, and what both have stays the designer's") {
    const auto tween = [](std::string_view keys) {
        return concat("%YAML 1.1\n--- !u!114 &3\nMonoBehaviour:\n  wps: [{x: 4}]\n  pathType: 0\n", keys);
    };
    import(tween("  duration: 2\n  delay: 1\n  easeType: 6"));
    track().start = doc::Time{7};
    path().points[1].position.y = 1;
    import(tween("  duration: 3\n  delay: 2\n  easeType: 1"));
    CHECK(path().duration == 3);
    CHECK((path().ease.kind == doc::Ease::Kind::Linear));
    CHECK(track().start->offset == 7);
    CHECK(path().points[1].position.y == 1);
    CHECK(says("keeps your own \"start\""));
}

TEST_CASE_FIXTURE(Project, "data is updated key by key") {
    const auto withData = [](std::string_view properties) {
        return mapWith(routeOf(1, "a", "0,0 1,0", concat("<properties>", properties, "</properties>")));
    };
    import(withData(R"(<property name="hp" value="1"/><property name="old" value="x"/>)"));
    track().data.add("mine", Json::of(5));
    import(withData(R"(<property name="hp" value="2"/><property name="new" value="y"/>)"));
    CHECK(printJsonLine(track().data) == R"({"hp": "2", "mine": 5, "new": "y"})");
}

TEST_CASE_FIXTURE(Project, "tracks come and go only as the designer ticks them") {
    const std::string wall = routeOf(2, "wall", "0,0 0,9");
    import(mapWith(routeOf(1, "a", "0,0 1,0") + wall + routeOf(3, "gone", "5,5 6,6")),
           {.ticks = {{"2", false}}});
    REQUIRE(document.tracks.size() == 2);
    const std::string next = mapWith(routeOf(1, "a", "0,0 2,0") + wall + routeOf(4, "gone", "7,7 8,8"));
    import(next, {.ticks = {{"1", false}}});
    CHECK((last.offers[0].state == State::Changed && last.offers[1].state == State::LeftOut));
    CHECK(path().points[1].position.x == 1);
    CHECK(track(2).name == "gone 2");
    CHECK(says("\"gone\" is no longer in the file"));

    track().locked = true;
    const std::string before = doc::write(document);
    import(next);
    CHECK((last.offers[0].state == State::Locked && last.offers[2].state == State::Same));
    CHECK(doc::write(document) == before);
    import(next, {.update = false});
    CHECK(document.tracks.size() == 6);
}

TEST_CASE_FIXTURE(Project, "a copy follows the file unless it was moved") {
    import(mapWith(routeOf(1, "a", "0,0 1,0")));
    for (const char* name : {"later", "elsewhere"}) {
        doc::Track copy = track();
        copy.id = doc::Id::None;
        copy.name = name;
        document.add(copy);
    }
    path(2).points[0].position.y = 50;
    import(mapWith(routeOf(1, "a", "0,0 2,0")));
    CHECK(path(0).points[1].position.x == 2);
    CHECK(path(1).points[1].position.x == 2);
    CHECK(path(2).points[1].position.x == 1);
}

TEST_CASE_FIXTURE(
    Project, "a file of the same name in another folder updates only when asked, with the same settings") {
    options.scale = 0.5;
    import(mapWith(routeOf(1, "a", "0,0 2,0")));
    options = {.name = "level.tmx", .folder = "other"};
    const std::string moved = mapWith(routeOf(1, "a", "0,0 8,0"));
    const importer::Merged offered = importer::merge(document, importer::read(moved, options), options);
    CHECK((offered.importedBefore && !offered.updates));
    importer::recallSettings(document, importer::earlierSourceOf(document, options).value(), options);
    import(moved, {.update = true});
    CHECK(path().points[1].position.x == 4);
    CHECK(importer::earlierSourceOf(document, options) == "other/level.tmx");
}

TEST_CASE_FIXTURE(Project, "a map's origin goes to the corner from which the document counts") {
    document = doc::read(documentText(
                             "", R"("plane": "xz", "editor": {"screen": [200, 100], "origin": "top-left"},)"))
                   ->document;
    import(mapWith(routeOf(1, "a", "0,0 200,100")));
    CHECK(path().points[0].position == Vec3(-100, 0, 50));
    CHECK(path().points[1].position == Vec3(100, 0, -50));
}

TEST_CASE_FIXTURE(Project,
                  "a map lies in the screen frame unless it is centred, and an update remembers which") {
    const doc::Document blank =
        doc::read(documentText("", R"("plane": "xy", "editor": {"screen": [200, 100]},)"))->document;
    document = blank;
    import(mapWith(routeOf(1, "a", "0,0 200,100")));
    CHECK(path().points[0].position == Vec3(-100, 50, 0));
    document = blank;
    options.origin = importer::Origin::Centre;
    import(mapWith(routeOf(1, "a", "0,0 200,100")));
    options.origin.reset();
    importer::recallSettings(document, importer::sourceNameOf(options), options);
    import(mapWith(routeOf(1, "a", "0,0 50,100")));
    CHECK(path().points[1].position == Vec3(50, -100, 0));

    document = {};
    options.origin.reset();
    import(mapWith(routeOf(1, "a", "0,0 50,100")));
    document.editor.add("screen", blank.editor["screen"]);
    importer::recallSettings(document, importer::sourceNameOf(options), options);
    import(mapWith(routeOf(1, "a", "0,0 50,100")));
    CHECK(last.updated == 0);
}

TEST_CASE_FIXTURE(Project, "a backdrop stays where the designer put it until the file moves it") {
    options.folder = sourceFile("tests/import/fixtures");
    const auto importWithImageAt = [&](int x) {
        import(concat("<map><imagelayer offsetx=\"", x,
                      R"("><image source="sky.png"/></imagelayer><objectgroup>)", routeOf(1, "a", "0,0 1,0"),
                      "</objectgroup></map>"));
    };
    importWithImageAt(0);
    document.scenery.at(0).position.x = 50;
    importWithImageAt(0);
    CHECK(document.scenery.at(0).position.x == 50);
    importWithImageAt(10);
    CHECK(document.scenery.size() == 1);
    CHECK(document.scenery.at(0).position.x == 14);
}

TEST_CASE_FIXTURE(Project, "a log takes its new fixes") {
    options.name = "log.csv";
    import("t,x,y,z\n0,0,0,0\n1,1,0,0\n");
    track().radius = 2;
    import("t,x,y,z\n0,0,0,0\n1,1,0,0\n2,5,0,0\n");
    CHECK(track().as<doc::Feed>()->fixes.size() == 3);
    CHECK(track().radius == 2);
}

} // namespace arcline::test
