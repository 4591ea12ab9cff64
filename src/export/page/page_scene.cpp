#include "export/page/page_scene.hpp"

#include "artwork/library.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/model/artwork.hpp"
#include "document/model/palette.hpp"
#include "document/model/screen.hpp"
#include "document/model/stand_in.hpp"
#include "export/base64.hpp"
#include "export/points.hpp"
#include "motion/launch/launch.hpp"
#include "scenery/props.hpp"

#include <glm/gtc/quaternion.hpp>

namespace arcline::exchange {
namespace {

Json frameRow(const glm::dmat3& axes, const Vec3& origin) {
    Json row = Json::row();
    row.add("axes", Json::array().push(tidy(axes[0])).push(tidy(axes[1])).push(tidy(axes[2])));
    return row.add("origin", tidy(origin));
}

Json frameRow(const Quat& rotation, const Vec3& scale, const Vec3& origin) {
    const glm::dmat3 axes = glm::mat3_cast(rotation);
    return frameRow({axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z}, origin);
}

template <class Item>
Json packedBytes(const std::vector<Item>& items) {
    return Json::of(base64({reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)}));
}

Json meshRow(const scenery::Asset& asset) {
    Json row = Json::row();
    row.add("low", tidy(Vec3(asset.bvh.nodes[0].low))).add("high", tidy(Vec3(asset.bvh.nodes[0].high)));
    return row.add("positions", packedBytes(asset.positions)).add("triangles", packedBytes(asset.triangles));
}

class PageScene {
public:
    PageScene(const Job& job, std::vector<Message>& warnings)
        : job_(job), document_(job.scene.document), warnings_(warnings) {}

    Json run() {
        Json root = Json::object();
        root.add("variant", Json::of(document_.tuning.variant)).add("fps", Json::of(document_.fps));
        root.add("rightHanded", Json::boolean(document_.handedness == doc::Handedness::Right));
        if (document_.plane) root.add("plane", Json::of(doc::choiceOf(*document_.plane).key));
        if (const auto screen = doc::screenOf(document_))
            root.add("corner", tidy((unitX * screen->x + doc::screenUp(document_) * screen->y) / 2.0));
        addTimes(root);
        Json tracks = Json::array();
        for (const motion::Motion* motion : job_.motions)
            tracks.push(lookOf(*motion));
        root.add("tracks", std::move(tracks)).add("obstacles", obstacles()).add("scenery", sceneryRows());
        root.add("files", std::move(files_));
        return root;
    }

private:
    struct File {
        std::shared_ptr<const scenery::Asset> asset; // Null if it could not be loaded.
        std::size_t index = 0;
    };

    void addTimes(Json& root) const {
        clip::TimeRange range{0, clip::rangeOf(job_.motions).to};
        for (const motion::Motion* motion : job_.motions)
            range.from = std::min(range.from, motion->timing().firstStart());
        if (range.to <= range.from) range.to = range.from + doc::defaultPathDuration;
        range = job_.request.range.value_or(range);
        root.add("from", Json::of(range.from)).add("to", Json::of(range.to));
    }

    Json lookOf(const motion::Motion& motion) {
        const doc::Track& track = *motion.track;
        const auto color = static_cast<std::uint32_t>(doc::colorOf(track, job_.scene.indexOf(track.id)));
        Json row = Json::row();
        row.add("name", Json::of(track.name)).add("type", Json::of(doc::trackTypes[track.body.index()].key));
        row.add("group", Json::of(track.group)).add("color", Json::of(color));
        row.add("radius", tidy(track.bodyRadius())).add("hidden", Json::boolean(track.hidden));
        row.add("lens", Json::boolean(motion.hasLens()));
        const auto find = [&](doc::Id id) { return job_.scene.find(id)->track.get(); };
        for (const doc::Track* played : doc::withAllPlayed(track, find)) {
            if (!played->standIn) continue;
            row.add("standIn", standInRow(*played));
            if (const std::optional<doc::Vision>& vision = played->standIn->vision) {
                Json cone = Json::row();
                cone.add("angle", tidy(vision->angle)).add("range", tidy(vision->range));
                row.add("vision", cone.add("height", tidy(vision->height)));
            }
            break;
        }
        return row;
    }

    Json facingOf(const doc::StandIn& standIn, bool isImage) const {
        const std::optional<doc::SpriteFacing> facing = doc::facingOf(standIn, isImage, document_.plane);
        return facing ? Json::of(doc::choiceOf(*facing).key) : Json();
    }

