#pragma once

#include "export/bake/timeline.hpp"
#include "export/godot/godot_text.hpp"

namespace arcline::exchange {

/// The tracks of a Godot Animation resource. Markers become calls of the root node's `marker` signal.
class GodotAnimation {
public:
    GodotAnimation(GodotDialect dialect, double length) : dialect_(dialect), length_(length) {}

    /// The actor's keys are linear.
    void add(const Actor& actor, const std::string& node);
    const std::string& text() const { return text_; }

private:
    void addTrack(std::string_view type, const std::string& path, std::string_view keys);
    void addListTrack(std::string_view type, const std::string& path, const std::vector<double>& times,
                      const std::vector<std::string>& values, std::string_view update);
    void addValueTrack(const std::string& path, const clip::Channel& keys, int width, double factor = 1);
    void addPackedTrack(std::string_view type, const std::string& node, const clip::Channel& keys, int width);
    void addPose(const Actor& actor, const std::string& node);
    void addTransformTrack(const Actor& actor, const std::string& node);
    void addSpeltTrack(const std::string& path, const clip::Channel& keys,
                       const std::function<std::string(const clip::Vec4&)>& spell);
    void addLens(const ActorLens& lens, const std::string& node);
    void addChannels(const Actor& actor, const std::string& node);
    /// A property that is in the first state until the first flip.
    void addSwitch(const std::string& path, const std::vector<double>& flips,
                   std::array<std::string_view, 2> states);
    void addMarkers(const Actor& actor);

    GodotDialect dialect_;
    double length_;
    int tracks_ = 0;
    std::string text_;
};

/// Rotations about Z as radians in the first number, without a jump at a full turn.
clip::Channel anglesOf(clip::Channel rotations);

} // namespace arcline::exchange
