#include "curves/rotation.hpp"
#include "document/io/writer.hpp"
#include "motion/path/path.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

double turnBetween(const Pose& a, const Pose& b) {
    return toDegrees(curves::angleBetween(a.rotation, b.rotation));
}

// Narrows every fast turn down to an instant. A jump is what is left of it then.
std::vector<double> jumpsOf(const motion::Motion& motion, double from, double to, std::size_t copy = 0) {
    constexpr int steps = 499;
    std::vector<double> jumps;
    Pose last = motion.pose(from, copy);
    for (int step = 1; step <= steps; ++step) {
        double low = std::lerp(from, to, (step - 1.0) / steps);
        double high = std::lerp(from, to, 1.0 * step / steps);
        Pose before = last;
        Pose after = last = motion.pose(high, copy);
        REQUIRE(std::abs(glm::length(last.rotation) - 1) < 1e-9);
        while (turnBetween(before, after) > 2 && high - low > 1e-10) {
            const double time = (low + high) / 2;
            const Pose middle = motion.pose(time, copy);
            const bool earlier = turnBetween(before, middle) > turnBetween(middle, after);
            (earlier ? high : low) = time;
            (earlier ? after : before) = middle;
        }
        if (turnBetween(before, after) > 2) jumps.push_back(low);
    }
    return jumps;
}

// The rotation may jump only where the direction of travel does, and where a path that is open starts over.
void checkContinuous(const doc::Track& track, std::size_t copy = 0) {
    const auto motion = solved(track);
    doc::Track plain = track;
    plain.as<doc::Path>()->spin = Vec3(0);
    const auto unspun = solved(plain);
    const double duration = motion.clock().duration;
    const bool startsOver = !track.as<doc::Path>()->closed && motion.clock().loop == Loop::Repeat;
    for (const double time : jumpsOf(motion, -0.1, startsOver ? duration : 2.1 * duration, copy)) {
        const Vec3 before = unspun.pose(time - 1e-9, copy).rotation * unitZ;
        const Vec3 after = unspun.pose(time + 1e-9, copy).rotation * unitZ;
        INFO("at ", time, " of ", duration, " in ", doc::write(doc::Document{.tracks = {motion.track}}));
        CHECK(glm::distance(before, after) > toRadians(0.5));
    }
}

} // namespace

TEST_CASE("facing-at-ends: zero handles still face along the path") {
    const auto path = pathWith(R"("curve": "cubic", "start": 1, "points": [[0,0,0], [6,0,0]])");
    for (const double time : {0, 1, 3, 6, 9})
        CHECK(degreesFrom(path.pose(time).rotation, {0, 0.7071, 0, 0.7071}) < 0.5);
}

TEST_CASE("vertical-loop: it is flown inverted at the top") {
    const auto path =
        pathWith(R"("closed": true, "duration": 4, "points": [[0,0,0], [0,5,5], [0,10,0], [0,5,-5]])");
    CHECK(degreesFrom(path.pose(0).rotation, {0, 0, 0, 1}) < 0.5);
    CHECK(degreesFrom(path.pose(1).rotation, {-0.7071, 0, 0, 0.7071}) < 0.5);
    CHECK(degreesFrom(path.pose(2).rotation, {1, 0, 0, 0}) < 0.5);
    for (int step = 0; step <= 400; ++step)
        CHECK(path.pose(step / 100.0).rotation * unitX == Near{unitX});
}

TEST_CASE("no-roll-creep: a spiral stays level, however it is played") {
    const auto path = pathWith(R"("points": [[0,0,0], [5,2,5], [0,4,10], [-5,6,5], [0,8,0]])");
    const Quat alone = path.pose(3).rotation;
    for (int step = 0; step <= 500; ++step)
        CHECK(std::abs((path.pose(step / 100.0).rotation * unitX).y) < 1e-9);
    CHECK(turnBetween(path.pose(3), {.rotation = alone}) < 1e-12);
}

