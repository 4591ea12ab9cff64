#include "export/bake/actor_channels.hpp"

#include "export/bake/track_fitter.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

// While the lens is of the other kind the value is 0, which engines refuse.
clip::Signal withStandIn(clip::Signal signal, double standIn) {
    signal.value = [value = std::move(signal.value), standIn](double time) {
        const clip::Vec4 own = value(time);
        return own.x > 0 ? own : clip::Vec4(standIn, 0, 0, 0);
    };
    return signal;
}

} // namespace

ActorLens bakeLens(const clip::MotionSpan& span, const Axes& axes, double tolerance, const KeysOf& keysOf) {
    const auto signalOf = [&](std::string_view name, double standIn) {
        return withStandIn(span.signal(clip::channelNamed(name)), standIn);
    };
    ActorLens lens{span.changesOf([](const Pose& pose) { return pose.fov == 0; })};
    if (!lens.beginsOrthographic() || lens.orthographic.size() > 1)
        lens.fov = keysOf(signalOf("fov", doc::defaultFov), clip::fovTolerance);
    if (!lens.orthographic.empty()) lens.size = axes.lengths(keysOf(signalOf("size", 1), tolerance));
    lens.aspect = keysOf(signalOf("aspect", doc::Lens{}.aspect), clip::scaleTolerance);
    return lens;
}

std::vector<clip::CustomChannel> bakeChannels(const clip::MotionSpan& span, double tolerance,
                                              const KeysOf& keysOf) {
    std::vector<clip::CustomChannel> baked;
    for (std::size_t i = 0; i < span.channels().size(); ++i) {
        const std::string& name = span.channels()[i].name;
        const bool ofLens = span.isCamera() && (name == doc::fovChannel || name == doc::sizeChannel);
        if (ofLens || name == doc::scaleChannel || name == doc::rotationChannel) continue;
        const clip::Signal signal = span.channelSignal(i);
        baked.push_back({span.channels()[i], keysOf(signal, clip::channelTolerance(signal, tolerance))});
    }
    return baked;
}

bool changes(const clip::Channel& keys) {
    return std::ranges::any_of(keys, [&](const clip::Key& key) { return key.value != keys.front().value; });
}

} // namespace arcline::exchange
