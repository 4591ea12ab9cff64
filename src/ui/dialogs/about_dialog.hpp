#pragma once

#include "ui/dialogs/modal.hpp"

namespace arcline::ui {

/// Help > About: the version, and the licences of the libraries and fonts inside the program.
class AboutDialog {
public:
    void draw(editor::Editor& editor, Modal& modal);

private:
    std::size_t shown_ = 0;
};

} // namespace arcline::ui
