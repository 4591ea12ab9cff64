#include "editor/channels/curve_editor.hpp"

#include "base/text.hpp"
#include "editor/channels/channel_kinds.hpp"
#include "editor/channels/key_commands.hpp"
#include "editor/channels/keys.hpp"
#include "editor/numbers.hpp"
#include "editor/timeline/timeline_drags.hpp"

#include <algorithm>

namespace arcline::editor {

std::vector<std::size_t> CurveEditor::shown() const {
    const motion::Motion* motion = session_.selectedMotion();
    if (!motion || motion->track->channels.empty()) return {};
    std::vector<std::size_t> channels;
    for (std::size_t i = 0; i < motion->track->channels.size(); ++i) {
        if (chosen_.contains(motion->track->channels[i].name)) channels.push_back(i);
    }
    return channels.empty() ? std::vector<std::size_t>{0} : channels;
}

void CurveEditor::show(const std::string& channel, bool more) {
    const std::vector<std::size_t> before = more ? shown() : std::vector<std::size_t>();
    chosen_.clear();
    for (const std::size_t index : before)
        chosen_.insert(session_.selectedMotion()->track->channels[index].name);
    if (chosen_.size() == 1 || chosen_.erase(channel) == 0) chosen_.insert(channel);
    // Keys that cannot be seen must not be dragged along.
    if (session_.selection().handle.kind == Handle::Kind::Key) selectKeys(session_, {});
}

bool CurveEditor::isShown(const doc::Channel& channel, int component) const {
    const auto found = hiddenComponents_.find(channel.name);
    const unsigned all = (1U << channel.width()) - 1;
    const unsigned hidden =
        found == hiddenComponents_.end() || (found->second & all) == all ? 0 : found->second;
    return ((all & ~hidden) >> component & 1U) != 0;
}

void CurveEditor::toggleComponent(const doc::Channel& channel, int component) {
    const unsigned all = (1U << channel.width()) - 1;
    unsigned& hidden = hiddenComponents_[channel.name];
    if (((hidden ^ 1U << component) & all) != all) hidden ^= 1U << component;
    fitNow_ = true;
}

std::vector<PlacedKey> CurveEditor::keys() const {
    std::vector<PlacedKey> placed;
    for (const std::size_t index : shown()) {
        const motion::Motion& motion = *session_.selectedMotion();
        const doc::Channel& channel = motion.track->channels[index];
        const motion::KeyCurve curve(channel, motion);
        for (int component = 4; component-- > 0;) { // So that the first is on top.
            if (!isShown(channel, component)) continue;
            for (const motion::KeyCurve::Key& key : curve.keys()) {
                const double time = motion.clock().start + key.time;
                placed.push_back({keyHandle(motion.track->id, index,
                                            static_cast<std::size_t>(key.authored - channel.keys.data())),
                                  {layout.xOf(time), values.yOf(key.value[component])},
                                  time,
                                  component});
            }
        }
    }
    return placed;
}

std::vector<EaseHandle> CurveEditor::easeHandles() const {
    return handlesBeside(selectedKeys(session_.selection()));
}

std::vector<EaseHandle> CurveEditor::handlesBeside(std::vector<Handle> selected) const {
    std::ranges::sort(selected);
    std::vector<EaseHandle> handles;
    for (const std::size_t index : shown()) {
        const motion::Motion& motion = *session_.selectedMotion();
        const doc::Channel& channel = motion.track->channels[index];
        const motion::KeyCurve curve(channel, motion);
        const auto handleOf = [&](const motion::KeyCurve::Key& key) {
            return keyHandle(motion.track->id, index,
                             static_cast<std::size_t>(key.authored - channel.keys.data()));
        };
        for (std::size_t i = 0; i + 1 < curve.keys().size(); ++i) {
            const motion::KeyCurve::Key& from = curve.keys()[i];
            const motion::KeyCurve::Key& to = curve.keys()[i + 1];
            const double left = layout.xOf(motion.clock().start + from.time);
            const double right = layout.xOf(motion.clock().start + to.time);
            const bool wanted = selected.empty() || std::ranges::binary_search(selected, handleOf(from)) ||
                                std::ranges::binary_search(selected, handleOf(to));
            if (!wanted || right - left < 30 || right < 0 || left > layout.width) continue;
            // All of a key's numbers share its ease, so the one that changes most has the handles.
            int component = 0;
            double most = 0;
            for (int other = 0; other < 4; ++other) {
                const double rise = std::abs(to.value[other] - from.value[other]);
                if (rise <= most || !isShown(channel, other)) continue;
                most = rise;
                component = other;
            }
            const auto controls = most > 0 ? controlsOf(curve, i, component) : std::nullopt;
            for (std::size_t end = 0; end < 2 && controls; ++end)
                handles.push_back({handleOf(from),
                                   end,
                                   component,
                                   *controls,
                                   {left, values.yOf(from.value[component])},
                                   {right, values.yOf(to.value[component])}});
        }
    }
    return handles;
}

void CurveEditor::update(const Pointer& pointer) {
    if (!gesture_) {
        followSelection();
        navigate(pointer);
        findHover(pointer);
        if (pointer.over && pointer.left && !last_.left && pointer.position.x >= 0 && !session_.busy())
            press(pointer);
    }
    if (gesture_ && (!last_.left || pointer.position != last_.position || pointer.ctrl != last_.ctrl ||
                     pointer.shift != last_.shift || pointer.alt != last_.alt))
        gesture_->update(pointer);
    if (gesture_ && !pointer.left) {
        gesture_->finish();
        gesture_.reset();
        // What was dragged out of sight comes back into it.
        if (pointer.position.y < values.top || pointer.position.y > values.bottom) refit();
    }
    last_ = pointer;
}

void CurveEditor::followSelection() {
    if (std::exchange(followed_, session_.selectionVersion()) != session_.selectionVersion()) {
        const std::vector<std::size_t> channels = shown();
        std::set<std::string> names;
        bool unseen = false;
        for (const Handle& key : selectedKeys(session_.selection())) {
            if (key.owner != session_.selection().primary()) continue;
            names.insert(session_.selectedMotion()->track->channels[key.channel].name);
            unseen = unseen || std::ranges::count(channels, key.channel) == 0;
        }
        if (unseen) chosen_ = std::move(names);
    }
    if (const std::pair now(session_.selection().primary(), shown()); std::exchange(fitted_, now) != now)
        fit();
}

void CurveEditor::navigate(const Pointer& pointer) {
    panning_ = pointer.middle && (panning_ || (pointer.over && !last_.middle));
    Vec2 pan = panning_ && last_.middle ? pointer.position - last_.position : Vec2(0);
    if (pointer.over && pointer.position.x >= 0) {
        pan.x += 30 * (pointer.scroll.x + (pointer.shift ? pointer.scroll.y : 0));
        const double factor = pointer.shift ? 1 : std::pow(1.2, pointer.scroll.y);
        if (factor != 1 && (pointer.ctrl || pointer.position.x < gutter)) {
            const double held = values.valueAt(pointer.position.y);
            const double span = values.high - values.low;
            const double share = std::clamp(span / factor, 1e-3, 1e10) / span;
            values.low = held + (values.low - held) * share;
            values.high = held + (values.high - held) * share;
        } else if (factor != 1) {
            layout.zoom(factor, pointer.position.x);
        }
        fitting_ = fitting_ && factor == 1;
    }
    const double rise = pan.y * values.unitsPerPixel();
    values.low += rise;
    values.high += rise;
    layout.origin -= pan.x / layout.pixelsPerSecond;
    fitting_ = fitting_ && pan == Vec2(0);

    // Refitting under the mouse would move what it is about to grab, so that waits until it has left.
    const bool within = pointer.over && pointer.position.x >= 0;
    if (std::exchange(fitNow_, false) || !within) refit();
}

void CurveEditor::refit() {
    const motion::Motion* motion = session_.selectedMotion();
    if (!fitting_ || !motion) return;
    double from = motion->clock().start;
    double to = std::max(motion->clock().end(), from + 0.1);
    for (const PlacedKey& key : keys()) {
        from = std::min(from, key.time);
        to = std::max(to, key.time);
    }
    frame(from, to);
}

void CurveEditor::frame(double from, double to) {
    layout.pixelsPerSecond = std::max(layout.width - gutter - 48, 16.0) / (to - from);
    layout.origin = from - (gutter + 18) / layout.pixelsPerSecond;
    double low = infinity;
    double high = -infinity;
    const auto include = [&](double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    };
    const auto isFramed = [&](double x) { return x > layout.xOf(from) - 0.5 && x < layout.xOf(to) + 0.5; };
    for (const std::size_t index : shown()) {
        const motion::Motion& motion = *session_.selectedMotion();
        const doc::Channel& channel = motion.track->channels[index];
        const motion::KeyCurve curve(channel, motion);
        constexpr int steps = 200;
        for (int component = 0; component < 4; ++component) {
            if (!isShown(channel, component)) continue;
            for (int i = 0; i <= steps; ++i)
                include(curve.at(from + (to - from) * i / steps - motion.clock().start)[component]);
            // Whether or not they are shown, so that selecting a key does not change the view.
            for (std::size_t i = 0; i < curve.keys().size(); ++i) {
                const motion::KeyCurve::Key& key = curve.keys()[i];
                if (!isFramed(layout.xOf(motion.clock().start + key.time))) continue;
                include(key.value[component]);
                const bool spans = i + 1 < curve.keys().size() && curve.keys().size() < 30 &&
                                   isFramed(layout.xOf(motion.clock().start + curve.keys()[i + 1].time));
                if (const auto controls = spans ? controlsOf(curve, i, component) : std::nullopt) {
                    for (const double share : {(*controls)[1], (*controls)[3]})
                        include(std::lerp(key.value[component], curve.keys()[i + 1].value[component], share));
                }
            }
        }
        if (const doc::Range range = rangeOf(motion, channel.name); range.highest == 1) {
            include(range.lowest);
            include(range.highest);
        }
    }
    if (low > high) low = high = 0;
    if (high - low < 1e-6) {
        const bool turns = !shown().empty() && session_.selectedMotion()->track->channels[shown()[0]].name ==
                                                   doc::rotationChannel;
        const double half = turns ? 90 : std::max(std::abs(low) / 2, 1.0);
        low -= half;
        high += half;
    }
    const double margin = (high - low) * 18 / std::max(values.bottom - values.top - 36, 18.0);
    values.low = low - margin;
    values.high = high + margin;
}

void CurveEditor::frameSelection() {
    const std::vector<Handle> selected = selectedKeys(session_.selection());
    double from = infinity;
    double to = -infinity;
    for (const PlacedKey& key : keys()) {
        if (std::ranges::count(selected, key.handle) == 0) continue;
        from = std::min(from, key.time);
        to = std::max(to, key.time);
    }
    if (to - from < 1e-3) return fit();
    frame(from, to);
    fitting_ = false;
}

void CurveEditor::findHover(const Pointer& pointer) {
    hover_ = {};
    if (!pointer.over || pointer.position.x < gutter || pointer.position.y < values.top) return;
    const std::vector<PlacedKey> all = keys();
    const PlacedKey* key = pickKey(all, session_.selection(), pointer.position);
    // A handle that lies on its key could not be pulled out again, so it has the key's rim.
    double nearest = key ? glm::distance(key->pixel, pointer.position) : 8;
    for (const EaseHandle& handle : easeHandles()) {
        const double distance = glm::distance(handle.pixel(), pointer.position) + (nearest > 5 ? -0.5 : 0.5);
        if (distance >= nearest) continue;
        nearest = distance;
        hover_.ease = handle;
    }
    if (key && !hover_.ease) hover_.key = *key;
}

void CurveEditor::press(const Pointer& pointer) {
    if (pointer.position.y < values.top)
        gesture_ = dragRuler(playback_, layout, session_.document().fps, pointer);
    else if (hover_.ease)
        gesture_ =
            dragEaseHandle(session_, *hover_.ease, inLineWith(*hover_.ease, handlesBeside({})), pointer);
    else if (hover_.key)
        gesture_ = pressKey({session_, playback_, layout, values}, *hover_.key, pointer);
    else if (pointer.doubleClick)
        addKeyAt(pointer.position);
    else
        gesture_ = pressBesideKeys(session_, keys(), Id::None, pointer);
}

// On the nearest curve, which it takes to the mouse unless that is on it already.
void CurveEditor::addKeyAt(const Vec2& pixel) {
    if (shown().empty()) return;
    const motion::Motion& motion = *session_.selectedMotion();
    const Id track = motion.track->id;
    const double fps = session_.document().fps;
    const double time = std::clamp(std::round(layout.timeAt(pixel.x) * fps) / fps, motion.clock().start,
                                   motion.clock().end());
    constexpr double onCurve = 8; // Pixels.
    std::size_t channel = 0;
    doc::KeyValue value;
    double nearest = infinity;
    for (const std::size_t index : shown()) {
        const doc::Channel& candidate = motion.track->channels[index];
        const doc::KeyValue there = valueAt(candidate, motion, passTime(motion, time));
        const doc::Range range = rangeOf(motion, candidate.name);
        for (int component = 0; component < there.width; ++component) {
            const double distance = std::abs(values.yOf(there.numbers[component]) - pixel.y);
            if (distance >= nearest || !isShown(candidate, component)) continue;
            nearest = distance;
            channel = index;
            value = there;
            value.numbers[component] =
                std::clamp(roundTo(values.valueAt(pixel.y), decimalsFor(values.unitsPerPixel())),
                           range.lowest, range.highest);
        }
    }
    if (nearest <= onCurve) return addKeys(session_, track, {channel}, time);
    if (!session_.apply("Add key", keyingEdit(session_.scene(), track, channel, time, value))) return;
    if (const auto key = keyUnder(*session_.selectedMotion(), channel, time, fps))
        selectKeys(session_, {keyHandle(track, channel, *key)});
}

Message CurveEditor::hint() const {
    if (hover_.ease)
        return "Drag: shape the ease, past a key to overshoot  ·  Shift: keep it level  ·  Alt: only this "
               "side";
    if (hover_.key)
        return "Drag: change the time and the value  ·  Shift: only one  ·  Alt: stretch the selection  ·  "
               "Ctrl: no snapping";
    if (last_.position.y < values.top)
        return "Drag: scrub  ·  Shift+drag: set the loop range  ·  Scroll: zoom  ·  Shift+scroll: pan";
    return "Double-click: add a key  ·  Drag: select keys  ·  Scroll: zoom in time  ·  Ctrl+scroll: in value "
           " ·  Middle button: pan";
}

} // namespace arcline::editor
