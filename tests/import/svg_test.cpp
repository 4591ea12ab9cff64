#include "base/text.hpp"
#include "import/reading.hpp"

namespace arcline::test {
namespace {

Reading drawing(std::string_view content) {
    return Reading(concat(R"(<svg viewBox="0 0 200 100">)", content, "</svg>"));
}

Points styledLine(std::string_view style) {
    return drawing(concat(R"(<path d="M40 20 L60 30" style=")", style, R"("/>)")).points();
}

Vec3 startUnder(std::string_view sheet) {
    return drawing(
               concat(
                   "<style>", sheet,
                   R"x(</style><g id="all"><path id="a" class="lane fast" transform="translate(9)" d="M0 0h1"/></g>)x"))
        .points()[0];
}

Reading travelling(std::string_view attributes) {
    return drawing(concat(R"(<circle id="bee" r="3"><animateMotion )", attributes, "/></circle>"));
}

} // namespace

TEST_CASE("a transform turns about its origin in its box") {
    CHECK(styledLine("transform-box:fill-box;transform:scale(2)") == Points{{40, -20, 0}, {80, -40, 0}});
    CHECK(styledLine("transform-box:fill-box;transform-origin:center;transform:rotate(90deg)") ==
          Points{{55, -15, 0}, {45, -35, 0}});
    CHECK(styledLine("transform-origin:top left;transform:scale(2)") == Points{{80, -40, 0}, {120, -60, 0}});
    CHECK(styledLine("transform-origin:bottom;transform:scale(2)")[0] == Vec3(-20, 60, 0));
    CHECK(styledLine("transform-origin:50px 20px;transform:rotate(.25turn)")[0] == Vec3(50, -10, 0));
    CHECK(styledLine("transform-box:fill-box;transform:translate(-50%,100%)")[0] == Vec3(30, -30, 0));
    CHECK(styledLine("stroke:red;stroke-width:4;transform-box:stroke-box;transform:scale(2)")[0] ==
          Vec3(42, -22, 0));
    CHECK(styledLine("transform:translate3d(1px,2px,0);scale:2;translate:5px 0")[0] == Vec3(87, -44, 0));
    // A curve's box is that of the curve, and not of its handles.
    CHECK(drawing(R"x(<g style="transform-box:fill-box;transform-origin:bottom;transform:scaleY(-1)">
        <path d="M0 0Q5 20 10 0" transform="translate(0 1)"/></g>)x")
              .points()[0] == Vec3(0, -21, 0));
}

TEST_CASE("style sheets cascade") {
    CHECK(startUnder(".lane{transform:translate(50px,30px)}") == Vec3(50, -30, 0));
    CHECK(startUnder("#a{transform:translate(1px)} .lane.fast{transform:translate(2px)}").x == 1);
    CHECK(startUnder("#a{transform:translate(1px)} path{transform:translate(2px) !important}").x == 2);
    CHECK(
        startUnder("<![CDATA[ /* } */ @import 'a'; b, #all > path:first-child{transform:translate(3px)} ]]>")
            .x == 3);
    CHECK(startUnder("svg [id='a']{transform:none} g{transform:translate(4px)}").x == 4);
    CHECK(startUnder("@media print{path{display:none}} path:hover, svg > path{display:none}").x == 9);
    CHECK(drawing(R"(<style>path:not(.a){display:none}</style><path d="M0 0h1"/>)").says("selector"));
    CHECK(isRefused(R"(<svg><style>g path{visibility:hidden}</style><g><path d="M0 0h1"/></g></svg>)",
                    "no path"));
}

TEST_CASE("entities are expanded, within a limit") {
    const Reading svg(R"(<!DOCTYPE svg [<!ENTITY no "none"><!ENTITY off 'font:"A";display:&no;'>
        <!ENTITY line "<path id='b' d='M0 5h1'/>">]>
        <svg><path id="draft" style="&off;" d="M0 0h9"/>&line;</svg>)");
    CHECK(svg.scene.motions.size() == 1);
    CHECK(svg.points()[0] == Vec3(0, -5, 0));
    std::string entities = R"(<!DOCTYPE svg [<!ENTITY e0 "">)";
    for (int level = 1; level < 40; ++level)
        entities += concat("<!ENTITY e", level, " \"&e", level - 1, ";&e", level - 1, ";\">");
    CHECK(isRefused(entities + "]><svg>&e39;</svg>", "multiply"));
    CHECK(isRefused(R"(<!DOCTYPE svg [<!ENTITY a "&a;">]><svg id="&a;"/>)", "multiply"));
}

TEST_CASE("an element that travels gives its motion and not its outline") {
    const Reading bee = travelling(R"(dur="4s" path="M10 20 L40 60 L100 60")");
    REQUIRE(bee.scene.motions.size() == 1);
    CHECK(bee.track().name == "bee");
    CHECK(bee.points() == Points{{10, -20, 0}, {40, -60, 0}, {100, -60, 0}});
    CHECK(bee.path().duration == 4);

    const Reading linked = drawing(R"x(<defs><path id="way" d="M0 0h10"/></defs>
        <g transform="scale(2)"><circle id="b" cy="5" r="1" transform="translate(1)"/></g>
        <animateMotion href="#b" dur="500ms" begin="00:02" repeatCount="indefinite"><mpath href="#way"/></animateMotion>)x");
    CHECK(linked.at(2.75) == Near{{12, -10, 0}});

    const Reading slid = drawing(R"(<rect width="1" height="1">
        <animateTransform attributeName="transform" type="translate" values="0;1;11 0" dur="2"/></rect>)");
    CHECK(slid.at(1.5) == Near{{6, 0, 0}});
    const Reading css = drawing(
        R"x(<circle r="1" style="offset-path:path('M0 0h8');animation:go 2s linear infinite alternate"/>)x");
    CHECK(css.at(2.5) == Near{{6, 0, 0}});
    CHECK(drawing(R"(<circle r="1"><animate attributeName="r" to="5" dur="1s"/></circle>)")
              .says("Animations that are not"));
}

TEST_CASE("key times and key points time a motion") {
    const Reading back =
        travelling(R"(dur="10s" path="M0 0h10v10" keyPoints="1;.25;.25;.75;.75" keyTimes="0;.3;.5;.9;1")");
    CHECK(back.at(1) == Near{{10, -5, 0}});
    CHECK(back.at(4) == Near{{5, 0, 0}});
    CHECK(back.at(8) == Near{{10, -2.5, 0}});
    CHECK(back.at(9.5) == Near{{10, -5, 0}});
    CHECK(travelling(R"(dur="2" path="M0 0a5 5 0 0 1 10 0" keyPoints="1;0" keyTimes="0;1")").at(1) ==
          Near{{5, 5, 0}});
    CHECK(travelling(R"(dur="4" values="0,0;1,0;1,3")").at(2) == Near{{1, -1, 0}});
    CHECK(travelling(R"(dur="4" values="0,0;1,0;1,3" calcMode="linear" keyTimes="0;.75;1")").at(1.5) ==
          Near{{0.5, 0, 0}});
    CHECK(travelling(R"(dur="3" values="0,0;1,0;1,3" calcMode="discrete")").at(1.9) == Near{{1, 0, 0}});
    CHECK(travelling(R"(dur="2" from="2,0" by="4,0" calcMode="spline" keySplines=".42 0 1 1")").at(1) ==
          Near{{3.2614, 0, 0}});
    CHECK(travelling(R"(dur="4" path="M0 0h1M0 5h3")").scene.motions.at(1)->position(2) == Near{{1, -5, 0}});
}

} // namespace arcline::test
