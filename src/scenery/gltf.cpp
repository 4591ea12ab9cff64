// Compiled alone, like every file that sets tinygltf's macros.
#include "scenery/gltf_model.hpp"
#include "scenery/readers.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace arcline::scenery {
namespace {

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
        struct Waiting {
            int node;
            glm::dmat4 parent{1};
            bool carried = false; // By an ancestor that is animated.
        };
        std::vector<Waiting> waiting;
        for (const int root : roots())
            waiting.push_back({root});
        const std::set<int> moved = animatedNodes({"translation"});
        const std::set<int> carrying = animatedNodes({"translation", "rotation", "scale"});
        for (double done = 0;
             !waiting.empty() && loading_.reach(0.4 + 0.4 * done / static_cast<double>(seen.size()));
             ++done) {
            const auto [index, parent, carried] = waiting.back();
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
                waiting.push_back({child, transform, carried || carrying.contains(index)});
            // The format has a skinned mesh ignore its node's transform.
            if (node.mesh != -1) addInstances(node, node.skin < 0 ? transform : glm::dmat4(1));
            if (!carrying.empty())
                asset_.animated.resize(asset_.positions.size(), carried || moved.contains(index));
        }
        for (std::size_t i = 0; model_.nodes.empty() && i < model_.meshes.size(); ++i)
            add(model_.meshes[i], model_.meshes[i].weights, glm::dmat4(1));
        if (skippedHidden_) asset_.notes.emplace_back("Its hidden nodes are not drawn.");
        if (skippedLines_) asset_.notes.emplace_back("Its points and lines are not drawn.");
        return std::move(asset_);
    }

private:
    std::set<int> animatedNodes(const std::set<std::string>& properties) const {
        std::set<int> nodes;
        for (const tinygltf::Animation& animation : model_.animations) {
            for (const tinygltf::AnimationChannel& channel : animation.channels) {
                if (properties.contains(channel.target_path)) nodes.insert(channel.target_node);
            }
        }
        return nodes;
    }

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

} // namespace

Expected<Asset> readGltf(std::string_view bytes, Loading& loading) {
    const Expected<Json> outline = gltfOutlineOf(bytes);
    if (!outline) return outline.error();
    Asset asset;
    const Expected<void> read = useGltfModel(bytes, *outline, loading, [&](const tinygltf::Model& model) {
        asset = Flattener(model, loading).run();
        if (!model.textures.empty())
            asset.notes.emplace_back("Its textures are not drawn, only its base colours.");
    });
    if (!read) return read.error();
    if (asset.triangles.empty()) return Failure{"its scene holds no triangles. Export the objects as meshes"};
    return asset;
}

} // namespace arcline::scenery
