#include "clip/take.hpp"
#include "document/fields.hpp"
#include "exchange/schema.hpp"
#include "exchange/schema_parts.hpp"

namespace arcline::exchange {
namespace {

using namespace schema;

Json anyNumber() {
    return number(clip::anySize);
}

Json numbers(std::string_view description) {
    return described(description, schema::listOf(anyNumber()));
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

Json channel() {
    Json keys = Json::object();
    keys.add("times", numbers("Seconds after the track's start, in order. Two keys at one time make a jump.")
                          .add("minItems", Json::of(1)));
    keys.add("values", numbers("Each key's numbers, in one flat list."));
    keys.add("in", numbers("Each key's rates a second on arriving."));
    keys.add("out", numbers("Each key's rates a second on leaving."));
    return objectOf(std::move(keys), {"times", "values", "in", "out"});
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

Json track() {
    using Declared = doc::Fields<doc::Track>;
    const Json direction = schema::listOf(anyNumber(), 3, 3);
    Json keys = Json::object();
    keys.add("name", described(Declared::name.info.help, typed("string")));
    keys.add("copy", described("Above 0 for a copy with keys of its own, which follows the copy before it.",
                               number({0, doc::mostCopies}, "integer"))
                         .add("default", Json::of(0)));
    keys.add("start", described(Declared::start.info.help, anyNumber()));
    keys.add("duration", described("Seconds for one pass.", number({0, clip::anySize.highest})));
    keys.add("loop", option<Loop>(doc::Fields<doc::Path>::loop.info));
    keys.add("visible", option<doc::Visible>(Declared::visible.info));
    keys.add("hidden", numbers("When the object vanishes, comes back, vanishes again, and so on."));
    keys.add("data", data());
    keys.add("markers", described(Declared::markers.info.help, schema::listOf(definition("marker"))));
    keys.add("copies", described("Copies that differ only by a delay and an offset.", definition("copies")));
    keys.add("front", described("The model's axis that points along the travel.", direction));
    keys.add("turnAxis", described("The axis about which retargeting turns the object.", direction));
    for (const clip::ChannelInfo& info : clip::channelInfos)
        keys.add(info.key, described(info.help, definition("channel")));
    return objectOf(std::move(keys), {"name", "start", "duration", "position"});
}

} // namespace

Json clipSchema() {
    Json keys = Json::object();
    keys.add("format", described("Marks the file as a clip.", constant(Json::of(clip::formatName))));
    keys.add("version", described("The format's version.", constant(Json::of(clip::formatVersion))));
    keys.add("tracks", described("The moving objects.", schema::listOf(definition("track"))));
    Json definitions = Json::object();
    definitions.add("track", track())
        .add("channel", channel())
        .add("marker", marker())
        .add("copies", copies());
    return published("Arcline clip", "Exported motion as cubic Hermite keys, for Arcline's players.",
                     objectOf(std::move(keys), {"format", "version", "tracks"}), std::move(definitions));
}

} // namespace arcline::exchange
