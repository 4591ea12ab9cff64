#include "editor/desk.hpp"

namespace arcline::test {

Desk::Desk(std::string_view tracks, std::string_view keys, editor::Host givenHost)
    : Editor(std::move(givenHost)) {
    files.openText(documentText(tracks, keys), "test");
    REQUIRE_MESSAGE(!files.failure, files.failure.value_or(editor::Files::Alert{}).message.english());
    simulation.finish();
    viewport.frame(true);
    timeline.layout.width = 1000;
    timeline.update({.over = false});
}

const motion::Motion& Desk::motion(std::string_view name) const {
    const motion::Motion* found = session.scene().find(name);
    REQUIRE_MESSAGE(found, "no track named ", std::string(name));
    return *found;
}

int Desk::undoSteps() {
    int steps = 0;
    for (; !session.undoLabel().empty(); ++steps)
        session.undo();
    for (int i = 0; i < steps; ++i)
        session.redo();
    return steps;
}

Vec2 Desk::pixelOf(std::string_view name, Handle::Kind kind, std::size_t index) {
    viewport.refresh();
    const std::vector<editor::PlacedHandle> handles = viewport.handles();
    const auto found =
        std::ranges::find(handles, Handle{kind, track(name).id, index}, &editor::PlacedHandle::handle);
    REQUIRE(found != handles.end());
    return pixelOf(found->position);
}

Vec2 Desk::rowPixel(std::string_view name, double time, bool marker) {
    return timeline.layout.placeOf(
        {marker ? editor::TimeHandle::Kind::Marker : editor::TimeHandle::Kind::Bar, {}, 0, time},
        session.scene().indexOf(track(name).id));
}

void Desk::send() {
    if (inTimeline)
        timeline.update(mouse);
    else
        viewport.update(mouse);
    mouse.doubleClick = false;
    mouse.scroll = Vec2(0);
    mouse.key = mouse.typed = "";
}

void Desk::key(std::string chord) {
    mouse.key = std::move(chord);
    send();
}

void Desk::type(std::string text) {
    mouse.typed = std::move(text);
    send();
}

void Desk::selectPoints(std::string_view name, std::initializer_list<std::size_t> points) {
    std::vector<Handle> handles;
    for (const std::size_t point : points)
        handles.push_back({Handle::Kind::Point, track(name).id, point});
    session.select(editor::Selection::of(handles));
}

void Desk::moveTo(const Vec2& pixel) {
    mouse.position = pixel;
    send();
}

void Desk::press(const Vec2& pixel, bool doubleClick) {
    moveTo(pixel);
    mouse.left = true;
    mouse.doubleClick = doubleClick;
    send();
}

void Desk::release() {
    mouse.left = false;
    send();
}

void Desk::click(const Vec2& pixel, bool doubleClick) {
    press(pixel, doubleClick);
    release();
}

void Desk::drag(const Vec2& from, const Vec2& to) {
    press(from);
    for (const double share : {0.3, 0.6, 1.0})
        moveTo(glm::mix(from, to, share));
    release();
}

} // namespace arcline::test
