#include "document/io/reader.hpp"

#include "base/encoding.hpp"
#include "base/json_size.hpp"
#include "base/text.hpp"
#include "document/formulas/formula.hpp"
#include "document/formulas/parameter_values.hpp"
#include "document/model/closing.hpp"
#include "document/model/features.hpp"
#include "document/model/layers.hpp"
#include "document/model/limits.hpp"
#include "document/model/origin.hpp"

#include <algorithm>
#include <unordered_set>

namespace arcline::doc {
namespace {

using Kind = Json::Kind;

template <class... Owners>
std::vector<std::string_view> keysOf(std::vector<std::string_view> keys = {}) {
    (forEachField<Owners>([&](const auto& field) { keys.push_back(field.info.key); }), ...);
    return keys;
}

template <std::size_t Index = 0>
Body makeBody(std::size_t type) {
    if constexpr (Index + 1 < std::variant_size_v<Body>) {
        if (type != Index) return makeBody<Index + 1>(type);
    }
    return Body(std::in_place_index<Index>);
}

// Hidden and locked tracks are listed by name under "editor", so that games never meet the flags.
std::unordered_set<std::string> takeNames(Json& editor, std::string_view key) {
    std::unordered_set<std::string> names;
    const Json& listed = editor[key];
    if (!listed.is(Kind::Array)) return names;
    for (const Json& name : listed.items)
        names.insert(name.text);
    std::erase_if(editor.items, [&](const Json& member) { return member.key == key; });
    if (editor.items.empty()) editor = {};
    return names;
}

void flagObstacles(Document& document, const std::unordered_set<std::string>& names, bool Obstacle::*flag) {
    for (Obstacle& obstacle : document.obstacles)
        obstacle.*flag = names.contains(obstacle.name);
}

class Reader : public ValueReader {
public:
    Expected<Reading> run(const Json& root, const Tuning& tuning) {
        Reading reading;
        Document& document = reading.document;
        document.tuning = tuning;
        document_ = &document;
        if (readHeader(root)) {
            nameTracks(root["tracks"]);
            Json editor = root["editor"];
            hidden_ = takeNames(editor, "hidden");
            locked_ = takeNames(editor, "locked");
            takeStandIns(editor);
            readFields(root, document, document.extras);
            flagObstacles(document, takeNames(editor, "hiddenObstacles"), &Obstacle::hidden);
            flagObstacles(document, takeNames(editor, "lockedObstacles"), &Obstacle::locked);
            document.editor = std::move(editor);
            if (!error) takeOrigins(document);

            checkRows(root, "exports",
                      {"to", "file", "axes", "tracks", "group", "tolerance", "range", "scale", "origin",
                       "keys", "variant", "set", "physics", "step", "damping"});
            keepUnknown(root, keysOf<Document>({"format", "version", "requires", "$schema"}),
                        document.extras);
            if (root["$schema"].present()) document.extras.push_back({{}, root["$schema"]});
        }
        // A list that cannot be read draws only a warning, but it is why a formula then fails.
        if (error) return errorIsInFormula ? parameterFault_.value_or(*error) : *error;
        for (const Json& track : root["tracks"].items)
            reading.trackLines.push_back(track.line);
        reading.warnings = std::move(warnings);
        return reading;
    }

private:
    using ValueReader::read;

    bool readHeader(const Json& root) {
        if (root["format"].text != "arcline") {
            fail(root["format"].present() ? root["format"] : root,
                 root["format"].text == "arcline-clip"
                     ? "this is an exported clip, not a document. Open the document that it was made from"
                     : R"(this is not an Arcline document, which begins {"format": "arcline", "version": 1)");
        } else if (require(root, "version")) {
            const Step step(*this, "version");
            int version = 0;
            Extras none;
            read(root["version"], version, {{"version", {}, {}, Unit::None, {1}}, none});
            if (version > formatVersion)
                fail(root["version"],
                     Message(
                         "the file has format version {0}, and this Arcline reads up to {1}. Update Arcline",
                         version, formatVersion));
        }
        const Step step(*this, "requires");
        if (const Json& needed = root["requires"]; needed.present() && expect(needed, Kind::Array)) {
            for (const Json& feature : needed.items) {
                if (std::ranges::find(features(), feature.text, &Feature::name) == features().end())
                    fail(feature, Message("the file needs the feature {0}, which this Arcline does not have. "
                                          "Update Arcline",
                                          printJsonLine(feature)));
            }
        }
        return !error;
    }

