#pragma once

#include "document/model/model.hpp"
#include "motion/core/trajectory.hpp"

#include "base/expected.hpp"

namespace arcline::motion {

/// The source's loop, markers and copies from the instance's own start. Fails if a marker's name is taken.
Expected<Timing> instanceTiming(const doc::Track& track, double anchor, const Timing& source);

class InstanceTrajectory final : public Trajectory {
public:
    /// `carrier` is a fixed place when the instance has no parent.
    InstanceTrajectory(Timing timing, const doc::Instance& instance, std::shared_ptr<const Trajectory> source,
                       Site carrier);

    State state(const Moment& moment) const override;
    Vec3 place(const Moment& moment) const override;
    double length() const override;
    std::vector<double> breaks(std::size_t copy) const override;
    std::vector<double> jumps() const override;

    const doc::Instance& instance() const { return instance_; }
    const std::shared_ptr<const Trajectory>& source() const { return source_; }
    const Site& carrier() const { return carrier_; }

    /// The same moment as the source sees it.
    Moment sourceMoment(Moment moment) const;
    /// Times into the source's pass as times into its own. Ascending ones stay so.
    std::vector<double> ownTimes(std::vector<double> times, std::size_t copy) const;
    /// The source's pose mirrored, turned, moved and carried. `flat` is for the XY plane.
    Pose placed(Pose pose, const Moment& moment, bool flat) const;

private:
    doc::Instance instance_;
    Vec3 mirror_{1};
    Quat turn_;
    std::shared_ptr<const Trajectory> source_;
    Site carrier_;
};

std::shared_ptr<const Poser> poseInstance(std::shared_ptr<const InstanceTrajectory> trajectory,
                                          std::shared_ptr<const Poser> source, bool flat);

} // namespace arcline::motion
