#include "base/json_size.hpp"
#include "base/text.hpp"
#include "document/io/value_reader.hpp"
#include "document/model/folders.hpp"
#include "document/model/screen.hpp"
#include "export/bezier.hpp"
#include "export/exporters.hpp"
#include "export/files/recognise.hpp"
#include "export/points.hpp"
#include "motion/build/open.hpp"
#include "motion/core/rhythm.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace arcline::exchange {
namespace {

using motion::Motion;

bool isGodot(Format format) {
    return format == Format::Godot3 || format == Format::Godot4;
}

bool holdsOnlyPaths(Format format) {
    return format == Format::Bezier || format == Format::Svg;
}

Expected<void> checkRequest(const ExportRequest& request, const doc::Document& document) {
    if (request.tolerance && !toleranceLimits.holds(*request.tolerance))
        return Failure{Message("the tolerance must be from {0} to {1}.", exactNumber(toleranceLimits.lowest),
                               toleranceLimits.highest)};
    if (const auto& range = request.range;
        range &&
        !(range->from < range->to && doc::anyNumber.holds(range->from) && doc::anyNumber.holds(range->to)))
        return Failure{Message("the range must end after it begins, within {0} s of 0.", doc::largestNumber)};
    if (!scaleLimits.holds(request.scale))
        return Failure{Message("the scale must be from {0} to {1}.", exactNumber(scaleLimits.lowest),
                               scaleLimits.highest)};
    if (request.origin == Origin::TopLeft && !doc::screenOf(document))
        return Failure{
            "the top left origin needs a screen frame. Give the document a 2D plane and a screen frame."};
    if (request.format == Format::Html && (request.scale != 1 || request.origin != Origin::Center))
        return Failure{
            "a page fits the scene to its window, so it takes no scale or origin. Leave them out."};
    if (request.keys && !isGltf(request.format))
        return Failure{"only glTF has a choice of keys. Leave the keys out."};
    if ((request.physics || request.step || request.damping) && request.format != Format::Launches)
        return Failure{"only launches have a physics engine, a step and a damping. Leave them out."};
    if (!request.axes || accepts(request.format, *request.axes, document)) return {};
    return Failure{
        Message(isGodot(request.format) && request.axes == Engine::Screen
                    ? "{0} cannot be written with the axes {1} unless the plane is xy. Leave the axes out to "
                      "get the format's own."
                    : "{0} cannot be written with the axes {1}. Leave the axes out to get the format's own.",
                infoOf(request.format).key, inQuotes(infoOf(*request.axes).key))};
}

using ByName = std::unordered_map<std::string_view, const Motion*>;

Expected<std::vector<const Motion*>> choose(const motion::SolvedScene& scene, const ExportRequest& request) {
    const std::vector<std::string>& wanted = request.tracks;
    const bool launches = request.format == Format::Launches;
    const auto fits = [&](const Motion& motion) {
        if (launches) return motion.track->as<doc::Launch>() != nullptr;
        return !holdsOnlyPaths(request.format) || motion.track->as<doc::Path>() ||
               (motion.track->as<doc::Instance>() && hasCurve(motion));
    };
    if (const auto known = doc::checkGroups(scene.document, request.groups); !known) return known.error();
    std::vector<const Motion*> motions;
    std::vector<std::string_view> names;
    ByName byName;
    std::unordered_set<const Motion*> chosen;
    for (const auto& motion : scene.motions) {
        byName.emplace(motion->track->name, motion.get());
        names.emplace_back(motion->track->name);
        const bool included =
            request.groups.empty() ? wanted.empty() : doc::isInAny(motion->track->group, request.groups);
        if (included && !motion->track->part && fits(*motion))
            motions.push_back(*chosen.insert(motion.get()).first);
    }
    for (const std::string& name : wanted) {
        const Motion* motion = byName[name];
        if (!motion)
            return Failure{Message("there is no track named {0}. {1}", inQuotes(name),
                                   names.empty()
                                       ? "The document has no tracks."
                                       : Message("Did you mean {0}?", inQuotes(nearestWord(name, names))))};
        if (!fits(*motion))
            return Failure{Message(
                launches ? "{0} holds only launches, and {1} is not one. Choose another track or format."
                         : "{0} holds only paths, and {1} is not one. Choose another track or format.",
                infoOf(request.format).key, inQuotes(name))};
        if (chosen.insert(motion).second) motions.push_back(motion);
    }
    for (const Motion* motion : motions) {
        if (!motion->status.solved()) return Failure{Message("{0}.", motion::describeFailure(*motion))};
    }
    return motions;
}

Axes engineAxesFor(const ExportRequest& request, const doc::Document& document) {
    if (isGltf(request.format)) return Axes::gltf(document, request.axes);
    if (isGodot(request.format))
        return {document, isGodot2D(document, request.axes) ? Engine::Screen : Engine::Godot};
    return request.axes && request.format != Format::Svg ? Axes(document, *request.axes) : Axes();
}

Axes axesFor(const ExportRequest& request, const doc::Document& document) {
    Vec3 origin(0);
    if (request.origin == Origin::TopLeft) {
        const Vec2 half = *doc::screenOf(document) / 2.0;
        origin = -half.x * unitX + half.y * doc::screenUp(document);
    }
    return engineAxesFor(request, document).measured(request.scale, origin);
}

Expected<Exported> write(Job& job) {
    switch (job.request.format) {
    case Format::Clip: return writeClip(job);
    case Format::Dotween: return writeDotween(job);
    case Format::Csv: return writeCsv(job);
    case Format::Gltf:
    case Format::Glb: return writeGltf(job);
    case Format::Godot3:
    case Format::Godot4: return writeGodot(job);
    case Format::Bezier: return writeBezier(job);
    case Format::Svg: return writeSvg(job);
    case Format::Launches: return writeLaunches(job);
    case Format::Html: return writePage(job);
    case Format::Points: break;
    }
    return writePoints(job);
}

// A track may be named like another's copy.
void warnOfClashes(const Job& job, Exported& exported) {
    ByName owners;
    for (const Motion* motion : job.motions) {
        if (motion->timing().copies > 1) owners.emplace(motion->track->name, motion);
    }
    for (const Motion* motion : job.motions) {
        const std::string_view name = motion->track->name;
        const std::size_t mark = name.rfind('#');
        const Motion* owner = mark == std::string_view::npos ? nullptr : owners[name.substr(0, mark)];
        if (!owner) continue;
        const double copy = parseNumber(name.substr(mark + 1)).value_or(0);
        if (copy >= 1 && copy < static_cast<double>(owner->timing().copies))
            exported.warnings.push_back(
                Message("the track {0} is named like a copy of {1}. Rename it to tell them apart.",
                        inQuotes(name), inQuotes(owner->track->name)));
    }
}

} // namespace

