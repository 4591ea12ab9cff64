#include "artwork/library.hpp"

#include "document/model/artwork.hpp"
#include "motion/launch/launch.hpp"

#include <algorithm>
#include <set>

namespace arcline::scenery {
namespace {

// A start this near a face is on it: points are rounded, and so are a mesh's vertices.
constexpr double restingGap = 0.02;

class MeshSurface final : public motion::ScenerySurface {
public:
    explicit MeshSurface(Placed mesh) : mesh_(std::move(mesh)) {}

    // A whole level is one mesh, so a shot from the ground cannot ignore it until it is clear, as it would an
    // obstacle. Until the ball is clear, its core alone counts, once that has left the ground.
    std::optional<double> firstTouch(const motion::FlightPath& flightPath,
                                     const Sweep& sweep) const override {
        const bool fired = sweep.since == 0;
        const double coreClear = fired ? timeClear(flightPath, restingGap, 0, sweep) : sweep.since;
        const double ballClear = timeClear(flightPath, sweep.radius + (fired ? 1e-6 : 0), coreClear, sweep);
        const std::optional<double> early = contactBetween(flightPath, sweep.core, coreClear, ballClear);
        return early ? early : contactBetween(flightPath, sweep.radius, ballClear, infinity);
    }

    Vec3 normalNear(const Vec3& point) const override {
        const auto nearest = mesh_.clearance(point);
        return nearest ? nearest->normal : unitY;
    }

private:
    // The first time from `time` on at which the flight is farther than `distance` from every face.
    double timeClear(const motion::FlightPath& flightPath, double distance, double time,
                     const Sweep& sweep) const {
        for (int step = 0; step < 1024 && time < flightPath.duration; ++step, time += sweep.within / 1024) {
            if (!mesh_.isWithin(flightPath.position(time), distance)) return time;
        }
        return infinity;
    }

    std::optional<double> contactBetween(const motion::FlightPath& flightPath, double radius, double from,
                                         double to) const {
        return flightPath.firstWithin(from, to,
                                      [&](const curves::Ballistic& way, double begins, double ends) {
                                          return mesh_.firstContact(way, radius, begins, ends);
                                      });
    }

    Placed mesh_;
};

} // namespace

Library::Entry Library::Entry::of(Loading loading) {
    const std::optional<FileStamp> before = stampOf(loading.file);
    const Expected<std::shared_ptr<const Asset>> asset = load(loading);
    Entry entry{asset ? *asset : nullptr,
                asset.error().message,
                std::move(loading.companions),
                {{loading.file, before}}};
    for (const std::filesystem::path& companion : entry.companions)
        entry.stamps.emplace(companion, stampOf(companion));
    return entry;
}

bool Library::Entry::isCurrent() const {
    return std::ranges::all_of(stamps, [](const auto& read) {
        return stampOf(read.first) == read.second && !(read.second && read.second->unsure);
    });
}

const Library& Library::of(const motion::SolvedScene& scene) {
    static const Library empty;
    const auto* library = dynamic_cast<const Library*>(scene.meshes.get());
    return library ? *library : empty;
}

const Library::Entry* Library::find(const doc::Artwork& artwork) const {
    const auto found = entries_.find(doc::pathOf(artwork));
    return found == entries_.end() ? nullptr : &found->second;
}

std::optional<Placed> Library::place(const doc::Document& document, const doc::Artwork& artwork) const {
    const Entry* entry = find(artwork);
    if (!entry || !entry->asset) return std::nullopt;
    return Placed(entry->asset, artwork, document.handedness, document.plane);
}

bool Library::has(const doc::Scenery& scenery) const {
    const Entry* entry = find(scenery);
    return entry && entry->asset;
}

Message Library::problemWith(const doc::Scenery& scenery) const {
    const Entry* entry = find(scenery);
    if (!entry || entry->asset) return {};
    // A file of an unknown kind, such as FBX, was meant as a mesh.
    const std::filesystem::path file = doc::pathOf(scenery);
    if (isSceneryFile(file) && !doc::isMeshFile(file)) return {};
    return entry->problem;
}

std::unique_ptr<const motion::ScenerySurface> Library::surfaceOf(const doc::Document& document,
                                                                 const doc::Scenery& scenery) const {
    std::optional<Placed> mesh = place(document, scenery);
    if (!mesh || mesh->asset()->isImage()) return nullptr;
    return std::make_unique<MeshSurface>(std::move(*mesh));
}

std::vector<std::filesystem::path> filesOf(const doc::Document& document) {
    std::set<std::pair<std::string_view, std::string_view>>
        spellings; // Cheaper than paths, for many stand-ins.
    std::set<std::filesystem::path> files;
    for (const doc::Artwork* artwork : doc::artworkOf(document)) {
        if (!artwork->file.empty() && spellings.emplace(artwork->folder, artwork->file).second)
            files.insert(doc::pathOf(*artwork));
    }
    return {files.begin(), files.end()};
}

std::shared_ptr<const Library> loadAll(const doc::Document& document) {
    Library::Entries entries;
    for (const std::filesystem::path& file : filesOf(document))
        entries[file] = Library::Entry::of({file});
    return std::make_shared<const Library>(std::move(entries));
}

bool stopsLaunches(const doc::Document& document) {
    return std::ranges::any_of(document.scenery, &doc::Scenery::solid) &&
           std::ranges::any_of(document.tracks, [](const std::shared_ptr<const doc::Track>& track) {
               return track->traits().meetsScenery;
           });
}

std::string nameOf(const doc::Artwork& artwork) {
    return artwork.file.empty() ? "(no file)" : artwork.file.substr(artwork.file.find_last_of("/\\") + 1);
}

} // namespace arcline::scenery
