#include "exchange/safe_write.hpp"
#include "support/support.hpp"

namespace arcline::test {

namespace fs = std::filesystem;
using exchange::writeFileSafely;

TEST_CASE("a safe write makes or replaces a file and leaves nothing beside it") {
    const TemporaryFolder folder;
    CHECK(!writeFileSafely(folder / "軌道.json", "a longer first text"));
    CHECK(!writeFileSafely(folder / "軌道.json", "second\r\n"));
    CHECK(contentsOf(folder / "軌道.json") == "second\r\n");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a safe write refuses a read-only file, a folder and a missing folder") {
    const TemporaryFolder folder;
    writeFile(folder / "locked", "old");
    fs::permissions(folder / "locked", fs::perms::owner_read);
    CHECK(writeFileSafely(folder / "locked", "new").value().message.find("read-only") != std::string::npos);
    CHECK(contentsOf(folder / "locked") == "old");
    fs::permissions(folder / "locked", fs::perms::owner_all);
    CHECK(writeFileSafely(folder.path(), "new").has_value());
    CHECK(writeFileSafely(folder / "no/file", "new").value().message.find("does not exist") !=
          std::string::npos);
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

#ifndef _WIN32
TEST_CASE("a safe write keeps permissions and goes through symbolic links") {
    const TemporaryFolder folder;
    const fs::perms unusual = fs::perms::owner_all | fs::perms::group_read;
    writeFile(folder / "real/file", "old");
    fs::permissions(folder / "real/file", unusual);
    fs::create_symlink("real/file", folder / "near");
    fs::create_symlink(folder / "near", folder / "far");
    CHECK(!writeFileSafely(folder / "far", "new"));
    CHECK(fs::is_symlink(folder / "far"));
    CHECK(fs::is_symlink(folder / "near"));
    CHECK(contentsOf(folder / "real/file") == "new");
    CHECK(fs::status(folder / "real/file").permissions() == unusual);
    CHECK(exchange::isSameFile(folder / "far", folder / "real/../real/file"));

    fs::create_symlink("real/later", folder / "dangling");
    CHECK(!writeFileSafely(folder / "dangling", "made"));
    CHECK(contentsOf(folder / "real/later") == "made");

    fs::create_symlink("loop", folder / "loop");
    CHECK(writeFileSafely(folder / "loop", "new").has_value());
    CHECK(fs::is_symlink(folder / "loop"));
}
#endif

} // namespace arcline::test
