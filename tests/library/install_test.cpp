// Follows docs/library.md as a game's programmer would, outside the checkout.
#include "library/shell.hpp"

namespace arcline::test {
namespace {

std::vector<std::string> blocksOf(const std::string& page, std::string_view language) {
    const std::string fence = concat("```", language, "\n");
    std::vector<std::string> blocks;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    REQUIRE_FALSE(blocks.empty());
    return blocks;
}

} // namespace

TEST_CASE("the manual's game builds against the installed library and prints what the manual says") {
    const std::string page = contentsOf(sourceFile("docs/library.md"));
    const TemporaryFolder folder;
    std::string program;
    for (const std::string& block : blocksOf(page, "cpp"))
        program += block;
    writeFile(folder / "main.cpp", program);
    writeFile(folder / "CMakeLists.txt", blocksOf(page, "cmake")[0]);
    writeFile(folder / "level.json", blocksOf(page, "json")[0]);

    setenv("CMAKE", ARCLINE_CMAKE, 1);
    setenv("CXX", ARCLINE_COMPILER, 1);
    setenv("ARCLINE_BUILD", ARCLINE_BUILD_DIR, 1);
    // The installed tree is moved, so that nothing can lead back to where it was made.
    runIn(
        folder,
        R"("$CMAKE" --install "$ARCLINE_BUILD" --component library --prefix "$PWD/first" && mv first moved)");
    runIn(folder,
          R"("$CMAKE" -B build -DCMAKE_PREFIX_PATH="$PWD/moved" -DCMAKE_CXX_FLAGS='-Wall -Wextra -Werror')");
    runIn(folder, R"("$CMAKE" --build build)");
    CHECK(runIn(folder, "build/game") == blocksOf(page, "text")[0]);
}

TEST_CASE("a game that adds the checkout as a folder needs nothing of the editor, the command or the tests") {
    const TemporaryFolder folder;
    writeFile(folder / "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
        project(game LANGUAGES CXX)
        add_subdirectory("$ENV{ARCLINE_SOURCE}" arcline)
        if(NOT TARGET arcline::arcline OR TARGET arcline_cli OR TARGET arcline_editor OR TARGET arcline_test_support)
            message(FATAL_ERROR "The library alone was expected")
        endif())");
    setenv("CMAKE", ARCLINE_CMAKE, 1);
    setenv("ARCLINE_SOURCE", utf8(sourceFile("")).c_str(), 1);
    runIn(folder,
          R"("$CMAKE" -B build -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON -DCMAKE_DISABLE_FIND_PACKAGE_doctest=ON \
                     -DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON)");
}

} // namespace arcline::test