    // The list is kept as JSON, unknown keys included, so all that is left to do is to warn of those.
    void checkRows(const Json& root, std::string_view key, const std::vector<std::string_view>& known) {
        const Step step(*this, key);
        const Json& rows = root[key];
        if (!rows.present() || !expect(rows, Kind::Array)) return;
        Extras kept;
        for (std::size_t i = 0; i < rows.items.size(); ++i) {
            const Step item(*this, i);
            if (expect(rows.items[i], Kind::Object)) keepUnknown(rows.items[i], known, kept);
        }
    }

    // References may point forwards, so every name gets its id first.
    void nameTracks(const Json& tracks) {
        const Step step(*this, "tracks");
        for (std::size_t i = 0; i < tracks.items.size(); ++i) {
            const Json& name = tracks.items[i]["name"];
            const Step item(*this, i);
            if (name.is(Kind::String) && !trackIds.emplace(name.text, newId()).second)
                fail(name, Message("two tracks are named {0}. Rename one of them", inQuotes(name.text)));
        }
    }

    template <class Owner>
    void readFields(const Json& object, Owner& owner, Extras& extras) {
        forEachField<Owner>([&](const auto& field) {
            if (field.info.presence == Presence::Required) require(object, field.info.key);
            const Json& json = object[field.info.key];
            if (!json.present() || error) return;
            const Step step(*this, field.info.key);
            if (Place* tie = field.info.key == "position" && isTie(json) ? this->tieFor(owner) : nullptr)
                this->read(json, *tie, Slot{field.info, extras});
            else if (field.info.presence == Presence::Added)
                this->readOrKeep(json, owner.*field.member, Slot{field.info, extras});
            else
                this->read(json, owner.*field.member, Slot{field.info, extras});
        });
    }

    // A vector written as an object may hold any unknown key, "track" too.
    static bool isTie(const Json& json) { return json["track"].present() && !json["x"].present(); }

    template <class Owner>
    static Place* tieFor(Owner& /*owner*/) {
        return nullptr;
    }
    static Place* tieFor(Agent& agent) { return &agent.tie; }
    Place* tieFor(Point& point) { return &ties_.emplace_back(Tie{point.id}).place; }

    template <class Value>
    void readOrKeep(const Json& json, Value& value, const Slot& slot) {
        Value given = value;
        Extras extras = slot.extras;
        read(json, given, Slot{slot.info, extras});
        if (errorIsInFormula) return;
        if (error) {
            warnOfKept();
            slot.extras.push_back({{}, json});
        } else {
            value = std::move(given);
            slot.extras = std::move(extras);
        }
    }

    template <class Owner>
    void readObject(const Json& json, Owner& owner) {
        if (!expect(json, Kind::Object)) return;
        static const auto keys = keysOf<Owner>();
        readFields(json, owner, owner.extras);
        keepUnknown(json, keys, owner.extras);
    }

    template <class Owner>
        requires requires { Fields<Owner>::all; }
    void read(const Json& json, Owner& owner, const Slot& /*slot*/) {
        readObject(json, owner);
    }

    template <class Enum>
        requires requires { Choices<Enum>::all; }
    void read(const Json& json, Enum& value, const Slot& /*slot*/) {
        value = static_cast<Enum>(choice(json, Choices<Enum>::all));
    }

    template <class Value>
    void read(const Json& json, std::optional<Value>& value, const Slot& slot) {
        read(json, value.emplace(), slot);
    }

    template <class Value>
    void read(const Json& json, std::vector<Value>& values, const Slot& slot) {
        readList(json, values, slot);
    }

    template <class Value>
    void readList(const Json& json, std::vector<Value>& values, const Slot& slot) {
        if (!expect(json, Kind::Array)) return;
        values.resize(json.items.size());
        for (std::size_t i = 0; i < values.size() && !error; ++i) {
            const Step step(*this, i);
            read(json.items[i], values[i], Slot{slot.info, slot.extras, i, values.size()});
        }
    }

