#include "curves/level_frames.hpp"

#include "curves/roots.hpp"
#include "curves/rotation.hpp"

#include <algorithm>

namespace arcline::curves {
namespace {

using Passage = LevelFrames::Passage;

// Sines of angles from the vertical.
constexpr double vertical = 5e-4; // Nearer counts as through it: rounded coordinates miss by this much.
constexpr double steep = 8e-3;    // The right vector is blended inside this, under half a degree.
constexpr double twisting = 0.4;  // A twist that the curve forces is spread out to here, so it is no snap.

double leanAt(const Cubic& segment, double u) {
    return groundLength(segment.direction(u, u < 1 ? Side::After : Side::Before));
}

// Walks from `start` towards `limit` while `inside` holds, and gives the first place where it does not.
template <class Inside>
double extent(double start, double limit, Inside inside) {
    double known = start;
    for (int step = 1; step <= 16; ++step) {
        const double next = std::lerp(start, limit, step / 16.0);
        if (!inside(next))
            return boundary(
                known, next, [&](double at) { return !inside(at); }, 40);
        known = next;
    }
    return limit;
}

bool keepsClearOfVertical(const Cubic& segment) {
    // The derivative stays within the hull of these three.
    const std::array hull{segment.b, segment.b + segment.c, segment.derivative(1)};
    const Vec3 chord = onGround(segment.b + segment.c + segment.d);
    return std::ranges::all_of(hull, [&](const Vec3& corner) {
        const double along = glm::dot(corner, chord);
        return along > 0 && along * along > steep * steep * lengthSquared(corner) * lengthSquared(chord);
    });
}

void addSteepStretches(const Cubic& segment, double offset, std::vector<Passage>& passages) {
    std::vector<double> candidates{0, 1};
    for (const int axis : {0, 2}) {
        for (const double root : QuadraticRoots(3 * segment.d[axis], 2 * segment.c[axis], segment.b[axis]))
            candidates.push_back(root);
        if (segment.d[axis] != 0) candidates.push_back(-segment.c[axis] / (3 * segment.d[axis]));
    }
    std::ranges::sort(candidates);
    const auto isSteep = [&](double u) { return leanAt(segment, u) < steep; };
    for (const double u : candidates) {
        if (u < 0 || u > 1) continue;
        const bool continues = !passages.empty() && passages.back().to >= offset + u;
        if (leanAt(segment, u) >= (continues ? steep : vertical)) continue;
        const double from = offset + extent(u, 0, isSteep);
        const double to = offset + extent(u, 1, isSteep);
        if (!passages.empty() && passages.back().to >= from)
            passages.back().to = std::max(passages.back().to, to);
        else
            passages.push_back({from, to});
    }
}

std::vector<Passage> findSteepStretches(const Spline& spline) {
    std::vector<Passage> passages;
    for (std::size_t i = 0; i < spline.segments().size(); ++i) {
        const auto offset = static_cast<double>(i);
        if (!spline.hasLength(i)) {
            if (!passages.empty() && passages.back().to == offset) passages.back().to += 1;
        } else if (!keepsClearOfVertical(spline.segments()[i])) {
            addSteepStretches(spline.segments()[i], offset, passages);
        }
    }
    return passages;
}

// Goes along the spline once, deciding which way up the object leaves each steep stretch and corner.
class Walk {
public:
    explicit Walk(const Spline& spline)
        : spline_(spline), end_(static_cast<double>(spline.segments().size())) {}

    std::vector<Passage> run(bool closed) {
        for (const Passage& stretch : findSteepStretches(spline_)) {
            rightAtSharpCorner(stretch.from);
            cross(stretch);
        }
        rightAtSharpCorner(end_);
        if (closed && !passages_.empty()) joinSeam();
        for (std::size_t i = 0; i < passages_.size(); ++i) {
            // A long vertical stretch has room for its twist, and the object stays level around it.
            const bool brief = passages_[i].to - passages_[i].from < 0.25;
            if (brief && std::abs(passages_[i].twist) > toRadians(20)) widen(i);
        }
        return std::move(passages_);
    }

private:
    Vec3 direction(double at, Side side) const { return spline_.direction(spline_.atParameter(at), side); }
    double turnCosine(double at) const {
        return glm::dot(direction(at, Side::Before), direction(at, Side::After));
    }
    bool isCorner(double at) const { return turnCosine(at) < std::cos(toRadians(1)); }
    bool inverted() const { return !passages_.empty() && passages_.back().inverted; }
    Vec3 right(double at, Side side, bool upsideDown) const {
        return uprightRight(direction(at, side)) * (upsideDown ? -1.0 : 1.0);
    }

