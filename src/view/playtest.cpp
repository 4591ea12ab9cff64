#include "view/playtest.hpp"

#include "editor/playtest/playtest.hpp"
#include "view/comparisons.hpp"

namespace arcline::view {
namespace {

constexpr double hitFlashSeconds = 0.4;
constexpr double heroTrailSeconds = 0.5;
constexpr std::size_t mostLiveDarts = 300;
constexpr std::size_t mostHitsDrawn = 200;

void drawThreat(Pen& pen, const editor::Editor& editor, const editor::Threat& threat) {
    const editor::Camera::Lens lens(editor.viewport.camera);
    const doc::Track& track = *threat.motion().track;
    const Rgba color = colorOf(editor.session.scene(), track.id).towards(ink::white, 0.25);
    const double radius = track.bodyRadius();
    const std::span<const glm::vec3> places = threat.places();
    if (places.size() > mostLiveDarts)
        return pen.dots(places, std::max(radius / lens.unitsPerPixel(places[0]), 2.25), color,
                        ink::background);
    for (std::size_t shot = 0; shot < places.size(); ++shot) {
        const Vec3 place(places[shot]);
        drawDart(pen, lens, threat.poseOf(shot), track.as<doc::Missile>() ? 17 : 9, color,
                 editor.session.document().plane == doc::Plane::XY);
        if (radius > 0) pen.body(render::Mesh::Sphere, place, Vec3(radius), noRotation, color.faded(0.14));
    }
}

} // namespace

void drawPlaytest(Pen& pen, const editor::Editor& editor) {
    const editor::Playtest& playtest = *editor.playtest;
    const editor::Run* run = playtest.run();
    if (!run) return;
    const editor::Camera::Lens lens(editor.viewport.camera);
    const Rgba color = colorOf(editor.session.scene(), run->hero.id);
    const editor::Run::Frame& now = run->frames.back();
    const double trailBegins = playtest.running() ? now.time - heroTrailSeconds : -infinity;
    for (std::size_t i = run->frames.size() - 1; i > 0 && run->frames[i].time > trailBegins; --i)
        pen.line(run->frames[i - 1].position, run->frames[i].position, color.faded(0.5), 1.5);
    for (const auto& threat : playtest.threats())
        drawThreat(pen, editor, *threat);

    bool hurt = false;
    for (const editor::HeroHit& hit : std::span(run->hits).last(std::min(run->hits.size(), mostHitsDrawn))) {
        const double age = (now.time - hit.time) / hitFlashSeconds;
        if (!playtest.running())
            pen.dot(hit.position, 6, ink::problem, ink::problem, DotShape::Cross);
        else if (age < 1)
            pen.dot(hit.position, 14 + 30 * age, ink::problem.faded(0.5 * (1 - age)),
                    ink::problem.faded(1 - age));
        hurt = hurt || age < 0.5;
    }
    if (playtest.running())
        pen.dot(now.position, std::max(run->hero.radius / lens.unitsPerPixel(now.position), 3.0),
                hurt ? ink::problem : color, ink::white);
}

} // namespace arcline::view
