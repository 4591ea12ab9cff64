#pragma once

#include "ui/widgets/widgets.hpp"

namespace arcline::ui {

/// The timeline's drawing surface, in the layout's own pixels. Names lie at negative x.
struct Canvas {
    const editor::Editor& editor;
    const editor::TimelineLayout& layout;
    ImVec2 corner;
    double namesWidth;
    double height;
    ImDrawList& list = *ImGui::GetWindowDrawList();

    /// Far-off things are pulled in to just outside the pane, where floats are still exact.
    ImVec2 at(double x, double y) const {
        return onScreen(corner, {std::clamp(x, -namesWidth - 50, layout.width + 50), y});
    }
    void box(double left, double top, double right, double bottom, Rgba color, double rounding = 0) const {
        const ImVec2 from = at(left, top);
        const ImVec2 to = at(right, bottom);
        list.AddRectFilled({std::round(from.x), std::round(from.y)}, {std::round(to.x), std::round(to.y)},
                           packed(color), px(rounding));
    }
    template <class Paint>
    void clipped(double left, double top, double right, double bottom, Paint paint) const {
        list.PushClipRect(at(left, top), at(right, bottom), true);
        paint();
        list.PopClipRect();
    }
};

/// Takes the mouse for the present window, but leaves the names free for widgets.
editor::Pointer pointerOnCanvas(float namesWidth);

void paintRuler(const Canvas& canvas);
void paintRows(const Canvas& canvas);
/// Before the mouse is handled: says where the speed graph's handles are.
void arrangeGraphs(editor::Editor& editor, double top, double height);
void paintFolderBars(const Canvas& canvas);
/// Their rows among the names, their menu, and the drop of rows on them.
void drawFolderNames(editor::Editor& editor, const Canvas& canvas, const editor::Pointer& pointer);
void paintRun(const Canvas& canvas);
void paintModifierBlocks(const Canvas& canvas, std::size_t row, Rgba color);
void paintGraphs(const Canvas& canvas, double top);
void paintPlayhead(const Canvas& canvas);

} // namespace arcline::ui
