#include "import/space.hpp"

#include "base/text.hpp"
#include "document/model/editor_keys.hpp"
#include "document/model/level_frame.hpp"
#include "document/model/limits.hpp"
#include "document/model/screen.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace arcline::importer {
namespace {

using doc::Handedness;
using doc::Plane;
using Matrix = glm::dmat3;

// `visit` also learns whether the vector is a position, and not a handle's offset.
template <class Visitor>
void forEachVector(std::vector<doc::Track>& tracks, Visitor visit) {
    for (doc::Track& track : tracks) {
        if (doc::Feed* feed = track.as<doc::Feed>()) {
            for (FeedFix& fix : feed->fixes)
                visit(fix.position, true);
            continue;
        }
        for (doc::Point& point : track.as<doc::Path>()->points) {
            visit(point.position, true);
            visit(point.in, false);
            visit(point.out, false);
            if (point.control) visit(*point.control, true);
        }
    }
}

void transform(Job& job, const Matrix& matrix) {
    job.axes = matrix * job.axes;
    forEachVector(job.tracks, [&](Vec3& vector, bool) { vector = matrix * vector; });
    if (glm::determinant(matrix) > 0) return;
    for (doc::Track& track : job.tracks) {
        if (doc::Path* path = track.as<doc::Path>()) {
            for (doc::Point& point : path->points)
                point.roll = -point.roll;
        }
    }
}

Vec3 extent(Job& job) {
    Vec3 low(infinity);
    Vec3 high(-infinity);
    forEachVector(job.tracks, [&](const Vec3& vector, bool position) {
        if (!position) return;
        low = glm::min(low, vector);
        high = glm::max(high, vector);
    });
    return high - low;
}

// Either way round, what is seen from above is what is seen from the front.
Matrix layingDown(Handedness handedness) {
    return handedness == Handedness::Right ? Matrix(unitX, -unitZ, unitY) : Matrix(unitX, unitZ, unitY);
}

// As in exchange::isPicture.
bool holdsPicture(const Destination& space) {
    return space.plane && !space.hasMeshes;
}

// The way back from `--axes unreal` to a left-handed document.
Matrix fromUnreal(const Destination& space) {
    return holdsPicture(space) ? Matrix(unitZ, unitX, unitY) : Matrix(-unitX, unitZ, unitY);
}

void turnUpright(Job& job, const Destination& space) {
    const bool bare = job.report.format == Format::Table || job.report.format == Format::Json;
    const bool onGround = job.flat && job.options.into && space.plane != Plane::XY && (!bare || space.plane);
    job.report.up =
        job.report.geographic ? UpAxis::Y : job.options.up.value_or(onGround ? UpAxis::Z : UpAxis::Y);
    if (job.report.up == UpAxis::Y) {
        const Vec3 size = extent(job);
        if (job.report.format != Format::Table || job.report.geographic || job.options.up ||
            job.options.fixes)
            return;
        if (job.flat && space.plane != Plane::XY)
            job.assume("With only x and y, the points stand upright.", "To lay them on the ground",
                       Setting::Up);
        else if (!job.flat && size.y > 0)
            job.assume("Y is taken to be up.", "If Z is, as in Blender and most trackers", Setting::Up);
        return;
    }
    if (!job.options.up)
        job.assume("The flat shapes are laid on the ground.", "To stand them upright", Setting::Up);
    if (job.flat)
        transform(job, layingDown(space.handedness));
    else if (job.handedness == Handedness::Left)
        transform(job, fromUnreal(space));
    else
        transform(job, layingDown(job.handedness.value_or(space.handedness)));
    job.note("Turned so that the file's z is up.");
}

void flatten(Job& job, const Destination& space) {
    const Vec3 size = extent(job);
    if (space.plane == Plane::XY && (job.report.geographic || size.y < size.z)) {
        transform(job, glm::transpose(layingDown(space.handedness)));
        job.note("Shown as from above, to suit the 2D document.");
    }
    // A document seen from above keeps heights: a launch needs them.
    if (space.plane != Plane::XY) return;
    bool lost = false;
    forEachVector(job.tracks, [&](Vec3& vector, bool) { lost = std::exchange(vector.z, 0) != 0 || lost; });
    if (lost) job.skip("Depth, for which the 2D document has no room");
}

// Speeds and sizes that the file gives in its own unit.
void scaleMeasures(doc::Track& track, double factor) {
    const auto scale = [&](double& value) { value = roundTo(value * factor, 12); };
    doc::Path* path = track.as<doc::Path>();
    if (path && path->speed) scale(*path->speed);
    if (path && path->drive) scale(path->drive->acceleration);
    if (track.lens && track.lens->size) scale(*track.lens->size);
}

// A level counts from its top left corner, and a screen frame is centred on the document's origin.
Vec3 originOfLevel(Job& job, const doc::Document& document) {
    const std::optional<Screen>& screen = job.options.screen;
    if (!screen || !job.flat || !(job.report.inPixels || job.report.format == Format::Godot)) return Vec3(0);
    job.report.origin = job.options.origin.value_or(
        job.report.inPixels || screen->countsFromTopLeft ? Origin::TopLeft : Origin::Centre);
    if (job.report.origin == Origin::Centre) return Vec3(0);
    if (job.options.origin || screen->countsFromTopLeft)
        job.note("The file's origin is put at the screen's top left corner.");
    else
        job.assume("The file's origin is put at the screen's top left corner.", "To keep its numbers",
                   Setting::Origin);
    return (doc::screenUp(document) * screen->height - unitX * screen->width) / 2.0;
}

void addLevel(Job& job, doc::Document& document, const Vec3& origin) {
    const auto placed = [&](const Vec3& place) { return job.axes * place * job.options.scale + origin; };
    const auto inRange = [](const Vec3& place) {
        return doc::anyNumber.holds(place.x) && doc::anyNumber.holds(place.y) &&
               doc::anyNumber.holds(place.z);
    };
    for (doc::Scenery backdrop : job.backdrops) {
        backdrop.id = doc::newId();
        backdrop.position = placed(backdrop.position);
        backdrop.scale = {Vec3(job.options.scale)};
        // Outside an XY document an image lies on the ground.
        if (document.plane != Plane::XY && job.axes[1] == unitY)
            backdrop.rotation.x = document.handedness == Handedness::Left ? -90 : 90;
        if (!inRange(backdrop.position)) refuse("a coordinate is too large to work with");
        document.scenery.push_back(std::move(backdrop));
    }
    if (job.frame && inRange(placed((*job.frame)[0])) && inRange(placed((*job.frame)[1])))
        doc::setLevelFrame(document, doc::LevelFrame{placed((*job.frame)[0]), placed((*job.frame)[1])});
    if (job.report.inPixels && job.options.scale == 1) doc::setEditorKey(document, "unit", Json::of("px"));
}

} // namespace

