#include "fuzz/targets.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "document/formulas/arithmetic.hpp"
#include "document/formulas/parameter_values.hpp"
#include "document/io/reader.hpp"
#include "document/io/saveable.hpp"
#include "document/io/writer.hpp"
#include "export/files/saved_exports.hpp"
#include "import/merge/merge.hpp"
#include "motion/build/build.hpp"
#include "scenery/readers.hpp"

#include <arcline/arcline.hpp>

#include <stdexcept>

namespace arcline::fuzz {
namespace {

void expect(bool holds, std::string_view promise, std::string_view detail = {}) {
    if (!holds) throw std::logic_error(concat("broken promise: ", promise, ". ", detail));
}

void expectClear(const Failure& error) {
    expect(!error.message.empty() && isUtf8(error.message.english()), "an error is readable text",
           error.message.english());
}

void play(const Track& track) {
    const std::size_t last = track.copyCount() - 1;
    for (const double share : {-1.0, 0.0, 0.3, 1.0, 2.5}) {
        const Pose pose = track.pose(track.start(last) + share * track.duration(last), last);
        expect(isFinite(pose.position) && isFinite(pose.rotation * unitZ), "a pose is finite", track.name());
    }
    Player player(track);
    player.retarget({1, 2, 3}, {-4, 5, 6});
    for (const double seconds : {0.1, 1e9, -1e9}) {
        player.advance(seconds);
        for (int events = 0; events < 8 && player.nextEvent(); ++events) {
        }
        player.pose(last);
    }
}

// Within the limits a document may take seconds, which would leave a fuzzer few runs.
bool isQuickToBuild(const doc::Document& document) {
    int copies = 0;
    for (const auto& track : document.tracks) {
        if (track->copies) copies += track->copies->count;
        const auto* feed = track->as<doc::Feed>();
        if (copies > 100 || (feed && feed->source && feed->interval < 0.01)) return false;
    }
    return true;
}

bool isQuickToStep(const motion::SolvedScene& scene) {
    double seconds = 0;
    for (const auto& motion : scene.motions) {
        if (motion->stale) seconds += motion->clock().duration;
    }
    return seconds < 20;
}

// Gives the first invalid track's fault, if any.
std::string buildAndPlay(const doc::Document& document) {
    if (!isQuickToBuild(document)) return {};
    motion::SolvedScene scene = motion::build(document, nullptr, {.simulate = false});
    if (const motion::Motion* invalid = scene.firstInvalid())
        return motion::describeFailure(*invalid).english();
    if (scene.stale && isQuickToStep(scene)) scene = motion::build(document, &scene);
    for (const auto& motion : scene.motions)
        play(Track(*motion));
    return {};
}

void saveAndReopen(const doc::Document& document) {
    const std::string saved = doc::write(document);
    const Expected<doc::Reading> again = doc::read(saved);
    expect(static_cast<bool>(again), "a saved document opens", again.error().message.english());
    expect(doc::write(again->document) == saved, "saving again changes nothing", saved);
}

void document(std::string_view bytes) {
    const Expected<doc::Reading> reading = doc::read(bytes);
    if (!reading) return expectClear(reading.error());
    static_cast<void>(exchange::readExports(reading->document.exports));
    if (buildAndPlay(reading->document).empty()) saveAndReopen(reading->document);
}

void formula(std::string_view bytes) {
    const std::string text = concat("=", bytes);
    if (!isUtf8(text)) return;
    const Expected<double> result = doc::resultOf(text, {{"a", 2}, {"beat", 0.5}});
    if (!result) return expectClear(result.error());
    expect(doc::anyNumber.holds(*result), "a formula's result is in range", text);
    for (const std::string_view name : doc::namesIn(bytes))
        expect(name == "a" || name == "beat" || name == "pi", "a formula that works names only what is known",
               text);
}

void clip(std::string_view bytes) {
    const Result<Clip> clip = parseClip(bytes);
    if (!clip) return expectClear({Message::verbatim(clip.error().message), clip.error().line});
    for (const Track& track : clip->tracks())
        play(track);
}

// The size picks the options, so that every input is still a file that the command can be tried on.
void importAs(std::optional<importer::Format> format, std::string_view bytes) {
    importer::Options options{.name = "input", .format = format};
    if (bytes.size() % 4 == 1) options.into = {doc::Handedness::Right, doc::Plane::XY};
    if (bytes.size() % 8 == 2) options.fixes = format == importer::Format::Table;
    const importer::Imported imported = importer::read(bytes, options);
    if (!imported.document) return expectClear(imported.document.error());
    const Expected<void> saveable = doc::checkSaveable({}, *imported.document);
    const std::string fault =
        saveable ? buildAndPlay(*imported.document) : saveable.error().message.english();
    expect(fault.empty(), "an import is a valid document", fault);
    saveAndReopen(*imported.document);
}

// Two files, parted by a form feed. The second updates what the first gave.
void reimport(std::string_view bytes) {
    const importer::Options options{.name = "input"};
    doc::Document merged;
    const std::size_t parting = std::min(bytes.find('\f'), bytes.size());
    for (const std::string_view file :
         {bytes.substr(0, parting), bytes.substr(std::min(parting + 1, bytes.size()))}) {
        const importer::Imported imported = importer::read(file, options);
        if (!imported.document) return;
        merged = importer::merge(merged, imported, options).document;
        expect(importer::merge(merged, imported, options).document == merged,
               "updating again changes nothing");
    }
    const std::string fault = buildAndPlay(merged);
    expect(fault.empty(), "an update is a valid document", fault);
    saveAndReopen(merged);
}

// An input that could name another file is passed over, so that a fuzzer reads nothing but its input.
void mesh(const char* file, std::string_view bytes) {
    const auto has = [&](std::string_view part) { return bytes.find(part) != std::string_view::npos; };
    if (has("mtllib") || has("\\u")) return;
    for (std::size_t at = 0; (at = bytes.find("\"uri\"", at)) != std::string_view::npos; ++at) {
        if (!bytes.substr(at).starts_with(R"("uri": "data:application/octet-stream;base64,)")) return;
    }
    scenery::Loading loading{file};
    const Expected<scenery::Asset> asset = scenery::readAsset(bytes, loading);
    if (!asset) return expect(!asset.error().message.empty(), "an error has a message");
    expect(asset->colours.size() == asset->positions.size(), "each corner has a colour");
    for (const glm::uvec3& triangle : asset->triangles) {
        for (int corner = 0; corner < 3; ++corner)
            expect(isFinite(Vec3(asset->positions.at(triangle[corner]))), "a corner is finite");
    }
}

} // namespace

const std::vector<Target>& targets() {
    static const std::vector<Target> all = [] {
        std::vector<Target> list{{"document", document}, {"clip", clip}, {"formula", formula}};
        for (const importer::FormatInfo& info : importer::formats())
            list.push_back({info.key, std::bind_front(importAs, info.format)});
        list.push_back({"pasted", std::bind_front(importAs, std::nullopt)});
        list.push_back({"reimport", reimport});
        list.push_back({"mesh-obj", std::bind_front(mesh, "mesh.obj")});
        list.push_back({"mesh-gltf", std::bind_front(mesh, "mesh.gltf")});
        return list;
    }();
    return all;
}

} // namespace arcline::fuzz
