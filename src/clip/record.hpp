#pragma once

#include "clip/survey.hpp"
#include "clip/take.hpp"

namespace arcline::clip {

inline constexpr double rotationTolerance = 0.5; ///< Degrees.
/// The loosest for a scale, which is a factor and so needs as much in pixels as in metres.
inline constexpr double scaleTolerance = 0.001;

/// The worst differences from the editor that were found.
struct Errors {
    double position = 0;
    double rotation = 0; ///< Degrees.
};

/// Reduces motions to takes, from their poses alone.
class Recorder {
public:
    /// What never repeats exactly is baked over `range`; without one, over the whole scene.
    Recorder(const motion::SolvedScene& scene, double tolerance, std::optional<Range> range, Budget& budget);

    struct Recorded {
        std::vector<Take> takes; ///< One, or one for each copy if they differ.
        bool baked = false;
    };
    Recorded record(const motion::Motion& motion);

    Range range() const { return range_; }
    const Errors& errors() const { return errors_; }

private:
    bool keepsItsClock(const motion::Motion& motion, std::size_t copies);
    int passesInPeriod(const motion::Motion& motion, std::size_t copies);
    Take onePass(const motion::Motion& motion, std::size_t copy);
    Take onePeriod(const motion::Motion& motion, std::size_t copy, int passes);
    Take baked(const motion::Motion& motion, std::size_t copy, Range span);
    Take takeOf(const Window& window, const motion::Clock& clock);
    Channel rotationIn(const Window& window);

    double tolerance_;
    Range range_;
    double longestPeriod_;
    Budget& budget_;
    Survey survey_;
    Errors errors_;
};

} // namespace arcline::clip
