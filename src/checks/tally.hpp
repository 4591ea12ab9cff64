// Keeps many copies and many stretches with one fault from flooding the list.
#pragma once

#include "checks/checks.hpp"

#include <functional>

namespace arcline::checks {

/// Scene times between which something is wrong.
struct Stretch {
    double from = 0;
    double to = 0;
    double peak = 0; ///< For a limit: the highest value, infinite for an abrupt change.
};

/// `track "a"`, or `copy 3 of track "a"`.
Message subjectOf(const motion::Motion& motion, std::size_t copy);
/// "at 1 s", or "from 1 s to 2 s".
Message describeTimes(const Stretch& stretch);

/// One fault of one track, such as hitting one obstacle, over all its copies.
class Tally {
public:
    /// `stretches` are in order; none means that the copy is clear.
    void add(std::size_t copy, const std::vector<Stretch>& stretches, double delay = 0);

    /// Whether a copy whose first fault begins then would be the one to be listed.
    bool wouldList(double time) const { return copies_ == 0 || time < stretches_[0].from - 1e-9; }

    /// Appends a finding for each stretch of the copy that is at fault first, and counts the other copies in
    /// its message. `fault` words a stretch, to follow the track's name.
    void report(const motion::Motion& motion, Finding::Kind kind, const std::string& other,
                const std::function<Message(const Stretch&)>& fault, const Message& advice,
                std::vector<Finding>& findings) const;

private:
    std::size_t copies_ = 0;
    std::size_t first_ = 0;
    std::vector<Stretch> stretches_;
};

} // namespace arcline::checks