    void rightAtSharpCorner(double before) {
        if (!inverted()) return;
        for (auto point = static_cast<std::size_t>(passages_.back().to) + 1;
             static_cast<double>(point) < before; ++point) {
            const auto at = static_cast<double>(point);
            if (turnCosine(at) > 0.5 &&
                glm::dot(right(at, Side::Before, false), right(at, Side::After, false)) > 0)
                continue;
            passages_.push_back({at, at});
            return;
        }
    }

    void cross(Passage passage) {
        const bool hasBefore = spline_.distanceAt(spline_.atParameter(passage.from)) > 0;
        const bool hasAfter = passage.to < end_;
        const bool smoothIn = hasBefore && !isCorner(passage.from);
        const bool smoothOut = hasAfter && !isCorner(passage.to);
        const Vec3 upright = right(passage.to, Side::After, false);
        if (smoothIn || (hasBefore && !smoothOut))
            passage.entry = right(passage.from, Side::Before, inverted());
        else
            passage.entry = hasAfter ? upright : unitX;
        if (smoothOut) {
            passage.inverted = glm::dot(passage.entry, upright) < -1e-9;
            passage.twist = signedAngle(passage.entry, passage.inverted ? -upright : upright, unitY);
        }
        passages_.push_back(passage);
    }

    // A lap that crosses the vertical an odd number of times would come back upside down: its last crossing
    // becomes a half twist instead.
    void joinSeam() {
        if (glm::dot(direction(end_, Side::Before), direction(0, Side::After)) < std::cos(toRadians(1)))
            return;
        Passage& last = passages_.back();
        if (last.to == end_) {
            const Vec3 first =
                passages_.front().from == 0 ? passages_.front().entry : right(0, Side::After, false);
            last.twist = signedAngle(last.entry, first, unitY);
        } else if (last.inverted) {
            last.inverted = false;
            last.twist = signedAngle(last.entry, right(last.to, Side::After, false), unitY);
        }
    }

    void widen(std::size_t index) {
        Passage& passage = passages_[index];
        const Vec3 oldExit = aboutAxis(unitY, passage.twist) * passage.entry;
        const Vec3 oldEntry = passage.entry;
        const auto inside = [&](double at) { return groundLength(direction(at, Side::After)) < twisting; };
        const double earliest = std::max(index > 0 ? passages_[index - 1].to : 0, std::floor(passage.from));
        const double latest =
            std::min(index + 1 < passages_.size() ? passages_[index + 1].from : end_, std::ceil(passage.to));
        if (earliest < passage.from) {
            passage.from = extent(passage.from, earliest, inside);
            passage.entry = right(passage.from, Side::After, index > 0 && passages_[index - 1].inverted);
            passage.twist += signedAngle(passage.entry, oldEntry, unitY);
        }
        if (latest > passage.to) {
            passage.to = extent(passage.to, latest, inside);
            passage.twist += signedAngle(oldExit, right(passage.to, Side::Before, passage.inverted), unitY);
        }
    }

    const Spline& spline_;
    double end_;
    std::vector<Passage> passages_;
};

} // namespace

LevelFrames::LevelFrames(const Spline& spline, bool closed) : passages_(Walk(spline).run(closed)) {}

Vec3 LevelFrames::right(double parameter, Side side, const Vec3& direction) const {
    const auto reached = [&](double at) { return side == Side::After ? at <= parameter : at < parameter; };
    const auto next = std::ranges::partition_point(passages_, reached, &Passage::from);
    if (next == passages_.begin()) return uprightRight(direction);
    const Passage& passage = *(next - 1);
    if (reached(passage.to)) return uprightRight(direction) * (passage.inverted ? -1.0 : 1.0);
    const double share = (parameter - passage.from) / (passage.to - passage.from);
    return aboutAxis(unitY, passage.twist * share) * passage.entry;
}

Vec3 LevelFrames::rightBeside(const Vec3& right, const Vec3& direction, const Vec3& forward) const {
    // It would pass the vertical at another instant than the spline does, and flip in between if kept level.
    return alwaysUpright() ? uprightRight(forward, right) : transport(right, direction, forward);
}

} // namespace arcline::curves
