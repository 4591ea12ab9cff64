#include "base/text.hpp"
#include "import/reading.hpp"
#include "motion/path/path.hpp"

namespace arcline::test {
namespace {

std::string trackPoint(double latitude, double longitude, std::string_view time) {
    return concat("<trkpt lat=\"", latitude, "\" lon=\"", longitude, "\"><time>",
                  time.size() == 8 ? "2024-05-01T" : "", time, "Z</time></trkpt>");
}

Reading walkAfter(std::string_view points) {
    return Reading(concat("<gpx><trk><trkseg>", points, trackPoint(48, 11, "10:00:01"),
                          trackPoint(48, 11.0001, "10:00:02"), "</trkseg></trk></gpx>"));
}

const std::vector<FeedFix> shortWalk{{0, {0, 0, 0}}, {1, {7.4625, 0, 0}}};

} // namespace

TEST_CASE("a fix with no place or no clock is skipped and reported") {
    const Reading placeless = walkAfter(trackPoint(0, 0, "10:00:00"));
    CHECK(placeless.fixes() == shortWalk);
    CHECK(placeless.says("no fix"));
    for (const char* time :
         {"1970-01-01T00:00:05", "1980-01-06T00:00:00", "2004-09-15T10:00:00", "2080-01-01T00:00:00"}) {
        const Reading unset = walkAfter(trackPoint(48, 10.9, time));
        CHECK(unset.fixes() == shortWalk);
        CHECK(unset.says("clock is not set"));
    }
    CHECK(Reading("time,lat,lon\n0,48,10\n1714557600000,0,0\n1714557601000,48,11\n1714557602000,48,11.0001")
              .fixes() == shortWalk);
    CHECK(Reading("lat,lon\n0,0\n0,0.001\n0,0.002").points().size() == 3);
}

TEST_CASE("nothing glides across a break in a recording") {
    const std::string before = trackPoint(48, 11.1, "09:00:00") + trackPoint(48, 11.1001, "09:00:01");
    for (const char* pause : {"</trkseg><trkseg>", ""}) {
        const Reading log = walkAfter(before + pause);
        CHECK(log.at(1800) == Near{log.fixes()[1].position});
        CHECK_FALSE(log.scene.motions[0]->pose(1800).visible);
        CHECK(log.at(3601) == Near{log.fixes()[2].position});
    }
    // No one timeout would tell this pause from the longer rest before it.
    const Reading parts = walkAfter(trackPoint(48, 11.1, "09:00:00") + trackPoint(48, 11.1, "09:59:00") +
                                    trackPoint(48, 11.1001, "09:59:01") + "</trkseg><trkseg>");
    CHECK(parts.scene.motions.size() == 2);
}

TEST_CASE("GeoJSON gives its lines, rings and times") {
    const Reading ring(
        R"({"type": "MultiPolygon", "coordinates": [[[[11, 48], [11.001, 48], [11.001, 48.001], [11, 48]]]]})");
    CHECK(ring.path().closed);
    CHECK(ring.scene.motions[0]->course()->spline.length() == doctest::Approx(319.73).epsilon(2e-5));
    const std::string line =
        R"("geometry": {"type": "LineString", "coordinates": [[11, 48], [11.0001, 48]]}})";
    const auto point = [](double longitude, int time) {
        return concat(R"({"type": "Feature", "properties": {"time": )", time,
                      R"(}, "geometry": {"type": "Point", "coordinates": [)", longitude, ", 48]}}");
    };
    for (
        const std::string& json : std::vector<std::string>{
            R"({"type": "Feature", "properties": {"coordTimes": ["2024-05-01T10:00:00Z", "2024-05-01T10:00:01Z"]}, )" +
                line,
            R"({"type": "Feature", "properties": {"coordinateProperties": {"times": [1714557600000, 1714557601000]}}, )" +
                line,
            R"({"route": {"type": "LineString", "coordinates": [[11, 48, 5, 1714557600], [11.0001, 48, 5, 1714557601]]}})",
            concat(R"({"type": "FeatureCollection", "features": [)", point(11, 0), ",", point(11.0001, 1),
                   "]}")}) {
        CAPTURE(json);
        CHECK(Reading(json).fixes() == shortWalk);
    }
    CHECK(isRefused(R"({"type": "MultiPoint", "coordinates": [[11, 48], [12, 48]]})", "no path"));
}

TEST_CASE("latitudes may have a hemisphere, and minutes") {
    for (const char* table :
         {"lat,lon\n33.86 S,70.5 W\n33.85 S,70.5 W", "33.86S 70.5W\n33.85S 70.5W",
          "70.5 W 33.86 S\n70.5 W 33.85 S", "y;x\nS33,86;W70,5\nS33,85;W70,5",
          "lat,N/S,lon,E/W\n33.86,S,70.5,W\n33.85,S,70.5,W",
          "lat,lon\n33°51'36\"S,70°30'W\n-33° 51′,\"70°30'0\"\"W\"",
          R"([{"lat": "33.86° S", "lon": "70.5 W"}, {"lat": "33.85 S", "lon": -70.5}])"}) {
        INFO(std::string(table));
        const Reading map(table);
        CHECK(map.says("latitude -33.86, longitude -70.5"));
        CHECK(map.points().at(1) == Near{{0, 0, 1109.2}, 0.1});
    }
}

} // namespace arcline::test
