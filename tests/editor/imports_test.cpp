#include "editor/files/imports.hpp"

#include "editor/desk.hpp"
#include "editor/scenery/level.hpp"
#include "scenery/shapes.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view roadTrack =
    R"({"name": "Road", "type": "path", "points": [[0, 0, 0], [1, 0, 0]]})";

std::filesystem::path importFixture(const std::string& name) {
    return sourceFile("tests/import/fixtures/" + name);
}

} // namespace

TEST_CASE("an import suits the open document, is selected, and is one undo step") {
    Desk desk(roadTrack);
    const std::string before = desk.text();
    desk.imports->receive(importFixture("road4.tscn"));
    desk.imports->wait();
    CHECK(desk.dialog == editor::Dialog::Import);
    CHECK(desk.text() == before);
    desk.imports->accept();
    CHECK(desk.dialog == editor::Dialog::None);
    CHECK(desk.path("Road 2").points[1].position == Vec3(-18, 1, -10));
    CHECK(desk.session.selection().items.size() == 2);
    CHECK(desk.undoSteps() == 1);
    desk.session.undo();
    CHECK(desk.text() == before);
}

TEST_CASE("a chosen encoding is kept for the next file that is not UTF-8") {
    const TemporaryFolder folder;
    writeFile(folder / "old.csv", "id,x,y\n\xCF\xF3\xF2\xFC,1,2");
    writeFile(folder / "new.csv", "id,x,y\nÉté,1,2");
    writeFile(folder / "level.obj", "# caf\xE9\n" + floorObj());
    Desk desk;
    desk.imports->receive(folder / "level.obj");
    desk.imports->receive(folder / "old.csv");
    desk.imports->wait();
    CHECK(desk.session.document().scenery.size() == 1);
    desk.imports->wait();
    CHECK_FALSE(desk.imports->trial()->scene);
    desk.imports->setOptions({.encoding = importer::Encoding::Cyrillic});
    desk.imports->wait();
    desk.imports->accept();
    desk.imports->receive(folder / "new.csv");
    std::filesystem::rename(folder / "old.csv", folder / "other.csv");
    desk.imports->receive(folder / "other.csv");
    desk.imports->finish();
    CHECK(desk.session.document().tracks.at(1)->name == "Été");
    CHECK(desk.session.document().tracks.at(2)->name == "Путь 2");
}

TEST_CASE("an empty document takes the file's handedness and plane") {
    Desk desk;
    desk.imports->open(importFixture("flat3.tscn"));
    desk.imports->finish();
    CHECK(desk.session.document().plane == doc::Plane::XY);
    CHECK(desk.session.document().handedness == doc::Handedness::Right);
    CHECK(desk.files.path().empty()); // Saving never replaces the source.
}

TEST_CASE("of files dropped together, the document opens and the rest go into it") {
    const TemporaryFolder folder;
    writeFile(folder / "level.json", documentText(roadTrack));
    Desk desk;
    for (const auto& file :
         {importFixture("points.json"), folder / "level.json", importFixture("curve.tres")})
        desk.imports->receive(file);
    desk.imports->finish();
    CHECK(desk.files.name() == "level.json");
    CHECK(desk.session.document().tracks.size() == 4);
    CHECK(desk.undoSteps() == 2);
}

TEST_CASE("Godot's paths line up with a level from Godot in either handedness") {
    const TemporaryFolder folder;
    writeFile(folder / "level.obj", floorObj());
    for (const bool bare : {true, false}) {
        Desk desk(bare ? "" : roadTrack);
        desk.level->add(folder / "level.obj");
        desk.imports->receive(importFixture("road4.tscn"));
        desk.imports->wait();
        CHECK(bare ==
              std::ranges::any_of(desk.imports->trial()->report.notes, [](const importer::Note& note) {
                  return note.text.english().find("becomes right-handed") != std::string::npos;
              }));
        desk.imports->accept();
        CHECK(desk.path(bare ? "Road" : "Road 2").points.at(1).position == Vec3(bare ? 18 : -18, 1, -10));
        CHECK(desk.session.document().handedness == (bare ? doc::Handedness::Right : doc::Handedness::Left));
    }
}

TEST_CASE("a table that cannot be understood is mapped by hand") {
    const TemporaryFolder folder;
    writeFile(folder / "log.csv", "9,1,2,3,4\n7,5,6,7,8\n");
    Desk desk;
    desk.imports->receive(folder / "log.csv");
    desk.imports->wait();
    CHECK(desk.imports->trial()->error.english().find("\"Columns\"") != std::string::npos);
    desk.imports->setRole(4, importer::Role::X);
    desk.imports->setRole(1, importer::Role::Z);
    desk.imports->wait();
    desk.imports->accept();
    CHECK(desk.path("log").points[1].position == Vec3(8, 0, 5));
}

} // namespace arcline::test
