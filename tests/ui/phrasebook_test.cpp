#include "base/encoding.hpp"
#include "support/support.hpp"
#include "ui/language/language.hpp"
#include "ui/language/line_breaks.hpp"
#include "ui/language/phrasebook.hpp"

namespace arcline::test {

TEST_CASE("a phrasebook keeps names and numbers, and translates nested messages") {
    ui::Phrasebook book("# A comment\r\n"
                        "Delete\t删除\r\n"
                        "Unity\t=\n"
                        "it is too far\t它太远\n"
                        "Move it closer.\t请移近。\n"
                        "\"{}\" fails at {#}: {*}\t{2} 时“{1}”失败：{3}\n");
    const auto shown = [&](std::string_view english) { return book.translate(english).text; };
    CHECK(shown("Delete") == "删除");
    CHECK(shown("Unity") == "Unity");
    CHECK(shown("It is too far.") == "它太远。");
    CHECK(shown("it is too far. Move it closer") == "它太远。请移近");
    CHECK(shown("Delete  ·  4.5 px/s\nDelete") == "删除  ·  4.5 px/s\n删除");
    CHECK(shown("\"Delete\" fails at 2 s: it is too far. Move it closer.") ==
          "2 s 时“Delete”失败：它太远。请移近。");
    CHECK(shown("\"a  Delete  {1}. Delete\" fails at 2 s: Delete") ==
          "2 s 时“a  Delete  {1}. Delete”失败：删除");

    CHECK(shown("\"a\" fails at 2 s: who knows") == "2 s 时“a”失败：who knows");
    CHECK_FALSE(book.translate("\"a\" fails at 2 s: who knows").complete);
    CHECK(shown("\"a\" fails at dawn: Delete") == "\"a\" fails at dawn: Delete");
    for (const std::string_view odd : {"", ".", "Odd...", "\"", "Odd  ", "\xE5 odd. . "})
        CHECK(shown(odd) == odd);
}

TEST_CASE("a phrasebook cuts a list between its names, and never within one") {
    ui::Phrasebook book("Delete\t删除\n\"{}\"\t“{1}”\n{*}, {*}\t{1}、{2}\n");
    CHECK(book.translate(R"("a, Delete, b", "Delete")").text == "“a, Delete, b”、“Delete”");
}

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
