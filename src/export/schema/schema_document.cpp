#include "base/text.hpp"
#include "document/model/features.hpp"
#include "document/model/launch_figures.hpp"
#include "document/model/limits.hpp"
#include "export/export.hpp"
#include "export/schema/schema.hpp"
#include "export/schema/schema_parts.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

using namespace schema;
using doc::FieldInfo;
using doc::Fields;

template <class Value>
using As = std::type_identity<Value>;

template <class Value>
concept Struct = requires { Fields<Value>::all; };
template <class Value>
concept Enum = requires { doc::Choices<Value>::all; };

Json& memberOf(Json& object, std::string_view key) {
    return *std::ranges::find(object.items, key, &Json::key);
}

Json notBoth(std::string_view one, std::string_view other) {
    return Json::row().add("not", requiring({one, other}));
}

Json eitherOf(std::string_view one, std::string_view other) {
    return Json::row().add("oneOf", Json::array().push(requiring({one})).push(requiring({other})));
}

Json amount(const doc::Range& range, std::string_view type = "number") {
    return anyOf({number(range, type), definition("formula")});
}

Json namedValues() {
    return typed("object").add("additionalProperties", number({}));
}

Json vector(const doc::Range& range) {
    Json axes = Json::object();
    for (const std::string_view axis : {"x", "y", "z"})
        axes.add(axis, amount(range));
    Json object = objectOf(std::move(axes), {"x", "y"});
    object.oneLine = true;
    return anyOf({schema::oneOf(amount(range), 2, 3), object});
}

Json reference() {
    return described("The name of a track.", someText());
}

Json sceneTime() {
    Json keys = Json::object();
    keys.add("track", reference());
    keys.add("marker", described("One of that track's markers, or start or end.", someText())
                           .add("default", Json::of(doc::Time{}.marker)));
    keys.add("offset", described("Seconds after the marker.", amount({})).add("default", Json::of(0)));
    return anyOf({amount({}), objectOf(std::move(keys), {"track"})});
}

Json place() {
    Json keys = Json::object();
    keys.add("track", reference())
        .add("offset", described("In that track's own frame.", definition("vector")));
    return anyOf({definition("vector"), objectOf(std::move(keys), {"track"})});
}

Json ease() {
    Json handles = Json::array();
    for (int i = 0; i < 4; ++i)
        handles.push(amount(i % 2 == 0 ? doc::zeroToOne : doc::anyNumber));
    Json curve = typed("array").add("items", std::move(handles));
    curve.add("minItems", Json::of(4)).add("maxItems", Json::of(4));
    return anyOf({oneWordOf(doc::Choices<doc::Ease::Kind>::all),
                  described(doc::choiceOf(doc::Ease::Kind::Bezier).help, std::move(curve))});
}

Json savedExport() {
    std::vector<doc::Choice> targets;
    targets.reserve(formats.size());
    for (const FormatInfo& info : formats)
        targets.push_back({info.key, info.label, info.help});
    Json keys = Json::object();
    keys.add("to", described("The format.", oneWordOf(targets)));
    keys.add("file", described("Relative to the document.", someText()));
    keys.add("axes", described("The engine whose axes it is written in.", oneWordOf(engines)));
    keys.add("tracks", described("Only these tracks; none means all.", schema::oneOf(someText())));
    keys.add("group", described("Only the tracks of this folder, or of these, besides any that are named.",
                                anyOf({someText(), schema::oneOf(someText())})));
    keys.add("tolerance", described("How far a position may be off: 0.001, or 0.05 in a document in pixels.",
                                    number(toleranceLimits)));
    keys.add("range", described("The scene times to bake: from, to.", schema::oneOf(number({}), 2, 2)));
    keys.add("scale", described("Multiplies lengths.", number(scaleLimits)).add("default", Json::of(1)));
    keys.add("origin", described("Where positions are counted from.", oneWordOf(origins)));
    keys.add("keys", described("The form of a glTF file's keys.", oneWordOf(keyForms)));
    keys.add("variant", described("The variant to export.", someText()));
    keys.add("set", described("Other values for parameters, by name.", namedValues()));
    keys.add("physics", described("The engine that flies launches; by default the document's.",
                                  oneWordOf(doc::Choices<PhysicsEngine>::all)));
    keys.add("step",
             described("That engine's time step.", number(Fields<doc::Document>::physicsStep.info.range)));
    keys.add("damping",
             described("The bodies' linear damping; by default it follows from each launch's drag.",
                       number(dampingLimits)));
    return objectOf(std::move(keys), {"to", "file"});
}

Json layer() {
    return anyOf({typed("string"), typed("number")});
}

