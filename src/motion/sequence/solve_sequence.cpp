#include "base/text.hpp"
#include "motion/build/solvers.hpp"
#include "motion/finish/channel_poser.hpp"
#include "motion/sequence/sequence_channels.hpp"

namespace arcline::motion {
namespace {

// Something of each step's track, and nothing for a wait.
template <class Take>
auto ofEachStep(const doc::Sequence& sequence, const Drafts& drafts, Take take) {
    std::vector<std::invoke_result_t<Take, const Motion&>> all(sequence.steps.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!sequence.steps[i].waits()) all[i] = take(drafts.of(sequence.steps[i].track).motion);
    }
    return all;
}

} // namespace

void solve(const doc::Sequence& sequence, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Rotation) {
        const auto played = std::static_pointer_cast<const SequenceTrajectory>(motion.trajectory);
        motion.poser = std::make_shared<SequencePoser>(
            played,
            ofEachStep(sequence, drafts, [](const Motion& part) { return withoutChannels(part.poser); }));
        motion.channels = sequenceChannels(
            played, ofEachStep(sequence, drafts, [](const Motion& part) { return part.channels; }),
            drafts.flat());
        return;
    }
    const doc::Document& document = drafts.scene.document;
    const TimingOf timingOf = [&](doc::Id part) -> const Timing& { return drafts.of(part).timing(); };
    std::vector<Play> plays = playsOf(sequence, timingOf);
    const std::optional<std::size_t> looped = firstLooped(sequence, plays, document);
    if (!looped) {
        draft.fail({Status::Kind::Invalid,
                    Message(R"("loopFrom" is {0}, and no step has that name. Did you mean {1}?)",
                            inQuotes(sequence.loopFrom),
                            inQuotes(nearestWord(sequence.loopFrom, doc::stepNames(sequence, document))))});
    } else if (!(plays.back().ends <= doc::largestNumber)) {
        draft.fail({Status::Kind::Unsolvable,
                    Message(R"(its steps last more than {0} s. Raise their "speed", or use fewer)",
                            doc::largestNumber)});
    } else if (stage == doc::Stage::Timing) {
        draft.earlyTiming = sequenceTiming(*motion.track, motion.anchor, plays, *looped, timingOf, document);
    } else {
        motion.trajectory = std::make_shared<SequenceTrajectory>(
            std::move(draft.earlyTiming), *motion.track, std::move(plays), *looped,
            ofEachStep(sequence, drafts, [](const Motion& part) { return part.trajectory; }), document.plane);
    }
}

} // namespace arcline::motion
