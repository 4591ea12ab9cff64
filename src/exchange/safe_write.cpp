#include "exchange/safe_write.hpp"

#include "document/text.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace arcline::exchange {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* openFile(const fs::path& file, bool mustBeNew) {
    return _wfopen(file.c_str(), mustBeNew ? L"wbx" : L"wb");
}
bool syncFile(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}
#else
std::FILE* openFile(const fs::path& file, bool mustBeNew) {
    return std::fopen(file.c_str(), mustBeNew ? "wbx" : "wb");
}
bool syncFile(std::FILE* stream) {
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}
#endif

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code writeAll(const fs::path& file, std::string_view bytes, bool mustBeNew) {
    errno = 0;
    std::FILE* stream = openFile(file, mustBeNew);
    if (!stream) return lastError();
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                         std::fflush(stream) == 0 && syncFile(stream);
    const std::error_code problem = written ? std::error_code() : lastError();
    return std::fclose(stream) != 0 && written ? lastError() : problem;
}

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
    if (fs::exists(old) && !fs::is_regular_file(old))
        return writeAll(file, bytes, false); // A pipe or a terminal.
    // A rename would get round the read-only flag that Perforce and the like put on files not checked out.
    if (fs::exists(old) && (old.permissions() & (fs::perms::owner_write | fs::perms::group_write |
                                                 fs::perms::others_write)) == fs::perms::none)
        return std::make_error_code(std::errc::operation_not_permitted);

    const fs::path target = followLinks(file);
    // Unity and Godot ignore names that begin with a dot.
    const fs::path beside = target.parent_path() / concat(".arcline-", std::random_device()(), ".tmp");
    problem = writeAll(beside, bytes, true);
    std::error_code ignored;
    if (!problem && fs::exists(old)) fs::permissions(beside, old.permissions(), ignored);
    if (!problem) fs::rename(beside, target, problem);
    if (problem && problem != std::errc::file_exists) fs::remove(beside, ignored);
    return problem;
}

std::string explain(const std::error_code& problem) {
    if (problem == std::errc::no_such_file_or_directory)
        return "its folder does not exist. Create it, or choose another";
    if (problem == std::errc::operation_not_permitted)
        return "it is read-only. Make it writable, or choose another name";
    if (problem == std::errc::no_space_on_device)
        return "the disk is full. Free some space, or choose another disk";
    return concat(problem.message(), ". Choose another place, or mend that and try again");
}

} // namespace

std::optional<Error> writeFileSafely(const fs::path& file, std::string_view bytes) {
    const std::error_code problem = replace(file, bytes);
    if (!problem) return std::nullopt;
    return Error{concat(utf8(file), ": cannot write the file: ", explain(problem), ". Nothing was changed.")};
}

fs::path destinationOf(const fs::path& file) {
    std::error_code problem;
    fs::path whole = fs::absolute(file, problem);
    // A ".." after a folder that does not exist yet hides the links beyond it until the next round.
    for (int round = 0; round < 40; ++round) {
        const fs::path real = fs::weakly_canonical(followLinks(whole), problem);
        if (problem || real == whole) break;
        whole = real;
    }
    return whole.lexically_normal();
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

} // namespace arcline::exchange
