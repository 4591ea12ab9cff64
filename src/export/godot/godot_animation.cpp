#include "export/godot/godot_animation.hpp"

#include "base/text.hpp"
#include "export/godot/godot_channels.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

using clip::Channel;
using clip::Vec4;

constexpr std::string_view continuous = "\"update\": 0,\n";
constexpr std::string_view discrete = "\"update\": 1,\n";

// Three times what Godot takes for the same time.
double timeApart(double time) {
    return 3e-5 * (1 + time);
}
constexpr double linearTransition = 1;

void append(std::vector<double>& numbers, const Vec4& value, int width) {
    for (int i = 0; i < width; ++i)
        numbers.push_back(value[i]);
}

} // namespace

Channel anglesOf(Channel rotations) {
    double last = 0;
    for (clip::Key& key : rotations) {
        last += std::remainder(2 * std::atan2(key.value.z, key.value.w) - last, 2 * pi);
        key.value = {last, 0, 0, 0};
    }
    return rotations;
}

void GodotAnimation::add(const Actor& actor, const std::string& node) {
    if (!actor.standsStill()) addPose(actor, node);
    if (actor.lens && !dialect_.flat) addLens(*actor.lens, node);
    addChannels(actor, node);
    addSwitch(node + ":visible", actor.hidden, {"true", "false"});
    addMarkers(actor);
}

void GodotAnimation::addPose(const Actor& actor, const std::string& node) {
    if (dialect_.flat) {
        addValueTrack(node + ":position", actor.position, 2);
        addValueTrack(node + ":rotation", anglesOf(actor.rotation), 1);
        addValueTrack(node + ":scale", actor.scale, 2);
    } else if (dialect_.four) {
        addPackedTrack("position_3d", node, actor.position, 3);
        addPackedTrack("rotation_3d", node, actor.rotation, 4);
        addPackedTrack("scale_3d", node, actor.scale, 3);
    } else {
        addTransformTrack(actor, node);
    }
}

void GodotAnimation::addLens(const ActorLens& lens, const std::string& node) {
    if (changes(lens.fov)) addValueTrack(node + ":fov", lens.fov, 1);
    addValueTrack(node + ":size", lens.size, 1, 2); // Godot's is the whole height.
    if (!lens.fov.empty()) addSwitch(node + ":projection", lens.orthographic, {"0", "1"});
}

void GodotAnimation::addChannels(const Actor& actor, const std::string& node) {
    for (const GodotChannel& channel : godotChannelsOf(actor, dialect_))
        addSpeltTrack(concat(node, ":", dialect_.metadataPath(channel.name)), channel.source->keys,
                      [&](const Vec4& value) { return channel.spelt(value); });
    // Only a 2D node can tint all that is below it.
    if (dialect_.flat) addSpeltTrack(node + ":modulate", tintOf(actor), godotColor);
}

void GodotAnimation::addTrack(std::string_view type, const std::string& path, std::string_view keys) {
    const std::string track = concat("tracks/", tracks_++, "/");
    text_ += concat(track, "type = ", godotString(type), "\n", track, "path = NodePath(", godotString(path),
                    ")\n", track, "interp = 1\n", track, "loop_wrap = false\n", track, "keys = ", keys, "\n");
}

void GodotAnimation::addListTrack(std::string_view type, const std::string& path,
                                  const std::vector<double>& times, const std::vector<std::string>& values,
                                  std::string_view update) {
    if (times.empty()) return;
    std::string list;
    for (const std::string& value : values)
        list.append(list.empty() ? "" : ", ").append(value);
    addTrack(type, path,
             concat("{\n\"times\": ", dialect_.floats(times),
                    ",\n\"transitions\": ", dialect_.floats(std::vector(times.size(), linearTransition)),
                    ",\n", update, "\"values\": [", list, "]\n}"));
}

void GodotAnimation::addValueTrack(const std::string& path, const Channel& keys, int width, double factor) {
    addSpeltTrack(path, keys, [&](const Vec4& value) {
        return width == 1 ? realText(value.x * factor) : godotValue("Vector2", std::array{value.x, value.y});
    });
}