bool accepts(Format format, Engine engine, const doc::Document& document) {
    if (format == Format::Html) return false;
    if (isGltf(format)) return engine != Engine::Screen;
    if (format == Format::Svg) return engine == Engine::Screen;
    return !isGodot(format) || engine == Engine::Godot || isGodot2D(document, engine);
}

bool isGodot2D(const doc::Document& document, std::optional<Engine> engine) {
    return document.plane == doc::Plane::XY && engine.value_or(Engine::Screen) == Engine::Screen;
}

bool ExportRequest::asksFor(const doc::Track& track) const {
    return (tracks.empty() && groups.empty()) || std::ranges::count(tracks, track.name) > 0 ||
           doc::isInAny(track.group, groups);
}

Format formatFor(Format format, const std::filesystem::path& file) {
    const bool binary = file.extension() == ".glb" || file.extension() == ".GLB";
    return format == Format::Gltf && binary ? Format::Glb : format;
}

double defaultTolerance(const doc::Document& document) {
    return doc::isInPixels(document) ? 0.05 : 0.001;
}

Expected<Exported> exportScene(const motion::SolvedScene& scene, const ExportRequest& request,
                               const std::atomic<bool>* stop, Progress* progress) {
    if (request.tuning != scene.document.tuning) {
        const Expected<motion::SolvedScene> other = motion::retuned(scene, request.tuning, {.stop = stop});
        if (stop && *stop) return Failure{"the export was stopped."};
        if (!other) return Failure{Message("{0}.", other.error().message)};
        return exportScene(*other, request, stop, progress);
    }
    if (const auto sound = checkRequest(request, scene.document); !sound) return sound.error();
    Expected<std::vector<const Motion*>> motions = choose(scene, request);
    if (!motions) return motions.error();
    if (request.format == Format::Points || request.format == Format::Csv) {
        if (const auto fits = checkPointCount(*motions); !fits) return fits.error();
    }
    Job job{scene,
            request,
            std::move(*motions),
            axesFor(request, scene.document),
            {.stop = stop, .shownKeys = progress ? &progress->keys : nullptr},
            request.tolerance.value_or(defaultTolerance(scene.document)),
            progress};
    Expected<Exported> written = write(job);
    if (!written) return written;
    Exported exported = std::move(*written);
    if (job.budget.stopped()) return Failure{"the export was stopped."};
    if (job.budget.spent())
        return Failure{Message("the export would need more than {0} keys. Raise the tolerance, shorten the "
                               "range, or export fewer tracks.",
                               clip::Budget::mostKeys)};
    if (request.format == Format::Clip && !checkSize(exported.bytes))
        return Failure{"the clip would be too large to load. Raise the tolerance, or export fewer tracks."};
    if (isGodot(request.format)) exported.bytes = withExportMark(std::move(exported.bytes), "; ");
    for (const Motion* motion : job.motions) {
        if (holdsOnlyPaths(request.format) && !motion::rhythmOfModifiers(*motion).isStill())
            exported.warnings.push_back(Message("this format holds the curve of {0} without its modifiers.",
                                                inQuotes(motion->track->name)));
    }
    if (!holdsOnlyPaths(request.format))
        warnOfClashes(job, exported);
    else if (job.motions.empty())
        exported.warnings.emplace_back("the document has no path, and this format holds nothing else.");
    return exported;
}

} // namespace arcline::exchange
