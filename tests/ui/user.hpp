// The real panels and Dear ImGui, driven by queued input with no window or OpenGL.
#pragma once

#include "base/encoding.hpp"
#include "support/support.hpp"
#include "ui/shell.hpp"

namespace arcline::test {

class User {
public:
    explicit User(std::string_view tracks, std::string_view keys = {},
                  std::filesystem::path configFolder = {})
        : editor({.configFolder = std::move(configFolder),
                  .copyText = [this](const std::string& text) { clipboard = text; },
                  .pasteText = [this] { return clipboard; }}) {
        editor.files.openText(documentText(tracks, keys), "test");
        shell.state().mapping = true;
        settle();
    }

    std::string clipboard;
    ImVec2 windowSize{1400, 1200};
    editor::Editor editor;
    ui::Shell shell{editor, {editor.host.pasteText, editor.host.copyText}, false};

    void settle() {
        int frames = 0;
        do {
            shell.frame(windowSize, 1, 0.05);
            shell.render();
            editor.simulation.finish();
            editor.checks.wait();
            REQUIRE(++frames < 500);
        } while (!shell.settled() || frames < 8); // Long enough that two clicks are not a double one.
    }
    bool sees(const std::string& name) { return shell.state().map.contains(name); }
    Vec2 placeOf(const std::string& name) {
        REQUIRE_MESSAGE(sees(name), name, " is not on the screen");
        return shell.state().map.at(name);
    }
    void send(std::initializer_list<ui::Event> events) {
        for (const ui::Event& event : events)
            shell.input.push(event);
        settle();
    }
    void click(const std::string& name, std::size_t button = 0) {
        send({ui::event::Move{placeOf(name)}, ui::event::Button{button, true},
              ui::event::Button{button, false}});
    }
    void clickWith(ui::Modifiers modifiers, const std::string& name) {
        send({modifiers});
        click(name);
        send({ui::Modifiers{}});
    }
    void drag(const std::string& name, const Vec2& by) {
        const Vec2 from = placeOf(name);
        send({ui::event::Move{from}, ui::event::Button{0, true}, ui::event::Move{from + by / 2.0}});
        send({ui::event::Move{from + by}, ui::event::Button{0, false}});
    }
    void press(const std::string& key, ui::Modifiers modifiers = {}) {
        send({modifiers, ui::event::Key{key, true}, ui::event::Key{key, false}, ui::Modifiers{}});
    }
    // With the keys that make the letters, as a keyboard sends them.
    void type(std::string_view text) {
        for (const char32_t character : codePoints(text)) {
            const std::string key = character == ' ' ? "Space"
                                    : character >= 'a' && character <= 'z'
                                        ? std::string(1, static_cast<char>(character - 32))
                                        : "?";
            for (const ui::Event& event : std::initializer_list<ui::Event>{
                     ui::event::Key{key, true}, ui::event::Text{character}, ui::event::Key{key, false}})
                shell.input.push(event);
        }
        settle();
    }
    void fill(const std::string& field, std::string_view text) {
        click("field/" + field);
        type(text);
        press("Enter");
    }
    void choose(const std::string& chooser, const std::string& choice) {
        click("choice/" + chooser);
        click("row/" + choice);
    }

    const doc::Track& track(std::size_t index = 0) const {
        return *editor.session.document().tracks.at(index);
    }
    const doc::Path& path() const { return std::get<doc::Path>(track().body); }
    const doc::Launch& launch(std::size_t index = 0) const {
        return std::get<doc::Launch>(track(index).body);
    }
};

} // namespace arcline::test
