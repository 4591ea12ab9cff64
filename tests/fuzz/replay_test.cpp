#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "support/support.hpp"

namespace arcline::test {

TEST_CASE("each fuzz target gets through its seeds and the inputs that once broke it") {
    for (const fuzz::Target& target : fuzz::targets()) {
        const std::filesystem::path folder = sourceFile(concat("tests/fuzz/kept/", target.name));
        REQUIRE_MESSAGE(std::filesystem::is_directory(folder), utf8(folder));
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            INFO(utf8(entry.path()));
            CHECK_NOTHROW(target.run(contentsOf(entry.path())));
        }
    }
}

} // namespace arcline::test
