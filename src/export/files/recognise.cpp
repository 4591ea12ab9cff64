#include "export/files/recognise.hpp"

#include "base/text.hpp"
#include "document/io/writer.hpp"
#include "export/channel_columns.hpp"
#include "export/files/checksum.hpp"

#include <algorithm>
#include <fstream>

namespace arcline::exchange {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view generatorName = "arcline export";
constexpr std::string_view exportLabel =
    "Exported by Arcline, which asks before it replaces an edited file. Checksum ";
constexpr std::string_view importKey = "importChecksum";
constexpr std::size_t tellingBytes = 4096;

std::string importLabel() {
    return concat("\"", importKey, "\": \"");
}

// Short if the file cannot be read.
std::string firstBytes(const fs::path& file, std::uintmax_t count) {
    std::string bytes(static_cast<std::size_t>(count), '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

// A formatter may have changed the spacing since.
std::string compactJson(std::string_view text) {
    std::string compact;
    bool quoted = false;
    for (const char c : text) {
        quoted = quoted != (c == '"');
        if (quoted || (c != ' ' && c != '\t' && c != '\n')) compact += c;
    }
    return compact;
}

// A mark counts only as the first member. Anywhere else it may be someone's data.
bool beginsAsExport(std::string_view start) {
    constexpr std::size_t glbHeader = 20;
    const std::string json = compactJson(
        plainText(start.substr(start.starts_with("glTF") ? std::min(glbHeader, start.size()) : 0)));
    return json.starts_with(R"({"format":"arcline-clip")") ||
           json.starts_with(R"({"asset":{"version":"2.0","generator":"Arcline"})") ||
           json.starts_with(concat(R"({"generator":")", generatorName, "\""));
}

bool beginsAsCsvExport(const fs::path& file, std::string_view start) {
    if (!plainText(start).starts_with(csvHeader)) return false;
    constexpr std::size_t longestHeader = 1'000'000;
    return ChannelColumns::areHeadings(plainText(firstBytes(file, longestHeader)).substr(csvHeader.size()));
}

bool beginsAsSchema(std::string_view start) {
    const std::string json = compactJson(plainText(start));
    return std::ranges::any_of(std::array{"document", "clip"}, [&](const char* name) {
        return json.starts_with(
            concat(R"({"$schema":"http://json-schema.org/draft-07/schema#","title":"Arcline )", name, "\""));
    });
}

bool isUntouchedOutput(const fs::path& file, std::uintmax_t size, Output output) {
    const std::string start = firstBytes(file, tellingBytes);
    switch (output) {
    case Output::Export:
        return beginsAsExport(start) || beginsAsCsvExport(file, start) ||
               (start.find(exportLabel) != std::string::npos &&
                matchesChecksum(firstBytes(file, size), exportLabel));
    case Output::Import:
        return compactJson(plainText(start)).starts_with(R"({"format":"arcline")") &&
               matchesChecksum(firstBytes(file, size), importLabel());
    case Output::Schema: return beginsAsSchema(start);
    case Output::Document: break;
    }
    return false;
}

} // namespace

Json markedRoot() {
    Json root = Json::object();
    root.add("generator", Json::of(generatorName));
    return root;
}

std::string withExportMark(std::string text, std::string_view opening, std::string_view closing) {
    text.insert(text.find('\n') + 1, concat(opening, exportLabel, blankChecksum, closing, "\n"));
    return withChecksum(std::move(text), exportLabel);
}

// Readers keep `editor` as it is, so saving the document unchanged leaves the checksum right.
std::string writeImported(doc::Document document) {
    if (!document.editor.is(Json::Kind::Object)) document.editor = Json::object();
    document.editor.add(importKey, Json::of(blankChecksum));
    return withChecksum(doc::write(document), importLabel());
}

Effect effectOfWriting(const fs::path& file, std::string_view bytes, Output output) {
    std::error_code problem;
    if (!fs::is_regular_file(file, problem)) return Effect::Harmless;
    const std::uintmax_t size = fs::file_size(file, problem);
    if (problem) return Effect::Destroys;
    if (size == bytes.size() && firstBytes(file, size) == bytes) return Effect::None;
    if (size == 0 || isUntouchedOutput(file, size, output)) return Effect::Harmless;
    const bool sameText = size <= 2 * bytes.size() && plainText(firstBytes(file, size)) == plainText(bytes);
    return sameText ? Effect::Harmless : Effect::Destroys;
}

} // namespace arcline::exchange
