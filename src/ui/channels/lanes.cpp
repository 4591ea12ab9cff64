#include "base/text.hpp"
#include "editor/channels/channel_kinds.hpp"
#include "editor/channels/curve_editor.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/workspace.hpp"
#include "ui/channels/channel_canvas.hpp"
#include "ui/channels/channel_menus.hpp"
#include "ui/channels/channel_widgets.hpp"
#include "ui/panels/list_rows.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using editor::TimelineLayout;
using Lane = TimelineLayout::Lane;

bool isInView(const TimelineLayout& layout, double top, double height) {
    return top + height > TimelineLayout::rulerHeight &&
           top < TimelineLayout::rulerHeight + layout.rowsHeight;
}

// The layout is from the start of the frame, and an edit since may have taken the channel away.
const motion::Motion* motionOfLane(const editor::SolvedScene& scene, const TimelineLayout& layout,
                                   const Lane& lane) {
    const bool exists =
        lane.row < scene.motions.size() && lane.channel < scene.motions[lane.row]->track->channels.size();
    return exists && isInView(layout, layout.topOf(lane), TimelineLayout::laneHeight)
               ? scene.motions[lane.row].get()
               : nullptr;
}

class LanePainter {
public:
    LanePainter(const Canvas& canvas, const motion::Motion& motion, const Lane& lane)
        : canvas_(canvas), layout_(canvas.layout), motion_(motion),
          channel_(motion.track->channels[lane.channel]), curve_(channel_, motion), lane_(lane),
          top_(layout_.topOf(lane)), bottom_(top_ + TimelineLayout::laneHeight),
          left_(std::max(layout_.xOf(motion.clock().start), -2.0)),
          right_(std::min(layout_.xOf(motion.clock().end()), layout_.width + 2)),
          color_(view::colorOf(canvas.editor.session.scene(), motion.track->id)) {}

    void paintValues() const {
        if (right_ <= left_) return;
        canvas_.box(left_, top_ + 1, right_, bottom_ - 1, tone::text.faded(0.035), 2);
        const int steps = std::max(static_cast<int>((right_ - left_) / 2), 1);
        const double pitch = (right_ - left_) / steps;
        std::vector<glm::dvec4> values;
        for (int i = 0; i <= steps; ++i)
            values.push_back(curve_.at(layout_.timeAt(left_ + i * pitch) - motion_.clock().start));
        if (editor::isColour(channel_))
            paintColours(values, pitch);
        else
            paintNumbers(values, pitch);
    }

    void paintKeys(const std::vector<editor::Handle>& selected) const {
        const auto& hover = canvas_.editor.timeline.lanes.hover();
        for (const editor::PlacedKey& placed :
             editor::keysInLane(canvas_.editor.session.scene(), layout_, lane_.row, lane_.channel)) {
            if (placed.pixel.x < -10 || placed.pixel.x > layout_.width + 10) continue;
            const doc::ChannelKey& key = channel_.keys[placed.handle.index];
            const bool chosen = std::ranges::binary_search(selected, placed.handle);
            const bool hovered = hover && hover->handle == placed.handle;
            if (editor::isTied(key) && (chosen || hovered)) paintTie(placed, key);
            const ImVec2 centre = canvas_.at(std::round(placed.pixel.x), placed.pixel.y);
            paintKey(centre, key, color_, chosen, hovered);
            if (context().mapping)
                mapPoint(concat("lane/", motion_.track->name, "/", channel_.name, "/", placed.handle.index),
                         centre);
        }
    }

private:
    void paintColours(const std::vector<glm::dvec4>& values, double pitch) const {
        for (std::size_t i = 0; i + 1 < values.size(); ++i) {
            const glm::dvec4 bytes = glm::clamp(values[i], 0.0, 1.0) * 255.0;
            const double x = left_ + static_cast<double>(i) * pitch;
            canvas_.box(x, top_ + 8, x + pitch, bottom_ - 8,
                        {static_cast<std::uint8_t>(bytes.r), static_cast<std::uint8_t>(bytes.g),
                         static_cast<std::uint8_t>(bytes.b), 230});
        }
    }