    void read(const Json& json, Parameter& parameter, const Slot& /*slot*/) {
        readObject(json, parameter);
        const Step step(*this, "value");
        if (!error && !isFormula(parameter.value)) number(parameter.value, anyNumber);
        parameterFault_ = error;
    }

    void read(const Json& json, Variant& variant, const Slot& /*slot*/) {
        readObject(json, variant);
        const Step step(*this, "set");
        if (!error) namedValues(variant.set);
    }

    // The parameters and variants have been read by now, since their fields come first.
    void read(const Json& json, std::vector<std::shared_ptr<const Track>>& tracks, const Slot& slot) {
        Expected<NamedValues> values =
            valuesOf(document_->parameters, document_->variants, document_->tuning);
        if (!values) {
            error = values.error();
            return;
        }
        values_ = std::move(*values);
        parameters = &values_;
        readList(json, tracks, slot);
        parameters = nullptr;
    }

    void read(const Json& json, Obstacle& obstacle, const Slot& /*slot*/) {
        obstacle.id = newId();
        parameters = &values_;
        readObject(json, obstacle);
        parameters = nullptr;
        const Step step(*this, "layer");
        if (obstacle.layer.present()) expectLayer(obstacle.layer);
    }

    // Any value has always been allowed in these rows, so one that cannot be read is kept, with a warning.
    template <class Owner>
    void readLeniently(const Json& json, Owner& owner) {
        if (!expect(json, Kind::Object) || error) return;
        forEachField<Owner>([&](const auto& field) {
            const Json& given = json[field.info.key];
            if (!given.present()) return;
            const Step step(*this, field.info.key);
            this->readOrKeep(given, owner.*field.member, Slot{field.info, owner.extras});
        });
        keepUnknown(json, keysOf<Owner>(), owner.extras);
    }

    void read(const Json& json, Scenery& scenery, const Slot& /*slot*/) {
        scenery.id = newId();
        readLeniently(json, scenery);
        std::ranges::stable_sort(scenery.launchHits, {},
                                 [](const LaunchHit& hit) { return std::pair(hit.track, hit.copy); });
    }

    // Stand-ins are listed by track name under "editor". An entry that names no track stays there.
    void takeStandIns(Json& editor) {
        const auto listed = std::ranges::find(editor.items, "standIns", &Json::key);
        if (listed == editor.items.end() || !listed->is(Kind::Object) || listed->items.empty()) return;
        const Step step(*this, "editor.standIns");
        const auto isUsable = [&](const Json& entry) {
            return entry.is(Kind::Object) && trackIds.contains(entry.key);
        };
        for (const Json& entry : listed->items) {
            const Step item(*this, entry.key);
            if (isUsable(entry)) readLeniently(entry, standIns_[entry.key]);
        }
        std::erase_if(listed->items, isUsable);
        if (listed->items.empty()) editor.items.erase(listed);
        if (editor.items.empty()) editor = {};
    }

    void expectLayer(const Json& json) {
        if (!json.is(Kind::String) && !json.is(Kind::Number))
            fail(json, Message("expected a layer's name or number, not {0}", describeKind(json.kind)));
    }

    // The only list of text is a behaviour's layers.
    void read(const Json& json, std::vector<std::string>& layers, const Slot& /*slot*/) {
        if (!expect(json, Kind::Array)) return;
        for (const Json& item : json.items) {
            const Step step(*this, layers.size());
            expectLayer(item);
            layers.push_back(layerName(item));
        }
    }

    void read(const Json& json, CameraHeight& height, const Slot& slot) {
        height.follow = json.is(Kind::String) && !parseNumber(json.text) && !isFormula(json);
        if (height.follow)
            choice(json, std::array{Choice{"follow", {}}}, "a number");
        else
            height.value = amount(json, slot.info.range, slot);
    }