TEST_CASE("flat-turn: in the XY plane it turns about Z only, with +X in front") {
    const auto path = pathWith(R"("points": [[0,0], [4,3], [0,6]])", R"("plane": "xy", )");
    CHECK((path.pose(0).rotation * unitX).x > 0);
    CHECK(path.pose(2.5).rotation * unitX == Near{unitY});
    CHECK((path.pose(5).rotation * unitX).x < 0);
    for (int step = 0; step <= 100; ++step) {
        const Quat rotation = path.pose(step / 20.0).rotation;
        CHECK(std::abs(rotation.x) + std::abs(rotation.y) == 0);
    }
    CHECK(jumpsOf(path, -1, 6).empty());
}

TEST_CASE("a lift that leaves another way than it came turns in the shaft, and stays level") {
    const auto path = pathWith(R"("curve": "quadratic", "points": [{"position": [0,0,-4], "control": [0,0,0]},
        [0,4,0], {"position": [0,9,0], "control": [0,13,0]}, [4,13,0]])");
    for (int step = 0; step <= 500; ++step)
        CHECK(std::abs((path.pose(step / 100.0).rotation * unitX).y) < toRadians(0.5));
    CHECK(jumpsOf(path, 0, 5).empty());
}

TEST_CASE("a wait keeps the facing with which it came, and a ping-pong turns round upright") {
    const auto path = pathWith(R"("curve": "linear", "speed": 1, "loop": "pingpong", "points":
        [{"position": [0,0,0], "wait": 1}, {"position": [1,0,0], "wait": 1}, {"position": [1,0,1], "wait": 1}])");
    const std::vector<Vec3> facings{unitX,  unitX,  unitX,  unitZ,  unitZ,  unitZ,
                                    -unitZ, -unitZ, -unitX, -unitX, -unitX, unitX};
    for (std::size_t second = 0; second < facings.size(); ++second) {
        CAPTURE(second);
        const Quat rotation = path.pose(static_cast<double>(second) + 0.5).rotation;
        CHECK(rotation * unitZ == Near{facings[second]});
        CHECK(rotation * unitY == Near{unitY});
    }
    CHECK(jumpsOf(path, 0, 6.5).size() == 2); // The corner and the turn.
}

TEST_CASE("roll and scale blend between points, and spin adds to the facing") {
    const Pose half =
        pathWith(R"("points": [[0,0,0], {"position": [0,0,4], "roll": 180, "scale": [3,1,5]}])").pose(2.5);
    CHECK(half.rotation * unitX == Near{unitY});
    CHECK(half.scale == Near{{2, 1, 3}});
    const auto spinning =
        pathWith(R"("start": 1, "facing": "fixed", "spin": [0,90,0], "points": [[0,0,0], [4,0,0]])");
    CHECK(spinning.pose(0).rotation * unitZ == Near{unitZ});
    CHECK(spinning.pose(3).rotation * unitZ == Near{-unitZ});
    CHECK(spinning.pose(99).rotation * unitZ == Near{unitX});
}

TEST_CASE("a full bank leans into a circle as an aircraft does") {
    doc::Path circle{.closed = true, .speed = 15, .loop = Loop::Repeat, .bank = 1};
    for (int i = 0; i < 64; ++i)
        circle.points.push_back({{40 * std::cos(i * pi / 32), 0, 40 * std::sin(i * pi / 32)}});
    const auto motion = solved({.name = "it", .body = circle});
    for (const double time : {0.0, 3.0, 16.7, 40.0}) {
        const Pose pose = motion.pose(time);
        const Vec3 lift = 9.81 * unitY - pose.position * (15.0 * 15 / (40 * 40));
        CHECK(pose.rotation * unitY == Near{glm::normalize(lift), toRadians(0.5)});
    }
}

