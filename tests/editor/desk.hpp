// An editor with no window, and a mouse for its viewport and its timeline.
#pragma once

#include "document/io/writer.hpp"
#include "editor/actions/actions.hpp"
#include "support/support.hpp"

namespace arcline::test {

using editor::Handle;
using editor::Pointer;

class Desk : public editor::Editor {
public:
    explicit Desk(std::string_view tracks = {}, std::string_view keys = {}, editor::Host givenHost = {});

    const motion::Motion& motion(std::string_view name) const;
    const doc::Track& track(std::string_view name) const { return *motion(name).track; }
    const doc::Path& path(std::string_view name) const { return std::get<doc::Path>(track(name).body); }
    const doc::Launch& launch(std::string_view name) const { return std::get<doc::Launch>(track(name).body); }
    std::string text() const { return doc::write(session.document()); }
    void select(std::string_view name) { session.select(editor::Selection::of(track(name).id)); }
    bool run(std::string_view id) { return editor::perform(editor::action(id), *this); }
    /// Waits for it. False if the file was not written.
    bool exportTo(editor::ChosenExport chosen) {
        exports.write(std::move(chosen));
        exports.finish();
        return exports.wrote();
    }
    /// How many steps there are to undo. Leaves the history as it was.
    int undoSteps();

    Vec2 pixelOf(const Vec3& point) const { return viewport.camera.lens().project(point).value(); }
    Vec2 pixelOf(std::string_view name, Handle::Kind kind, std::size_t index = 0);
    /// Where a time is in a track's timeline row: on its bar, or among its markers.
    Vec2 rowPixel(std::string_view name, double time, bool marker = false);

    /// The mouse works on the timeline instead of the viewport.
    bool inTimeline = false;
    Pointer mouse;
    void moveTo(const Vec2& pixel);
    void press(const Vec2& pixel, bool doubleClick = false);
    void release();
    void click(const Vec2& pixel, bool doubleClick = false);
    /// In several steps, as a hand would.
    void drag(const Vec2& from, const Vec2& to);
    /// For the gesture that is going on.
    void key(std::string chord);
    void type(std::string text);
    void selectPoints(std::string_view name, std::initializer_list<std::size_t> points);

private:
    void send();
};

} // namespace arcline::test