// The forms that a value of each type may take in a file, as the reader has them.
Json form(As<bool> /*type*/, const FieldInfo& /*info*/) {
    return typed("boolean");
}
Json form(As<int> /*type*/, const FieldInfo& info) {
    return amount(info.range, "integer");
}
Json form(As<std::uint64_t> /*type*/, const FieldInfo& /*info*/) {
    return amount({0, 0x1p64}, "integer");
}
Json form(As<double> /*type*/, const FieldInfo& info) {
    return amount(info.range);
}
Json form(As<std::string> /*type*/, const FieldInfo& /*info*/) {
    return typed("string");
}
Json form(As<doc::Id> /*type*/, const FieldInfo& /*info*/) {
    return someText();
}
Json form(As<Vec3> /*type*/, const FieldInfo& info) {
    return info.range.holds(-1) ? definition("vector") : vector(info.range);
}
Json form(As<doc::Size> /*type*/, const FieldInfo& info) {
    return anyOf({amount(info.range), form(As<Vec3>(), info)});
}
Json form(As<doc::Color> /*type*/, const FieldInfo& /*info*/) {
    return typed("string").add("pattern", Json::of("^#[0-9a-fA-F]{6}$"));
}
Json form(As<doc::Time> /*type*/, const FieldInfo& /*info*/) {
    return definition("time");
}
Json form(As<doc::Place> /*type*/, const FieldInfo& /*info*/) {
    return definition("place");
}
Json form(As<doc::Facing> /*type*/, const FieldInfo& /*info*/) {
    return anyOf({oneWordOf(doc::Choices<doc::Facing::Mode>::all), definition("place")});
}
Json form(As<doc::Ease> /*type*/, const FieldInfo& /*info*/) {
    return definition("ease");
}
Json form(As<doc::Join> /*type*/, const FieldInfo& /*info*/) {
    return anyOf({typed("boolean"), constant(Json::of(doc::choiceOf(doc::Join::Turn).key))});
}
Json form(As<doc::KeyEase> /*type*/, const FieldInfo& /*info*/) {
    return anyOf({oneWordOf(std::array{doc::holdChoice}), definition("ease")});
}
Json form(As<doc::KeyValue> /*type*/, const FieldInfo& info) {
    return anyOf({amount(info.range), schema::oneOf(amount(info.range), 2, 4)});
}
Json form(As<CameraHeight> /*type*/, const FieldInfo& info) {
    return anyOf({amount(info.range), constant(Json::of("follow"))});
}
Json form(As<FeedFix> /*type*/, const FieldInfo& info) {
    return schema::oneOf(amount(info.range), 4, 4);
}
Json form(As<std::vector<std::string>> /*layers*/, const FieldInfo& /*info*/) {
    return schema::oneOf(layer());
}
Json form(As<std::shared_ptr<const doc::Track>> /*type*/, const FieldInfo& /*info*/) {
    return definition("track");
}
Json form(As<doc::Point> /*type*/, const FieldInfo& /*info*/) {
    return definition("point");
}
Json form(As<doc::ClosingPoint> /*type*/, const FieldInfo& /*info*/) {
    return typed("boolean");
}
Json form(As<Json> /*type*/, const FieldInfo& info) {
    if (info.key == Fields<doc::Obstacle>::layer.info.key) return layer();
    if (info.key == Fields<doc::Document>::exports.info.key) return schema::oneOf(definition("export"));
    return Json::object();
}
template <Enum Value>
Json form(As<Value> /*type*/, const FieldInfo& /*info*/) {
    return oneWordOf(doc::Choices<Value>::all);
}
template <Struct Value>
Json form(As<Value> type, const FieldInfo& info);
template <class Value>
Json form(As<std::optional<Value>> /*type*/, const FieldInfo& info) {
    return form(As<Value>(), info);
}
template <class Value>
Json form(As<std::vector<Value>> /*type*/, const FieldInfo& info) {
    return typed("array").add("items", form(As<Value>(), info));
}

// Absent where leaving the key out is not the same as any value.
template <class Value>
Json spelt([[maybe_unused]] const Value& value) {
    if constexpr (std::is_same_v<Value, bool>)
        return Json::boolean(value);
    else if constexpr (std::is_arithmetic_v<Value>)
        return Json::of(static_cast<double>(value));
    else if constexpr (std::is_same_v<Value, Vec3>)
        return Json::of(value);
    else if constexpr (std::is_same_v<Value, doc::Size>)
        return Json::of(value.value.x);
    else if constexpr (std::is_same_v<Value, CameraHeight>)
        return Json::of(value.value);
    else if constexpr (std::is_same_v<Value, doc::Ease>)
        return spelt(value.kind);
    else if constexpr (std::is_same_v<Value, doc::Join>)
        return Json::boolean(value == doc::Join::Move);
    else if constexpr (std::is_same_v<Value, doc::KeyEase>)
        return spelt(value.curve);
    else if constexpr (std::is_same_v<Value, doc::Facing>)
        return spelt(value.mode);
    else if constexpr (Enum<Value>)
        return Json::of(doc::choiceOf(value).key);
    else
        return {};
}

