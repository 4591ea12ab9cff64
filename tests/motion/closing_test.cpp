#include "base/text.hpp"
#include "document/io/writer.hpp"
#include "motion/build/open.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

std::string lapText(std::string_view keys, std::string_view last, std::string_view first = "") {
    return documentText(concat(R"({"name": "a", "type": "path", )", keys,
                               R"("points": [{"position": [0, 0, 0])", first,
                               R"(}, [4, 0, 0], [4, 0, 4], {"position": [0, 0, 0])", last, "}]}"));
}

// Once it has been saved and opened again, which must change nothing.
motion::Motion lapAfterSaving(const std::string& text) {
    const auto opened = motion::openText(text, "a");
    REQUIRE_MESSAGE(static_cast<bool>(opened), opened.error().message.english());
    const std::string saved = doc::write(opened->scene.document);
    const auto again = motion::openText(saved, "a");
    REQUIRE_MESSAGE(static_cast<bool>(again), again.error().message.english());
    CHECK(doc::write(again->scene.document) == saved);
    CHECK(again->scene.motions[0]->clock().duration == opened->scene.motions[0]->clock().duration);
    return *again->scene.motions[0];
}

std::string savedLap(const std::string& text) {
    return doc::write(motion::openText(text, "a")->scene.document);
}

} // namespace

TEST_CASE("a path that closes itself waits, rolls and grows as its last point says") {
    const std::string keys = R"("speed": 4, "markers": [{"name": "home", "point": 3}], )";
    const motion::Motion plain = lapAfterSaving(lapText(keys, ""));
    const std::string text =
        lapText(keys, R"(, "wait": 2, "roll": 90, "scale": 3, "ease": "inQuad", "tag": 7)");
    const motion::Motion lap = lapAfterSaving(text);
    const double walk = plain.clock().duration;
    CHECK(lap.clock().duration == doctest::Approx(walk + 2));
    CHECK(lap.markerTime("home").value() == doctest::Approx(walk));
    for (const double time : {0.3, 1.7, walk - 0.1, walk + 1})
        CHECK(lap.position(time) == Near{plain.position(time), 1e-9});
    CHECK(lap.pose(0).scale == Vec3(1));
    CHECK(lap.pose(walk + 1).scale == Vec3(3));
    CHECK(lap.pose(walk + 1).rotation * unitX == Near{unitY});
    CHECK(mentions(savedLap(text), R"("wait": 2, "roll": 90, "scale": 3, "ease": "inQuad", "tag": 7})"));
    CHECK(mentions(savedLap(text), R"("requires": ["closing-point"])"));
}

TEST_CASE("what a closing point leaves out is the first point's, and a bare one needs no feature") {
    CHECK(lapAfterSaving(lapText("", R"(, "wait": 1)", R"(, "scale": 2)")).pose(4.5).scale == Vec3(2));
    CHECK(lapAfterSaving(lapText("", R"(, "scale": 1)", R"(, "scale": 2)")).pose(5).scale == Vec3(1));
    CHECK(savedLap(lapText("", R"(, "tag": 7)", R"(, "scale": 2)")).find("requires") == std::string::npos);
    const std::string both = savedLap(lapText("", R"(, "tag": "last")", R"(, "tag": "first")"));
    CHECK((mentions(both, "\"first\"") && mentions(both, "\"last\"")));
}

TEST_CASE("a closing point's arrival is met, and its times never stop a file from opening") {
    const motion::Motion timed = lapAfterSaving(lapText(R"("duration": 9, )", R"(, "arrive": 6)"));
    CHECK(timed.clock().duration == 9);
    CHECK(timed.position(6) == Near{Vec3(0)});
    CHECK(lapAfterSaving(lapText("", R"(, "arrive": 6, "wait": 1)")).clock().duration == 7);
    CHECK(lapAfterSaving(lapText(R"("duration": 4, )", R"(, "arrive": 6)")).clock().duration == 6);
    CHECK(lapAfterSaving(lapText(R"("duration": 4, )", R"(, "wait": 6)")).clock().duration == 10);
    const std::string early = lapText("", R"(, "arrive": 1)", R"(, "wait": 2)");
    CHECK(lapAfterSaving(early).clock().duration == 5);
    CHECK(mentions(motion::openText(early, "a")->warnings.at(0).error.message.english(), "leaves no time"));
    CHECK(mentions(savedLap(early), R"("arrive": 1)"));
}

TEST_CASE("a closing point that is not where the path began is refused") {
    CHECK(mentions(checkAllowance(R"({"name": "a", "type": "path", "closed": true, "closingPoint": true,
                                 "points": [[0, 0], [1, 0], [1, 1]]})"),
                   "at the first one's position"));
}

} // namespace arcline::test
