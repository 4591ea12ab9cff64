#include "ports/cases.hpp"

#include "clip/helpers.hpp"
#include "document/fields/choices.hpp"
#include "document/fields/fields.hpp"
#include "document/model/launch_figures.hpp"
#include "export/snippet.hpp"
#include "support/dice.hpp"
#include "support/random_document.hpp"

namespace arcline::test {
namespace {

Json whole(std::size_t number) {
    return Json::of(static_cast<double>(number));
}

Json poseJson(const Pose& pose, std::size_t copy) {
    const Quat& q = pose.rotation;
    Json json = Json::row();
    json.add("copy", whole(copy))
        .add("position", Json::of(pose.position))
        .add("velocity", Json::of(pose.velocity));
    json.add("rotation", Json::of(Vec3(q.x, q.y, q.z)).push(Json::of(q.w)))
        .add("scale", Json::of(pose.scale));
    json.add("fov", Json::of(pose.fov)).add("gait", Json::of(doc::choiceOf(pose.gait).key));
    json.add("aspect", Json::of(pose.aspect));
    return json.add("size", Json::of(pose.size)).add("visible", Json::boolean(pose.visible));
}

Json channelsJson(const Track& track, double time, std::size_t copy) {
    Json channels = Json::array();
    for (const TrackChannel& channel : track.channels()) {
        Json numbers = Json::array();
        for (int i = 0; i < channel.width; ++i)
            numbers.push(Json::of(track.value(channel, time, copy)[i]));
        channels.push(Json::row().add("name", Json::of(channel.name)).add("value", std::move(numbers)));
    }
    return channels;
}

// At the very instant that a parent's pass ends, what it carries has a velocity from neither side.
double nudgeOf(const Track& track) {
    return track.name() == "drone" || track.name() == "rider" ? 1e-3 : 0;
}

// Quarter seconds fall on the ends, turns and corners; the times between them fall on nothing.
Json posesOf(const Track& track) {
    Json poses = Json::array();
    for (int i = -2; i < 100; ++i) {
        const double time = i % 2 == 0 ? i / 8.0 + nudgeOf(track) : i * 0.1373;
        const auto copy = static_cast<std::size_t>(i + 2) / 2 % (track.copyCount() + 1);
        poses.push(poseJson(track.pose(time, copy), copy)
                       .add("time", Json::of(time))
                       .add("channels", channelsJson(track, time, copy)));
    }
    return poses;
}

class Script {
public:
    using Convert = std::function<Pose(const Pose&, double time, std::size_t copy)>;
    explicit Script(const Track& track, Convert convert = {})
        : player_(track), convert_(std::move(convert)) {}

    void run(std::string_view action, double value = 0) {
        if (action == "advance") player_.advance(value);
        if (action == "seek") player_.seek(value);
        if (action == "speed") player_.setSpeed(value);
        if (action == "pause") player_.pause();
        if (action == "play") player_.play();
        record(Json::row().add("do", Json::of(action)).add("value", Json::of(value)));
    }
    void retarget(const Vec3& from, const Vec3& to) {
        player_.retarget(from, to);
        record(
            Json::row().add("do", Json::of("retarget")).add("from", Json::of(from)).add("to", Json::of(to)));
    }
    void moveAnchor(std::string_view name, const Vec3& to) {
        Json step =
            Json::row().add("do", Json::of("moveAnchor")).add("name", Json::of(name)).add("to", Json::of(to));
        record(step.add("tied", Json::boolean(player_.moveAnchor(name, to))));
    }
    void advance(int count, double seconds) {
        for (int i = 0; i < count; ++i)
            run("advance", seconds);
    }

