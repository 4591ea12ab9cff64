// An editor with a folder for its scenery.
#pragma once

#include "editor/desk.hpp"
#include "editor/scenery/level.hpp"
#include "scenery/shapes.hpp"

#include <thread>

namespace arcline::test {

struct Site : Desk {
    TemporaryFolder folder;

    // Right-handed, so that a mesh's numbers are the document's.
    explicit Site(std::string_view tracks = {}, std::string_view keys = R"("handedness": "right",)")
        : Desk(tracks, keys) {}

    void add(std::string_view name, std::string_view bytes) {
        std::filesystem::create_directories((folder / name).parent_path());
        writeFile(folder / name, bytes);
        level->add(folder / name);
        level->finish();
    }
    /// Gives the first reference in the file.
    std::string saveAs(std::string_view name) {
        std::filesystem::create_directories((folder / name).parent_path());
        files.saveAs();
        files.choose(folder / name);
        return (*parseJson(contentsOf(folder / name)))["scenery"].items.at(0)["file"].text;
    }
    bool comesTrue(const std::function<bool()>& condition) {
        for (int tries = 0; tries < 2000 && !condition(); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            level->finish();
        }
        return condition();
    }
};

} // namespace arcline::test
