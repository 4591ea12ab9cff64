// Compiled alone, so that a game does not link it.
#include "base/safe_write.hpp"

#include "base/disk.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"

#include <cerrno>
#include <chrono>
#include <random>
#include <system_error>

namespace arcline {
namespace {

namespace fs = std::filesystem;

// Unity and Godot ignore names that begin with a dot.
constexpr std::string_view temporaryStart = ".arcline-";
constexpr std::string_view temporaryEnd = ".tmp";

fs::path followLinks(fs::path file) {
    std::error_code ignored;
    for (int hops = 0; hops < 40 && fs::is_symlink(file, ignored); ++hops)
        file = file.parent_path() / fs::read_symlink(file, ignored);
    return file;
}

std::error_code replace(const fs::path& file, std::string_view bytes) {
    std::error_code problem;
    const fs::file_status old = fs::status(file, problem);
    if (problem == std::errc::too_many_symbolic_link_levels) return problem;
    if (fs::is_directory(old)) return std::make_error_code(std::errc::is_a_directory);
    if (fs::exists(old) && !fs::is_regular_file(old)) return disk::writeThrough(file, bytes);
    // A rename would get round the read-only flag that Perforce and the like put on files not checked out.
    if (fs::exists(old) && (old.permissions() & (fs::perms::owner_write | fs::perms::group_write |
                                                 fs::perms::others_write)) == fs::perms::none)
        return std::make_error_code(std::errc::operation_not_permitted);

    const fs::path target = followLinks(file);
    return disk::replace(
        target, target.parent_path() / concat(temporaryStart, std::random_device()(), temporaryEnd), bytes);
}

Message explain(const std::error_code& problem) {
    if (problem == std::errc::no_such_file_or_directory)
        return "its folder does not exist. Create it, or choose another";
    if (problem == std::errc::operation_not_permitted)
        return "it is read-only. Make it writable, or choose another name";
    if (problem == std::errc::no_space_on_device)
        return "the disk is full. Free some space, or choose another disk";
#ifdef EDQUOT
    if (problem == std::error_code(EDQUOT, std::generic_category()))
        return "your share of the disk is full. Free some space, or choose another disk";
#endif
    if (problem == std::errc::permission_denied)
        return "you have no permission to write in its folder. Choose another";
    if (problem == std::errc::read_only_file_system) return "the disk is read-only. Choose another";
    if (problem == std::errc::device_or_resource_busy)
        return "another program is using it. Close it there, and try again";
    return Message("{0}. Choose another place, or mend that and try again", problem.message());
}

} // namespace

Expected<void> writeFileSafely(const fs::path& file, std::string_view bytes) {
    const std::error_code problem = replace(file, bytes);
    if (!problem) return {};
    return Failure{
        Message("{0}: cannot write the file: {1}. Nothing was changed.", utf8(file), explain(problem))};
}

void removeLeftovers(const fs::path& folder) {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        const std::string name = utf8(entry->path().filename());
        if (!name.starts_with(temporaryStart) || !name.ends_with(temporaryEnd)) continue;
        std::error_code unreadable;
        if (entry->last_write_time(unreadable) < longAgo && !unreadable)
            fs::remove(entry->path(), unreadable);
    }
}

fs::path destinationOf(const fs::path& file) {
    std::error_code problem;
    fs::path whole = wholePath(file);
    // A ".." after a folder that does not exist yet hides the links beyond it until the next round.
    for (int round = 0; round < 40; ++round) {
        const fs::path real = realPath(followLinks(whole), problem);
        if (problem || real == whole) break;
        whole = real;
    }
    return tidyPath(whole);
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

} // namespace arcline
