#include "motion/instance/instance_channels.hpp"

namespace arcline::motion {
namespace {

class ReplayedChannels final : public Channels {
public:
    ReplayedChannels(std::shared_ptr<const InstanceTrajectory> trajectory,
                     std::shared_ptr<const Channels> source)
        : Channels({source->all().begin(), source->all().end()}, source->hasLens()),
          trajectory_(std::move(trajectory)), source_(std::move(source)),
          mirrored_(trajectory_->instance().mirror ? find(doc::rotationChannel) : std::nullopt) {}

    glm::dvec4 value(std::size_t channel, const Moment& moment) const override {
        const glm::dvec4 theirs = source_->value(channel, trajectory_->sourceMoment(moment));
        if (channel != mirrored_) return theirs;
        // The model is mirrored across its side, which leaves only a pitch as it was.
        return {all()[channel].width == 1 ? -theirs.x : theirs.x, 0 - theirs.y, 0 - theirs.z, 0};
    }

    Lens lens(const Moment& moment) const override {
        return source_->lens(trajectory_->sourceMoment(moment));
    }

    std::vector<double> breaks(std::size_t channel, std::size_t copy) const override {
        return trajectory_->ownTimes(source_->breaks(channel, copy), copy);
    }

private:
    std::shared_ptr<const InstanceTrajectory> trajectory_;
    std::shared_ptr<const Channels> source_;
    std::optional<std::size_t> mirrored_;
};

} // namespace

std::shared_ptr<const Channels> replayChannels(std::shared_ptr<const InstanceTrajectory> trajectory,
                                               std::shared_ptr<const Channels> source) {
    return source ? std::make_shared<ReplayedChannels>(std::move(trajectory), std::move(source)) : nullptr;
}

} // namespace arcline::motion
