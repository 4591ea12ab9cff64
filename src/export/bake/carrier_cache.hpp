// Posing a track asks every parent above it, so baking a long chain would cost the square of its length. Here
// every fourth parent is first fitted closely, and those below it ride on its keys.
#pragma once

#include "export/bake/track_fitter.hpp"

#include <unordered_map>

namespace arcline::exchange {

class CarrierCache {
public:
    /// Within `range`, no position of these motions changes by more than `tolerance`.
    CarrierCache(std::span<const motion::Motion* const> motions, clip::TimeRange range, double tolerance,
                 bool flat, const std::atomic<bool>* stop);

    /// The same motion, with no more than four parents to ask.
    motion::Motion shortened(const motion::Motion& motion);

private:
    struct Link {
        int depth = 0;
        double lever = 0; // How far it can be from the top of its chain.
        std::optional<motion::Site> asCarrier{};
    };
    Link& linkOf(const motion::Site& site);
    motion::Motion shortened(motion::Motion motion, const motion::Site& site);
    motion::Site carrierFor(const motion::Site& site);

    clip::TimeRange range_;
    bool flat_;
    clip::Budget budget_;
    clip::Errors allowed_;
    std::unordered_map<const motion::Trajectory*, Link> links_;
};

} // namespace arcline::exchange
