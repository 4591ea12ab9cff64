#include "ui/user.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view plainWalker =
    R"({"name": "a", "type": "path", "curve": "linear", "duration": 4, "points": [[0, 0, 0], [2, 0, 0], [8, 0, 0]]})";

} // namespace

TEST_CASE("a channel is added from its row, keyed at the playhead, and eased in the inspector") {
    User user(plainWalker);
    user.click("item/a");
    user.click("Add a channel");
    user.click("menu/channel.opacity");
    user.fill("playhead", "2");
    user.fill("opacity", "0.25");
    const auto key = [&](std::size_t index) { return user.track().channels.at(0).keys.at(index); };
    CHECK(key(1) == doc::ChannelKey{.time = 2, .value = {{0.25, 0, 0, 0}}});
    user.click("lane/a/opacity/1");
    user.fill("key value", "0.5");
    user.choose("tied to", "end");
    CHECK(key(1) == doc::ChannelKey{.marker = "end", .offset = -2, .value = {{0.5, 0, 0, 0}}});
    user.click("lane/a/opacity/0");
    user.click("choice/keyEase");
    user.click("ease/Hold");
    CHECK(key(0).ease.hold);
    user.click("key/opacity");
    CHECK(user.track().channels[0].keys.size() == 1);
    user.click("fold/a");
    CHECK(!user.sees("lane/a/opacity/0"));
}

TEST_CASE("a channel of one's own is named, widened and removed") {
    User user(plainWalker);
    user.click("item/a");
    user.click("Add a channel");
    user.fill("new channel", "throttle");
    user.click("lane/a/throttle", 1);
    user.click("menu/Each Key Has");
    user.click("menu/Two Numbers");
    CHECK(user.track().channels.at(0).width() == 2);
    user.click("lane/a/throttle", 1);
    user.click("menu/Remove Channel");
    CHECK(user.track().channels.empty());
}

TEST_CASE("the Curves tab drags keys and ease handles") {
    User user(plainWalker);
    user.click("item/a");
    user.click("pane.curves");
    user.click("Add Channel…");
    user.click("menu/flourish.pop");
    user.drag("curve/scale/1", {200, 0});
    CHECK(user.track().channels.at(0).keys.at(1).time > 0.6);
    user.drag("curve/scale/0/in", {0, 30});
    CHECK(user.track().channels[0].keys[0].ease.curve.kind == doc::Ease::Kind::Bezier);
}

TEST_CASE("any track is given a lens, and can then be looked through") {
    User user(plainWalker);
    user.click("item/a");
    CHECK(!user.sees("camera inset"));
    user.click("section/Lens");
    user.choose("lens", "Perspective");
    user.fill("fov", "35");
    CHECK(user.track().lens.value().fov == 35);
    user.click("camera inset");
    CHECK(user.editor.lookingThrough);
}

} // namespace arcline::test