TEST_CASE("two tracks may look at each other, and stay upright") {
    const auto scene = sceneOf(R"(
        {"name": "a", "type": "path", "facing": {"track": "b"}, "up": "carried", "points": [[0,0,0], [0,5,5], [3,9,0]]},
        {"name": "b", "type": "path", "facing": {"track": "a"}, "points": [[9,0,0], [-9,2,4]]})");
    for (const double time : {0.0, 1.3, 4.0, 7.0}) {
        const Pose a = scene.find("a")->pose(time);
        const Pose b = scene.find("b")->pose(time);
        CHECK(a.rotation * unitZ == Near{glm::normalize(b.position - a.position)});
        CHECK(b.rotation * unitZ == Near{glm::normalize(a.position - b.position)});
        CHECK(std::abs((a.rotation * unitX).y) < 1e-9);
        CHECK((a.rotation * unitY).y > 0);
    }
}

TEST_CASE("the facing follows the velocity, and a level right vector is horizontal") {
    for (unsigned seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Path path = randomShape(dice, seed % 2 == 0);
        addRandomTiming(path, dice);
        path.up = dice.pick({doc::Up::Level, doc::Up::Carried});
        const auto motion = solved({.name = "it", .body = path});
        std::vector<double> times = motion.trajectory->breaks(0);
        for (int i = 0; i < 20; ++i)
            times.push_back(dice.between(0, 3 * motion.clock().duration));
        for (const double time : times) {
            CAPTURE(time);
            const Pose pose = motion.pose(time);
            const motion::Moment moment = motion.clock().at(time);
            const motion::Leg& leg = motion.course()->schedule.legAt(moment.time, moment.side);
            const double way = leg.springs && leg.at(moment.time, moment.side).rate < 0 ? -1 : 1;
            const bool isMean =
                motion::isInfinitelySteep(leg.ease, (moment.time - leg.begins) / (leg.ends - leg.begins));
            if (glm::length(pose.velocity) > 1e-3 && !isMean)
                CHECK(pose.rotation * unitZ == Near{way * glm::normalize(pose.velocity)});
            // A path that turns on the vertical itself cannot be both level and continuous near there.
            const bool mayTwist = seed % 2 == 0 && groundLength(pose.rotation * unitZ) < 0.4;
            if (path.up == doc::Up::Level && !mayTwist)
                CHECK(std::abs((pose.rotation * unitX).y) < toRadians(0.5));
        }
    }
}

TEST_CASE("rotation is continuous through vertical tangents, waits and seams, under every setting") {
    for (unsigned seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Path path = randomShape(dice, seed % 4 != 0);
        path.loop = Loop::Repeat;
        if (dice.oneIn(2)) addRandomTiming(path, dice);
        path.up = dice.pick({doc::Up::Level, doc::Up::Carried});
        if (dice.oneIn(3)) path.bank = 1;
        if (dice.oneIn(4)) path.spin = dice.within(90);
        // Two rolls on one spot would have no time to blend in, so the roll follows from the place.
        const Vec3 rollByPlace = dice.oneIn(3) ? dice.within(20) : Vec3(0);
        for (doc::Point& point : path.points)
            point.roll = glm::dot(point.position, rollByPlace);
        checkContinuous({.name = "it", .body = path});
    }
}

TEST_CASE("copies with spread weights turn as smoothly as their path") {
    for (const std::string& keys : std::vector<std::string>{R"("up": "level")", R"("up": "carried")"}) {
        const std::string copies = keys + R"(, "copies": {"count": 4, "spread": 1, "seed": 3}, )";
        const auto loop = pathWith(copies + R"("closed": true, "loop": "repeat", "points":
            [{"position": [0,0,0], "spread": 0}, [0,5,5], [0,10,0], [0,5,-5]])");
        const auto uneven = pathWith(copies + R"("points":
            [{"position": [0,0,0], "spread": 0}, {"position": [2,1,2], "spread": 0.5}, [9,0,20], [0,9,30]])");
        for (std::size_t copy = 1; copy < 4; ++copy) {
            CHECK(jumpsOf(loop, 0, 11, copy).empty());
            CHECK(jumpsOf(uneven, 0, 6, copy).empty());
        }
    }
}

} // namespace arcline::test
