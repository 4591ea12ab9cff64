// Keeps motions as their parts, and shares the tolerance out among those.
#pragma once

#include "export/bake/recipe.hpp"
#include "export/bake/track_fitter.hpp"

#include <map>
#include <tuple>

namespace arcline::clip {

class Composer {
public:
    /// `flat` is for the XY plane.
    Composer(double tolerance, bool flat, Budget& budget)
        : tolerance_(tolerance), flat_(flat), budget_(budget) {}

    /// One keyed track, or one for each copy if they differ. The motion must outlive the composer.
    std::vector<KeyedTrack> compose(const motion::Motion& motion);

    /// The same for an emitter.
    KeyedTrack composePattern(const motion::Motion& motion);

    /// Comes last, since a part is fitted as closely as the most exacting of its readers needs.
    std::vector<KeyedTrack> fitParts();
    /// After `fitParts`: bounds on the composed tracks' errors, leaving out what looks add.
    Errors errors() const;

private:
    // What one set of keys may be off by.
    struct Demand {
        double position = infinity;
        double angle = infinity;       // Radians.
        double lever = 0;              // How far from it things are carried.
        std::optional<double> scale{}; // Only what a track adds has one.
    };

    struct Node {
        motion::Site site;
        std::size_t copy = 0;
        Recipe recipe{};
        std::optional<motion::Motion> shift{};
        std::vector<Step> steps{};
        std::vector<double>
            reaches{};      // For each step, how far from the origin the position can be before it.
        double reach = 0;   // The same after the last.
        double keySets = 1; // Its own, and those of all that it rides on.
        Demand demand{};
        Errors errors{};
        std::optional<KeyedTrack> pattern{}; // Fitted at once, since its own parts must come before it.
    };

    Node plan(const motion::Site& site, const Recipe& recipe, std::size_t copy, double offset);
    std::size_t partOf(const motion::Site& site, std::size_t copy);
    std::size_t addPatternPart(const motion::Site& site, Errors allowed);
    std::size_t addPlaceParts(const motion::Site& site, std::size_t copies, double position, double angle);
    KeyedTrack fitAndPassOn(Node& node, bool isTrack);
    static Errors withCarriers(const Node& node, std::span<const Errors> parts);

    double tolerance_;
    bool flat_;
    Budget& budget_;
    std::vector<Node> tracks_;
    std::vector<Node> parts_;
    Errors ofPatterns_;
    using PartKey = std::tuple<const void*, const void*, std::size_t>; // A trajectory, a poser and a copy.
    std::map<PartKey, std::size_t> indices_;
};

} // namespace arcline::clip
