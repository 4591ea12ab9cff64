#include "curves/convex.hpp"
#include "scenery/placed.hpp"
#include "scenery/shapes.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

namespace arcline::test {
namespace {

using doc::Handedness;
using scenery::Placed;

std::shared_ptr<const scenery::Asset> assetOf(std::string_view name, std::string_view bytes) {
    const TemporaryFolder folder;
    writeFile(folder / name, bytes);
    scenery::Loading loading{folder / name};
    const auto asset = scenery::load(loading);
    REQUIRE(static_cast<bool>(asset));
    return *asset;
}

} // namespace

TEST_CASE("a mesh has its x negated in a left-handed document, and keeps its fronts") {
    const auto box = assetOf("box.obj", boxObj({2, 0, 0}, {3, 1, 1}));
    for (const auto& [handedness, way] :
         {std::pair(Handedness::Left, -unitX), std::pair(Handedness::Right, unitX)}) {
        const Placed placed(box, {}, handedness, {});
        const auto hit = placed.cast({0, 0.5, 0.5}, way);
        REQUIRE(hit.has_value());
        CHECK(hit->distance == doctest::Approx(2));
        CHECK(!hit->fromBehind);
        CHECK(!placed.cast({0, 0.5, 0.5}, -way).has_value());
    }
}

TEST_CASE("an image's top right is where a view from above, or from the front, shows it") {
    const auto image = assetOf("map.png", tinyPng());
    const auto topRight = [&](Handedness handedness, std::optional<doc::Plane> plane) {
        return Placed(image, {.scale = {Vec3(10)}}, handedness, plane).corners()[3];
    };
    CHECK(topRight(Handedness::Left, {}) == Near{{10, 0, 5}});
    CHECK(topRight(Handedness::Right, doc::Plane::XZ) == Near{{10, 0, -5}});
    CHECK(topRight(Handedness::Left, doc::Plane::XY) == Near{{10, 5, 0}});
}

TEST_CASE("no ray slips between faces") {
    const Placed floor(assetOf("floor.obj", floorObj()), {}, Handedness::Left, {});
    for (int x = -50; x <= 50; x += 5)
        CHECK(floor.cast({x, 3, x}, -unitY).value_or(Placed::Hit{}).distance == doctest::Approx(3));
}

TEST_CASE("the hierarchy finds what trying every face finds") {
    Dice dice(3);
    const auto hills =
        assetOf("hills.obj", terrainObj(10, 12, [&](double, double) { return dice.between(-2, 2); }));
    int hits = 0;
    for (int round = 0; round < 200; ++round) {
        const Placed placed(hills,
                            {.position = dice.within(2),
                             .rotation = dice.within(180),
                             .scale = {dice.within(0.5) + 1.0, false}},
                            Handedness::Left, {});
        const bool isRay = round % 2 == 0;
        const curves::Parabola way{dice.within(8), dice.within(10), isRay ? Vec3(0) : dice.within(10)};
        const double radius = isRay ? 0 : dice.between(0, 1);
        double first = 9;
        for (const glm::uvec3& face : hills->triangles) {
            const auto corner = [&](int i) {
                return placed.origin() + placed.axes() * Vec3(hills->positions[face[i]]);
            };
            const auto triangle = scenery::Triangle::of(corner(0), corner(1), corner(2));
            first = std::min(first, curves::firstContact(*triangle, way, radius, 0, 3).value_or(9));
        }
        hits += first < 9 ? 1 : 0;
        CHECK(placed.firstContact(way, radius, 0, 3).value_or(9) == doctest::Approx(first));
        if (isRay)
            CHECK(placed.cast(way.start, way.velocity, 3).value_or(Placed::Hit{9, false}).distance ==
                  doctest::Approx(first));
    }
    CHECK(hits > 40);
}

} // namespace arcline::test
