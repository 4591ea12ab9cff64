#include "base/encoding.hpp"
#include "support/support.hpp"
#include "ui/language/language.hpp"
#include "ui/language/line_breaks.hpp"

namespace arcline::test {

TEST_CASE("lines break at spaces and between Chinese characters, but not before closing punctuation") {
    const auto within = [](std::size_t most, std::string_view text) {
        return ui::withLineBreaks(text,
                                  [&](std::string_view line) { return codePoints(line).size() <= most; });
    };
    CHECK(within(8, "at 1.25 s it ends\nthere") == "at 1.25\ns it\nends\nthere");
    CHECK(within(4, "unbreakable word") == "unbreakable\nword");
    CHECK(within(4, "一二三四五六") == "一二三四\n五六");
    CHECK(within(4, "一二三四。五六") == "一二三\n四。五六");
    CHECK(within(4, "一二三（四）五") == "一二三\n（四）五");
    CHECK(within(4, "一二 1.25 三") == "一二\n1.25\n三");
}

TEST_CASE("only locales that use simplified characters get Chinese") {
    for (const char* locale : {"zh", "zh_CN.UTF-8", "zh-CN", "zh_SG", "zh-Hans", "zh-Hans-HK"})
        CHECK(ui::Language::nearest(locale) == ui::Language::chinese);
    for (const char* locale : {"", "C", "en_GB.UTF-8", "zh_TW.UTF-8", "zh-Hant", "zha", "ja_JP"})
        CHECK(ui::Language::nearest(locale) == ui::Language::english);
}

} // namespace arcline::test
