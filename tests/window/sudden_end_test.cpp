// The real editor is killed, terminated, robbed of its display or denied one.
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "motion/build/open.hpp"
#include "support/dice.hpp"
#include "support/wait.hpp"
#include "window/desktop.hpp"

#include <csignal>
#include <cstdlib>

namespace arcline::test {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

std::size_t setting(const char* variable, std::size_t usual) {
    const char* text = std::getenv(variable);
    return text ? static_cast<std::size_t>(parseNumber(text).value()) : usual;
}

// Every edit here is a Duplicate, so the number of tracks tells how many were kept.
struct Shift : Desktop {
    fs::path file = folder / "work/level.json";

    Shift() : Desktop(1280, 720) {
        // The padding makes a save last long enough for a kill to land in it.
        writeFile(file,
                  documentText(
                      R"({"name": "dot", "type": "path", "points": [[0, 0, 0], [1, 0, 0]]})",
                      concat(R"("exports": [{"to": "clip", "file": "game.json"}], "editor": {"padding": ")",
                             std::string(300'000, 'x'), "\"},")));
        open({utf8(file)});
    }
    std::size_t step() const { return static_cast<std::size_t>(state()["step"].number); }
    std::size_t savedTracks() const {
        const Expected<motion::Opened> opened = motion::open(file);
        REQUIRE_MESSAGE(static_cast<bool>(opened), opened.error().message.english());
        return opened->scene.motions.size();
    }
    std::vector<fs::path> copies() const {
        std::vector<fs::path> found;
        std::error_code none;
        for (const fs::directory_entry& entry :
             fs::directory_iterator(folder / "state/arcline/recovery", none)) {
            if (entry.path().extension() == ".recovery") found.push_back(entry.path());
        }
        return found;
    }
    /// As a user would after a crash. Gives the number of tracks that there are then.
    std::size_t restart() {
        open({utf8(file)});
        if (state()["places"]["Recover"].present()) click("Recover");
        key("ctrl+s");
        waitFor("the copy to go with the save", [&] { return copies().empty(); });
        return savedTracks();
    }
    /// Returns as soon as the editor has made them, when the last is too fresh to have been copied.
    void editThrice() {
        click("item/dot");
        const std::size_t before = step();
        xdotool({"key", "ctrl+d", "ctrl+d", "ctrl+d"});
        waitFor("the edits", [&] { return step() == before + 3; });
    }
};

} // namespace

TEST_CASE("kills: killed at any moment, the document opens and no edit older than 2 s is gone") {
    constexpr std::size_t roundsPerDocument = 4;
    const std::size_t seed = setting("ARCLINE_KILL_SEED", 1);
    std::optional<Shift> shift;
    std::size_t rescued = 0;
    double oldestLoss = 0;
    for (std::size_t round = 0; round < setting("ARCLINE_KILLS", roundsPerDocument); ++round) {
        INFO("seed ", seed, ", round ", round);
        Dice dice(seed * 1'000'000 + round);
        if (round % roundsPerDocument == 0) shift.emplace();
        shift->click("item/dot");
        const std::size_t tracks = shift->savedTracks();
        const std::size_t firstStep = shift->step();

        // The first round never saves and is killed late, so that only the recovery copy can pass it.
        const double saves = round == 0 ? 0 : dice.pick({0.0, 0.05, 0.3, 0.7});
        const std::chrono::duration<double> life(dice.between(round == 0 ? 3.5 : 0.1, 4.5));
        std::vector<std::string> keys{"xdotool", "key", "--delay", "80"};
        for (std::size_t count = 8 + dice.below(45); count > 0; --count)
            keys.emplace_back(dice.between(0, 1) < saves ? "ctrl+s" : "ctrl+d");
        Process typist(keys, shift->environment());

        std::vector<Clock::time_point> edits; // When each was first seen on the screen.
        for (const Clock::time_point began = Clock::now(); Clock::now() - began < life;) {
            const std::size_t made = shift->step() - firstStep;
            edits.resize(made, Clock::now());
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        const Clock::time_point killed = Clock::now();
        shift->editor().signal(SIGKILL);
        REQUIRE(shift->editor().wait() == -1);
        typist.wait();

        const std::size_t saved = shift->savedTracks();
        if (const Expected<std::string> clip = readFile(shift->folder / "work/game.json"))
            CHECK(parseJson(*clip));
        const std::size_t kept = shift->restart();
        REQUIRE(saved >= tracks);
        REQUIRE(kept >= tracks);
        // A copy that is older than a save may be offered, with a warning. Saving it over the file then asks.
        REQUIRE(kept >= saved);
        if (shift->state()["places"]["Overwrite"].present()) shift.emplace();
        rescued += kept - saved;
        if (kept - tracks >= edits.size()) continue;
        const double age = std::chrono::duration<double>(killed - edits[kept - tracks]).count();
        CHECK(age < 2);
        oldestLoss = std::max(oldestLoss, age);
    }
    CHECK(rescued > 0);
    MESSAGE(rescued, " edits came back from recovery copies; the oldest one lost was ", oldestLoss, " s old");
}

TEST_CASE("SIGTERM and a lost display lose nothing at all, and quitting leaves nothing behind") {
    Shift shift;
    shift.editThrice();
    shift.editor().signal(SIGTERM);
    CHECK(shift.editor().wait() == -1);

    // A screenshot neither shows the offer nor touches the copy.
    const std::vector<fs::path> left = shift.copies();
    REQUIRE(left.size() == 1);
    const auto screenshot = [&](const std::string& state) {
        REQUIRE(shift.run({concat("XDG_STATE_HOME=", utf8(shift.folder / state)), ARCLINE_EDITOR,
                           utf8(shift.file), "--screenshot", utf8(shift.folder / "a.png")}) == 0);
        return contentsOf(shift.folder / "a.png");
    };
    CHECK((screenshot("state") == screenshot("unused")));
    CHECK_FALSE(fs::exists(shift.folder / "unused"));
    CHECK(shift.copies() == left);
    CHECK(shift.restart() == 4);

    shift.editThrice();
    shift.key("ctrl+q");
    shift.moveTo(shift.placeOf("Don't Save"));
    shift.xdotool({"click", "1"});
    CHECK(shift.editor().wait() == 0);
    CHECK(fs::is_empty(shift.folder / "state/arcline/recovery"));

    shift.open({utf8(shift.file)});
    shift.editThrice();
    shift.loseDisplay();
    CHECK(shift.editor().wait() == 1);
    REQUIRE(shift.copies().size() == 1);
    const std::string copy = contentsOf(shift.copies()[0]);
    CHECK(motion::openText(copy.substr(copy.find('\n')), "copy")->scene.motions.size() == 7);
}

TEST_CASE("no display, or no OpenGL 3.3, is one plain sentence and a failing status") {
    const Desktop desktop(640, 480);
    for (const auto& [variable, words] :
         {std::pair{"DISPLAY=", "no display"}, std::pair{"MESA_GL_VERSION_OVERRIDE=2.1", "OpenGL 3.3"},
          std::pair{"MESA_GL_VERSION_OVERRIDE=3.2", "OpenGL 3.3"}}) {
        CHECK(desktop.run({variable, "sh", "-c", R"(exec "$0" >"$1" 2>&1)", ARCLINE_EDITOR,
                           utf8(desktop.folder / "said")}) == 1);
        const std::string said = contentsOf(desktop.folder / "said");
        INFO(said);
        CHECK(said.find(words) != std::string::npos);
        CHECK(said.find('\n') == said.size() - 1);
    }
    CHECK_FALSE(fs::exists(desktop.folder / "state"));
}

} // namespace arcline::test
