#include "app/sudden_end.hpp"

#ifdef _WIN32

// Windows asks a window to close, or ends its process with no chance to act.
arcline::app::SuddenEnd::SuddenEnd(std::function<void()>) {}
arcline::app::SuddenEnd::~SuddenEnd() = default;

#else

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

namespace arcline::app {
namespace {

using Action = struct sigaction;
constexpr std::array endings{SIGTERM, SIGHUP, SIGINT};

std::function<void()> rescueWork;
std::array<int, 2> channel{-1, -1};
std::array<Action, endings.size()> earlierActions{};
std::thread listener;

// A handler may do next to nothing, and the UI thread may be stuck, so a thread of its own does the rest.
void passOn(int signal) {
    const int interrupted = errno;
    const auto number = static_cast<unsigned char>(signal);
    [[maybe_unused]] const ssize_t sent = write(channel[1], &number, 1);
    errno = interrupted;
}

void listen() {
    unsigned char signal = 0;
    while (read(channel[0], &signal, 1) < 0 && errno == EINTR) {
    }
    if (signal == 0) return;
    rescueWork();
    std::raise(signal);
}

// Xlib calls exit when it loses the display. That destroys the calling thread's own objects first, while the
// statics that other threads are using are still there.
struct ExitTrap {
    bool armed = false;
    ~ExitTrap() {
        if (!armed) return;
        rescueWork();
        std::fputs("The editor lost its display. Any unsaved work is offered when it next starts.\n", stderr);
        std::_Exit(1);
    }
};
thread_local ExitTrap exitTrap;

} // namespace

SuddenEnd::SuddenEnd(std::function<void()> rescue) {
    rescueWork = std::move(rescue);
    exitTrap.armed = true;
    if (pipe(channel.data()) != 0) return;
    for (const int end : channel)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    listener = std::thread(listen);
    Action action{};
    action.sa_handler = passOn;
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND); // The second time, it ends the program.
    for (std::size_t i = 0; i < endings.size(); ++i) {
        sigaction(endings[i], nullptr, &earlierActions[i]);
        if (earlierActions[i].sa_handler != SIG_IGN) sigaction(endings[i], &action, nullptr);
    }
}

SuddenEnd::~SuddenEnd() {
    exitTrap.armed = false;
    if (!listener.joinable()) return;
    for (std::size_t i = 0; i < endings.size(); ++i)
        sigaction(endings[i], &earlierActions[i], nullptr);
    passOn(0);
    listener.join();
    for (const int end : channel)
        close(end);
}

} // namespace arcline::app

#endif
