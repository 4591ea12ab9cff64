// A few lines of a document can ask for any number of copies, steps or reports. This adds them up first.
#pragma once

#include "document/model/dependencies.hpp"

#include <optional>
#include <string>

namespace arcline::motion {

/// When a total is over its limit, every track that adds to it is refused, so that none spends anything.
class Allowance {
public:
    /// Adds up what the document alone tells. Both must outlive this.
    Allowance(const doc::Document& document, const doc::Dependencies& dependencies);

    Expected<void> check(std::size_t track) const;

    /// For what is known only during a build: a camera's seconds, and the reports of a feed's source.
    void addCamera(const doc::Camera& camera, double seconds);
    void addReports(std::size_t count);
    /// All the copies of a track whose number follows from its source's laps.
    void addShots(std::size_t track, std::size_t copies);

    /// Whether the steps would pass their limit if every camera ran for as long as it may.
    bool camerasMayOverdraw() const;
    /// Whether what was added has passed a limit since `restart`. The build must then begin again.
    bool overdrawn() const;
    void restart();

private:
    struct Total {
        double most;
        double known = 0; ///< Before the build.
        double found = 0; ///< During it.
        bool refused = false;

        bool over() const { return known + found > most; }
    };
    struct Crowding {
        double copies = 1;
        double markerBytes = 0; ///< Of one copy.
        bool eachHasMarkers = false;
        bool derived = false; ///< It holds more markers than it lists.
        bool returns = false; ///< A step plays it there and back.
        double plays = 0;     ///< Of a sequence, or an instance of one.
        std::size_t step = 0; ///< At which those are too many, if they are.
        bool grows = false;   ///< It was found to have more copies than the document tells.
    };

    Crowding crowdingOf(const doc::Track& track, const doc::Dependencies& dependencies) const;

    Crowding crowdingOf(const doc::Sequence& sequence) const;

    const doc::Document& document_;
    const doc::Dependencies& dependencies_;
    std::vector<Crowding> crowding_;
    Total copies_;
    Total markerBytes_;
    Total steps_;
    Total reports_;
    Total plays_;
};

} // namespace arcline::motion
