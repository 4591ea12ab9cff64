#include "editor/files/import_trial.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "editor/edits/track_edits.hpp"
#include "motion/path/path.hpp"

#include <algorithm>
#include <unordered_map>

namespace arcline::editor {
namespace {

// By a map, since a drawing may bring thousands of tracks.
std::vector<Id> addTracks(doc::Document& document, const doc::Document& source) {
    std::unordered_map<std::string, std::size_t> taken; // With the last number that each was given.
    for (const auto& track : document.tracks)
        taken.emplace(track->name, 1);
    for (const doc::Obstacle& obstacle : document.obstacles)
        taken.emplace(obstacle.name, 1);
    std::vector<Id> added;
    for (const auto& original : source.tracks) {
        doc::Track track = *original;
        while (!taken.emplace(track.name, 1).second)
            track.name = concat(original->name, " ", ++taken[original->name]);
        track.color = colorOf(track, document.tracks.size());
        added.push_back(document.add(std::move(track)));
    }
    return added;
}

std::vector<Vec3> outlineOf(const motion::Motion& motion, std::size_t most) {
    const doc::Feed* feed = motion.track->as<doc::Feed>();
    const std::size_t spans = feed ? feed->fixes.size() - 1 : motion.course()->spline.segments().size();
    const std::size_t steps =
        std::clamp<std::size_t>(feed ? spans : spans * std::clamp<std::size_t>(most / spans, 1, 12), 1, most);
    std::vector<Vec3> points;
    for (std::size_t i = 0; i <= steps; ++i) {
        if (feed) {
            points.push_back(feed->fixes[i * spans / steps].position);
            continue;
        }
        const curves::Spline& spline = motion.course()->spline;
        points.push_back(
            spline.position(spline.atParameter(static_cast<double>(i * spans) / static_cast<double>(steps))));
    }
    return points;
}

void drawSketch(ImportTrial& trial) {
    constexpr std::size_t mostPoints = 6000; // Dear ImGui may count a window's vertices in 16 bits.
    const std::size_t stride = 1 + trial.added.size() / 1000;
    trial.low = Vec3(infinity);
    trial.high = Vec3(-infinity);
    for (std::size_t i = 0; i < trial.added.size(); i += stride) {
        const motion::Motion& motion = *trial.scene->find(trial.added[i]);
        if (!motion.track->as<doc::Feed>() && !motion.course()) continue;
        trial.sketch.push_back(
            {colorOf(*motion.track, 0), outlineOf(motion, mostPoints * stride / trial.added.size())});
        for (const Vec3& point : trial.sketch.back().points) {
            trial.low = glm::min(trial.low, point);
            trial.high = glm::max(trial.high, point);
        }
    }
}

// A document that holds only a level takes on Godot's numbers with its curves.
bool followsGodot(const doc::Document& document, const importer::Report& report) {
    return report.format == importer::Format::Godot && !report.flat && !document.plane &&
           document.handedness == doc::Handedness::Left && doc::hasMeshScenery(document);
}

importer::Imported readFor(const doc::Document& document, std::string_view bytes, importer::Options options,
                           const std::atomic<bool>& stop) {
    const bool bare = document.tracks.empty() && document.obstacles.empty();
    if (!bare || !document.scenery.empty())
        options.into = {document.handedness, document.plane, doc::hasMeshScenery(document)};
    importer::Imported imported = importer::read(bytes, options, &stop);
    if (!imported.document || !bare || !followsGodot(document, imported.report)) return imported;
    options.into->handedness = doc::Handedness::Right;
    imported = importer::read(bytes, options, &stop);
    imported.report.notes.push_back({importer::Note::Kind::Assumed,
                                     "The scenery is from Godot too, so the document becomes right-handed."});
    std::ranges::stable_sort(imported.report.notes, {}, &importer::Note::kind);
    return imported;
}

} // namespace

ImportTrial ImportTrial::run(const Request& request, const std::atomic<bool>& stop) {
    if (request.file.empty()) return {};
    const Expected<std::string> bytes = readFile(request.file);
    if (!bytes) return {.error = bytes.error().message};
    doc::Document document = request.into->document;
    importer::Options options = request.options;
    options.name = utf8(request.file.filename());
    options.folder = request.file.parent_path();
    options.advice = importer::Options::Advice::Dialog;
    importer::Imported imported = readFor(document, *bytes, options, stop);
    ImportTrial trial{std::move(imported.report)};
    if (!imported.document) {
        trial.error = locate(imported.document.error(), options.name).message;
        return trial;
    }
    document.handedness = imported.document->handedness;
    document.plane = imported.document->plane;
    trial.added = addTracks(document, *imported.document);
    const auto scene = std::make_shared<const SolvedScene>(
        motion::build(document, request.into.get(), {.simulate = false, .stop = &stop}));
    if (stop) return {};
    if (const motion::Motion* invalid = scene->firstInvalid()) {
        trial.error = locate({motion::describeFailure(*invalid)}, options.name).message;
        return trial;
    }
    trial.scene = scene;
    drawSketch(trial);
    return trial;
}

} // namespace arcline::editor
