// Building a long path, and building it again after one point has moved.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "motion/build/open.hpp"
#include "motion/path/path.hpp"

namespace arcline::bench {
namespace {

doc::Path& editPath(doc::Document& document) {
    return *document.edit(document.tracks[0]->id).as<doc::Path>();
}

void measureGrowth(const doc::Document& whole) {
    doc::Document tenth = whole;
    editPath(tenth).points.resize(1000);
    const auto best = bestSeconds({[&] { motion::build(tenth); }, [&] { motion::build(whole); }}, 10);
    const auto megabytes = [](const doc::Document& document) {
        const motion::SolvedScene scene = motion::build(document);
        const motion::Course& course = *scene.motions[0]->course();
        return 1e-6 *
               static_cast<double>(course.spline.bytes() + course.path().points.size() * sizeof(doc::Point));
    };
    const double small = megabytes(tenth);
    const double large = megabytes(whole);
    printTable("Ten times the points",
               {{"Measure", "1,000 points", "10,000 points", "Ratio (goal: about 10)"},
                {"Build, ms", figure(1000 * best[0]), figure(1000 * best[1]), figure(best[1] / best[0])},
                {"Points and curve, MB", figure(small), figure(large), figure(large / small)}});
}

// As in a drag: the track is copied and changed, the scene built, and the one before it freed.
Row measureDrag(doc::Document document, doc::Up up) {
    editPath(document).up = up;
    motion::SolvedScene scene = motion::build(document);
    const auto drag = [&] {
        editPath(document).points[5000].position.y += 0.01;
        scene = motion::build(document, &scene);
    };
    const double seconds = bestSeconds({drag}, 15)[0];
    return {up == doc::Up::Level ? "`level`" : "`carried`", figure(1000 * seconds),
            concat(scene.motions[0]->course()->spline.measuredSegments())};
}

void measureAnchorDrag() {
    doc::Document document;
    const doc::Id anchor = doc::newId();
    document.tracks.push_back(
        std::make_shared<const doc::Track>(doc::Track{.id = anchor, .name = "hud", .body = doc::Anchor{}}));
    for (int i = 0; i < 200; ++i) {
        doc::Path path{.points = {{.position = {i, -9, 0}}, {.position = {i, 4, 0}}, {}}};
        path.setTie(2, {Vec3(0), anchor});
        document.tracks.push_back(std::make_shared<const doc::Track>(
            doc::Track{.id = doc::newId(), .name = concat("coin ", i), .body = path}));
    }
    motion::SolvedScene scene = motion::build(document);
    const auto drag = [&] {
        document.edit(anchor).as<doc::Anchor>()->position.offset.y += 1;
        scene = motion::build(document, &scene);
    };
    printTable("Moving an anchor", {{"Tied paths", "New scene, ms (goal: 16)"},
                                    {"200", figure(1000 * bestSeconds({drag}, 15)[0])}});
}

void measureBuilding() {
    const doc::Document whole =
        valueOf(motion::open(sourceFile("tests/reference/workloads/long.json"))).scene.document;
    printTable("Moving one of 10,000 points",
               {{"`up`", "New scene, ms (goal: 16)", "Segments measured again"},
                measureDrag(whole, doc::Up::Level),
                measureDrag(whole, doc::Up::Carried)});
    measureGrowth(whole);
    measureAnchorDrag();
}

const Section section("building", measureBuilding);

} // namespace
} // namespace arcline::bench
