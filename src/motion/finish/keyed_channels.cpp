#include "motion/finish/keyed_channels.hpp"

#include "document/fields/channel_fields.hpp"
#include "motion/finish/key_curve.hpp"

#include <algorithm>
#include <unordered_set>

namespace arcline::motion {
namespace {

class KeyedChannels final : public Channels {
public:
    KeyedChannels(std::vector<TrackChannel> all, std::vector<std::size_t> inherited, const Motion& motion)
        : Channels(std::move(all), motion.track->lens || motion.hasLens()), track_(motion.track),
          trajectory_(motion.trajectory), beneath_(motion.channels), inherited_(std::move(inherited)),
          fov_(findOwn(doc::fovChannel)), size_(findOwn(doc::sizeChannel)) {
        for (const doc::Channel& channel : track_->channels) {
            const auto isOnMarker = [](const doc::ChannelKey& key) { return key.marker.has_value(); };
            const std::size_t others =
                std::ranges::any_of(channel.keys, isOnMarker) ? motion.timing().own.size() : 0;
            std::vector<KeyCurve>& copies = curves_.emplace_back();
            copies.reserve(others + 1);
            for (std::size_t pass = 0; pass <= others; ++pass)
                copies.emplace_back(channel, motion, motion.timing().copyOfPass(pass));
        }
    }

    glm::dvec4 value(std::size_t channel, const Moment& moment) const override {
        if (channel < curves_.size())
            return curveOf(channel, moment.copy).at(moment.time * paceOf(channel, moment.copy));
        return beneath_->value(inherited_[channel - curves_.size()], moment);
    }

    Lens lens(const Moment& moment) const override {
        Lens seen;
        if (const std::optional<doc::Lens>& own = track_->lens)
            seen = {own->size ? 0 : own->fov.value_or(doc::defaultFov), own->size.value_or(0), own->aspect};
        else if (beneath_)
            seen = beneath_->lens(moment);
        // An ease may overshoot, and a lens of no width would be another kind of lens.
        constexpr double least = 1e-3;
        if (fov_ && seen.fov > 0) seen.fov = std::clamp(value(*fov_, moment).x, least, doc::fovRange.highest);
        if (size_ && seen && seen.fov == 0) seen.size = std::max(value(*size_, moment).x, least);
        return seen;
    }

    std::vector<double> breaks(std::size_t channel, std::size_t copy) const override {
        if (channel >= curves_.size()) return beneath_->breaks(inherited_[channel - curves_.size()], copy);
        std::vector<double> times;
        bool uprightHalfway = false;
        for (const KeyCurve::Key& key : curveOf(channel, copy).keys()) {
            const double time = key.time / paceOf(channel, copy);
            if (uprightHalfway) times.push_back((times.back() + time) / 2);
            times.push_back(time);
            uprightHalfway = key.authored->ease.curve.kind == doc::Ease::Kind::InOutCirc;
        }
        return times;
    }

private:
    std::optional<std::size_t> findOwn(std::string_view name) const {
        const std::optional<std::size_t> found = find(name);
        return found < track_->channels.size() ? found : std::nullopt;
    }

    // A copy that shares the first one's keys plays them at its own speed.
    double paceOf(std::size_t channel, std::size_t copy) const {
        return curves_[channel].size() > 1 ? 1 : trajectory_->timing().copy(copy).speed;
    }

    const KeyCurve& curveOf(std::size_t channel, std::size_t copy) const {
        return curves_[channel][std::min(trajectory_->timing().passOf(copy), curves_[channel].size() - 1)];
    }

    std::shared_ptr<const doc::Track> track_;
    std::shared_ptr<const Trajectory> trajectory_;
    std::shared_ptr<const Channels> beneath_;
    std::vector<std::size_t> inherited_; // Indices beneath, of those that follow its own.
    std::optional<std::size_t> fov_;
    std::optional<std::size_t> size_;
    std::vector<std::vector<KeyCurve>> curves_; // By channel, then by copy if those have their own markers.
};

class PosedLens final : public Channels {
public:
    explicit PosedLens(std::shared_ptr<const Poser> poser) : Channels({}, true), poser_(std::move(poser)) {}

    glm::dvec4 value(std::size_t /*channel*/, const Moment& /*moment*/) const override {
        return glm::dvec4(0);
    }
    std::vector<double> breaks(std::size_t /*channel*/, std::size_t /*copy*/) const override { return {}; }
    Lens lens(const Moment& moment) const override {
        const Pose pose = poser_->pose(moment);
        return {pose.fov, pose.size, pose.aspect};
    }

private:
    std::shared_ptr<const Poser> poser_;
};

} // namespace

std::shared_ptr<const Channels> layOwnChannels(const Motion& motion) {
    std::vector<TrackChannel> all;
    std::unordered_set<std::string_view> own;
    for (const doc::Channel& channel : motion.track->channels) {
        all.push_back({channel.name, channel.width()});
        own.insert(channel.name);
    }
    std::vector<std::size_t> inherited;
    const std::span<const TrackChannel> beneath = motion.allChannels();
    for (std::size_t i = 0; i < beneath.size(); ++i) {
        if (own.contains(beneath[i].name)) continue;
        all.push_back(beneath[i]);
        inherited.push_back(i);
    }
    return std::make_shared<KeyedChannels>(std::move(all), std::move(inherited), motion);
}

std::shared_ptr<const Channels> lensOfPoses(std::shared_ptr<const Poser> poser) {
    return std::make_shared<PosedLens>(std::move(poser));
}

} // namespace arcline::motion
