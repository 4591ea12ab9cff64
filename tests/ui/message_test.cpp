#include "base/message.hpp"
#include "support/support.hpp"
#include "ui/language/catalogue.hpp"

#include <embedded.hpp>

#include <vector>

namespace arcline::test {
namespace {

std::string translatedBy(const ui::Catalogue& catalogue, const Message& message) {
    struct Table final : Message::Translator {
        const ui::Catalogue* entries = nullptr;
        std::string_view lookUp(std::string_view format) override {
            return entries->contains(format) ? entries->at(format) : format;
        }
    } table;
    table.entries = &catalogue;
    return message.in(table);
}

static_assert(!std::is_convertible_v<std::string, Message>);
static_assert(!std::is_convertible_v<std::string_view, Message>);

} // namespace

TEST_CASE("a message keeps names and numbers, reorders them, and translates the messages in it") {
    const ui::Catalogue catalogue{
        {"Delete", "删除"}, {"\"{0}\"", "“{0}”"}, {"{0} fails at {1} s: {2}", "{1} s 时{0}失败：{2}"}};
    const auto fails = [](const auto& name, const auto& cause) {
        return Message("{0} fails at {1} s: {2}", name, 1.0 / 3, cause);
    };
    CHECK(fails(inQuotes("Delete"), "Delete") == "\"Delete\" fails at 0.3333 s: Delete");
    CHECK(translatedBy(catalogue, fails(inQuotes("Delete"), "Delete")) == "0.3333 s 时“Delete”失败：删除");
    CHECK(translatedBy(catalogue, fails(std::string("Delete"), "who knows")) ==
          "0.3333 s 时Delete失败：who knows");
    CHECK(fails(std::string("{1}{2}"), std::string_view("{0}")) == "{1}{2} fails at 0.3333 s: {0}");
    CHECK(translatedBy(catalogue, fails(std::string("{2}"), 7)) == "0.3333 s 时{2}失败：7");
    CHECK(Message("{\"x\": {0}} {1} {", 1) == "{\"x\": 1} {1} {");
    CHECK(inQuotes("a\nb") == "\"a\\x0ab\"");
    CHECK(Message("").empty());
}

TEST_CASE("lists, plurals and sentences read well in English and in Chinese") {
    const ui::Catalogue catalogue = ui::readCatalogue(embedded::find("zh-CN.mo"));
    const std::vector<Message> names{inQuotes("a, b"), inQuotes("Delete"), inQuotes("c")};
    CHECK(allOf(names) == R"("a, b", "Delete" and "c")");
    CHECK(oneOf(std::span(names).first(2)) == R"("a, b" or "Delete")");
    CHECK(oneOf(std::span(names).first(0)).empty());
    CHECK(translatedBy(catalogue, allOf(names)) == "“a, b”、“Delete” 和 “c”");
    CHECK(Message::joined({"", "one", "", "two"}, "\n") == "one\ntwo");

    const auto points = [](std::size_t count) { return Message::plural("{0} point", "{0} points", count); };
    CHECK(points(0) == "0 points");
    CHECK(points(1) == "1 point");
    CHECK(translatedBy(catalogue, points(1)) == "1 个点");
    CHECK(translatedBy(catalogue, points(2)) == "2 个点");

    const Message cause("{0} is not a number", std::string("abc"));
    CHECK(cause.asSentence() == "Abc is not a number.");
    CHECK(cause.asSentence().asSentence() == "Abc is not a number.");
    CHECK(cause.asSentence().asClause() == cause);
    CHECK(Message("which?").asSentence() == "Which?");
    CHECK(translatedBy(catalogue, cause.asSentence()) == "abc 不是数字。");
}

} // namespace arcline::test
