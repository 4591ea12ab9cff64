#include "editor/files/recovery_store.hpp"

#include "base/json.hpp"
#include "base/read_file.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "editor/files/fingerprint.hpp"

#include <algorithm>
#include <functional>
#include <random>
#include <set>

namespace arcline::editor {
namespace {

namespace fs = std::filesystem;
using disk::Lock;

constexpr const char* copyEnding = ".recovery";
constexpr const char* lockEnding = ".lock";

fs::path lockOf(fs::path copy) {
    return copy.replace_extension(lockEnding);
}

std::string_view documentIn(std::string_view copy) {
    return copy.substr(copy.find('\n') + 1);
}

// False if there is nothing in it to recover. One that cannot be understood is kept, as untitled work.
bool examine(LeftWork& work) {
    std::error_code ignored;
    work.origin.name = "untitled";
    const Expected<std::string> bytes = readFile(work.slot.path());
    if (!bytes) return fs::exists(work.slot.path(), ignored);
    const Expected<Json> header = parseJson(std::string_view(*bytes).substr(0, bytes->find('\n')));
    if (!header) return true;
    work.origin = {pathFromUtf8((*header)["file"].text), (*header)["name"].text,
                   (*header)["fingerprint"].text};
    work.written = static_cast<std::time_t>(std::clamp((*header)["written"].number, 0.0, 1e10));
    if (work.origin.file.empty()) return true;
    const Expected<std::string> saved = readFile(work.origin.file);
    work.file = !saved                                             ? LeftWork::FileState::Missing
                : fingerprintOf(*saved) == work.origin.fingerprint ? LeftWork::FileState::Same
                                                                   : LeftWork::FileState::Changed;
    return !saved || *saved != documentIn(*bytes);
}

} // namespace

Expected<RecoverySlot> RecoverySlot::make(const fs::path& folder) {
    std::error_code problem;
    if (std::error_code ignored; fs::create_directories(folder, problem))
        fs::permissions(folder, fs::perms::owner_all, ignored);
    // An editor that is looking through the folder may hold a new lock for a moment.
    for (int attempt = 0; attempt < 4 && (!problem || problem == std::errc::device_or_resource_busy);
         ++attempt) {
        const fs::path copy = folder / concat(std::time(nullptr), "-", std::random_device()(), copyEnding);
        if (std::unique_ptr<Lock> lock = Lock::take(lockOf(copy), problem))
            return RecoverySlot(copy, std::move(lock));
    }
    return Failure{Message("{0}: cannot write in this folder: {1}.", utf8(folder), problem.message())};
}

std::optional<RecoverySlot> RecoverySlot::take(const fs::path& copy) {
    std::error_code ignored;
    std::unique_ptr<Lock> lock = Lock::take(lockOf(copy), ignored);
    if (!lock) return std::nullopt;
    return RecoverySlot(copy, std::move(lock));
}

Expected<void> RecoverySlot::write(const Origin& origin, std::string_view document) const {
    Json header = Json::row();
    header.add("file", Json::of(utf8(origin.file))).add("name", Json::of(origin.name));
    header.add("fingerprint", Json::of(origin.fingerprint));
    header.add("written", Json::of(static_cast<double>(std::time(nullptr))));
    return writeFileSafely(copy_, concat(printJsonLine(header), "\n", document));
}

Expected<std::string> RecoverySlot::readDocument() const {
    const Expected<std::string> bytes = readFile(copy_);
    if (!bytes) return bytes.error();
    return std::string(documentIn(*bytes));
}

void RecoverySlot::erase() const {
    std::error_code ignored;
    fs::remove(copy_, ignored);
}

std::vector<LeftWork> findLeftWork(const fs::path& folder) {
    std::set<fs::path> copies; // Also those of which only a lock is left, so that it is cleared away.
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        if (fs::path file = entry->path(); file.extension() == copyEnding || file.extension() == lockEnding)
            copies.insert(file.replace_extension(copyEnding));
    }
    std::vector<LeftWork> found;
    for (const fs::path& copy : copies) {
        std::optional<RecoverySlot> slot = RecoverySlot::take(copy);
        if (!slot) continue;
        if (LeftWork work{std::move(*slot)}; examine(work))
            found.push_back(std::move(work));
        else
            work.slot.erase();
    }
    std::ranges::stable_sort(found, std::greater(), &LeftWork::written);
    removeLeftovers(folder);
    return found;
}

} // namespace arcline::editor
