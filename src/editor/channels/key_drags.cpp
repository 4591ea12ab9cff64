#include "editor/channels/key_drags.hpp"

#include "base/text.hpp"
#include "editor/channels/channel_kinds.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/numbers.hpp"
#include "editor/timeline/timeline.hpp"
#include "motion/finish/key_curve.hpp"

#include <algorithm>
#include <map>

namespace arcline::editor {
namespace {

// The magnet nearest to `wanted` within `reach`; else `otherwise`.
double attracted(double wanted, const std::vector<double>& magnets, double reach, double otherwise) {
    for (const double magnet : magnets) {
        if (std::abs(magnet - wanted) >= reach - 1e-9) continue;
        reach = std::abs(magnet - wanted);
        otherwise = magnet;
    }
    return otherwise;
}

class KeyDrag final : public Gesture {
public:
    KeyDrag(const KeySurface& surface, const PlacedKey& held, const Pointer& press)
        : session_(surface.session), layout_(surface.layout), values_(surface.values),
          playhead_(surface.playback.time), held_(held), press_(press) {
        std::vector<Handle> keys = selectedKeys(session_.selection());
        wasSelected_ = std::erase(keys, held.handle) > 0;
        if (!wasSelected_ && !press.shift) keys.clear();
        keys.push_back(held.handle);
        selectKeys(session_, std::move(keys));
    }

    void update(const Pointer& pointer) override {
        const Vec2 travel = pointer.position - press_.position;
        if (!transaction_ && glm::length(travel) <= dragThreshold) return;
        if (!transaction_) begin();
        const bool locked = pointer.shift && values_;
        const bool sideways = std::abs(travel.x) >= std::abs(travel.y);
        // A hand that means only to change a value must not untie the key.
        const bool keepsTime = (locked && !sideways) || (values_ && std::abs(travel.x) < 6);
        time_ = keepsTime ? held_.time : timeAfter(travel.x, pointer.ctrl);
        rise_ = !values_ || (locked && sideways) ? 0 : riseAfter(travel.y, pointer.ctrl);
        snaps_ = !pointer.ctrl;
        findTimes(pointer.alt);
        transaction_->update([&](doc::Document& document) { move(document); });
    }

    void finish() override {
        if (transaction_) {
            replaceCovered();
            transaction_->commit();
        } else if (wasSelected_) {
            std::vector<Handle> keys = selectedKeys(session_.selection());
            keys.pop_back();
            selectKeys(session_, press_.shift ? keys : std::vector{held_.handle});
        }
    }

    Message readout() const override {
        if (!transaction_) return {};
        const motion::Motion& motion = *session_.scene().find(held_.handle.owner);
        const doc::ChannelKey& key = keyOf(session_.document(), held_.handle);
        const double time = motion.clock().start + motion::keyTime(motion, key);
        return Message::joined({Message::verbatim(withUnit(time, doc::Unit::Seconds, 3)),
                                values_ ? Message::verbatim(concat(numberOf(key))) : Message(),
                                describeTie(key)},
                               "  ·  ");
    }

private:
    struct Moved {
        double from = 0; // Scene times.
        double to = 0;
    };

    const motion::Motion& motionOf(const Handle& key) const { return *transaction_->base().find(key.owner); }
    const doc::Channel& channelOf(const Handle& key) const {
        return motionOf(key).track->channels[key.channel];
    }
    double numberOf(const doc::ChannelKey& key) const {
        return key.value.numbers[held_.component < key.value.width ? held_.component : 0];
    }

    void begin() {
        keys_ = selectedKeys(session_.selection());
        transaction_.emplace(session_, keys_.size() == 1 ? "Move key" : "Move keys");
        for (const Handle& key : keys_) {
            const motion::Motion& motion = motionOf(key);
            moved_[key].from = motion.clock().start + motion::keyTime(motion, channelOf(key).keys[key.index]);
            if (!ties_.contains(key.owner)) ties_[key.owner] = tiesOf(motion);
        }
        const motion::Motion& motion = motionOf(held_.handle);
        const double start = motion.clock().start;
        for (const Tie& tie : ties_[held_.handle.owner])
            instants_.push_back(start + tie.time);
        instants_.insert(instants_.end(), {start, held_.time});
        otherInstants_ = {playhead_};
        levels_ = {0, 1, numberOf(channelOf(held_.handle).keys[held_.handle.index])};
        const std::vector<doc::Channel>& channels = motion.track->channels;
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            for (std::size_t i = 0; i < channels[channel].keys.size(); ++i) {
                if (moved_.contains(keyHandle(held_.handle.owner, channel, i))) continue;
                otherInstants_.push_back(start + motion::keyTime(motion, channels[channel].keys[i]));
                if (channel == held_.handle.channel) levels_.push_back(numberOf(channels[channel].keys[i]));
            }
        }
    }

