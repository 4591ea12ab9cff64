#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace arcline::film {

/// Another program, whose input this one writes. No shell comes between. It is ended if it is not finished.
class PipedProgram {
public:
    /// What it prints goes to the file `log`. Null if it cannot be started.
    static std::unique_ptr<PipedProgram> start(const std::filesystem::path& program,
                                               const std::vector<std::string>& arguments,
                                               const std::filesystem::path& log);
    PipedProgram() = default;
    PipedProgram(const PipedProgram&) = delete;
    PipedProgram& operator=(const PipedProgram&) = delete;
    virtual ~PipedProgram() = default;

    /// False if it has stopped reading.
    virtual bool write(std::span<const std::uint8_t> bytes) = 0;
    /// Closes its input and waits. True if it succeeded.
    virtual bool finish() = 0;
};

} // namespace arcline::film
