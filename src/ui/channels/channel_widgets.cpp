#include "ui/channels/channel_widgets.hpp"

#include "base/text.hpp"
#include "editor/channels/channel_kinds.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/numbers.hpp"
#include "ui/widgets/ease_field.hpp"

namespace arcline::ui {
namespace {

bool colourSwatch(doc::KeyValue& value, std::string_view name, float width) {
    const bool clicked = ImGui::InvisibleButton("swatch", {width, ImGui::GetFrameHeight()});
    mapItem(concat("field/", name));
    glm::vec4 colour = glm::clamp(value.numbers, 0.0, 1.0);
    ImGui::GetWindowDrawList()->AddRectFilled(
        plus(ImGui::GetItemRectMin(), px(0, 2)), plus(ImGui::GetItemRectMax(), px(0, -2)),
        ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, 1}), px(4));
    if (!beginDropDown("picker", clicked)) return false;
    const bool picked = ImGui::ColorPicker4(
        "##colour", &colour.r,
        ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex |
            ImGuiColorEditFlags_NoSmallPreview |
            (value.width == 4 ? ImGuiColorEditFlags_AlphaBar : ImGuiColorEditFlags_NoAlpha));
    ImGui::EndPopup();
    if (!picked) return false;
    for (int i = 0; i < value.width; ++i)
        value.numbers[i] = roundTo(colour[i], 3);
    context().scrubbing = context().input.buttons[0];
    return true;
}

} // namespace

Words channelLabel(const motion::Motion& motion, const doc::Channel& channel) {
    const doc::FieldInfo* acting = editor::actingChannel(motion, channel.name);
    return acting ? Words(acting->label) : verbatim(channel.name);
}

bool keyValueField(doc::KeyValue& value, const motion::Motion& motion, const doc::Channel& channel,
                   float width) {
    if (editor::isColour(channel)) return colourSwatch(value, channel.name, width);
    const doc::FieldInfo* acting = editor::actingChannel(motion, channel.name);
    const doc::FieldInfo info =
        acting ? *acting : doc::FieldInfo{channel.name, "Value", "It only reaches the game."};
    if (value.width == 1) return numberField(value.numbers.x, info, width);
    const auto count = static_cast<float>(value.width);
    bool changed = false;
    for (int i = 0; i < value.width; ++i) {
        if (i > 0) ImGui::SameLine(0, px(3));
        ImGui::PushID(i);
        std::optional<double> number = value.numbers[i];
        changed = compactNumberField(number, info, std::floor((width - px(3) * (count - 1)) / count), nullptr,
                                     static_cast<std::size_t>(i)) ||
                  changed;
        mapItem(concat("field/", channel.name, "/", editor::componentName(channel, i)));
        const ImVec2 foot(ImGui::GetItemRectMin().x + px(4), ImGui::GetItemRectMax().y);
        if (i < 3)
            ImGui::GetWindowDrawList()->AddRectFilled(plus(foot, px(0, -1)),
                                                      {ImGui::GetItemRectMax().x - px(4), foot.y},
                                                      packed(view::ink::axes[static_cast<std::size_t>(i)]));
        value.numbers[i] = number.value_or(0);
        ImGui::PopID();
    }
    return changed;
}

void keyEaseField(editor::Editor& editor, Form& form, float width) {
    const std::vector<editor::Handle> keys = editor::selectedKeys(editor.session.selection());
    if (keys.empty()) return;
    const auto easeOf = [&](const editor::Handle& key) {
        return editor::keyOf(editor.session.document(), key).ease;
    };
    const doc::KeyEase last = easeOf(keys.back());
    doc::KeyEase ease = last;
    context().mixed =
        std::ranges::any_of(keys, [&](const editor::Handle& key) { return easeOf(key) != last; }) ? 1 : 0;
    const bool changed = easeField(ease, "keyEase", width);
    context().mixed = 0;
    if (!changed) return;
    form.change("Ease", [&](doc::Document& document) {
        editor::editKeys(document, keys,
                         [&](doc::ChannelKey& key, const editor::Handle& /*handle*/) { key.ease = ease; });
    });
}

