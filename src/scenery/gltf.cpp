#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "scenery/readers.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_FS
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#define TINYGLTF_NO_EXTERNAL_IMAGE
#define TINYGLTF_NO_INCLUDE_JSON
#include <fstream> // tinygltf needs it, and leaves it out along with its own file access.
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <numeric>
#include <stdexcept>

namespace arcline::scenery {
namespace {

// tinygltf checks no index or offset, so every one is checked here, and a bad one throws this.
struct Damage {
    explicit Damage(Message what) : cause(std::move(what)) {}
    Message cause;
};

template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index, std::string_view list) {
    if (index < 0 || index >= std::ssize(items))
        throw Damage(Message("it refers to {0}[{1}], but has {2} of those", list, index, items.size()));
    return items[static_cast<std::size_t>(index)];
}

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

std::size_t checkedIndex(double index, std::size_t count, int accessor) {
    if (!(index >= 0 && index < static_cast<double>(count)))
        throw Damage(Message("accessors[{0}] holds the index {1}, but there are {2} vertices", accessor,
                             index, count));
    return static_cast<std::size_t>(index);
}

/// The first `wanted` components of each element, in one list.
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

Vec3 vectorAt(const std::vector<double>& values, std::size_t index, const Vec3& otherwise = Vec3(1)) {
    return values.size() < 3 * index + 3
               ? otherwise
               : Vec3(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
}

glm::dmat4 transformAt(const std::vector<double>& translations, const std::vector<double>& rotations,
                       const std::vector<double>& scales, std::size_t index) {
    glm::dmat4 transform = glm::translate(glm::dmat4(1), vectorAt(translations, index, Vec3(0)));
    if (const std::size_t i = 4 * index; rotations.size() >= i + 4)
        transform *= glm::mat4_cast(
            glm::normalize(Quat(rotations[i + 3], rotations[i], rotations[i + 1], rotations[i + 2])));
    return glm::scale(transform, vectorAt(scales, index));
}

glm::dmat4 transformOf(const tinygltf::Node& node) {
    return node.matrix.size() == 16 ? glm::make_mat4(node.matrix.data())
                                    : transformAt(node.translation, node.rotation, node.scale, 0);
}

tinygltf::Value settingOf(const tinygltf::Node& node, const char* name, const char* key) {
    const auto found = node.extensions.find(name);
    return found != node.extensions.end() && found->second.Has(key) ? found->second.Get(key)
                                                                    : tinygltf::Value();
}

// glTF's colours are linear.
Colour shown(const Vec3& linear) {
    const auto encoded = [](double value) {
        return value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    };
    return colourOf({encoded(linear.r), encoded(linear.g), encoded(linear.b)});
}

// Puts every mesh of the scene into one, where its nodes place it.
class Flattener {
public:
    Flattener(const tinygltf::Model& model, const Loading& loading) : model_(model), loading_(loading) {}

    Asset run() {
        std::vector<bool> seen(model_.nodes.size());
        std::vector<std::pair<int, glm::dmat4>> waiting;
        for (const int root : roots())
            waiting.emplace_back(root, glm::dmat4(1));
        for (double done = 0;
             !waiting.empty() && loading_.reach(0.4 + 0.4 * done / static_cast<double>(seen.size()));
             ++done) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            const tinygltf::Node& node = itemOf(model_.nodes, index, "nodes");
            if (seen[static_cast<std::size_t>(index)])
                throw Damage(Message("nodes[{0}] is its own ancestor, or has two parents", index));
            seen[static_cast<std::size_t>(index)] = true;
            if (const auto visible = settingOf(node, "KHR_node_visibility", "visible");
                visible.IsBool() && !visible.Get<bool>()) {
                skippedHidden_ = true;
                continue;
            }
            const glm::dmat4 transform = parent * transformOf(node);
            for (const int child : node.children)
                waiting.emplace_back(child, transform);
            // The format has a skinned mesh ignore its node's transform.
            if (node.mesh != -1) addInstances(node, node.skin < 0 ? transform : glm::dmat4(1));
        }
        for (std::size_t i = 0; model_.nodes.empty() && i < model_.meshes.size(); ++i)
            add(model_.meshes[i], model_.meshes[i].weights, glm::dmat4(1));
        if (skippedHidden_) asset_.notes.emplace_back("Its hidden nodes are not drawn.");
        if (skippedLines_) asset_.notes.emplace_back("Its points and lines are not drawn.");
        return std::move(asset_);
    }

private:
    std::vector<int> roots() const {
        if (!model_.scenes.empty())
            return itemOf(model_.scenes, std::max(model_.defaultScene, 0), "scenes").nodes;
        std::vector<int> nodes(model_.nodes.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        for (const tinygltf::Node& node : model_.nodes) {
            for (const int child : node.children)
                nodes[static_cast<std::size_t>(&itemOf(model_.nodes, child, "nodes") - model_.nodes.data())] =
                    -1;
        }
        std::erase(nodes, -1);
        return nodes;
    }

    void addInstances(const tinygltf::Node& node, const glm::dmat4& transform) {
        const tinygltf::Value attributes = settingOf(node, "EXT_mesh_gpu_instancing", "attributes");
        const auto listed = [&](const char* name, std::size_t size) {
            return attributes.Has(name) ? valuesOf(model_, attributes.Get(name).GetNumberAsInt(), size)
                                        : std::vector<double>();
        };
        const std::vector<double> translations = listed("TRANSLATION", 3);
        const std::vector<double> rotations = listed("ROTATION", 4);
        const std::vector<double> scales = listed("SCALE", 3);
        const std::size_t count =
            std::max({translations.size() / 3, rotations.size() / 4, scales.size() / 3, std::size_t{1}});
        const tinygltf::Mesh& mesh = itemOf(model_.meshes, node.mesh, "meshes");
        for (std::size_t i = 0; i < count && !(loading_.stop && *loading_.stop); ++i)
            add(mesh, node.weights.empty() ? mesh.weights : node.weights,
                transform * transformAt(translations, rotations, scales, i));
    }

    void add(const tinygltf::Mesh& mesh, const std::vector<double>& weights, const glm::dmat4& transform) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            const bool isSurface =
                primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN;
            skippedLines_ |= !isSurface;
            if (!isSurface || !primitive.attributes.contains("POSITION")) continue;
            const std::size_t first = asset_.positions.size();
            addVertices(primitive, weights, transform);
            addTriangles(primitive, first, glm::determinant(transform) < 0);
            if (asset_.triangles.size() > mostTriangles || asset_.positions.size() > 3 * mostTriangles)
                throw Failure{Message("it has more than {0} triangles. Export a simpler one", mostTriangles)};
        }
    }

