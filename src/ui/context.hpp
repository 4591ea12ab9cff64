#pragma once

#include "document/model/model.hpp"
#include "editor/arithmetic.hpp"
#include "editor/session/session.hpp"
#include "editor/viewport/pointer.hpp"
#include "ui/language/language.hpp"

#include <any>
#include <map>

namespace arcline::ui {

class FormulaSite;

/// What widgets share, as Dear ImGui's own context is shared. The shell owns it.
struct Context {
    float scale = 1;
    double fps = 60; ///< For times that are typed in frames.
    std::optional<doc::Plane> plane;
    editor::Lengths lengths = editor::Lengths::Metres;
    bool tooltips = true;
    Fonts fonts;
    Language language;
    Input input;
    Vec2 viewScroll{0}; ///< The input's scrolling, at the speed and in the direction preferred for the view.
    double seconds = 0; ///< Since the last frame.

    double staleSeconds = 0; ///< For how long a simulation has been awaited.

    /// Seconds until a frame is needed even without input.
    double wakeIn = infinity;
    /// For the status line; set by whatever is hovered.
    Message hint;
    /// Why what was typed in this frame was not taken.
    Message complaint;
    /// A widget is being dragged, so this frame's change is part of one gesture.
    bool scrubbing = false;
    struct {
        double from = 0, by = 0;
        float mouseX = 0;
        bool moved = false;
        ImGuiID vector = 0; ///< The vector's component that is being dragged, if it is one.
    } scrubbed;

    /// While a row for several things is drawn: a bit for each axis on which they differ, or bit 0.
    unsigned mixed = 0;
    /// What was last done to a number field.
    struct Edited {
        editor::Adjustment adjustment;
        int axis = 0;
    };
    std::optional<Edited> edited;

    std::shared_ptr<const editor::SolvedScene> scene; ///< As the frame began.
    const FormulaSite* formulaSite = nullptr;
    editor::Edit
        formulaEdit; ///< What a number field has done to its formula, to join the change of its value.
    bool madeParameter = false;

    struct Memo {
        std::any value;
        int frame = 0;
    };
    std::map<ImGuiID, Memo> memos; ///< See `remembered`.

    bool namesStep = false;   ///< The selected step's name is to take the keyboard.
    bool focusWanted = false; ///< The next text field takes the keyboard.
    int holdingKeys = 0;      ///< Frames for which key presses wait, since a field is about to take them.

    struct Typing {
        std::string original, text;
        int frame;
    };
    std::map<ImGuiID, Typing> typing;
    bool wasTyping = false; ///< A text field had the keyboard when this frame began.
    struct {
        ImVec2 item;
        double since = 0;
        int frame = 0;
    } hovering;

    /// Where named things were drawn in this frame, in device pixels, if `mapping` is on. For driving the UI.
    bool mapping = false;
    std::map<std::string, Vec2, std::less<>> map;
};

inline Context& context() {
    return *static_cast<Context*>(ImGui::GetIO().UserData);
}

/// Pixels at a display scale of 1, as whole device pixels.
inline float px(double pixels) {
    return static_cast<float>(std::round(pixels * context().scale));
}
inline ImVec2 px(double x, double y) {
    return {px(x), px(y)};
}

inline ImVec2 plus(const ImVec2& a, const ImVec2& b) {
    return {a.x + b.x, a.y + b.y};
}
/// A pane's point in device pixels.
inline ImVec2 onScreen(const ImVec2& corner, const Vec2& point) {
    return {corner.x + static_cast<float>(point.x) * context().scale,
            corner.y + static_cast<float>(point.y) * context().scale};
}

/// Puts the last item, or a point, on the map.
void mapItem(std::string_view name);
void mapPoint(std::string_view name, const ImVec2& point);

/// The mouse as the last item sees it, measured from `corner`.
editor::Pointer pointerOnItem(const ImVec2& corner);

} // namespace arcline::ui