void playheadValueField(editor::Editor& editor, Form& form, const motion::Motion& motion, std::size_t channel,
                        float width) {
    const doc::Channel& shown = motion.track->channels[channel];
    doc::KeyValue value = editor::valueAt(shown, motion, editor::passTime(motion, editor.playback.time));
    for (int i = 0; i < value.width; ++i)
        value.numbers[i] = roundTo(value.numbers[i], 3);
    ImGui::BeginGroup();
    const bool changed = keyValueField(value, motion, shown, width);
    ImGui::EndGroup();
    if (changed || ImGui::IsItemActive())
        editor.playback.playing = false; // So that it is one key that is set.
    if (changed)
        form.change("Set key",
                    editor::keyingEdit(form.base(), motion.track->id, channel, editor.playback.time, value));
}

void keyButton(editor::Editor& editor, const motion::Motion& motion, std::size_t channel) {
    const bool onKey = editor::keyUnder(motion, channel, editor.playback.time, context().fps).has_value();
    const float side = ImGui::GetFrameHeight();
    const bool clicked = ImGui::InvisibleButton("key", {side, side});
    mapItem(concat("key/", motion.track->channels[channel].name));
    const ImVec2 centre = plus(ImGui::GetItemRectMin(), {side / 2, side / 2});
    const bool hovered = ImGui::IsItemHovered();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (hovered)
        list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(tone::control), px(4));
    if (onKey)
        list.AddNgonFilled(centre, px(6), packed(tone::accent), 4);
    else
        list.AddNgon(centre, px(6), packed(hovered ? tone::text : tone::quiet), 4, 1.25F * context().scale);
    tooltip(onKey ? "Delete the key at the playhead" : "Add a key at the playhead");
    if (clicked) editor::toggleKey(editor.session, motion.track->id, channel, editor.playback.time);
}

void paintKey(const ImVec2& centre, const doc::ChannelKey& key, Rgba color, bool selected, bool hovered) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float scale = context().scale;
    const Rgba fill = selected ? view::ink::white : color.towards(view::ink::white, hovered ? 0.6 : 0.15);
    const auto shape = [&](float radius, Rgba paint) {
        const float half = 0.72F * radius;
        if (key.ease.hold)
            list.AddRectFilled(plus(centre, {-half, -half}), plus(centre, {half, half}), packed(paint),
                               scale);
        else
            list.AddNgonFilled(centre, radius, packed(paint), 4);
    };
    const float radius = (editor::isTied(key) ? 5.0F : 6.0F) * scale + (hovered ? 0.5F * scale : 0);
    if (editor::isTied(key)) {
        list.AddCircleFilled(centre, 8.5F * scale, packed(selected ? tone::selected : tone::sunken));
        list.AddCircle(centre, 8 * scale, packed(selected ? tone::accent : fill.faded(0.8)), 0,
                       1.25F * scale);
    } else {
        shape(radius + (selected ? 2.5F : 1.5F) * scale, selected ? tone::accent : tone::sunken);
    }
    shape(radius, fill);
}

Message describeKey(const editor::SolvedScene& scene, const editor::PlacedKey& placed) {
    const doc::Track* track = scene.document.find(placed.handle.owner);
    if (!track || !editor::hasKey(*track, placed.handle)) return {};
    const doc::ChannelKey& key = editor::keyOf(scene.document, placed.handle);
    std::string text = concat(editor::withUnit(placed.time, doc::Unit::Seconds), "  ·  ");
    for (int i = 0; i < key.value.width; ++i)
        text += concat(i == 0 ? "" : ", ", key.value.numbers[i]);
    return Message::joined({Message::verbatim(text), editor::describeTie(key)}, "  ·  ");
}

} // namespace arcline::ui
