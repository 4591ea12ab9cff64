#include "files/capped.hpp"

#if defined(__linux__) && !defined(ARCLINE_SANITIZED)
#define ARCLINE_CAN_CAP
#include <csignal>
#include <fstream>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace arcline::test {

#ifdef ARCLINE_CAN_CAP
bool canCap() {
    return true;
}

std::string capped(const Caps& caps, const std::function<std::string()>& work) {
    const TemporaryFolder folder;
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        const rlim_t bytes =
            pages * static_cast<rlim_t>(sysconf(_SC_PAGESIZE)) + (static_cast<rlim_t>(caps.megabytes) << 20U);
        const rlimit memory{bytes, bytes};
        const rlimit time{static_cast<rlim_t>(caps.seconds), static_cast<rlim_t>(caps.seconds)};
        if (setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_CPU, &time) != 0) _exit(1);
        // The child must not return into the tests, whatever the work throws.
        [&]() noexcept { writeFile(folder / "result", work()); }();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    REQUIRE_MESSAGE(status == 0, "the work crashed or ran out of time");
    return contentsOf(folder / "result");
}
#else
bool canCap() {
    return false;
}

std::string capped(const Caps& /*caps*/, const std::function<std::string()>& work) {
    return work();
}
#endif

std::string cappedCommand(const Caps& caps, const std::vector<std::string>& arguments) {
    return capped(caps, [&] {
        const Outcome outcome = arcline(arguments);
        return concat("exit ", outcome.code, "\n", outcome.err, outcome.out);
    });
}

} // namespace arcline::test
