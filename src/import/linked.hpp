// The files that an imported file names: templates, levels and images.
#pragma once

#include "import/job.hpp"

#include <functional>

namespace arcline::importer {

class LinkedFiles {
public:
    explicit LinkedFiles(Job& job) : job_(job) {}

    /// With links followed, so that a file has one name. None, and reported, unless it is an ordinary local
    /// file within the size limit. `folder` is that of the file that names it.
    std::optional<std::filesystem::path> find(std::string_view name,
                                              const std::optional<std::filesystem::path>& folder, int line);
    /// Gives `reader` a job with the file's text. A refusal from it names the file.
    void read(const std::filesystem::path& file, const std::function<void(Job&)>& reader);
    [[noreturn]] static void refuseLinked(const std::filesystem::path& file, const Failure& error);

private:
    Job& job_;
    std::size_t bytes_ = 0;
};

} // namespace arcline::importer
