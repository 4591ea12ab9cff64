// A Godot scene or resource, with the scenes that it instances and the curves that it links put in place.
#pragma once

#include "import/godot/godot_sections.hpp"

#include <deque>
#include <map>

namespace arcline::importer {

struct GodotCurve {
    doc::Path path;
    bool flat;
    std::string name;
};

struct GodotNode {
    std::string path; ///< From the root, whose own is empty. Each name begins with a slash.
    std::string_view name;
    std::string_view type; ///< Empty if it is set in a file that could not be read.
    GodotValues properties{};
    std::vector<std::pair<std::string_view, const GodotCurve*>>
        curves{}; ///< With the property that holds each.
};

struct GodotScene {
    std::string text{};              ///< Of a linked file.
    std::deque<GodotCurve> curves{}; ///< Those that the file itself defines.
    std::vector<GodotNode> nodes{};  ///< Parents come before their children.
    bool isGodot3 = false;
};

class GodotProject {
public:
    explicit GodotProject(Job& job);

    /// That of the job's text. It lasts as long as the project.
    const GodotScene& read();
    /// The size of the game's window, to which controls are anchored.
    Vec2 windowSize() const;
    /// The first curve whose file could not be read, or empty.
    std::string_view missingCurve() const { return missingCurve_; }

private:
    class FileReader;
    /// Null if it is missing, is not text, or contains itself.
    const GodotScene* linked(std::string_view path, const std::filesystem::path& folder);

    Job& job_;
    std::filesystem::path root_;
    GodotScene own_;
    std::map<std::filesystem::path, const GodotScene*> byFile_;
    std::deque<GodotScene> linked_;
    std::string_view missingCurve_;
    std::size_t depth_ = 0;
    std::size_t spent_ = 0; // Roughly the bytes that instances stand for.
};

} // namespace arcline::importer
