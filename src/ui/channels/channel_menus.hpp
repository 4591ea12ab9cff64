// The menus of channels and keys. All are about the selected track.
#pragma once

#include "ui/widgets/form.hpp"

namespace arcline::ui {

/// Into a menu that the caller has begun.
void addChannelItems(editor::Editor& editor);
/// The same as a popup, which opens when the last item is `clicked`.
void addChannelPopup(editor::Editor& editor, bool clicked);

/// What a right click was on.
struct ChannelSpot {
    doc::Id track = doc::Id::None;
    std::size_t channel = 0;
    double time = 0;
    std::optional<editor::Handle> key{};
};
/// Opens for `clicked`, and selects what that is. Call it in every frame.
void channelMenu(editor::Editor& editor, Form& form, const std::optional<ChannelSpot>& clicked);

} // namespace arcline::ui
