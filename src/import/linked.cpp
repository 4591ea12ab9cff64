#include "import/linked.hpp"

#include "base/file_limits.hpp"
#include "base/paths.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "import/charset.hpp"
#include "import/foreign.hpp"

#include <algorithm>

namespace arcline::importer {

std::optional<std::filesystem::path>
LinkedFiles::find(std::string_view name, const std::optional<std::filesystem::path>& folder, int line) {
    namespace fs = std::filesystem;
    const auto skip = [&](const char* format) {
        job_.skip(Message(format, inQuotes(printable(name, 200))), line);
        return std::nullopt;
    };
    std::string spelt(name);
    std::ranges::replace(spelt, '\\', '/');
    if (spelt.find("://") != std::string::npos || spelt.starts_with("//"))
        return skip("The file {0}, since it is a network address");
    std::error_code problem;
    const fs::path file = folder ? realPath(pathFrom(*folder, pathFromUtf8(spelt)), problem) : fs::path();
    if (problem || !fs::exists(file, problem)) return skip("The file {0}, which is missing");
    // A device or a pipe would never end, nor would some of the system's files that give their size as 0.
    const std::uintmax_t size = fs::is_regular_file(file, problem) ? fs::file_size(file, problem) : 0;
    if (problem || size == 0) return skip("The file {0}, which is empty or not an ordinary file");
    if (size > largestFile) return skip("The file {0}, which is larger than 256 MB");
    return file;
}

void LinkedFiles::read(const std::filesystem::path& file, const std::function<void(Job&)>& reader) {
    job_.checkStop();
    const Expected<std::string> bytes = readFile(file);
    if (!bytes) refuse(bytes.error().message.asClause());
    if ((bytes_ += bytes->size()) > 4 * largestFile)
        refuse("the files that it names hold more than 1 GB together. Import them one by one");
    const Options options{.advice = Options::Advice::None};
    Report report;
    Job other(options, report, nullptr);
    try {
        refuseBinary(*bytes, std::nullopt);
        other.replaceText(decode(*bytes, other));
        refuseConflict(other);
        reader(other);
    } catch (const Refusal& refusal) {
        refuseLinked(file, refusal.error);
    }
}

void LinkedFiles::refuseLinked(const std::filesystem::path& file, const Failure& error) {
    refuse(Message("the file that it names, {0}, cannot be read: {1}",
                   inQuotes(printable(utf8(file.filename()), 200)),
                   error.line > 0 ? Message("line {0}: {1}", error.line, error.message) : error.message));
}

} // namespace arcline::importer
