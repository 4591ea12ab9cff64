#include "import/reading.hpp"

#include <arcline/recorder.hpp>

#include <cmath>

namespace arcline::test {

TEST_CASE("what a game records imports as a feed") {
    Recorder recorder;
    for (const double time : {std::nan(""), 0.0, 0.5, 0.5, 0.25, 2.0})
        recorder.add(time, {2 * time, time * time, -1e4});
    const Reading reading(recorder.csv());
    REQUIRE(reading.fixes().size() == 3);
    CHECK(reading.fixes()[1].time == 0.5);
    CHECK(reading.fixes()[2].position == Vec3(4, 4, -1e4));
}

} // namespace arcline::test
