// The rule of docs/architecture.md, tried on a small project that uses the real cmake/layers.cmake.
#include "library/shell.hpp"

namespace arcline::test {

TEST_CASE("the build fails when a folder includes one that it may not use") {
    const TemporaryFolder folder;
    writeFile(folder / "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
        project(layered LANGUAGES CXX)
        include(GNUInstallDirs)
        include("$ENV{ARCLINE_SOURCE}/cmake/layers.cmake")
        arcline_layer(low)
        arcline_layer(aside)
        arcline_layer(middle USES arcline_low HEADERS aside/shared.hpp)
        arcline_layer(high USES arcline_middle)
        arcline_check_includes(arcline_low include))");
    for (const std::string layer : {"low", "aside", "middle", "high"}) {
        std::filesystem::create_directories(folder / ("src/" + layer));
        writeFile(folder / concat("src/", layer, "/own.hpp"), "");
        writeFile(folder / concat("src/", layer, "/own.cpp"), concat("#include \"", layer, "/own.hpp\"\n"));
    }
    std::filesystem::create_directories(folder / "include");
    writeFile(folder / "include/public.hpp", "");
    writeFile(folder / "src/aside/shared.hpp", "");
    writeFile(folder / "src/high/own.hpp", "#include \"low/own.hpp\"\n#include \"aside/shared.hpp\"\n");
    setenv("CMAKE", ARCLINE_CMAKE, 1);
    setenv("CXX", ARCLINE_COMPILER, 1);
    setenv("ARCLINE_SOURCE", utf8(sourceFile("")).c_str(), 1);
    runIn(folder, R"("$CMAKE" -B build && "$CMAKE" --build build)");

    const auto refused = [&](const std::string& file, std::string_view directive, std::string_view header) {
        CAPTURE(directive);
        writeFile(folder / file, directive);
        // Twice, since a failure must not count as checked.
        const std::string said = runIn(folder, R"(! "$CMAKE" --build build && ! "$CMAKE" --build build)");
        CHECK(said.find(concat(file, " includes ", header)) != std::string::npos);
        writeFile(folder / file, "");
    };
    refused("src/low/own.hpp", "#include \"middle/own.hpp\" // Upwards; and a comment.\n", "middle/own.hpp");
    refused("src/middle/own.hpp", "#  include <aside/own.hpp>\n", "aside/own.hpp");
    refused("src/aside/new.hpp", "#include \"../low/own.hpp\"\n", "low/own.hpp");
    refused("include/public.hpp", "#include \"low/own.hpp\"\n", "low/own.hpp");
    runIn(folder, R"("$CMAKE" --build build)");
}

} // namespace arcline::test
