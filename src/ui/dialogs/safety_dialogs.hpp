#pragma once

#include "ui/dialogs/modal.hpp"

namespace arcline::ui {

/// The questions that keep work from being lost: recovery, changes from outside, and saving over them.
class SafetyDialogs {
public:
    static bool areDue(const editor::Editor& editor);
    /// When one is due.
    void draw(editor::Editor& editor, Modal& modal);

private:
    void drawOffer(editor::Recovery& recovery, Modal& modal);
    void drawDiscard(editor::Recovery& recovery, Modal& modal);

    std::size_t chosen_ = 0;
    bool discarding_ = false;
};

} // namespace arcline::ui