    void addVertices(const tinygltf::Primitive& primitive, const std::vector<double>& weights,
                     const glm::dmat4& transform) {
        std::vector<double> positions = valuesOf(model_, primitive.attributes.at("POSITION"), 3);
        for (std::size_t target = 0; target < std::min(weights.size(), primitive.targets.size()); ++target) {
            if (weights[target] == 0 || !primitive.targets[target].contains("POSITION")) continue;
            const std::vector<double> shifts = valuesOf(model_, primitive.targets[target].at("POSITION"), 3);
            for (std::size_t i = 0; i < std::min(shifts.size(), positions.size()); ++i)
                positions[i] += weights[target] * shifts[i];
        }
        const auto painted = primitive.attributes.find("COLOR_0");
        const std::vector<double> tints = painted == primitive.attributes.end()
                                              ? std::vector<double>()
                                              : valuesOf(model_, painted->second, 3);
        const Vec3 base = primitive.material == -1
                              ? Vec3(1)
                              : vectorAt(itemOf(model_.materials, primitive.material, "materials")
                                             .pbrMetallicRoughness.baseColorFactor,
                                         0);
        const Colour plain = primitive.material == -1 ? colourOf(plainGrey) : shown(base);
        for (std::size_t i = 0; i < positions.size() / 3; ++i) {
            // Kept within a float, so that what is too far out is reported later.
            const Vec3 position = transform * glm::dvec4(vectorAt(positions, i), 1);
            asset_.positions.emplace_back(glm::clamp(position, -1e30, 1e30));
            asset_.colours.push_back(tints.empty() ? plain : shown(base * vectorAt(tints, i)));
        }
    }

    void addTriangles(const tinygltf::Primitive& primitive, std::size_t first, bool mirrored) {
        const std::size_t vertices = asset_.positions.size() - first;
        const bool indexed = primitive.indices != -1;
        const std::vector<double> indices =
            indexed ? valuesOf(model_, primitive.indices, 1) : std::vector<double>();
        const auto corner = [&](std::size_t i) {
            return first + (indexed ? checkedIndex(indices[i], vertices, primitive.indices) : i);
        };
        const std::size_t step = primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
        for (std::size_t i = 0; i + 2 < (indexed ? indices.size() : vertices); i += step) {
            glm::uvec3 triangle(corner(primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i), corner(i + 1),
                                corner(i + 2));
            if (mirrored != (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1))
                std::swap(triangle.y, triangle.z);
            asset_.triangles.push_back(triangle);
        }
    }

    const tinygltf::Model& model_;
    const Loading& loading_;
    Asset asset_;
    bool skippedLines_ = false;
    bool skippedHidden_ = false;
};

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
    return name;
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
        const Expected<std::string> file = files.loading.readCompanion(unescaped(buffer["uri"].text));
        const double length = buffer["byteLength"].number;
        if (!file)
            files.failure = {
                Message("its geometry is in another file. {0}", file.error().message.asClause())};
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
    throw Damage(errors.starts_with("Failed to decode 'uri'")
                     ? "an embedded buffer does not have its stated length"
                     : Message::verbatim(errors.substr(
                           0, std::min({errors.find(".\n"), errors.find('\n'), std::size_t{160}}))));
}

} // namespace

Expected<Asset> readGltf(std::string_view bytes, Loading& loading) {
    std::string storage;
    const bool binary = bytes.starts_with("glTF");
    const Expected<std::string_view> text = binary ? jsonChunkOf(bytes) : decodeText(bytes, storage);
    // The limits of any JSON file, since tinygltf has none for its depth or size.
    const Expected<Json> root = text ? parseJson(*text) : text.error();
    if (!root) return root.error();
    const std::string& version = (*root)["asset"]["version"].text;
    if (!version.starts_with('2'))
        return Failure{version.empty()
                           ? R"(this is not a glTF file, since it has no "asset" with a "version")"
                           : Message("this is glTF version {0}. Export it as glTF 2.0", version)};
    if (const auto error = findUnreadable((*root)["extensionsRequired"])) return *error;
    loading.reach(0.2);
    try {
        tinygltf::Model model;
        if (const auto error = parse(binary ? bytes : *text, (*root)["buffers"], loading, model))
            return *error;
        Asset asset = Flattener(model, loading).run();
        if (asset.triangles.empty())
            return Failure{"its scene holds no triangles. Export the objects as meshes"};
        if (!model.textures.empty())
            asset.notes.emplace_back("Its textures are not drawn, only its base colours.");
        return asset;
    } catch (const Damage& damage) {
        return Failure{Message("the file is damaged: {0}. Export it again", damage.cause)};
    } catch (const std::out_of_range&) {
        return Failure{"the file is damaged: a buffer is empty. Export it again"};
    } catch (const Failure& excess) {
        return excess;
    }
}

} // namespace arcline::scenery
