#include "ui/user.hpp"

namespace arcline::test {

TEST_CASE("the Export dialog offers a web page, without what only a game needs") {
    User user(R"({"name": "lob", "type": "launch", "from": [0,0,0], "to": [20,0,0], "apex": 2})");
    user.press("E", {.ctrl = true});
    user.fill("scale", "2");
    user.choose("format", "Web page");
    CHECK_FALSE(user.sees("choice/engine"));
    user.click("Export…");
    CHECK_FALSE(user.sees("choice/format"));
}

} // namespace arcline::test
