#include "motion/finish/channel_poser.hpp"

#include "curves/rotation.hpp"
#include "document/model/channels.hpp"

namespace arcline::motion {

Vec3 scaleOf(const glm::dvec4& value, int width) {
    return width == 1 ? Vec3(value.x) : Vec3(value.x, value.y, width == 2 ? 1 : value.z);
}

Vec3 eulerOf(const glm::dvec4& value, int width, bool flat) {
    if (flat) return unitZ * (width == 1 ? value.x : value.z);
    return width == 1 ? unitY * value.x : Vec3(value);
}

ChannelPoser::ChannelPoser(std::shared_ptr<const Poser> bare, std::shared_ptr<const Channels> channels,
                           bool flat)
    : bare_(std::move(bare)), channels_(std::move(channels)), scale_(channels_->find(doc::scaleChannel)),
      rotation_(channels_->find(doc::rotationChannel)), flat_(flat) {}

std::shared_ptr<const Poser> ChannelPoser::over(std::shared_ptr<const Poser> other, bool turning) const {
    const auto poser = std::make_shared<ChannelPoser>(std::move(other), channels_, flat_);
    if (!turning) poser->rotation_.reset();
    return poser;
}

Pose ChannelPoser::pose(const Moment& moment) const {
    Pose pose = bare_->pose(moment);
    act(pose, moment);
    return pose;
}

void ChannelPoser::act(Pose& pose, const Moment& moment) const {
    if (scale_) pose.scale *= scaleOf(channels_->value(*scale_, moment), channels_->all()[*scale_].width);
    if (rotation_)
        pose.rotation *= curves::fromEuler(
            eulerOf(channels_->value(*rotation_, moment), channels_->all()[*rotation_].width, flat_));
    if (channels_->hasLens()) {
        const Lens lens = channels_->lens(moment);
        pose.fov = lens.fov;
        pose.size = lens.size;
        pose.aspect = lens.aspect;
    }
}

bool ChannelPoser::onlyMovesAndTurns() const {
    return !scale_ && !channels_->hasLens() && bare_->onlyMovesAndTurns();
}

std::shared_ptr<const Poser> applyChannels(std::shared_ptr<const Poser> poser,
                                           std::shared_ptr<const Channels> channels, bool flat) {
    if (!channels->hasLens() && !channels->find(doc::scaleChannel) && !channels->find(doc::rotationChannel))
        return poser;
    return std::make_shared<ChannelPoser>(std::move(poser), std::move(channels), flat);
}

std::shared_ptr<const Poser> withoutChannels(const std::shared_ptr<const Poser>& poser) {
    const auto* acting = dynamic_cast<const ChannelPoser*>(poser.get());
    return acting ? acting->bare() : poser;
}

} // namespace arcline::motion
