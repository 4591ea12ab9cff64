#include "faults/faults.hpp"

#include <cerrno>
#include <mutex>
#include <optional>

#include <sys/types.h>

namespace arcline::test {
namespace {

struct Plan {
    std::size_t call;
    int cause;
    std::vector<std::string> calls{};
    bool cutShort = false;
};
std::mutex mutex;
std::optional<Plan> plan;

enum class Fate { Pass, Shorten, Fail };

Fate fateOf(const std::string& name) {
    const std::lock_guard lock(mutex);
    if (!plan) return Fate::Pass;
    if (plan->calls.size() == plan->call && name == "write" && !plan->cutShort) {
        plan->cutShort = true;
        return Fate::Shorten;
    }
    plan->calls.push_back(name);
    if (plan->calls.size() != plan->call + 1) return Fate::Pass;
    errno = plan->cause;
    return Fate::Fail;
}

bool fails(const std::string& name) {
    return fateOf(name) == Fate::Fail;
}

} // namespace

Fault::Fault(std::size_t call, int cause) {
    const std::lock_guard lock(mutex);
    plan = Plan{call, cause};
}

Fault::~Fault() {
    const std::lock_guard lock(mutex);
    plan.reset();
}

std::vector<std::string> Fault::calls() const {
    const std::lock_guard lock(mutex);
    return plan->calls;
}

extern "C" {

int __real_open(const char* file, int flags, ...);
ssize_t __real_write(int file, const void* bytes, std::size_t count);
int __real_fchmod(int file, mode_t mode);
int __real_fsync(int file);
int __real_close(int file);
int __real_rename(const char* from, const char* to);

int __wrap_open(const char* file, int flags, mode_t mode) {
    return fails("open") ? -1 : __real_open(file, flags, mode);
}

ssize_t __wrap_write(int file, const void* bytes, std::size_t count) {
    const Fate fate = fateOf("write");
    return fate == Fate::Fail ? -1 : __real_write(file, bytes, fate == Fate::Shorten ? count / 2 : count);
}

int __wrap_fchmod(int file, mode_t mode) {
    return fails("fchmod") ? -1 : __real_fchmod(file, mode);
}

int __wrap_fsync(int file) {
    return fails("fsync") ? -1 : __real_fsync(file);
}

// A close that fails has still closed.
int __wrap_close(int file) {
    const int result = __real_close(file);
    return fails("close") ? -1 : result;
}

int __wrap_rename(const char* from, const char* to) {
    return fails("rename") ? -1 : __real_rename(from, to);
}

} // extern "C"

} // namespace arcline::test
