#include "editor/edits/emitter_edits.hpp"

#include "editor/edits/rounding.hpp"
#include "editor/numbers.hpp"

namespace arcline::editor {

doc::Track makeEmitter(const motion::Motion* source, const Camera& camera) {
    const doc::Track across = makeTrack(Preset::Launch, camera, doc::earthGravity);
    const Vec3 left = across.as<doc::Launch>()->from.offset;
    const Vec3 right = across.as<doc::Launch>()->to->offset;
    const bool carried = source && source->track->traits().hasObject;
    doc::Emitter emitter;
    emitter.from =
        carried ? doc::Place{Vec3(0), source->track->id} : doc::Place{rounded((left + right) / 2.0, 2)};
    emitter.speed = roundStep(glm::distance(left, right) / 4);
    emitter.count = 12;
    emitter.bursts = 5;
    emitter.interval = 0.4;
    return {.name = "emitter", .body = emitter};
}

} // namespace arcline::editor
