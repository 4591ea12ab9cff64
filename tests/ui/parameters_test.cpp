#include "base/text.hpp"
#include "document/io/writer.hpp"
#include "support/containing.hpp"
#include "ui/user.hpp"

namespace arcline::test {

TEST_CASE("a number is made a parameter, used in formulas, dragged and given a variant, all in the panels") {
    User user(R"({"name": "lob", "type": "launch", "from": [0, 0, 0], "to": [10, 0, 0], "duration": 2})");
    const auto saved = [&] { return doc::write(user.editor.session.document()); };
    user.editor.session.select(editor::Selection::of(user.track().id));
    user.settle();
    user.click("field/duration", 1);
    user.click("formula/make");
    CHECK(saved() == Containing{R"("duration": "=duration")"});
    user.click("parameter/duration");
    user.type("t");
    user.press("Enter");
    user.fill("to/X", "=t*1,5");
    user.fill("start", "=t-2");
    user.click("field/gravity", 1);
    user.click("formula/make");
    for (const char* part : {R"(["=t*1.5", 0, 0])", R"("start": "=t-2")", R"("gravity": "=gravity")"})
        CHECK(saved() == Containing{part});

    const std::size_t steps = user.editor.session.stepCount();
    user.drag("slider/t", {60, 0});
    const double t = *user.launch().duration;
    CHECK(t > 2.2);
    CHECK(user.launch().to->offset.x == t * 1.5);
    CHECK(user.editor.session.stepCount() == steps + 1);

    user.fill("to/X", "=nope");
    CHECK(user.editor.session.refusal().english() == Containing{"no parameter named"});
    user.fill("to/X", "7");
    CHECK(saved() == Containing{"[7, 0, 0]"});

    user.click("parameter.addVariant");
    user.click("value/t");
    user.type("5");
    user.press("Enter");
    CHECK(user.launch().duration == 5);
    user.choose("shownVariant", "Default");
    CHECK(user.launch().duration == t);
}

TEST_CASE("a point's position takes a formula, whether it is tied or not") {
    User user(R"({"name": "walk", "type": "path", "points": [[0, 0, 0], {"position": {"track": "gate"}}]},
                 {"name": "gate", "type": "anchor", "position": [9, 0, 0]})",
              R"("parameters": [{"name": "h", "value": 2}],)");
    for (const std::size_t point : {0U, 1U}) {
        user.editor.session.select(editor::Selection::of(
            std::vector{editor::Handle{editor::Handle::Kind::Point, user.track().id, point}}));
        user.settle();
        user.fill(point == 0 ? "position/Y" : "offset/Y", "=h");
    }
    user.click("pane.parameters");
    user.click("value/h");
    user.type("5");
    user.press("Enter");
    CHECK(user.editor.session.scene().find("walk")->position(0) == Near{{0, 5, 0}});
    CHECK(user.editor.session.scene().find("walk")->position(99) == Near{{9, 5, 0}});
}

TEST_CASE("Make Parameter changes no variant, on a derived figure or over a formula") {
    for (const char* field : {"duration", "speed", "angle", "to/X"}) {
        for (const char* name : {"lob", "walk"}) {
            if (name == std::string_view("walk") && field != std::string_view("duration")) continue;
            CAPTURE(std::string(field));
            User user(
                R"({"name": "lob", "type": "launch", "from": [0, 0, 0], "to": ["=far", 0, 0], "apex": 9},
                         {"name": "walk", "type": "path", "points": [[0, 0, 0], ["=far", 0, 0]], "speed": 2})",
                R"("parameters": [{"name": "far", "value": 10}],
                         "variants": [{"name": "easy", "set": {"far": 6}}, {"name": "hard", "set": {"far": 20}}],)");
            editor::Session& session = user.editor.session;
            const auto places = [&] {
                std::vector<Vec3> all;
                for (const char* variant : {"", "easy", "hard"}) {
                    session.showVariant(variant);
                    all.push_back(session.scene().find(name)->position(1));
                }
                return all;
            };
            const std::vector<Vec3> before = places();
            user.click(concat("item/", name));
            user.click(concat("field/", field), 1);
            user.click("formula/make");
            CHECK(session.document().parameters.size() == 2);
            for (std::size_t i = 0; const Vec3& place : places())
                CHECK(place == Near{before[i++]});
        }
    }
}

TEST_CASE("the Export dialog copies code for its own variant, and writes all variants at once") {
    User user(R"({"name": "lob", "type": "launch", "from": [0, 0, 0], "to": ["=far", 0, 0], "apex": 2})",
              R"("parameters": [{"name": "far", "value": 10}],
                 "variants": [{"name": "easy", "set": {"far": 6}}, {"name": "hard", "set": {"far": 20}}],)");
    user.editor.session.showVariant("easy");
    user.press("E", {.ctrl = true});
    user.click("choice/exportVariant");
    user.click("variant/hard");
    user.click(std::string(exchange::languages[0].label));
    CHECK(user.clipboard == Containing{"test.hard"});

    const TemporaryFolder folder;
    user.editor.exports.write({{exchange::Format::Launches}, folder / "a.launches.json", false, true});
    user.editor.exports.finish();
    CHECK(contentsOf(folder / "a.launches.json") == Containing{"[10, 0, 0]"});
    CHECK(contentsOf(folder / "a.easy.launches.json") == Containing{"[6, 0, 0]"});
    CHECK(contentsOf(folder / "a.hard.launches.json") == Containing{"[20, 0, 0]"});
}

} // namespace arcline::test
