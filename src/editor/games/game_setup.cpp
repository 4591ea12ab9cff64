#include "editor/games/game_setup.hpp"

#include "base/paths.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "editor/edits/screen.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

// The game's unit in the document's.
double gameScale(const GameSetup& setup, const doc::Document& document) {
    const bool inPixels = setup.spaceFor(document).inPixels;
    if (inPixels == doc::isInPixels(document)) return setup.fitsScreen ? setup.screenScale(document) : 1;
    return inPixels ? setup.pixelsPerMetre : 1 / setup.pixelsPerMetre;
}

bool countsFromCorner(const exchange::GameSpace& space, const doc::Document& document) {
    return space.inPixels && space.axes != exchange::Engine::Three && screenOf(document);
}

} // namespace

bool isBlank(const doc::Document& document) {
    return document.tracks.empty() && document.obstacles.empty() && document.scenery.empty();
}

GameSetup GameSetup::of(exchange::GameProject game, const doc::Document& document) {
    GameSetup setup{std::move(game)};
    setup.player = playerStateIn(setup.game);
    setup.flat = document.plane ? document.plane == doc::Plane::XY : setup.game.isFlat;
    // Another handedness would mirror the tracks against the meshes that they were drawn on.
    setup.takesHandedness = !doc::hasMeshScenery(document);
    return setup;
}

const exchange::GameSpace& GameSetup::spaceFor(const doc::Document& document) const {
    if (isBlank(document)) return flat ? game.flat : game.deep;
    // Seen from above, a document in pixels is a picture for a 2D game, and any other the ground of a 3D one.
    return document.plane == doc::Plane::XY || (game.isFlat && doc::isInPixels(document)) ? game.flat
                                                                                          : game.deep;
}

double GameSetup::screenScale(const doc::Document& document) const {
    const std::optional<Vec2> theirs = spaceFor(document).screen;
    const std::optional<Vec2> ours = screenOf(document);
    return theirs && ours ? std::min(theirs->x / ours->x, theirs->y / ours->y) : 1;
}

void GameSetup::adapt(doc::Document& document) const {
    const exchange::GameSpace& space = spaceFor(document);
    if (isBlank(document)) {
        if (flat || document.plane == doc::Plane::XY)
            document.plane = flat ? std::optional(doc::Plane::XY) : std::nullopt;
        if (space.screen || !space.inPixels) setScreen(document, space.screen);
        setLengths(document, space.inPixels && !screenOf(document) ? Lengths::Pixels : Lengths::Metres);
        suitGravity(document);
    } else if (space.screen && doc::isInPixels(document) && !screenOf(document)) {
        setScreen(document, space.screen);
    }
    if (countsFromCorner(space, document)) setCountsFromTopLeft(document, true);
    if (takesHandedness) document.handedness = space.handedness;
    if (!takesPhysics) return;
    if (space.gravity) document.statedGravity = roundTo(*space.gravity / gameScale(*this, document), 6);
    if (!space.physics) return;
    document.physics = space.physics;
    document.physicsStep = game.physicsStep;
}

ChosenExport GameSetup::exportOf(const doc::Document& document,
                                 const std::filesystem::path& documentFile) const {
    const exchange::GameSpace& space = spaceFor(document);
    const std::string name = concat(utf8(documentFile.stem()), exchange::infoOf(game.format).extension);
    ChosenExport chosen{{game.format}, game.folder / game.exportFolder / pathFromUtf8(name), true};
    // What the designer has chosen for this file before stays.
    if (const auto listed = exchange::readExports(document.exports)) {
        const auto entry = std::ranges::find(listed->entries, exchange::savedName(chosen.file, documentFile),
                                             &exchange::SavedExport::file);
        if (entry != listed->entries.end() && entry->request.format == game.format)
            chosen.request = entry->request;
    }
    chosen.request.axes = exchange::accepts(game.format, space.axes, document) ? space.axes : game.deep.axes;
    chosen.request.scale = gameScale(*this, document);
    chosen.request.origin =
        countsFromCorner(space, document) ? exchange::Origin::TopLeft : exchange::Origin::Center;
    return chosen;
}

void setUpForGame(Editor& editor, const GameSetup& setup) {
    const auto fail = [&](const Message& cause) {
        editor.files.failure = {"The game was not set up", cause};
    };
    doc::Document adapted = editor.session.document();
    Expected<exchange::SavedExports> listed = exchange::readExports(adapted.exports);
    if (!listed) return fail(locate(listed.error(), editor.files.name()).message);
    setup.adapt(adapted);
    const ChosenExport chosen = setup.exportOf(adapted, editor.files.path());
    const std::string name = exchange::savedName(chosen.file, editor.files.path());
    auto entry = std::ranges::find(listed->entries, name, &exchange::SavedExport::file);
    if (entry == listed->entries.end()) entry = listed->entries.insert(entry, {name});
    entry->request = chosen.request;
    adapted.exports = exchange::writeExports(listed->entries);

    if (const auto copied = setup.copiesPlayer ? copyPlayer(setup.game) : Expected<void>(); !copied)
        return fail(copied.error().message);
    if (!editor.session.apply("Set up for a game", [&](doc::Document& document) { document = adapted; }))
        return fail(editor.session.refusal().asSentence());
    if (isBlank(adapted)) editor.viewport.frame(true);
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(chosen.file.parent_path(), reportedByTheWrite);
    editor.exports.write(chosen);
}

} // namespace arcline::editor