template <class Owner>
Json structOf() {
    const Owner defaults{};
    Json keys = Json::object();
    Json required = Json::array();
    doc::forEachField<Owner>([&](const auto& field) {
        const auto& value = defaults.*field.member;
        Json key = described(field.info.help, form(As<std::decay_t<decltype(value)>>(), field.info));
        if (field.info.presence == doc::Presence::Required)
            required.push(Json::of(field.info.key));
        else
            key.add("default", spelt(value));
        keys.add(field.info.key, std::move(key));
    });
    Json object = typed("object").add("required", required.items.empty() ? Json() : required);
    return object.add("properties", std::move(keys));
}

Json& keyOf(Json& object, const FieldInfo& info) {
    return memberOf(memberOf(object, "properties"), info.key);
}

void addRule(Json& object, Json rule) {
    if (!object["allOf"].present()) object.add("allOf", Json::array());
    memberOf(object, "allOf").push(std::move(rule));
}

// What document/model/rules.cpp asks of keys together, as far as a schema can say it.
template <class Owner>
void addRules(As<Owner> /*type*/, Json& /*object*/) {}
void addRules(As<doc::Path> /*type*/, Json& object) {
    addRule(object, notBoth("duration", "speed"));
    keyOf(object, Fields<doc::Path>::points.info)
        .add("minItems", Json::of(1))
        .add("maxItems", Json::of(static_cast<double>(doc::mostPoints)));
}
void addRules(As<doc::Launch> /*type*/, Json& object) {
    // Gravity is optional beside one figure, and cannot stand beside the two that derive it.
    const auto only = [](std::initializer_list<Known> given) {
        Json required = Json::array();
        Json absent = Json::row();
        for (const Known figure : allFigures) {
            if (std::ranges::count(given, figure) > 0)
                required.push(Json::of(doc::infoOf(figure).key));
            else if (figure != Known::Gravity || given.size() == 2)
                absent.add(doc::infoOf(figure).key, Json::boolean(false));
        }
        return Json::row().add("required", given.size() > 0 ? required : Json()).add("properties", absent);
    };
    Json forms = Json::array();
    for (const Known first : allFigures) {
        for (const Known second : allFigures) {
            if (first < second && isSolvablePair(first, second))
                forms.push(first == Known::Gravity ? only({second}) : only({first, second}));
        }
    }
    Json rule = Json::object().add("if", requiring({"to"}));
    rule.add("then", Json::object().add("anyOf", std::move(forms))).add("else", only({}));
    addRule(object, std::move(rule));
}
void addRules(As<doc::Missile> /*type*/, Json& object) {
    addRule(object, Json::row().add("not", requiring({"end"})));
}
void addRules(As<doc::Emitter> /*type*/, Json& object) {
    addRule(object, notBoth("at", "start"));
    addRule(object, notBoth("at", "end"));
}
void addRules(As<doc::Camera> /*type*/, Json& object) {
    keyOf(object, Fields<doc::Camera>::targets.info).add("minItems", Json::of(1));
}
void allowTie(Json& object, const FieldInfo& position) {
    Json& key = keyOf(object, position);
    key = described(position.help, definition("place"));
    key.key = position.key;
}
void addRules(As<doc::Agent> /*type*/, Json& object) {
    allowTie(object, Fields<doc::Agent>::position.info);
}
void addRules(As<doc::Feed> /*type*/, Json& object) {
    addRule(object, anyOf({requiring({"fixes"}), requiring({"source"})}));
}
void addRules(As<doc::ChannelKey> /*type*/, Json& object) {
    Json rule = eitherOf("time", "point");
    memberOf(rule, "oneOf").push(requiring({"marker"}));
    addRule(object, std::move(rule));
}
void addRules(As<doc::Channel> /*type*/, Json& object) {
    keyOf(object, Fields<doc::Channel>::name.info).add("minLength", Json::of(1));
    keyOf(object, Fields<doc::Channel>::keys.info).add("minItems", Json::of(1));
}
void addRules(As<doc::SequenceStep> /*type*/, Json& object) {
    addRule(object, eitherOf("track", "wait"));
}
void addRules(As<doc::Sequence> /*type*/, Json& object) {
    keyOf(object, Fields<doc::Sequence>::steps.info).add("minItems", Json::of(1));
}
void addRules(As<doc::Lens> /*type*/, Json& object) {
    addRule(object, notBoth("fov", "size"));
}
void addRules(As<doc::Parameter> /*type*/, Json& object) {
    Json keys = Json::row().add("value", amount({})).add("min", number({})).add("max", number({}));
    addRule(object, Json::row().add("properties", std::move(keys)));
}
void addRules(As<doc::Variant> /*type*/, Json& object) {
    addRule(object, Json::row().add("properties", Json::row().add("set", namedValues())));
}
void addRules(As<doc::Marker> /*type*/, Json& object) {
    addRule(object, eitherOf("time", "point"));
}

