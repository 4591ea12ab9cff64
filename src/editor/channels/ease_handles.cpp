#include "editor/channels/ease_handles.hpp"

#include "base/text.hpp"
#include "editor/channels/keys.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

struct ControlFit {
    std::array<double, 4> controls{};
    double error = infinity; // The largest.
};

// With x1 and x2 given, the heights are a linear least-squares fit to the shape at the curve's own x.
template <class Shape>
ControlFit fitControls(const Shape& shape, double x1, double x2) {
    constexpr int count = 11;
    std::array<Vec3, count> rows{}; // The two weights, and what they must add up to.
    Vec3 first(0);
    Vec3 second(0);
    for (int i = 0; i < count; ++i) {
        const double t = (i + 1.0) / (count + 1);
        const Vec2 weights = 3 * t * (1 - t) * Vec2(1 - t, t);
        const Vec3 row(weights, shape(weights.x * x1 + weights.y * x2 + t * t * t) - t * t * t);
        rows[static_cast<std::size_t>(i)] = row;
        first += row * row.x;
        second += row * row.y;
    }
    const double determinant = first.x * second.y - first.y * second.x;
    const double y1 = (first.z * second.y - first.y * second.z) / determinant;
    const double y2 = (first.x * second.z - first.z * second.x) / determinant;
    ControlFit fit{{x1, y1, x2, y2}, 0};
    for (const Vec3& row : rows)
        fit.error = std::max(fit.error, std::abs(row.x * y1 + row.y * y2 - row.z));
    return fit;
}

using Controls = std::array<double, 4>;

Controls withHandleAt(const EaseHandle& handle, const Vec2& pixel) {
    const Vec2 share = (pixel - handle.from) / (handle.to - handle.from);
    Controls controls = handle.controls;
    controls[2 * handle.end] = std::clamp(share.x, 0.0, 1.0);
    controls[2 * handle.end + 1] = share.y;
    for (double& number : controls)
        number = roundTo(number, 3) + 0.0;
    return controls;
}

// De Casteljau's two halves at a share of the time, each scaled to its own box. None if one has no height.
std::optional<std::array<Controls, 2>> halvesOf(const Controls& controls, double x) {
    const Vec2 first(controls[0], controls[1]);
    const Vec2 second(controls[2], controls[3]);
    const auto cutAt = [&](double t) {
        const Vec2 leaving = first * t;
        const Vec2 middle = glm::mix(first, second, t);
        const Vec2 coming = glm::mix(second, Vec2(1), t);
        const Vec2 before = glm::mix(leaving, middle, t);
        const Vec2 after = glm::mix(middle, coming, t);
        return std::array{leaving, before, glm::mix(before, after, t), after, coming};
    };
    double t = 0.5;
    for (int halving = 2; halving < 40; ++halving)
        t += std::ldexp(cutAt(t)[2].x < x ? 1.0 : -1.0, -halving);
    const std::array points = cutAt(t);
    const Vec2 cut = points[2];
    if (std::abs(cut.y) < 1e-3 || std::abs(1 - cut.y) < 1e-3) return std::nullopt;
    const auto scaled = [](const Vec2& a, const Vec2& b, const Vec2& box) {
        return Controls{roundTo(std::clamp(a.x / box.x, 0.0, 1.0), 4), roundTo(a.y / box.y, 4),
                        roundTo(std::clamp(b.x / box.x, 0.0, 1.0), 4), roundTo(b.y / box.y, 4)};
    };
    return std::array{scaled(points[0], points[1], cut), scaled(points[3] - cut, points[4] - cut, 1.0 - cut)};
}

class EaseHandleDrag final : public Gesture {
public:
    EaseHandleDrag(Session& session, const EaseHandle& handle, const std::optional<EaseHandle>& opposite,
                   const Pointer& press)
        : transaction_(session, "Shape ease"), handle_(handle), opposite_(opposite), press_(press.position) {}

    void update(const Pointer& pointer) override {
        if (!controls_ && glm::distance(pointer.position, press_) <= dragThreshold) return;
        const Vec2 stem = handle_.stem();
        Vec2 pixel = handle_.pixel() + pointer.position - press_;
        if (pointer.shift || (!pointer.ctrl && std::abs(pixel.y - stem.y) < 3)) pixel.y = stem.y;
        pixel.x = std::clamp(pixel.x, handle_.from.x, handle_.to.x);
        const Controls controls = withHandleAt(handle_, pixel);
        controls_ = controls;
        transaction_.update([&](doc::Document& document) {
            setControls(document, handle_, controls);
            if (!opposite_ || pointer.alt || pixel == stem) return;
            // It keeps its length, as far as its span has room.
            Vec2 arm = glm::normalize(stem - pixel) * glm::distance(opposite_->pixel(), stem);
            arm /= std::max(std::abs(arm.x) / (opposite_->to.x - opposite_->from.x), 1.0);
            setControls(document, *opposite_, withHandleAt(*opposite_, stem + arm));
        });
    }
    void finish() override { transaction_.commit(); }
    Message readout() const override {
        if (!controls_) return {};
        const auto [x1, y1, x2, y2] = *controls_;
        return Message::verbatim(concat(x1, ",  ", y1, ",  ", x2, ",  ", y2));
    }

private:
    static void setControls(doc::Document& document, const EaseHandle& handle, const Controls& controls) {
        document.edit(handle.key.owner).channels[handle.key.channel].keys[handle.key.index].ease = {
            {doc::Ease::Kind::Bezier, controls}};
    }

