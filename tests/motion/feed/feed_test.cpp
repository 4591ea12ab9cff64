#include "base/text.hpp"
#include "motion/feed/feed.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

motion::Motion feedWith(std::string_view keys, std::string_view documentKeys = {}) {
    return *sceneOf(concat(R"({"name": "f", "type": "feed", )", keys, "}"), documentKeys).find("f");
}

// A walker that goes along x at 2 units a second for 40 s.
motion::SolvedScene linked(std::string_view link, std::string_view keys = {}) {
    return sceneOf(concat(R"({"name": "w", "type": "path", "speed": 2, "points": [[0,0,0],[80,0,0]]},
                             {"name": "f", "type": "feed", "source": {"track": "w")",
                          link, "}", keys, "}"));
}

} // namespace

TEST_CASE("a long silence does not turn a jump into a slide") {
    for (const double start : {0.0, 0.1, 1e6 + 0.7}) {
        const auto feed = feedWith(
            concat(R"("snapDistance": 5, "fixes": [[0,0,0,0],[30,80,0,0],[31,82,0,0]], "start": )", start));
        for (const auto& [time, x] : {std::pair{29.9, 0}, {30, 80}, {30.5, 80}, {31.5, 81}})
            CHECK(feed.position(start + time) == Near{{x, 0, 0}, 1e-6});
        CHECK(feed.trajectory->length() == doctest::Approx(2));
    }
}

TEST_CASE("fixes are sorted, the last of one time counts, and the dead zone ignores near ones") {
    const auto feed = feedWith(R"("snapDistance": 9, "deadZone": 1,
        "fixes": [[2,50,0,0],[0,0,0,0],[2,4,0,0],[1,0.5,0,0],[5,4.9,0,0]])");
    CHECK(feed.position(2) == Near{{0, 0, 0}, 1e-9});
    CHECK(feed.position(2.5) == Near{{2, 0, 0}, 1e-9});
    CHECK(feed.position(9) == Vec3(4, 0, 0));
}

TEST_CASE("gait follows speed, and prediction goes on at half of it for a limited time") {
    const auto feed = feedWith(R"("predict": true, "predictLimit": 0.5, "fixes": [[0,0,0,0],[1,4,0,0]])");
    CHECK(feed.pose(0.5).gait == Gait::Idle);
    CHECK(feed.pose(1).gait == Gait::Run);
    CHECK_FALSE(motion::feedAt(feed, 1.9)->predicted);
    CHECK(motion::feedAt(feed, 2.1)->predicted);
    CHECK(feed.pose(2.5).gait == Gait::Walk);
    CHECK(feed.pose(2.5).velocity == Near{{2, 0, 0}, 1e-9});
    CHECK(feed.pose(2.6).gait == Gait::Idle);
    CHECK(feed.position(9) == Near{{5, 0, 0}, 1e-9});
}

TEST_CASE("a feed turns the shorter way, and keeps its heading for a fix where it stands") {
    const std::string fixes = R"("fixes": [[0,0,0,0],[1,1,0,-1],[3,0,0,-2],[5,0,0,-2],[7,0,0,-2]])";
    const auto feed = feedWith(fixes);
    const auto facing = [&](double time) { return feed.pose(time).rotation * unitZ; };
    CHECK(facing(1.2) == Near{glm::normalize(Vec3(1, 0, -1))});
    CHECK(facing(3.1) == Near{-unitZ});
    CHECK(facing(6) == Near{glm::normalize(Vec3(-1, 0, -1))});
    CHECK(feedWith(fixes + R"(, "faceTarget": false)").pose(4).rotation * unitZ == Near{unitZ});
    CHECK(feedWith(R"("fixes": [[0,0,0,0],[1,0,3,0]])", R"("plane": "xy",)").pose(2).rotation * unitX ==
          Near{unitY});
}

TEST_CASE("after the timeout it is hidden until the next fix, to which it jumps") {
    for (const auto& [method, delay] : {std::pair{"chase", 0}, {"buffered", 1}}) {
        const auto feed =
            feedWith(concat(R"("timeout": 2, "deadZone": 0.5, "method": ")", method,
                            R"(", "fixes": [[0,0,0,0],[1,1,0,0],[2,1.1,0,0],[10,7,0,0],[11,8,0,0]])"));
        CHECK(feed.pose(delay + 3.9).visible);
        CHECK_FALSE(feed.pose(delay + 4.1).visible);
        CHECK(feed.position(delay + 9.9) == Vec3(1, 0, 0));
        CHECK(feed.pose(delay + 10).visible);
        CHECK(feed.position(delay + 10) == Near{{7, 0, 0}, 1e-9});
    }
}

TEST_CASE("a buffered feed passes its fixes late, smoothly and without overshoot") {
    Dice dice(6);
    for (int round = 0; round < 20; ++round) {
        std::vector<FeedFix> fixes{{}};
        std::string table = "[0,0,0,0]";
        while (fixes.size() < 8) {
            const Vec3 at = dice.oneIn(4) ? fixes.back().position : glm::round(dice.within(9));
            fixes.push_back({fixes.back().time + dice.pick({0.25, 1.0, 1.0, 4.0}), at});
            table += concat(",[", fixes.back().time, ",", at.x, ",", at.y, ",", at.z, "]");
        }
        const auto feed = feedWith(concat(R"("method": "buffered", "delay": 1.5, "fixes": [)", table, "]"));
        CHECK(feed.clock().duration == fixes.back().time + 1.5);
        for (std::size_t i = 1; i < fixes.size(); ++i) {
            const auto& [time, at] = fixes[i];
            CHECK(feed.position(time + 1.5) == Near{at, 1e-9});
            if (i + 1 < fixes.size())
                CHECK(feed.pose(time + 1.5 - 1e-8).velocity == Near{feed.pose(time + 1.5).velocity});
            const Vec3& last = fixes[i - 1].position;
            for (int part = 1; part < 20; ++part) {
                const Vec3 shown = feed.position(std::lerp(fixes[i - 1].time, time, part / 20.0) + 1.5);
                CHECK(shown == Near{glm::clamp(shown, glm::min(last, at), glm::max(last, at)), 1e-9});
            }
        }
    }
}

