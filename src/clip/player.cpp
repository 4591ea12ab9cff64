#include "clip/keyed_track.hpp"
#include "curves/rotation.hpp"

#include <arcline/player.hpp>

#include <algorithm>
#include <functional>

namespace arcline {

Player::Player(const Track& track) : track_(track) {
    replace(track);
    time_ = first_;
}

void Player::replace(const Track& track) {
    pending_.resize(track.copyCount());
    queue_.resize(track.copyCount());
    track_ = track;
    queued_ = 0;
    mostEvents_ = 100'000;
    first_ = 0;
    last_ = track.motion_->timing().recurs() ? infinity : -infinity;
    for (std::size_t copy = 0; copy < track.copyCount(); ++copy) {
        const double start = track.start(copy);
        const std::span<const Marker> markers = track.markers(copy);
        mostEvents_ += markers.size();
        first_ = std::min(first_, start + std::min(markers.empty() ? 0 : markers.front().time, 0.0));
        last_ = std::max(last_,
                         start + std::max(markers.empty() ? 0 : markers.back().time, track.duration(copy)));
    }
    bend();
}

void Player::seek(double time) noexcept {
    if (!std::isfinite(time)) return;
    time_ = time;
    fresh_ = true;
    queued_ = 0;
}

bool Player::finished() const noexcept {
    return speed_ < 0 ? time_ <= first_ : time_ >= last_;
}

void Player::advance(double seconds) noexcept {
    queued_ = told_ = 0;
    const double step = seconds * speed_;
    if (!playing_ || !std::isfinite(time_ + step)) return;
    const double from = time_;
    forwards_ = step >= 0;
    // In reverse it sets off at once, however long it has rested at its end.
    time_ = forwards_ ? from + step : std::max(std::min(from, last_) + step, std::min(from, first_));
    for (std::size_t copy = 0; copy < pending_.size(); ++copy) {
        pending_[copy] =
            track_.crossings(from, time_, fresh_ ? From::Included : From::Excluded, copy).begin();
        if (pending_[copy] != std::default_sentinel) queue_[queued_++] = copy;
    }
    std::ranges::make_heap(std::span(queue_).first(queued_), std::bind_front(&Player::comesAfter, this));
    fresh_ = false;
}

bool Player::comesAfter(std::size_t copy, std::size_t other) const noexcept {
    const double time = (*pending_[copy]).time;
    const double theirs = (*pending_[other]).time;
    return time == theirs ? copy > other : (time > theirs) == forwards_;
}

std::optional<Event> Player::nextEvent() noexcept {
    if (queued_ == 0 || told_ == mostEvents_) return std::nullopt;
    ++told_;
    const auto order = std::bind_front(&Player::comesAfter, this);
    const std::span heap = std::span(queue_).first(queued_);
    std::ranges::pop_heap(heap, order);
    const std::size_t copy = heap.back();
    const Crossing crossing = *pending_[copy];
    if (++pending_[copy] == std::default_sentinel)
        --queued_;
    else
        std::ranges::push_heap(heap, order);
    return Event{crossing.marker, crossing.time, copy};
}

Pose Player::poseAt(double time, std::size_t copy) const noexcept {
    Pose pose = track_.pose(time, copy);
    if (startShift_ == Vec3(0) && endShift_ == Vec3(0)) return pose;
    motion::Moment moment = track_.motion_->timing().at(time, copy);
    const double duration = track_.duration(copy);
    pose.position += glm::mix(startShift_, endShift_, duration > 0 ? moment.time / duration : 1);
    if (duration == 0 || startShift_ == endShift_) return pose;
    const Vec3 drift = (endShift_ - startShift_) / duration;
    pose.velocity += drift * moment.rate();
    if (front_ == Vec3(0) || turnAxis_ == Vec3(0)) return pose;
    moment.resting = false; // At rest it faces as it set off, or as it arrived.
    const Vec3 travel = track_.trajectory_->state(moment).velocity + drift * moment.rate();
    if (glm::length(travel) > 1e-6)
        pose.rotation = curves::turnWithoutRoll(pose.rotation * front_, travel, turnAxis_) * pose.rotation;
    return pose;
}

void Player::retarget(const Vec3& from, const Vec3& to) noexcept {
    fromAim_ = {Aim::Of::End, from};
    toAim_ = {Aim::Of::End, to};
    bend();
}

bool Player::moveAnchor(std::string_view name, const Vec3& position) noexcept {
    const Anchor* from = track_.fromAnchor();
    const Anchor* to = track_.toAnchor();
    const bool movesStart = from && from->name == name;
    const bool movesEnd = to && to->name == name;
    if (movesStart) fromAim_ = {Aim::Of::Anchor, position};
    if (movesEnd) toAim_ = {Aim::Of::Anchor, position};
    bend();
    return movesStart || movesEnd;
}

void Player::bend() noexcept {
    const auto shiftOf = [&](const Aim& aim, const Anchor* anchor, double time) {
        if (aim.of == Aim::Of::End) return aim.position - track_.position(time);
        return aim.of == Aim::Of::Anchor && anchor ? aim.position - anchor->position : Vec3(0);
    };
    startShift_ = shiftOf(fromAim_, track_.fromAnchor(), track_.start());
    endShift_ = shiftOf(toAim_, track_.toAnchor(), track_.start() + track_.duration());
    if (startShift_ == endShift_) return;
    const clip::FacingAxes facingAxes = clip::steeringOf(*track_.motion_);
    front_ = facingAxes.front;
    turnAxis_ = facingAxes.turnAxis;
}

} // namespace arcline
