#include "checks/tally.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline::checks {

std::string transformSetOf(const motion::Motion& motion, std::size_t copy) {
    return concat(copy > 0 ? concat("copy ", copy, " of ") : "", "track ", inQuotes(motion.track->name));
}

std::string describeTimes(const Stretch& stretch) {
    const std::string from = concat(stretch.from, " s");
    const std::string to = concat(stretch.to, " s");
    return from == to ? concat("at ", from) : concat("from ", from, " to ", to);
}

void Tally::add(std::size_t copy, const std::vector<Stretch>& stretches, double delay) {
    if (stretches.empty()) return;
    const bool listed = wouldList(stretches[0].from + delay);
    ++copies_;
    if (!listed) return;
    first_ = copy;
    stretches_ = stretches;
    for (Stretch& stretch : stretches_) {
        stretch.from += delay;
        stretch.to += delay;
    }
}

void Tally::report(const motion::Motion& motion, Finding::Kind kind, const std::string& other,
                   const std::function<std::string(const Stretch&)>& fault, std::string_view advice,
                   std::vector<Finding>& findings) const {
    constexpr std::size_t mostListed = 20;
    const std::size_t listed = std::min(stretches_.size(), mostListed);
    for (std::size_t i = 0; i < listed; ++i) {
        const Stretch& stretch = stretches_[i];
        std::string message = concat(transformSetOf(motion, first_), " ", fault(stretch));
        if (i + 1 == listed && stretches_.size() > listed)
            message += concat(", and ", stretches_.size() - listed, " more after that, until ",
                              stretches_.back().to, " s");
        if (copies_ > 1) message += concat(" (", copies_, " of its ", motion.timing().copies, " copies do)");
        findings.push_back({kind, motion.track->id, first_, other, stretch.from, stretch.to,
                            concat(message, ". ", advice, ".")});
    }
}

} // namespace arcline::checks
