#include "base/text.hpp"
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
             "1.5,2,-3\n4,5,1200", "X;Y;Z\r1,5;2;-3\r4;5;1.200", "sep=;\nx;y;z\n1,5;2;−3\n4;5;1 200",
             "\xFF\xFE" + wide,
             "Route 66, day 2\n\n\"Z\",\"X\",\"Y\"\n,,\n\"(3)\",\"1.5\",\"2\"\n\n\"1,200\",4,5\n",
             "# x y z\n 1.5  2 -3\n4 5 1.2e3", "1,5 2 -3\n4 5 1200",
             "name,x,y,z\na,1.5,2,-3\nb,4,5,1200\nTotal,5.5,7,1197",
             "new Vector3(1.5f, 2f, -3f),\nnew Vector3(4f, 5f, 1200f),", "[1.5, 2, -3],\n[4, 5, 1200]",
             "id,vx,positionX,position_y,Z (m)\n1,9,1.5,2,-3\n2,9,4,5,1200",
             "X坐标,Y坐标,Z坐标\n1.5,2,-3\n4,5,1200"}) {
        CAPTURE(table);
        CHECK(Reading(table).points() == Points{{1.5, 2, -3}, {4, 5, 1200}});
    }
}

TEST_CASE("text is read in the encoding that is stated, and none is guessed") {
    for (const auto& [label, bytes, name] :
         std::vector<std::array<std::string, 3>>{{"gbk", "\xD1\xB2\xC2\xDF", "巡逻"},
                                                 {"Shift_JIS", "\x8F\x84\x89\xF1", "巡回"},
                                                 {"big5", "\xA8\xB5\xC5\xDE", "巡邏"},
                                                 {"cp1251", "\xCF\xF3\xF2\xFC", "Путь"},
                                                 {"latin1", "caf\xE9", "café"}}) {
        CAPTURE(label);
        const std::string table = concat("id,x,y\n", bytes, ",1,2\n", bytes, ",3,4");
        const Imported unstated = read(table);
        CHECK(isRefused(table, "not UTF-8: it was saved in another encoding. To settle it, use --encoding"));
        CHECK(unstated.document.error().line == 2);
        CHECK(std::ranges::count(unstated.report.samples, name, &TextSample::text) > 0);
        CHECK(Reading(table, {.encoding = encodingNamed(label)}).track().name == name);
        CHECK(Reading(concat("<?xml version='1.0' encoding='", label, "'?><svg><path id='", bytes,
                             "' d='M0 0h1'/></svg>"))
                  .track()
                  .name == name);
    }
    CHECK(Reading("\xEF\xBB\xBFid,x,y\né,1,2", {.encoding = Encoding::Gbk}).track().name == "é");
    CHECK(isRefused("id,x,y\n\x81,1,2", "not Shift JIS", {.encoding = Encoding::ShiftJis}));
    const std::string wide = "1\0,\0002\0"s;
    CHECK(isRefused(wide, "UTF-16 without a byte order mark. To settle it, use --encoding"));
    CHECK(Reading(wide, {.encoding = Encoding::Utf16Le}).points() == Points{{1, 2, 0}});
}

TEST_CASE("the names of waypoints do not split a table") {
    CHECK(Reading("name,x,y\nA,0,0\nB,10,0\nC,10,10\nD,0,10\nC,10,10\nB,10,0\nA,0,0").points() ==
          Points{{0, 0, 0}, {10, 0, 0}, {10, 10, 0}, {0, 10, 0}, {10, 10, 0}, {10, 0, 0}, {0, 0, 0}});
    CHECK(Reading("t,name,x,y\n0,A,0,0\n1,B,9,0\n2,A,0,0\n3,B,9,0").fixes().size() == 4);
    CHECK(Reading("name,x,y\nGate,0,0\n,1,0\n,2,0\n,3,1\nWell,4,0").points().size() == 5);
    CHECK(Reading("name,x,y\na,0,0\nb,9,0\na,1,0\nb,9,1").scene.motions.size() == 2);
    CHECK(Reading("t,tag,x,y\n0,a,0,0\n0,b,9,0\n1,a,0,0\n1,b,9,0").scene.motions.size() == 2);
}

TEST_CASE("a date that is a number counts beside its time of day") {
    for (const char* table :
         {"date,time,x,y\n45352,23:59:59,0,0\n45354,00:00:01,1,1", "45352,23:59:59,0,0\n45354,00:00:01,1,1",
          "time,x,y\n45352 23:59:59,0,0\n45354 00:00:01,1,1",
          "date,time,x,y\n20240301,23:59:59,0,0\n20240303,00:00:01,1,1",
          "date,time,x,y\n45352,0.999988426,0,0\n45354,0.000011574,1,1",
          "date,time,x,y\n2024-03-01,86399,0,0\n2024-03-03,1,1,1"}) {
        INFO(std::string(table));
        CHECK(Reading(table).fixes() == std::vector<FeedFix>{{0, {0, 0, 0}}, {86402, {1, 1, 0}}});
    }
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
             {"Thu Feb 29 23:59:59.5 2024", "Friday, March 1st, 2024 at 1:00:01 AM GMT+0100"},
             {"29.2.24 23.59.59,5", "1.3.2024 00:00:01:000"},
             {"125:59.5", "126:01"},
             {"20240229T235959.5Z", "20240301T000001Z"}}) {
        CAPTURE(first);
        const Reading log(concat("time;x;y;z\n", first, ";0;0;0\n", second, ";3;0;0"));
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
