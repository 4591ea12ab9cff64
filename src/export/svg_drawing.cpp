// The paths as a drawing: from the front in the xy plane or with the screen's axes, and otherwise from above.
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "document/model/screen.hpp"
#include "export/bezier.hpp"
#include "export/exporters.hpp"
#include "export/files/recognise.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

std::string xmlText(std::string_view text) {
    std::string escaped;
    for (const char32_t letter : codePoints(text)) {
        if (std::u32string_view(U"<>&\"\t\n\r").find(letter) != std::u32string_view::npos)
            escaped += concat("&#", static_cast<unsigned>(letter), ";");
        else // XML has no way to spell the other control characters.
            appendUtf8(letter < 0x20 || letter == 0xFFFE || letter == 0xFFFF ? U'\uFFFD' : letter, escaped);
    }
    return escaped;
}

std::string svgPair(const Vec2& pair) {
    return concat(roundedNumber(pair.x, 9), " ", roundedNumber(pair.y, 9));
}

class Drawing {
public:
    explicit Drawing(const Job& job)
        : document_(job.scene.document), axes_(job.axes),
          down_(document_.plane == doc::Plane::XY || job.request.axes == Engine::Screen ? -unitY
                : document_.handedness == doc::Handedness::Left                         ? -unitZ
                                                                                        : unitZ) {}

    /// Gives how many points it has.
    std::size_t add(const motion::Motion& motion) {
        const auto [points, closed] = curveOf(motion, axes_);
        std::string data = "M " + place(points.front().position);
        for (std::size_t i = 1; i < points.size(); ++i) {
            data += concat(" C ", place(points[i - 1].position + points[i - 1].out));
            data += concat(" ", place(points[i].position + points[i].in));
            data += concat(" ", place(points[i].position));
        }
        const std::string name = xmlText(motion.track->name);
        paths_ += concat("  <path id=\"", name, "\" d=\"", data, closed ? " Z" : "", "\"><title>", name,
                         "</title></path>\n");
        return points.size();
    }

    // A drawing in metres has no size of its own, so that a viewer fits it to its window.
    std::string finish() {
        if (paths_.empty()) place(axes_.point(Vec3(0)));
        const double span = std::max({high_.x - low_.x, high_.y - low_.y, axes_.length(1)});
        const double stroke = span / 400;
        low_ -= 8 * stroke;
        high_ += 8 * stroke;
        if (const std::optional<Vec2> screen = doc::screenOf(document_)) {
            const Vec3 corner = unitX * (screen->x / 2) + down_ * (screen->y / 2);
            place(axes_.point(corner));
            place(axes_.point(-corner));
        }
        const Vec2 size = high_ - low_;
        return concat(R"(<?xml version="1.0" encoding="UTF-8"?>)", "\n",
                      R"(<svg xmlns="http://www.w3.org/2000/svg")",
                      doc::isInPixels(document_) ? concat(" width=\"", roundedNumber(size.x, 9),
                                                          "\" height=\"", roundedNumber(size.y, 9), "\"")
                                                 : "",
                      " viewBox=\"", svgPair(low_), " ", svgPair(size),
                      R"(" fill="none" stroke="black" stroke-width=")", roundedNumber(stroke, 9), "\">\n",
                      paths_, "</svg>\n");
    }

private:
    /// Spells a point, and widens the page to hold it.
    std::string place(const Vec3& point) {
        const Vec2 onPage(point.x, glm::dot(point, down_));
        low_ = glm::min(low_, onPage);
        high_ = glm::max(high_, onPage);
        return svgPair(onPage);
    }

    const doc::Document& document_;
    const Axes& axes_;
    Vec3 down_;
    Vec2 low_{infinity};
    Vec2 high_{-infinity};
    std::string paths_;
};

} // namespace

Exported writeSvg(Job& job) {
    Exported exported;
    Drawing drawing(job);
    for (const motion::Motion* motion : job.motions) {
        exported.keys += drawing.add(*motion);
        job.advance();
    }
    exported.bytes = withExportMark(drawing.finish(), "<!-- ", " -->");
    return exported;
}

} // namespace arcline::exchange
