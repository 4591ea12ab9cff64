// SVG's drawing commands as cubic paths.
#pragma once

#include "import/job.hpp"

#include <string_view>
#include <vector>

namespace arcline::importer {

/// A pen that draws sub-paths, in the element's own coordinates.
class Outline {
public:
    explicit Outline(Job& job) : job_(job) {}

    void moveTo(const Vec2& to);
    void lineTo(const Vec2& to) { curveTo(at_, to, to); }
    void curveTo(const Vec2& first, const Vec2& second, const Vec2& to);
    /// As SVG's A command. `turn` is in degrees. It strays from the ellipse by under 5e-6 of the larger
    /// radius.
    void arcTo(Vec2 radii, double turn, bool large, bool sweep, const Vec2& to);
    void close();
    /// Follows a `d` attribute. False if it has a fault, up to which it is drawn, as SVG asks.
    bool trace(std::string_view data);

    /// Each has at least two points.
    std::vector<doc::Path> paths;

private:
    bool command(char letter, std::string_view& data);

    Job& job_;
    Vec2 at_{0};
    Vec2 start_{0};
    Vec2 control_{0};   // The last one, for S and T to mirror.
    char smooth_ = 0;   // Which of those may.
    bool open_ = false; // The last path goes on.
};

/// The next of a list of numbers that are parted by commas, white space or nothing at all.
std::optional<double> takeListed(std::string_view& list);

} // namespace arcline::importer