    Json steps = Json::array();

private:
    void record(Json step) {
        Json events = Json::array();
        while (const auto event = player_.nextEvent()) {
            Json json = Json::row().add("name", Json::of(event->marker->name));
            json.add("data", Json::of(event->marker->data)).add("copy", whole(event->copy));
            events.push(json.add("time", Json::of(event->time)));
        }
        const std::size_t copy = steps.items.size() % player_.track().copyCount();
        step.add("events", std::move(events)).add("time", Json::of(player_.time()));
        step.add("finished", Json::boolean(player_.finished()));
        const Pose pose = player_.pose(copy);
        steps.push(step.add("pose", poseJson(convert_ ? convert_(pose, player_.time(), copy) : pose, copy)));
    }

    Player player_;
    Convert convert_;
};

Json playbackOf(const Track& track) {
    Script script(track);
    script.advance(6, 1.0 / 60);
    script.run("seek", nudgeOf(track));
    script.advance(8, 0.5);
    script.run("pause");
    script.run("advance", 1);
    script.run("play");
    script.run("speed", 2.5);
    script.run("advance", 5.37);
    script.run("speed", -1.5);
    script.advance(3, 0.613);
    script.run("advance", 100);
    script.run("speed", 1);
    script.run("seek", 1 + nudgeOf(track));
    script.advance(2, 0);
    if (track.name() == "drone") return script.steps; // Its clip's pass is three of its own.
    script.moveAnchor("counter", {3, -7, 2});
    script.moveAnchor("chest", {0, 1, 9});
    script.retarget({1, 2, -3}, {-20, 6, 15});
    script.advance(12, 0.437);
    return script.steps;
}

Json trackJson(const Track& track, Json poses, Json playback) {
    Json json = Json::object().add("name", Json::of(track.name())).add("data", Json::of(track.data()));
    json.add("copies", whole(track.copyCount())).add("poses", std::move(poses));
    return json.add("playback", std::move(playback));
}

// All is the editor's but the velocity, for which a clip promises no tolerance: that is the C++ player's.
Json randomCase(std::uint64_t seed) {
    using exchange::Engine;
    const motion::SolvedScene scene = randomDocument(seed).scene;
    const std::optional<Engine> engine =
        std::array<std::optional<Engine>, 4>{{{}, Engine::Godot, Engine::Screen, Engine::Unity}}.at(seed % 4);
    const std::string bytes = exported(scene, {.axes = engine}).bytes;
    const Result<Clip> clip = parseClip(bytes);
    REQUIRE(clip);
    Json tracks = Json::array();
    for (const auto& motion : scene.motions) {
        const Track track(*motion);
        const exchange::Axes ordinary = engine ? exchange::Axes(scene.document, *engine) : exchange::Axes();
        const exchange::Axes axes = motion->hasLens() ? ordinary.forCamera() : ordinary;
        const auto convert = [&](Pose pose, double time, std::size_t copy) {
            pose.position = axes.point(pose.position);
            pose.velocity = clip->find(track.name())->pose(time, copy).velocity;
            pose.rotation = clip::rotationOf(axes.rotation(clip::numbersOf(pose.rotation)));
            pose.scale = axes.scale(pose.scale);
            return pose;
        };
        Json poses = Json::array();
        for (const double time : randomTimes(seed, 24)) {
            const std::size_t copy = poses.items.size() % track.copyCount();
            poses.push(poseJson(convert(track.pose(time, copy), time, copy), copy)
                           .add("time", Json::of(time))
                           .add("channels", channelsJson(track, time, copy)));
        }
        Script script(track, convert);
        for (const double from : {-3.0123, 8998.0123}) {
            script.run("seek", from);
            script.advance(4, 3.21);
        }
        tracks.push(trackJson(track, std::move(poses), script.steps)
                        .add("crowd", crowdCases(*motion, axes, randomTimes(seed, 4))));
    }
    return Json::object().add("clip", Json::of(bytes)).add("tracks", std::move(tracks));
}

Json steppedJson(const Flight& flight, const PhysicsSettings& settings) {
    Json json = Json::row().add("engine", Json::of(doc::choiceOf(settings.engine).key));
    if (settings.step) json.add("step", Json::of(*settings.step));
    if (settings.damping) json.add("damping", Json::of(*settings.damping));
    if (const std::optional<SteppedFlight> body = forPhysics(flight, settings)) {
        json.add("velocity", Json::of(body->velocity)).add("chosenDamping", Json::of(body->damping));
        json.add("position", Json::of(body->position(0.8 * flight.duration)));
    }
    return json;
}

Json shotJson(const Shot& shot) {
    constexpr std::array misses{"none", "badShot", "outOfReach", "noGroundDistance", "noGravity"};
    Json given = Json::row().add("from", Json::of(shot.from)).add("to", Json::of(shot.to));
    given.add("targetVelocity", Json::of(shot.targetVelocity)).add("wind", Json::of(shot.wind));
    given.add("arc", Json::of(shot.arc == Arc::High ? "high" : "low"))
        .add("fallGravity", Json::of(shot.fallGravity))
        .add("drag", Json::of(shot.drag));
    const Solution solution = solve(shot);
    Json measures = Json::row();
    for (const Known figure : allFigures) {
        if (const auto value = figureOf(shot, figure)) given.add(doc::infoOf(figure).key, Json::of(*value));
        measures.add(doc::infoOf(figure).key, Json::of(solution.flight.measure(figure)));
    }
    Json json =
        Json::row().add("shot", given).add("miss", Json::of(misses.at(static_cast<int>(solution.miss))));
    if (solution.nearest)
        json.add("nearestFigure", Json::of(doc::infoOf(solution.nearest->figure).key))
            .add("nearestValue", Json::of(solution.nearest->value));
    if (!solution) return json;
    const double time = 0.8 * solution.flight.duration;
    Json stepped = Json::array();
    Dice dice(static_cast<unsigned>(time * 1e4));
    for (int i = 0; i < 3; ++i) {
        PhysicsSettings settings{
            static_cast<PhysicsEngine>(dice.below(doc::Choices<PhysicsEngine>::all.size()))};
        if (i == 1) settings.step = dice.between(0.005, 0.05);
        if (i == 2) settings.damping = dice.between(-0.1, 1.2);
        stepped.push(steppedJson(solution.flight, settings));
    }
    json.add("measures", measures).add("time", Json::of(time)).add("stepped", std::move(stepped));
    return json.add("position", Json::of(solution.flight.position(time)))
        .add("velocity", Json::of(solution.flight.velocity(time)));
}

Json shots() {
    Json all = Json::array();
    Dice dice(5);
    constexpr std::array<double, 7> highest{20, 4, 25, 10, 95, 40, 20};
    for (int round = 0; round < 40; ++round) {
        for (const Known first : {Known::Gravity, Known::Duration}) {
            for (const Known second : allFigures) {
                if (second <= first || (round > 0 && !isSolvablePair(first, second))) continue;
                Shot shot{.from = dice.within(5),
                          .to = dice.within(30),
                          .arc = dice.oneIn(3) ? Arc::High : Arc::Low};
                for (const Known figure : {first, second})
                    figureOf(shot, figure) = dice.between(-0.1, 1) * highest.at(static_cast<int>(figure));
                if (dice.oneIn(3)) shot.targetVelocity = dice.within(5);
                if (dice.oneIn(3)) shot.wind = dice.within(3);
                if (dice.oneIn(3)) shot.fallGravity = dice.between(0.5, 3);
                if (round % 2 == 1) shot.drag = dice.between(-0.02, 0.8);
                all.push(shotJson(shot));
            }
        }
    }
    all.push(shotJson({.to = {40, 0, 0}, .gravity = 10, .speed = 15}));
    all.push(shotJson({.to = {40, 0, 0}, .gravity = 10, .speed = 20, .arc = Arc::High}));
    for (const Vec3& drift : {Vec3(0), Vec3(0, 1, 6), Vec3(-30, 0, 2), Vec3(30, 0, 0)}) {
        for (const Arc arc : {Arc::Low, Arc::High})
            all.push(
                shotJson({.to = {40, 9, 0}, .targetVelocity = drift, .gravity = 0, .speed = 20, .arc = arc}));
    }
    all.push(shotJson({.to = {40, 9, 0}, .gravity = 0, .speed = 20, .wind = {0, 0, 2}, .fallGravity = 2}));
    all.push(shotJson({.gravity = 0, .speed = 20}));
    all.push(shotJson({.to = {0, 4, 0}, .gravity = 10, .angle = 60}));
    all.push(shotJson({.to = {9, 0, 0}, .gravity = 10, .apex = 0}));
    all.push(shotJson({.to = {1e30, 0, 0}, .gravity = 10, .duration = 1}));
    all.push(shotJson({.to = {9, 0, 0}, .gravity = 10}));
    return all.push(shotJson({.to = {9, 0, 0}, .gravity = 10, .duration = 1, .apex = 2}));
}

Json damagedClips() {
    const std::string good =
        R"({"format": "arcline-clip", "version": 1, "tracks": [{"name": "t", "start": 0, )"
        R"("duration": 1, "loop": "once", "markers": [{"name": "m", "time": 0.5}], "position": )"
        R"({"times": [0,1], "values": [0,0,0,1,0,0], "in": [1,0,0,1,0,0], "out": [1,0,0,1,0,0]}}]})";
    Json all = Json::array();
    const auto add = [&](const std::string& text, std::string_view says) {
        all.push(Json::row().add("text", Json::of(text)).add("says", Json::of(says)));
    };
    const auto change = [&](std::string_view from, std::string_view to, std::string_view says) {
        add(std::string(good).replace(good.find(from), from.size(), to), says);
    };
    add("", "damaged");
    add(good.substr(0, 120), "damaged");
    add(good + "}", "damaged");
    add(std::string(5000, '['), "damaged");
    add("[]", "not a clip");
    add("null", "not a clip");
    change("arcline-clip", "arcline", "a document, not a clip");
    change(R"("version": 1)", R"("version": 99)", "Update the player");
    change(R"("version": 1)", R"("version": "1")", "damaged");
    change("tracks", "tricks", "tracks");
    change(R"([{"name": "t")", R"([7, {"name": "t")", "tracks[0]");
    change(R"("name": "t")", R"("name": 4)", "tracks[0].name");
    change(R"("duration": 1)", R"("duration": -1)", "tracks[0].duration");
    change(R"("start": 0)", R"("start": null)", "tracks[0].start");
    change("once", "twice", "tracks[0].loop");
    change("0.5", R"("soon")", "tracks[0].markers[0].time");
    change("position", "place", "position");
    change("[0,1]", "[1,0]", "tracks[0].position.times");
    change("[0,1]", "[]", "tracks[0].position");
    change("[0,0,0,1,0,0]", "[0,0,0,1,0]", "tracks[0].position.values");
    change("[0,0,0,1,0,0]", "[0,0,0,1e300,0,0]", "tracks[0].position.values");
    change(R"("loop")", R"("copy": 1, "loop")", "does not follow");
    change(R"("loop")", R"("copies": {"count": 1e9, "interval": 0, "offsets": []}, "loop")", "copies.count");
    change(R"("loop")", R"("copies": {"count": 2, "interval": 0, "offsets": [0,0,0]}, "loop")",
           "copies.offsets");
    change(R"("loop")", R"("steps": [{"do": "ride", "part": 0}], "loop")", "steps[0].part");
    change(R"("loop")", R"("steps": [{"do": "dance"}], "loop")", "steps[0].do");
    change(R"("loop")", R"("steps": [{"do": "spin", "spin": [1]}], "loop")", "steps[0].spin");
    change(R"("loop")", R"("channels": [{"name": "fov", "times": [0]}], "loop")", "channels[0]");
    change(R"("loop")", R"("customChannels": [{"name": "v", "width": 5}], "loop")",
           "customChannels[0].width");
    change(R"("loop")",
           R"("customChannels": [{"name": "v", "width": 2, "times": [0], "values": [1]}], "loop")",
           "customChannels[0]");
    const auto fired = [&](std::string_view keys, std::string_view says) {
        change(R"("loop")", concat(R"("pattern": {"done": 1, )", keys, R"(}, "loop")"), says);
    };
    fired(R"("bursts": 100000, "count": 100000, "from": {})", "shots");
    fired(R"("bursts": 1, "count": 1, "from": {"part": 0})", "pattern.from.part");
    fired(R"("bursts": 3, "count": 1, "from": {}, "speed": {"values": [1], "step": -0.5})", "pattern.speed");
    fired(R"("bursts": 1, "count": 1, "from": {}, "time": {"values": []})", "pattern.time");
    // Each part rides twice on the one before, so a pose would take 2^40 steps.
    std::string parts;
    for (int i = 0; i < 40; ++i) {
        const std::string ride = concat(R"({"do": "ride", "part": )", i - 1, "}");
        parts += concat(
            i > 0 ? "," : "", R"({"start": 0, "duration": 0, "steps": [)", i > 0 ? ride + "," + ride : "",
            R"(], "position": {"times": [0], "values": [0,0,0], "in": [0,0,0], "out": [0,0,0]}})");
    }
    change(R"("tracks")", concat(R"("parts": [)", parts, R"(], "tracks")"), "nested too deeply");
    return all;
}

} // namespace

Json conformanceCases() {
    motion::SolvedScene scene = sceneIn("tests/ports/scene.json");
    scene.motions.push_back(scriptedScene(3, panningCamera).motions[0]);
    Json tracks = Json::array();
    for (const auto& motion : scene.motions) {
        const Track track(*motion);
        tracks.push(trackJson(track, posesOf(track), playbackOf(track)));
    }
    Json random = Json::array();
    for (std::uint64_t seed = 1000; seed < 1040; ++seed)
        random.push(randomCase(seed));
    Json cases = Json::object();
    cases.add("clip", Json::of(exported(scene).bytes)).add("random", std::move(random));
    cases.add("cameras", cameraCases()).add("feeds", feedCases());
    cases.add("routes", routeCases()).add("reloads", reloadClips());
    cases.add("missiles", missileCases()).add("missileClips", missileClips());
    return cases.add("tracks", std::move(tracks)).add("shots", shots()).add("damaged", damagedClips());
}

Json engineInputs() {
    using exchange::Language;
    const std::string name = sceneIn("tests/ports/scene.json").motions.at(12)->track->name;
    const motion::SolvedScene camera = scriptedScene(3, panningCamera);
    Json inputs = Json::object().add("awkwardName", Json::of(name));
    inputs.add("cpp", Json::of(snippet(Language::Cpp, name, "軌道.clip.json")));
    inputs.add("unity", Json::of(snippet(Language::Unity, name, "Assets/Resources/軌道.clip.json")));
    inputs.add("godot", Json::of(snippet(Language::Godot3, name, "level.tscn")));
    inputs.add("godotAddon", Json::of(snippet(Language::GodotAddon, name, "軌道.clip.json")));
    inputs.add("three", Json::of(snippet(Language::Three, name, "軌道.clip.json")));
    inputs.add("channelsClip", Json::of(exported(sceneIn("tests/ports/channels.json")).bytes));
    inputs.add("bossClip", Json::of(exported(sceneIn("tests/ports/boss.json")).bytes));
    inputs.add("hailClip", Json::of(exported(sceneIn("tests/ports/hail.json")).bytes));
    inputs.add("cameraGltf", Json::of(exported(camera, {exchange::Format::Gltf}).bytes));
    return inputs.add("cameraGodot", Json::of(exported(camera, {exchange::Format::Godot3}).bytes));
}

} // namespace arcline::test
