#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "editor/site.hpp"
#include "view/composer.hpp"
#include "view/shot.hpp"
#include "view/ways.hpp"

namespace arcline::test {
namespace {

using render::Picture;

// A site whose images are all 8 by 4 pixels, and are never read from a file.
struct Studio : Site {
    view::Composer composer;

    Studio(std::string_view tracks, std::string_view keys) : Site(tracks, keys) {
        scenery::Library::Entries entries;
        for (const std::filesystem::path& file : scenery::filesOf(session.document())) {
            scenery::Asset image;
            image.positions = {{-4, -2, 0}, {4, -2, 0}, {4, 2, 0}};
            image.triangles = {{0, 1, 2}};
            image.imageSize = {8, 4};
            image.pixels.resize(32);
            image.bvh = scenery::Bvh(image.positions, image.triangles);
            entries[file].asset = std::make_shared<const scenery::Asset>(std::move(image));
        }
        session.showSimulated(std::make_shared<const editor::SolvedScene>(
            motion::build(session.document(), nullptr,
                          {.meshes = std::make_shared<const scenery::Library>(std::move(entries))})));
    }
    const Picture& at(double time) {
        playback.time = time;
        viewport.refresh();
        composer.update(*this);
        return composer.picture();
    }
    const render::Model::Instance& objectAt(double time) { return at(time).standIns.at(0).instances.at(0); }
    editor::Bounds boundsAt(double time) {
        const render::Model& model = at(time).standIns.at(0);
        editor::Bounds bounds;
        for (const glm::vec3& vertex : model.positions)
            bounds.add(model.instances.at(0).position + model.instances.at(0).axes * vertex);
        return bounds;
    }
};

std::string dressed(std::string_view standIn, std::string_view keys = {}) {
    return concat(keys, R"("editor": {"standIns": {"a": {)", standIn, "}}},");
}

// Right for a second, left and up at 3:4 for a second, then straight up for a second.
constexpr std::string_view swimmer = R"({"name": "a", "type": "path", "curve": "linear", "speed": 5,
    "points": [[0, 0, 0], [5, 0, 0], [1, 3, 0], [1, 8, 0]]})";
constexpr std::string_view stroller =
    R"({"name": "a", "type": "path", "duration": 4, "points": [[0, 0, 0], [0, 0, 8]]})";

} // namespace

TEST_CASE("picture: a sprite flips, tilts or turns as the players' SpritePose says") {
    struct Case {
        const char* facing;
        double time;
        Vec3 right, up;
    };
    for (const Case& want : {Case{"", 0.5, unitX, unitY},
                             {"", 1.5, {-0.8, 0.6, 0}, {0.6, 0.8, 0}},
                             {"", 2.9, unitY, unitX},
                             {R"(, "facing": "angle")", 1.5, {-0.8, 0.6, 0}, {-0.6, -0.8, 0}},
                             {R"(, "facing": "flip")", 1.5, -unitX, unitY},
                             {R"(, "facing": "flip")", 2.9, -unitX, unitY},
                             {R"(, "facing": "none")", 1.5, unitX, unitY}}) {
        INFO(std::string(want.facing), " at ", want.time);
        Studio studio(swimmer, dressed(concat(R"("file": "fish.png")", want.facing), R"("plane": "xy",)"));
        CHECK(Vec3(studio.objectAt(want.time).axes[0]) == Near{want.right});
        CHECK(Vec3(studio.objectAt(want.time).axes[1]) == Near{want.up});
    }
}

TEST_CASE("picture: seen from above, a sprite's right leads, and it is not mirrored") {
    for (const char* hand : {"left", "right"}) {
        Studio studio(stroller, dressed(R"("file": "car.png")",
                                        concat(R"("plane": "xz", "handedness": ")", hand, "\",")));
        const glm::mat3 axes = studio.objectAt(1).axes;
        const editor::Camera::Axes view = studio.viewport.camera.axes();
        CHECK(Vec3(axes[0]) == Near{unitZ});
        CHECK(glm::dot(glm::cross(Vec3(axes[0]), Vec3(axes[1])), glm::cross(view.right, view.up)) > 0.99);
    }
}

