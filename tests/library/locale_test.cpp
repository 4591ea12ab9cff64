#include "document/io/writer.hpp"
#include "library/shell.hpp"
#include "motion/build/open.hpp"

#include <clocale>
#include <locale>

namespace arcline::test {

#ifdef __GLIBC__
TEST_CASE("decimal-comma: under a German locale, numbers are read and written with a point") {
    const TemporaryFolder folder;
    runIn(folder, "localedef -i de_DE -f UTF-8 ./de_DE.UTF-8");
    setenv("LOCPATH", utf8(folder.path()).c_str(), 1);
    const std::locale before = std::locale::global(std::locale("de_DE.UTF-8"));
    CHECK(std::string(std::localeconv()->decimal_point) == ",");

    const std::string text = contentsOf(sourceFile("tests/document/every_key.json"));
    const auto opened = motion::openText(text, "every_key.json");
    CHECK(opened->scene.document.fps == 29.97);
    CHECK(doc::write(opened->scene.document) == text);
    CHECK(concat(12345.5, " ", 12345) == "12345.5 12345");
    CHECK(parseNumber("1.5").value_or(0) == 1.5);

    std::locale::global(before);
    unsetenv("LOCPATH");
}
#endif

} // namespace arcline::test
