#ifndef _WIN32
#include "film/piped_program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

extern char** environ; // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace arcline::film {
namespace {

class PosixProgram final : public PipedProgram {
public:
    PosixProgram(pid_t id, int input) : id_(id), input_(input) {}
    PosixProgram(const PosixProgram&) = delete;
    PosixProgram& operator=(const PosixProgram&) = delete;
    ~PosixProgram() override {
        if (input_ < 0) return;
        kill(id_, SIGKILL);
        PosixProgram::finish();
    }

    bool write(std::span<const std::uint8_t> bytes) override {
        while (!bytes.empty()) {
            const ssize_t written = ::write(input_, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR) return false;
            if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
        }
        return true;
    }

    bool finish() override {
        close(std::exchange(input_, -1));
        int status = 0;
        while (waitpid(id_, &status, 0) < 0) {
            if (errno != EINTR) return false;
        }
        return status == 0;
    }

private:
    pid_t id_;
    int input_;
};

} // namespace

std::unique_ptr<PipedProgram> PipedProgram::start(const std::filesystem::path& program,
                                                  const std::vector<std::string>& arguments,
                                                  const std::filesystem::path& log) {
    std::signal(SIGPIPE,
                SIG_IGN); // A program that stops reading is then a failed write, not the end of this one.
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return nullptr;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    std::vector<std::string> words = arguments;
    words.insert(words.begin(), program.native());
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t id = 0;
    const int failure = posix_spawn(&id, program.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (failure == 0) return std::make_unique<PosixProgram>(id, ends[1]);
    close(ends[1]);
    return nullptr;
}

} // namespace arcline::film
#endif