TEST_CASE("picture: a sheet plays its cells row by row, unless a channel chooses them") {
    const std::string sheet =
        dressed(R"("file": "a.png", "sheet": {"columns": 4, "rows": 2, "frames": 6, "fps": 10})",
                R"("plane": "xy",)");
    Studio studio(swimmer, sheet);
    CHECK((studio.objectAt(0.1).cell == glm::vec4(0.25, 0, 0.25, 0.5)));
    CHECK((studio.objectAt(0.55).cell == glm::vec4(0.25, 0.5, 0.25, 0.5)));
    CHECK((studio.objectAt(0.6).cell == glm::vec4(0, 0, 0.25, 0.5)));
    Studio keyed(
        R"({"name": "a", "type": "anchor", "channels": [{"name": "frame", "keys": [{"time": 0, "value": 3}]}]})",
        sheet);
    CHECK((keyed.objectAt(0.1).cell == glm::vec4(0.75, 0, 0.25, 0.5)));
}

TEST_CASE("picture: sprites and backdrops are stacked by their draw order") {
    Studio studio(
        R"({"name": "a", "type": "anchor", "position": [1, 0, 0]}, {"name": "b", "type": "anchor", "position": [2, 0, 0]},
                     {"name": "c", "type": "anchor", "position": [3, 0, 0]})",
        R"("plane": "xy", "scenery": [{"file": "weeds.png", "position": [4, 0, 0], "order": 2}, {"file": "sea.png"}],
                     "editor": {"standIns": {"a": {"file": "a.png", "order": 5}, "b": {"file": "a.png", "order": 2}, "c": {"file": "a.png"}}},)");
    std::string order;
    const Picture& picture = studio.at(0);
    for (const auto* models : {&picture.scenery, &picture.standIns}) {
        for (const render::Model& model : *models)
            order += concat(model.instances.at(0).position.x);
    }
    CHECK(order == "03421");
}

TEST_CASE("picture: the built-in stand-ins have their true sizes, and face their way") {
    const auto sizeOf = [](std::string_view shape, std::string_view tracks = stroller,
                           std::string_view keys = {}) {
        const editor::Bounds bounds =
            Studio(tracks, dressed(concat(R"("shape": ")", shape, "\""), keys)).boundsAt(0);
        return bounds.high - bounds.low;
    };
    CHECK(sizeOf("person").y == doctest::Approx(1.8));
    CHECK(sizeOf("crate") == Near{Vec3(1)});
    CHECK(sizeOf("car") == Near{{1.8, 1.45, 4.4}});
    CHECK(sizeOf("arrow").z == doctest::Approx(0.8));
    CHECK(sizeOf("ball") == Near{Vec3(0.22)});
    CHECK(sizeOf("ball", R"({"name": "a", "type": "anchor", "radius": 2})") == Near{Vec3(4)});
    CHECK(sizeOf("car", swimmer, R"("plane": "xy",)") == Near{{4.4, 1.45, 1.8}});

    Studio leftwards(swimmer, dressed(R"("shape": "person")", R"("plane": "xy",)"));
    CHECK(leftwards.boundsAt(1.5).low.y == doctest::Approx(1.5));
    CHECK(leftwards.boundsAt(1.5).high.y == doctest::Approx(3.3));
}

TEST_CASE(
    "picture: a shape and a cone are undone, saved and inherited, and a dart without a cone leaves no key") {
    Desk desk(concat(stroller, R"(, {"name": "b", "type": "instance", "of": "a"})"));
    const std::string plain = desk.text();
    desk.select("a");
    REQUIRE(desk.run("scenery.person"));
    REQUIRE(desk.run("scenery.vision"));
    CHECK(desk.text().find(R"({"shape": "person", "vision": {"height": 1.6}})") != std::string::npos);
    CHECK(desk.level->costumeOf(desk.track("b").id)->standIn->vision.has_value());
    CHECK(desk.undoSteps() == 2);
    desk.select("b");
    desk.level->setShape(doc::Prop::Dart);
    CHECK(!desk.level->standInOf(desk.track("b").id));
    desk.run("scenery.removeStandIn");
    CHECK(!desk.track("b").standIn);
    desk.select("a");
    desk.run("scenery.removeStandIn");
    CHECK(desk.track("a").standIn->vision.has_value());
    desk.run("scenery.vision");
    CHECK(desk.text() == plain);
}

