#pragma once

#include "clip/channels.hpp"
#include "export/bake/fit.hpp"
#include "motion/core/motion.hpp"

namespace arcline::clip {

/// Scene times.
struct TimeRange {
    double from = 0;
    double to = 0;
    bool operator==(const TimeRange&) const = default;
};

/// From 0 until every copy of these has made one pass, or has been there and back, and passed its markers.
TimeRange rangeOf(std::span<const motion::Motion* const> motions);

/// A stretch of one copy's motion, in seconds since the stretch began.
class MotionSpan {
public:
    /// With `lapped`, time 0 is the pass that begins at `from`, not the one that ends there. Spends the
    /// whole budget on a stretch with more laps than keys allowed.
    MotionSpan(const motion::Motion& motion, std::size_t copy, double from, double duration, Budget& budget,
               bool lapped = false);

    double duration() const { return duration_; }
    /// Its velocity may leave out what a carrier adds.
    Pose pose(double time) const;

    Signal signal(const ChannelInfo& info) const;
    Signal position() const { return signal(positionInfo()); }
    Signal rotation() const { return signal(rotationInfo()); }
    Signal scale() const { return signal(channelNamed("scale")); }
    Signal size() const { return signal(channelNamed("size")); }

    /// The designer's own.
    std::span<const TrackChannel> channels() const { return motion_.allChannels(); }
    Signal channelSignal(std::size_t channel) const;

    /// Times inside it that show what it does.
    std::vector<double> probes(int count) const;
    /// Whether a channel beyond position and rotation ever leaves the value that it has in a plain pose.
    bool uses(const ChannelInfo& info) const;
    bool scales() const { return uses(channelNamed("scale")); }
    bool isCamera() const { return motion_.hasLens() || pose(0).size > 0; }
    /// When the test comes to hold, ceases to, and so on. The first is 0 if it holds from the beginning.
    std::vector<double> changesOf(bool (*test)(const Pose&)) const;
    /// When it vanishes, comes back, and so on.
    std::vector<double> hidden() const;
    /// The markers passed in it, at both its ends too.
    std::vector<Marker> markers() const;

private:
    MotionSpan(const motion::Motion& motion, std::size_t copy, double from, double duration, Budget& budget,
               bool lapped, std::vector<double> breaks);
    motion::Moment momentAt(double time) const;

    const motion::Motion& motion_;
    Budget& budget_;
    std::size_t copy_;
    double from_;
    double duration_;
    double tick_;
    double earliest_;
    std::vector<double> hints_;
};

} // namespace arcline::clip
