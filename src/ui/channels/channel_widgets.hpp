// What the lanes, the curve editor and the inspector share to show and change channels.
#pragma once

#include "ui/widgets/form.hpp"

namespace arcline::ui {

/// The interface's word for one that acts, and else the designer's own.
Words channelLabel(const motion::Motion& motion, const doc::Channel& channel);

/// A swatch for a colour, and else a field for each number.
bool keyValueField(doc::KeyValue& value, const motion::Motion& motion, const doc::Channel& channel,
                   float width);
/// A picture of the ease, which opens the picker. It changes every selected key.
void keyEaseField(editor::Editor& editor, Form& form, float width);
/// The channel's value at the playhead. Changing it sets a key there.
void playheadValueField(editor::Editor& editor, Form& form, const motion::Motion& motion, std::size_t channel,
                        float width);
/// A diamond that is filled while the playhead is on a key, and adds or deletes that.
void keyButton(editor::Editor& editor, const motion::Motion& motion, std::size_t channel);

/// A square holds its value, and a ring marks a key that is tied.
void paintKey(const ImVec2& centre, const doc::ChannelKey& key, Rgba color, bool selected, bool hovered);
/// Beside the mouse.
Message describeKey(const editor::SolvedScene& scene, const editor::PlacedKey& placed);

} // namespace arcline::ui
