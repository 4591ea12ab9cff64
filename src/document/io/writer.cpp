#include "document/io/writer.hpp"

#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/formulas/formula.hpp"
#include "document/model/features.hpp"
#include "document/model/origin.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace arcline::doc {
namespace {

class Writer {
public:
    explicit Writer(const Document& document) {
        for (const auto& track : document.tracks)
            names_[track->id] = track->name;
    }

    Json run(Document document) {
        listFlagged(document, "hidden", document.tracks, &Track::hidden);
        listFlagged(document, "locked", document.tracks, &Track::locked);
        listFlagged(document, "hiddenObstacles", document.obstacles, &Obstacle::hidden);
        listFlagged(document, "lockedObstacles", document.obstacles, &Obstacle::locked);
        listStandIns(document);
        listOrigins(document);
        Json root = Json::object();
        for (const Extra& extra : document.extras) {
            if (extra.member.key == "$schema") root.add(extra.member.key, extra.member);
        }
        root.add("format", Json::of("arcline")).add("version", Json::of(formatVersion));
        Json needed = Json::array();
        for (const Feature& feature : features()) {
            if (feature.isUsedBy(document)) needed.push(Json::of(feature.name));
        }
        if (!needed.items.empty()) root.add("requires", std::move(needed));
        addFields(root, document, document.extras);
        addExtras(root, document.extras);
        return root;
    }

private:
    struct Slot {
        std::string_view key;
        const Extras& extras;
        std::size_t index = 0;
        std::size_t length = 0; // Of the key's list, if an item of one is being written.
    };

    // The number, or the formula that gives it.
    static Json amount(Json number, const Slot& slot, std::optional<std::size_t> part = {}) {
        const Extra* formula =
            holdsFormulas(slot.extras)
                ? findFormula(slot.extras, addressOf(slot.key, part, slot.index, slot.length))
                : nullptr;
        return formula ? Json::of(formula->member.text) : std::move(number);
    }

    static Json amounts(Json list, const Slot& slot) {
        for (std::size_t part = 0; part < list.items.size() && !slot.extras.empty(); ++part)
            list.items[part] = amount(std::move(list.items[part]), slot, part);
        return list;
    }

    // `within` is what the vector's unknown keys are kept under.
    static Json vector(const Vec3& value, const Slot& slot, std::string_view within) {
        Json list = amounts(Json::of(value), slot);
        if (!holdsExtras({within, slot.extras})) return list;
        Json object = Json::row();
        object.add("x", list.items[0]).add("y", list.items[1]).add("z", list.items[2]);
        addExtras(object, slot.extras, within);
        return object;
    }

    // False if the file has put something other than an object there, which is kept.
    static bool makeObject(Json& editor) {
        if (!editor.present()) editor = Json::object();
        return editor.is(Json::Kind::Object);
    }

    template <class Items, class Item>
    static void listFlagged(Document& document, std::string_view key, const Items& items, bool Item::*flag) {
        Json names = Json::array();
        for (const auto& item : items) {
            if (std::invoke(flag, item)) names.push(Json::of(std::invoke(&Item::name, item)));
        }
        if (!names.items.empty() && !document.editor[key].present() && makeObject(document.editor))
            document.editor.add(key, std::move(names));
    }

    void listStandIns(Document& document) {
        std::unordered_set<std::string_view> owners;
        for (const auto& track : document.tracks) {
            if (track->standIn) owners.insert(track->name);
        }
        Json& editor = document.editor;
        if (owners.empty() || !makeObject(editor)) return;
        if (!editor["standIns"].present()) editor.add("standIns", Json::object());
        Json& listed = *std::ranges::find(editor.items, "standIns", &Json::key);
        if (!listed.is(Json::Kind::Object)) return;
        std::erase_if(listed.items, [&](const Json& entry) { return owners.contains(entry.key); });
        for (const auto& track : document.tracks) {
            if (track->standIn) listed.add(track->name, row(*track->standIn));
        }
    }

    static void addExtras(Json& object, const Extras& extras, std::string_view within = {}) {
        const auto isTaken = [&object, fields = std::ssize(object.items)](const Extra& extra) {
            return std::any_of(object.items.begin(), object.items.begin() + fields,
                               [&](const Json& item) { return item.key == extra.member.key; });
        };
        for (const Extra& extra : extras) {
            // An unreadable value gives way once its key has been set.
            if (extra.within == within && !isTaken(extra)) object.add(extra.member.key, extra.member);
        }
    }

    static bool holdsExtras(const Slot& slot) {
        return std::ranges::find(slot.extras, slot.key, &Extra::within) != slot.extras.end();
    }

