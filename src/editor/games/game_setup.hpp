// Setting a document up for a game in one step.
#pragma once

#include "editor/editor.hpp"
#include "editor/games/player_files.hpp"

namespace arcline::editor {

/// What the designer may choose. `of` gives what is safe for the document.
struct GameSetup {
    static GameSetup of(exchange::GameProject game, const doc::Document& document);

    exchange::GameProject game;
    PlayerState player = PlayerState::NotNeeded;
    bool flat = false; ///< Counts only while the document is blank.
    bool takesHandedness = true;
    bool takesPhysics = true; ///< The gravity, and the engine that flies launches.
    bool fitsScreen = true;   ///< Where the screen frame is not the game's, the export is scaled to fit.
    bool copiesPlayer = true;
    double pixelsPerMetre = 100; ///< Where only one of the two counts in pixels.

    const exchange::GameSpace& spaceFor(const doc::Document& document) const;
    /// The scale at which the screen frame just fits in the game's screen. 1 if either has none.
    double screenScale(const doc::Document& document) const;
    /// Gives the document the game's settings. What is drawn already keeps its plane and its unit.
    void adapt(doc::Document& document) const;
    /// The export that the game needs of an adapted document.
    ChosenExport exportOf(const doc::Document& document, const std::filesystem::path& documentFile) const;
};

/// Nothing has been drawn, so the plane and the unit are still open.
bool isBlank(const doc::Document& document);

/// Adapts the document, which must have a file, and lists the export, as one undo step. Then copies the
/// player and starts the export. What goes wrong is the files' failure.
void setUpForGame(Editor& editor, const GameSetup& setup);

} // namespace arcline::editor