    void paintNumbers(const std::vector<glm::dvec4>& values, double pitch) const {
        const int width = channel_.width();
        double low = 0;
        double high = 0;
        const auto include = [&](const glm::dvec4& value) {
            for (int i = 0; i < width; ++i) {
                low = std::min(low, value[i]);
                high = std::max(high, value[i]);
            }
        };
        std::ranges::for_each(values, include);
        std::ranges::for_each(curve_.keys(), include, &motion::KeyCurve::Key::value);
        const editor::ValueAxis axis{low, std::max(high, low + 1e-9), top_ + 4, bottom_ - 3};
        for (int component = 0; component < width; ++component) {
            const Rgba color = width == 1 ? color_ : curveColor(channel_, 0, component);
            for (std::size_t i = 0; i < values.size(); ++i) {
                const double x = left_ + static_cast<double>(i) * pitch;
                const double y = axis.yOf(values[i][component]);
                if (width == 1 && i + 1 < values.size())
                    canvas_.box(x, std::min(y, axis.yOf(0)), x + pitch, std::max(y, axis.yOf(0)),
                                color.faded(0.14));
                canvas_.list.PathLineTo(canvas_.at(x, y));
            }
            canvas_.list.PathStroke(packed(color.faded(0.65)), ImDrawFlags_None, context().scale);
        }
    }

    // Along the lane by its offset, and up to what it follows.
    void paintTie(const editor::PlacedKey& placed, const doc::ChannelKey& key) const {
        const double x = std::round(layout_.xOf(placed.time - key.offset));
        const ImVec2 end = canvas_.at(x, layout_.topOf(lane_.row) + TimelineLayout::barY + 5);
        for (const ImVec2& point :
             {canvas_.at(placed.pixel.x, placed.pixel.y), canvas_.at(x, placed.pixel.y), end})
            canvas_.list.PathLineTo(point);
        canvas_.list.PathStroke(packed(tone::accent), ImDrawFlags_None, 1.25F * context().scale);
    }

    const Canvas& canvas_;
    const TimelineLayout& layout_;
    const motion::Motion& motion_;
    const doc::Channel& channel_;
    motion::KeyCurve curve_;
    Lane lane_;
    double top_, bottom_, left_, right_;
    Rgba color_;
};

// Under a folded row's bar, so that it is plain that there are keys.
void paintFoldedKeys(const Canvas& canvas, std::size_t row) {
    const editor::SolvedScene& scene = canvas.editor.session.scene();
    const double y = canvas.layout.topOf(row) + TimelineLayout::rowHeight - 2;
    const ImU32 color =
        packed(view::colorOf(scene, scene.motions[row]->track->id).towards(view::ink::white, 0.4));
    for (std::size_t channel = 0; channel < scene.motions[row]->track->channels.size(); ++channel) {
        for (const editor::PlacedKey& key : editor::keysInLane(scene, canvas.layout, row, channel))
            canvas.list.AddNgonFilled(canvas.at(key.pixel.x, y), px(3), color, 4);
    }
}

template <class Visit>
void forEachRowInView(const editor::SolvedScene& scene, const TimelineLayout& layout, Visit visit) {
    for (const std::size_t row : layout.rowsInView(scene))
        visit(row, *scene.motions[row]);
}

void rowControls(editor::Editor& editor, const Canvas& canvas, std::size_t row, const doc::Track& track) {
    const double top = canvas.layout.topOf(row);
    editor::Lanes& lanes = editor.timeline.lanes;
    if (!track.channels.empty()) {
        const bool open = lanes.isOpen(track.id);
        const double left = indentOf(canvas.layout.depthOf(row)) - canvas.namesWidth;
        ImGui::SetCursorScreenPos(canvas.at(left, top));
        if (ImGui::InvisibleButton("fold", px(17, TimelineLayout::rowHeight))) lanes.setOpen(track.id, !open);
        mapItem(concat("fold/", track.name));
        paintText(canvas.at(left + (open ? 4 : 6), top + TimelineLayout::rowHeight / 2),
                  open ? icon::down : icon::right, ImGui::IsItemHovered() ? tone::text : tone::quiet);
        tooltip("Channels", "Show or hide this track's lanes.");
    }
    if (track.locked || track.id != editor.session.selection().primary()) return;
    ImGui::SetCursorScreenPos(canvas.at(-28, top + 3));
    const bool clicked =
        iconButton(icon::plus, "Add a channel", "Fade it, scale it, tint it or turn it over time.");
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(6, 4));
    addChannelPopup(editor, clicked);
    ImGui::PopStyleVar();
}

