#include "allocation/counting_new.hpp"
#include "clip/helpers.hpp"

namespace arcline::test {

TEST_CASE("playing a clip allocates nothing") {
    const Clip clip = clipOf(sceneIn("tests/ports/scene.json"));
    std::vector<Player> players(clip.tracks().begin(), clip.tracks().end());
    int events = 0;
    Vec3 sum(0);
    const std::size_t before = allocationCount();
    for (Player& player : players) {
        player.seek(0.1);
        for (int frame = 0; frame < 300; ++frame) {
            player.retarget(Vec3(0), Vec3(frame));
            player.advance(1.0 / 30);
            while (player.nextEvent())
                ++events;
            sum += player.pose(1).position;
        }
    }
    const std::size_t after = allocationCount();
    CHECK(after == before);
    CHECK(events > 20);
    CHECK(isFinite(sum));
}

TEST_CASE("firing a gun and placing all copies allocate nothing, from a document or a clip") {
    const motion::SolvedScene scene = sceneIn("tests/ports/boss.json");
    const Clip clip = clipOf(scene);
    std::vector<glm::vec3> places(100);
    for (const char* name : {"spiral", "aimed-fan"}) {
        for (const Track& track : {Track(*scene.find(name)), *clip.find(name)}) {
            Gun gun(track);
            std::size_t flown = 0;
            const std::size_t before = allocationCount();
            for (int frame = 0; frame < 300; ++frame) {
                gun.advance(1.0 / 30, {.aim = Vec3(frame, 0, 9)});
                flown += gun.positions(places) + track.positions(gun.time(), places);
                if (gun.pose(7).visible) gun.remove(7);
            }
            gun.restart();
            const std::size_t after = allocationCount();
            CHECK(after == before);
            CHECK(flown > 300 * track.copyCount());
        }
    }
}

TEST_CASE("reading channels allocates nothing, from a document or a clip") {
    const motion::SolvedScene scene = sceneIn("tests/ports/channels.json");
    const Clip clip = clipOf(scene);
    double sum = 0;
    const std::size_t before = allocationCount();
    for (const auto& motion : scene.motions) {
        for (const Track& track : {Track(*motion), *clip.find(motion->track->name)}) {
            for (const TrackChannel& channel : track.channels())
                sum += track.value(channel, 1.3).x + track.value(channel.name, 2.4)->x + track.pose(0.7).fov;
        }
    }
    const std::size_t after = allocationCount();
    CHECK(after == before);
    CHECK(sum > 100);
}

} // namespace arcline::test
