#include "editor/playtest/playtest.hpp"
#include "editor/scenery/level.hpp"
#include "motion/emitter/emitter.hpp"
#include "view/cast.hpp"
#include "view/comparisons.hpp"
#include "view/layers.hpp"
#include "view/looks.hpp"
#include "view/missile_guides.hpp"
#include "view/pattern_guides.hpp"
#include "view/playtest.hpp"
#include "view/shadows.hpp"
#include "view/specks.hpp"
#include "view/trails.hpp"
#include "view/vision.hpp"

namespace arcline::view {
namespace {

constexpr double flashSeconds = 0.45;
constexpr std::size_t throng = 2'000; // Objects, from which those of far tracks are dots.

class ObjectPainter {
public:
    ObjectPainter(Pen& pen, Labels& labels, const editor::Editor& editor, const editor::Camera& camera,
                  bool asInGame = false)
        : pen_(pen), labels_(labels), editor_(editor), lens_(camera),
          drops_(editor.overlays.dropLines && !camera.flat() && !asInGame), asInGame_(asInGame),
          time_(editor.playback.time), flat_(editor.session.document().plane == doc::Plane::XY) {}

    void paintBodies(const motion::Motion& motion) {
        const Rgba color = colorOf(editor_.session.scene(), motion.track->id);
        const std::size_t copies = motion.timing().copies;
        const scenery::Placed* standIn = editor_.level->standInOf(motion.track->id);
        for (std::size_t copy = 0; copy < copies; ++copy) {
            const Pose pose = motion.pose(time_, copy);
            if (!pose.visible) continue;
            const Look look = Look::of(motion, time_, copy);
            if (standIn && !asInGame_ && copy < 64 && isTiny(*standIn, pose))
                pen_.dot(pose.position, 9, color.faded(0),
                         color.towards(ink::white, 0.5).faded(look.opacity));
            if (!standIn && !motion.track->traits().still && pose.aspect == 0 && look.opacity > 0)
                dart(pose,
                     copy == 0      ? 17
                     : copies > 200 ? 7
                                    : 12,
                     look.on(color.towards(ink::white, 0.25)), motion.track->bodyRadius());
            if (motion.track->bodyRadius() > 0 && copy < 64 && !asInGame_)
                pen_.body(render::Mesh::Sphere, pose.position, Vec3(motion.track->bodyRadius()), noRotation,
                          color.faded(0.14 * look.opacity));
            if (copy > 0 || !drops_) continue;
            const Vec3 foot = isCrowded(editor_)
                                  ? onGround(pose.position)
                                  : footUnder(editor_, pose.position).value_or(onGround(pose.position));
            if (foot.y == pose.position.y) continue;
            pen_.fade(pose.position, foot, color.faded(0.1), color.faded(0.5));
            pen_.dot(foot, 2.5, color.faded(0.6), color.faded(0.6));
        }
    }

    void paintShots(const motion::Motion& motion) {
        const Rgba color = colorOf(editor_.session.scene(), motion.track->id);
        const bool hasStandIn = editor_.level->standInOf(motion.track->id) != nullptr;
        std::vector<std::uint32_t> shots;
        std::vector<glm::vec3> places;
        motion.emitter()->addInFlight(time_, shots, places);
        if (shots.size() > throng) {
            if (!hasStandIn) pen_.dots(places, 2.25, color.towards(ink::white, 0.4), ink::background);
            return;
        }
        for (const std::uint32_t shot : shots) {
            const Pose pose = motion.pose(time_, shot);
            const Look look = Look::of(motion, time_, shot);
            if (!hasStandIn && look.opacity > 0)
                dart(pose, 9, look.on(color.towards(ink::white, 0.25)), motion.track->bodyRadius());
            if (motion.track->bodyRadius() > 0 && !asInGame_)
                pen_.body(render::Mesh::Sphere, pose.position, Vec3(motion.track->bodyRadius()), noRotation,
                          color.faded(0.14 * look.opacity));
        }
    }

