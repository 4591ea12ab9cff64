// Keeps all of the editor's threads busy at once. scripts/release/threads runs it under ThreadSanitizer.
#include "artwork/library.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "document/io/writer.hpp"
#include "editor/actions/actions.hpp"
#include "editor/files/outside_changes.hpp"
#include "editor/files/recovery.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"
#include "support/wait.hpp"

#include <atomic>
#include <cstdlib>

namespace arcline::test {
namespace {

std::string levelText(double reach) {
    return documentText(
        concat(R"(
        {"name": "guard", "type": "path", "duration": 3, "radius": 0.3, "limits": {"speed": 2},
         "points": [[0, 1, 0], [4, 1, 2], [)",
               reach, R"(, 1, 6]]},
        {"name": "shell", "type": "launch", "from": {"track": "guard"}, "to": [9, -2, 9], "duration": 2,
         "gravity": 10, "stopAt": "obstacles", "copies": {"count": 3, "interval": 0.2}},
        {"name": "dog", "type": "agent", "position": [-3, 1, 0], "duration": 3,
         "behaviours": [{"type": "seek", "target": {"track": "guard"}}, {"type": "avoid"}]},
        {"name": "eye", "type": "camera", "targets": ["guard", "dog"]})"),
        R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [4, 1, 2], "radius": 1}],
        "scenery": [{"file": "floor.obj"}], "exports": [{"to": "clip", "file": "game.json", "tolerance": 0.05}],)");
}

std::string floorText(double height) {
    return concat("v -20 ", height, " -20\nv 20 ", height, " -20\nv 20 ", height, " 20\nv -20 ", height,
                  " 20\nf 1 2 3\nf 1 3 4\n");
}

void moveGuard(doc::Document& document, const Vec3& to) {
    document.edit(document.find("guard")->id).as<doc::Path>()->points[1].position = to;
}

} // namespace

TEST_CASE("edits, saves, reloads and new scenery race the background work, and all agree in the end") {
    const char* asked = std::getenv("ARCLINE_STRESS_STEPS");
    const double steps = asked ? parseNumber(asked).value() : 60;
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "level.json";
    const editor::Host host{.stateFolder = folder / "state"};
    Dice dice(7);
    for (int life = 0; life < 3; ++life) {
        writeFile(file, levelText(8));
        writeFile(folder / "floor.obj", floorText(0));
        editor::Editor editor(host);
        editor.files.open(file);
        REQUIRE_MESSAGE(!editor.files.failure,
                        editor.files.failure.value_or(editor::Files::Alert{}).message.english());
        editor.advance(0);
        REQUIRE(editor.recovery->offer().size() == (life == 0 ? 0 : 1));
        if (life > 0) editor.recovery->recover(0);

        // As the thread that answers SIGTERM does, and another editor that is starting.
        std::atomic<bool> done = false;
        std::atomic<std::size_t> stolen = 0;
        std::thread bystander([&] {
            for (; !done; std::this_thread::sleep_for(std::chrono::milliseconds(40))) {
                editor.recovery->flush();
                stolen += editor::findLeftWork(host.stateFolder / "recovery").size();
            }
        });
        const auto frame = [&] {
            editor.advance(1.0 / 60);
            static_cast<void>(editor.findings()->size() +
                              static_cast<std::size_t>(editor.simulation.progress()));
            std::this_thread::sleep_for(std::chrono::milliseconds(dice.pick({0, 0, 1, 5, 30})));
        };
        const auto save = [&] {
            editor.files.save();
            if (editor.files.prompt() == editor::Files::Prompt::Overwrite)
                editor.files.answer(editor::Files::Clash::Overwrite);
        };
        for (int step = 0; step < steps; ++step) {
            switch (dice.below(8)) {
            case 0: editor.session.undo(); break;
            case 1: save(); break;
            case 2: // Whole at once: an export rightly refuses a mesh that is half written.
                REQUIRE(writeFileSafely(folder / "floor.obj", floorText(dice.between(-1, 0.5))));
                break;
            case 3:
                writeFile(file, levelText(dice.between(5, 12)));
                if (dice.oneIn(2)) editor.outside->reload();
                break;
            case 4:
                if (dice.oneIn(4))
                    std::this_thread::sleep_for(std::chrono::milliseconds(700)); // For the watchers.
                break;
            default:
                editor::Transaction drag(editor.session, "Drag");
                for (int move = 0; move < 4; ++move) {
                    drag.update([&](doc::Document& document) { moveGuard(document, dice.within(6)); });
                    frame();
                }
                if (!dice.oneIn(4)) drag.commit();
            }
            frame();
            if (editor.outside->news() == editor::OutsideChanges::News::Changed) editor.outside->dismiss();
        }
        done = true;
        bystander.join();
        CHECK(stolen == 0);

        editor.simulation.finish();
        save();
        editor.exports.finish();
        CHECK_MESSAGE(!editor.files.failure,
                      editor.files.failure.value_or(editor::Files::Alert{}).message.english());
        const editor::SolvedScene fresh = motion::build(
            editor.session.document(), nullptr, {.meshes = scenery::loadAll(editor.session.document())});
        CHECK(editor.session.scene().find("dog")->position(2) == fresh.find("dog")->position(2));
        CHECK((contentsOf(folder / "game.json") == exchange::exportScene(fresh, {.tolerance = 0.05})->bytes));

        // It ends with work in hand on every thread.
        save();
        editor.session.apply("Move", [&](doc::Document& document) { moveGuard(document, dice.within(6)); });
        editor.advance(0);
    }
}

} // namespace arcline::test
