#include "view/drive_limits.hpp"

#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::view {

LimitLook lookOf(motion::Limit limit) {
    switch (limit) {
    case motion::Limit::TopSpeed: return {"Top speed", Rgba::of(0xD5DAE3)};
    case motion::Limit::Acceleration: return {"Acceleration", Rgba::of(0x5FD3A0)};
    case motion::Limit::Braking: return {"Braking", Rgba::of(0xFF9F45)};
    case motion::Limit::Cornering: return {"Cornering", Rgba::of(0xA9A2FF)};
    case motion::Limit::PointCap: return {"Point's cap", Rgba::of(0xF08FE0)};
    case motion::Limit::None: break;
    }
    return {"", ink::grey};
}

double tintedUpTo(const motion::Motion& motion) {
    const motion::SpeedProfile* profile = motion.course() ? motion.course()->schedule.profile() : nullptr;
    if (!profile) return 0;
    double square = 0;
    for (const motion::Ramp& ramp : profile->ramps())
        square = std::max({square, ramp.first, ramp.last});
    return std::sqrt(square);
}

void drawDriveLimits(Pen& pen, Labels& labels, const motion::Motion& motion) {
    if (!motion.course() || motion.track->hidden) return;
    std::vector<motion::LimitSpan> spans = motion.course()->schedule.limits();
    // Labels that would overlap are dropped, so single spots come first and then the longest stretches.
    std::ranges::stable_sort(spans, std::greater(), [](const motion::LimitSpan& span) {
        return span.ends > span.begins ? span.ends - span.begins : infinity;
    });
    constexpr std::size_t most = 60;
    spans.resize(std::min(spans.size(), most));
    const auto at = [&](double time) { return motion.position(motion.clock().start + time); };
    for (const motion::LimitSpan& span : spans) {
        const LimitLook look = lookOf(span.limit);
        const bool spot = span.ends == span.begins;
        pen.dot(at(span.begins), spot ? 11 : 4, spot ? look.color.faded(0) : look.color,
                spot ? look.color : ink::background);
        if (spot || span.ends - span.begins > motion.clock().duration / 50)
            labels.push_back({at((span.begins + span.ends) / 2), look.name, look.color, {spot ? 14 : 9, 12}});
    }
}

} // namespace arcline::view
