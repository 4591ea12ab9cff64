#include "window/desktop.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "support/wait.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <sstream>
#include <utility>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arcline::test {
namespace {

std::string whole(double pixel) {
    return std::to_string(std::lround(pixel));
}

} // namespace

Process::Process(std::vector<std::string> command, const std::vector<std::string>& environment) {
    command.insert(command.begin(), environment.begin(), environment.end());
    command.insert(command.begin(), "env");
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command)
        words.push_back(word.data());
    words.push_back(nullptr);
    const pid_t parent = getpid();
    id_ = fork();
    if (id_ == 0) {
        // A test that crashes runs no destructors, and CTest would wait for whatever it left behind.
        if (prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == parent) execvp("env", words.data());
        _exit(127);
    }
    REQUIRE(id_ > 0);
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
}

int Process::wait() {
    int status = 0;
    waitFor("a program to end", [&] { return waitpid(id_, &status, WNOHANG) != 0; });
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void Process::signal(int number) const {
    REQUIRE(id_ != 0);
    REQUIRE(kill(id_, number) == 0);
}

double Process::cpuSeconds() const {
    const std::string stat = contentsOf(concat("/proc/", id_, "/stat"));
    std::istringstream fields(stat.substr(stat.rfind(')') + 1));
    std::string skipped;
    for (int field = 3; field < 14; ++field)
        fields >> skipped;
    double user = 0;
    double system = 0;
    fields >> user >> system;
    return (user + system) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

Desktop::Desktop(int width, int height, int dpi) {
    // Xvfb picks a free display and writes its number to standard output.
    const std::string number = utf8(folder / "display");
    server_.emplace(
        std::vector<std::string>{
            "sh", "-c", R"(exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 "$0" >"$1" 2>/dev/null)",
            concat(width, "x", height, "x24"), number},
        environment_);
    waitFor("Xvfb", [&] { return readFile(number) && readFile(number)->ends_with('\n'); });
    environment_ = {concat("DISPLAY=:", trimmed(contentsOf(number))),
                    "WAYLAND_DISPLAY=",
                    concat("HOME=", utf8(folder.path())),
                    concat("XDG_CONFIG_HOME=", utf8(folder / "settings")),
                    concat("XDG_STATE_HOME=", utf8(folder / "state")),
                    "LIBGL_ALWAYS_SOFTWARE=1"};
    writeFile(folder / "resources", concat("Xft.dpi: ", dpi, "\n"));
    REQUIRE(run({"xrdb", "-nocpp", "-merge", utf8(folder / "resources")}) == 0);
    // Without a frame, the window's coordinates are its own.
    writeFile(folder / "openbox.xml", R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
        <application class="*"><decor>no</decor></application></applications></openbox_config>)");
    const std::string ready = utf8(folder / "ready");
    manager_.emplace(
        std::vector<std::string>{"sh", "-c",
                                 R"(exec openbox --config-file "$0" --startup "touch '$1'" 2>/dev/null)",
                                 utf8(folder / "openbox.xml"), ready},
        environment_);
    waitFor("the window manager", [&] { return std::filesystem::exists(ready); });
}

int Desktop::run(const std::vector<std::string>& command) const {
    return Process(command, environment_).wait();
}

void Desktop::open(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) {
    std::vector<std::string> command = environment;
    command.insert(command.end(), {concat("ARCLINE_UI_MAP=", utf8(folder / "map.json")), ARCLINE_EDITOR});
    command.insert(command.end(), arguments.begin(), arguments.end());
    editor_.reset();
    std::filesystem::remove(folder / "map.json");
    editor_.emplace(command, environment_);
    waitFor("the editor's first frames", [&] { return state()["settled"].flag; });
    xdotool({"windowactivate", "--sync", "%1"});
    settle();
}

Json Desktop::state() const {
    const Expected<std::string> text = readFile(folder / "map.json");
    return text ? *parseJson(*text) : Json();
}

Vec2 Desktop::placeOf(const std::string& name) const {
    const Json place = state()["places"][name];
    REQUIRE_MESSAGE(place.present(), name, " is not on the screen");
    return {place.items[0].number, place.items[1].number};
}

void Desktop::xdotool(std::vector<std::string> arguments) const {
    // With a window on its stack xdotool would fake key events for it instead of pressing the keys.
    if (std::ranges::find(arguments, "%1") != arguments.end())
        arguments.insert(arguments.begin(), {"search", "--class", "Arcline"});
    arguments.insert(arguments.begin(), "xdotool");
    REQUIRE(run(arguments) == 0);
}

// Events arrive in order, so once an unused key has been seen, so has all that was sent before it.
void Desktop::settle() {
    const std::string marker = (flip_ = !flip_) ? "F11" : "F12";
    xdotool({"key", marker});
    waitFor("the editor to take its input", [&] {
        const Json now = state();
        return now["lastKey"].text == marker && now["settled"].flag;
    });
}

void Desktop::key(const std::string& chord) {
    xdotool({"key", chord});
    settle();
}

void Desktop::type(const std::string& text) {
    xdotool({"type", text});
    settle();
}

void Desktop::moveTo(const Vec2& pixel) {
    xdotool({"mousemove", "--window", "%1", whole(pixel.x), whole(pixel.y)});
    settle();
}

void Desktop::click(const std::string& name) {
    moveTo(placeOf(name));
    xdotool({"click", "1"});
    settle();
}

void Desktop::drag(const Vec2& from, const Vec2& to) {
    moveTo(from);
    xdotool({"mousedown", "1"});
    moveTo((from + to) / 2.0);
    moveTo(to);
    xdotool({"mouseup", "1"});
    settle();
}

} // namespace arcline::test
