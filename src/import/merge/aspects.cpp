#include "import/merge/aspects.hpp"

#include "base/text.hpp"
#include "import/merge/reshape.hpp"
#include "motion/path/path.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

namespace arcline::importer {
namespace {

using doc::Path;
using doc::Point;
using doc::Track;

// FNV-1a, over values that a save and a load leave exactly as they are.
class Digest {
public:
    template <class... Values>
    Digest& operator()(const Values&... values) {
        (add(values), ...);
        return *this;
    }
    std::string text() const {
        std::array<char, 8> digits{};
        const auto folded = static_cast<std::uint32_t>(hash_ ^ hash_ >> 32U);
        return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), folded, 36).ptr};
    }

private:
    void addByte(std::uint64_t byte) { hash_ = (hash_ ^ (byte & 0xFFU)) * 0x100000001B3U; }
    void add(double number) {
        for (unsigned shift = 0; shift < 64; shift += 8)
            addByte(std::bit_cast<std::uint64_t>(number + 0.0) >> shift);
    }
    void add(const Vec3& vector) { (*this)(vector.x, vector.y, vector.z); }
    void add(const std::string& words) {
        for (const char letter : words)
            addByte(static_cast<unsigned char>(letter));
        addByte(0);
    }
    void add(const doc::Ease& ease) {
        (*this)(ease.kind, ease.bezier[0], ease.bezier[1], ease.bezier[2], ease.bezier[3]);
    }
    template <class Value>
    void add(const std::optional<Value>& value) {
        addByte(value ? 1 : 0);
        if (value) add(*value);
    }
    template <class Whole>
        requires std::is_enum_v<Whole> || std::is_integral_v<Whole>
    void add(Whole value) {
        add(static_cast<double>(value));
    }

    std::uint64_t hash_ = 0xCBF29CE484222325U;
};

struct PathAspect {
    const char* name;
    void (*digest)(const Track&, const Path&, Digest&);
    /// False if it does not fit.
    bool (*copy)(const Track& from, const Path& source, Track& to, Path& target);
};

const doc::Channel* turningOf(const Track& track) {
    const auto found = std::ranges::find(track.channels, doc::rotationChannel, &doc::Channel::name);
    return found == track.channels.end() ? nullptr : &*found;
}

void digestTiming(const Track& /*track*/, const Path& path, Digest& digest) {
    digest(path.duration, path.speed, path.pace);
    if (path.drive) digest(path.drive->acceleration, path.drive->braking, path.drive->cornering);
    if (path.closing) digest(path.closing->arrive, path.closing->wait, path.closing->speed);
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const Point& point = path.points[i];
        if (point.arrive || point.wait != 0 || point.speed || point.ease)
            digest(i, point.arrive, point.wait, point.speed, point.ease);
    }
}

bool copyTiming(const Track& /*from*/, const Path& source, Track& /*to*/, Path& target) {
    if (source.points.size() != target.points.size()) return false;
    std::tie(target.duration, target.speed, target.pace, target.drive) =
        std::tie(source.duration, source.speed, source.pace, source.drive);
    for (std::size_t i = 0; i < source.points.size(); ++i) {
        const Point& point = source.points[i];
        std::tie(target.points[i].arrive, target.points[i].wait, target.points[i].speed) =
            std::tie(point.arrive, point.wait, point.speed);
    }
    return true;
}

void digestRoll(const Track& /*track*/, const Path& path, Digest& digest) {
    digest(path.up);
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (path.points[i].roll != 0) digest(i, path.points[i].roll);
    }
}

bool copyRoll(const Track& /*from*/, const Path& source, Track& /*to*/, Path& target) {
    if (source.points.size() != target.points.size()) return false;
    target.up = source.up;
    for (std::size_t i = 0; i < source.points.size(); ++i)
        target.points[i].roll = source.points[i].roll;
    return true;
}

void digestRotation(const Track& track, const Path& /*path*/, Digest& digest) {
    if (const doc::Channel* channel = turningOf(track)) {
        for (const doc::ChannelKey& key : channel->keys)
            digest(key.time, key.point, key.marker, key.offset, Vec3(key.value.numbers), key.ease.curve,
                   key.ease.hold);
    }
}

