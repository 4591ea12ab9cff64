#include "base/disk.hpp"
#include "base/safe_write.hpp"
#include "support/support.hpp"

#include <chrono>
#include <fstream>
#include <thread>

namespace arcline::test {

namespace fs = std::filesystem;

TEST_CASE("a safe write makes or replaces a file and leaves nothing beside it") {
    const TemporaryFolder folder;
    CHECK(writeFileSafely(folder / "軌道.json", "a longer first text"));
    CHECK(writeFileSafely(folder / "軌道.json", "second\r\n"));
    CHECK(contentsOf(folder / "軌道.json") == "second\r\n");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a safe write refuses a read-only file, a folder and a missing folder") {
    const TemporaryFolder folder;
    writeFile(folder / "locked", "old");
    fs::permissions(folder / "locked", fs::perms::owner_read);
    CHECK(writeFileSafely(folder / "locked", "new").error().message.english().find("read-only") !=
          std::string::npos);
    CHECK(contentsOf(folder / "locked") == "old");
    fs::permissions(folder / "locked", fs::perms::owner_all);
    CHECK(!writeFileSafely(folder.path(), "new"));
    CHECK(writeFileSafely(folder / "no/file", "new").error().message.english().find("does not exist") !=
          std::string::npos);
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("only old temporary files are swept away") {
    const TemporaryFolder folder;
    for (const char* name : {".arcline-1.tmp", ".arcline-2.tmp", "mine.tmp"})
        writeFile(folder / name, "text");
    for (const char* name : {".arcline-1.tmp", "mine.tmp"})
        fs::last_write_time(folder / name, fs::file_time_type::clock::now() - std::chrono::hours(48));
    removeLeftovers(folder.path());
    CHECK(!fs::exists(folder / ".arcline-1.tmp"));
    CHECK(fs::exists(folder / ".arcline-2.tmp"));
    CHECK(fs::exists(folder / "mine.tmp"));
}

TEST_CASE("a lock has one holder at a time, and leaves no file") {
    using disk::Lock;
    const TemporaryFolder folder;
    std::error_code problem;
    std::unique_ptr<Lock> first = Lock::take(folder / "軌道.lock", problem);
    REQUIRE(first != nullptr);
    CHECK(Lock::take(folder / "軌道.lock", problem) == nullptr);
    CHECK(problem == std::errc::device_or_resource_busy);
    first.reset();
    CHECK(fs::is_empty(folder.path()));
    CHECK(Lock::take(folder / "軌道.lock", problem) != nullptr);
    CHECK(Lock::take(folder / "no/file", problem) == nullptr);
    CHECK(problem == std::errc::no_such_file_or_directory);
}

// On Windows an open file cannot be replaced.
TEST_CASE("a safe write outlasts a program that has the file open for a moment") {
    const TemporaryFolder folder;
    writeFile(folder / "file", "old");
    std::ifstream scanning(folder / "file");
    std::thread scanner([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        scanning.close();
    });
    CHECK(writeFileSafely(folder / "file", "new"));
    scanner.join();
    CHECK(contentsOf(folder / "file") == "new");
}

#ifndef _WIN32
TEST_CASE("a safe write keeps permissions and goes through symbolic links") {
    const TemporaryFolder folder;
    const fs::perms unusual = fs::perms::owner_all | fs::perms::group_read;
    writeFile(folder / "real/file", "old");
    fs::permissions(folder / "real/file", unusual);
    fs::create_symlink("real/file", folder / "near");
    fs::create_symlink(folder / "near", folder / "far");
    CHECK(writeFileSafely(folder / "far", "new"));
    CHECK(fs::is_symlink(folder / "far"));
    CHECK(fs::is_symlink(folder / "near"));
    CHECK(contentsOf(folder / "real/file") == "new");
    CHECK(fs::status(folder / "real/file").permissions() == unusual);
    CHECK(isSameFile(folder / "far", folder / "real/../real/file"));

    fs::create_symlink("real/later", folder / "dangling");
    CHECK(writeFileSafely(folder / "dangling", "made"));
    CHECK(contentsOf(folder / "real/later") == "made");

    fs::create_symlink("loop", folder / "loop");
    CHECK(!writeFileSafely(folder / "loop", "new"));
    CHECK(fs::is_symlink(folder / "loop"));
}
#endif

} // namespace arcline::test
