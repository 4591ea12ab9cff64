// What the selected launch is told about: its contacts, its closest approach and its flight under physics.
#include "base/text.hpp"
#include "checks/approach.hpp"
#include "editor/edits/screen.hpp"
#include "editor/numbers.hpp"
#include "export/launches.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/physics.hpp"
#include "view/layers.hpp"

namespace arcline::view {
namespace {

void drawContacts(Pen& pen, Labels& labels, const motion::FlightPath& flightPath, Rgba color) {
    for (std::size_t i = 0; i < flightPath.contacts.size() && flightPath.contacts[i].normal; ++i) {
        const Vec3& at = flightPath.contacts[i].position;
        pen.dot(at, 4.5, ink::white, color, DotShape::Diamond);
        labels.push_back({at, Message::verbatim(concat(i + 1)), ink::white, {-18, -13}});
    }
}

void drawApproach(Pen& pen, Labels& labels, const editor::SolvedScene& scene, const motion::Motion& launch) {
    std::vector<checks::Approach> approaches = checks::approachesOf(scene, launch, 0);
    // A collision is shown as one, and what is far off is of no interest.
    const double far = launch.trajectory->length() / 3;
    std::erase_if(approaches,
                  [&](const checks::Approach& each) { return each.gap < 1e-3 || each.gap > far; });
    if (approaches.empty()) return;
    const checks::Approach& nearest = *std::ranges::min_element(approaches, {}, &checks::Approach::gap);
    const double rise = (nearest.body.y - nearest.surface.y) / nearest.gap;
    const std::string gap =
        editor::withUnit(nearest.gap, doc::Unit::Length, 2, editor::lengthsOf(scene.document));
    pen.line(nearest.body, nearest.surface, ink::white.faded(0.8), 1.25);
    for (const Vec3& end : {nearest.body, nearest.surface})
        pen.dot(end, 2.5, ink::white, ink::white);
    labels.push_back({nearest.body,
                      Message(rise > 0.5    ? "{0} over {1}"
                              : rise < -0.5 ? "{0} under {1}"
                                            : "{0} clear of {1}",
                              gap, nearest.name),
                      ink::white,
                      {8, -18}});
}

void drawSteps(Pen& pen, const exchange::PhysicsLaunch& hop) {
    const Rgba ghost = ink::white.faded(0.55);
    Vec3 before = hop.stepped.from;
    for (const double time : motion::stepTimes(hop.stepped, hop.designed.duration, 240)) {
        const Vec3 at = hop.stepped.position(time);
        pen.line(std::exchange(before, at), at, ghost.faded(0.5));
        pen.dot(at, 1.25, ghost, ghost);
    }
    pen.line(before, hop.designed.to, ghost.faded(0.5));
    for (const exchange::PhysicsLaunch& next : hop.rebounds)
        drawSteps(pen, next);
}

void drawSteppedFlight(Pen& pen, const doc::Document& document, const motion::Motion& launch) {
    if (const auto body = exchange::PhysicsLaunch::of(launch, 0, motion::physicsOf(document)))
        drawSteps(pen, *body);
}

} // namespace

void drawLaunchNotes(Pen& pen, Labels& labels, const editor::SolvedScene& scene,
                     const motion::Motion& launch) {
    if (scene.document.physics) drawSteppedFlight(pen, scene.document, launch);
    drawContacts(pen, labels, *launch.flightPath(), colorOf(scene, launch.track->id));
    drawApproach(pen, labels, scene, launch);
}

} // namespace arcline::view
