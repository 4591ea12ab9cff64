// When the bodies of two crowds touch. The cost follows those that are shown and near, not all pairs.
#pragma once

#include "checks/hits/body.hpp"

namespace arcline::checks {

struct Meeting {
    double from = 0;
    double to = 0;
    std::size_t copy = 0;
    std::size_t otherCopy = 0;
};

/// Gathers the earliest meetings, and looks no further than the last that it has room for.
class Meetings {
public:
    /// `reach` is the sum of the two radii. With `oneTrack`, each pair of different copies counts once.
    Meetings(double reach, std::size_t room, bool oneTrack, const std::atomic<bool>* stop)
        : reach_(reach), room_(room), oneTrack_(oneTrack), stop_(stop) {}

    /// Between two scene times. It is fastest if `others` are the fewer.
    void find(std::span<const Body> bodies, std::span<const Body> others, double from, double to);

    /// In the order in which they begin.
    const std::vector<Meeting>& found() const { return found_; }
    bool isFull() const { return found_.size() == room_; }
    /// The scene time from which there is no room for more.
    double horizon() const { return isFull() ? found_.back().from : infinity; }

private:
    using Crowd = std::vector<const Body*>;
    struct Pair {
        const Body& body;
        const Body& other;
        std::optional<Meeting> open{};
    };

    void findAmongFew(const Crowd& bodies, const Crowd& others, double from, double to);
    void findAmong(const Crowd& bodies, const Crowd& others, double from, double to, int depth);
    void findBetween(const Body& body, const Body& other, double from, double to);
    void refine(Pair& pair, const Stride& own, const Stride& theirs, double from, double to);
    void touch(Pair& pair, double from, double to);
    void keep(const Meeting& meeting);

    double reach_;
    std::size_t room_;
    bool oneTrack_;
    const std::atomic<bool>* stop_;
    std::vector<Meeting> found_;
};

} // namespace arcline::checks
