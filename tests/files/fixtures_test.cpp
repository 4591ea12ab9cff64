#include "cli/command.hpp"
#include "document/fields/fields.hpp"
#include "document/io/writer.hpp"
#include "export/schema/schema.hpp"
#include "files/samples.hpp"
#include "motion/build/open.hpp"

#include <arcline/arcline.hpp>

#include <map>
#include <set>
#include <typeinfo>

namespace arcline::test {
namespace {

void checkPose(const Pose& pose, const Json& want, double tolerance) {
    CHECK(pose.position == Near{vectorOf(want["position"]), tolerance});
    if (want["velocity"].present()) CHECK(pose.velocity == Near{vectorOf(want["velocity"]), 10 * tolerance});
    const Quat rotation(want["rotation"].items.at(3).number, vectorOf(want["rotation"]));
    for (const Vec3& axis : {unitY, unitZ})
        CHECK(pose.rotation * axis == Near{rotation * axis, 10 * tolerance});
    if (want["scale"].present()) CHECK(pose.scale == Near{vectorOf(want["scale"]), tolerance});
    if (want["size"].present()) CHECK(std::abs(pose.size - want["size"].number) <= tolerance);
    if (want["fov"].present()) CHECK(std::abs(pose.fov - want["fov"].number) <= tolerance);
    if (want["aspect"].present()) CHECK(std::abs(pose.aspect - want["aspect"].number) <= tolerance);
    if (want["visible"].present()) CHECK(pose.visible == want["visible"].flag);
    if (want["gait"].present()) CHECK(doc::choiceOf(pose.gait).key == want["gait"].text);
}

void checkChannels(const Track& track, const Json& want, double tolerance) {
    for (const Json& channel : want["channels"].items) {
        const glm::dvec4 value =
            track.value(channel.key, want["time"].number, static_cast<std::size_t>(want["copy"].number))
                .value();
        const auto numbers = channel.items.empty() ? std::span(&channel, 1) : std::span(channel.items);
        for (std::size_t i = 0; i < numbers.size(); ++i)
            CHECK(std::abs(value[static_cast<int>(i)] - numbers[i].number) <= tolerance);
    }
}

template <class Tracks>
void checkAnswers(const Result<Tracks>& tracks, std::filesystem::path file, double tolerance) {
    REQUIRE_MESSAGE(static_cast<bool>(tracks), tracks.error().message);
    const Json answers = *parseJson(contentsOf(file.replace_extension(".answers.json")));
    REQUIRE(!answers.items.empty());
    for (const Json& want : answers.items) {
        INFO(utf8(file), ", line ", want.line);
        const Track* track = tracks->find(want["track"].text);
        REQUIRE(track);
        const double time = want["time"].number;
        if (!want["marker"].present()) {
            checkPose(track->pose(time, static_cast<std::size_t>(want["copy"].number)), want, tolerance);
            checkChannels(*track, want, tolerance);
            continue;
        }
        CHECK(std::ranges::any_of(track->markers(), [&](const Marker& marker) {
            return marker.name == want["marker"].text &&
                   std::abs(track->start() + marker.time - time) <= tolerance &&
                   (!want["data"].present() || marker.data == want["data"].text);
        }));
    }
}

// Every declared key and choice, and whether any value given to `note` has set it.
struct Usage {
    std::map<std::string, bool> used;

    void note(const doc::Ease& ease) { note(ease.kind); }
    void note(const doc::Facing& facing) { note(facing.mode); }
    // A document names only one. The tests of the launches export name them all.
    static void note(PhysicsEngine /*engine*/) {}
    void note(const std::shared_ptr<const doc::Track>& track) {
        note(*track);
        note(track->standIn);
        note(track->body);
    }
    template <class... Bodies>
    void note(const std::variant<Bodies...>& body) {
        (declare<Bodies>(), ...);
        std::visit([&](const auto& own) { this->note(own); }, body);
    }
    template <class Value>
    void note(const std::optional<Value>& value) {
        if (value) note(*value);
    }
    template <class Value>
    void note(const std::vector<Value>& values) {
        for (const Value& value : values)
            note(value);
    }
    template <class Value>
    void note([[maybe_unused]] const Value& value) {
        if constexpr (requires { doc::Choices<Value>::all; }) {
            for (const doc::Choice& choice : doc::Choices<Value>::all)
                entry<Value>(choice.key) |= &choice == &doc::choiceOf(value);
        } else if constexpr (requires { doc::Fields<Value>::all; }) {
            const Value defaults{};
            doc::forEachField<Value>([&](const auto& field) {
                entry<Value>(field.info.key) |= !(value.*field.member == defaults.*field.member);
                this->note(value.*field.member);
            });
        }
    }

    template <class Owner>
    void declare() {
        doc::forEachField<Owner>([&](const auto& field) { entry<Owner>(field.info.key); });
    }
    template <class Owner>
    bool& entry(std::string_view key) {
        return used[concat(typeid(Owner).name(), " ", key)];
    }
};

void collectKeys(const Json& json, std::set<std::string>& keys) {
    for (const Json& item : json.items) {
        if (!item.key.empty()) keys.insert(item.key);
        collectKeys(item, keys);
    }
}

} // namespace

TEST_CASE("frozen documents open without a warning and give their answers, also once saved again") {
    for (const auto& file : frozen(".json")) {
        const Result<Scene> scene = load(file);
        checkAnswers(scene, file, 1e-4);
        CHECK(scene->warnings().empty());
        for (const Track& track : scene->tracks())
            CHECK(track.problem() == "");
        checkAnswers(parse(doc::write(motion::open(file)->scene.document)), file, 1e-4);
    }
}

TEST_CASE("frozen clips give their answers") {
    for (const auto& file : frozen(".clip.json"))
        checkAnswers(loadClip(file), file, 1e-8);
}

TEST_CASE("the frozen documents set every declared key to other than its default, and make every choice") {
    Usage usage;
    for (const auto& file : frozen(".json"))
        usage.note(motion::open(file)->scene.document);
    CHECK(usage.used.size() > 200);
    for (const auto& entry : usage.used)
        CHECK_MESSAGE(entry.second, "no document in tests/fixtures/v1 uses ", entry.first);
}

TEST_CASE("the published schemas are those that the declarations give") {
    const TemporaryFolder folder;
    for (const std::string format : {"document", "clip"}) {
        const std::string file = concat("assets/schemas/", format, ".schema.json");
        const std::string published = contentsOf(sourceFile(file));
        INFO("make it again with: arcline schema ", format, " -o ", file);
        CHECK((arcline({"schema", format}).out == published));
        CHECK(arcline({"schema", format, "-o", utf8(folder / "schema.json")}).code == 0);
        CHECK((contentsOf(folder / "schema.json") == published));
    }
    CHECK(arcline({"schema", "scene"}).code == 2);
}

TEST_CASE("the frozen clips use every key of the clip's schema, and no other") {
    const Json schema = exchange::clipSchema();
    std::set<std::string> declared;
    std::vector<Json> objects = schema["definitions"].items;
    objects.push_back(schema);
    for (const Json& object : objects) {
        for (const Json& property : object["properties"].items)
            declared.insert(property.key);
    }
    std::set<std::string> used;
    for (const auto& file : frozen(".clip.json"))
        collectKeys(*parseJson(contentsOf(file)), used);
    CHECK(oneOf(std::vector(used.begin(), used.end())) ==
          oneOf(std::vector(declared.begin(), declared.end())));
}

} // namespace arcline::test
