#include "editor/files/import_trial.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "editor/edits/track_edits.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

// Those that are new come last.
void colourNewTracks(doc::Document& document, std::size_t first) {
    for (std::size_t index = first; index < document.tracks.size(); ++index) {
        doc::Track track = *document.tracks[index];
        track.color = colorOf(track, index);
        document.tracks[index] = std::make_shared<const doc::Track>(std::move(track));
    }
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

Message planOfUpdate(const importer::Merged& merged) {
    if (merged.updated + merged.added == 0) return "No track will change.";
    const auto tracks = [](std::size_t count) { return Message::plural("{0} track", "{0} tracks", count); };
    if (merged.updated == 0) return Message("This will add {0}.", tracks(merged.added));
    return Message("{0} The timing, markers and links that you added are kept.",
                   merged.added == 0 ? Message("This will update {0}.", tracks(merged.updated))
                                     : Message("This will update {0} and add {1}.", tracks(merged.updated),
                                               tracks(merged.added)));
}

// A document that holds only a level takes on Godot's numbers with its curves.
bool followsGodot(const doc::Document& document, const importer::Report& report) {
    return report.format == importer::Format::Godot && !report.flat && !document.plane &&
           document.handedness == doc::Handedness::Left && doc::hasMeshScenery(document);
}

importer::Imported readFor(const doc::Document& document, std::string_view bytes, importer::Options options,
                           const std::atomic<bool>& stop, std::atomic<double>* progress) {
    const bool bare = document.tracks.empty() && document.obstacles.empty();
    importer::aimAt(document, options);
    importer::Imported imported = importer::read(bytes, options, &stop, progress);
    if (!imported.document || !bare || !followsGodot(document, imported.report)) return imported;
    options.into->handedness = doc::Handedness::Right;
    imported = importer::read(bytes, options, &stop);
    imported.report.notes.push_back({importer::Note::Kind::Assumed,
                                     "The scenery is from Godot too, so the document becomes right-handed."});
    return imported;
}

} // namespace

importer::Options ImportTrial::optionsFor(const std::filesystem::path& file, importer::Options options) {
    options.name = utf8(file.filename());
    options.folder = file.parent_path();
    options.advice = importer::Options::Advice::Dialog;
    options.usualCameras = importer::Cameras::Lens;
    return options;
}

ImportTrial ImportTrial::run(const Request& request, const std::atomic<bool>& stop) {
    if (request.file.empty()) return {};
    const doc::Document& before = request.into->document;
    const importer::Options options = optionsFor(request.file, request.options);
    std::shared_ptr<const importer::Imported> imported = request.imported;
    if (!imported) {
        const Expected<std::string> bytes = readFile(request.file);
        if (!bytes) return {.error = bytes.error().message};
        imported = std::make_shared<const importer::Imported>(
            readFor(before, *bytes, options, stop, request.progress.get()));
    }
    ImportTrial trial{imported->report};
    if (!imported->document) {
        trial.error = locate(imported->document.error(), options.name).message;
        return trial;
    }
    importer::Merged merged = importer::merge(before, *imported, options, request.wishes);
    doc::Document& document = merged.document;
    colourNewTracks(document, before.tracks.size());
    trial.imported = imported;
    trial.offers = std::move(merged.offers);
    trial.importedBefore = merged.importedBefore;
    trial.updates = merged.updates;
    for (const importer::Offer& offer : trial.offers) {
        if (offer.ticked && offer.track != Id::None) trial.added.push_back(offer.track);
    }
    std::vector<importer::Note>& notes = trial.report.notes;
    const bool takesAll = !trial.updates && trial.added.size() == imported->items.size();
    trial.outcome = takesAll ? notes.front().text : merged.summary;
    if (trial.updates) trial.plan = planOfUpdate(merged);
    notes.insert(notes.begin(), merged.notes.begin(), merged.notes.end());
    std::ranges::stable_sort(notes, {}, &importer::Note::kind);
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
