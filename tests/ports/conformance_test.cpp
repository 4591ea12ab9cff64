// The C++ player's run of the conformance cases. It leaves them in the build folder for the other
// players.
#include "clip/helpers.hpp"
#include "document/fields/choices.hpp"
#include "export/snippet.hpp"
#include "ports/cases.hpp"

namespace arcline::test {
namespace {

const Json& cases() {
    static const Json all = conformanceCases();
    return all;
}

Vec3 vectorOf(const Json& list) {
    return {list.items.at(0).number, list.items.at(1).number, list.items.at(2).number};
}

std::size_t copyOf(const Json& json) {
    return static_cast<std::size_t>(json["copy"].number);
}

void checkPose(const Pose& pose, const Json& want) {
    const Vec3 velocity = vectorOf(want["velocity"]);
    const Quat rotation(want["rotation"].items.at(3).number, vectorOf(want["rotation"]));
    CHECK(pose.position == Near{vectorOf(want["position"])});
    CHECK(pose.velocity == Near{velocity, 0.05 + 0.02 * glm::length(velocity)});
    CHECK(pose.scale == Near{vectorOf(want["scale"])});
    CHECK(std::abs(pose.size - want["size"].number) <= 0.001);
    CHECK(pose.visible == want["visible"].flag);
    CHECK(std::abs(pose.fov - want["fov"].number) <= 0.001);
    CHECK(std::abs(pose.aspect - want["aspect"].number) <= 0.001);
    CHECK(doc::choiceOf(pose.gait).key == want["gait"].text);
    CHECK(degreesBetween(pose.rotation, rotation) <= 0.5);
}

void checkStep(Player& player, const Json& step) {
    const std::string& action = step["do"].text;
    if (action == "retarget") player.retarget(vectorOf(step["from"]), vectorOf(step["to"]));
    if (action == "moveAnchor")
        CHECK(player.moveAnchor(step["name"].text, vectorOf(step["to"])) == step["tied"].flag);
    if (action == "play") player.play();
    if (action == "pause") player.pause();
    if (action == "speed") player.setSpeed(step["value"].number);
    if (action == "seek") player.seek(step["value"].number);
    if (action == "advance") player.advance(step["value"].number);
    for (const Json& want : step["events"].items) {
        const std::optional<Event> event = player.nextEvent();
        REQUIRE(event);
        CHECK(event->marker->name == want["name"].text);
        CHECK(event->marker->data == want["data"].text);
        CHECK(event->copy == copyOf(want));
        CHECK(std::abs(event->time - want["time"].number) < 1e-9);
    }
    CHECK(!player.nextEvent());
    CHECK(std::abs(player.time() - step["time"].number) < 1e-9);
    CHECK(player.finished() == step["finished"].flag);
    checkPose(player.pose(copyOf(step["pose"])), step["pose"]);
}

void checkPlaces(std::span<const glm::vec3> places, const Json& want) {
    REQUIRE(3 * places.size() == want.items.size());
    for (std::size_t i = 0; i < places.size(); ++i)
        CHECK(Vec3(places[i]) ==
              Near{{want.items[3 * i].number, want.items[3 * i + 1].number, want.items[3 * i + 2].number}});
}

void checkCrowd(const Track& track, const Json& crowd) {
    INFO(track.name());
    for (const Json& want : crowd["all"].items) {
        std::vector<glm::vec3> places(want["positions"].items.size() / 3);
        checkPlaces(std::span(places).first(track.positions(want["time"].number, places)), want["positions"]);
    }
    for (const Json& steps : crowd["guns"].items) {
        Gun gun(track);
        std::vector<glm::vec3> places(gun.capacity());
        for (const Json& step : steps.items) {
            const auto given = [&](std::string_view key) {
                return step[key].present() ? std::optional(vectorOf(step[key])) : std::nullopt;
            };
            gun.advance(step["seconds"].number, {given("from"), given("aim"), given("facing")});
            if (step["remove"].present()) gun.remove(static_cast<std::size_t>(step["remove"].number));
            checkPlaces(std::span(places).first(gun.positions(places)), step["positions"]);
            for (std::size_t index = 0; const Json& copy : step["copies"].items)
                CHECK(static_cast<double>(gun.copy(index++)) == copy.number);
        }
    }
}

void checkScene(const Json& scene) {
    const Result<Clip> clip = parseClip(scene["clip"].text);
    REQUIRE(clip);
    REQUIRE(clip->tracks().size() == scene["tracks"].items.size());
    for (const Json& want : scene["tracks"].items) {
        const Track& track = *clip->find(want["name"].text);
        CHECK(track.data() == want["data"].text);
        CHECK(static_cast<double>(track.copyCount()) == want["copies"].number);
        for (const Json& pose : want["poses"].items) {
            INFO(track.name(), " at ", pose["time"].number);
            checkPose(track.pose(pose["time"].number, copyOf(pose)), pose);
            for (const Json& channel : pose["channels"].items) {
                const glm::dvec4 value =
                    track.value(channel["name"].text, pose["time"].number, copyOf(pose)).value();
                for (int i = 0; const Json& number : channel["value"].items)
                    CHECK(std::abs(value[i++] - number.number) <= 0.001);
            }
        }
        checkCrowd(track, want["crowd"]);
        Player player(track);
        for (const Json& step : want["playback"].items) {
            INFO(track.name(), ": ", step["do"].text, " to ", step["time"].number);
            checkStep(player, step);
        }
    }
}

} // namespace

TEST_CASE("the C++ player gives the editor's poses and events") {
    checkScene(cases());
    for (const Json& scene : cases()["random"].items)
        checkScene(scene);
}

TEST_CASE("the C++ player says what is wrong with a damaged clip") {
    for (const Json& damaged : cases()["damaged"].items) {
        const std::string message = parseClip(damaged["text"].text).error().message;
        CHECK_MESSAGE(message.find(damaged["says"].text) != std::string::npos, message);
    }
}

TEST_CASE("each engine's page shows what Copy code gives") {
    constexpr std::array pages{"cpp", "unity", "godot", "godot", "godot-addon", "web"};
    for (const exchange::LanguageInfo& info : exchange::languages) {
        const std::string page =
            contentsOf(sourceFile(concat("docs/", pages.at(static_cast<int>(info.language)), ".md")));
        const std::string code =
            snippet(info.language, "patrol", concat("level", infoOf(info.format).extension));
        CHECK_MESSAGE(page.find(code) != std::string::npos, code);
    }
}

TEST_CASE("the cases are written for the other players") {
    const std::filesystem::path file = pathFromUtf8(ARCLINE_CASES);
    writeFile(file, printJson(Json(cases()).add("sprites", spriteCases()).add("inputs", engineInputs())));
    CHECK(parseJson(contentsOf(file)));
}

} // namespace arcline::test
