// Dragging a parameter, and what formulas cost a load.
#include "editor/edits/parameters.hpp"

#include "base/text.hpp"
#include "bench/bench.hpp"
#include "editor/session/session.hpp"
#include "motion/build/open.hpp"

namespace arcline::bench {
namespace {

std::string thousandLaunches(std::string_view gravity, std::string_view height) {
    std::string text =
        R"({"format": "arcline", "version": 1, "parameters": [{"name": "g", "value": 10}], "tracks": [)";
    for (int i = 0; i < 1000; ++i)
        text += concat(i == 0 ? "" : ",", R"({"name": "shell )", i, R"(", "type": "launch", "from": [0, 0, )",
                       i, R"(], "to": [30, )", height, R"(, 0], "duration": 2, "gravity": )", gravity, "}");
    return text + "]}";
}

void measureParameters() {
    const std::string plain = thousandLaunches("10", "2.5");
    const std::string driven = thousandLaunches(R"("=g")", R"("=g/4")");
    editor::Session session;
    session.reset(valueOf(motion::openText(driven, "driven")).scene);
    editor::Transaction gesture(session, "Drag");
    double gravity = 10;
    const auto drag = [&] {
        gravity += 0.01;
        if (!gesture.update([&](doc::Document& document) {
                editor::setParameterValue(document, "g", Json::of(gravity));
            }))
            fail(session.refusal().english());
    };
    const auto best = bestSeconds({drag, [&] { valueOf(motion::openText(plain, "plain")); },
                                   [&] { valueOf(motion::openText(driven, "driven")); }},
                                  15);
    printTable("A parameter that drives 1,000 launches",
               {{"Drag, ms (goal: 16)", "Load with numbers, ms", "Load with 2,000 formulas, ms"},
                {figure(1000 * best[0]), figure(1000 * best[1]), figure(1000 * best[2])}});
}

const Section parameters("parameters", measureParameters);

} // namespace
} // namespace arcline::bench
