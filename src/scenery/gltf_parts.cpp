#include "scenery/gltf_parts.hpp"

#include "document/json.hpp"
#include "document/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace arcline::scenery {
namespace {

using namespace std::string_view_literals;

struct Chunks {
    std::string_view json;
    std::string_view binary{};
};

Result<Chunks> chunksOf(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) return Chunks{bytes};
    const auto numberAt = [&](std::size_t at) {
        std::size_t value = 0;
        for (std::size_t i = 4; i-- > 0;)
            value = value << 8U | static_cast<unsigned char>(bytes[at + i]);
        return value;
    };
    const Error cut{"the file is cut short. Export or copy it again"};
    if (bytes.size() < 20 || numberAt(8) > bytes.size()) return cut;
    if (numberAt(4) != 2)
        return Error{concat("this is GLB version ", numberAt(4), ". Export it as glTF 2.0")};
    bytes = bytes.substr(0, numberAt(8));
    Chunks chunks;
    for (std::size_t at = 12; at + 8 <= bytes.size(); at += 8 + numberAt(at)) {
        if (numberAt(at) > bytes.size() - at - 8) return cut;
        const std::string_view chunk = bytes.substr(at + 8, numberAt(at));
        if (bytes.substr(at + 4, 4) == "JSON")
            chunks.json = chunk.substr(0, chunk.find_last_not_of('\0') + 1);
        if (bytes.substr(at + 4, 4) == "BIN\0"sv) chunks.binary = chunk;
    }
    return chunks;
}

// Those about looks change no shape, and so can be done without.
std::optional<Error> findUnreadable(const Json& required) {
    constexpr std::array harmless{"KHR_materials_"sv, "KHR_texture_"sv,         "EXT_texture_"sv,
                                  "MSFT_texture_"sv,  "KHR_lights_"sv,          "EXT_lights_"sv,
                                  "GODOT_"sv,         "KHR_mesh_quantization"sv};
    for (const Json& extension : required.items) {
        const std::string& name = extension.text;
        if (std::ranges::any_of(harmless, [&](std::string_view start) { return name.starts_with(start); }))
            continue;
        if (name.ends_with("_compression"))
            return Error{concat("its meshes are compressed with ",
                                name.find("draco") != std::string::npos ? "Draco" : name,
                                ", which Arcline cannot read. Export it again with compression turned off")};
        return Error{concat("it needs the extension ", inQuotes(name),
                            ", which Arcline does not have. Export it again without that")};
    }
    return std::nullopt;
}

std::string unescaped(std::string_view uri) {
    std::string name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned code = 0;
        const char* digits = uri.data() + i + 1;
        const bool escaped = uri[i] == '%' && i + 2 < uri.size() &&
                             std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        name += escaped ? static_cast<char>(code) : uri[i];
        if (escaped) i += 2;
    }
    return name;
}

std::optional<Error> takeBuffer(Json& buffer, std::string_view binary, Loading& loading, GltfParts& parts) {
    std::string uri = buffer["uri"].text;
    const double length = buffer["byteLength"].number;
    if (const std::size_t data = uri.find(";base64,");
        uri.starts_with("data:") && data != std::string::npos) {
        uri.replace(0, data, "data:application/octet-stream");
    } else {
        Result<std::string> bytes = uri.empty() ? std::string(binary) : loading.readCompanion(unescaped(uri));
        if (!bytes) {
            const std::string& cause = bytes.error().message;
            return Error{concat("its geometry is in another file. ", cause.substr(0, cause.size() - 1))};
        }
        if (!(length >= 1 && length <= static_cast<double>(bytes->size())))
            return Error{concat("a buffer should have ", length, " bytes, but ",
                                uri.empty() ? "the file" : inQuotes(uri), " holds ", bytes->size(),
                                ". Export it again")};
        bytes->resize(static_cast<std::size_t>(length));
        uri = std::to_string(parts.buffers.size());
        parts.buffers.push_back(std::move(*bytes));
    }
    buffer = Json::object().add("byteLength", buffer["byteLength"]).add("uri", Json::of(uri));
    return std::nullopt;
}

} // namespace

Result<GltfParts> unpackGltf(std::string_view bytes, Loading& loading) {
    const Result<Chunks> chunks = chunksOf(bytes);
    if (!chunks) return chunks.error();
    Result<Json> root = parseJson(chunks->json);
    if (!root) return root.error();
    const std::string& version = (*root)["asset"]["version"].text;
    if (!version.starts_with('2'))
        return Error{version.empty() ? R"(this is not a glTF file, since it has no "asset" with a "version")"
                                     : concat("this is glTF version ", version, ". Export it as glTF 2.0")};
    if (const auto error = findUnreadable((*root)["extensionsRequired"])) return *error;

    GltfParts parts;
    parts.hasTextures = !(*root)["textures"].items.empty();
    constexpr std::array needed{"asset"sv,     "scene"sv,     "scenes"sv,      "nodes"sv,  "meshes"sv,
                                "materials"sv, "accessors"sv, "bufferViews"sv, "buffers"sv};
    std::erase_if(root->items,
                  [&](const Json& member) { return std::ranges::find(needed, member.key) == needed.end(); });
    if (const auto buffers = std::ranges::find(root->items, "buffers", &Json::key);
        buffers != root->items.end()) {
        for (Json& buffer : buffers->items) {
            if (const auto error = takeBuffer(buffer, chunks->binary, loading, parts)) return *error;
        }
    }
    parts.json = printJsonLine(*root);
    return parts;
}

} // namespace arcline::scenery
