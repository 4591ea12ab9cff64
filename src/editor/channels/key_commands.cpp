#include "editor/channels/key_commands.hpp"

#include "base/text.hpp"
#include "editor/channels/channel_kinds.hpp"
#include "editor/channels/ease_handles.hpp"
#include "editor/channels/keys.hpp"
#include "motion/finish/key_curve.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

constexpr std::string_view copiedKeysMark = "copiedKeys";

double halfFrame(double fps) {
    return 0.499 / fps;
}

// The value that a flourish comes to or leaves from: the channel's own then, unless that is nothing.
doc::KeyValue fullValue(const doc::Channel& channel, const motion::Motion& motion, double time) {
    doc::KeyValue value = channel.keys.empty() ? doc::KeyValue{} : valueAt(channel, motion, time);
    if (value.numbers == glm::dvec4(0)) {
        for (int i = 0; i < value.width; ++i)
            value.numbers[i] = 1;
    }
    return value;
}

void flourishOn(doc::Track& track, const motion::Motion& motion, Flourish flourish) {
    using Kind = doc::Ease::Kind;
    const double duration = motion.clock().duration;
    const double seconds = std::min(roundTo(duration / 4, duration < 0.2 ? 6 : 2), 0.5);
    doc::Channel& channel =
        channelNamed(track, flourish == Flourish::Pop ? doc::scaleChannel : doc::opacityChannel);
    const doc::KeyValue full =
        fullValue(channel, motion, flourish == Flourish::FadeOut ? duration - seconds : seconds);
    const doc::KeyValue none{.width = full.width};
    if (flourish == Flourish::FadeOut)
        replaceKeys(channel, motion,
                    {{.marker = "end", .offset = -seconds, .value = full, .ease = {{Kind::InQuad}}},
                     {.marker = "end", .value = none}});
    else
        replaceKeys(channel, motion,
                    {{.time = 0,
                      .value = none,
                      .ease = {{flourish == Flourish::Pop ? Kind::OutBack : Kind::OutQuad}}},
                     {.time = seconds, .value = full}});
}

// Gives the new keys' handles.
std::vector<Handle> pasteOnto(doc::Track& track, const motion::Motion& motion, const doc::Track& source,
                              double time, bool flat) {
    const std::vector<Tie> ties = tiesOf(motion);
    std::vector<Handle> pasted;
    for (doc::Channel copied : source.channels) {
        doc::Channel& channel = channelNamed(track, copied.name);
        if (!channel.keys.empty() && channel.width() != copied.width()) {
            const int width = std::max(channel.width(), copied.width());
            setWidth(channel, width, flat);
            setWidth(copied, width, flat);
        }
        for (doc::ChannelKey& key : copied.keys) {
            const double after = key.time.value_or(0);
            key = {.time = 0, .value = key.value, .ease = key.ease, .extras = key.extras};
            placeKey(key, motion, ties, time + after);
        }
        replaceKeys(channel, motion, copied.keys);
        const auto first = static_cast<std::size_t>(std::ranges::find(channel.keys, copied.keys.front()) -
                                                    channel.keys.begin());
        for (std::size_t i = 0; i < copied.keys.size(); ++i)
            pasted.push_back(keyHandle(track.id, findChannel(track, copied.name), first + i));
    }
    return pasted;
}

} // namespace

double passTime(const motion::Motion& motion, double sceneTime) {
    return motion.clock().at(sceneTime).time;
}

std::optional<std::size_t> keyUnder(const motion::Motion& motion, std::size_t channel, double sceneTime,
                                    double fps) {
    return keyAt(motion.track->channels[channel], motion, passTime(motion, sceneTime), halfFrame(fps));
}

void addChannel(Session& session, Id track, std::string_view name) {
    doc::Channel channel = restingChannel(*session.scene().find(track), trimmed(name));
    if (session.apply("Add channel",
                      [&](doc::Document& document) { document.edit(track).channels.push_back(channel); }))
        session.select(Selection::of(track));
}

void removeChannel(Session& session, Id track, std::size_t channel) {
    if (session.apply("Remove channel", [&](doc::Document& document) {
            std::vector<doc::Channel>& channels = document.edit(track).channels;
            channels.erase(channels.begin() + static_cast<std::ptrdiff_t>(channel));
        }))
        session.select(Selection::of(track));
}

void renameChannel(Session& session, Id track, std::size_t channel, std::string_view name) {
    session.apply("Rename channel", [&](doc::Document& document) {
        document.edit(track).channels[channel].name = trimmed(name);
    });
}

Edit keyingEdit(const SolvedScene& base, Id track, std::size_t channel, double sceneTime,
                doc::KeyValue value) {
    return [motion = base.motions[base.indexOf(track)], slack = halfFrame(base.document.fps), channel,
            sceneTime, value](doc::Document& document) {
        setKey(document.edit(motion->track->id).channels[channel], *motion, passTime(*motion, sceneTime),
               slack, value);
    };
}

void addKeys(Session& session, Id track, const std::vector<std::size_t>& channels, double sceneTime) {
    const motion::Motion& motion = *session.scene().find(track);
    const double time = passTime(motion, sceneTime);
    std::vector<Handle> keys;
    const bool added = session.apply("Add key", [&](doc::Document& document) {
        doc::Track& edited = document.edit(track);
        for (const std::size_t index : channels)
            keys.push_back(keyHandle(
                track, index, addKeyOnCurve(edited.channels[index], motion, time, halfFrame(document.fps))));
    });
    if (added) selectKeys(session, std::move(keys));
}