template <Struct Value>
Json form(As<Value> type, const FieldInfo& /*info*/) {
    Json object = structOf<Value>();
    addRules(type, object);
    return object;
}

// The position's x, y and z may stand among the point's own keys.
Json point() {
    Json object = structOf<doc::Point>();
    allowTie(object, Fields<doc::Point>::position.info);
    std::erase_if(object.items, [](const Json& member) { return member.key == "required"; });
    for (const std::string_view axis : {"x", "y", "z"})
        memberOf(object, "properties").add(axis, described("In place of the position.", amount({})));
    addRule(object, anyOf({requiring({"position"}), requiring({"x", "y"})}));
    return anyOf({schema::oneOf(amount({}), 2, 3), object});
}

template <class... Bodies>
void addTracks(As<std::variant<Bodies...>> /*type*/, Json& definitions) {
    Json track = structOf<doc::Track>();
    keyOf(track, Fields<doc::Track>::name.info).add("minLength", Json::of(1));
    memberOf(track, "required").push(Json::of("type"));
    memberOf(track, "properties").add("type", described("How it moves.", oneWordOf(doc::trackTypes)));
    addRule(track, notBoth("start", "end"));
    std::array bodies{form(As<Bodies>(), {})...};
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const std::string_view type = doc::trackTypes[i].key;
        Json test = requiring({"type"}).add("properties", Json::row().add("type", constant(Json::of(type))));
        addRule(track, Json::row().add("if", std::move(test)).add("then", definition(type)));
        definitions.add(type, std::move(bodies[i]));
    }
    definitions.add("track", std::move(track));
}

Json editorState() {
    Json keys = Json::object();
    keys.add("hidden", described("The tracks that the editor hides.", schema::oneOf(someText())));
    keys.add("locked", described("The tracks that the editor does not change.", schema::oneOf(someText())));
    keys.add("hiddenObstacles", described("The obstacles that it hides.", schema::oneOf(someText())));
    keys.add("lockedObstacles",
             described("The obstacles that it does not change.", schema::oneOf(someText())));
    keys.add("standIns",
             described("By track name, the shape, mesh or image that the editor draws as its object.",
                       typed("object").add("additionalProperties", structOf<doc::StandIn>())));
    keys.add("levelFrame", described("Two opposite corners of an imported level's outline.", typed("array")));
    keys.add("imports", described("By file, how it was last imported and what it held.", typed("object")));
    keys.add("origins", described("By track name, the file that it was imported from, and how it was then.",
                                  typed("object")));
    return keys;
}

} // namespace

Json documentSchema() {
    Json root = structOf<doc::Document>();
    memberOf(root, "required").push(Json::of("format")).push(Json::of("version"));
    keyOf(root, Fields<doc::Document>::editor.info).add("properties", editorState());
    keyOf(root, Fields<doc::Document>::gravity.info).add("default", Json::of(doc::earthGravity));
    Json head = Json::object();
    head.add("$schema", described("Where text editors find this schema.", typed("string")));
    head.add("format", described("Marks the file as a document.", constant(Json::of("arcline"))));
    head.add("version", described("The format's version.", constant(Json::of(doc::formatVersion))));
    Json features = Json::array();
    for (const doc::Feature& feature : doc::features())
        features.push(Json::of(feature.name));
    head.add("requires", described("Features that a reader must have. Every save lists those in use.",
                                   schema::oneOf(Json::row().add("enum", std::move(features)))));
    std::vector<Json>& keys = memberOf(root, "properties").items;
    keys.insert(keys.begin(), head.items.begin(), head.items.end());

    Json definitions = Json::object();
    addTracks(As<doc::Body>(), definitions);
    definitions.add("point", point())
        .add("vector", vector({}))
        .add("time", sceneTime())
        .add("place", place());
    definitions.add("formula", described("Numbers, parameters, + - * / ^ and brackets.",
                                         typed("string").add("pattern", Json::of("^="))));
    definitions.add("ease", ease()).add("export", savedExport());
    return published("Arcline document", "Motion as a designer set it. Seconds and degrees; Y is up.",
                     std::move(root), std::move(definitions));
}

} // namespace arcline::exchange
