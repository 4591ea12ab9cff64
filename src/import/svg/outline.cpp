#include "import/svg/outline.hpp"

#include "import/scan.hpp"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace arcline::importer {
namespace {

constexpr std::string_view separators = " \t\n\r\f,";

// An arc's flags are one digit each, and need nothing between them.
std::optional<double> takeFlag(std::string_view& data) {
    skipAny(data, separators);
    return take(data, "0") ? std::optional(0.0) : take(data, "1") ? std::optional(1.0) : std::nullopt;
}

} // namespace

std::optional<double> takeListed(std::string_view& list) {
    skipAny(list, separators);
    return takeNumber(list);
}

void Outline::moveTo(const Vec2& to) {
    at_ = start_ = to;
    open_ = false;
}

void Outline::curveTo(const Vec2& first, const Vec2& second, const Vec2& to) {
    if (first == at_ && second == at_ && to == at_) return;
    job_.countPoints(open_ ? 1 : 2);
    if (!std::exchange(open_, true))
        paths.push_back({.curve = doc::Curve::Linear, .points = {{.position = Vec3(at_, 0)}}});
    doc::Path& path = paths.back();
    if (first != at_ || second != to) path.curve = doc::Curve::Cubic;
    path.points.back().out = Vec3(first - at_, 0);
    path.points.push_back({.position = Vec3(to, 0), .in = Vec3(second - to, 0)});
    at_ = to;
}

// From end points to centre and angles as in SVG 1.1's appendix F.6, worked on the ellipse's unit circle.
void Outline::arcTo(Vec2 radii, double turn, bool large, bool sweep, const Vec2& to) {
    radii = glm::abs(radii);
    const glm::dmat2 rotation(std::cos(toRadians(turn)), std::sin(toRadians(turn)),
                              -std::sin(toRadians(turn)), std::cos(toRadians(turn)));
    Vec2 half = glm::transpose(rotation) * (at_ - to) / (2.0 * radii);
    const double reach = glm::length(half);
    if (!(reach > 1e-12 && reach < infinity)) return lineTo(to);
    if (reach > 1) { // Radii that are too small grow until they fit.
        radii *= reach;
        half /= reach;
    }
    // Rounding must not push the centre of a half circle aside: a square root would magnify it.
    const double aside = reach > 1 - 1e-14 ? 0 : std::sqrt(1 - reach * reach);
    const Vec2 from = half - glm::normalize(Vec2(half.y, -half.x)) * (large == sweep ? -aside : aside);
    const double small = 2 * std::atan2(glm::length(half), aside);
    const double angle = (large ? 2 * pi - small : small) * (sweep ? 1 : -1);
    const int pieces = std::max(static_cast<int>(std::ceil(std::abs(angle) / (pi / 4) - 1e-9)), 1);
    const double step = angle / pieces;
    const double handle = 4.0 / 3 * std::tan(step / 4);
    const double begins = std::atan2(from.y, from.x);
    const Vec2 centre = at_ - rotation * (radii * from);
    const auto radius = [&](double at) { return rotation * (radii * Vec2(std::cos(at), std::sin(at))); };
    for (int piece = 1; piece <= pieces; ++piece) {
        const double ends = begins + piece * step;
        const Vec2 end = piece == pieces ? to : centre + radius(ends);
        curveTo(at_ + handle * radius(ends - step + pi / 2), end - handle * radius(ends + pi / 2), end);
    }
}

void Outline::close() {
    if (open_) {
        std::vector<doc::Point>& points = paths.back().points;
        paths.back().closed = true;
        // Relative commands add up to the start only to rounding. One segment's loop keeps both of its ends.
        if (points.size() > 2 && glm::distance(at_, start_) <= 1e-9 * (1 + glm::length(start_))) {
            points.front().in = points.back().in;
            points.pop_back();
        }
    }
    moveTo(start_);
}

bool Outline::command(char letter, std::string_view& data) {
    constexpr std::string_view letters = "zhvmltsqca";
    constexpr std::array<std::size_t, letters.size()> counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const bool relative = letter >= 'a';
    const auto kind = static_cast<char>(letter | 0x20);
    if (letters.find(kind) == std::string_view::npos) return false;
    std::array<double, 7> n{};
    for (std::size_t i = 0; i < counts[letters.find(kind)]; ++i) {
        const std::optional<double> value =
            kind == 'a' && (i == 3 || i == 4) ? takeFlag(data) : takeListed(data);
        if (!value) return false;
        n[i] = *value;
    }
    const Vec2 origin = relative ? at_ : Vec2(0);
    const auto point = [&](std::size_t i) { return origin + Vec2(n[i], n[i + 1]); };
    const Vec2 mirrored = std::exchange(smooth_, 0) == kind ? 2.0 * at_ - control_ : at_;
    switch (kind) {
    case 'z': close(); break;
    case 'm': moveTo(point(0)); break;
    case 'l': lineTo(point(0)); break;
    case 'h': lineTo({origin.x + n[0], at_.y}); break;
    case 'v': lineTo({at_.x, origin.y + n[0]}); break;
    case 'a': arcTo({n[0], n[1]}, std::fmod(n[2], 360), n[3] != 0, n[4] != 0, point(5)); break;
    case 'c':
    case 's':
        control_ = point(kind == 'c' ? 2 : 0);
        curveTo(kind == 'c' ? point(0) : mirrored, control_, point(kind == 'c' ? 4 : 2));
        smooth_ = 's';
        break;
    default: {
        control_ = kind == 'q' ? point(0) : mirrored;
        const Vec2 to = point(kind == 'q' ? 2 : 0);
        curveTo(at_ + (control_ - at_) * (2.0 / 3), to + (control_ - to) * (2.0 / 3), to);
        smooth_ = 't';
    }
    }
    return true;
}

bool Outline::trace(std::string_view data) {
    char letter = 0;
    for (bool first = true; skipAny(data, separators), !data.empty(); first = false) {
        if (isLetter(data[0])) {
            letter = data[0];
            data.remove_prefix(1);
        } else if (letter == 'M' || letter == 'm') { // Further pairs are lines.
            letter = letter == 'M' ? 'L' : 'l';
        } else if (letter == 'Z' || letter == 'z') {
            return false;
        }
        if ((first && letter != 'M' && letter != 'm') || !command(letter, data)) return false;
    }
    return true;
}

} // namespace arcline::importer