void toggleKey(Session& session, Id track, std::size_t channel, double sceneTime) {
    if (const auto key = keyUnder(*session.scene().find(track), channel, sceneTime, session.document().fps)) {
        selectKeys(session, {keyHandle(track, channel, *key)});
        deleteKeys(session);
    } else {
        addKeys(session, track, {channel}, sceneTime);
        session.select(Selection::of(track));
    }
}

void addFlourish(Session& session, Flourish flourish) {
    constexpr std::array labels{"Fade In", "Fade Out", "Pop"};
    const std::vector<Id> items = session.selection().items;
    const bool added =
        session.apply(labels[static_cast<std::size_t>(flourish)], [&](doc::Document& document) {
            for (const Id item : items) {
                const motion::Motion* motion = session.scene().find(item);
                if (motion && motion->clock().duration > 0)
                    flourishOn(document.edit(item), *motion, flourish);
            }
        });
    if (added) session.select({items});
}

void selectKeys(Session& session, std::vector<Handle> keys) {
    session.select(keys.empty() ? Selection{session.selection().items} : Selection::of(std::move(keys)));
}

void selectKeysOf(Session& session, Id track, std::optional<std::size_t> channel) {
    const std::vector<doc::Channel>& channels = session.document().find(track)->channels;
    std::vector<Handle> keys;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        for (std::size_t key = 0; key < channels[i].keys.size() && channel.value_or(i) == i; ++key)
            keys.push_back(keyHandle(track, i, key));
    }
    selectKeys(session, std::move(keys));
}

void deleteKeys(Session& session) {
    const Selection chosen = session.selection();
    if (session.apply(chosen.others.empty() ? "Delete key" : "Delete keys",
                      [&](doc::Document& document) { removeKeys(document, selectedKeys(chosen)); }))
        session.select({chosen.items});
}

void untieKeys(Session& session) {
    session.apply("Untie keys", [&](doc::Document& document) {
        editKeys(document, selectedKeys(session.selection()),
                 [&](doc::ChannelKey& key, const Handle& handle) {
                     retieKey(key, *session.scene().find(handle.owner), nullptr);
                 });
    });
}

std::optional<double> neighbouringKey(const Session& session, double sceneTime, bool next) {
    const motion::Motion* motion = session.selectedMotion();
    if (!motion) return std::nullopt;
    std::optional<double> nearest;
    const double sense = next ? 1 : -1;
    for (const doc::Channel& channel : motion->track->channels) {
        for (const doc::ChannelKey& key : channel.keys) {
            const double time = motion->clock().start + motion::keyTime(*motion, key);
            if (sense * (time - sceneTime) > sameInstant && (!nearest || sense * (time - *nearest) < 0))
                nearest = time;
        }
    }
    return nearest;
}

doc::Document copyOfKeys(const Session& session) {
    struct Timed {
        double time;
        Handle key;
        auto operator<=>(const Timed&) const = default;
    };
    std::vector<Timed> keys;
    for (const Handle& key : selectedKeys(session.selection())) {
        const motion::Motion& motion = *session.scene().find(key.owner);
        keys.push_back({motion.clock().start + motion::keyTime(motion, keyOf(session.document(), key)), key});
    }
    std::ranges::sort(keys);
    doc::Document copied{.editor = Json::object()};
    copied.editor.add(copiedKeysMark, Json::boolean(true));
    for (const Id item : session.selection().items) {
        const doc::Track* source = session.document().find(item);
        if (!source) continue;
        doc::Track carrier{.name = source->name, .body = doc::Path{.points = {doc::Point{}}}};
        for (const auto& [time, handle] : keys) {
            if (handle.owner != item) continue;
            const doc::ChannelKey& key = keyOf(session.document(), handle);
            channelNamed(carrier, source->channels[handle.channel].name)
                .keys.push_back({.time = time - keys.front().time,
                                 .value = key.value,
                                 .ease = key.ease,
                                 .extras = key.extras});
        }
        if (!carrier.channels.empty()) copied.add(std::move(carrier));
    }
    return copied;
}

bool holdsKeys(const doc::Document& copied) {
    return copied.editor[copiedKeysMark].flag;
}

void pasteKeys(Session& session, const doc::Document& copied, double sceneTime) {
    std::vector<std::pair<const motion::Motion*, const doc::Track*>> targets;
    const SolvedScene& scene = session.scene();
    for (const auto& motion : scene.motions) {
        const doc::Track* source = copied.tracks.size() != 1 ? copied.find(motion->track->name)
                                   : session.selection().has(motion->track->id) ? copied.tracks[0].get()
                                                                                : nullptr;
        if (source) targets.emplace_back(motion.get(), source);
    }
    if (targets.empty()) return session.refuse("select a track to paste the keys onto");
    std::vector<Handle> pasted;
    const bool applied = session.apply("Paste keys", [&](doc::Document& document) {
        for (const auto& [motion, source] : targets) {
            // Keys of several tracks stay in step with each other.
            const double time =
                copied.tracks.size() == 1 ? passTime(*motion, sceneTime) : sceneTime - motion->clock().start;
            const std::vector<Handle> keys = pasteOnto(document.edit(motion->track->id), *motion, *source,
                                                       time, document.plane == doc::Plane::XY);
            pasted.insert(pasted.end(), keys.begin(), keys.end());
        }
    });
    if (applied) selectKeys(session, std::move(pasted));
}

} // namespace arcline::editor