TEST_CASE("a source is late, lossy and noisy by its seed") {
    const std::string link = R"(, "latency": 0.5, "jitter": 0.25, "loss": 0.3, "noise": 0.2, "seed": )";
    const auto fixesWith = [&](int seed) {
        const auto scene = linked(concat(link, seed));
        const auto fixes = motion::fixesOf(*scene.find("f"));
        return std::vector(fixes.begin(), fixes.end());
    };
    const std::vector<FeedFix> fixes = fixesWith(1);
    CHECK(fixes == fixesWith(1));
    CHECK(fixes != fixesWith(2));
    CHECK((fixes.size() > 20 && fixes.size() < 37));
    for (const FeedFix& fix : fixes) {
        const double sent = std::floor(fix.time);
        CHECK((fix.time - sent > 0.5 && fix.time - sent < 0.75));
        CHECK(fix.position == Near{{2 * sent, 0, 0}, 0.2});
        CHECK(fix.position.y != 0);
    }
    CHECK(linked("", R"(, "interval": 1e-9)").find("f")->status.kind == motion::Status::Kind::Unsolvable);
}

TEST_CASE("the score gives each method's lag and error") {
    const auto scene = linked(R"(, "latency": 0.25)", R"(, "delay": 2.5)");
    const auto chase = motion::scoreFeed(scene, *scene.find("f"), FeedMethod::Chase);
    CHECK(std::abs(chase->lag - 1.25) < 0.005);
    CHECK(chase->worstError == doctest::Approx(2.5));
    const auto buffered = motion::scoreFeed(scene, *scene.find("f"), FeedMethod::Buffered);
    CHECK(std::abs(buffered->lag - 2.5) < 0.005);
    CHECK(std::abs(buffered->meanError - 5 * (1 - 1.25 / 40)) < 0.001);
    CHECK_FALSE(motion::scoreFeed(scene, *scene.find("w"), FeedMethod::Chase));
}

TEST_CASE("a feed track shows what the live class does") {
    for (const std::string_view method : {"chase", "buffered"}) {
        const Result<Scene> scene = parse(documentText(concat(
            R"({"name": "w", "type": "path", "duration": 12, "points": [[0,0,0],[9,0,4],[2,1,9],[0,0,-5]]},
               {"name": "f", "type": "feed", "predict": true, "delay": 1.5, "source": {"track": "w", "latency": 0.25},
                "method": ")",
            method, "\"}")));
        FeedSmoother live(*scene->feed("f"));
        for (int frame = 4; frame < 200; ++frame) {
            const double now = frame / 16.0;
            if (frame % 16 == 4) CHECK(live.add({now - 0.25, scene->find("w")->position(now - 0.25)}, now));
            CHECK(live.pose(now).position == Near{scene->find("f")->position(now), 1e-9});
            CHECK(live.pose(now).rotation * unitZ ==
                  Near{scene->find("f")->pose(now).rotation * unitZ, 1e-9});
        }
    }
}

TEST_CASE("late, repeated, out-of-order and non-finite fixes never make the live class jump") {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    const auto circling = [](double time) { return Vec3(std::cos(time), 0, std::sin(time)); };
    Dice dice(7);
    for (int round = 0; round < 40; ++round) {
        FeedSmoother live({.method = round % 2 == 0 ? FeedMethod::Chase : FeedMethod::Buffered,
                           .delay = dice.pick({0.0, 1.0, 3.0}),
                           .predict = round % 4 == 0});
        CHECK_FALSE(live.pose(0).visible);
        FeedFix fix{0, circling(0)};
        live.add(fix, 0);
        Vec3 shown = fix.position;
        double fastest = 0;
        for (int frame = 1; frame < 2000; ++frame) {
            const double now = frame / 100.0;
            const Vec3 before = live.pose(now).position;
            if (dice.oneIn(50)) {
                if (!dice.oneIn(4)) {
                    const double age = dice.pick({0.0, 0.3, 2.0, 9.0});
                    fix = {age == 0 && dice.oneIn(3) ? 1e9 : now - age, circling(now - age)};
                }
                live.add(fix, now);
                CHECK_FALSE(live.add({dice.pick({nan, infinity}), Vec3(5)}, now));
                CHECK_FALSE(live.add({now, Vec3(1, dice.pick({nan, -infinity, 1e308}), 1)}, now));
                CHECK_FALSE(live.add({now, Vec3(5)}, nan));
                CHECK(live.pose(now).position == Near{before, 1e-12});
            }
            fastest = std::max(fastest, 100 * glm::distance(std::exchange(shown, before), before));
        }
        CHECK(fastest < 12); // Across the circle in half an interval, at three times the mean speed.
        CHECK(isFinite(live.pose(nan).position + live.pose(infinity).position));
        CHECK(live.add({99, Vec3(2)}, 99));
    }
}

} // namespace arcline::test
