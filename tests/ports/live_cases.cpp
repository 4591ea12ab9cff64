// Sessions with the live classes. The answers are those of the C++ ones, which the editor runs.
#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "ports/cases.hpp"
#include "support/dice.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

Json numbersOf(const Quat& q) {
    return Json::of(Vec3(q.x, q.y, q.z)).push(Json::of(q.w));
}

Json cameraCase(std::string_view keys, Dice& dice) {
    const std::string text = documentText(concat(R"({"name": "a", "type": "path", "points": [[0,0,0]]},
        {"name": "live", "type": "camera", "targets": ["a"])",
                                                 keys, "}"));
    CameraRig rig(parse(text)->camera("live").value());
    const Vec3 home = dice.within(1e5);
    std::vector<Vec3> targets;
    Json steps = Json::array();
    for (int step = 0; step < 80; ++step) {
        if (dice.oneIn(6)) {
            targets.resize(dice.below(4));
            for (Vec3& target : targets)
                target = dice.oneIn(9) ? Vec3(1e300) : Vec3(home.x, 0, home.z) + dice.within(30);
        }
        const double seconds = dice.pick({1.0 / 60, 1.0 / 60, 0.007, 0.3, 0.0, -1.0});
        const bool cut = dice.oneIn(25);
        if (cut)
            rig.reset(targets);
        else
            rig.step(targets, seconds);
        Json list = Json::array();
        for (const Vec3& target : targets)
            list.push(Json::of(target));
        Json json = Json::row().add("cut", Json::boolean(cut)).add("seconds", Json::of(seconds));
        json.add("targets", std::move(list)).add("position", Json::of(rig.position()));
        steps.push(json.add("centre", Json::of(rig.centre())).add("size", Json::of(rig.size())));
    }
    Json json = Json::object().add("document", Json::of(text)).add("rotation", numbersOf(rig.rotation()));
    return json.add("steps", std::move(steps));
}

Json feedCase(std::string_view keys, Turning turning, Dice& dice) {
    const std::string text =
        documentText(concat(R"({"name": "live", "type": "feed", "fixes": [[0,0,0,0]])", keys, "}"));
    FeedSmoother smoother(parse(text)->feed("live").value(), turning);
    FeedFix fix;
    double now = 0;
    Json steps = Json::array();
    for (int step = 0; step < 300; ++step) {
        now += dice.oneIn(50) ? 4 : dice.between(-0.02, 0.3);
        Json json = Json::row().add("now", Json::of(now));
        if (dice.oneIn(4)) {
            if (!dice.oneIn(6))
                fix = {now - dice.pick({0.0, 0.0, 0.2, 1.7, -50.0}),
                       fix.position + dice.within(dice.pick({0.0, 0.2, 2.0, 2.0, 9.0}))};
            const Vec3 position = dice.oneIn(15) ? Vec3(1e300) : fix.position;
            json.add("sent", Json::of(fix.time)).add("fix", Json::of(position));
            json.add("taken", Json::boolean(smoother.add({fix.time, position}, now)));
        }
        const FeedPose pose = smoother.pose(now);
        json.add("position", Json::of(pose.position)).add("velocity", Json::of(pose.velocity));
        json.add("rotation", numbersOf(pose.rotation)).add("gait", Json::of(doc::choiceOf(pose.gait).key));
        steps.push(
            json.add("visible", Json::boolean(pose.visible)).add("predicted", Json::boolean(pose.predicted)));
    }
    Json json = Json::object().add("document", Json::of(text));
    return json.add("aboutZ", Json::boolean(turning == Turning::AboutZ)).add("steps", std::move(steps));
}

} // namespace

Json cameraCases() {
    Dice dice(61);
    Json all = Json::array();
    for (const char* keys :
         {"", R"(, "rotation": [63, -72, 10], "aspect": 0.5, "dampTime": 0.75, "edgeBuffer": 1, "height": 2)",
          R"(, "rotation": {"x": 20, "y": 5}, "height": "follow", "fov": 50, "maxSize": 20, "minSize": 3)",
          R"(, "rotation": [90, 0], "dampTime": 0, "distance": 10)"})
        all.push(cameraCase(keys, dice));
    return all;
}

Json feedCases() {
    Dice dice(62);
    Json all = Json::array();
    for (const char* keys :
         {"", R"(, "predict": true, "predictLimit": 0.7, "interval": 0.6, "walkSpeed": 0.5, "runSpeed": 4)",
          R"(, "snapDistance": 6, "deadZone": 0.4, "timeout": 2, "faceTarget": false)",
          R"(, "method": "buffered")", R"(, "method": "buffered", "delay": 0)",
          R"(, "method": "buffered", "delay": 2.5, "snapDistance": 6, "deadZone": 0.4, "timeout": 2)"}) {
        for (const Turning turning : {Turning::AboutY, Turning::AboutZ})
            all.push(feedCase(keys, turning, dice));
    }
    return all;
}

} // namespace arcline::test
