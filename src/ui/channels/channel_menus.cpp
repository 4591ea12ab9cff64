#include "ui/channels/channel_menus.hpp"

#include "base/text.hpp"
#include "editor/channels/channel_kinds.hpp"
#include "editor/channels/curve_editor.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/workspace.hpp"
#include "ui/channels/channel_widgets.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/submenu.hpp"

namespace arcline::ui {
namespace {

void selectedKeyItems(editor::Editor& editor, Form& form) {
    keyEaseField(editor, form, px(190));
    const std::vector<editor::Handle> keys = editor::selectedKeys(editor.session.selection());
    const bool tied = std::ranges::any_of(keys, [&](const editor::Handle& key) {
        return editor::isTied(editor::keyOf(editor.session.document(), key));
    });
    if (menuItem("Untie", tied)) editor::untieKeys(editor.session);
    actionMenuItems(editor, {"", "edit.cut", "edit.copy", "edit.paste", "edit.delete"});
}

void widthItems(editor::Session& session, const motion::Motion& motion, std::size_t index) {
    constexpr std::array labels{"One Number", "Two Numbers", "Three Numbers", "Four Numbers"};
    const doc::Channel& channel = motion.track->channels[index];
    const bool own = !editor::actingChannel(motion, channel.name);
    for (int width = 1; width <= 4; ++width) {
        const bool suits = own || (channel.name == doc::colorChannel ? width >= 3 : width == 1 || width == 3);
        if (suits && menuItem(labels[static_cast<std::size_t>(width - 1)], true, channel.width() == width))
            session.apply("Numbers in a key", [&](doc::Document& document) {
                editor::setWidth(document.edit(motion.track->id).channels[index], width,
                                 document.plane == doc::Plane::XY);
            });
    }
}

void wholeChannelItems(editor::Editor& editor, const motion::Motion& motion, const ChannelSpot& spot) {
    editor::Session& session = editor.session;
    const doc::Channel& channel = motion.track->channels[spot.channel];
    if (menuItem("Add Key Here")) editor::addKeys(session, spot.track, {spot.channel}, spot.time);
    if (menuItem("Select All Keys")) editor::selectKeysOf(session, spot.track, spot.channel);
    actionMenuItem(editor, "edit.paste");
    ImGui::Separator();
    if (editor::Tab& tab = editor.workspace->layout.tab;
        tab != editor::Tab::Curves && menuItem("Show Curve")) {
        editor.curves->show(channel.name);
        tab = editor::Tab::Curves;
    }
    const bool own = !editor::actingChannel(motion, channel.name);
    if (own || channel.name == doc::scaleChannel || channel.name == doc::rotationChannel ||
        channel.name == doc::colorChannel)
        menu("Each Key Has", [&] { widthItems(session, motion, spot.channel); });
    menu("Rename", [&] {
        if (std::string name = channel.name; textField("##name", name, px(170))) {
            editor::renameChannel(session, spot.track, spot.channel, name);
            ImGui::CloseCurrentPopup();
        }
        mapItem("field/channel name");
    });
    if (menuItem("Remove Channel")) editor::removeChannel(session, spot.track, spot.channel);
}

} // namespace

void addChannelItems(editor::Editor& editor) {
    actionMenuGroup(editor, "flourish.");
    ImGui::Separator();
    const motion::Motion* motion = editor.session.selectedMotion();
    const doc::Id track = motion ? motion->track->id : doc::Id::None;
    for (const doc::FieldInfo& info : editor::actingChannels()) {
        const motion::Motion* now = editor.session.scene().find(track);
        if (!now || editor::actingChannel(*now, info.key))
            actionMenuItem(editor, concat("channel.", info.key));
    }
    if (track == doc::Id::None) return;
    if (std::string name;
        textField("##own", name, px(170), "A name of your own…") && !trimmed(name).empty()) {
        editor::addChannel(editor.session, track, name);
        ImGui::CloseCurrentPopup();
    }
    mapItem("field/new channel");
}

void addChannelPopup(editor::Editor& editor, bool clicked) {
    if (!beginDropDown("add channel", clicked)) return;
    {
        const MenuSpacing spacing;
        addChannelItems(editor);
    }
    ImGui::EndPopup();
}

void channelMenu(editor::Editor& editor, Form& form, const std::optional<ChannelSpot>& clicked) {
    ChannelSpot& spot = stateWhileShown<ChannelSpot>("channelSpot");
    if (clicked && !editor.session.busy()) {
        spot = *clicked;
        if (!spot.key)
            editor.session.select(editor::Selection::of(spot.track));
        else if (std::ranges::count(editor.session.selection().handles(), *spot.key) == 0)
            editor::selectKeys(editor.session, {*spot.key});
        ImGui::OpenPopup("channel menu");
    }
    if (!ImGui::BeginPopup("channel menu")) return;
    {
        const MenuSpacing spacing;
        const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
        const motion::Motion* motion = scene->find(spot.track);
        if (!motion || spot.channel >= motion->track->channels.size())
            ImGui::CloseCurrentPopup();
        else if (spot.key)
            selectedKeyItems(editor, form);
        else
            wholeChannelItems(editor, *motion, spot);
    }
    ImGui::EndPopup();
}

} // namespace arcline::ui
