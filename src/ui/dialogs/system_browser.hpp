#pragma once

#include "ui/dialogs/file_browser.hpp"

namespace arcline::ui {

/// Asks with the system's own file dialog, and returns when that has closed.
/// Nothing where there is none to use: on Linux and macOS, and without a window.
std::optional<FileBrowser::Outcome> browseWithSystem(const FileBrowser::Request& request);

} // namespace arcline::ui
