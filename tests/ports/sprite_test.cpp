// Sprites in every plane, handedness and conversion. The answers are worked out from the points.
#include "clip/helpers.hpp"
#include "ports/cases.hpp"

#include <arcline/sprite.hpp>

#include <algorithm>

namespace arcline::test {
namespace {

constexpr std::array axesNames{"document", "unity", "godot", "three", "unreal", "screen"};

// As the designer sees it: right, up, and the angle from right towards up.
struct Moment {
    double time, x, y, angle;
    bool flipped;
};
constexpr double slope = 36.8699; // Of a 3-4-5 triangle.
// It waits, goes right and left, climbs, rests, drops, goes right, and climbs again to rest for good.
constexpr std::array<Moment, 9> walk{{{0, 0, 0, slope, false},
                                      {3.5, 2, 1.5, slope, false},
                                      {8.5, 2, 4.5, 180 - slope, true},
                                      {13, 0, 8, 90, true},
                                      {19, 0, 6, -90, true},
                                      {25, 2, 2, 0, false},
                                      {29, 4, 4, 90, false},
                                      {31.5, 4, 6, 90, false},
                                      {40, 4, 6, 90, false}}};

std::string tracksIn(bool above) {
    const auto at = [&](int x, int y) { return concat("[", x, above ? ",0," : ",", y, above ? "]" : ",0]"); };
    // "hop" leaves to the left, then bounces straight up and down: out of the plane when seen from above.
    return concat(
        R"({"name": "walk", "type": "path", "curve": "linear", "speed": 1, "start": 1, "points": [)",
        at(0, 0), ",", at(4, 3), ",", at(0, 6), ",", at(0, 10), ",", at(0, 2), ",", at(4, 2), ",", at(4, 6),
        R"(]},
        {"name": "left", "type": "path", "duration": 1, "points": [[4,0,0], [0,0,0]]},
        {"name": "hop", "type": "launch", "from": [0,0,0], "to": [0,0,0], "gravity": 10, "duration": 2,
         "start": 0.5, "loop": "repeat"})");
}

Json spriteCase(bool above, bool rightHanded, SpriteAxes axes) {
    using enum SpriteAxes;
    const motion::SolvedScene scene =
        sceneOf(tracksIn(above), concat(R"("plane": ")", above ? "xz" : "xy", R"(", "handedness": ")",
                                        rightHanded ? "right" : "left", R"(",)"));
    exchange::ExportRequest request;
    if (axes != Document) request.axes = static_cast<exchange::Engine>(static_cast<int>(axes) - 1);
    const bool changesHands = axes != Document && rightHanded != (axes == Godot || axes == Three);
    const double sign = axes == Screen || (above && changesHands) ? -1 : 1;
    const double unit = axes == Unreal ? 100 : 1;
    Json moments = Json::array();
    for (const Moment& moment : walk) {
        Json json = Json::row().add("time", Json::of(moment.time)).add("x", Json::of(moment.x * unit));
        json.add("y", Json::of(moment.y * unit * sign)).add("angle", Json::of(moment.angle * sign));
        json.add("tilt",
                 Json::of(sign * (moment.angle - (moment.flipped ? std::copysign(180, moment.angle) : 0))));
        moments.push(json.add("flipped", Json::boolean(moment.flipped)));
    }
    Json json = Json::object().add("plane", Json::of(above ? "xz" : "xy"));
    json.add("axes", Json::of(axesNames.at(static_cast<std::size_t>(axes))))
        .add("tolerance", Json::of(0.001 * unit));
    return json.add("clip", Json::of(exported(scene, request).bytes)).add("moments", std::move(moments));
}

} // namespace

Json spriteCases() {
    Json all = Json::array();
    for (int i = 0; i < 24; ++i)
        all.push(spriteCase(i % 2 == 1, i / 2 % 2 == 1, static_cast<SpriteAxes>(i / 4)));
    return all;
}

TEST_CASE("a sprite has the designer's angle and side, and does not flicker") {
    for (const Json& want : spriteCases().items) {
        INFO(want["plane"].text, " in ", want["axes"].text);
        const Clip clip = *parseClip(want["clip"].text);
        const bool above = want["plane"].text == "xz";
        const SpritePose fresh(
            above ? SpritePlane::XZ : SpritePlane::XY,
            static_cast<SpriteAxes>(std::ranges::find(axesNames, want["axes"].text) - axesNames.begin()));
        SpritePose sprite = fresh;
        for (const Json& moment : want["moments"].items) {
            CAPTURE(moment["time"].number);
            sprite.follow(clip.find("walk")->pose(moment["time"].number));
            CHECK(glm::distance(sprite.position(), Vec2(moment["x"].number, moment["y"].number)) <=
                  want["tolerance"].number);
            CHECK(std::abs(sprite.angle() - moment["angle"].number) <= 0.5);
            CHECK(std::abs(sprite.tilt() - moment["tilt"].number) <= 0.5);
            CHECK(sprite.flipped() == moment["flipped"].flag);
        }
        const auto flipsOver = [&](const char* track) {
            int flips = 0;
            for (int frame = 0; frame <= 40 * 64; ++frame) {
                const bool before = sprite.flipped();
                sprite.follow(clip.find(track)->pose(frame / 64.0));
                flips += before != sprite.flipped() ? 1 : 0;
            }
            return flips;
        };
        sprite = fresh;
        CHECK(flipsOver("walk") == 2);
        CHECK(flipsOver("left") == 1);
        CHECK(flipsOver("hop") == 0);
        if (above) CHECK(std::abs(sprite.angle()) >= 179.5);
    }
}

} // namespace arcline::test
