#include "document/text.hpp"
#include "import/reading.hpp"

namespace arcline::test {

using namespace importer;
using namespace std::string_literals;

TEST_CASE("spreadsheet-csv") {
    CHECK(Reading("\xEF\xBB\xBFx,y,z\r\n1,2,3\r\n4,5,6\r\n").points() == Points{{1, 2, 3}, {4, 5, 6}});
}

TEST_CASE("a table gives the same points however it was saved") {
    std::string wide;
    for (const char c : "x\ty\tz\r\n1.5\t2\t-3\r\n4\t5\t1200\r\n"s)
        wide += {c, '\0'};
    for (const std::string& table : std::vector<std::string>{
             "1.5,2,-3\n4,5,1200", "X;Y;Z\r1,5;2;-3\r4;5;1.200", "sep=;\nx;y;z\n1,5;2;−3\n4;5;1 200", wide,
             "\xFF\xFE" + wide,
             "Route 66, day 2\n\n\"Z\",\"X\",\"Y\"\n,,\n\"(3)\",\"1.5\",\"2\"\n\n\"1,200\",4,5\n",
             "# x y z\n 1.5  2 -3\n4 5 1.2e3", "1,5 2 -3\n4 5 1200",
             "new Vector3(1.5f, 2f, -3f),\nnew Vector3(4f, 5f, 1200f),", "[1.5, 2, -3],\n[4, 5, 1200]",
             "id,vx,positionX,position_y,Z (m)\n1,9,1.5,2,-3\n2,9,4,5,1200",
             "X\xD7\xF8\xB1\xEA,Y\xD7\xF8\xB1\xEA,Z\xD7\xF8\xB1\xEA\n1.5,2,-3\n4,5,1200"}) {
        CAPTURE(table);
        CHECK(Reading(table).points() == Points{{1.5, 2, -3}, {4, 5, 1200}});
    }
}

TEST_CASE("names survive legacy encodings") {
    const auto named = [](const std::string& id) {
        return Reading("id,x,y\n" + id + ",1,2\n" + id + ",3,4");
    };
    CHECK(named("\xD1\xB2\xC2\xDF").track().name == "巡逻");
    CHECK(named("Gr\xF6\xDF"
                "e")
              .track()
              .name == "Größe");
    CHECK(named("caf\xE9").says("--encoding"));
}

TEST_CASE("times are the same in any spelling") {
    for (const auto& [first, second] : std::vector<std::pair<std::string, std::string>>{
             {"0", "1.5"},
             {"1709337599.5", "1709337601"},
             {"1709337599500", "1709337601000"},
             {"23:59:59.5", "00:00:01"},
             {"2024-02-29T23:59:59.5Z", "2024-03-01T02:00:01+02:00"},
             {"2/29/2024 11:59:59.5 PM", "3/1/2024 12:00:01 AM"},
             {"29 Feb 2024 23:59:59.500", "2024年3月1日 00:00:01"},
             {"20240229T235959.5Z", "20240301T000001Z"}}) {
        CAPTURE(first);
        const Reading log(concat("time,x,y,z\n", first, ",0,0,0\n", second, ",3,0,0"));
        CHECK(log.fixes() == std::vector<FeedFix>{{0, {0, 0, 0}}, {1.5, {3, 0, 0}}});
        CHECK(log.scene.motions[0]->position(1.5) == Near{{3, 0, 0}});
    }
    CHECK(Reading("Time (ms),x,y\n0,0,0\n250,1,1").fixes()[1].time == 0.25);
    CHECK(Reading("date,time,x,y\n2024-01-01,10:00,0,0\n2024-01-02,10:01,1,1").fixes()[1].time == 86460);
}

TEST_CASE("each id is a feed on one clock, and what is left out is reported") {
    const Reading log = Reading::ofFixture("tags.csv");
    CHECK(log.fixes(0) == std::vector<FeedFix>{{0, {1.5, 0, 2}}, {1.5, {1002.5, 0, 3}}});
    CHECK(log.track(1).name == "b");
    CHECK(log.scene.motions[1]->clock().start == 0.5);
    CHECK(log.says("no value under \"Pos X\" (line 7)"));
    CHECK(log.says("above the table (line 1)"));
    CHECK(log.says("\"Battery\""));
}

TEST_CASE("what is ambiguous names the flag that settles it") {
    const std::string dates = "t,x,y\n01/02/2024 10:00:00,0,0\n02/02/2024 10:00:00,1,1";
    CHECK(isRefused(dates, "--dates"));
    CHECK(isRefused(dates, "\"Dates\"", {.advice = Options::Advice::Dialog}));
    CHECK(Reading(dates, {.dates = DateOrder::DayFirst}).fixes()[1].time == 86400);
    CHECK(isRefused("x;y\n1,995;946\n2,247;926", "--decimal"));
    CHECK(Reading("x;y\n1,995;946", {.decimal = DecimalMark::Point}).points() == Points{{1995, 946, 0}});
    CHECK(isRefused("x,y\n1,5,2,5\n3,5,4,5", "decimal marks"));
    CHECK(isRefused("9,2,3,4,5\n1,7,8,9,0", "--x"));
    CHECK(isRefused("x,y\n1,2e9", "--unit"));
    CHECK(Reading("1,2,3\n4,5,6").says("--up"));
}

TEST_CASE("columns, the up axis and the unit can be given") {
    Options options{.up = UpAxis::Z, .scale = 0.01};
    options.columns.of(Role::X) = "C";
    options.columns.of(Role::Y) = "1";
    options.columns.of(Role::Z) = "b";
    options.columns.of(Role::Time) = "none";
    const std::string table = "a,b,c,time\n100,200,300,0";
    CHECK(Reading(table, options).points() == Points{{3, 2, 1}});
    options.handedness = doc::Handedness::Right;
    CHECK(Reading(table, options).points() == Points{{3, 2, -1}});
    options.handedness = doc::Handedness::Left;
    CHECK(Reading(table, options).points() == Points{{-3, 2, 1}});
    // A degree of latitude at the equator is 110,574 m.
    CHECK(Reading("Longitude,Latitude,alt (ft)\n9,0,0\n9,1,100").points()[1] == Near{{0, 30.48, 110574}, 1});
}

} // namespace arcline::test