    /// Whether the whole track is small on the screen, or off it.
    bool isFar(const editor::Bounds& bounds, const Vec2& screen) const {
        return glm::distance(bounds.low, bounds.high) <
                   150 * lens_.unitsPerPixel((bounds.low + bounds.high) / 2.0) ||
               !lens_.mayReach(bounds, screen / 2.0, glm::length(screen));
    }

    void paintGuides(const motion::Motion& motion) {
        const bool selected = editor_.session.selection().has(motion.track->id);
        const bool aided =
            editor_.overlays.ghosts || editor_.overlays.upVectors || editor_.viewport.tool().showsUpVectors();
        if (motion.hasLens() && !motion.track->traits().rig)
            drawLens(pen_, lens_, editor::sightOf(editor_.session.scene(), motion, time_),
                     colorOf(editor_.session.scene(), motion.track->id), selected);
        if (!selected && !aided && motion.track->as<doc::Path>() && motion.track->markers.empty()) return;
        const Rgba color = colorOf(editor_.session.scene(), motion.track->id);
        if (motion.track->traits().rig) {
            drawFrustum(pen_, editor_.session.scene(), motion, time_, color, selected);
            return;
        }
        if (selected) drawSteering(pen_, labels_, lens_, motion, time_);
        if (selected) drawMissileGuides(pen_, labels_, motion, time_, color);
        if (selected) drawPatternGuides(pen_, labels_, editor_, motion, color);
        flashMarkers(motion, color);
        const bool inFocus = (selected || !editor_.session.selectedMotion()) && !motion.track->traits().still;
        if (showsOnionSkins(editor_, motion) && !editor_.level->standInOf(motion.track->id))
            paintGhosts(motion, color);
        if (inFocus && (editor_.overlays.upVectors || editor_.viewport.tool().showsUpVectors()))
            paintUpVectors(motion);
    }

private:
    // At its true size it would be lost among the lines, so it gets a ring.
    bool isTiny(const scenery::Placed& standIn, const Pose& pose) const {
        const std::array<Vec3, 8> corners = standIn.corners();
        std::array sides{glm::distance(corners[0], corners[1]), glm::distance(corners[0], corners[2]),
                         glm::distance(corners[0], corners[4])};
        std::ranges::sort(sides);
        return sides[1] < 5 * lens_.unitsPerPixel(pose.position);
    }

    // In a game's picture it is no smaller than the body that it stands for.
    void dart(const Pose& pose, double pixels, Rgba color, double radius = 0) {
        drawDart(pen_, lens_, pose,
                 asInGame_ ? std::max(pixels, radius / lens_.unitsPerPixel(pose.position)) : pixels, color,
                 flat_);
    }

    void paintGhosts(const motion::Motion& motion, Rgba color) {
        for (const OnionSkin& skin : onionSkins) {
            const Pose pose = motion.pose(time_ + skin.seconds);
            if (pose.visible) dart(pose, 14, (skin.seconds < 0 ? ink::grey : color).faded(skin.opacity));
        }
    }

    void paintUpVectors(const motion::Motion& motion) {
        const int count = std::clamp(motion.sampleCount() / 2, 16, 200);
        for (int i = 0; i <= count; ++i) {
            const Pose pose = motion.pose(motion.clock().start + motion.clock().duration * i / count);
            const Vec3 tip =
                pose.position + pose.rotation * unitY * (24 * lens_.unitsPerPixel(pose.position));
            pen_.fade(pose.position, tip, ink::axes[1].faded(0.4), ink::axes[1], 1.5);
        }
    }