    template <class Owner>
    static bool isAlwaysWritten(const Owner& /*owner*/, const FieldInfo& info) {
        return info.presence == Presence::Written || info.presence == Presence::Required;
    }

    // A shape's own measures are written even at their defaults, since other readers may have none.
    static bool isAlwaysWritten(const Obstacle& obstacle, const FieldInfo& info) {
        return isAlwaysWritten<Obstacle>(obstacle, info) ||
               info.key == (obstacle.shape == Shape::Box ? "size" : "radius") ||
               (obstacle.shape == Shape::Cylinder && info.key == "height");
    }

    template <class Owner>
    void addFields(Json& object, const Owner& owner, const Extras& extras) {
        [[maybe_unused]] static const Owner defaults{};
        forEachField<Owner>([&](const auto& field) {
            const auto& value = owner.*field.member;
            const Slot slot{field.info.key, extras};
            if (isAlwaysWritten(owner, field.info) || !(value == defaults.*field.member) ||
                holdsExtras(slot) || hasFormulaFor(extras, slot.key))
                object.add(field.info.key, this->json(value, slot));
        });
    }

    template <class Owner>
    Json row(const Owner& owner) {
        Json object = Json::row();
        addFields(object, owner, owner.extras);
        addExtras(object, owner.extras);
        return object;
    }

    static Json json(bool value, const Slot& /*slot*/) { return Json::boolean(value); }
    static Json json(int value, const Slot& slot) { return amount(Json::of(value), slot); }
    static Json json(double value, const Slot& slot) { return amount(Json::of(value), slot); }
    static Json json(const std::string& value, const Slot& /*slot*/) { return Json::of(value); }
    static Json json(const Json& value, const Slot& /*slot*/) { return value; }
    Json json(Id track, const Slot& /*slot*/) { return Json::of(names_[track]); }

    static Json json(std::uint64_t value, const Slot& slot) {
        return amount({.kind = Json::Kind::Number, .text = std::to_string(value)}, slot);
    }

    static Json json(const Vec3& value, const Slot& slot) { return vector(value, slot, slot.key); }

    static Json json(const std::vector<Vec3>& values, const Slot& slot) {
        Json list = Json::array();
        for (const Vec3& value : values)
            list.push(vector(value, {slot.key, slot.extras, list.items.size(), values.size()},
                             concat(slot.key, list.items.size())));
        return list;
    }

    static Json json(const Size& size, const Slot& slot) {
        return size.uniform ? json(size.value.x, slot) : json(size.value, slot);
    }

    // The only list of text is a behaviour's layers, which may be numbers.
    static Json json(const std::vector<std::string>& layers, const Slot& /*slot*/) {
        Json list = Json::array();
        for (const std::string& layer : layers) {
            const std::optional<double> number = parseNumber(layer);
            list.push(number && exactNumber(*number) == layer ? Json::of(*number) : Json::of(layer));
        }
        return list;
    }

    static Json json(const CameraHeight& height, const Slot& slot) {
        return height.follow ? Json::of("follow") : json(height.value, slot);
    }

    static Json json(const FeedFix& fix, const Slot& slot) {
        Json list = amounts(Json::of(fix.position), slot);
        list.items.insert(list.items.begin(), json(fix.time, slot));
        return list;
    }

    static Json json(Color color, const Slot& /*slot*/) {
        std::string text = "#";
        for (unsigned digit = 6; digit-- > 0;)
            text += "0123456789abcdef"[static_cast<std::uint32_t>(color) >> (4 * digit) & 15U];
        return Json::of(text);
    }

    static Json json(const Ease& ease, const Slot& slot) {
        if (ease.kind != Ease::Kind::Bezier) return Json::of(choiceOf(ease.kind).key);
        Json list = Json::array();
        for (const double value : ease.bezier)
            list.push(Json::of(value));
        return amounts(std::move(list), slot);
    }

    static Json json(Join join, const Slot& /*slot*/) {
        return join == Join::Turn ? Json::of(choiceOf(join).key) : Json::boolean(join == Join::Move);
    }

    static Json json(const KeyEase& ease, const Slot& slot) {
        return ease.hold ? Json::of(holdChoice.key) : json(ease.curve, slot);
    }

    static Json json(const KeyValue& value, const Slot& slot) {
        if (value.width == 1) return json(value.numbers.x, slot);
        Json list = Json::array();
        for (int i = 0; i < value.width; ++i)
            list.push(Json::of(value.numbers[i]));
        return amounts(std::move(list), slot);
    }

    Json json(const Channel& channel, const Slot& /*slot*/) {
        Json object = row(channel);
        object.oneLine = false;
        return object;
    }

