#include "editor/viewport/drawing.hpp"

#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/paths/path_fitting.hpp"
#include "editor/viewport/tying.hpp"

namespace arcline::editor {
namespace {

Vec3 placementNormal(const Camera& camera, Placement placement) {
    if (camera.flat()) return glm::abs(camera.axes().forward);
    return std::array{unitY, unitZ, unitX, -camera.axes().forward}[static_cast<std::size_t>(placement)];
}

// Gives the path, which is new if `path` is none.
Id extendPath(doc::Document& document, Id path, const Spot& spot, doc::Curve curve) {
    if (path != Id::None)
        appendPoint(document.edit(path), spot.position);
    else
        path = addTrack(document, {.name = "path",
                                   .body = doc::Path{.curve = curve,
                                                     .duration = doc::defaultPathDuration,
                                                     .points = {pointAt(spot.position)}}});
    doc::Path& extended = *document.edit(path).as<doc::Path>();
    if (spot.anchor != Id::None) extended.setTie(extended.points.size() - 1, {Vec3(0), spot.anchor});
    return path;
}

void selectLastPoint(Session& session, Id path) {
    const std::size_t count = session.scene().find(path)->track->as<doc::Path>()->points.size();
    session.select(Selection::of(Handle{Handle::Kind::Point, path, count - 1}));
}

class PenPoint final : public EditingGesture {
public:
    PenPoint(GestureContext context, Id path, const Spot& spot, const Pointer& press)
        : EditingGesture(std::move(context), path == Id::None ? "Draw path" : "Add point", press),
          path_(path), spot_(spot) {
        put(Vec3(0));
    }

    void update(const Pointer& pointer) override {
        pulling_ = pulling_ || glm::distance(pointer.position, press_) > 2 * dragThreshold;
        if (!pulling_) return;
        const Constraint plane{spot_.normal.value_or(context_.camera.workingNormal())};
        const std::optional<Vec3> pulled = plane.shiftTo(context_.camera, spot_.position, pointer.position);
        if (!pulled) return;
        Vec3 out = rounded(*pulled, context_.decimalsAt(spot_.position));
        for (const int axis :
             context_.snaps(pointer) && context_.toolSettings.toGrid ? plane.freeAxes() : std::vector<int>())
            out[axis] = snapped(out[axis], snapStep(context_.camera, context_.toolSettings));
        put(out);
    }

private:
    void put(const Vec3& out) {
        Id path = path_;
        const bool added = transaction_.update([&](doc::Document& document) {
            path = extendPath(document, path_, spot_, doc::Curve::Cubic);
            doc::Point& point = document.edit(path).as<doc::Path>()->points.back();
            point.handles = out == Vec3(0) ? doc::HandleMode::Free : doc::HandleMode::Aligned;
            point.out = out;
            point.in = Vec3(0) - out;
        });
        if (added) selectLastPoint(context_.session, path);
    }

    Id path_;
    Spot spot_;
    bool pulling_ = false;
};

class Stroke final : public EditingGesture {
public:
    Stroke(GestureContext context, const Spot& spot, const Pointer& press)
        : EditingGesture(std::move(context), "Draw path", press), points_{spot.position},
          firstAnchor_(spot.anchor), mouse_(press.position),
          plane_{spot.normal.value_or(placementNormal(context_.camera, context_.toolSettings.placement))} {}

    void update(const Pointer& pointer) override {
        if (glm::distance(pointer.position, mouse_) < 2) return;
        mouse_ = pointer.position;
        if (const auto ground = context_.surfaceAt(mouse_))
            points_.push_back(*ground);
        else if (const auto shift = plane_.shiftTo(context_.camera, points_.back(), mouse_))
            points_.push_back(points_.back() + *shift);
    }

    void finish() override {
        constexpr double tremor = 4; // Pixels by which a hand strays from the line that it means.
        if (points_.size() < 2) return;
        const double pixel = context_.camera.lens().unitsPerPixel(points_[points_.size() / 2]);
        const std::optional<Spot> end = spotOnAnchor(context_, mouse_);
        if (end) points_.back() = end->position;
        doc::Path fitted = fitStroke(points_, tremor * pixel);
        if (end && !fitted.closed) fitted.setTie(fitted.points.size() - 1, {Vec3(0), end->anchor});
        if (firstAnchor_ != Id::None) fitted.setTie(0, {Vec3(0), firstAnchor_});
        Id path = Id::None;
        if (transaction_.update([&](doc::Document& document) {
                path = addTrack(document, {.name = "path", .body = fitted});
            }))
            context_.session.select(Selection::of(path));
        EditingGesture::finish();
    }
    Guides guides() const override { return {.stroke = points_}; }

private:
    std::vector<Vec3> points_;
    Id firstAnchor_;
    Vec2 mouse_;
    Constraint plane_;
};

} // namespace

std::optional<Spot> spotOnAnchor(const GestureContext& context, const Vec2& pixel) {
    const std::optional<CurveHit> hit = pickAnchor(context, pixel);
    const motion::Motion* anchor = hit ? context.session.scene().find(hit->track) : nullptr;
    if (!anchor || !anchor->status.solved()) return std::nullopt;
    return Spot{anchor->position(0), std::nullopt, hit->track};
}

std::optional<Spot> placeAt(const GestureContext& context, const Pointer& pointer,
                            const std::optional<Vec3>& after) {
    const Camera& camera = context.camera;
    const ToolSettings& toolSettings = context.toolSettings;
    const bool snaps = context.snaps(pointer);
    if (const PlacedHandle* other =
            snaps && toolSettings.toPoints ? pickPlace(context.traces, camera, pointer.position) : nullptr)
        return Spot{other->position, std::nullopt};
    if (const auto ground = context.surfaceAt(pointer.position))
        return Spot{rounded(*ground, context.decimalsAt(*ground) + 1), std::nullopt};

    const Constraint plane{placementNormal(camera, toolSettings.placement)};
    const bool facing = !camera.flat() && toolSettings.placement == Placement::Facing;
    const Vec3 through = after.value_or(
        facing ? camera.pivot : plane.vector * (camera.plane ? 0 : toolSettings.placementLevel));
    const std::optional<Vec3> shift = plane.shiftTo(camera, through, pointer.position);
    if (!shift) return std::nullopt;
    Vec3 position = shifted(through, *shift, context.decimalsAt(through + *shift));
    for (const int axis : snaps&& toolSettings.toGrid ? plane.freeAxes() : std::vector<int>())
        position[axis] = snapped(through[axis] + (*shift)[axis], snapStep(camera, toolSettings));
    return Spot{position, plane.vector};
}

bool addWaypoint(Session& session, Id path, const Spot& spot) {
    const bool added =
        session.apply(path == Id::None ? "Draw path" : "Add point", [&](doc::Document& document) {
            path = extendPath(document, path, spot, doc::Curve::Centripetal);
        });
    if (added) selectLastPoint(session, path);
    return added;
}

std::unique_ptr<Gesture> beginPenPoint(GestureContext context, Id path, const Spot& spot,
                                       const Pointer& press) {
    return std::make_unique<PenPoint>(std::move(context), path, spot, press);
}

std::unique_ptr<Gesture> beginStroke(GestureContext context, const Spot& spot, const Pointer& press) {
    return std::make_unique<Stroke>(std::move(context), spot, press);
}

} // namespace arcline::editor