doc::Document settleSpace(Job& job) {
    const Options& options = job.options;
    if (!job.handedness) job.handedness = options.handedness;
    Destination space{job.handedness.value_or(Handedness::Left)};
    if (job.flat) space.plane = options.up == UpAxis::Z ? Plane::XZ : Plane::XY;
    if (options.into) space = *options.into;

    turnUpright(job, space);
    if (!job.flat && job.handedness && job.handedness != space.handedness) {
        // Tracks follow the meshes, but a picture stays as drawn and a map keeps east on the right.
        const bool mirrorsX = job.mirrorsX || !(holdsPicture(space) || job.report.geographic);
        transform(job, mirrorsX ? Matrix(-unitX, unitY, unitZ) : Matrix(unitX, unitY, -unitZ));
        job.note(Message("{0} is negated, since the file and the document differ in handedness.",
                         mirrorsX ? "x" : "z"));
    }
    if (options.into) flatten(job, space);
    doc::Document document;
    document.handedness = space.handedness;
    document.plane = space.plane;
    const Vec3 origin = originOfLevel(job, document);
    forEachVector(job.tracks, [&](Vec3& vector, bool position) {
        for (int axis = 0; axis < 3; ++axis) {
            if (options.scale != 1) vector[axis] = roundTo(vector[axis] * options.scale, 12);
            if (position && origin != Vec3(0)) vector[axis] = roundTo(vector[axis] + origin[axis], 9);
            if (!std::isfinite(vector[axis])) refuse("a coordinate is too large to work with");
            if (std::abs(vector[axis]) > doc::largestNumber)
                job.ask(Message("a coordinate is {0}, and the limit is ±1e9", vector[axis]), Setting::Unit);
        }
    });
    if (options.scale != 1) job.note(Message("Lengths are multiplied by {0}.", exactNumber(options.scale)));
    for (const auto& [track, turns] : job.turns)
        job.tracks[track].channels.push_back(channelOfTurns(turns, job.axes, space.plane == Plane::XY));
    for (std::size_t i = 0; options.scale != 1 && i < job.tracks.size(); ++i)
        scaleMeasures(job.tracks[i], options.scale);
    addLevel(job, document, origin);
    return document;
}

} // namespace arcline::importer