TEST_CASE("picture: a cone of vision ends at a wall, unless the eye is above it") {
    const auto reachWith = [](double height) {
        Studio studio(
            stroller,
            dressed(
                concat(R"("vision": {"angle": 60, "range": 10, "height": )", height, "}"),
                R"("obstacles": [{"name": "w", "shape": "box", "center": [0, 0, 4], "size": [40, 2, 2]}],)"));
        studio.overlays.shadows = false;
        editor::Bounds bounds;
        for (const render::Corner& corner : studio.at(0).layers[Picture::Objects].faces)
            bounds.add(corner.position);
        return bounds.high;
    };
    CHECK(reachWith(0.5) == Near{{std::sqrt(3.0), 0, 3}});
    CHECK(reachWith(1.6) == Near{{5, 0, 10}});
}

TEST_CASE("picture: a shadow and a drop line fall on the scenery that is under the object") {
    Site site(R"({"name": "a", "type": "path", "points": [[0, 9, 0], [1, 9, 0]]})");
    site.add("deck.obj", boxObj({-20, 0, -20}, {20, 3, 20}));
    site.viewport.refresh();
    view::Composer composer;
    composer.update(site);
    const render::DrawList& objects = composer.picture().layers[Picture::Objects];
    REQUIRE(!objects.faces.empty());
    CHECK(Vec3(objects.faces[0].position) == Near{{0, 3, 0}});
    CHECK(Vec3(objects.lines.at(0).to) == Near{{0, 3, 0}});
    const glm::mat4 toSun = composer.picture().toSun.value();
    for (const Vec3& corner : site.level->shown().at(0).placed.corners())
        CHECK(glm::all(glm::lessThan(glm::abs(glm::vec3(toSun * glm::vec4(corner, 1))), glm::vec3(1))));
}

TEST_CASE("picture: a far crowd has one dot where each of its visible objects is, after edits too") {
    const std::string way = R"("type": "path", "duration": 4, "points": [[0, 0, 0], [3, 1, 2], [0, 0, 8]])";
    Studio studio(concat(R"({"name": "steady", "visible": "during", )", way,
                         R"(, "copies": {"count": 1500, "interval": 0.002, "spread": 2}},
                            {"name": "paced", )",
                         way, R"(, "copies": {"count": 300, "vary": {"speed": 0.5}}},
                            {"name": "eased", "ease": "inQuad", )",
                         way, R"(, "copies": {"count": 300, "interval": 0.01}})"),
                  "");
    studio.viewport.camera.distance = 5000;
    const auto checkDots = [&](double time) {
        std::vector<render::Dot> dots = studio.at(time).layers[Picture::Objects].dots;
        for (const auto& motion : studio.session.scene().motions) {
            for (std::size_t copy = 0; copy < motion->timing().copies; ++copy) {
                const Pose pose = motion->pose(time, copy);
                if (!pose.visible) continue;
                const auto own = std::ranges::find_if(dots, [&](const render::Dot& dot) {
                    return glm::distance(Vec3(dot.position), pose.position) < 1e-5;
                });
                REQUIRE(own != dots.end());
                dots.erase(own);
            }
        }
        CHECK(dots.empty());
    };
    checkDots(2.501);
    REQUIRE(studio.session.apply("Move", [](doc::Document& document) {
        document.edit(document.tracks[1]->id).as<doc::Path>()->points[1].position.x = -3;
    }));
    checkDots(2.501);
    checkDots(2.501);
    checkDots(1.001);
}

TEST_CASE("picture: a stand-in that is too small to see gets a ring") {
    Studio studio(R"({"name": "a", "type": "path", "points": [[0, 0, 0], [0, 0, 8]]})",
                  dressed(R"("shape": "crate")"));
    CHECK(studio.at(0).layers[Picture::Objects].dots.empty());
    studio.viewport.camera.distance = 2000;
    CHECK(Vec3(studio.at(0).layers[Picture::Objects].dots.at(0).position) == Near{{0, 0, 0}});
}

