#include "document/io/saveable.hpp"

#include "base/encoding.hpp"
#include "base/json_size.hpp"
#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "document/io/value_reader.hpp"
#include "document/model/limits.hpp"

#include <algorithm>
#include <unordered_set>

namespace arcline::doc {
namespace {

// At least what the writer makes of the things added, without making it.
class Bulk {
public:
    std::size_t points = 0;
    std::size_t values = 0;
    std::size_t bytes = 0;
    std::size_t depth = 0;
    bool isText = true;

    /// `longestName` stands for the name in each reference.
    explicit Bulk(std::size_t longestName) : longestName_(longestName) {}

    void addTrack(const Track& track) {
        level_ = 2;
        add(track);
        std::visit(
            [&](const auto& body) {
                this->add(body);
                forEachTie(body, [&](const Place& place) { this->add(place); });
            },
            track.body);
        add(track.standIn);
        if (const Path* path = track.as<Path>(); path && path->closing) {
            add(path->lapEnd());
            if (const Place* tie = path->tieOf(0)) add(*tie);
            ++points;
        }
        addValues(4, 3 * longestName_); // Its type, and its name in the editor's lists.
        points += track.traits().points;
        level_ = 0;
    }

    /// All but the tracks.
    void addSettings(const Document& document) { add(document); }

private:
    static constexpr std::size_t bytesPerValue = 27; // The longest number, and a comma and a space.

    void addValues(std::size_t count, std::size_t moreBytes = 0) {
        values += count;
        bytes += count * bytesPerValue + moreBytes;
    }

    static std::size_t escapedSize(std::string_view text) {
        const auto isEscaped = [](unsigned char c) { return c < 0x20 || c == '"' || c == '\\'; };
        return text.size() + 5 * static_cast<std::size_t>(std::ranges::count_if(text, isEscaped));
    }

    void addText(std::string_view text) {
        bytes += escapedSize(text);
        isText = isText && isUtf8(text);
    }

    void add(const std::string& text) {
        addValues(1);
        addText(text);
    }
    void add(const Vec3& /*vector*/) { addValues(4); }
    void add(const Size& size) { addValues(size.uniform ? 1 : 4); }
    void add(const Ease& ease) { addValues(ease.kind == Ease::Kind::Bezier ? 5 : 1); }
    void add(const KeyEase& ease) { add(ease.curve); }
    void add(const KeyValue& value) { addValues(static_cast<std::size_t>(value.width) + 1); }
    void add(const FeedFix& /*fix*/) { addValues(5); }
    void add(Id /*track*/) { addValues(1, longestName_); }
    void add(const Facing& facing) { add(facing.target); }
    void add(const std::vector<std::shared_ptr<const Track>>& /*tracks*/) { addValues(1); }

    void add(const Time& time) {
        addValues(3, longestName_);
        add(time.marker);
        add(time.extras);
    }

    void add(const Place& place) {
        addValues(6, longestName_);
        add(place.extras);
    }

    // It was read at this depth, and no edit changes it.
    void add(const Extra& extra) {
        const std::size_t known = depth;
        add(extra.member);
        depth = known;
    }

    void add(const Json& json) {
        if (!json.present()) return;
        addValues(1, 2 * level_);
        addText(json.key);
        addText(json.text);
        if (!json.is(Json::Kind::Array) && !json.is(Json::Kind::Object)) return;
        depth = std::max(depth, ++level_);
        bytes += 2 * level_;
        for (const Json& item : json.items)
            add(item);
        --level_;
    }

    template <class Value>
    void add(const std::optional<Value>& value) {
        if (value) add(*value);
    }

    template <class Value>
    void add(const std::vector<Value>& list) {
        if (list.empty()) return;
        addValues(1);
        ++level_;
        for (const Value& value : list)
            add(value);
        --level_;
    }

    template <class Owner>
    void add([[maybe_unused]] const Owner& owner) {
        addValues(1);
        if constexpr (requires { Fields<Owner>::all; }) {
            static const Owner defaults{};
            ++level_;
            forEachField<Owner>([&](const auto& field) {
                const auto& value = owner.*field.member;
                if (field.info.presence == Presence::Optional && value == defaults.*field.member) return;
                bytes += field.info.key.size() + 4;
                this->add(value);
            });
            if constexpr (requires { owner.extras; }) add(owner.extras);
            --level_;
        }
    }

    std::size_t longestName_;
    std::size_t level_ = 0;
};

std::size_t longestNameOf(const Document& document) {
    std::size_t longest = 0;
    for (const auto& track : document.tracks)
        longest = std::max(longest, track->name.size());
    return longest;
}

// The settings, and those of a document's tracks that are not in the same place in the other.
Bulk bulkOf(const Document& document, const Document& other) {
    Bulk bulk(longestNameOf(document));
    bulk.addSettings(document);
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        if (i >= other.tracks.size() || document.tracks[i] != other.tracks[i])
            bulk.addTrack(*document.tracks[i]);
    }
    return bulk;
}

Expected<void> checkNames(const Document& before, const Document& after) {
    const auto sameName = [](const auto& a, const auto& b) { return a == b || a->name == b->name; };
    if (std::ranges::equal(before.tracks, after.tracks, sameName)) return {};
    std::unordered_set<std::string_view> names;
    for (const auto& track : after.tracks) {
        if (!names.insert(track->name).second)
            return Failure{Message("two tracks are named {0}. Rename one of them", inQuotes(track->name))};
    }
    return {};
}

} // namespace

Expected<void> checkSaveable(const Document& before, const Document& after) {
    if (auto distinct = checkNames(before, after); !distinct) return distinct;
    if (const Range& range = Fields<Document>::fps.info.range; !range.holds(after.fps))
        return Failure{Message("the frame rate must be above 0 and at most {0}", range.highest)};
    if (const Range& range = Fields<Document>::gravity.info.range; !range.holds(after.gravity()))
        return Failure{Message("{0} {1}", inQuotes("gravity"), describeLimit(range, after.gravity()))};
    const Bulk added = bulkOf(after, before);
    if (!added.isText) return Failure{"some of the text is not valid UTF-8. Type it again"};
    if (added.depth > deepestNesting) return Failure{describeDeepNesting()};

    const Bulk removed = bulkOf(before, after);
    if (added.points <= removed.points && added.values <= removed.values && added.bytes <= removed.bytes)
        return {};
    const Bulk whole = bulkOf(after, {});
    if (whole.points > mostPoints) return Failure{describeManyPoints()};
    if (whole.values > mostValues || whole.bytes > largestFile)
        return Failure{"the document could become too large to open again. Split it into several"};
    return {};
}

Expected<void> checkOpenable(std::string_view text, std::string_view file) {
    if (checkSize(text)) return {};
    return Failure{Message(
        "{0}: the document would be too large to open again. Split it into several. Nothing was changed.",
        file)};
}

} // namespace arcline::doc
