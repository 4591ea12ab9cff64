#include "base/text.hpp"
#include "editor/workspace.hpp"
#include "user.hpp"

#include <embedded.hpp>

namespace arcline::test {

TEST_CASE("in a window that is 1280 wide, no example has a text cut short, in either language") {
    User user({});
    user.windowSize = {1280, 2400}; // Tall, so that no section needs scrolling to.
    std::set<std::string> opened;
    std::string cut;
    const auto lookAt = [&](doc::Id track, std::string_view example) {
        user.editor.session.select(editor::Selection::of(track));
        user.shell.frame(user.windowSize, 1, 0.05);
        user.shell.render();
        for (const std::string title : {"Checks", "In the Game", "Drag and Wind", "Orientation"}) {
            if (user.sees("section/" + title) && opened.insert(title).second) user.click("section/" + title);
        }
        for (const auto& [name, place] : user.shell.state().map) {
            // The example's own names may be too long for a short block in the timeline.
            if (name.starts_with("cut/") &&
                example.find(concat("\"", name.substr(4), "\"")) == std::string_view::npos &&
                cut.find(name) == std::string::npos)
                cut += name + '\n';
        }
    };
    for (const std::string_view language : {ui::Language::english, ui::Language::chinese}) {
        user.editor.workspace->preferences.language = language;
        for (const embedded::File& file : embedded::all()) {
            if (!file.name.ends_with(".json")) continue;
            user.editor.files.openText(std::string(file.bytes), "example");
            const doc::Document document = user.editor.session.document();
            for (const auto& track : document.tracks)
                lookAt(track->id, file.bytes);
        }
    }
    CHECK(opened.size() == 4);
    CHECK_MESSAGE(cut.empty(), cut);
}

} // namespace arcline::test
