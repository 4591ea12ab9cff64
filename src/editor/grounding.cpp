#include "editor/grounding.hpp"

#include "checks/bounds.hpp"
#include "editor/level.hpp"
#include "editor/path_edits.hpp"
#include "editor/rounding.hpp"
#include "editor/subject.hpp"
#include "motion/launch.hpp"
#include "motion/path.hpp"

namespace arcline::editor {
namespace {

class Draper {
public:
    Draper(doc::Track& track, const Ground& ground, const Drape& settings)
        : track_(track), path_(std::get<doc::Path>(track.body)), ground_(ground), settings_(settings),
          original_(motion::segmentsOf(path_)) {
        // One control point cannot follow the slope at both ends.
        if (path_.curve == doc::Curve::Quadratic) setCurve(path_, doc::Curve::Cubic);
        for (std::size_t i = 0; i <= path_.segmentCount(); ++i)
            parameters_.push_back(static_cast<double>(i));
    }

    void run() {
        for (std::size_t i = 0; i < path_.points.size(); ++i)
            path_.points[i].position.y = heightAt(path_.points[i].position, parameters_[i]);
        const std::size_t most = path_.points.size() + 2000;
        for (bool added = true; std::exchange(added, false);) {
            if (path_.curve == doc::Curve::Cubic) tiltHandles();
            const std::vector<curves::Cubic> segments = motion::segmentsOf(path_);
            for (std::size_t i = path_.segmentCount(); i-- > 0 && path_.points.size() < most;) {
                if (!strays(segments[i], i)) continue;
                split(i);
                added = true;
            }
        }
    }

private:
    Vec3 originalAt(double parameter) const {
        const std::size_t segment = std::min(static_cast<std::size_t>(parameter), original_.size() - 1);
        return original_[segment].position(parameter - static_cast<double>(segment));
    }

    // The path's old height picks the storey, where there are several.
    double heightAt(const Vec3& place, double parameter) const {
        const double was = originalAt(parameter).y;
        const std::optional<double> ground = ground_({place.x, was, place.z});
        return roundTo(ground ? *ground + settings_.height : was, 4);
    }

    bool strays(const curves::Cubic& segment, std::size_t index) const {
        const Vec3 middle = segment.position(0.5);
        const double across =
            groundLength(middle - segment.position(0)) + groundLength(segment.position(1) - middle);
        // No number of points follows a cliff.
        if (across < 4 * settings_.tolerance || parameters_[index + 1] - parameters_[index] < 1e-4)
            return false;
        const int samples = static_cast<int>(std::clamp(across / settings_.tolerance / 4, 8.0, 256.0));
        for (int i = 1; i < samples; ++i) {
            const double u = static_cast<double>(i) / samples;
            const double parameter = std::lerp(parameters_[index], parameters_[index + 1], u);
            const Vec3 at = segment.position(u);
            if (std::abs(at.y - heightAt(at, parameter)) > 0.8 * settings_.tolerance) return true;
        }
        return false;
    }

    void split(std::size_t segment) {
        const double parameter = (parameters_[segment] + parameters_[segment + 1]) / 2;
        const std::size_t index = insertPoint(track_, static_cast<double>(segment) + 0.5);
        parameters_.insert(parameters_.begin() + static_cast<std::ptrdiff_t>(index), parameter);
        Vec3& position = path_.points[index].position;
        position = rounded(originalAt(parameter), 4);
        position.y = heightAt(position, parameter);
    }

    void tiltHandles() {
        for (std::size_t i = 0; i < path_.points.size(); ++i) {
            doc::Point& point = path_.points[i];
            const auto rise = [&](const Vec3& handle) {
                return heightAt(point.position + handle, parameters_[i]) - point.position.y;
            };
            point.in.y = roundTo(rise(point.in), 4);
            point.out.y = roundTo(rise(point.out), 4);
            const double span = groundLength(point.in) + groundLength(point.out);
            if (point.handles == doc::HandleMode::Auto) point.handles = doc::HandleMode::Aligned;
            if (span == 0 || groundLength(point.out - point.in) < 0.999 * span) continue;
            // It was smooth from above, and stays so from the side.
            const double slope = (point.out.y - point.in.y) / span;
            point.in.y = roundTo(-slope * groundLength(point.in), 4);
            point.out.y = roundTo(slope * groundLength(point.out), 4);
        }
    }

    doc::Track& track_;
    doc::Path& path_;
    const Ground& ground_;
    Drape settings_;
    std::vector<curves::Cubic> original_;
    std::vector<double> parameters_; // Of each segment's ends, on the original.
};

// The parts of a whole item that may come to rest on the ground.
std::vector<Vec3> feetOf(const Editor& editor, const Subject::Part& part) {
    if (part.handle.kind != Handle::Kind::Whole && part.handle.kind != Handle::Kind::Center)
        return {part.position};
    const doc::Document& document = editor.session.document();
    if (const doc::Obstacle* obstacle = document.findObstacle(part.handle.owner))
        return {
            {obstacle->center.x, checks::Bounds::of(motion::solidOf(*obstacle)).low.y, obstacle->center.z}};
    std::vector<Vec3> feet;
    for (const PlacedHandle& placed : editor.viewport.handles()) {
        if (placed.handle.owner == part.handle.owner && isPlace(placed.handle))
            feet.push_back(placed.position);
    }
    return feet.empty() ? std::vector{part.position} : feet;
}

} // namespace

void drape(doc::Track& track, const Ground& ground, const Drape& settings) {
    Draper(track, ground, settings).run();
}

void drapeSelection(Editor& editor, const Drape& settings) {
    bool metGround = false;
    const Ground ground = [&](const Vec3& point) {
        const std::optional<double> height = editor.level->groundAt(point);
        metGround |= height.has_value();
        return height;
    };
    doc::Document draped = editor.session.document();
    std::size_t added = 0;
    for (const Id item : editor.session.selection().items) {
        const doc::Track* track = editor.session.document().find(item);
        if (!track || !track->as<doc::Path>()) continue;
        drape(draped.edit(item), ground, settings);
        added += draped.find(item)->as<doc::Path>()->points.size() - track->as<doc::Path>()->points.size();
    }
    if (!metGround)
        editor.session.refuse("there is no scenery above or below the path");
    else if (editor.session.apply("Drape", [&](doc::Document& document) { document = draped; }))
        editor.notice = concat("Draped. Points added: ", added, ".");
}

void dropSelection(Editor& editor) {
    editor.viewport.refresh();
    const std::shared_ptr<const Scene> scene = editor.session.sharedScene();
    const Subject subject = Subject::of(*scene, editor.session.selection(), editor.viewport.handles());
    const auto fall = [&](const Subject::Part& part) {
        double gap = infinity;
        for (const Vec3& foot : feetOf(editor, part))
            gap = std::min(gap, foot.y - editor.level->groundAt(foot).value_or(0));
        return Affine::moving(-roundTo(gap, 4) * unitY);
    };
    editor.session.apply("Drop to the ground",
                         [&](doc::Document& document) { subject.apply(document, *scene, fall); });
}

} // namespace arcline::editor