    Transaction transaction_;
    EaseHandle handle_;
    std::optional<EaseHandle> opposite_;
    Vec2 press_;
    std::optional<Controls> controls_;
};

} // namespace

std::optional<std::array<double, 4>> controlsOf(const motion::KeyCurve& curve, std::size_t from,
                                                int component) {
    const motion::KeyCurve::Key& first = curve.keys()[from];
    const motion::KeyCurve::Key& last = curve.keys()[from + 1];
    const doc::KeyEase& ease = first.authored->ease;
    const double rise = last.value[component] - first.value[component];
    if (ease.hold || rise == 0 || last.time - first.time < sameInstant) return std::nullopt;
    if (ease.curve.kind == doc::Ease::Kind::Bezier) return ease.curve.bezier;
    const auto shape = [&](double x) {
        return (curve.at(std::lerp(first.time, last.time, x))[component] - first.value[component]) / rise;
    };
    // At thirds it is exact for every cubic, and most eases are one.
    ControlFit best = fitControls(shape, 1.0 / 3, 2.0 / 3);
    constexpr int steps = 10;
    for (int i = 1; i < steps && best.error > 2e-3; ++i) {
        for (int j = 1; j < steps; ++j) {
            const ControlFit fit =
                fitControls(shape, static_cast<double>(i) / steps, static_cast<double>(j) / steps);
            if (fit.error < best.error) best = fit;
        }
    }
    return best.error < 0.04 ? std::optional(best.controls) : std::nullopt;
}

std::optional<EaseHandle> inLineWith(const EaseHandle& handle, std::span<const EaseHandle> all) {
    const Vec2 arm = handle.pixel() - handle.stem();
    for (const EaseHandle& other : all) {
        if (other.key.channel != handle.key.channel || other.end == handle.end ||
            other.stem() != handle.stem())
            continue;
        const Vec2 otherArm = other.pixel() - other.stem();
        if (glm::dot(arm, otherArm) < -0.999 * glm::length(arm) * glm::length(otherArm)) return other;
    }
    return std::nullopt;
}

std::unique_ptr<Gesture> dragEaseHandle(Session& session, const EaseHandle& handle,
                                        const std::optional<EaseHandle>& opposite, const Pointer& press) {
    return std::make_unique<EaseHandleDrag>(session, handle, opposite, press);
}

std::size_t addKeyOnCurve(doc::Channel& channel, const motion::Motion& motion, double time, double slack) {
    if (const auto found = keyAt(channel, motion, time, slack)) return *found;
    const doc::Channel before = channel;
    const motion::KeyCurve curve(before, motion);
    const std::size_t added = setKey(channel, motion, time, slack, valueAt(channel, motion, time));
    const double at = motion::keyTime(motion, channel.keys[added]);
    channel.keys[added].value = valueAt(before, motion, at); // It may have gone to a tie nearby.

    const auto& keys = curve.keys();
    const auto next = std::ranges::upper_bound(keys, at, {}, &motion::KeyCurve::Key::time);
    if (next == keys.begin() || next == keys.end()) return added;
    const motion::KeyCurve::Key& from = next[-1];
    const doc::Ease::Kind kind = from.authored->ease.curve.kind;
    if (kind == doc::Ease::Kind::Linear || kind == doc::Ease::Kind::Smooth) return added;
    std::optional<Controls> controls;
    for (int component = 0; component < 4 && !controls; ++component)
        controls = controlsOf(curve, static_cast<std::size_t>(next - keys.begin()) - 1, component);
    const auto halves =
        controls ? halvesOf(*controls, (at - from.time) / (next->time - from.time)) : std::nullopt;
    if (!halves) return added;
    const auto earlier = static_cast<std::size_t>(from.authored - before.keys.data());
    channel.keys[earlier < added ? earlier : earlier + 1].ease = {{doc::Ease::Kind::Bezier, (*halves)[0]}};
    channel.keys[added].ease = {{doc::Ease::Kind::Bezier, (*halves)[1]}};
    return added;
}

} // namespace arcline::editor
