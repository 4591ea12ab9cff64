// Dropping a handle on an anchor or a track.
#pragma once

#include "editor/viewport/gesture_context.hpp"

namespace arcline::editor {

/// Locked anchors count too, since a tie does not change them.
std::optional<CurveHit> pickAnchor(const GestureContext& context, const Vec2& pixel);

/// An anchor takes a handle at once. A track takes it only while Alt is held, since a curve that the mouse is
/// over may be anywhere in depth, or only in the way.
class Tying {
public:
    /// Whether a drag of this handle offers ties at all.
    static bool suits(const SolvedScene& scene, const Handle& handle);

    /// Ties the handle to what is under the pixel, if anything takes it. Else the document is left to the
    /// caller.
    bool follow(const GestureContext& context, Transaction& transaction, const Handle& held,
                const Vec2& pixel, bool asked);
    void forget() { offer_.reset(); }

    bool tied() const { return offer_ && offer_->taken; }
    /// What has happened or could; empty with nothing under the mouse.
    Message readout() const;
    std::optional<Vec3> target() const { return offer_ ? std::optional(offer_->position) : std::nullopt; }

private:
    struct Offer {
        Id track;
        std::string name;
        Vec3 position;
        bool taken = false;
    };
    std::optional<Offer> offer_;
};

} // namespace arcline::editor
