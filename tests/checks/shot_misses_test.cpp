#include "checks/findings.hpp"

namespace arcline::test {

TEST_CASE("an emitter's missiles that miss are offered numbers with which all hit") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "m", "type": "missile", "part": true, "from": [9,9,9], "target": [3,0,0]},
        {"name": "swarm", "type": "emitter", "from": [0,0,0], "of": "m", "count": 4, "bursts": 2, "speedStep": 1})");
    const std::vector<Finding> findings = checks::check(scene);
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].kind == Finding::Kind::Miss);
    CHECK(findings[0].track == scene.find("swarm")->track->id);
    CHECK(scene.find("swarm")->missile->turnRate == 180);
    doc::Document document = scene.document;
    static_cast<MissileTuning&>(*document.edit(scene.find("m")->track->id).as<doc::Missile>()) =
        findings[0].remedy.value();
    CHECK(checks::check(motion::build(document)).empty());
}

} // namespace arcline::test