bool copyRotation(const Track& from, const Path& /*source*/, Track& to, Path& /*target*/) {
    const auto old = std::ranges::find(to.channels, doc::rotationChannel, &doc::Channel::name);
    const auto place = old == to.channels.end() ? old : to.channels.erase(old);
    if (const doc::Channel* channel = turningOf(from)) to.channels.insert(place, *channel);
    return true;
}

template <auto Member>
constexpr PathAspect plainAspect(const char* name) {
    return {name, [](const Track&, const Path& path, Digest& digest) { digest(path.*Member); },
            [](const Track&, const Path& source, Track&, Path& target) {
                target.*Member = source.*Member;
                return true;
            }};
}

constexpr std::array pathAspects{PathAspect{"timing", digestTiming, copyTiming},
                                 PathAspect{"roll", digestRoll, copyRoll},
                                 PathAspect{"rotation", digestRotation, copyRotation},
                                 plainAspect<&Path::ease>("ease"),
                                 plainAspect<&Path::loop>("loop"),
                                 PathAspect{"start",
                                            [](const Track& track, const Path&, Digest& digest) {
                                                const doc::Time anchor = track.anchor();
                                                digest(track.end.has_value(), anchor.linked(), anchor.offset);
                                            },
                                            [](const Track& from, const Path&, Track& to, Path&) {
                                                to.start = from.start;
                                                return true;
                                            }},
                                 PathAspect{"lens",
                                            [](const Track& track, const Path&, Digest& digest) {
                                                if (track.lens)
                                                    digest(track.lens->fov, track.lens->size,
                                                           track.lens->aspect);
                                            },
                                            [](const Track& from, const Path&, Track& to, Path&) {
                                                to.lens = from.lens;
                                                return true;
                                            }}};

std::string digestOfShape(const Track& track) {
    Digest digest;
    if (const doc::Feed* feed = track.as<doc::Feed>()) {
        for (const FeedFix& fix : feed->fixes)
            digest(fix.time, fix.position);
    } else if (const Path* path = track.as<Path>()) {
        for (const Point& point : path->points)
            digest(point.position, point.in, point.out, point.control);
    }
    return digest.text();
}

bool isBezier(doc::Curve curve) {
    return curve == doc::Curve::Quadratic || curve == doc::Curve::Cubic;
}

class Updater {
public:
    Updater(const Track& own, const Track& fresh, const Fingerprints& imported)
        : own_(own), fresh_(fresh), imported_(imported), ownPrints_(fingerprintsOf(own)),
          freshPrints_(fingerprintsOf(fresh)), update_{own} {}

    Update run() {
        if (fresh_.as<Path>()) {
            updatePath(*update_.track.as<Path>(), *fresh_.as<Path>());
        } else if (fileChanged(shapeAspect)) {
            update_.track.as<doc::Feed>()->fixes = fresh_.as<doc::Feed>()->fixes;
        }
        updateMarkers();
        updateData();
        if (!overruled_.empty())
            update_.losses.push_back(Message("{0} keeps your own {1}, which the file has changed too.",
                                             inQuotes(own_.name), allOf(overruled_)));
        return std::move(update_);
    }

private:
    bool fileChanged(const std::string& aspect) const { return differIn(freshPrints_, imported_, aspect); }
    bool untouched(const std::string& aspect) const { return !differIn(ownPrints_, imported_, aspect); }
    void overrule(const std::string& aspect) {
        if (fileChanged(aspect) && differIn(ownPrints_, freshPrints_, aspect) && overruled_.size() < 10)
            overruled_.push_back(inQuotes(aspect));
    }
    bool takes(const std::string& aspect) {
        if (!untouched(aspect)) overrule(aspect);
        return untouched(aspect) && fileChanged(aspect);
    }

    void updatePath(Path& path, const Path& source) {
        const bool reshapes = fileChanged(shapeAspect);
        Path shape = reshapes ? source : path;
        shape.closed = takes("closed") ? source.closed : path.closed;
        // A polyline that the designer has smoothed stays smooth, but handles of their own go with the old
        // shape.
        shape.curve = takes("curve") || (reshapes && isBezier(path.curve)) ? source.curve : path.curve;
        if (reshapes || shape.closed != path.closed || shape.curve != path.curve) {
            const Dropped dropped = reshape(update_.track, shape);
            if (dropped.ties > 0 || (dropped.timed > 0 && !untouched("timing")))
                update_.losses.push_back(Message(
                    "Points of {0} that had timing or ties are gone from the file.", inQuotes(own_.name)));
        }
        for (const PathAspect& aspect : pathAspects) {
            const bool wanted = takes(aspect.name) || (reshapes && untouched(aspect.name));
            if (wanted && !aspect.copy(fresh_, source, update_.track, path)) overrule(aspect.name);
        }
        if (!isTimeable()) dropArrivals(path);
    }

