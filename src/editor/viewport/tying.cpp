#include "editor/viewport/tying.hpp"

#include "editor/edits/launch_edits.hpp"
#include "editor/edits/ties.hpp"

namespace arcline::editor {
namespace {

std::string markerUnder(const motion::Motion& motion, const Camera& camera, const Vec2& pixel) {
    std::string name;
    for (const Marker& marker : motion.timing().markers) {
        const auto seen = camera.lens().project(motion.position(motion.clock().start + marker.time));
        if (seen && glm::distance(*seen, pixel) < lineReach) name = marker.name;
    }
    return name;
}

} // namespace

std::optional<CurveHit> pickAnchor(const GestureContext& context, const Vec2& pixel) {
    const Camera::Lens lens(context.camera);
    std::optional<CurveHit> best;
    for (const auto& entry : context.traces.all()) {
        const doc::Track& track = *entry->motion->track;
        if (track.hidden || !track.traits().still) continue;
        const Vec3 at = entry->motion->position(0);
        const std::optional<Vec2> seen = lens.project(at);
        if (!seen) continue;
        // A wide one would leave no room for a point that is only near it.
        const double reach = std::clamp(track.bodyRadius() / lens.unitsPerPixel(at), 14.0, 28.0);
        if (const double pixels = glm::distance(*seen, pixel);
            pixels < (best ? std::min(best->pixels, reach) : reach))
            best = CurveHit{track.id, 0, pixels};
    }
    return best;
}

bool Tying::suits(const SolvedScene& scene, const Handle& handle) {
    const motion::Motion* motion = scene.find(handle.owner);
    // Anchors are often dragged across each other, and are tied in the inspector.
    return motion && !motion->track->traits().still && placeOf(*motion->track, handle);
}

bool Tying::follow(const GestureContext& context, Transaction& transaction, const Handle& held,
                   const Vec2& pixel, bool asked) {
    // Letting go of Alt just before the button does not undo it.
    const Id holding = tied() ? offer_->track : Id::None;
    offer_.reset();
    const SolvedScene& base = transaction.base();
    std::optional<CurveHit> hit = pickAnchor(context, pixel);
    asked = asked || hit;
    if (!hit) hit = pickCurve(context.traces, context.camera, pixel, held.owner);
    if (!hit || !base.find(hit->track)->status.solved()) return false;
    const motion::Motion& other = *base.find(hit->track);
    offer_ = Offer{hit->track, other.track->name, other.position(hit->time)};
    // An end slides along the track that it is on without being asked again.
    const doc::Place was = *placeOf(*base.find(held.owner)->track, held);
    if (!asked && holding != hit->track && was.track != hit->track) return false;
    offer_->taken = transaction.update([&](doc::Document& document) {
        if (held.kind == Handle::Kind::From || held.kind == Handle::Kind::To)
            attach(document, base, held.owner,
                   held.kind == Handle::Kind::From ? LaunchEnd::From : LaunchEnd::To, hit->track, hit->time,
                   markerUnder(other, context.camera, pixel));
        else
            setPlace(document.edit(held.owner), held, {Vec3(0), hit->track});
    });
    if (!offer_->taken) offer_.reset();
    return tied();
}

Message Tying::readout() const {
    if (!offer_) return {};
    return offer_->taken ? Message("tied to {0}", offer_->name)
                         : Message("Hold Alt to tie to {0}", offer_->name);
}

} // namespace arcline::editor
