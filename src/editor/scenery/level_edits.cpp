// The half of Level that changes the document.
#include "document/model/artwork.hpp"
#include "document/model/level_frame.hpp"
#include "document/model/props.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/scenery/level.hpp"

namespace arcline::editor {
namespace {

namespace fs = std::filesystem;

// Unless lengths are pixels an image has no size of its own, so it starts at about this many pixels on the
// screen, by a round factor.
doc::Size firstScale(const fs::path& file, const doc::Document& document, const Camera& camera,
                     double pixels) {
    if (lengthsOf(document) == Lengths::Pixels) return {Vec3(1)};
    const std::optional<glm::ivec2> size = scenery::imageSizeOf(file);
    if (!size) return {Vec3(1)};
    const double scale = pixels * camera.lens().unitsPerPixel(camera.pivot) / std::max(size->x, size->y);
    return {Vec3(roundTo(scale, std::clamp(-static_cast<int>(std::floor(std::log10(scale))), 0, 9)))};
}

bool isMissing(const fs::path& file) {
    std::error_code ignored;
    return !fs::exists(file, ignored);
}

// What a track is drawn as while it has no stand-in of its own.
doc::StandIn inheritedStandIn(const doc::Document& document, const doc::Track& track) {
    for (const doc::Track* played : doc::withAllPlayed(track, [&](Id id) { return document.find(id); })) {
        if (played->id != track.id && played->standIn) return *played->standIn;
    }
    return {};
}

// Each selected object starts from what it is drawn as, and keeps a stand-in only if that makes a difference.
bool editStandIns(Session& session, const Message& label,
                  const std::function<void(doc::StandIn&, doc::Track&)>& edit) {
    return session.apply(label, [&](doc::Document& document) {
        for (const Id item : session.selection().items) {
            if (!document.find(item) || !document.find(item)->traits().hasObject) continue;
            doc::Track& track = document.edit(item);
            const doc::StandIn inherited = inheritedStandIn(document, track);
            doc::StandIn standIn = track.standIn.value_or(inherited);
            edit(standIn, track);
            track.standIn = standIn == inherited ? std::nullopt : std::optional(standIn);
        }
    });
}

// An image with the proportions of the imported map is a picture of that map.
void fitToLevelFrame(doc::Scenery& row, const fs::path& file, const doc::Document& document) {
    const std::optional<doc::LevelFrame> frame = doc::levelFrameOf(document);
    const std::optional<glm::ivec2> pixels = frame ? scenery::imageSizeOf(file) : std::nullopt;
    if (!pixels) return;
    const Vec3 size = glm::abs((*frame)[1] - (*frame)[0]);
    const double scale = size.x / pixels->x;
    const double height = document.plane == doc::Plane::XY ? size.y : size.z;
    if (!(scale > 0) || std::abs(height / scale - pixels->y) > 1) return;
    row.position = ((*frame)[0] + (*frame)[1]) / 2.0;
    row.scale = {Vec3(scale)};
}

} // namespace

void Level::add(const fs::path& file) {
    if (!scenery::isSceneryFile(file)) {
        editor_.files.failure = {"The file is no scenery",
                                 Message("{0} is not an OBJ, glTF or GLB mesh, or a PNG or JPEG image.",
                                         inQuotes(utf8(file.filename())))};
        return;
    }
    doc::Scenery row;
    row.id = doc::newId();
    doc::setFile(row, file);
    row.scale =
        firstScale(file, editor_.session.document(), editor_.viewport.camera, editor_.viewport.camera.size.y);
    fitToLevelFrame(row, file, editor_.session.document());
    add(row);
}

void Level::add(const doc::Scenery& row) {
    if (!editor_.session.apply("Add scenery",
                               [&](doc::Document& document) { document.scenery.push_back(row); }))
        return;
    select(row.id);
    // An image at its true size is to be judged against the screen frame, so the view does not close in on
    // it.
    if (screenOf(editor_.session.document()))
        editor_.viewport.frame(true);
    else
        frame(row.id);
}

void Level::remove(Id row) {
    editor_.session.apply("Remove scenery", [&](doc::Document& document) {
        std::erase_if(document.scenery, [&](const doc::Scenery& other) { return other.id == row; });
    });
}

void Level::locate(Id owner, const fs::path& file) {
    const doc::Artwork* chosen = findArtwork(editor_.session.document(), owner);
    if (!chosen) return;
    const fs::path old = doc::pathOf(*chosen);
    const bool wasMissing = !chosen->file.empty() && isMissing(old);
    editor_.session.apply(wasMissing ? "Locate file" : "Change file", [&](doc::Document& document) {
        if (document.find(owner))
            doc::setFile(*document.edit(owner).standIn, file);
        else
            doc::setFile(document.editScenery(owner), file);
        if (!wasMissing) return;
        doc::editArtwork(document, [&](doc::Artwork& other) {
            const fs::path lost = doc::pathOf(other);
            const fs::path found =
                lost == old ? file : file.parent_path() / lost.lexically_relative(old.parent_path());
            if (!other.file.empty() && isMissing(lost) && !isMissing(found)) doc::setFile(other, found);
        });
    });
}

void Level::setStandIn(const fs::path& file) {
    if (file.empty()) {
        editStandIns(editor_.session, "Remove stand-in", [&](doc::StandIn& standIn, const doc::Track& track) {
            const std::optional<doc::Vision> vision = standIn.vision;
            standIn = inheritedStandIn(editor_.session.document(), track);
            if (vision) standIn.vision = vision;
        });
        return;
    }
    const doc::Size scale = firstScale(file, editor_.session.document(), editor_.viewport.camera, 48);
    editStandIns(editor_.session, "Set stand-in", [&](doc::StandIn& standIn, const doc::Track& /*track*/) {
        standIn = {{.scale = scale, .order = standIn.order}, doc::Prop::Dart, {}, {}, standIn.vision};
        doc::setFile(standIn, file);
    });
}

Message Level::setShape(doc::Prop shape) {
    bool paced = false;
    const bool done =
        editStandIns(editor_.session, "Set stand-in", [&](doc::StandIn& standIn, doc::Track& track) {
            paced = pacing_.pace(track, shape, editor_.session.document()) || paced;
            standIn = {{}, shape, {}, {}, standIn.vision};
        });
    return done && paced ? describePace(shape, editor_.session.document()) : Message();
}

void Level::setVision(bool sees) {
    const doc::Document& document = editor_.session.document();
    editStandIns(editor_.session, "Cone of vision", [&](doc::StandIn& standIn, const doc::Track& track) {
        if (sees == standIn.vision.has_value()) return;
        const double metre = doc::metreIn(document);
        const double height = std::max(0.9 * doc::heightOfProp(document, track), document.plane ? 0 : 0.1);
        standIn.vision = sees ? std::optional(doc::Vision{.range = (isInPixels(document) ? 3 : 8) * metre,
                                                          .height = roundTo(height, 1)})
                              : std::nullopt;
    });
}

} // namespace arcline::editor
