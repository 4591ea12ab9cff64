#include "user.hpp"

namespace arcline::test {

TEST_CASE("an anchor is added, dropped on, sized, pinned and untied through the panels") {
    User user(R"({"name": "coin", "type": "path", "points": [[-600, -300], [-400, 300]]})",
              R"("plane": "xy", "editor": {"screen": [1920, 1080]},)");
    user.click("menu/Add");
    user.click("menu/add.anchor");
    user.fill("position/X", "700");
    user.fill("radius", "40");
    user.choose("pin", "Top right");
    CHECK(user.track(1).radius == 40);
    CHECK((user.track(1).as<doc::Anchor>()->pin == doc::Corner::TopRight));

    user.editor.session.select(editor::Selection::of(user.track().id));
    user.settle();
    user.drag("handle/coin/point 1",
              user.placeOf("handle/anchor/position") - user.placeOf("handle/coin/point 1"));
    REQUIRE(user.path().tieOf(1));
    user.fill("offset/X", "25");
    CHECK(user.path().points[1].position.x == 725);

    user.click("menu/Edit");
    user.click("menu/edit.untie");
    CHECK(user.path().ties.empty());
    CHECK(user.path().points[1].position.x == 725);
}

} // namespace arcline::test