    Json json(const Time& time, const Slot& slot) {
        Json offset = json(time.offset, {offsetKey(time.linked()), time.extras});
        if (!time.linked()) return offset;
        Json object = Json::row();
        object.add("track", json(time.track, slot)).add("marker", Json::of(time.marker));
        if (time.offset != 0 || isFormula(offset)) object.add("offset", std::move(offset));
        addExtras(object, time.extras);
        return object;
    }

    Json json(const Place& place, const Slot& slot) {
        Json offset = vector(place.offset, {offsetKey(place.linked()), place.extras}, "offset");
        if (!place.linked()) return offset;
        Json object = Json::row();
        object.add("track", json(place.track, slot));
        if (place.offset != Vec3(0) || offset.is(Json::Kind::Object) || holdsFormulas(place.extras))
            object.add("offset", std::move(offset));
        addExtras(object, place.extras);
        return object;
    }

    Json json(const Facing& facing, const Slot& slot) {
        return facing.mode == Facing::Mode::LookAt ? json(facing.target, slot)
                                                   : Json::of(choiceOf(facing.mode).key);
    }

    template <class Enum>
        requires requires { Choices<Enum>::all; }
    static Json json(Enum value, const Slot& /*slot*/) {
        return Json::of(choiceOf(value).key);
    }

    template <class Owner>
        requires requires { Fields<Owner>::all; }
    Json json(const Owner& owner, const Slot& /*slot*/) {
        return row(owner);
    }

    template <class Value>
    Json json(const std::optional<Value>& value, const Slot& slot) {
        return value ? json(*value, slot) : Json();
    }

    template <class Value>
    Json json(const std::vector<Value>& values, const Slot& slot) {
        Json list = Json::array();
        for (const Value& value : values)
            list.push(json(value, {slot.key, slot.extras, list.items.size(), values.size()}));
        return list;
    }

    Json json(const Point& point, const Slot& /*slot*/) {
        Json object = row(point);
        return object.items.size() == 1 && std::ranges::all_of(point.extras, holdsFormula)
                   ? std::move(object.items[0])
                   : std::move(object);
    }

    static Json json(const ClosingPoint& /*closing*/, const Slot& /*slot*/) { return Json::boolean(true); }

    Json closingRow(const Path& path) {
        Extras extras = path.closing->extras;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (const Extra* formula = findFormula(path.points.front().extras, addressOf("position", axis)))
                extras.push_back(*formula);
        }
        Json object = Json::row().add("position", json(path.points.front().position, {"position", extras}));
        addFields(object, *path.closing, extras);
        addExtras(object, extras);
        return object;
    }

    void setTie(Json& object, const Place& place) {
        if (!object.is(Json::Kind::Object)) object = Json::row().add("position", object);
        Json& position = *std::ranges::find(object.items, "position", &Json::key);
        position = json(place, {"position", place.extras});
        position.key = "position";
    }

    // The closing point, if there is one, is the first again.
    void setTies(Json& points, const Path& path) {
        for (std::size_t i = 0; i < points.items.size(); ++i) {
            if (const Place* tie = path.tieOf(i % path.points.size())) setTie(points.items[i], *tie);
        }
    }

    Json json(const Copies& copies, const Slot& /*slot*/) {
        Json object = row(copies);
        object.oneLine = copies.offsets.empty();
        return object;
    }

    Json json(Scenery scenery, const Slot& /*slot*/) {
        std::erase_if(scenery.launchHits, [&](const LaunchHit& hit) { return !names_.contains(hit.track); });
        Json object = row(scenery);
        object.oneLine = scenery.launchHits.empty();
        return object;
    }

    Json json(const std::shared_ptr<const Track>& track, const Slot& /*slot*/) {
        Json object = Json::object();
        addFields(object, *track, track->extras);
        object.add("type", Json::of(trackTypes[track->body.index()].key));
        std::rotate(object.items.begin() + 1, object.items.end() - 1, object.items.end()); // After the name.
        std::visit([&](const auto& body) { this->addFields(object, body, track->extras); }, track->body);
        if (const Path* path = track->as<Path>(); path && path->closing)
            std::ranges::find(object.items, "points", &Json::key)->push(closingRow(*path));
        if (const Path* path = track->as<Path>(); path && !path->ties.empty())
            setTies(*std::ranges::find(object.items, "points", &Json::key), *path);
        if (const Agent* agent = track->as<Agent>(); agent && agent->tie.linked()) setTie(object, agent->tie);
        addExtras(object, track->extras);
        return object;
    }

    std::unordered_map<Id, std::string_view> names_;
};

} // namespace

std::string write(const Document& document) {
    return printJson(Writer(document).run(document));
}

} // namespace arcline::doc
