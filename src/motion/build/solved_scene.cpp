#include "base/text.hpp"
#include "document/model/dependencies.hpp"
#include "motion/build/build.hpp"

#include <algorithm>

namespace arcline::motion {

std::optional<std::size_t> SolvedScene::findIndex(doc::Id id) const {
    return dependencies ? dependencies->findIndex(id) : std::nullopt;
}

std::size_t SolvedScene::indexOf(doc::Id id) const {
    return dependencies->indexOf(id);
}

const Motion* SolvedScene::find(doc::Id id) const {
    const std::optional<std::size_t> index = findIndex(id);
    return index ? motions[*index].get() : nullptr;
}

const Motion* SolvedScene::find(std::string_view name) const {
    const doc::Track* track = document.find(name);
    return track ? find(track->id) : nullptr;
}

const Motion* SolvedScene::firstInvalid() const {
    const auto found = std::ranges::find(motions, Status::Kind::Invalid,
                                         [](const auto& motion) { return motion->status.kind; });
    return found == motions.end() ? nullptr : found->get();
}

Vec3 SolvedScene::locate(const doc::Place& place, double time) const {
    const Motion* motion = find(place.track);
    return motion ? Site{place.offset, motion->trajectory, motion->poser}.position(time) : place.offset;
}

Message describeFailure(const Motion& motion) {
    const bool invalid = motion.status.invalid();
    return Message(invalid ? "track {0}: {1}" : "track {0} has no solution: {1}",
                   inQuotes(motion.track->name), motion.status.reason);
}

} // namespace arcline::motion
