#include "motion/sequence/sequence_channels.hpp"

#include "document/model/channels.hpp"
#include "motion/finish/channel_poser.hpp"

#include <algorithm>
#include <unordered_map>

namespace arcline::motion {
namespace {

using Cue = SequenceTrajectory::Cue;

// A step that has a channel or a lens, by the first and last plays that show it.
struct Holder {
    std::size_t first;
    std::size_t last;
    const Channels* part;
    std::size_t channel = 0;
};

struct Holdings {
    std::vector<TrackChannel> all;
    std::vector<std::vector<Holder>> byChannel;
    std::vector<Holder> lenses;
};

// At a jump a channel has the later value, whichever way the pass is played.
Moment onwards(Moment moment) {
    moment.side = Side::After;
    moment.backward = false;
    return moment;
}

// So in a step that plays its track backwards, it has the track's earlier one.
Moment pastJump(Moment moment) {
    if (moment.backward && moment.side == Side::Before)
        moment.time = std::max(moment.time - 2 * nearJoin, 0.0);
    return moment;
}

class SequenceChannels final : public Channels {
public:
    SequenceChannels(std::shared_ptr<const SequenceTrajectory> trajectory,
                     std::vector<std::shared_ptr<const Channels>> parts, Holdings holdings, bool flat)
        : Channels(std::move(holdings.all), !holdings.lenses.empty()), trajectory_(std::move(trajectory)),
          parts_(std::move(parts)), byChannel_(std::move(holdings.byChannel)),
          lenses_(std::move(holdings.lenses)), flat_(flat) {}

    glm::dvec4 value(std::size_t channel, const Moment& moment) const override {
        const std::string& name = all()[channel].name;
        if (hasLens() && (name == doc::fovChannel || name == doc::sizeChannel)) {
            const Lens seen = lens(moment);
            return {name == doc::fovChannel ? seen.fov : seen.size, 0, 0, 0};
        }
        const Cue cue(*trajectory_, onwards(moment));
        const glm::dvec4 now = valueAt(channel, cue);
        const auto fade = trajectory_->fadeAt(cue.play, moment);
        if (!fade) return now;
        return now + (valueAt(channel, trajectory_->edgeOf(fade->from, Side::Before)) -
                      valueAt(channel, trajectory_->edgeOf(cue.play, Side::After))) *
                         fade->weight();
    }

    Lens lens(const Moment& moment) const override {
        if (!hasLens()) return {};
        const Cue cue(*trajectory_, onwards(moment));
        Lens now = lensAt(cue);
        const auto fade = trajectory_->fadeAt(cue.play, moment);
        if (!fade) return now;
        const Lens last = lensAt(trajectory_->edgeOf(fade->from, Side::Before));
        const Lens first = lensAt(trajectory_->edgeOf(cue.play, Side::After));
        // There is nothing between a perspective and an orthographic lens.
        if ((last.fov > 0) != (first.fov > 0) || (now.fov > 0) != (first.fov > 0)) return now;
        constexpr double least = 1e-3;
        if (now.fov > 0)
            now.fov = std::clamp(now.fov + (last.fov - first.fov) * fade->weight(), least, 179.0);
        if (now.size > 0 && last.size > 0)
            now.size = std::max(now.size + (last.size - first.size) * fade->weight(), least);
        return now;
    }

    std::vector<double> breaks(std::size_t channel, std::size_t copy) const override {
        std::vector<double> times;
        for (const Play& play : trajectory_->plays())
            times.insert(times.end(), {play.begins, play.begins + play.blend});
        constexpr std::size_t most = 4'000'000;
        for (const Holder& holder : byChannel_[channel]) {
            const std::vector<double> within = holder.part->breaks(holder.channel, 0);
            for (std::size_t play = holder.first; play <= holder.last && times.size() < most; ++play)
                trajectory_->addTimes(play, within, times);
        }
        for (double& time : times)
            time /= trajectory_->speedOf(copy);
        return times;
    }

private:
    template <class Read>
    auto held(const std::vector<Holder>& holders, const Cue& cue, Read read) const {
        const auto next = std::ranges::upper_bound(holders, cue.play, {}, &Holder::first);
        if (next == holders.begin()) return read(*next, trajectory_->edgeOf(next->first, Side::After).moment);
        const Holder& holder = *std::prev(next);
        if (cue.play <= holder.last) return read(holder, pastJump(cue.moment));
        return read(holder, trajectory_->edgeOf(holder.last, Side::Before).moment);
    }

    Lens lensAt(const Cue& cue) const {
        return held(lenses_, cue,
                    [](const Holder& holder, const Moment& moment) { return holder.part->lens(moment); });
    }

    // Steps may give a scale or a rotation with different counts of numbers.
    glm::dvec4 valueAt(std::size_t channel, const Cue& cue) const {
        return held(byChannel_[channel], cue, [&](const Holder& holder, const Moment& moment) {
            const glm::dvec4 theirs = holder.part->value(holder.channel, moment);
            const int width = holder.part->all()[holder.channel].width;
            const TrackChannel& own = all()[channel];
            if (width == own.width) return theirs;
            if (own.name == doc::rotationChannel) return glm::dvec4(eulerOf(theirs, width, flat_), 0);
            if (own.name != doc::scaleChannel) return theirs;
            return glm::dvec4(scaleOf(theirs, width), 0);
        });
    }

    std::shared_ptr<const SequenceTrajectory> trajectory_;
    std::vector<std::shared_ptr<const Channels>> parts_; // Keeps what the holders point to.
    std::vector<std::vector<Holder>> byChannel_;
    std::vector<Holder> lenses_;
    bool flat_;
};

Holdings holdingsOf(std::span<const Play> plays, std::span<const std::shared_ptr<const Channels>> parts) {
    Holdings holdings;
    std::unordered_map<std::string_view, std::size_t> indices;
    for (std::size_t first = 0, last = 0; first < plays.size(); first = ++last) {
        while (last + 1 < plays.size() && plays[last + 1].shows == plays[first].shows)
            ++last;
        const Channels* part = parts[plays[first].shows].get();
        if (!part) continue;
        if (part->hasLens()) holdings.lenses.push_back({first, last, part});
        for (std::size_t i = 0; i < part->all().size(); ++i) {
            const TrackChannel& theirs = part->all()[i];
            const auto [index, added] = indices.try_emplace(theirs.name, holdings.all.size());
            if (added) {
                holdings.all.push_back(theirs);
                holdings.byChannel.emplace_back();
            }
            const bool acts = theirs.name == doc::scaleChannel || theirs.name == doc::rotationChannel;
            if (int& width = holdings.all[index->second].width; width != theirs.width)
                width = std::max({width, theirs.width, acts ? 3 : 1});
            holdings.byChannel[index->second].push_back({first, last, part, i});
        }
    }
    return holdings;
}

} // namespace

std::shared_ptr<const Channels> sequenceChannels(std::shared_ptr<const SequenceTrajectory> trajectory,
                                                 std::vector<std::shared_ptr<const Channels>> parts,
                                                 bool flat) {
    Holdings holdings = holdingsOf(trajectory->plays(), parts);
    if (holdings.all.empty() && holdings.lenses.empty()) return nullptr;
    return std::make_shared<SequenceChannels>(std::move(trajectory), std::move(parts), std::move(holdings),
                                              flat);
}

} // namespace arcline::motion
