#include "base/text.hpp"
#include "editor/channels/keys.hpp"
#include "editor/numbers.hpp"
#include "motion/finish/key_curve.hpp"
#include "ui/channels/channel_menus.hpp"
#include "ui/channels/channel_widgets.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/lists.hpp"

namespace arcline::ui {
namespace {

using KeyFields = doc::Fields<doc::ChannelKey>;
using KeyChange = std::function<void(doc::ChannelKey&, const motion::Motion&)>;

void changeKeys(const Inspected& inspected, const Message& what, const std::vector<editor::Handle>& keys,
                const KeyChange& change) {
    Form& form = inspected.track.form;
    form.change(what, [&](doc::Document& document) {
        editor::editKeys(document, keys, [&](doc::ChannelKey& key, const editor::Handle& handle) {
            change(key, *form.base().find(handle.owner));
        });
    });
}

FormulaSite keySite(const doc::ChannelKey& shown, const std::vector<editor::Handle>& keys,
                    std::string_view name, std::string_view hint = {}) {
    const auto reach = [keys](doc::Document& document, const FormulaSite::Edit& edit) {
        editor::editKeys(document, keys,
                         [&](doc::ChannelKey& key, const editor::Handle& /*handle*/) { edit(key.extras); });
    };
    return {&shown.extras, {name}, reach, hint};
}

void keyPlaceRows(const Inspected& inspected, const editor::Handle& handle, const doc::ChannelKey& key) {
    const float width = Row::of({"tie", "Tied to", "What the key follows when the track is retimed."}).width;
    const Message tiedTo = editor::describeTie({.point = key.point, .marker = key.marker});
    if (beginChooser("tied to", editor::isTied(key) ? Words(tiedTo) : Words("Nothing"), width)) {
        std::vector<editor::Tie> ties = editor::tiesOf(inspected.motion);
        std::erase_if(ties, [](const editor::Tie& tie) { return tie.offset != 0; });
        std::ranges::stable_sort(ties, {}, &editor::Tie::time);
        const auto retie = [&](const editor::Tie* tie) {
            changeKeys(inspected, "Tie key", {handle},
                       [&](doc::ChannelKey& edited, const motion::Motion& motion) {
                           editor::retieKey(edited, motion, tie);
                       });
        };
        {
            const MenuSpacing spacing;
            if (choiceRow(-1, nullptr, "Nothing", !editor::isTied(key))) retie(nullptr);
            visibleRows(ties.size(), listPitch(), [&](std::size_t i) {
                const editor::Tie& tie = ties[i];
                if (choiceRow(static_cast<int>(i), nullptr,
                              editor::describeTie({.point = tie.point, .marker = tie.marker}),
                              tie.point == key.point && tie.marker == key.marker))
                    retie(&tie);
            });
        }
        ImGui::EndPopup();
    }
    const doc::FieldInfo& info = key.time ? KeyFields::time.info : KeyFields::offset.info;
    const FormulaSite formulas = keySite(key, {handle}, info.key);
    if (double seconds = key.time.value_or(0) + key.offset; valueRow(seconds, info))
        changeKeys(inspected, "Move key", {handle},
                   [&](doc::ChannelKey& edited, const motion::Motion& /*motion*/) {
                       edited.offset = edited.time ? 0 : seconds;
                       if (edited.time) edited.time = seconds;
                   });
}

} // namespace

void selectedKeysSection(const Inspected& inspected) {
    const std::vector<editor::Handle> keys = editor::selectedKeys(inspected.editor.session.selection());
    // An edit earlier in the frame may have selected a key that the scene being shown lacks.
    if (keys.empty() || keys.back().owner != inspected.id() ||
        !editor::hasKey(*inspected.motion.track, keys.back()))
        return;
    const editor::Handle& last = keys.back();
    const doc::Channel& channel = inspected.motion.track->channels[last.channel];
    const doc::ChannelKey& key = channel.keys[last.index];
    const double time = inspected.motion.clock().start + motion::keyTime(inspected.motion, key);
    if (keys.size() == 1 ? !section("Key", true, editor::withUnit(time, doc::Unit::Seconds))
                         : !section("Keys", true, concat(keys.size())))
        return;
    ImGui::PushID("key");
    if (std::ranges::all_of(keys, [&](const editor::Handle& other) {
            return other.owner == last.owner && other.channel == last.channel;
        })) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = Row::of({"value", "", ""}).width;
        paintText(plus(corner, {0, ImGui::GetFrameHeight() / 2}), channelLabel(inspected.motion, channel),
                  tone::label, labelWidth() - px(4));
        const bool differ = std::ranges::any_of(
            keys, [&](const editor::Handle& other) { return channel.keys[other.index].value != key.value; });
        const FormulaSite formulas = keySite(key, keys, KeyFields::value.info.key, channel.name);
        doc::KeyValue value = key.value;
        context().mixed = differ ? 1 : 0;
        const bool changed = keyValueField(value, inspected.motion, channel, width);
        context().mixed = 0;
        if (value.width == 1) mapItem("field/key value");
        if (changed)
            changeKeys(
                inspected, "Set key", keys,
                [&](doc::ChannelKey& edited, const motion::Motion& /*motion*/) { edited.value = value; });
    }
    keyEaseField(inspected.editor, inspected.track.form, Row::of(KeyFields::ease.info).width);
    if (keys.size() == 1) keyPlaceRows(inspected, last, key);
    ImGui::PopID();
}

void channelsSection(const Inspected& inspected) {
    const std::size_t count = inspected.alone() ? inspected.motion.track->channels.size() : 0;
    if (!section("Channels", true, count == 0 ? "" : concat(count))) return;
    editor::Editor& editor = inspected.editor;
    ImGui::PushID("channels");
    std::optional<ChannelSpot> spot;
    visibleRows(count, ImGui::GetFrameHeightWithSpacing(), [&](std::size_t index) {
        ImGui::PushID(static_cast<int>(index));
        const float side = ImGui::GetFrameHeight();
        keyButton(editor, inspected.motion, index);
        ImGui::SameLine(0, 0);
        ImGui::Dummy({labelWidth() - side, side});
        paintText(plus(ImGui::GetItemRectMin(), {px(2), side / 2}),
                  channelLabel(inspected.motion, inspected.motion.track->channels[index]), tone::label,
                  labelWidth() - side - px(6));
        ImGui::SameLine(0, 0);
        playheadValueField(editor, inspected.track.form, inspected.motion, index,
                           ImGui::GetContentRegionAvail().x - side);
        ImGui::SameLine(0, 0);
        if (iconButton(icon::more, "More")) spot = {inspected.id(), index, editor.playback.time};
        ImGui::PopID();
    });
    channelMenu(editor, inspected.track.form, spot);
    if (inspected.alone()) {
        addChannelPopup(editor, button("Add…"));
        ImGui::SameLine(0, px(10));
    }
    for (const char* id : {"flourish.fadeIn", "flourish.fadeOut", "flourish.pop"}) {
        actionButton(editor, id);
        ImGui::SameLine(0, px(3));
    }
    ImGui::NewLine();
    ImGui::PopID();
}

} // namespace arcline::ui
