#pragma once

namespace arcline::editor {

/// What an action asks the UI to open.
enum class Dialog {
    None,
    Rename,
    LandTogether,
    Export,
    ExportPoints,
    GameSetup,
    Controls,
    Import,
    Reshape,
    Scenery,
    Palette,
    New,
    Templates,
    Record,
    Preferences,
    Keys,
    Manual,
    About
};

} // namespace arcline::editor
