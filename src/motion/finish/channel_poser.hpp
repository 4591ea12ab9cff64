// The channels that act. They do so once, on the outside of all else, so that a track's own replace those of
// the tracks that it plays.
#pragma once

#include "motion/core/channels.hpp"
#include "motion/core/trajectory.hpp"

namespace arcline::motion {

/// The factor that a value of `scale` stands for: one number is all three, and two leave z alone.
Vec3 scaleOf(const glm::dvec4& value, int width);
/// The Euler degrees that a value of `rotation` stands for. One number turns about the up axis; in the XY
/// plane (`flat`) all turning is about Z.
Vec3 eulerOf(const glm::dvec4& value, int width, bool flat);

class ChannelPoser final : public Poser {
public:
    ChannelPoser(std::shared_ptr<const Poser> bare, std::shared_ptr<const Channels> channels, bool flat);

    Pose pose(const Moment& moment) const override;
    bool onlyMovesAndTurns() const override;
    /// What `pose` does to the bare one.
    void act(Pose& pose, const Moment& moment) const;

    const std::shared_ptr<const Poser>& bare() const { return bare_; }
    const std::shared_ptr<const Channels>& channels() const { return channels_; }
    bool turns() const { return rotation_.has_value(); }
    /// What this does, to another poser's poses: with or without the turning.
    std::shared_ptr<const Poser> over(std::shared_ptr<const Poser> other, bool turning) const;

private:
    std::shared_ptr<const Poser> bare_;
    std::shared_ptr<const Channels> channels_;
    std::optional<std::size_t> scale_;
    std::optional<std::size_t> rotation_;
    bool flat_;
};

/// The poser with `scale`, `rotation` and the lens applied; itself if there are none.
std::shared_ptr<const Poser> applyChannels(std::shared_ptr<const Poser> poser,
                                           std::shared_ptr<const Channels> channels, bool flat);
/// Undoes that. Null stays null.
std::shared_ptr<const Poser> withoutChannels(const std::shared_ptr<const Poser>& poser);

} // namespace arcline::motion