void laneControls(editor::Editor& editor, Form& form, const Canvas& canvas, const motion::Motion& motion,
                  const Lane& lane) {
    const doc::Channel& channel = motion.track->channels[lane.channel];
    const double top = canvas.layout.topOf(lane);
    const bool compact = channel.width() == 1 || editor::isColour(channel);
    const double field = compact ? std::min(0.28 * canvas.namesWidth, 64.0) : 0;
    const double nameWidth = canvas.namesWidth - 32 - field;
    ImGui::SetCursorScreenPos(canvas.at(-canvas.namesWidth, top));
    if (ImGui::InvisibleButton("name", px(nameWidth, TimelineLayout::laneHeight)))
        editor::selectKeysOf(editor.session, motion.track->id, lane.channel);
    mapItem(concat("lane/", motion.track->name, "/", channel.name));
    const bool hovered = ImGui::IsItemHovered();
    if (hovered)
        context().hint = "Click: select its keys  ·  Double-click: show its curve  ·  Right-click: more";
    if (hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        editor.curves->show(channel.name);
        editor.workspace->layout.tab = editor::Tab::Curves;
    }
    const double left = 38 + indentOf(canvas.layout.depthOf(lane.row));
    paintText(canvas.at(left - canvas.namesWidth, top + TimelineLayout::laneHeight / 2),
              channelLabel(motion, channel), hovered ? tone::text : tone::quiet, px(nameWidth - left));
    if (compact) {
        ImGui::SetCursorScreenPos(canvas.at(-30 - field, top + 2));
        playheadValueField(editor, form, motion, lane.channel, px(field));
    }
    ImGui::SetCursorScreenPos(canvas.at(-28, top + 2));
    keyButton(editor, motion, lane.channel);
}

std::optional<ChannelSpot> laneRightClicked(const editor::Editor& editor, const editor::Pointer& pointer) {
    const TimelineLayout& layout = editor.timeline.layout;
    const std::optional<Lane> lane = layout.laneAt(pointer.position.y);
    const motion::Motion* motion = lane ? motionOfLane(editor.session.scene(), layout, *lane) : nullptr;
    if (!motion || !pointer.over || !ImGui::IsMouseClicked(ImGuiMouseButton_Right)) return std::nullopt;
    const auto& key = editor.timeline.lanes.hover();
    return ChannelSpot{motion->track->id, lane->channel,
                       pointer.position.x < 0
                           ? editor.playback.time
                           : std::round(layout.timeAt(pointer.position.x) * context().fps) / context().fps,
                       key ? std::optional(key->handle) : std::nullopt};
}

} // namespace

void paintLanes(const Canvas& canvas) {
    const editor::SolvedScene& scene = canvas.editor.session.scene();
    const TimelineLayout& layout = canvas.layout;
    std::vector<editor::Handle> selected = editor::selectedKeys(canvas.editor.session.selection());
    std::ranges::sort(selected);
    canvas.clipped(0, TimelineLayout::rulerHeight, layout.width,
                   TimelineLayout::rulerHeight + layout.rowsHeight, [&] {
                       for (const Lane& lane : layout.lanes) {
                           if (const motion::Motion* motion = motionOfLane(scene, layout, lane)) {
                               const LanePainter painter(canvas, *motion, lane);
                               painter.paintValues();
                               painter.paintKeys(selected);
                           }
                       }
                       forEachRowInView(scene, layout, [&](std::size_t row, const motion::Motion& motion) {
                           if (!canvas.editor.timeline.lanes.isOpen(motion.track->id))
                               paintFoldedKeys(canvas, row);
                       });
                       paintKeyBox(canvas, canvas.editor.timeline.gesture());
                   });
}

void drawLaneControls(editor::Editor& editor, Form& form, const Canvas& canvas,
                      const editor::Pointer& pointer) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const TimelineLayout& layout = canvas.layout;
    ImGui::PushClipRect(canvas.at(-canvas.namesWidth, TimelineLayout::rulerHeight),
                        canvas.at(0, TimelineLayout::rulerHeight + layout.rowsHeight), true);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(5, 2));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(tone::sunken));
    forEachRowInView(*scene, layout, [&](std::size_t row, const motion::Motion& motion) {
        ImGui::PushID(static_cast<int>(motion.track->id));
        rowControls(editor, canvas, row, *motion.track);
        ImGui::PopID();
    });
    for (const Lane& lane : layout.lanes) {
        const motion::Motion* motion = motionOfLane(*scene, layout, lane);
        if (!motion) continue;
        ImGui::PushID(concat(static_cast<int>(motion->track->id), " ", lane.channel).c_str());
        laneControls(editor, form, canvas, *motion, lane);
        ImGui::PopID();
    }
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    ImGui::PopClipRect();
    if (const auto& key = editor.timeline.lanes.hover(); key && !editor.timeline.dragging())
        paintReadout(describeKey(editor.session.scene(), *key));
    channelMenu(editor, form, laneRightClicked(editor, pointer));
}

void paintKeyBox(const Canvas& canvas, const editor::Gesture* gesture) {
    const std::optional<editor::PixelBox> box = gesture ? gesture->guides().box : std::nullopt;
    if (!box) return;
    canvas.box(box->low.x, box->low.y, box->high.x, box->high.y, tone::accent.faded(0.12));
    canvas.list.AddRect(canvas.at(box->low.x, box->low.y), canvas.at(box->high.x, box->high.y),
                        packed(tone::accent));
}

} // namespace arcline::ui
