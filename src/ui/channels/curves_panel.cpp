// The Curves tab: the selected track's channels in a list, beside their graph.
#include "base/text.hpp"
#include "editor/channels/channel_kinds.hpp"
#include "editor/channels/curve_editor.hpp"
#include "ui/channels/channel_canvas.hpp"
#include "ui/channels/channel_menus.hpp"
#include "ui/channels/channel_widgets.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/lists.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

constexpr double channelPitch = 26;

void componentChips(editor::CurveEditor& curves, const doc::Channel& channel, bool onAxis) {
    for (int component = 0; component < channel.width(); ++component) {
        const std::string name(editor::componentName(channel, component));
        if (ImGui::InvisibleButton(name.c_str(), px(17, 20))) {
            if (onAxis)
                curves.toggleComponent(channel, component);
            else
                curves.show(channel.name);
        }
        mapItem(concat("curve/", channel.name, "/", name));
        const Rgba color = curveColor(channel, 0, component);
        paintText(plus(ImGui::GetItemRectMin(), px(4, 10)), verbatim(name),
                  onAxis && curves.isShown(channel, component)
                      ? color
                      : color.faded(ImGui::IsItemHovered() ? 0.7 : 0.35));
        tooltip("Show or hide this curve");
        ImGui::SameLine(0, 0);
    }
}

// True if it was right-clicked.
bool channelListRow(editor::Editor& editor, Form& form, const motion::Motion& motion, std::size_t index,
                    bool onAxis) {
    const doc::Channel& channel = motion.track->channels[index];
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float whole = ImGui::GetContentRegionAvail().x;
    const float field =
        channel.width() == 1 ? std::min(0.28F * whole, px(64)) : px(17) * static_cast<float>(channel.width());
    const ImVec2 size(whole - px(30) - field, px(channelPitch));
    if (ImGui::InvisibleButton("name", size))
        editor.curves->show(channel.name, context().input.modifiers.shift);
    mapItem(concat("curve/", channel.name));
    const bool hovered = ImGui::IsItemHovered();
    if (hovered)
        context().hint =
            "Click: show its curve  ·  Shift+click: show it with the others  ·  Right-click: more";
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (onAxis) list.AddRectFilled(corner, plus(corner, {whole, size.y}), packed(tone::selected.faded(0.35)));
    const Rgba color = channel.width() == 1 ? curveColor(channel, index, 0) : tone::label;
    list.AddRectFilled(plus(corner, px(17, 12)), plus(corner, px(30, 15)),
                       packed(color.faded(onAxis ? 1 : 0.35)), px(1));
    paintText(plus(corner, px(38, channelPitch / 2)), channelLabel(motion, channel),
              onAxis || hovered ? tone::text : tone::label, size.x - px(40));
    ImGui::SetCursorScreenPos(plus(corner, {size.x, px(3)}));
    if (channel.width() == 1)
        playheadValueField(editor, form, motion, index, field);
    else
        componentChips(*editor.curves, channel, onAxis);
    ImGui::SetCursorScreenPos(plus(corner, {whole - px(28), px(3)}));
    keyButton(editor, motion, index);
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({whole, size.y});
    return hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
}

// Gives the channel that was right-clicked.
std::optional<std::size_t> channelList(editor::Editor& editor, Form& form, const Canvas& canvas,
                                       const motion::Motion& motion) {
    const double top = editor::TimelineLayout::rulerHeight;
    const doc::Track& track = *motion.track;
    paintText(canvas.at(17 - canvas.namesWidth, top / 2), iconOf(track),
              view::colorOf(editor.session.scene(), track.id));
    paintText(canvas.at(38 - canvas.namesWidth, top / 2), verbatim(track.name), tone::text,
              px(canvas.namesWidth - 68));
    ImGui::SetCursorScreenPos(canvas.at(-28, 2));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(5, 2));
    const bool adding =
        iconButton(icon::plus, "Add a channel", "Fade it, scale it, tint it or turn it over time.");
    ImGui::SetCursorScreenPos(canvas.at(-canvas.namesWidth, top));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(tone::panel));
    ImGui::BeginChild("channels", px(canvas.namesWidth, canvas.height - top));
    const std::vector<std::size_t> shown = editor.curves->shown();
    std::optional<std::size_t> rightClicked;
    visibleRows(track.channels.size(), px(channelPitch), [&](std::size_t index) {
        ImGui::PushID(static_cast<int>(index));
        if (channelListRow(editor, form, motion, index, std::ranges::count(shown, index) > 0))
            rightClicked = index;
        ImGui::PopID();
    });
    ImGui::EndChild();
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
    addChannelPopup(editor, adding);
    return rightClicked;
}

void offerChannels(editor::Editor& editor) {
    if (!editor.session.selectedMotion())
        return emptyPanel("No track is selected",
                          "Select one to shape its opacity, scale, colour and more over time.");
    emptyPanel("This track has no channels",
               "A channel changes its opacity, scale, colour or rotation over time.");
    ImGui::Spacing();
    addChannelPopup(editor, button("Add Channel…", true));
}

} // namespace

void drawCurves(editor::Editor& editor, Form& form, float namesWidth) {
    editor::CurveEditor& curves = *editor.curves;
    if (curves.shown().empty()) {
        curves.cancel();
        return offerChannels(editor);
    }
    const double scale = context().scale;
    const ImVec2 size = ImGui::GetWindowSize();
    curves.layout.width = (size.x - namesWidth) / scale;
    curves.values.bottom = std::max(size.y / scale, curves.values.top + 10);

    const ImVec2 corner = plus(ImGui::GetWindowPos(), {namesWidth, 0});
    editor::Pointer pointer = pointerOnCanvas(namesWidth);
    curves.update(pointer);
    if ((pointer.over && pointer.position.x >= 0) || curves.gesture()) context().hint = curves.hint();
    const std::optional<editor::PlacedKey> key = curves.hover().key;
    paintReadout(curves.gesture() ? curves.gesture()->readout()
                 : key            ? describeKey(editor.session.scene(), *key)
                                  : Message());

    const Canvas canvas{editor, curves.layout, corner, namesWidth / scale, size.y / scale};
    ImGui::PushClipRect(ImGui::GetWindowPos(), plus(ImGui::GetWindowPos(), size), false);
    paintRuler(canvas);
    paintCurves(canvas);
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const std::vector<std::size_t> shown = curves.shown();
    std::optional<ChannelSpot> spot;
    if (const motion::Motion* motion = editor.session.selectedMotion(); !shown.empty()) {
        const doc::Id track = motion->track->id;
        const double time =
            std::round(curves.layout.timeAt(pointer.position.x) * context().fps) / context().fps;
        if (pointer.over && pointer.position.x >= 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Right))
            spot = {track, shown.front(), time, key ? std::optional(key->handle) : std::nullopt};
        if (const auto channel = channelList(editor, form, canvas, *motion))
            spot = {track, *channel, editor.playback.time};
    }
    ImGui::PopClipRect();
    channelMenu(editor, form, spot);
}

} // namespace arcline::ui