    double timeAfter(double pixels, bool freely) const {
        const double wanted = held_.time + pixels / layout_.pixelsPerSecond;
        if (freely) return roundTo(wanted, decimalsFor(1 / layout_.pixelsPerSecond));
        const double fps = session_.document().fps;
        const double reach = 6 / layout_.pixelsPerSecond;
        return attracted(wanted, instants_, reach,
                         attracted(wanted, otherInstants_, reach, std::round(wanted * fps) / fps));
    }

    double riseAfter(double pixels, bool freely) const {
        const double pitch = values_->unitsPerPixel();
        const double before = numberOf(channelOf(held_.handle).keys[held_.handle.index]);
        const double wanted = before - pixels * pitch;
        return attracted(wanted, levels_, freely ? 0 : 4 * pitch, roundTo(wanted, decimalsFor(pitch))) -
               before;
    }

    // Each key goes by its share of the held one's way, and that is cut short where a key would leave its
    // pass.
    void findTimes(bool stretching) {
        double pivot = held_.time;
        for (const auto& [key, moved] : moved_) {
            if (std::abs(moved.from - held_.time) > std::abs(pivot - held_.time)) pivot = moved.from;
        }
        stretching = stretching && pivot != held_.time;
        const auto shareOf = [&](const Moved& moved) {
            return stretching ? (moved.from - pivot) / (held_.time - pivot) : 1;
        };
        double way = time_ - held_.time;
        if (stretching)
            way = pivot < held_.time ? std::max(way, 0.95 * (pivot - held_.time))
                                     : std::min(way, 0.95 * (pivot - held_.time));
        for (const auto& [key, moved] : moved_) {
            const motion::Clock& clock = motionOf(key).clock();
            if (const double share = shareOf(moved); share > 0)
                way = std::clamp(way, std::min(clock.start - moved.from, 0.0) / share,
                                 std::max(clock.end() - moved.from, 0.0) / share);
        }
        for (auto& [key, moved] : moved_)
            moved.to = moved.from + way * shareOf(moved);
    }

    void move(doc::Document& document) const {
        editKeys(document, keys_, [&](doc::ChannelKey& key, const Handle& handle) {
            const motion::Motion& motion = motionOf(handle);
            if (const Moved& moved = moved_.at(handle); std::abs(moved.to - moved.from) > 1e-9)
                placeKey(key, motion, snaps_ ? std::span(ties_.at(handle.owner)) : std::span<const Tie>(),
                         moved.to - motion.clock().start);
            if (rise_ == 0 || handle.owner != held_.handle.owner) return;
            const int component = held_.component < key.value.width ? held_.component : 0;
            const doc::Range range = rangeOf(motion, channelOf(handle).name);
            double& number = key.value.numbers[component];
            number = std::clamp(roundTo(number + rise_, 9), std::min(range.lowest, number),
                                std::max(range.highest, number));
        });
    }

    void replaceCovered() {
        std::vector<Handle> covered;
        for (const auto& [key, moved] : moved_) {
            const motion::Motion& motion = motionOf(key);
            const std::vector<doc::ChannelKey>& list = channelOf(key).keys;
            for (std::size_t i = 0; i < list.size() && std::abs(moved.to - moved.from) > sameInstant; ++i) {
                const Handle other = keyHandle(key.owner, key.channel, i);
                if (std::abs(motion.clock().start + motion::keyTime(motion, list[i]) - moved.to) <
                        sameInstant &&
                    !moved_.contains(other) && std::ranges::count(covered, other) == 0)
                    covered.push_back(other);
            }
        }
        if (covered.empty() || !transaction_->update([&](doc::Document& document) {
                move(document);
                removeKeys(document, covered);
            }))
            return;
        std::vector<Handle> keys = keys_;
        for (Handle& key : keys)
            key.index -= static_cast<std::size_t>(std::ranges::count_if(covered, [key](const Handle& gone) {
                return gone.owner == key.owner && gone.channel == key.channel && gone.index < key.index;
            }));
        selectKeys(session_, std::move(keys));
    }

