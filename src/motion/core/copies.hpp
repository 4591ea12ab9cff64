// How each copy of a track differs from the track itself.
#pragma once

#include "curves/vector.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace arcline::motion {

/// As it is made, this is copy 0.
struct Copy {
    double delay = 0; ///< Seconds after copy 0 at which it starts.
    double speed = 1; ///< It plays this many times as fast.
    double scale = 1;
    Vec3 formation{0};
    Vec3 scattered{0};      ///< A path weights this by each point's `spread`.
    double period = 0;      ///< As a clock's.
    std::uint32_t pass = 0; ///< From 1 into `Timing::own`, where copies share passes; else 0.

    Vec3 offset(double weight = 1) const { return formation + scattered * weight; }
};

/// Every copy's own start and transform, whatever made them. Immutable.
class CopyLayout {
public:
    /// `copies` begins with copy 0. `spaced` is how many of them keep the gap that was asked for.
    CopyLayout(std::vector<Copy> copies, std::size_t spaced);

    std::size_t size() const { return copies_.size(); }
    const Copy& operator[](std::size_t index) const { return copies_[index]; }

    /// With every delay divided by `factor`.
    CopyLayout faster(double factor) const;

    /// Of any copy, copy 0 included.
    double earliest() const { return earliest_; }
    double latest() const { return latest_; }
    /// Copy k starts k times as late as copy 1.
    bool startsEvenly() const { return startsEvenly_; }
    bool variesSpeed() const { return variesSpeed_; }
    bool variesScale() const { return variesScale_; }
    /// Some copy has a `period`.
    bool isRefired() const { return isRefired_; }
    std::size_t spaced() const { return spaced_; }

private:
    std::vector<Copy> copies_;
    std::size_t spaced_;
    double earliest_ = 0;
    double latest_ = 0;
    bool startsEvenly_ = true;
    bool variesSpeed_ = false;
    bool variesScale_ = false;
    bool isRefired_ = false;
};

} // namespace arcline::motion
