#include "motion/tracks.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "motion/build/open.hpp"

namespace arcline::test {

motion::Motion pathWith(std::string_view keys, std::string_view documentKeys) {
    return *sceneOf(concat(R"({"name": "it", "type": "path", )", keys, "}"), documentKeys).motions[0];
}

motion::Motion launchWith(std::string_view keys, std::string_view documentKeys) {
    return *sceneOf(concat(R"({"name": "it", "type": "launch", )", keys, "}"), documentKeys).motions[0];
}

motion::Motion solved(const doc::Track& track) {
    doc::Document document;
    document.add(track);
    motion::Motion motion = *motion::build(document).motions[0];
    REQUIRE_MESSAGE(motion.status.solved(), motion.status.reason.english());
    return motion;
}

std::string checkAllowance(std::string_view tracks) {
    return motion::openText(documentText(tracks), "test").error().message.english();
}

bool mentions(std::string_view text, std::string_view part) {
    if (text.find(part) != std::string_view::npos) return true;
    MESSAGE(std::string(text));
    return false;
}

double degreesFrom(const Quat& rotation, const std::array<double, 4>& expected) {
    return toDegrees(
        curves::angleBetween(rotation, Quat(expected[3], expected[0], expected[1], expected[2])));
}

doc::Path randomShape(Dice& dice, bool awkward) {
    doc::Path path{.curve = static_cast<doc::Curve>(dice.below(6)), .closed = dice.oneIn(3)};
    const Vec3 axes = awkward ? dice.pick<Vec3>({{1, 1, 1}, {0, 1, 1}, {1, 1, 0}, {0, 1, 0}}) : Vec3(1);
    const auto draw = [&] { return awkward ? 4.0 * axes * glm::round(dice.within(1.5)) : dice.within(10); };
    path.points.resize(3 + dice.below(4));
    for (doc::Point& point : path.points) {
        point.position = draw();
        point.control = draw();
        point.out = draw() / 2.0;
        point.in = dice.oneIn(4) ? draw() / 2.0 : -point.out;
    }
    return path;
}

void addRandomTiming(doc::Path& path, Dice& dice) {
    const auto anyEase = [&] {
        return doc::Ease{
            dice.oneIn(8) ? doc::Ease::Kind::Bezier : static_cast<doc::Ease::Kind>(dice.below(32)),
            {dice.between(0.1, 0.9), dice.between(-0.5, 1), dice.between(0.1, 0.9), dice.between(0, 1.5)}};
    };
    path.pace = dice.pick({doc::Pace::Distance, doc::Pace::Segment});
    path.loop = dice.pick({Loop::Once, Loop::Repeat, Loop::PingPong});
    path.overshoot = dice.oneIn(2);
    if (dice.oneIn(2)) path.ease = anyEase();
    double time = 0;
    for (doc::Point& point : path.points) {
        if (time > 0 && dice.oneIn(3)) point.arrive = time;
        if (dice.oneIn(4)) point.wait = dice.between(0.1, 1);
        if (dice.oneIn(5)) point.ease = anyEase();
        time += point.wait + dice.between(0.5, 2);
    }
    if (dice.oneIn(3))
        path.speed = dice.between(3, 20);
    else
        path.duration = time;
}

void checkVelocity(const motion::Motion& motion, double time, std::size_t copy) {
    constexpr double step = 1e-7;
    const Vec3 change = (motion.position(time + step, copy) - motion.position(time, copy)) / step;
    CAPTURE(time);
    CHECK(motion.pose(time, copy).velocity == Near{change, 1e-3 + 0.01 * glm::length(change)});
}

} // namespace arcline::test
