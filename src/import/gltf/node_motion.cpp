#include "import/gltf/node_motion.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <utility>

namespace arcline::importer {
namespace {

using scenery::GltfChannel;

Quat quaternionOfKey(const glm::dvec4& xyzw) {
    return glm::dot(xyzw, xyzw) > 0 ? glm::normalize(Quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z)) : noRotation;
}

// A step is a short ramp, as it will be in the track.
glm::dvec4 channelAt(const GltfChannel& channel, double time) {
    const std::vector<double>& times = channel.times;
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    if (next == 0 || next == times.size()) return channel.value(next == 0 ? 0 : next - 1);
    const glm::dvec4 from = channel.value(next - 1);
    const glm::dvec4 to = channel.value(next);
    const double span =
        channel.blend == GltfChannel::Blend::Step ? jumpBefore(channel, next) : times[next] - times[next - 1];
    const double u = std::max(1 - (times[next] - time) / span, 0.0);
    if (channel.blend == GltfChannel::Blend::Cubic)
        return glm::mix(from, to, u * u * (3 - 2 * u)) +
               span * u * (1 - u) * ((1 - u) * channel.out(next - 1) - u * channel.in(next));
    if (channel.part != GltfChannel::Part::Rotation) return glm::mix(from, to, u);
    const Quat turned = glm::slerp(quaternionOfKey(from), quaternionOfKey(to), u);
    return {turned.x, turned.y, turned.z, turned.w};
}

Vec3 translationOfNode(const PosedNode& posed, double time) {
    return posed.translation ? Vec3(channelAt(*posed.translation, time)) : posed.node->translation;
}

Quat rotationOfNode(const PosedNode& posed, double time) {
    return quaternionOfKey(posed.rotation ? channelAt(*posed.rotation, time) : posed.node->rotation);
}

Placement placementOfNode(const PosedNode& posed, double time) {
    return glm::scale(glm::translate(Placement(1), translationOfNode(posed, time)) *
                          glm::mat4_cast(rotationOfNode(posed, time)),
                      posed.scale ? Vec3(channelAt(*posed.scale, time)) : posed.node->scale);
}

} // namespace

bool PosedNode::changes() const {
    return (translation && translation->changes) || (rotation && rotation->changes) ||
           (scale && scale->changes);
}

double jumpBefore(const GltfChannel& channel, std::size_t key) {
    return std::min(0.001, (channel.times[key] - channel.times[key - 1]) / 2);
}

NodeMotion::NodeMotion(std::span<const PosedNode> lineage) : own_(lineage.back()) {
    for (const PosedNode& ancestor : lineage.first(lineage.size() - 1)) {
        if (ancestor.changes())
            carriers_.push_back({std::exchange(still_, Placement(1)), ancestor});
        else
            still_ = still_ * placementOfNode(ancestor, 0);
    }
}

Placement NodeMotion::frameAt(double time) const {
    Placement frame(1);
    for (const Carrier& carrier : carriers_)
        frame = frame * carrier.before * placementOfNode(carrier.posed, time);
    return frame * still_;
}

Vec3 NodeMotion::positionAt(double time) const {
    return frameAt(time) * glm::dvec4(translationOfNode(own_, time), 1);
}

// A parent's scale may shear or mirror the axes. The front is kept, and the top as far as that allows.
Quat NodeMotion::rotationAt(double time) const {
    const glm::dmat3 axes = glm::dmat3(frameAt(time)) * glm::mat3_cast(rotationOfNode(own_, time));
    const Vec3 front = directionOr(axes[2], Vec3(0));
    const Vec3 side = directionOr(glm::cross(axes[1], front), Vec3(0));
    if (!(lengthSquared(side) > 0.5)) return rotationOfNode(own_, time); // Scaled to nothing.
    return glm::normalize(glm::quat_cast(glm::dmat3(side, glm::cross(front, side), front)));
}

std::vector<double> NodeMotion::breaksWith(const GltfChannel* own, bool translations) const {
    std::vector<double> times;
    const auto add = [&](const GltfChannel* channel) {
        for (std::size_t key = 0; channel && channel->changes && key < channel->times.size(); ++key) {
            times.push_back(channel->times[key]);
            if (key > 0 && channel->blend == GltfChannel::Blend::Step)
                times.push_back(channel->times[key] - jumpBefore(*channel, key));
        }
    };
    add(own);
    for (const Carrier& carrier : carriers_) {
        if (translations) add(carrier.posed.translation);
        add(carrier.posed.rotation);
        add(carrier.posed.scale);
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end(), [](double a, double b) { return b - a < 2e-6; }),
                times.end());
    return times;
}

} // namespace arcline::importer