    Json standInRow(const doc::Track& track) {
        const doc::StandIn& standIn = *track.standIn;
        if (standIn.file.empty()) {
            const std::optional<scenery::Placed> prop = scenery::placeProp(document_, track);
            if (!prop) return {};
            const auto [found, isNew] = props_.try_emplace(standIn.shape, files_.items.size());
            if (isNew)
                files_.push(meshRow(*prop->asset()).add("colours", packedBytes(prop->asset()->colours)));
            return frameRow(prop->axes(), prop->origin())
                .add("file", Json::of(static_cast<double>(found->second)))
                .add("shape", Json::of(doc::choiceOf(standIn.shape).key))
                .add("facing", facingOf(standIn, false));
        }
        Json row = placedRow(standIn, doc::Plane::XY);
        if (!row.present()) return row;
        row.add("facing", facingOf(standIn, known_.at(doc::pathOf(standIn)).asset->isImage()));
        if (const auto& sheet = standIn.sheet) {
            const int cells = sheet->columns * sheet->rows;
            Json cut = Json::row();
            cut.add("columns", Json::of(sheet->columns)).add("rows", Json::of(sheet->rows));
            cut.add("frames", Json::of(std::min(sheet->frames.value_or(cells), cells)));
            row.add("sheet", cut.add("fps", Json::of(sheet->fps)));
        }
        return row;
    }

    Json obstacles() const {
        Json rows = Json::array();
        for (const doc::Obstacle& obstacle : document_.obstacles) {
            const curves::Solid solid = motion::solidOf(obstacle);
            if (!obstacle.hidden)
                rows.push(frameRow(solid.rotation, solid.halfSize, solid.center)
                              .add("shape", Json::of(doc::choiceOf(obstacle.shape).key)));
        }
        return rows;
    }

    Json sceneryRows() {
        Json rows = Json::array();
        for (const doc::Scenery& scenery : document_.scenery) {
            if (scenery.hidden || scenery.file.empty() || job_.budget.stopped()) continue;
            if (Json row = placedRow(scenery, document_.plane); row.present())
                rows.push(
                    row.add("opacity", Json::of(scenery.opacity)).add("solid", Json::boolean(scenery.solid)));
        }
        return rows;
    }

    // Absent without its file.
    Json placedRow(const doc::Artwork& artwork, std::optional<doc::Plane> plane) {
        const auto [found, isNew] = known_.try_emplace(doc::pathOf(artwork));
        File& file = found->second;
        if (isNew) file = embedded(artwork);
        if (!file.asset) return {};
        const scenery::Placed placed(file.asset, artwork, document_.handedness, plane);
        return frameRow(placed.axes(), placed.origin())
            .add("file", Json::of(static_cast<double>(file.index)))
            .add("order", Json::of(artwork.order));
    }

    File embedded(const doc::Artwork& artwork) {
        using Entry = scenery::Library::Entry;
        const Entry* loaded = scenery::Library::of(job_.scene).find(artwork);
        const Entry entry =
            loaded && loaded->isCurrent() ? *loaded : Entry::of({doc::pathOf(artwork), job_.budget.stop});
        const bool isImage = entry.asset && entry.asset->isImage();
        const Expected<std::string> image = isImage ? readFile(doc::pathOf(artwork)) : std::string();
        if (!entry.asset || !image) {
            warnings_.push_back(Message("the page leaves out {0}. {1}", inQuotes(scenery::nameOf(artwork)),
                                        (entry.asset ? image.error().message : entry.problem).asSentence()));
            return {};
        }
        const scenery::Asset& asset = *entry.asset;
        Json row = meshRow(asset);
        if (isImage)
            row.add("image", Json::of(concat("data:image/", image->starts_with("\x89PNG") ? "png" : "jpeg",
                                             ";base64,", base64(*image))));
        else
            row.add("colours", packedBytes(asset.colours));
        files_.push(std::move(row));
        return {entry.asset, files_.items.size() - 1};
    }

    const Job& job_;
    const doc::Document& document_;
    std::vector<Message>& warnings_;
    std::map<std::filesystem::path, File> known_;
    std::map<doc::Prop, std::size_t> props_; // Their places among the files.
    Json files_ = Json::array();
};

} // namespace

Json pageSceneOf(const Job& job, std::vector<Message>& warnings) {
    return PageScene(job, warnings).run();
}

} // namespace arcline::exchange
