// The real editor on a display of its own, worked with real mouse and key events through xdotool.
#pragma once

#include "support/support.hpp"

#include <sys/types.h>

namespace arcline::test {

/// A child process, ended with the object, or with the thread that made it.
class Process {
public:
    /// `environment` holds NAME=value pairs to add.
    Process(std::vector<std::string> command, const std::vector<std::string>& environment);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Its exit status, or -1 if a signal ended it.
    int wait();
    void signal(int number) const;
    /// User and system time so far, of all its threads.
    double cpuSeconds() const;

private:
    pid_t id_ = 0;
};

/// Xvfb with a window manager.
class Desktop {
public:
    /// `dpi` is announced as desktops do: 96 is a scale of 1.
    Desktop(int width, int height, int dpi = 96);

    /// Runs a program on this display and gives its exit status.
    int run(const std::vector<std::string>& command) const;
    /// Starts the editor and waits for its first frames.
    void open(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {});
    Process& editor() { return *editor_; }
    /// For a `Process` on this display.
    const std::vector<std::string>& environment() const { return environment_; }
    /// Ends the X server under everything that runs on it.
    void loseDisplay() { server_.reset(); }

    /// The editor's report on its last frame.
    Json state() const;
    Vec2 placeOf(const std::string& name) const;

    /// Runs xdotool on the editor's window, which "%1" names.
    void xdotool(std::vector<std::string> arguments) const;
    /// Each of these waits until the editor has dealt with it.
    void key(const std::string& chord);
    void type(const std::string& text);
    void moveTo(const Vec2& pixel);
    void click(const std::string& name);
    void drag(const Vec2& from, const Vec2& to);
    void settle();

    const TemporaryFolder folder;

private:
    std::vector<std::string> environment_;
    std::optional<Process> server_, manager_, editor_;
    bool flip_ = false;
};

} // namespace arcline::test
