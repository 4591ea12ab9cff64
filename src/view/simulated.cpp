// What cameras, agents and feeds show besides their way.
#include "document/fields/choices.hpp"
#include "motion/agent/agent.hpp"
#include "motion/camera/camera.hpp"
#include "motion/feed/feed.hpp"
#include "view/layers.hpp"

namespace arcline::view {

void drawFrustum(Pen& pen, const editor::SolvedScene& scene, const motion::Motion& camera, double time,
                 Rgba color, bool selected) {
    const std::optional<motion::CameraFrame> frame = motion::cameraAt(camera, time);
    if (!frame) return;
    const doc::Camera& settings = *camera.track->as<doc::Camera>();
    const Pose pose = camera.pose(time);
    const Corners far = rectangleAt(frame->centre, pose.rotation,
                                    editor::sightOf(scene, camera, time).halfHeight, settings.aspect);
    const Corners near =
        rectangleAt(pose.position, pose.rotation, pose.fov > 0 ? 0 : pose.size, settings.aspect);
    drawRectangle(pen, far, color.faded(selected ? 1 : 0.6), selected ? 2 : 1.25);
    drawRectangle(pen, near, color.faded(0.35), 1);
    for (std::size_t i = 0; i < 4; ++i)
        pen.fade(far[i], near[i], color.faded(selected ? 0.5 : 0.25), color.faded(0.12));
    if (frame->size > settings.edgeBuffer)
        drawRectangle(
            pen,
            rectangleAt(frame->centre, pose.rotation, frame->size - settings.edgeBuffer, settings.aspect),
            color.faded(selected ? 0.7 : 0.35), 1, 5);
    pen.line(frame->centre, frame->goalCentre, color);
    pen.dot(frame->centre, 2.5, color, color);
    pen.dot(frame->goalCentre, 7, color, color, DotShape::Cross);
    for (const doc::Id target : settings.targets) {
        if (selected) pen.dot(scene.find(target)->position(time), 20, color.faded(0), color);
    }
}

void drawSteering(Pen& pen, Labels& labels, const editor::Camera::Lens& lens, const motion::Motion& agent,
                  double time) {
    const std::optional<motion::AgentDecision> decision = motion::agentAt(agent, time);
    if (!decision) return;
    const doc::Agent& settings = *agent.track->as<doc::Agent>();
    const Pose pose = agent.pose(time);
    for (const motion::AgentDecision::Feeler& feeler : decision->feelers) {
        pen.line(feeler.from, feeler.to, feeler.hit ? ink::problem : ink::grey, feeler.hit ? 2 : 1.25,
                 feeler.hit ? 0 : 4);
        if (feeler.hit) pen.dot(feeler.to, 4, ink::problem, ink::problem);
    }
    // All arrows share one scale, on which the top speed is 60 pixels.
    const double scale = 60 * lens.unitsPerPixel(pose.position) / std::max(settings.maxSpeed, 1e-6);
    const auto arrow = [&](const Vec3& vector, std::string_view name, Rgba color) {
        if (glm::length(vector) < 0.05 * settings.maxSpeed || vector == Vec3(0)) return;
        const Vec3 tip = pose.position + vector * scale;
        pen.line(pose.position, tip, color, 1.75);
        pen.arrowhead(tip, pose.position, 5.5, color, color);
        labels.push_back({tip, Message(name), color, {8, -8}});
    };
    for (std::size_t i = 0; i < std::min(decision->forces.size(), settings.behaviours.size()); ++i)
        arrow(decision->forces[i], doc::choiceOf(settings.behaviours[i].type).label, ink::ofBehaviour(i));
    arrow(pose.velocity, "Velocity", ink::white);
}

void drawFeed(Pen& pen, const motion::Motion& feed, const editor::Trace& trace, Rgba color, double width,
              bool byGait) {
    for (std::size_t i = 1; i < trace.vertices.size(); ++i) {
        const editor::Trace::Vertex& from = trace.vertices[i - 1];
        const editor::Trace::Vertex& to = trace.vertices[i];
        const double time = (from.time + to.time) / 2;
        const motion::FeedState state = motion::feedAt(feed, time).value_or(motion::FeedState{});
        const Pose pose = feed.pose(time);
        const bool jumps = glm::distance(from.position, to.position) >
                           4 * glm::length(pose.velocity) * (to.time - from.time) + 0.05;
        const Vec3 end = state.predicted ? glm::mix(from.position, to.position, 0.55) : to.position;
        if (jumps)
            pen.line(from.position, to.position, ink::grey.faded(0.4), 1, 3);
        else if (pose.visible)
            pen.line(from.position, end, byGait ? ink::ofGait(state.gait) : color, width);
    }
    for (const FeedFix& fix : motion::fixesOf(feed))
        pen.dot(fix.position, 5, color, color, DotShape::Cross);
}

} // namespace arcline::view