    // By the playhead alone, with no memory, so scrubbing shows the same as playing.
    void flashMarkers(const motion::Motion& motion, Rgba color) {
        int shown = 0;
        for (const Crossing& crossing : Track(motion).crossings(time_ + 1e-6, time_ - flashSeconds)) {
            if (++shown > 8) break;
            if (crossing.marker->name == "apex" && motion.flightPath()) continue;
            if (crossing.marker->name == doc::doneMarker && motion.emitter()) continue;
            const double age = std::clamp((time_ - crossing.time) / flashSeconds, 0.0, 1.0);
            const Vec3 at = motion.position(crossing.time);
            pen_.dot(at, 9 + 15 * age, ink::white.faded(0.45 * (1 - age)),
                     color.towards(ink::white, 0.6).faded(1 - age));
            // Where the selected track's own label is, which this then takes the place of.
            labels_.push_back({at, Message::verbatim(crossing.marker->name), ink::white, {-12, -37}});
        }
    }

    Pen& pen_;
    Labels& labels_;
    const editor::Editor& editor_;
    editor::Camera::Lens lens_;
    bool drops_;
    bool asInGame_;
    double time_;
    bool flat_;
};

} // namespace

bool isActing(const editor::Editor& editor, const motion::Motion& motion) {
    const doc::Track& track = *motion.track;
    if (track.hidden || !motion.status.solved()) return false;
    return !track.part ||
           (editor.session.selection().has(track.id) && editor.viewport.inPlace().track != track.id);
}

bool showsOnionSkins(const editor::Editor& editor, const motion::Motion& motion) {
    return editor.overlays.ghosts && !motion.track->traits().still &&
           (!editor.session.selectedMotion() || editor.session.selection().has(motion.track->id));
}

void drawDart(Pen& pen, const editor::Camera::Lens& lens, const Pose& pose, double pixels, Rgba color,
              bool flat) {
    // In the XY plane an object's front is +X, and it lies flat to the screen.
    const Quat model = flat ? Quat(0.5, 0.5, 0.5, 0.5) : noRotation;
    const Vec3 scale = flat ? Vec3(pose.scale.y, pose.scale.z, pose.scale.x) : pose.scale;
    pen.body(render::Mesh::Dart, pose.position, scale * (pixels * lens.unitsPerPixel(pose.position)),
             pose.rotation * model, color);
}

void drawObjects(Pen& pen, Labels& labels, Specks& specks, const editor::Editor& editor) {
    drawComparisons(pen, labels, editor);
    drawBodies(pen, specks, editor, editor.viewport.camera);
    ObjectPainter painter(pen, labels, editor, editor.viewport.camera);
    for (const auto& motion : editor.session.scene().motions) {
        if (isActing(editor, *motion) && !editor.playtest->standsInFor(motion->track->id))
            painter.paintGuides(*motion);
    }
    drawPlaytest(pen, editor);
}

void drawBodies(Pen& pen, Specks& specks, const editor::Editor& editor, const editor::Camera& camera,
                bool asInGame) {
    drawShadows(pen, editor, camera);
    drawVision(pen, editor);
    if (editor.overlays.trails) drawTrails(pen, editor);
    Labels none;
    ObjectPainter painter(pen, none, editor, camera, asInGame);
    const auto& entries = editor.viewport.traces().all();
    std::size_t objects = 0;
    for (std::size_t i = 0; i < entries.size() && objects <= throng; ++i)
        objects += entries[i]->motion->emitter() ? 1 : entries[i]->motion->timing().copies;
    specks.begin(editor, camera);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (objects > throng && specks.keep(i)) continue;
        const motion::Motion& motion = *entries[i]->motion;
        if (!isActing(editor, motion) || !motion.track->traits().hasObject) continue;
        if (editor.playtest->standsInFor(motion.track->id)) continue;
        if (motion.track->as<doc::Emitter>())
            painter.paintShots(motion);
        else if (objects > throng && !editor.level->standInOf(motion.track->id) &&
                 painter.isFar(entries[i]->bounds, camera.size))
            specks.add(i);
        else
            painter.paintBodies(motion);
    }
    specks.draw(pen);
}

} // namespace arcline::view
