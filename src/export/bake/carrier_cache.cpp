#include "export/bake/carrier_cache.hpp"

#include "clip/probes.hpp"
#include "export/bake/timeline_range.hpp"
#include "motion/core/rhythm.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

constexpr int linksPerFit = 4;

const motion::InstanceTrajectory* riderOf(const motion::Site& site) {
    const auto* instance = dynamic_cast<const motion::InstanceTrajectory*>(site.trajectory.get());
    return instance && instance->carrier().moves() ? instance : nullptr;
}

} // namespace

CarrierCache::CarrierCache(std::span<const motion::Motion* const> motions, clip::TimeRange range,
                           double tolerance, bool flat, const std::atomic<bool>* stop)
    : range_(range), flat_(flat), budget_{stop} {
    int fits = 1;
    double lever = 1;
    for (const motion::Motion* motion : motions) {
        const Link& link = linkOf(siteOf(*motion));
        fits = std::max(fits, link.depth / linksPerFit);
        lever = std::max(lever, link.lever);
    }
    allowed_ = {tolerance / (2 * fits), toDegrees(tolerance / (2 * fits * lever))};
}

CarrierCache::Link& CarrierCache::linkOf(const motion::Site& site) {
    const auto [found, added] = links_.try_emplace(site.trajectory.get());
    Link& link = found->second;
    const motion::InstanceTrajectory* rider = added ? riderOf(site) : nullptr;
    if (!rider) return link;
    const Link& above = linkOf(rider->carrier());
    double reach = 0;
    for (const std::size_t copy : {std::size_t{0}, rider->timing().copies - 1}) {
        const motion::Clock clock = rider->timing().clockOf(copy);
        for (const double time : clip::probeTimes(clock.duration + 1e-6, {}, 16)) {
            const motion::Moment moment = rider->timing().at(clock.start + time, copy);
            reach = std::max(reach, glm::distance(rider->place(moment),
                                                  rider->carrier().trajectory->position(moment.scene)));
        }
    }
    link = {above.depth + 1, above.lever + reach};
    return link;
}

motion::Motion CarrierCache::shortened(const motion::Motion& motion) {
    return shortened(motion, siteOf(motion));
}

motion::Motion CarrierCache::shortened(motion::Motion motion, const motion::Site& site) {
    motion.trajectory = site.trajectory;
    motion.poser = site.poser;
    if (linkOf(site).depth <= linksPerFit) return motion;
    const motion::InstanceTrajectory& rider = *riderOf(site);
    const auto carried = std::make_shared<const motion::InstanceTrajectory>(
        rider.timing(), rider.instance(), rider.source(), carrierFor(rider.carrier()));
    motion.trajectory = carried;
    motion.poser = poseInstance(carried, withoutChannels(site.poser)->source(), flat_);
    if (const auto* acting = dynamic_cast<const motion::ChannelPoser*>(site.poser.get()))
        motion.poser = acting->over(motion.poser, true);
    return motion;
}

motion::Site CarrierCache::carrierFor(const motion::Site& site) {
    Link& link = linkOf(site);
    if (link.asCarrier) return *link.asCarrier;
    motion::Motion carrier = shortened({}, site);
    if (link.depth % linksPerFit == 0) {
        motion::Motion whole;
        whole.trajectory = site.trajectory;
        whole.poser = site.poser;
        const clip::TimeRange active = activeTimesOf(whole, 0, range_);
        const clip::TimeRange span{range_.from + active.from, range_.from + active.to};
        clip::KeyedTrack keys =
            clip::TrackFitter(allowed_, std::nullopt, budget_).baked(carrier, 0, span, span.to);
        if (!budget_.spent()) carrier = clip::replay({std::move(keys)}, {});
    }
    link.asCarrier = siteOf(carrier);
    return *link.asCarrier;
}

} // namespace arcline::exchange
