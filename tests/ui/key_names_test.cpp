#include "support/support.hpp"
#include "ui/key_names.hpp"

namespace arcline::test {

TEST_CASE("shortcuts follow a Latin layout's letters, and a US keyboard's places on any other") {
    const auto latin = [](char american, std::string_view printed) {
        return ui::nameOfTypingKey(american, printed, [](char) { return true; });
    };
    const auto other = [](char american, std::string_view printed) {
        return ui::nameOfTypingKey(american, printed, [](char) { return false; });
    };
    // Dvorak.
    CHECK(latin('.', "v") == "V");
    CHECK(latin('/', "z") == "Z");
    CHECK(latin('W', ",") == "Comma");
    CHECK(latin('Z', ";").empty());
    CHECK(latin('Q', "'").empty());
    // French.
    CHECK(latin('1', "&") == "1");
    CHECK(latin('W', "z") == "Z");
    // Russian, Greek and Hebrew.
    CHECK(other('V', "м") == "V");
    CHECK(other('.', "ю") == "Period");
    CHECK(other('Q', ";") == "Q");
    CHECK(other('W', "'") == "W");
}

} // namespace arcline::test
