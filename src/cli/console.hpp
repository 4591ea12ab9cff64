#pragma once

#include "export/files/recognise.hpp"
#include "motion/build/build.hpp"

#include <iosfwd>

namespace arcline::cli {

enum class Exit { Success = 0, Failure = 1, BadUsage = 2 };

/// Where a command writes. Only finished text goes to the streams, so their locale never matters.
class Console {
public:
    Console(std::ostream& out, std::ostream& err) : out_(out), err_(err) {}

    /// False once standard output has failed.
    bool print(std::string_view text);
    void warn(std::string_view sentence);
    Exit fail(std::string_view sentence, Exit code = Exit::Failure);
    /// Flushes, and turns a failed standard output into a failure.
    Exit finish(Exit code);

private:
    std::ostream& out_;
    std::ostream& err_;
};

/// Opens a document and prints its warnings, or its error.
std::optional<motion::SolvedScene> openScene(const std::string& file, const doc::Tuning& tuning,
                                             Console& console);
/// Whether a track has a solution. Prints the reason if not, and a warning for negative gravity.
bool vouchFor(const motion::Motion& motion, const std::string& file, Console& console);
/// A track that can be played; null once the reason is printed.
const motion::Motion* findPlayable(const motion::SolvedScene& scene, std::string_view name,
                                   const std::string& file, Console& console);

/// The name of an output that is no file.
inline constexpr std::string_view standardOutput = "-";
/// Writes a file safely, or prints why not. Without `force` it replaces only the command's own `output`.
Exit save(const std::string& file, std::string_view bytes, exchange::Output output, bool force,
          Console& console);

} // namespace arcline::cli