void GodotAnimation::addSpeltTrack(const std::string& path, const Channel& keys,
                                   const std::function<std::string(const Vec4&)>& spell) {
    std::vector<double> times;
    std::vector<std::string> values;
    for (const clip::Key& key : keys) {
        times.push_back(key.time);
        values.push_back(spell(key.value));
    }
    addListTrack("value", path, times, values, continuous);
}

void GodotAnimation::addPackedTrack(std::string_view type, const std::string& node, const Channel& keys,
                                    int width) {
    std::vector<double> numbers;
    for (const clip::Key& key : keys) {
        numbers.insert(numbers.end(), {key.time, linearTransition});
        append(numbers, key.value, width);
    }
    if (!numbers.empty()) addTrack(type, node, dialect_.floats(numbers));
}

// Godot 3 keys all three together. A linear span cut in two keeps its shape.
void GodotAnimation::addTransformTrack(const Actor& actor, const std::string& node) {
    std::set<double> times;
    for (const Channel* keys : {&actor.position, &actor.rotation, &actor.scale}) {
        for (const clip::Key& key : *keys)
            times.insert(key.time);
    }
    constexpr auto linear = clip::Interpolation::Linear;
    std::vector<double> numbers;
    for (const double time : times) {
        numbers.insert(numbers.end(), {time, linearTransition});
        append(numbers, valueAt(actor.position, time, linear, false), 3);
        append(numbers, glm::normalize(valueAt(actor.rotation, time, linear, true)), 4);
        append(numbers, actor.scale.empty() ? Vec4(1) : valueAt(actor.scale, time, linear, false), 3);
    }
    addTrack("transform", node, dialect_.floats(numbers));
}

void GodotAnimation::addSwitch(const std::string& path, const std::vector<double>& flips,
                               std::array<std::string_view, 2> states) {
    if (flips.empty()) return;
    std::vector<double> times;
    std::vector<std::string> values;
    if (flips.front() > 0) {
        times.push_back(0);
        values.emplace_back(states[0]);
    }
    // Seeking backwards, Godot 4 takes the key after the time, so there each state has a key at both its
    // ends.
    const auto holdUntil = [&](double time) {
        if (!dialect_.four || times.empty() || time - times.back() < timeApart(time)) return;
        times.push_back(time);
        values.push_back(values.back());
    };
    for (std::size_t i = 0; i < flips.size(); ++i) {
        holdUntil(flips[i] - timeApart(flips[i]));
        times.push_back(flips[i]);
        values.emplace_back(states[1 - i % 2]);
    }
    holdUntil(length_);
    addListTrack("value", path, times, values, discrete);
}

// Godot keeps one key of a track at a time, so markers that coincide go on tracks of their own.
// At a seek Godot 4 calls the last key before that time, and any at 0 if it has just begun to play. So there
// each marker is followed by a call that does nothing, and none is quite at 0.
void GodotAnimation::addMarkers(const Actor& actor) {
    struct Lane {
        std::vector<double> times;
        std::vector<std::string> calls;
    };
    const auto call = [&](std::string_view method, std::string_view arguments) {
        return concat("{\n\"args\": [", arguments, "],\n\"method\": ", dialect_.symbol(method), "\n}");
    };
    std::vector<Lane> lanes;
    for (const ActorMarker& marker : actor.markers) {
        const double apart = timeApart(marker.time);
        const double time = std::clamp(marker.time, dialect_.four ? 3e-5 : 0, length_);
        auto lane =
            std::ranges::find_if(lanes, [&](const Lane& other) { return time - other.times.back() > apart; });
        if (lane == lanes.end()) lane = lanes.emplace(lane);
        lane->times.push_back(time);
        lane->calls.push_back(
            call("emit_signal",
                 concat(dialect_.symbol("marker"), ", ", godotString(actor.motion->track->name), ", ",
                        godotString(marker.name), ", ", godotString(marker.data), ", ", marker.copy)));
        if (!dialect_.four || time + apart > length_) continue;
        lane->times.push_back(time + apart);
        lane->calls.push_back(call("is_inside_tree", ""));
    }
    for (const Lane& lane : lanes)
        addListTrack("method", ".", lane.times, lane.calls, "");
}

} // namespace arcline::exchange