TEST_CASE("picture: a fitted recording holds a guard's cone all the way round") {
    Studio studio(
        R"({"name": "a", "type": "path", "curve": "linear", "closed": true, "points": [[0, 0, 0], [4, 0, 0], [4, 0, 4], [0, 0, 4]]})",
        dressed(R"("shape": "person", "vision": {"range": 8})"));
    studio.at(0);
    editor::Camera eye = view::eyeOfGame(studio, nullptr, 16.0 / 9);
    view::closeInOnWays(eye, studio);
    for (const Vec3& tip : {Vec3(12, 0, 0), Vec3(4, 0, 12), Vec3(-8, 0, 4), Vec3(0, 0, -8)}) {
        const Vec2 share = eye.lens().project(tip).value() / eye.size;
        CHECK(std::max(std::abs(share.x - 0.5), std::abs(share.y - 0.5)) < 0.5);
    }
}

TEST_CASE("picture: trails have beads at even times and stop at a jump, and onion skins wear the stand-in") {
    Studio studio(
        R"({"name": "a", "type": "path", "duration": 4, "loop": "repeat", "points": [[0, 0, 0], [0, 0, 8]]})",
        dressed(R"("shape": "crate")"));
    studio.run("show.trails");
    const std::vector<render::Dot> beads = studio.at(2.05).layers[Picture::Objects].dots;
    REQUIRE(beads.size() >= 7);
    for (std::size_t i = 0; i < beads.size(); ++i)
        CHECK(Vec3(beads[i].position) == Near{{0, 0, 4 - 0.2 * static_cast<double>(i)}});
    for (const render::Line& line : studio.at(4.21).layers[Picture::Objects].lines)
        CHECK(line.to.z < 0.5);
    studio.run("show.ghosts");
    const render::Model& skins = studio.at(2).standIns.at(1);
    REQUIRE(skins.instances.size() == 6);
    CHECK(Vec3(skins.instances[0].position) == Near{{0, 0, 2.8}});
}

TEST_CASE("picture: paths, the grid and labels are hidden separately, and hidden points cannot be grabbed") {
    Studio studio(concat(stroller, R"(, {"name": "b", "type": "path", "points": [[3, 0, 0], [3, 0, 8]]})"),
                  "");
    studio.select("a");
    const auto shown = [&] {
        const Picture& picture = studio.at(0);
        return concat(picture.layers[Picture::Tracks].lines.empty() ? "" : "paths ",
                      picture.layers[Picture::Ground].lines.empty() ? "" : "grid ",
                      studio.composer.labels().empty() ? "" : "labels ",
                      picture.layers[Picture::Chosen].lines.empty() ? "" : "selected");
    };
    CHECK(shown() == "paths grid labels selected");
    studio.run("show.paths");
    CHECK(shown() == "grid labels selected");
    studio.run("show.grid");
    CHECK(shown() == "labels selected");
    studio.run("show.labels");
    CHECK(shown() == "selected");
    studio.viewport.showsPaths = false;
    studio.moveTo(studio.pixelOf(Vec3(3, 0, 8)));
    CHECK(!studio.viewport.hover().handle);
}

TEST_CASE("picture: the game view of a 2D document is exactly its screen frame") {
    Desk desk(swimmer, R"("plane": "xy",)");
    desk.session.apply("Screen",
                       [](doc::Document& document) { editor::setScreen(document, Vec2(320, 200)); });
    desk.viewport.refresh();
    desk.viewport.camera.pan({70, 30});
    const double aspect = view::aspectOfGame(desk, nullptr).value();
    const editor::Camera eye = view::eyeOfGame(desk, nullptr, aspect);
    CHECK(Vec3(eye.lens().project({-160, 100, 0}).value(), 0) == Near{Vec3(0)});
    CHECK(Vec3(eye.lens().project({160, -100, 0}).value(), 0) == Near{Vec3(eye.size, 0)});
    CHECK((view::fitted(aspect, {1000, 400}) == glm::ivec2(640, 400)));
}

} // namespace arcline::test
