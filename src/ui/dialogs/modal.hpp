#pragma once

#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

/// Shows at most one dialog a frame, chosen by the editor's state, and closes it when none is asked for.
class Modal {
public:
    /// `width` is at a display scale of 1. Call ImGui::EndPopup if this is true.
    bool begin(Words title, double width);
    /// After the frame's dialog, if any.
    void endFrame();
    /// It is the dialog's first frame.
    bool opening() const { return frames_ == 0; }
    bool isOpen() const { return !title_.empty(); }

    /// The buttons at the foot, right-aligned, and the index of the one chosen. Enter chooses the first, and
    /// Esc the last.
    std::optional<std::size_t> buttons(std::initializer_list<std::string> labels,
                                       bool firstEnabled = true) const;

private:
    void close();
    std::string title_;
    int frames_ = 0;
    bool asked_ = false;
};

} // namespace arcline::ui
