// Files as people and their programs save them. The decimal-comma tests are in tests/cli and tests/library.
#include "base/encoding.hpp"
#include "cli/command.hpp"
#include "document/io/reader.hpp"
#include "files/samples.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

std::string withCrLf(std::string_view text) {
    std::string changed;
    for (const char c : text)
        changed.append(c == '\n' ? "\r" : "") += c;
    return changed;
}

// For text within the Basic Multilingual Plane.
std::string inUtf16(std::string_view text, bool bigEndian) {
    std::string bytes;
    for (const char32_t code : U"\uFEFF" + codePoints(text)) {
        for (const bool high : {bigEndian, !bigEndian})
            bytes += static_cast<char>(high ? code >> 8U : code & 0xFFU);
    }
    return bytes;
}

std::vector<std::string> waysToSave(const std::string& text) {
    return {"\xEF\xBB\xBF" + text, withCrLf(text), inUtf16(withCrLf(text), false), inUtf16(text, true)};
}

constexpr std::string_view awkwardFolder = "我的 关卡 (copy 2)";

} // namespace

TEST_CASE("a byte order mark, UTF-16, CRLF and spaces or Chinese in the path change no command's result") {
    const TemporaryFolder folder;
    std::filesystem::create_directory(folder / awkwardFolder);
    const auto resultsFor = [&](const std::string& name, std::string_view bytes) {
        const std::string file = utf8(folder / name);
        writeFile(folder / name, bytes);
        CHECK(static_cast<bool>(load(folder / name)));
        CHECK(arcline({"export", file, "--to", "clip", "--track", "巡逻", "-o", file + " 出.json"}).code ==
              0);
        const std::string samples = arcline({"sample", file, "--track", "巡逻"}).out;
        CHECK(arcline({"format", file}).code == 0);
        return concat(samples, contentsOf(folder / (name + " 出.json")), contentsOf(folder / name));
    };
    const std::string text = contentsOf(sourceFile("tests/fixtures/v1/paths.json"));
    const std::string clean = resultsFor("clean.json", text);
    for (const std::string& bytes : waysToSave(text))
        CHECK(resultsFor(concat(awkwardFolder, "/第 1 关.json"), bytes) == clean);
}

TEST_CASE("they change nothing in a clip either") {
    const TemporaryFolder folder;
    const std::filesystem::path original = sourceFile("tests/fixtures/v1/paths.clip.json");
    const Result<Clip> clean = loadClip(original);
    for (const std::string& bytes : waysToSave(contentsOf(original))) {
        writeFile(folder / awkwardFolder, bytes);
        const Result<Clip> clip = loadClip(folder / awkwardFolder);
        REQUIRE_MESSAGE(static_cast<bool>(clip), clip.error().message);
        CHECK(clip->tracks().size() == clean->tracks().size());
        CHECK(clip->find("巡逻")->position(1.3) == Near{clean->find("巡逻")->position(1.3), 0});
    }
}

TEST_CASE("a comment, a trailing comma or a quoted number gets its line and what to change") {
    const auto cases = std::to_array<std::pair<std::string_view, std::string_view>>({
        {R"("speed": 4 // fast)", "JSON has no comments. Remove it"},
        {R"(/* fast */ "speed": 4)", "JSON has no comments. Remove it"},
        {R"("speed": 4,)", "there is a comma before the closing }. Remove it"},
        {R"("spin": [0, 4, 0],  )", "there is a comma before the closing }. Remove it"},
        {"\"spin\": [0, 4, 0,\n\n]", "there is a comma before the closing ]. Remove it"},
        {R"("speed": "4.5")", R"(not the text "4.5". Remove the quotes)"},
        {R"("spin": [0, "4", 0])", R"(not the text "4". Remove the quotes)"},
        {R"("speed": "4,5")", "Remove the quotes, and write decimals with a point"},
        {R"("speed": 4,5)", "Write decimals with a point"},
        {R"("speed": .5)", "must start with a digit"},
        {R"("speed": +5)", "must start with a digit"},
        {R"("closed": True)", "in small letters"},
        {R"("data": "art\level.obj")", "Write paths with /"},
        {R"("speed"： 4)", "full-width"},
        {R"(“speed”: 4)", "straight"},
    });
    for (const auto& [slip, advice] : cases) {
        const std::string text =
            concat(R"({"format": "arcline", "version": 1, "tracks": [)", "\n",
                   R"({"name": "a", "type": "path", "points": [[0, 0]],)", "\n", slip, "\n}]}");
        std::vector<std::string> files = waysToSave(text);
        files.push_back(text);
        for (const std::string& bytes : files) {
            const std::string message = parse(bytes, "level.json").error().message;
            INFO(message);
            CHECK(message.starts_with("level.json, line 3: "));
            CHECK(mentions(message, advice));
        }
    }
}

TEST_CASE("every truncated prefix of each example is refused with a line") {
    for (const auto& file : filesIn("assets/examples", ".json")) {
        const std::string text(trimmed(contentsOf(file)));
        std::size_t unclear = 0;
        // Each prefix is parsed from its start, so a long example costs the square of its size.
        for (std::size_t size = 1; size < text.size(); ++size) {
            const Expected<doc::Reading> reading = doc::read(std::string_view(text).substr(0, size));
            if (reading || reading.error().line < 1 ||
                !mentions(reading.error().message.english(), "ends too soon"))
                ++unclear;
        }
        CHECK_MESSAGE(unclear == 0, utf8(file));
    }
}

} // namespace arcline::test
