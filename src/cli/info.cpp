#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/table.hpp"
#include "document/fields/links.hpp"
#include "document/model/features.hpp"
#include "export/points.hpp"
#include "motion/launch/launch.hpp"

namespace arcline::cli {
namespace {

using exchange::tidy;

Json figuresOf(const motion::FlightPath& flightPath) {
    const Flight flight = flightPath.covered();
    const Vec3 way = flightPath.span();
    Json figures = Json::object();
    for (const auto& [key, figure] : {std::pair{"gravity", Known::Gravity},
                                      {"upwardVelocity", Known::UpwardVelocity},
                                      {"groundSpeed", Known::GroundSpeed},
                                      {"speed", Known::Speed},
                                      {"angle", Known::Angle}})
        figures.add(key, tidy(flight.measure(figure)));
    figures.add("apex", tidy(flightPath.apex()));
    figures.add("distance", tidy(glm::length(way))).add("groundDistance", tidy(groundLength(way)));
    figures.add("rise", tidy(way.y));
    return figures;
}

std::string typeOf(const motion::Motion& motion) {
    return std::string(doc::trackTypes[motion.track->body.index()].key);
}

// As it begins; absent without one.
Json lensOf(const motion::Motion& motion) {
    if (!motion.hasLens()) return {};
    const Pose pose = motion.pose(motion.clock().start);
    Json lens = Json::row().add(pose.fov > 0 ? "fov" : "size", tidy(pose.fov > 0 ? pose.fov : pose.size));
    return lens.add("aspect", tidy(pose.aspect));
}

Json channelsOf(const motion::Motion& motion) {
    Json channels = Json::array();
    for (const auto& [name, width] : motion.allChannels())
        channels.push(Json::row().add("name", Json::of(name)).add("width", Json::of(width)));
    return channels.items.empty() ? Json() : channels;
}

std::string tableOfChannels(const motion::SolvedScene& scene) {
    std::vector<Row> rows{{"track", "lens", "channels"}};
    for (const auto& motion : scene.motions) {
        if (!motion->channels) continue;
        std::string lens;
        for (const Json figures = lensOf(*motion); const Json& figure : figures.items)
            lens += concat(lens.empty() ? "" : ", ", figure.key, " ", figure.number);
        std::string names;
        for (const TrackChannel& channel : motion->allChannels())
            names += concat(names.empty() ? "" : ", ", channel.name);
        rows.push_back({motion->track->name, lens, names});
    }
    return rows.size() > 1 ? concat("\n", printTable(rows)) : "";
}

Json describe(const motion::Motion& motion) {
    Json track = Json::object();
    track.add("name", Json::of(motion.track->name)).add("type", Json::of(typeOf(motion)));
    if (!motion.status.solved()) return track.add("error", Json::of(motion.status.reason.english()));
    const motion::Clock& clock = motion.clock();
    track.add("start", tidy(clock.start)).add("duration", tidy(clock.duration));
    track.add("length", tidy(motion.trajectory->length()));
    track.add("copies", Json::of(static_cast<double>(motion.timing().copies)));
    if (const motion::FlightPath* flightPath = motion.flightPath()) {
        const Json figures = figuresOf(*flightPath);
        for (const Json& figure : figures.items)
            track.add(figure.key, figure);
    }
    track.add("lens", lensOf(motion)).add("channels", channelsOf(motion));
    if (motion.track->traits().still) {
        track.add("position", tidy(motion.position(0))).add("radius", tidy(motion.track->bodyRadius()));
    } else {
        if (motion.tiedEnds.from) track.add("fromAnchor", Json::of(motion.tiedEnds.from->name));
        if (motion.tiedEnds.to) track.add("toAnchor", Json::of(motion.tiedEnds.to->name));
    }
    Json markers = Json::array();
    for (const Marker& marker : motion.timing().markers)
        markers.push(
            Json::row().add("name", Json::of(marker.name)).add("time", tidy(clock.start + marker.time)));
    return track.add("markers", std::move(markers));
}

Row rowOf(const motion::Motion& motion) {
    if (!motion.status.solved()) return {motion.track->name, typeOf(motion), "no solution"};
    const motion::Clock& clock = motion.clock();
    std::string markers;
    for (const Marker& marker : motion.timing().markers)
        markers += concat(markers.empty() ? "" : ", ", marker.name, " ", clock.start + marker.time);
    return {motion.track->name,
            typeOf(motion),
            concat(clock.start),
            concat(clock.duration),
            concat(clock.end()),
            concat(motion.trajectory->length()),
            concat(motion.timing().copies),
            markers};
}

std::string anchorsOf(const motion::SolvedScene& scene) {
    std::unordered_map<doc::Id, std::vector<std::string>> tied;
    for (const auto& track : scene.document.tracks) {
        doc::forEachLink(*track, [&](doc::Id other) {
            if (!scene.find(other)->track->traits().still) return;
            if (auto& names = tied[other]; names.empty() || names.back() != track->name)
                names.push_back(track->name);
        });
    }
    std::vector<Row> rows{{"anchor", "x", "y", "z", "radius", "tied"}};
    for (const auto& motion : scene.motions) {
        if (!motion->track->traits().still || !motion->status.solved()) continue;
        const Vec3 at = motion->position(0);
        std::string names;
        for (const std::string& name : tied[motion->track->id])
            names += concat(names.empty() ? "" : ", ", name);
        rows.push_back({motion->track->name, concat(at.x), concat(at.y), concat(at.z),
                        concat(motion->track->bodyRadius()), names});
    }
    return rows.size() > 1 ? concat("\n", printTable(rows)) : "";
}

std::string tablesOf(const motion::SolvedScene& scene) {
    std::vector<Row> tracks{{"track", "type", "start", "duration", "end", "length", "copies", "markers"}};
    std::vector<Row> launches{{"launch"}};
    for (const auto& motion : scene.motions) {
        tracks.push_back(rowOf(*motion));
        if (!motion->flightPath()) continue;
        launches.push_back({motion->track->name});
        const Json figures = figuresOf(*motion->flightPath());
        for (const Json& figure : figures.items) {
            if (launches.size() == 2) launches.front().push_back(figure.key);
            launches.back().push_back(concat(figure.number));
        }
    }
    std::string text = printTable(tracks);
    if (launches.size() > 1) text += concat("\n", printTable(launches));
    text += tableOfChannels(scene);
    text += anchorsOf(scene);
    if (scene.document.statedGravity || doc::usesDocumentGravity(scene.document))
        text += concat("\nThe document's gravity is ", scene.document.gravity(), ".\n");
    return text;
}

} // namespace

Exit perform(const InfoRequest& request, Console& console) {
    const std::optional<motion::SolvedScene> scene = openScene(request.file, request.tuning, console);
    if (!scene) return Exit::Failure;
    Exit result = Exit::Success;
    Json tracks = Json::array();
    for (const auto& motion : scene->motions) {
        if (!vouchFor(*motion, request.file, console)) result = Exit::Failure;
        if (request.json) tracks.push(describe(*motion));
    }
    Json all = Json::object().add("gravity", Json::of(scene->document.gravity()));
    console.print(request.json ? printJson(all.add("tracks", std::move(tracks))) : tablesOf(*scene));
    return result;
}

} // namespace arcline::cli
