#include "base/public_error.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "clip/keyed_pattern.hpp"
#include "clip/keyed_track.hpp"
#include "motion/core/copy_table.hpp"

#include <arcline/clip.hpp>

#include <algorithm>
#include <deque>
#include <exception>
#include <unordered_map>

namespace arcline {

struct Clip::State {
    clip::ClipData data;                // Its tracks have moved into the motions, which read its parts.
    std::deque<motion::Motion> motions; // Tracks point at these.
    std::vector<Track> tracks;
    std::vector<std::shared_ptr<const motion::CopyTable>> tables;
    std::unordered_map<std::string_view, const Track*> byName;
};

Clip::Clip(std::shared_ptr<const State> state) noexcept : state_(std::move(state)) {}

const Track* Clip::find(std::string_view name) const noexcept {
    const auto found = state_->byName.find(name);
    return found == state_->byName.end() ? nullptr : found->second;
}

std::span<const Track> Clip::tracks() const noexcept {
    return state_->tracks;
}

std::span<const Anchor> Clip::anchors() const noexcept {
    return state_->data.anchors;
}

SpriteAxes Clip::axes() const noexcept {
    return state_->data.axes;
}

std::optional<SpritePlane> Clip::plane() const noexcept {
    if (!state_->data.plane) return std::nullopt;
    return state_->data.plane == doc::Plane::XY ? SpritePlane::XY : SpritePlane::XZ;
}

std::optional<glm::dvec2> Clip::frame() const noexcept {
    return state_->data.frame;
}

Result<Clip> parseClip(std::string_view json, std::string_view name) noexcept try {
    Expected<clip::ClipData> data = clip::readClip(json);
    if (!data) return publicError(locate(data.error(), name));
    const auto state = std::make_shared<Clip::State>();
    state->data = std::move(*data);
    for (clip::KeyedTrack& part : state->data.parts) {
        if (part.pattern) clip::addShots(part, state->data.parts);
    }
    std::vector<clip::KeyedTrack> keyedTracks = std::move(state->data.tracks);
    for (auto first = keyedTracks.begin(); first != keyedTracks.end();) {
        const auto next = std::ranges::find(first + 1, keyedTracks.end(), 0U, &clip::KeyedTrack::copy);
        state->motions.push_back(
            clip::replay({std::move_iterator(first), std::move_iterator(next)}, state->data.parts));
        state->tables.push_back(motion::CopyTable::of(state->motions.back().trajectory));
        state->tracks.emplace_back(state->motions.back(), state->tables.back().get());
        first = next;
    }
    for (const Track& track : state->tracks)
        state->byName.emplace(track.name(), &track);
    return Clip(state);
} catch (const std::exception&) {
    return publicError(locate({"there is not enough memory to load it"}, name));
}

Result<Clip> loadClip(const std::filesystem::path& file) noexcept try {
    const Expected<std::string> json = readFile(file);
    return json ? parseClip(*json, utf8(file)) : publicError(json.error());
} catch (const std::exception& badPath) {
    return Error{badPath.what()};
}

} // namespace arcline
