#include "base/text.hpp"
#include "clip/keyed_pattern.hpp"
#include "clip/keyed_track.hpp"
#include "document/fields/fields.hpp"
#include "export/export.hpp"
#include "export/schema/schema.hpp"
#include "export/schema/schema_parts.hpp"

namespace arcline::exchange {
namespace {

using namespace schema;

Json anyNumber() {
    return number(clip::anySize);
}

Json numbers(std::string_view description) {
    return described(description, schema::oneOf(anyNumber()));
}

Json data() {
    return described("The designer's JSON as text; empty when there is none.", typed("string"))
        .add("default", Json::of(""));
}

template <class Enum>
Json option(const doc::FieldInfo& info) {
    const auto& choices = doc::Choices<Enum>::all;
    return described(info.help, oneWordOf(choices)).add("default", Json::of(choices[0].key));
}

Json channel(Json keys = Json::object()) {
    keys.add("times", numbers("Seconds after the track's start, in order. Two keys at one time make a jump.")
                          .add("minItems", Json::of(1)));
    keys.add("values", numbers("Each key's numbers, in one flat list."));
    keys.add("in", numbers("Each key's rates a second on arriving."));
    keys.add("out", numbers("Each key's rates a second on leaving."));
    return objectOf(std::move(keys), {"times", "values", "in", "out"});
}

Json customChannel() {
    Json head = Json::object().add("name", described("What the game asks for.", typed("string")));
    head.add("width", described("How many numbers a key has.", number({1, 4}, "integer")));
    return channel(std::move(head));
}

Json marker() {
    Json keys = Json::object();
    keys.add("name", described(doc::Fields<doc::Marker>::name.info.help, typed("string")));
    keys.add("time", described(doc::Fields<doc::Marker>::time.info.help, anyNumber())).add("data", data());
    return objectOf(std::move(keys), {"name", "time"});
}

Json copies() {
    using Declared = doc::Fields<doc::Copies>;
    Json keys = Json::object();
    keys.add("count", described(Declared::count.info.help, number(Declared::count.info.range, "integer")));
    keys.add("interval", described(Declared::interval.info.help, anyNumber()));
    keys.add("offsets", numbers("Three numbers for each copy, by which it is moved."));
    return objectOf(std::move(keys), {"count", "interval", "offsets"});
}

Json tuple(std::string_view description, int count) {
    return described(description, schema::oneOf(anyNumber(), count, count));
}

void addChannel(Json& keys, std::string_view name, std::string_view help, const clip::ChannelInfo& info) {
    for (const clip::PassInfo& pass : clip::passesOf(info))
        keys.add(concat(name, pass.suffix),
                 described(pass.help.empty() ? help : pass.help, definition("channel")));
}

Json step() {
    Json keys = Json::object();
    keys.add("do", described("What is done to the pose.", oneWordOf(clip::stepChoices)));
    keys.add("part", described("The index of the part that it reads.", number({0, 1e9}, "integer")));
    keys.add("byPass", described("The time is made from the seconds into the pass, not the scene's.",
                                 typed("boolean")));
    keys.add("delay", described("Added to the time.", anyNumber()));
    keys.add("rate", described("Multiplies the time first.", anyNumber()).add("default", Json::of(1)));
    keys.add("spin", tuple("Euler degrees a second.", 3));
    keys.add("factor", described("Multiplies the position.", anyNumber()).add("default", Json::of(1)));
    keys.add("turn", tuple("Turns the position and the rotation.", 4));
    keys.add("offset", tuple("Added to the position; for a look, the place in the part's frame.", 3));
    keys.add("twist", tuple("Follows the rotation, in its own frame.", 4));
    keys.add("flat", described("The rotation is about Z only, with +X as the front.", typed("boolean")));
    keys.add("from", described("It acts only from this time into the pass.", anyNumber()));
    keys.add("until", described("It acts only before this time into the pass.", anyNumber()));
    addChannel(keys, "shift", "What a shift adds to the position.", clip::positionInfo());
    addChannel(keys, "roll", "The rotation that follows a look or a shift, or that of a turn.",
               clip::rotationInfo());
    return objectOf(std::move(keys), {"do"});
}

Json missile() {
    using Declared = doc::Fields<doc::Missile>;
    Json keys = Json::object();
    for (const doc::FieldInfo& info :
         {Declared::speed.info, Declared::turnRate.info, Declared::delay.info, Declared::acceleration.info,
          Declared::maxSpeed.info, Declared::hitRadius.info, Declared::duration.info})
        keys.add(info.key, described(info.help, anyNumber()));
    keys.add("lead", described(Declared::lead.info.help, typed("boolean")));
    keys.add("from", tuple("Where it was fired from.", 3));
    keys.add("direction", tuple(Declared::direction.info.help, 3));
    keys.add("turnAxis", tuple("What it turns about when the target is right behind it.", 3));
    keys.add("start", described("The scene time of its firing.", anyNumber()));
    return objectOf(std::move(keys), {});
}

Json columnSchema() {
    Json keys = Json::object();
    keys.add("values",
             numbers("They repeat, until there is one for each burst or shot.").add("minItems", Json::of(1)));
    keys.add("step", described("Is added each time that they do.", anyNumber()));
    return objectOf(std::move(keys), {"values"});
}

Json patternPlaceSchema() {
    Json keys = Json::object();
    keys.add("part", described("The index of the part that is read when a burst fires.",
                               number({0, 1e9}, "integer")));
    keys.add("parts", described("How many parts in a row stand for the source's copies.",
                                number({1, doc::mostCopies}, "integer")));
    keys.add("offset", tuple("The place in that part's frame.", 3));
    for (const std::string_view axis : clip::axisKeys)
        keys.add(axis, described("For each burst, without a part.", definition("column")));
    return objectOf(std::move(keys), {});
}

Json patternSchema() {
    using Declared = doc::Fields<doc::Emitter>;
    Json keys = Json::object();
    keys.add("bursts", described("Of all sources and firings.", number({1, doc::mostCopies}, "integer")));
    keys.add("count", described(Declared::count.info.help, number({1, doc::mostCopies}, "integer")));
    keys.add("done", described("The time of the marker of that name.", anyNumber()));
    keys.add("flat", described("Headings turn about Z from +X, and not about Y from +Z.", typed("boolean")));
    keys.add("tilt", described(Declared::tilt.info.help, typed("boolean")));
    keys.add("relative", described(Declared::relative.info.help, typed("boolean")));
    keys.add("from", described(Declared::from.info.help, definition("patternPlace")));
    keys.add("aim", described(Declared::aim.info.help, definition("patternPlace")));
    for (const clip::ColumnInfo& info : clip::columnInfos)
        keys.add(info.key, described(info.help, definition("column")));
    keys.add("shapes",
             described("Other ways than the track's own that shots go.", schema::oneOf(definition("part"))));
    keys.add("sways", described("For each shape, what is added after a shot is turned.",
                                schema::oneOf(definition("part"))));
    return objectOf(std::move(keys), {"bursts", "count", "done", "from"});
}

// What a track and a part both have.
Json motionKeys(Json keys) {
    keys.add("start", described(doc::Fields<doc::Track>::start.info.help, anyNumber()));
    keys.add("duration", described("Seconds for one pass.", number({0, clip::anySize.highest})));
    keys.add("loop", option<Loop>(doc::Fields<doc::Path>::loop.info));
    keys.add("loopFrom", described("The seconds into the pass at which later passes begin.",
                                   number({0, clip::anySize.highest})));
    keys.add("markers",
             described(doc::Fields<doc::Track>::markers.info.help, schema::oneOf(definition("marker"))));
    keys.add("period", described("The pass is fired again this often, and rests between.",
                                 number({0, clip::anySize.highest})));
    keys.add("pattern",
             described("Of an emitter, whose keys are then the way of a shot.", definition("pattern")));
    keys.add("customChannels", described("The designer's channels, with the document's own numbers.",
                                         schema::oneOf(definition("customChannel"))));
    std::string listed = "More channels, by name.";
    for (const clip::ChannelInfo& info : clip::channelInfos()) {
        if (info.listed)
            listed += concat(" ", info.name, ": ", info.help);
        else
            addChannel(keys, info.name, info.help, info);
    }
    keys.add("channels",
             described(listed, schema::oneOf(channel(Json::object().add("name", typed("string"))))));
    return keys.add("steps", described("Applied in turn to the pose that the keys give.",
                                       schema::oneOf(definition("step"))));
}

Json anchor() {
    Json keys = Json::object();
    keys.add("name", described(doc::Fields<doc::Track>::name.info.help, typed("string")));
    keys.add("position", tuple("Where the designer put it.", 3));
    keys.add("radius", described("Its size.", anyNumber()).add("default", Json::of(0)));
    return objectOf(std::move(keys), {"name", "position"});
}

Json track() {
    using Declared = doc::Fields<doc::Track>;
    Json keys = Json::object();
    keys.add("name", described(Declared::name.info.help, typed("string")));
    keys.add("copy", described("Above 0 for a copy with keys of its own, which follows the copy before it.",
                               number({0, doc::mostCopies}, "integer"))
                         .add("default", Json::of(0)));
    keys.add("visible", option<doc::Visible>(Declared::visible.info));
    keys.add("hidden", numbers("When the object vanishes, comes back, vanishes again, and so on."));
    keys.add("data", data());
    keys.add("copies", described("Copies that differ only by a delay and an offset.", definition("copies")));
    keys.add("front", tuple("The model's axis that points along the travel.", 3));
    keys.add("turnAxis", tuple("The axis about which retargeting turns the object.", 3));
    keys.add("missile",
             described("The settings of a missile, for a player to fly one itself.", definition("missile")));
    keys.add("aspect", described("The width of a camera's view over its height.", anyNumber()));
    keys.add("fromAnchor", described("The name of the anchor to which its start is tied.", typed("string")));
    keys.add("toAnchor", described("The name of the anchor to which its end is tied.", typed("string")));
    return objectOf(motionKeys(std::move(keys)), {"name", "start", "duration", "position"});
}

} // namespace

Json clipSchema() {
    Json keys = Json::object();
    keys.add("format", described("Marks the file as a clip.", constant(Json::of(clip::formatName))));
    keys.add("version", described("The oldest version of the players that plays it.",
                                  number({1, clip::formatVersion}, "integer")));
    using Declared = doc::Fields<doc::Document>;
    keys.add("axes", described("The engine whose axes the numbers are in.", oneWordOf(clip::axesChoices)));
    keys.add("handedness",
             described("Of the document's own axes.", oneWordOf(doc::Choices<doc::Handedness>::all)));
    keys.add("plane", described(Declared::plane.info.help, oneWordOf(doc::Choices<doc::Plane>::all)));
    keys.add("frame", tuple("The width and height of the screen frame.", 2));
    keys.add("origin", described("Where in the screen frame the origin is.", oneWordOf(origins)));
    keys.add("anchors", described("Named, still places.", schema::oneOf(definition("anchor"))));
    keys.add("tracks", described("The moving objects.", schema::oneOf(definition("track"))));
    keys.add("parts", described("What steps ride on, look at and add. Each reads only those before it.",
                                schema::oneOf(definition("part"))));
    Json definitions = Json::object();
    definitions.add("track", track())
        .add("part", objectOf(motionKeys(Json::object()), {"start", "duration", "position"}))
        .add("anchor", anchor())
        .add("step", step())
        .add("missile", missile())
        .add("pattern", patternSchema())
        .add("patternPlace", patternPlaceSchema())
        .add("column", columnSchema())
        .add("channel", channel())
        .add("customChannel", customChannel())
        .add("marker", marker())
        .add("copies", copies());
    return published("Arcline clip", "Exported motion as cubic Hermite keys, for Arcline's players.",
                     objectOf(std::move(keys), {"format", "version", "tracks"}), std::move(definitions));
}

} // namespace arcline::exchange
