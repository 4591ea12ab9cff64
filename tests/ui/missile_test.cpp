#include "ui/user.hpp"

namespace arcline::test {

TEST_CASE("one click gives a circling missile the turn rate that it was offered") {
    User user(
        R"({"name": "m", "type": "missile", "from": [0,0,0], "direction": [0,0,1], "target": [3,0,0]})");
    user.editor.session.select(editor::Selection::of(user.editor.session.document().tracks[0]->id));
    user.settle();
    user.click("fix");
    CHECK(user.editor.session.scene().find("m")->markerTime("hit"));
    CHECK(user.editor.findings()->empty());
}

} // namespace arcline::test
