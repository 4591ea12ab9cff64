#include "editor/session/in_place.hpp"

#include "motion/sequence/sequence.hpp"

namespace arcline::editor {

InPlace InPlace::of(const motion::SolvedScene& scene, const PlayOf& play) {
    const motion::Motion* motion = scene.find(play.sequence);
    const motion::SequenceTrajectory* sequence = motion ? motion->sequence() : nullptr;
    if (!sequence || play.play >= sequence->plays().size()) return {};
    return {motion->track->as<doc::Sequence>()->steps[sequence->plays()[play.play].step].track,
            sequence->placementOf(play.play, 0)};
}

} // namespace arcline::editor
