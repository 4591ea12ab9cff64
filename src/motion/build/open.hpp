#pragma once

#include "document/io/value_reader.hpp"
#include "motion/build/build.hpp"

#include "base/expected.hpp"

#include <filesystem>

namespace arcline::motion {

struct Opened {
    SolvedScene scene;
    std::vector<doc::Warning> warnings; ///< Each names the file and the line.
};

/// Reads and builds a document. An invalid one is an error; a launch with no solution is not.
Expected<Opened> open(const std::filesystem::path& file, const BuildOptions& options = {},
                      const doc::Tuning& tuning = {});
Expected<Opened> openText(std::string_view bytes, std::string_view name, const BuildOptions& options = {},
                          const doc::Tuning& tuning = {});

/// The same scene under other values for its parameters. An invalid one is an error.
Expected<SolvedScene> retuned(const SolvedScene& scene, const doc::Tuning& tuning,
                              const BuildOptions& options = {});

/// What to say when the system refuses the memory for a document.
Failure outOfMemory(std::string_view name);

} // namespace arcline::motion
