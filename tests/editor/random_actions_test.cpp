#include "base/text.hpp"
#include "editor/desk.hpp"
#include "editor/paths/reshaping.hpp"
#include "motion/build/open.hpp"
#include "support/dice.hpp"
#include "view/composer.hpp"

#include <cstdlib>
#include <set>

namespace arcline::test {
namespace {

using editor::Selection;
using editor::Setting;

// Whole items, or points across paths: scattered, or in a run.
void selectSomething(Desk& desk, Dice& dice) {
    const doc::Document& document = desk.session.document();
    if (document.tracks.empty()) return;
    Selection items;
    std::vector<Handle> points;
    const bool byPoints = dice.oneIn(2);
    for (std::size_t left = 1 + dice.below(3); left > 0; --left) {
        const doc::Track& track = *document.tracks[dice.below(document.tracks.size())];
        if (items.has(track.id)) continue;
        items.items.push_back(track.id);
        const std::size_t count =
            byPoints && track.as<doc::Path>() ? track.as<doc::Path>()->points.size() : 0;
        const std::size_t step = 1 + dice.below(3);
        for (std::size_t i = dice.below(count + 1), most = 1 + dice.below(5); i < count && most > 0;
             i += step, --most)
            points.push_back({Handle::Kind::Point, track.id, i});
    }
    if (!document.obstacles.empty() && dice.oneIn(5))
        items.items.push_back(document.obstacles[dice.below(document.obstacles.size())].id);
    desk.session.select(points.empty() ? items : Selection::of(points));
}

// Changes settings as their widgets would, and then applies or cancels.
void workPanel(Desk& desk, Dice& dice) {
    const std::string before = doc::write(desk.reshaping->before().document);
    for (std::size_t left = dice.below(3); left > 0; --left) {
        const std::vector<Setting>& all = desk.reshaping->operation().settings.all;
        const Setting setting = all[dice.below(all.size())];
        const double slid = std::lerp(setting.least, setting.most, std::pow(dice.between(0, 1), 3));
        desk.reshaping->set(setting.info.key, setting.kind == Setting::Kind::Number ? slid
                                              : setting.kind == Setting::Kind::Whole
                                                  ? std::round(slid)
                                                  : static_cast<double>(dice.below(
                                                        std::max<std::size_t>(setting.choices.size(), 2))));
    }
    if (!dice.oneIn(4) && desk.reshaping->apply()) return;
    desk.reshaping->cancel();
    REQUIRE(desk.text() == before);
}

// Keeps the document small enough for thousands of turns.
void thinOut(Desk& desk) {
    const doc::Document& document = desk.session.document();
    Selection surplus;
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        const doc::Track& track = *document.tracks[i];
        if ((document.tracks.size() > 12 && i % 2 == 1) ||
            (track.as<doc::Path>() && track.as<doc::Path>()->points.size() > 150))
            surplus.items.push_back(track.id);
    }
    for (std::size_t i = 4; i < document.obstacles.size(); ++i)
        surplus.items.push_back(document.obstacles[i].id);
    // One at a time, since a locked track among them would keep them all.
    for (const doc::Id item : surplus.items) {
        desk.session.select(Selection::of(item));
        desk.run("edit.delete");
    }
}

std::set<std::string_view>& performed() {
    static std::set<std::string_view> ids;
    return ids;
}

// Any action that can run now, but for those that leave the document or write files.
void act(Desk& desk, Dice& dice) {
    for (int attempt = 0; attempt < 8; ++attempt) {
        const editor::Action& action = editor::allActions()[dice.below(editor::allActions().size())];
        if (action.id.starts_with("file.")) continue;
        INFO(std::string(action.id));
        if (!editor::perform(action, desk)) continue;
        performed().insert(action.id);
        if (desk.reshaping->isOpen()) workPanel(desk, dice);
        desk.dialog = editor::Dialog::None;
        return;
    }
}

// A click or a drag in either pane.
void flail(Desk& desk, Dice& dice) {
    desk.viewport.refresh();
    desk.inTimeline = dice.oneIn(4);
    desk.mouse.shift = dice.oneIn(6);
    desk.mouse.ctrl = dice.oneIn(8);
    desk.mouse.alt = desk.inTimeline && dice.oneIn(4);
    const auto& motions = desk.session.scene().motions;
    const auto anywhere = [&] {
        if (motions.empty() || dice.oneIn(5))
            return Vec2(dice.between(0, 800), dice.between(0, desk.inTimeline ? 150 : 600));
        const motion::Motion& motion = *motions[dice.below(motions.size())];
        const std::vector<editor::TimeHandle> timeHandles = editor::timeHandlesOf(motion);
        if (desk.inTimeline && !timeHandles.empty())
            return desk.timeline.layout.placeOf(timeHandles[dice.below(timeHandles.size())],
                                                desk.session.scene().indexOf(motion.track->id));
        const auto& handles = desk.viewport.handles();
        const Vec3 point = handles.empty() || dice.oneIn(3) ? motion.position(dice.between(0, 5))
                                                            : handles[dice.below(handles.size())].position;
        return desk.viewport.camera.lens().project(point).value_or(Vec2(0));
    };
    const Vec2 from = anywhere();
    const Vec2 to = dice.oneIn(2) ? anywhere() : from + Vec2(dice.within(60));
    if (dice.oneIn(4)) {
        desk.click(from, dice.oneIn(3));
        return;
    }
    if (dice.oneIn(2)) desk.press(from);
    if (dice.oneIn(3)) act(desk, dice); // Sometimes with the button down.
    desk.moveTo(to);
    if (dice.oneIn(10)) desk.cancelGesture();
    desk.release();
}

} // namespace

// ARCLINE_SEEDS runs more seeds than the usual eight.
TEST_CASE("whatever a user does, the document saves, reopens the same, and undoes to where it began") {
    constexpr std::array examples{"bombing-run", "patrol", "welcome", "platformer-jump"};
    const char* asked = std::getenv("ARCLINE_SEEDS");
    const auto seeds = static_cast<std::uint64_t>(parseNumber(asked ? asked : "").value_or(8));
    std::string clipboard;
    int steps = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        Dice dice(seed);
        Desk desk({}, {},
                  {.copyText = [&](const std::string& text) { clipboard = text; },
                   .pasteText = [&] { return clipboard; }});
        desk.files.open(sourceFile(concat("assets/examples/", examples[seed % examples.size()], ".json")));
        desk.viewport.frame(true);
        const std::string first = desk.text();
        view::Composer composer;
        std::string checked = first;
        for (int turn = 0; turn < 600; ++turn) {
            INFO("seed ", seed, ", turn ", turn);
            if (dice.oneIn(2)) selectSomething(desk, dice);
            if (dice.oneIn(3))
                flail(desk, dice);
            else
                act(desk, dice);
            if (desk.session.busy() && dice.oneIn(2)) desk.cancelGesture();
            thinOut(desk);
            if (dice.oneIn(20)) desk.simulation.finish();
            desk.viewport.refresh();
            composer.update(desk);
            if (desk.text() == checked) continue;
            checked = desk.text();
            const auto reopened = motion::openText(checked, "saved");
            REQUIRE_MESSAGE(static_cast<bool>(reopened), reopened.error().message.english());
            REQUIRE(doc::write(reopened->scene.document) == checked);
        }
        while (desk.cancelGesture()) {
        }
        for (; desk.run("edit.undo"); ++steps) {
        }
        CHECK(desk.text() == first);
    }
    CHECK(steps > 800);
    CHECK(performed().size() > editor::allActions().size() * 3 / 4);
}

} // namespace arcline::test
