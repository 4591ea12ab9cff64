// Compiled alone, like every file that sets tinygltf's macros.
#include "scenery/gltf_animation.hpp"

#include "base/text.hpp"
#include "document/fields/field.hpp"
#include "scenery/gltf_model.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <utility>

namespace arcline::scenery {
namespace {

// The format allows only matrices that come apart like this.
void takeApart(const glm::dmat4& matrix, GltfNode& node) {
    node.translation = Vec3(matrix[3]);
    glm::dmat3 axes(matrix);
    node.scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    if (glm::determinant(axes) < 0) node.scale.x = -node.scale.x;
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] = node.scale[axis] == 0 ? glm::dmat3(1)[axis] : axes[axis] / node.scale[axis];
    const Quat turn = glm::quat_cast(axes);
    node.rotation = {turn.x, turn.y, turn.z, turn.w};
}

doc::Lens lensOf(const tinygltf::Camera& camera) {
    doc::Lens lens;
    double aspect = camera.perspective.aspectRatio;
    if (camera.type == "orthographic") {
        lens.size = std::clamp(roundTo(std::abs(camera.orthographic.ymag), 6), 1e-6, 1e9);
        aspect = std::abs(camera.orthographic.xmag) / *lens.size;
    } else {
        lens.fov = std::clamp(roundTo(toDegrees(camera.perspective.yfov), 4), 1.0, 179.0);
    }
    if (aspect > 0.01 && aspect < 100 && std::abs(aspect - lens.aspect) > 1e-6)
        lens.aspect = roundTo(aspect, 6);
    return lens;
}

class AnimationReader {
public:
    AnimationReader(const tinygltf::Model& model, GltfAnimations& file) : model_(model), file_(file) {}

    void run() {
        for (const tinygltf::Node& node : model_.nodes)
            addNode(node);
        for (const tinygltf::Skin& skin : model_.skins) {
            for (const int joint : skin.joints)
                file_.nodes[nodeIndex(joint)].isJoint = true;
        }
        orderNodes();
        for (const tinygltf::Animation& animation : model_.animations)
            addAnimation(animation);
    }

private:
    std::size_t nodeIndex(int index) const {
        return static_cast<std::size_t>(&itemOf(model_.nodes, index, "nodes") - model_.nodes.data());
    }

    void addNode(const tinygltf::Node& source) {
        GltfNode& node = file_.nodes.emplace_back(GltfNode{source.name});
        if (source.translation.size() == 3) node.translation = glm::make_vec3(source.translation.data());
        if (source.rotation.size() == 4) node.rotation = glm::make_vec4(source.rotation.data());
        if (source.scale.size() == 3) node.scale = glm::make_vec3(source.scale.data());
        if (source.matrix.size() == 16) takeApart(glm::make_mat4(source.matrix.data()), node);
        if (source.camera != -1) node.lens = lensOf(itemOf(model_.cameras, source.camera, "cameras"));
    }