    Session& session_;
    TimelineLayout layout_;
    std::optional<ValueAxis> values_;
    double playhead_;
    PlacedKey held_;
    Pointer press_;
    bool wasSelected_ = false;
    std::optional<Transaction> transaction_; // From when the press has become a drag.
    std::vector<Handle> keys_;
    std::map<Handle, Moved> moved_;
    std::map<Id, std::vector<Tie>> ties_;
    std::vector<double> instants_; // Magnets, which win over the other instants.
    std::vector<double> otherInstants_;
    std::vector<double> levels_;
    double time_ = 0;
    double rise_ = 0;
    bool snaps_ = true;
};

class KeyBoxDrag final : public Gesture {
public:
    KeyBoxDrag(Session& session, std::vector<PlacedKey> keys, Id track, const Pointer& press)
        : session_(session), keys_(std::move(keys)), press_(press), before_(session.selection()) {
        if (!press.shift && !press.ctrl)
            session.select(track == Id::None ? Selection{before_.items} : Selection::of(track));
        around_ = session.selection();
    }
    ~KeyBoxDrag() override {
        if (!finished_) session_.select(before_);
    }

    void update(const Pointer& pointer) override {
        if (!box_ && glm::distance(pointer.position, press_.position) <= dragThreshold) return;
        box_ = PixelBox{glm::min(press_.position, pointer.position),
                        glm::max(press_.position, pointer.position)};
        // A diamond counts as soon as the box touches it.
        const PixelBox reach{box_->low - 4.0, box_->high + 4.0};
        std::vector<Handle> inside;
        for (const PlacedKey& key : keys_) {
            if (reach.holds(key.pixel)) inside.push_back(key.handle);
        }
        std::ranges::sort(inside);
        inside.erase(std::unique(inside.begin(), inside.end()), inside.end());
        std::vector<Handle> chosen = selectedKeys(around_);
        std::erase_if(chosen, [&](const Handle& key) { return std::ranges::binary_search(inside, key); });
        if (!press_.ctrl) chosen.insert(chosen.end(), inside.begin(), inside.end());
        session_.select(chosen.empty() ? Selection{around_.items} : Selection::of(std::move(chosen)));
    }
    void finish() override { finished_ = true; }
    Guides guides() const override { return {.box = box_}; }

private:
    Session& session_;
    std::vector<PlacedKey> keys_;
    Pointer press_;
    Selection before_;
    Selection around_; // What the box adds to or takes from.
    std::optional<PixelBox> box_;
    bool finished_ = false;
};

} // namespace

const PlacedKey* pickKey(std::span<const PlacedKey> keys, const Selection& selection, const Vec2& pixel) {
    const PlacedKey* best = nullptr;
    double nearest = 9;
    for (const PlacedKey& key : keys) {
        const double distance = glm::distance(key.pixel, pixel) - (key.handle == selection.handle ? 0.25 : 0);
        if (distance > nearest) continue;
        nearest = distance;
        best = &key;
    }
    return best;
}

std::unique_ptr<Gesture> pressKey(const KeySurface& surface, const PlacedKey& key, const Pointer& press) {
    if (press.doubleClick) {
        surface.playback.playing = false;
        surface.playback.time = key.time;
    }
    return std::make_unique<KeyDrag>(surface, key, press);
}

std::unique_ptr<Gesture> pressBesideKeys(Session& session, std::vector<PlacedKey> keys, Id track,
                                         const Pointer& press) {
    return std::make_unique<KeyBoxDrag>(session, std::move(keys), track, press);
}

Message describeTie(const doc::ChannelKey& key) {
    if (!isTied(key)) return {};
    Message name = !key.marker ? Message("point {0}", key.point.value_or(0))
                   : key.marker == "start" || key.marker == "end" ? Message(std::string_view(*key.marker))
                                                                  : Message::verbatim(*key.marker);
    if (key.offset == 0) return name;
    return Message(key.offset < 0 ? "{0} − {1} s" : "{0} + {1} s", name,
                   roundedNumber(std::abs(key.offset), 3));
}

} // namespace arcline::editor
