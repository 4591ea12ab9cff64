#include "editor/scenery/level.hpp"

#include "scenery/props.hpp"

#include <set>

namespace arcline::editor {
namespace {

using scenery::Library;
using scenery::Placed;

// Faces that are nearer to each other than this count as one.
constexpr double skin = 0.002;

std::optional<Placed::Hit> nearestHit(const std::vector<Level::Shown>& rows, const Ray& ray,
                                      Id only = Id::None) {
    std::optional<Placed::Hit> nearest;
    for (const Level::Shown& row : rows) {
        if (only != Id::None && row.id != only) continue;
        if (const auto hit =
                row.placed.cast(ray.origin, ray.direction, nearest ? nearest->distance : infinity))
            nearest = hit;
    }
    return nearest;
}

} // namespace

const doc::Artwork* findArtwork(const doc::Document& document, Id owner) {
    const doc::Track* track = document.find(owner);
    if (track && track->standIn) return &*track->standIn;
    return document.findScenery(owner);
}

Level::Level(const Needs& editor)
    : ruler({editor.session, editor.viewport, editor.dialog, [this] { ask(Question::Distance); }}),
      editor_(editor), loader_(editor.host.wake) {
    // While a row is measured, clicks pass through the others.
    editor.viewport.surface = [this](const Ray& ray) { return surfaceOn(ray, ruler.row()); };
}

void Level::update() {
    Session& session = editor_.session;
    if (std::exchange(asked_, session.sharedScene()) != session.sharedScene())
        loader_.want(scenery::filesOf(session.document()));
    pacing_.watch(session);
    const std::shared_ptr<const Library> library = loader_.update();
    if (library && library != session.scene().meshes && !session.busy())
        session.showSimulated(std::make_shared<const SolvedScene>(
            motion::build(session.document(), &session.scene(), {.simulate = false, .meshes = library})));
    ruler.update();
    if (editor_.needsFraming && session.document().tracks.empty() && !session.document().scenery.empty())
        framing_ = session.document().scenery.front().id;
    if (framing_ != Id::None && !editor_.needsFraming) frameIfLoaded();
}

void Level::finish() {
    update();
    loader_.wait();
    update();
}

void Level::frameIfLoaded() {
    const SolvedScene& scene = editor_.session.scene();
    const doc::Scenery* row = scene.document.findScenery(framing_);
    if (row && !Library::of(scene).find(*row)) return;
    framing_ = Id::None;
    if (const auto placed = row ? Library::of(scene).place(scene.document, *row) : std::nullopt) {
        const std::array<Vec3, 8> corners = placed->corners();
        editor_.viewport.camera.frame({corners.begin(), corners.end()});
    }
}

void Level::frameView(bool all) {
    const doc::Document& document = editor_.session.document();
    const doc::Scenery* chosen = all ? nullptr : selected();
    std::vector<Vec3> corners;
    for (const Shown& row : shown()) {
        if (chosen ? row.id == chosen->id : all || (document.tracks.empty() && document.obstacles.empty()))
            std::ranges::copy(row.placed.corners(), std::back_inserter(corners));
    }
    if (chosen && !corners.empty())
        editor_.viewport.camera.frame(corners);
    else
        editor_.viewport.frame(all, std::move(corners));
}

const Level::Derived& Level::derived() const {
    if (derived_.scene == editor_.session.sharedScene()) return derived_;
    derived_ = {editor_.session.sharedScene()};
    const doc::Document& document = derived_.scene->document;
    const Library& library = Library::of(*derived_.scene);
    for (const doc::Scenery& row : document.scenery) {
        if (const auto placed = row.hidden ? std::nullopt : library.place(document, row))
            derived_.shown.push_back({row.id, *placed, row.opacity});
    }
    for (const Shown& row : derived_.shown) {
        for (const Vec3& corner : row.placed.corners())
            derived_.top = std::max(derived_.top, corner.y + 1);
    }
    std::set<const scenery::Asset*> assets;
    for (const auto& track : document.tracks) {
        if (!track->standIn) continue;
        Costume& costume = derived_.costumes[track->id] = {&*track->standIn, std::nullopt};
        derived_.hasVision = derived_.hasVision || track->standIn->vision;
        if (track->standIn->file.empty()) {
            costume.placed = scenery::placeProp(document, *track);
            continue;
        }
        const Library::Entry* entry = library.find(*track->standIn);
        if (!entry || !entry->asset ||
            (assets.size() == mostStandInFiles && !assets.contains(entry->asset.get())))
            continue;
        assets.insert(entry->asset.get());
        costume.placed.emplace(entry->asset, *track->standIn, document.handedness,
                               document.plane.value_or(doc::Plane::XY));
    }
    // An instance shows its source's, and a sequence that of the first of its tracks that has one.
    const auto find = [&](Id id) { return derived_.scene->find(id)->track.get(); };
    for (const auto& track : document.tracks) {
        if (derived_.costumes.empty() || track->standIn || doc::playedBy(*track).empty()) continue;
        const std::vector<const doc::Track*> played = doc::withAllPlayed(*track, find);
        const auto source =
            std::ranges::find_if(played, [](const doc::Track* other) { return other->standIn.has_value(); });
        if (source != played.end()) derived_.costumes.emplace(track->id, derived_.costumes.at((*source)->id));
    }
    return derived_;
}

const std::vector<Level::Shown>& Level::shown() const {
    return derived().shown;
}

const Level::Costume* Level::costumeOf(Id track) const {
    const auto found = derived().costumes.find(track);
    return found == derived_.costumes.end() ? nullptr : &found->second;
}

const Placed* Level::standInOf(Id track) const {
    const Costume* costume = costumeOf(track);
    return costume && costume->placed ? &*costume->placed : nullptr;
}

std::optional<Vec3> Level::surfaceOn(const Ray& ray, Id only) const {
    const std::optional<Placed::Hit> hit = nearestHit(shown(), ray, only);
    return hit ? std::optional(ray.at(hit->distance)) : std::nullopt;
}

std::vector<Crossing> Level::crossingsAt(const Vec3& point) const {
    constexpr std::size_t mostLayers = 256;
    std::vector<Crossing> crossings;
    Ray down{{point.x, derived().top, point.z}, -unitY};
    while (crossings.size() < mostLayers) {
        const std::optional<Placed::Hit> hit = nearestHit(shown(), down);
        if (!hit) break;
        crossings.push_back({down.at(hit->distance).y, !hit->fromBehind});
        down.origin.y = crossings.back().height - skin;
    }
    return crossings;
}

// A hill or a crate shows the backs of its faces on opposite sides. A roof does not, even one that has no
// underside.
bool Level::isInsideSolid(const Vec3& point) const {
    const auto seesBack = [&](const Vec3& direction) {
        const std::optional<Placed::Hit> hit = nearestHit(shown(), {point, direction});
        return hit && hit->fromBehind;
    };
    return (seesBack(unitX) && seesBack(-unitX)) || (seesBack(unitZ) && seesBack(-unitZ));
}

std::optional<double> Level::groundAt(const Vec3& point) const {
    const std::vector<Crossing> crossings = crossingsAt(point);
    if (crossings.empty()) return std::nullopt;
    const auto isFreeAbove = [&](double height) { return !isInsideSolid({point.x, height + skin, point.z}); };
    auto face =
        std::ranges::find_if(crossings, [&](const Crossing& each) { return each.height <= point.y + skin; });
    if (face == crossings.begin() || (face != crossings.end() && face->looksUp && isFreeAbove(point.y)))
        return face->height;
    // It comes up through all that covers it, such as the ground and then a house that is sunk into that.
    do
        --face;
    while (face != crossings.begin() && !isFreeAbove(face->height));
    return face->height;
}

const doc::Scenery* Level::selected() const {
    return editor_.session.document().findScenery(editor_.session.selection().scenery);
}

void Level::select(Id row) {
    if (row != Id::None || selected()) editor_.session.select({.scenery = row});
}

void Level::ask(Question question, Id about) {
    question_ = question;
    about_ = about;
    editor_.dialog = Dialog::Scenery;
}

} // namespace arcline::editor