    bool isTimeable() const {
        return static_cast<bool>(motion::Course::plan(std::make_shared<const Track>(update_.track), nullptr));
    }

    // Two points that were one place may have been given one time.
    void dropArrivals(Path& path) {
        const auto before = motion::Course::plan(std::make_shared<const Track>(own_), nullptr);
        const auto arrives = [](const Point& point) { return point.arrive.has_value(); };
        if (!before || std::ranges::none_of(path.points, arrives)) return;
        for (Point& point : path.points)
            point.arrive.reset();
        if (!path.speed) path.duration = before->schedule.duration();
        update_.losses.push_back(Message(
            "The arrival times of {0} do not fit its new shape, and are dropped.", inQuotes(own_.name)));
    }

    // None is ever removed, since other tracks may start at it.
    void updateMarkers() {
        std::vector<doc::Marker>& markers = update_.track.markers;
        const Path* path = update_.track.as<Path>();
        for (doc::Marker marker : fresh_.markers) {
            const std::string aspect = concat("marker:", marker.name);
            if (!takes(aspect) && !(untouched(aspect) && fileChanged(shapeAspect))) continue;
            if (marker.point && path)
                marker.point = std::min(*marker.point, static_cast<double>(path->segmentCount()));
            const auto found = std::ranges::find(markers, marker.name, &doc::Marker::name);
            if (found == markers.end())
                markers.push_back(std::move(marker));
            else
                std::tie(found->time, found->point) = std::tie(marker.time, marker.point);
        }
    }

    void updateData() {
        Json& data = update_.track.data;
        if (data.present() && !data.is(Json::Kind::Object)) return;
        std::map<std::string_view, const Json*> given;
        for (const Json& member : fresh_.data.items)
            given.emplace(member.key, &member);
        Json merged = Json::object();
        for (const Json& member : data.items) {
            const auto other = given.extract(member.key);
            if (!takes(concat("data:", member.key)))
                merged.items.push_back(member);
            else if (other)
                merged.items.push_back(*other.mapped());
        }
        for (const Json& member : fresh_.data.items) {
            if (given.contains(member.key) && takes(concat("data:", member.key)))
                merged.items.push_back(member);
        }
        if (merged.items != data.items) data = merged.items.empty() ? Json() : std::move(merged);
    }

    const Track& own_;
    const Track& fresh_;
    const Fingerprints& imported_;
    Fingerprints ownPrints_;
    Fingerprints freshPrints_;
    Update update_;
    std::vector<Message> overruled_;
};

} // namespace

Fingerprints fingerprintsOf(const Track& track) {
    Fingerprints prints{{shapeAspect, digestOfShape(track)}};
    if (const Path* path = track.as<Path>()) {
        static const Track blank;
        const auto add = [&](const PathAspect& aspect) {
            Digest own;
            Digest usual;
            aspect.digest(track, *path, own);
            aspect.digest(blank, *blank.as<Path>(), usual);
            if (own.text() != usual.text()) prints[aspect.name] = own.text();
        };
        std::ranges::for_each(pathAspects, add);
        add(plainAspect<&Path::curve>("curve"));
        add(plainAspect<&Path::closed>("closed"));
    }
    for (const doc::Marker& marker : track.markers)
        prints[concat("marker:", marker.name)] = Digest()(marker.time, marker.point).text();
    for (const Json& member : track.data.items)
        prints[concat("data:", member.key)] = Digest()(printJsonLine(member)).text();
    return prints;
}

bool differIn(const Fingerprints& one, const Fingerprints& other, const std::string& aspect) {
    const auto first = one.find(aspect);
    const auto second = other.find(aspect);
    if (first == one.end() || second == other.end()) return (first == one.end()) != (second == other.end());
    return first->second != second->second;
}

Update updated(const Track& own, const Track& fresh, const Fingerprints& imported) {
    return Updater(own, fresh, imported).run();
}

} // namespace arcline::importer
