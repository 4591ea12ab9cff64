#include "checks/checks.hpp"
#include "support/support.hpp"

namespace arcline::test {

TEST_CASE("channels in checks: a zoom for the other kind of lens, and a snap of the rotation") {
    const auto findings =
        checks::check(sceneOf(R"({"name": "a", "type": "path", "duration": 4, "points": [[0,0,0],[8,0,0]],
        "lens": {"size": 5}, "limits": {"turnRate": 90},
        "channels": [{"name": "fov", "keys": [{"time": 0, "value": 30}]}, {"name": "rotation", "keys": [
        {"time": 1.5, "value": 0}, {"time": 1.5001, "value": 20}, {"time": 1.5002, "value": 0}]}]})"));
    REQUIRE(findings.size() == 2);
    CHECK(findings[0].other == "turnRate");
    CHECK(findings[0].time.value() == doctest::Approx(1.5).epsilon(1e-3));
    CHECK(checks::keyOf(findings[1].kind) == "lens");
}

} // namespace arcline::test
