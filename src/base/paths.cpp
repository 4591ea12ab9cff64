#include "base/paths.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline {
namespace {

namespace fs = std::filesystem;

constexpr bool hasShares = fs::path::preferred_separator == '\\';

// On a network share that the standard library does not know for one.
bool isOnShare(const fs::path& path) {
    return hasShares && !path.has_root_name() && path.native().size() > 2 &&
           std::all_of(path.native().begin(), path.native().begin() + 2,
                       [](auto c) { return c == '\\' || c == '/'; });
}

// The server and the share's name, if it is on one.
fs::path shareOf(const fs::path& path) {
    fs::path share;
    if (!isOnShare(path)) return share;
    int parts = 0;
    for (const fs::path& part : path.relative_path()) {
        if (++parts <= 2) share /= part;
    }
    return share;
}

} // namespace

bool isWholePath(const fs::path& path) {
    return path.is_absolute() || isOnShare(path);
}

fs::path wholePath(const fs::path& path) {
    if (isOnShare(path)) return tidyPath(path);
    std::error_code problem;
    const fs::path whole = fs::absolute(path, problem);
    return problem ? path : whole;
}

fs::path tidyPath(const fs::path& path) {
    if (!isOnShare(path)) return path.lexically_normal();
    return fs::path::string_type(2, '\\') + path.relative_path().lexically_normal().native();
}

fs::path realPath(const fs::path& path, std::error_code& problem) {
    const fs::path whole = wholePath(path);
    problem.clear();
    return isOnShare(whole) ? whole : fs::weakly_canonical(whole, problem);
}

fs::path pathFrom(const fs::path& folder, const fs::path& file) {
    return isOnShare(file) ? file : folder / file;
}

fs::path wayFrom(const fs::path& folder, const fs::path& file) {
    return shareOf(folder) == shareOf(file) ? file.lexically_relative(folder) : fs::path();
}

std::string nameFrom(const fs::path& folder, const fs::path& file) {
    const fs::path way = wayFrom(folder, file);
    std::string name = utf8(way.empty() ? file : way);
    if (hasShares) std::ranges::replace(name, '\\', '/');
    return name;
}

} // namespace arcline
