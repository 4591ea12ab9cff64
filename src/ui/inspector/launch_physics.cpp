// What to hand to the game's physics engine.
#include "base/text.hpp"
#include "export/snippet_launch.hpp"
#include "motion/launch/physics.hpp"
#include "ui/inspector/sections.hpp"

namespace arcline::ui {
namespace {

void copyAsRow(editor::Editor& editor, const exchange::PhysicsLaunch& launch) {
    const doc::Document& document = editor.session.document();
    const float width =
        Row::of({"copy as", "Copy as", "These numbers as code, in that engine's axes."}).width;
    const float left = ImGui::GetCursorPosX();
    for (std::size_t i = 0; i < exchange::dialectNames.size(); ++i) {
        const std::string_view name = exchange::dialectNames[i];
        const auto dialect = static_cast<exchange::Dialect>(i);
        if (i % 2 == 1)
            ImGui::SameLine(0, px(4));
        else
            ImGui::SetCursorPosX(left);
        if (button(verbatim(name), false, (width - px(4)) / 2)) {
            editor.host.copyText(exchange::launchSnippet(dialect, launch, document));
            editor.notice = Message("Copied the launch as {0}.", name);
        }
        const std::optional<exchange::Engine> axes = exchange::axesOfDialect(dialect, document);
        tooltip(Message("Copy as {0}", name),
                axes ? Message("In the axes of: {0}.", Message(exchange::infoOf(*axes).label))
                     : "In the document's axes.");
    }
}

std::string velocityText(const Vec3& velocity, const doc::Document& document) {
    const std::string x = roundedNumber(velocity.x, 3);
    const std::string y = roundedNumber(velocity.y, 3);
    const std::string z = roundedNumber(velocity.z, 3);
    if (!exchange::isFlatForPhysics(document)) return concat(x, ",  ", y, ",  ", z);
    return concat(x, ",  ", document.plane == doc::Plane::XZ ? z : y);
}

void steppedReadouts(const exchange::PhysicsLaunch& launch, const doc::Document& document) {
    readoutRow("Velocity", velocityText(launch.stepped.velocity, document),
               "Give a body this, and the engine brings it to the target on time. In the document's axes.",
               tone::text);
    for (std::size_t i = 0; i < std::min<std::size_t>(launch.rebounds.size(), 6); ++i)
        readoutRow(
            Message("After bounce {0}", i + 1), velocityText(launch.rebounds[i].stepped.velocity, document),
            "Give the body this at that contact, since each engine bounces in its own way.", tone::text);
    readoutRow(
        "Damping", roundedNumber(launch.stepped.damping, 4),
        "The body's linear damping: as strong as the launch's drag, or without one the engine's default.");
    readoutRow("Strays by", measured(launch.deviation(), doc::Unit::Length, 3),
               "How far the body gets from the designed arc on its way. The view shows its steps in white.");
}

} // namespace

void physicsEngineRows(const Bound<doc::Document>& document) {
    using Declared = doc::Fields<doc::Document>;
    document.derivedRow(
        Declared::physics.info, [](const doc::Document& each) { return motion::physicsOf(each).engine; },
        [](doc::Document& each, PhysicsEngine engine) {
            each.physics = engine == PhysicsEngine::None ? std::nullopt : std::optional(engine);
        });
    const PhysicsEngine engine = motion::physicsOf(document.value).engine;
    if (document.value.physicsStep || (engine != PhysicsEngine::None && engine != PhysicsEngine::Unreal))
        document.row(Declared::physicsStep,
                     concat("1/", std::round(1 / motion::defaultStep(engine)), " s").c_str());
}

void launchPhysicsRows(const Inspected& inspected) {
    const doc::Document& document = inspected.scene.document;
    physicsEngineRows(
        {inspected.track.form, document, [](doc::Document& whole) -> doc::Document& { return whole; }});
    if (!inspected.alone() || !inspected.motion.flightPath()) return;
    const auto launch = exchange::PhysicsLaunch::of(inspected.motion, 0, motion::physicsOf(document));
    if (!launch) return notice(launch.error().message.asSentence(), tone::problem);
    steppedReadouts(*launch, document);
    if (!document.plane && exchange::isFlatForPhysics(document) &&
        std::abs(launch->stepped.velocity.z) + std::abs(launch->lastHop().stepped.velocity.z) > 1e-6)
        notice("This engine is 2D, so these numbers leave out how the launch moves along Z.", tone::warning);
    if (const auto warning = launch->speedWarning(inspected.track.value.name, {}))
        notice(*warning, tone::warning);
    copyAsRow(inspected.editor, *launch);
}

} // namespace arcline::ui
