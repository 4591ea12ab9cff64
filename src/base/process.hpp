// What a program gets from the system. Windows' own narrow forms of these cannot spell every name.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace arcline {

/// Those of `main` in UTF-8, without the program's name.
std::vector<std::string> argumentsOf(int count, char** words);

/// Empty if the variable is not set.
std::filesystem::path pathInEnvironment(const char* variable);

/// While it lives, std::cout and std::cerr pass bytes on unchanged, and a console shows them as UTF-8.
/// A Windows program without a console writes to that of the program that started it.
class StandardStreams {
public:
    StandardStreams();
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;
    ~StandardStreams();

    /// Shows in a message box whatever had nowhere to go, as when the program was started from the desktop.
    void showUnseen(const char* title, bool failed) const;

private:
    struct Buffers;
    std::unique_ptr<Buffers> buffers_;
};

} // namespace arcline
