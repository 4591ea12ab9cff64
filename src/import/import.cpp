#include "import/import.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "document/model/rules.hpp"
#include "import/charset.hpp"
#include "import/foreign.hpp"
#include "import/job.hpp"
#include "import/scan.hpp"
#include "import/space.hpp"
#include "import/vectors.hpp"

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
});
constexpr std::array readers{readGodot, readSvg, readTable, readGpx, readJson, readObj};
static_assert(readers.size() == table.size());

// The content counts for more than the name, which is often missing or just ".txt".
Format recognise(std::string_view text, std::string_view name) {
    const std::string_view head = trimmed(text).substr(0, 65536);
    const auto has = [&](std::string_view part) { return head.find(part) != std::string_view::npos; };
    const std::optional<Format> named = formatOfName(name);
    if (head.starts_with("[gd_")) return Format::Godot;
    if (head.starts_with('<') && !head.starts_with("<<")) {
        if (has("<gpx") || has(":gpx ")) return Format::Gpx;
        if (has("<svg") || has(":svg ")) return Format::Svg;
        if (!named) refuse("this is XML, but neither SVG nor GPX. Convert it to one of those, or to CSV");
    }
    if (named && named != Format::Table) return *named;
    // Rows such as "[1, 2, 3]," are a table; one list alone is JSON.
    const std::string_view inside = trimmed(head.substr(head.empty() ? 0 : 1));
    const bool list = head.starts_with('[') && (inside.starts_with('[') || inside.starts_with('{') ||
                                                head.find(']') + 1 == head.size());
    if (list || (head.starts_with('{') && inside.starts_with('"'))) return Format::Json;
    return !named && (head.starts_with("v ") || has("\nv ")) ? Format::Obj : Format::Table;
}

// In a spreadsheet's own file, "(1,5)" is a negative number.
bool mayBeCode(const Job& job) {
    const std::string name = lowered(job.options.name);
    if (job.options.format || name.ends_with(".csv") || name.ends_with(".tsv")) return false;
    return job.report.format == Format::Table ||
           (job.report.format == Format::Json && formatOfName(name) != Format::Json && !parseJson(job.text));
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
    return Message("{0}.", allOf(parts));
}

doc::Document run(Job& job, std::string_view bytes) {
    if (bytes.size() > largestFile) refuse("the file is larger than 256 MB");
    if (!(job.options.scale >= 1e-9 && job.options.scale <= 1e9)) refuse("the unit must be from 1e-9 to 1e9");
    refuseBinary(bytes);
    // A mesh needs no text, so the editor can offer it whatever encoding its comments have.
    if (formatOfName(job.options.name) == Format::Obj && !isUtf8(bytes)) surveyObj(job.report, bytes);
    job.replaceText(decode(bytes, job));
    const std::string_view text = job.text;
    if (trimmed(text).empty()) refuse("the file is empty");
    if (const std::size_t at = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
        at != std::string::npos)
        refuse("the file has an unresolved merge conflict. Resolve it, then import again",
               job.lineAt(at + 1));
    if (!job.options.format) refuseForeignText(text, job.options.name);
    job.report.format = job.options.format ? *job.options.format : recognise(text, job.options.name);
    if (!mayBeCode(job) || !readVectors(job)) readers[static_cast<std::size_t>(*job.report.format)](job);
    if (job.tracks.empty()) refuse("the file holds no path");

    job.report.flat = job.flat;
    doc::Document document = settleSpace(job);
    job.report.notes.insert(job.report.notes.begin(), {Note::Kind::Read, summary(job)});
    for (doc::Track& track : job.tracks) {
        if (const auto sound = doc::checkRules(track); !sound)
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

Imported read(std::string_view bytes, const Options& options, const std::atomic<bool>* stop) {
    Imported imported{Failure{}, {}};
    Job job(options, imported.report, stop);
    try {
        imported.document = run(job, bytes);
    } catch (const Refusal& refusal) {
        imported.document = refusal.error;
    }
    job.reportSkipped();
    std::ranges::stable_sort(imported.report.notes, {}, &Note::kind);
    return imported;
}

} // namespace arcline::importer