    void orderNodes() {
        const auto misplaced = [](std::size_t index) {
            return Damage(Message("nodes[{0}] is its own ancestor, or has two parents", index));
        };
        std::vector<GltfNode>& nodes = file_.nodes;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            for (const int child : model_.nodes[index].children) {
                if (std::exchange(nodes[nodeIndex(child)].parent, index)) throw misplaced(nodeIndex(child));
            }
        }
        std::vector<std::size_t>& order = file_.parentsFirst;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (!nodes[index].parent) order.push_back(index);
        }
        std::vector<bool> reached(nodes.size());
        for (std::size_t next = 0; next < order.size(); ++next) {
            reached[order[next]] = true;
            for (const int child : model_.nodes[order[next]].children)
                order.push_back(nodeIndex(child));
        }
        if (order.size() == nodes.size()) return;
        // What no root leads to hangs from a cycle.
        auto index =
            static_cast<std::size_t>(std::find(reached.begin(), reached.end(), false) - reached.begin());
        for (std::size_t step = 0; step < nodes.size(); ++step)
            index = *nodes[index].parent;
        throw misplaced(index);
    }

    std::vector<double> numbersOf(int accessor, std::size_t width) {
        constexpr std::size_t mostKeys = 10'000'000;
        const std::size_t count = itemOf(model_.accessors, accessor, "accessors").count;
        if (count > mostKeys || (keys_ += count) > mostKeys)
            throw Failure{"its animations have too many keys to read. Export only those that you need"};
        std::vector<double> numbers = valuesOf(model_, accessor, width);
        if (numbers.empty() ||
            !std::ranges::all_of(numbers, [](double n) { return doc::anyNumber.holds(n); }))
            throw Damage(
                Message("accessors[{0}] is empty, or holds a number that is out of range", accessor));
        return numbers;
    }

    void readKeys(const tinygltf::AnimationSampler& sampler, GltfChannel& channel) {
        using Blend = GltfChannel::Blend;
        channel.blend = sampler.interpolation == "CUBICSPLINE" ? Blend::Cubic
                        : sampler.interpolation == "STEP"      ? Blend::Step
                                                               : Blend::Linear;
        std::vector<double>& times = channel.times = numbersOf(sampler.input, 1);
        if (!std::ranges::is_sorted(times))
            throw Damage(Message("the times in accessors[{0}] do not rise", sampler.input));
        // Some exporters spell a jump as two keys at one time.
        for (std::size_t key = 1; key < times.size(); ++key)
            times[key] = std::max(times[key], times[key - 1] + 1e-5);
        const std::size_t width = channel.part == GltfChannel::Part::Rotation ? 4 : 3;
        const std::vector<double> n = numbersOf(sampler.output, width);
        if (n.size() != times.size() * width * (channel.blend == Blend::Cubic ? 3 : 1))
            throw Damage(Message("accessors[{0}] does not have a value for each time", sampler.output));
        for (std::size_t at = 0; at < n.size(); at += width)
            channel.values.emplace_back(n[at], n[at + 1], n[at + 2], width == 4 ? n[at + 3] : 0);
        for (std::size_t key = 1; key < times.size() && !channel.changes; ++key)
            channel.changes = channel.value(key) != channel.value(0) ||
                              (channel.blend == Blend::Cubic &&
                               (channel.out(key - 1) != glm::dvec4(0) || channel.in(key) != glm::dvec4(0)));
    }

    void addAnimation(const tinygltf::Animation& source) {
        constexpr std::array<std::string_view, 3> parts{"translation", "rotation", "scale"};
        GltfAnimation& animation = file_.animations.emplace_back(GltfAnimation{source.name});
        for (const tinygltf::AnimationChannel& given : source.channels) {
            const auto* part = std::find(parts.data(), parts.data() + parts.size(), given.target_path);
            if (given.target_node == -1 || part == parts.data() + parts.size()) {
                animation.hasOthers = true;
                continue;
            }
            readKeys(itemOf(source.samplers, given.sampler, "samplers"),
                     animation.channels.emplace_back(GltfChannel{
                         nodeIndex(given.target_node), static_cast<GltfChannel::Part>(part - parts.data())}));
        }
    }

    const tinygltf::Model& model_;
    GltfAnimations& file_;
    std::size_t keys_ = 0;
};

} // namespace

Expected<GltfAnimations> readGltfAnimations(std::string_view bytes, Loading& loading) {
    Expected<Json> outline = gltfOutlineOf(bytes);
    if (!outline) return outline.error();
    GltfAnimations file{.hasMeshes = !(*outline)["meshes"].items.empty(),
                        .isOwn = (*outline)["asset"]["generator"].text == "Arcline"};
    if ((*outline)["animations"].items.empty()) return file;
    // Draco compresses only meshes, so without them such a file can be read.
    std::string meshless;
    for (Json& member : outline->items) {
        const auto isDraco = [](const Json& name) { return name.text.starts_with("KHR_draco"); };
        if (member.key != "extensionsRequired" || std::erase_if(member.items, isDraco) == 0) continue;
        std::erase_if(outline->items, [](const Json& part) { return part.key == "meshes"; });
        bytes = meshless = withOutline(bytes, *outline);
        break;
    }
    const Expected<void> read = useGltfModel(
        bytes, *outline, loading, [&](const tinygltf::Model& model) { AnimationReader(model, file).run(); });
    if (!read) return read.error();
    return file;
}

} // namespace arcline::scenery
