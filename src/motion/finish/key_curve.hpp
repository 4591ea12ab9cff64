#pragma once

#include "motion/core/motion.hpp"

#include <glm/vec4.hpp>

namespace arcline::motion {

/// Seconds into a copy's pass, which may lie outside it. A marker that does not happen stands for the end.
double keyTime(const Motion& motion, const doc::ChannelKey& key, std::size_t copy = 0);

/// One channel's keys, placed in time.
class KeyCurve {
public:
    /// The channel has keys, and must outlive this.
    KeyCurve(const doc::Channel& channel, const Motion& motion, std::size_t copy = 0);

    struct Key {
        double time;
        glm::dvec4 value;
        const doc::ChannelKey* authored;
    };
    /// In order of time.
    const std::vector<Key>& keys() const { return keys_; }

    /// At any time, in the pass or not.
    glm::dvec4 at(double time) const;

private:
    glm::dvec4 smoothed(std::size_t from, double share) const;

    std::vector<Key> keys_;
};

} // namespace arcline::motion
