#include "checks/tally.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline::checks {

Message subjectOf(const motion::Motion& motion, std::size_t copy) {
    const Message name = inQuotes(motion.track->name);
    return copy > 0 ? Message("copy {0} of track {1}", copy, name) : Message("track {0}", name);
}

Message describeTimes(const Stretch& stretch) {
    const std::string from = concat(stretch.from, " s");
    const std::string to = concat(stretch.to, " s");
    return from == to ? Message("at {0}", from) : Message("from {0} to {1}", from, to);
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
                   const std::function<Message(const Stretch&)>& fault, const Message& advice,
                   std::vector<Finding>& findings) const {
    constexpr std::size_t mostListed = 20;
    const std::size_t listed = std::min(stretches_.size(), mostListed);
    for (std::size_t i = 0; i < listed; ++i) {
        const Stretch& stretch = stretches_[i];
        Message message = Message("{0} {1}", subjectOf(motion, first_), fault(stretch));
        if (i + 1 == listed && stretches_.size() > listed)
            message = Message("{0}, and {1} more after that, until {2} s", message,
                              stretches_.size() - listed, stretches_.back().to);
        if (copies_ > 1)
            message = Message("{0} ({1} of its {2} copies do)", message, copies_, motion.timing().copies);
        findings.push_back({kind, motion.track->id, first_, other, stretch.from, stretch.to,
                            Message("{0}. {1}.", message, advice)});
    }
}

} // namespace arcline::checks
