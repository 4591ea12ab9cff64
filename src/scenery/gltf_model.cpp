#include <fstream> // tinygltf needs it, and leaves it out along with its own file access.
#include <nlohmann/json.hpp>

#define TINYGLTF_IMPLEMENTATION
#include "scenery/gltf_model.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <stdexcept>

namespace arcline::scenery {
namespace {

template <class Stored>
double numberOf(const unsigned char* bytes, bool normalised) {
    Stored value{};
    std::memcpy(&value, bytes, sizeof value);
    const auto number = static_cast<double>(value);
    return normalised ? std::max(number / std::numeric_limits<Stored>::max(), -1.0) : number;
}

double numberAt(const unsigned char* bytes, int type, bool normalised) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return numberOf<std::int8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return numberOf<std::uint8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return numberOf<std::int16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return numberOf<std::uint16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return numberOf<std::uint32_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return numberOf<float>(bytes, false);
    default: throw Damage(Message("an accessor has the unknown component type {0}", type));
    }
}

/// Elements in a buffer view, of which the first `wanted` components are read.
struct Run {
    int view;
    std::size_t offset, count;
    int type;
    bool normalised;
    std::size_t components, wanted;
};

std::vector<double> numbersOf(const tinygltf::Model& model, const Run& run, int accessor) {
    const tinygltf::BufferView& view = itemOf(model.bufferViews, run.view, "bufferViews");
    const std::vector<unsigned char>& data = itemOf(model.buffers, view.buffer, "buffers").data;
    const auto size = static_cast<std::size_t>(
        std::max(tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(run.type)), 1));
    const std::size_t stride = view.byteStride > 0 ? view.byteStride : size * run.components;
    if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset)
        throw Damage(Message("bufferViews[{0}] reaches past the end of its buffer", run.view));
    if (run.count == 0) return {};
    if (run.offset > view.byteLength || run.count > view.byteLength ||
        (run.count - 1) * stride + size * run.components > view.byteLength - run.offset)
        throw Damage(Message("accessors[{0}] reaches past the end of its buffer view", accessor));
    std::vector<double> numbers;
    numbers.reserve(run.count * run.wanted);
    const unsigned char* first = data.data() + view.byteOffset + run.offset;
    for (std::size_t i = 0; i < run.count; ++i) {
        for (std::size_t component = 0; component < run.wanted; ++component)
            numbers.push_back(numberAt(first + i * stride + component * size, run.type, run.normalised));
    }
    return numbers;
}

// Those that are read, and those that change no shape and so can be done without.
std::optional<Failure> findUnreadable(const Json& required) {
    constexpr auto harmless = std::to_array<std::string_view>(
        {"KHR_materials_", "KHR_texture_", "EXT_texture_", "MSFT_texture_", "KHR_lights_", "EXT_lights_",
         "KHR_node_", "KHR_animation_", "KHR_audio", "KHR_physics_", "KHR_implicit_shapes",
         "KHR_interactivity", "KHR_techniques_", "KHR_xmp", "OMI_", "GODOT_", "KHR_mesh_quantization",
         "EXT_mesh_gpu_instancing"});
    for (const Json& extension : required.items) {
        const std::string& name = extension.text;
        if (std::ranges::any_of(harmless, [&](std::string_view start) { return name.starts_with(start); }))
            continue;
        if (name.ends_with("_compression"))
            return Failure{Message("its meshes are compressed with {0}, which Arcline cannot read. Export it "
                                   "again with compression turned off",
                                   name.find("draco") != std::string::npos ? std::string("Draco") : name)};
        return Failure{
            Message("it needs the extension {0}, which Arcline does not have. Export it again without that",
                    inQuotes(name))};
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
    return isUtf8(name) ? name : std::string(uri);
}

// The text of a GLB file. tinygltf lets its binary chunk run eight bytes past the end.
Expected<std::string_view> jsonChunkOf(std::string_view bytes) {
    const auto numberAt = [&](std::size_t at) {
        const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
        return at + 4 > bytes.size() ? 0
                                     : static_cast<std::size_t>(numberOf<std::uint32_t>(data + at, false));
    };
    const std::size_t binary = 20 + numberAt(12);
    if (bytes.size() >= 20 && numberAt(4) != 2)
        return Failure{Message("this is GLB version {0}. Export it as glTF 2.0", numberAt(4))};
    if (std::max(binary, numberAt(8)) > bytes.size() ||
        (binary < numberAt(8) && binary + 8 + numberAt(binary) > bytes.size()))
        return Failure{"the file is cut short. Export or copy it again"};
    const std::string_view json = bytes.substr(20, numberAt(12));
    return json.substr(0, json.find_last_not_of('\0') + 1);
}

// Reads a buffer's file by the rules for all scenery, and by its `uri` as the format spells it.
struct BufferFiles {
    const Json& buffers;
    const tinygltf::Model& model;
    Loading& loading;
    std::optional<Failure> failure{};

    static bool read(std::vector<unsigned char>* bytes, std::string* /*errors*/, const std::string& /*name*/,
                     void* given) {
        BufferFiles& files = *static_cast<BufferFiles*>(given);
        const Json& buffer = files.buffers.items.at(files.model.buffers.size());
        // tinygltf takes data of a type that it does not know for a file's name.
        if (buffer["uri"].text.starts_with("data:")) {
            files.failure = {"an embedded buffer is not marked as base64 data. Export the file again"};
            return false;
        }
        const Expected<std::string> file = files.loading.readCompanion(unescaped(buffer["uri"].text));
        const double length = buffer["byteLength"].number;
        if (!file)
            files.failure = {Message("its data is in another file. {0}", file.error().message.asClause())};
        else if (file->starts_with("version https://git-lfs"))
            files.failure = {Message(R"({0} is a Git LFS pointer, not the file itself. Run "git lfs pull")",
                                     inQuotes(buffer["uri"].text))};
        else if (length > static_cast<double>(file->size()))
            files.failure = {Message("a buffer should have {0} bytes, but {1} holds {2}. Export it again",
                                     length, inQuotes(buffer["uri"].text), file->size())};
        else
            bytes->assign(file->begin(), file->begin() + static_cast<std::ptrdiff_t>(length));
        return !files.failure;
    }
};

std::optional<Failure> parse(std::string_view bytes, const Json& buffers, Loading& loading,
                             tinygltf::Model& model) {
    BufferFiles files{buffers, model, loading};
    tinygltf::FsCallbacks callbacks{};
    callbacks.FileExists = [](const std::string&, void*) { return true; };
    callbacks.ExpandFilePath = [](const std::string& name, void*) { return name; };
    callbacks.ReadWholeFile = BufferFiles::read;
    callbacks.user_data = &files;
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(callbacks);
    parser.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int,
                             const unsigned char*, int, void*) { return true; },
                          nullptr);
    std::string errors;
    std::string warnings;
    const auto size = static_cast<unsigned>(bytes.size());
    const bool read =
        bytes.starts_with("glTF")
            ? parser.LoadBinaryFromMemory(&model, &errors, &warnings,
                                          reinterpret_cast<const unsigned char*>(bytes.data()), size)
            : parser.LoadASCIIFromString(&model, &errors, &warnings, bytes.data(), size, "");
    if (read || files.failure) return files.failure;
    errors.resize(std::min({errors.size(), errors.find(".\n"), errors.find('\n'), std::size_t{160}}));
    while (!isUtf8(errors))
        errors.pop_back();
    throw Damage(errors.starts_with("Failed to decode 'uri'")
                     ? "an embedded buffer does not have its stated length"
                     : Message::verbatim(errors));
}

