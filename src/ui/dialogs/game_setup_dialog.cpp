#include "ui/dialogs/game_setup_dialog.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "editor/edits/screen.hpp"
#include "ui/widgets/form.hpp"

namespace arcline::ui {
namespace {

using editor::GameSetup;
using editor::PlayerState;

void gameSwitchRow(bool& on, const doc::FieldInfo& info, const Message& effect) {
    valueRow(on, info);
    ImGui::SameLine();
    wrapped(effect, on ? tone::label : tone::quiet);
}

void gameUnitRows(GameSetup& setup, const doc::Document& adapted) {
    const std::optional<Vec2> screen = editor::screenOf(adapted);
    const bool inPixels = doc::isInPixels(adapted);
    readoutRow("Lengths in",
               !screen ? Message(inPixels ? "Pixels" : "Metres")
               : editor::countsFromTopLeft(adapted)
                   ? Message("Pixels, from the top left of {0} × {1}", screen->x, screen->y)
                   : Message("Pixels, from the centre of {0} × {1}", screen->x, screen->y),
               "What is drawn already keeps its unit, and the export converts it.");
    if (const auto theirs = setup.spaceFor(adapted).screen; theirs && setup.screenScale(adapted) != 1)
        gameSwitchRow(
            setup.fitsScreen,
            {"fitsScreen", "Screen", "Untick it if the game's camera zooms to show the whole screen frame."},
            Message("Scale the export to fit the game's {0} × {1}", theirs->x, theirs->y));
    if (inPixels != setup.spaceFor(adapted).inPixels)
        valueRow(setup.pixelsPerMetre, {"pixelsPerMetre",
                                        "Pixels a metre",
                                        "Only one of the game and the document counts in pixels.",
                                        doc::Unit::None,
                                        {1e-3, 1e5}});
}

void gameSettingRows(GameSetup& setup, const doc::Document& document) {
    if (editor::isBlank(document)) {
        constexpr auto kinds = std::to_array<doc::Choice>({{"", "3D"}, {"", "2D"}});
        std::optional<std::size_t> kind = setup.flat ? 1 : 0;
        choiceField("dimensions", kind, kinds,
                    Row::of({"dimensions", "Motion in", "A 2D document is drawn in the XY plane."}).width);
        setup.flat = kind == 1U;
    }
    GameSetup whole = setup;
    whole.takesHandedness = whole.takesPhysics = true;
    doc::Document adapted = document;
    whole.adapt(adapted);
    gameUnitRows(setup, adapted);

    const Message hand(
        doc::Choices<doc::Handedness>::all[static_cast<std::size_t>(adapted.handedness)].label);
    if (adapted.handedness == document.handedness)
        readoutRow("Handedness", hand, "The document has the game's already.");
    else
        gameSwitchRow(
            setup.takesHandedness, {"takesHandedness", "Handedness", "The export suits the game either way."},
            doc::hasMeshScenery(document) ? Message("{0}, which mirrors the tracks against the scenery", hand)
            : document.tracks.empty() || document.plane == doc::Plane::XY
                ? hand
                : Message("{0}, which mirrors the view", hand));
    if (const exchange::GameSpace& space = setup.spaceFor(document); space.gravity && space.physics)
        gameSwitchRow(
            setup.takesPhysics,
            {"takesPhysics", "Gravity",
             "From the project's settings, for launches that have none of their own."},
            Message(
                "{0}, with the physics of {1}",
                editor::withUnit(adapted.gravity(), doc::Unit::Acceleration, 2, editor::lengthsOf(adapted)),
                Message(doc::Choices<PhysicsEngine>::all[static_cast<std::size_t>(*space.physics)].label)));
}

void gamePlayerRows(GameSetup& setup) {
    const std::string& folder = setup.game.playerFolder;
    constexpr doc::FieldInfo info{"copiesPlayer", "Player", "The code that plays the export in your game."};
    if (setup.player == PlayerState::Missing)
        gameSwitchRow(setup.copiesPlayer, info, Message("Copy it into {0}", folder));
    else
        readoutRow(info.label, setup.player == PlayerState::NotNeeded ? "None is needed" : "The game has it",
                   info.help);
    if (setup.player == PlayerState::Different)
        notice(Message("{0} holds another version, or someone's changes, and is left alone. To take this "
                       "version, move that folder away and set up again.",
                       folder),
               tone::warning);
    else if (setup.player == PlayerState::Missing && setup.copiesPlayer && setup.game.needsInstall &&
             !setup.game.listsPlayer)
        wrapped(Message("Then run this in the game's folder: npm install ./{0}", folder), tone::quiet);
}

} // namespace

void GameSetupDialog::browse(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    const FileBrowser::Outcome outcome = browser.draw(
        modal, {"Choose your game's folder", tried_.empty() ? editor.files.folder() : tried_, ""});
    if (outcome.done && !outcome.file) editor.dialog = editor::Dialog::None;
    if (!outcome.file) return;
    tried_ = *outcome.file;
    if (Expected<exchange::GameProject> game = exchange::recogniseGame(tried_))
        setup_ = GameSetup::of(std::move(*game), editor.session.document());
    else
        editor.files.failure = {"No game was found", game.error().message};
}

void GameSetupDialog::draw(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    if (exporting_) {
        if (editor.exports.running()) return;
        editor.dialog = editor::Dialog::None;
        if (editor.session.modified()) editor.files.save();
        return;
    }
    if (!setup_) return browse(editor, modal, browser);
    if (!modal.begin("Set up for a game", 560)) return;
    const exchange::GameProject& game = setup_->game;
    const std::string name = utf8(game.folder.filename());
    readoutRow("Game",
               game.engine.empty() ? Message("{0}, a web project", name)
                                   : Message("{0}, made with {1}", name, game.engine),
               verbatim(utf8(game.folder)));
    ImGui::Separator();
    gameSettingRows(*setup_, editor.session.document());
    ImGui::Separator();
    const bool untitled = editor.files.path().empty();
    readoutRow("Export",
               untitled
                   ? Message("Save the document first")
                   : Message::verbatim(nameFrom(
                         game.folder, setup_->exportOf(editor.session.document(), editor.files.path()).file)),
               "Written now and at every save, in the game's axes and unit.");
    gamePlayerRows(*setup_);
    if (!untitled) wrapped("Setting up saves the document too.", tone::quiet);
    const auto answer = modal.buttons({untitled ? "Save…" : "Set Up", "Cancel"});
    ImGui::EndPopup();
    if (!answer) return;
    if (answer == 0U && untitled) return editor.files.save();
    if (answer == 0U) editor::setUpForGame(editor, *setup_);
    exporting_ = answer == 0U && !editor.files.failure;
    if (!exporting_) editor.dialog = editor::Dialog::None;
    setup_.reset();
}

} // namespace arcline::ui
