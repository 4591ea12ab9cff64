#include "import/import.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "document/model/rules.hpp"
#include "import/charset.hpp"
#include "import/foreign.hpp"
#include "import/job.hpp"
#include "import/recognise.hpp"
#include "import/scan.hpp"
#include "import/space.hpp"
#include "import/vectors.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

constexpr auto table = std::to_array<FormatInfo>({
    {Format::Godot, "godot", "Godot scene or curve", {".tscn", ".tres", ".escn"}},
    {Format::Svg, "svg", "SVG drawing", {".svg"}},
    {Format::Table, "csv", "Table", {".csv", ".tsv", ".txt"}},
    {Format::Gpx, "gpx", "GPX file", {".gpx"}},
    {Format::Json, "json", "JSON points", {".json", ".geojson"}},
    {Format::Obj, "obj", "OBJ file", {".obj"}},
    {Format::Tiled, "tiled", "Tiled map", {".tmx", ".tmj"}},
    {Format::Unity, "unity", "Unity scene or prefab", {".unity", ".prefab"}},
    {Format::GameMaker, "gamemaker", "GameMaker path", {".yy"}},
    {Format::Gltf, "gltf", "glTF animation", {".gltf", ".glb"}},
    {Format::Ldtk, "ldtk", "LDtk project or level", {".ldtk", ".ldtkl"}},
    {Format::PathPlanner, "pathplanner", "PathPlanner path", {".path"}},
});
constexpr std::array readers{readGodot, readSvg,   readTable,     readGpx,  readJson, readObj,
                             readTiled, readUnity, readGameMaker, readGltf, readLdtk, readPathPlanner};
static_assert(readers.size() == table.size());

// In a spreadsheet's own file, "(1,5)" is a negative number.
bool mayBeCode(Job& job) {
    const std::string name = lowered(job.options.name);
    if (job.options.format || name.ends_with(".csv") || name.ends_with(".tsv")) return false;
    return job.report.format == Format::Table ||
           (job.report.format == Format::Json && formatOfName(name) != Format::Json && !job.peekJson());
}

Message summary(const Job& job) {
    std::array<std::size_t, 2> tracks{};
    std::array<std::size_t, 2> points{};
    for (const doc::Track& track : job.tracks) {
        const doc::Feed* feed = track.as<doc::Feed>();
        ++tracks[feed ? 1 : 0];
        points[feed ? 1 : 0] += track.traits().points;
    }
    job.report.points = points[0] + points[1];
    std::vector<Message> parts;
    if (tracks[0] > 0)
        parts.push_back(Message::plural("{0} path with {1}", "{0} paths with {1}", tracks[0],
                                        Message::plural("{0} point", "{0} points", points[0])));
    if (tracks[1] > 0)
        parts.push_back(Message::plural("{0} feed with {1}", "{0} feeds with {1}", tracks[1],
                                        Message::plural("{0} fix", "{0} fixes", points[1])));
    if (!job.backdrops.empty())
        parts.push_back(Message::plural("{0} backdrop", "{0} backdrops", job.backdrops.size()));
    return Message("{0}.", allOf(parts));
}

// A file's own speeds and times may contradict its shape.
Expected<void> checkPlayable(const doc::Track& track) {
    if (auto sound = doc::checkRules(track); !sound) return sound;
    const doc::Path* path = track.as<doc::Path>();
    const auto isTimed = [](const doc::Point& point) { return point.arrive.has_value(); };
    if (!path || !(path->speed || std::ranges::any_of(path->points, isTimed))) return {};
    const auto course = motion::Course::plan(std::make_shared<const doc::Track>(track), nullptr);
    return course ? Expected<void>() : course.error();
}

Format takeText(Job& job, std::string_view bytes) {
    refuseBinary(bytes, job.options.format ? job.options.format : formatOfName(job.options.name));
    // A mesh needs no text, so the editor can offer it whatever encoding its comments have.
    if (formatOfName(job.options.name) == Format::Obj && !isUtf8(bytes)) surveyObj(job.report, bytes);
    job.reach(0.1);
    job.replaceText(decode(bytes, job));
    const std::string_view text = job.text;
    if (trimmed(text).empty()) refuse("the file is empty");
    refuseConflict(job);
    if (!job.options.format) refuseForeignText(text, job.options.name);
    job.reach(0.3);
    return job.options.format ? *job.options.format : recogniseFormat(job);
}

doc::Document run(Job& job, std::string_view bytes) {
    if (bytes.size() > largestFile) refuse("the file is larger than 256 MB");
    if (!(job.options.scale >= 1e-9 && job.options.scale <= 1e9)) refuse("the unit must be from 1e-9 to 1e9");
    job.text = bytes;
    job.report.format = bytes.starts_with("glTF") ? Format::Gltf : takeText(job, bytes);
    if (!mayBeCode(job) || !readVectors(job)) readers[static_cast<std::size_t>(*job.report.format)](job);
    if (job.tracks.empty()) refuse("the file holds no path");

    job.report.flat = job.flat;
    doc::Document document = settleSpace(job);
    job.report.notes.insert(job.report.notes.begin(), {Note::Kind::Read, summary(job)});
    for (doc::Track& track : job.tracks) {
        if (const auto sound = checkPlayable(track); !sound)
            refuse(
                Message("the track {0} cannot be imported: {1}", excerpt(track.name), sound.error().message));
        if (doc::Path* path = track.as<doc::Path>()) {
            for (doc::Point& point : path->points)
                point.id = doc::newId();
        }
        document.add(std::move(track));
    }
    return document;
}

} // namespace

std::span<const FormatInfo> formats() {
    return table;
}

std::optional<Format> formatOfName(std::string_view name) {
    const std::string lower = lowered(name);
    for (const FormatInfo& info : table) {
        for (const std::string_view extension : info.extensions) {
            if (!extension.empty() && lower.ends_with(extension)) return info.format;
        }
    }
    return std::nullopt;
}

Imported read(std::string_view bytes, const Options& options, const std::atomic<bool>* stop,
              std::atomic<double>* progress) {
    Imported imported{Failure{}, {}};
    Job job(options, imported.report, stop, progress);
    try {
        imported.document = run(job, bytes);
        imported.items = std::move(job.items);
    } catch (const Refusal& refusal) {
        imported.document = refusal.error;
    }
    job.reportSkipped();
    std::ranges::stable_sort(imported.report.notes, {}, &Note::kind);
    return imported;
}

} // namespace arcline::importer
