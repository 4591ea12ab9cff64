// The two handles between a key and the next, which are the control points of a CSS ease.
#pragma once

#include "editor/channels/key_drags.hpp"
#include "motion/finish/key_curve.hpp"

namespace arcline::editor {

/// x1, y1, x2, y2 of the CSS ease that is nearest to one number's way from key `from`, counted in order of
/// time. None where it holds, does not change, or is nothing like such an ease, as a bounce is not.
std::optional<std::array<double, 4>> controlsOf(const motion::KeyCurve& curve, std::size_t from,
                                                int component);

struct EaseHandle {
    Handle key;          ///< Whose ease it shapes: the earlier of the two.
    std::size_t end = 0; ///< 0 leaves that key, and 1 comes to the next.
    int component = 0;
    std::array<double, 4> controls{};
    Vec2 from{0}; ///< The two keys, in pixels.
    Vec2 to{0};

    Vec2 pixel() const { return from + (to - from) * Vec2(controls[2 * end], controls[2 * end + 1]); }
    Vec2 stem() const { return end == 0 ? from : to; }
};

/// The handle on the other side of the same key, if the curve goes through that key without a corner.
std::optional<EaseHandle> inLineWith(const EaseHandle& handle, std::span<const EaseHandle> all);

/// It may go above and below both keys, and so overshoot. Shift keeps it level with its key. `opposite` stays
/// in line with it, unless Alt is held.
std::unique_ptr<Gesture> dragEaseHandle(Session& session, const EaseHandle& handle,
                                        const std::optional<EaseHandle>& opposite, const Pointer& press);

/// Adds a key with the value that the channel has at a time of the pass, and gives its index. An ease that it
/// cuts becomes two that draw the same curve, where CSS eases can.
std::size_t addKeyOnCurve(doc::Channel& channel, const motion::Motion& motion, double time, double slack);

} // namespace arcline::editor
