#include "editor/viewport/drawing.hpp"

#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/paths/path_fitting.hpp"

namespace arcline::editor {
namespace {

Vec3 placementNormal(const Camera& camera, Placement placement) {
    if (camera.flat()) return glm::abs(camera.axes().forward);
    return std::array{unitY, unitZ, unitX, -camera.axes().forward}[static_cast<std::size_t>(placement)];
}

// Gives the path, which is new if `path` is none.
Id extendPath(doc::Document& document, Id path, const Vec3& position, doc::Curve curve) {
    if (path != Id::None) {
        appendPoint(document.edit(path), position);
        return path;
    }
    return addTrack(document, {.name = "path",
                               .body = doc::Path{.curve = curve,
                                                 .duration = doc::defaultPathDuration,
                                                 .points = {pointAt(position)}}});
}

void selectLastPoint(Session& session, Id path) {
    const std::size_t count = session.scene().find(path)->track->as<doc::Path>()->points.size();
    session.select(Selection::of(Handle{Handle::Kind::Point, path, count - 1}));
}

class PenPoint final : public EditingGesture {
public:
    PenPoint(Stage stage, Id path, const Spot& spot, const Pointer& press)
        : EditingGesture(std::move(stage), path == Id::None ? "Draw path" : "Add point", press), path_(path),
          spot_(spot) {
        put(Vec3(0));
    }

    void update(const Pointer& pointer) override {
        pulling_ = pulling_ || glm::distance(pointer.position, press_) > 2 * dragThreshold;
        if (!pulling_) return;
        const Constraint plane{spot_.normal.value_or(stage_.camera.workingNormal())};
        const std::optional<Vec3> pulled = plane.shiftTo(stage_.camera, spot_.position, pointer.position);
        if (!pulled) return;
        Vec3 out = rounded(*pulled, stage_.decimalsAt(spot_.position));
        for (const int axis :
             stage_.snaps(pointer) && stage_.aids.toGrid ? plane.freeAxes() : std::vector<int>())
            out[axis] = snapped(out[axis], snapStep(stage_.camera, stage_.aids));
        put(out);
    }

private:
    void put(const Vec3& out) {
        Id path = path_;
        const bool added = transaction_.update([&](doc::Document& document) {
            path = extendPath(document, path_, spot_.position, doc::Curve::Cubic);
            doc::Point& point = document.edit(path).as<doc::Path>()->points.back();
            point.handles = out == Vec3(0) ? doc::HandleMode::Free : doc::HandleMode::Aligned;
            point.out = out;
            point.in = Vec3(0) - out;
        });
        if (added) selectLastPoint(stage_.session, path);
    }

    Id path_;
    Spot spot_;
    bool pulling_ = false;
};

class Stroke final : public EditingGesture {
public:
    Stroke(Stage stage, const Spot& spot, const Pointer& press)
        : EditingGesture(std::move(stage), "Draw path", press), points_{spot.position},
          mouse_(press.position),
          plane_{spot.normal.value_or(placementNormal(stage_.camera, stage_.aids.placement))} {}

    void update(const Pointer& pointer) override {
        if (glm::distance(pointer.position, mouse_) < 2) return;
        mouse_ = pointer.position;
        if (const auto ground = stage_.surfaceAt(mouse_))
            points_.push_back(*ground);
        else if (const auto shift = plane_.shiftTo(stage_.camera, points_.back(), mouse_))
            points_.push_back(points_.back() + *shift);
    }

    void finish() override {
        constexpr double tremor = 4; // Pixels by which a hand strays from the line that it means.
        if (points_.size() < 2) return;
        const double pixel = stage_.camera.lens().unitsPerPixel(points_[points_.size() / 2]);
        Id path = Id::None;
        if (transaction_.update([&](doc::Document& document) {
                path = addTrack(document, {.name = "path", .body = fitStroke(points_, tremor * pixel)});
            }))
            stage_.session.select(Selection::of(path));
        EditingGesture::finish();
    }
    Guides guides() const override { return {.stroke = points_}; }

private:
    std::vector<Vec3> points_;
    Vec2 mouse_;
    Constraint plane_;
};

} // namespace

std::optional<Spot> placeAt(const Stage& stage, const Pointer& pointer, const std::optional<Vec3>& after) {
    const Camera& camera = stage.camera;
    const Aids& aids = stage.aids;
    const bool snaps = stage.snaps(pointer);
    if (const PlacedHandle* other =
            snaps && aids.toPoints ? pickPlace(stage.traces, camera, pointer.position) : nullptr)
        return Spot{other->position, std::nullopt};
    if (const auto ground = stage.surfaceAt(pointer.position))
        return Spot{rounded(*ground, stage.decimalsAt(*ground) + 1), std::nullopt};

    const Constraint plane{placementNormal(camera, aids.placement)};
    const bool facing = !camera.flat() && aids.placement == Placement::Facing;
    const Vec3 through =
        after.value_or(facing ? camera.pivot : plane.vector * (camera.plane ? 0 : aids.placementLevel));
    const std::optional<Vec3> shift = plane.shiftTo(camera, through, pointer.position);
    if (!shift) return std::nullopt;
    Vec3 position = shifted(through, *shift, stage.decimalsAt(through + *shift));
    for (const int axis : snaps&& aids.toGrid ? plane.freeAxes() : std::vector<int>())
        position[axis] = snapped(through[axis] + (*shift)[axis], snapStep(camera, aids));
    return Spot{position, plane.vector};
}

bool addWaypoint(Session& session, Id path, const Vec3& position) {
    const bool added =
        session.apply(path == Id::None ? "Draw path" : "Add point", [&](doc::Document& document) {
            path = extendPath(document, path, position, doc::Curve::Centripetal);
        });
    if (added) selectLastPoint(session, path);
    return added;
}

std::unique_ptr<Gesture> beginPenPoint(Stage stage, Id path, const Spot& spot, const Pointer& press) {
    return std::make_unique<PenPoint>(std::move(stage), path, spot, press);
}

std::unique_ptr<Gesture> beginStroke(Stage stage, const Spot& spot, const Pointer& press) {
    return std::make_unique<Stroke>(std::move(stage), spot, press);
}

} // namespace arcline::editor