Expected<std::string_view> jsonTextOf(std::string_view bytes, std::string& storage) {
    return bytes.starts_with("glTF") ? jsonChunkOf(bytes) : decodeText(bytes, storage);
}

} // namespace

std::size_t checkedIndex(double index, std::size_t count, int accessor) {
    if (!(index >= 0 && index < static_cast<double>(count)))
        throw Damage(Message("accessors[{0}] holds the index {1}, but there are {2} vertices", accessor,
                             index, count));
    return static_cast<std::size_t>(index);
}

std::vector<double> valuesOf(const tinygltf::Model& model, int index, std::size_t wanted) {
    const tinygltf::Accessor& accessor = itemOf(model.accessors, index, "accessors");
    const int components = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type));
    if (components < static_cast<int>(wanted) || accessor.count > 3 * mostTriangles)
        throw Damage(Message("accessors[{0}] has the wrong type, or too many elements", index));
    Run run{accessor.bufferView,
            accessor.byteOffset,
            accessor.count,
            accessor.componentType,
            accessor.normalized,
            static_cast<std::size_t>(components),
            wanted};
    std::vector<double> values =
        accessor.bufferView < 0 ? std::vector<double>(accessor.count * wanted) : numbersOf(model, run, index);
    if (!accessor.sparse.isSparse) return values;
    const auto& sparse = accessor.sparse;
    run.view = sparse.values.bufferView;
    run.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    run.count = static_cast<std::size_t>(sparse.count);
    const std::vector<double> changes = numbersOf(model, run, index);
    const std::vector<double> places =
        numbersOf(model,
                  {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), run.count,
                   sparse.indices.componentType, false, 1, 1},
                  index);
    for (std::size_t i = 0; i < places.size(); ++i)
        std::copy_n(&changes[i * wanted], wanted,
                    &values[checkedIndex(places[i], accessor.count, index) * wanted]);
    return values;
}

Expected<Json> gltfOutlineOf(std::string_view bytes) {
    std::string storage;
    const Expected<std::string_view> text = jsonTextOf(bytes, storage);
    Expected<Json> root = text ? parseJson(*text) : text.error();
    if (!root) return root;
    const std::string& version = (*root)["asset"]["version"].text;
    if (!version.starts_with('2'))
        return Failure{version.empty()
                           ? R"(this is not a glTF file, since it has no "asset" with a "version")"
                           : Message("this is glTF version {0}. Export it as glTF 2.0", version)};
    return root;
}

std::string withOutline(std::string_view bytes, const Json& outline) {
    std::string json = printJsonLine(outline);
    if (!bytes.starts_with("glTF")) return json;
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto oldSize = static_cast<std::size_t>(numberOf<std::uint32_t>(data + 12, false));
    std::string file = concat(bytes.substr(0, 20), json, bytes.substr(20 + oldSize));
    const std::array sizes{static_cast<std::uint32_t>(file.size()), static_cast<std::uint32_t>(json.size())};
    std::memcpy(&file[8], sizes.data(), sizeof sizes);
    return file;
}

Expected<void> useGltfModel(std::string_view bytes, const Json& outline, Loading& loading,
                            const std::function<void(const tinygltf::Model&)>& use) {
    if (const auto error = findUnreadable(outline["extensionsRequired"])) return *error;
    loading.reach(0.2);
    try {
        std::string storage;
        tinygltf::Model model;
        if (const auto error = parse(bytes.starts_with("glTF") ? bytes : *jsonTextOf(bytes, storage),
                                     outline["buffers"], loading, model))
            return *error;
        use(model);
        return {};
    } catch (const Damage& damage) {
        return Failure{Message("the file is damaged: {0}. Export it again", damage.cause)};
    } catch (const std::out_of_range&) {
        return Failure{"the file is damaged: a buffer is empty. Export it again"};
    } catch (const Failure& excess) {
        return excess;
    }
}

} // namespace arcline::scenery