    void read(const Json& json, FeedFix& fix, const Slot& slot) {
        if (!json.is(Kind::Array) || json.items.size() != 4)
            return fail(json,
                        "a fix has four numbers: its time, then x, y and z. Write it as [1.5, 4, 0, 2]");
        const auto part = [&](std::size_t axis) {
            return amount(json.items[axis + 1], slot.info.range, slot, axis);
        };
        fix = {amount(json.items[0], slot.info.range, slot), {part(0), part(1), part(2)}};
    }

    void read(const Json& json, Point& point, const Slot& /*slot*/) {
        point.id = newId();
        const Slot slot{Fields<Point>::position.info, point.extras};
        if (!json.is(Kind::Object)) {
            read(json, point.position, slot);
        } else if (json["x"].present() && !json["position"].present()) {
            // {"x": 1, "y": 2, "wait": 3}: the position's own keys stand among the point's.
            Json spelt = Json::object().add("position", Json::of(components(json, slot)));
            for (const Json& item : json.items) {
                if (item.key != "x" && item.key != "y" && item.key != "z") spelt.add(item.key, item);
            }
            readObject(spelt, point);
        } else {
            readObject(json, point);
        }
    }

    // The key only says that there is one. It is read among the points.
    void read(const Json& json, std::optional<ClosingPoint>& closing, const Slot& /*slot*/) {
        if (expect(json, Kind::Bool) && json.flag) closing.emplace();
    }

    // iTween closes a path by repeating its first point.
    void closeIfEndsMeet(const Json& json, Path& path) {
        if (path.closing && !(path.closed && endsMeet(path)))
            return fail(
                json, R"("closingPoint" needs "closed": true, and a last point at the first one's position)");
        const bool closesItself = !json["closed"].present() && path.isCatmullRom() &&
                                  path.points.size() > 2 && endsMeet(path) && endsFollowAlike(path);
        if (!closesItself && !path.closing) return;
        const Json& last = json["points"].items.back();
        if (closeOnLastPoint(path, last)) return;
        fail(last, R"(the last point's "arrive" leaves no time to get there)");
        warnOfKept();
    }

    void read(const Json& json, std::shared_ptr<const Track>& shared, const Slot& /*slot*/) {
        if (!expect(json, Kind::Object)) return;
        Track track;
        currentTrack = json["name"].text;
        readFields(json, track, track.extras);
        if (require(json, "type")) {
            const Step step(*this, "type");
            track.body = makeBody(choice(json["type"], trackTypes));
        }
        std::visit(
            [&]<class Type>(Type& body) {
                static const auto keys = keysOf<Track, Type>({"type"});
                this->readFields(json, body, track.extras);
                keepUnknown(json, keys, track.extras);
            },
            track.body);
        if (Path* path = track.as<Path>(); path && !error) {
            path->ties = std::exchange(ties_, {});
            closeIfEndsMeet(json, *path);
        }
        currentTrack.clear();
        if (error) return;
        track.id = trackIds[json["name"].text];
        track.hidden = hidden_.contains(track.name);
        track.locked = locked_.contains(track.name);
        if (const auto found = standIns_.find(track.name); found != standIns_.end())
            track.standIn = found->second;
        shared = std::make_shared<const Track>(std::move(track));
    }

    const Document* document_ = nullptr;
    NamedValues values_;
    std::optional<Failure> parameterFault_;
    std::vector<Tie> ties_; // Of the path being read.
    std::unordered_set<std::string> hidden_;
    std::unordered_set<std::string> locked_;
    std::unordered_map<std::string, StandIn> standIns_;
};

} // namespace

Expected<Reading> read(std::string_view bytes, const Tuning& tuning) {
    std::string storage;
    const Expected<std::string_view> text = decodeText(bytes, storage);
    if (!text) return text.error();
    const auto isPoint = [](KeyTrail keys) {
        return keys.size() == 4 && keys[1] == "tracks" && (keys[3] == "points" || keys[3] == "fixes");
    };
    if (const auto line = lineOver(*text, mostPoints, isPoint)) return Failure{describeManyPoints(), *line};
    const Expected<Json> root = parseJson(*text);
    if (!root) return root.error();
    return Reader().run(*root, tuning);
}

} // namespace arcline::doc
