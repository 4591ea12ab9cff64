#include "editor/edits/anchor_edits.hpp"

#include "base/text.hpp"
#include "document/model/screen.hpp"
#include "editor/edits/rounding.hpp"

namespace arcline::editor {

Vec3 cornerOf(const doc::Document& document, const Vec2& screen, doc::Corner corner) {
    using doc::Corner;
    const bool right = corner == Corner::TopRight || corner == Corner::BottomRight;
    const bool top = corner == Corner::TopLeft || corner == Corner::TopRight;
    return (unitX * (right ? screen.x : -screen.x) + doc::screenUp(document) * (top ? screen.y : -screen.y)) /
           2.0;
}

void movePinnedAnchors(doc::Document& document, const Vec2& before, const Vec2& after) {
    for (const auto& track : document.tracks) {
        const auto* anchor = track->as<doc::Anchor>();
        if (!anchor || !anchor->pin || anchor->position.linked() || track->locked) continue;
        const Vec3 shift = cornerOf(document, after - before, *anchor->pin);
        Vec3& position = document.edit(track->id).as<doc::Anchor>()->position.offset;
        position = rounded(position + shift, 9);
    }
}

doc::Track makeRider(const motion::Motion& rider, const motion::Motion& carrier) {
    return {.name = concat(rider.track->name, " on ", carrier.track->name),
            .body = doc::Instance{.of = rider.track->id,
                                  .offset = rounded(Vec3(0) - rider.position(rider.clock().start), 6),
                                  .parent = carrier.track->id}};
}

} // namespace arcline::editor
