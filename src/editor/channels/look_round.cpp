#include "editor/channels/look_round.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "editor/channels/keys.hpp"
#include "editor/numbers.hpp"
#include "motion/finish/channel_poser.hpp"
#include "motion/finish/key_curve.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {
namespace {

motion::Moment middleOfWait(const motion::Motion& motion, std::size_t point) {
    const motion::Course& course = *motion.course();
    return motion.clock().at(motion.clock().start + course.arrivalAt(point) +
                             course.path().points[point].wait / 2);
}

class FacingDrag final : public EditingGesture {
public:
    FacingDrag(GestureContext context, const PlacedHandle& placed, const Pointer& press)
        : EditingGesture(std::move(context), "Look round", press), placed_(placed),
          flat_(transaction_.base().document.plane == doc::Plane::XY) {
        const motion::Motion& motion = *transaction_.base().find(placed.handle.owner);
        ahead_ =
            motion::withoutChannels(motion.poser)->pose(middleOfWait(motion, placed.handle.index)).rotation *
            (flat_ ? unitX : unitZ);
        swept_ = angleTo(placed.position);
    }

    void update(const Pointer& pointer) override {
        const auto at = context_.camera.onPlane(pointer.position, *placed_.stem, *placed_.axis);
        if (!at) return;
        swept_ += std::remainder(angleTo(*at) - swept_, 360); // So that it can go on past a half turn.
        const double step = context_.snaps(pointer) ? context_.toolSettings.angleStep : 1;
        degrees_ = std::abs(swept_) < 4 ? 0 : std::round(swept_ / step) * step;
        const Handle& handle = placed_.handle;
        transaction_.update([&](doc::Document& document) {
            lookRound(document.edit(handle.owner), *transaction_.base().find(handle.owner), handle.index,
                      degrees_, flat_);
        });
    }
    Message readout() const override { return Message::verbatim(withUnit(degrees_, doc::Unit::Degrees, 0)); }

private:
    double angleTo(const Vec3& place) const {
        return toDegrees(curves::signedAngle(ahead_, place - *placed_.stem, *placed_.axis));
    }

    PlacedHandle placed_;
    bool flat_;
    Vec3 ahead_{0};
    double swept_ = 0;
    double degrees_ = 0;
};

} // namespace

std::vector<PlacedHandle> facingArrows(const motion::Motion& motion, const Camera& camera,
                                       std::optional<doc::Plane> plane) {
    constexpr std::size_t most = 100;
    const bool flat = plane == doc::Plane::XY;
    const std::vector<doc::Point>& points = motion.course()->path().points;
    std::vector<PlacedHandle> arrows;
    for (std::size_t i = 0; i < points.size() && arrows.size() < most; ++i) {
        if (points[i].wait <= 0) continue;
        const motion::Moment moment = middleOfWait(motion, i);
        const Vec3 up = motion::withoutChannels(motion.poser)->pose(moment).rotation * (flat ? unitZ : unitY);
        if (std::abs(glm::dot(up, camera.axes().forward)) < 0.1) continue;
        const Vec3& foot = points[i].position;
        const Vec3 front = motion.pose(moment).rotation * (flat ? unitX : unitZ);
        arrows.push_back({{Handle::Kind::Facing, motion.track->id, i},
                          foot + front * (46 * camera.lens().unitsPerPixel(foot)),
                          foot,
                          up});
    }
    return arrows;
}

void lookRound(doc::Track& track, const motion::Motion& motion, std::size_t point, double degrees,
               bool flat) {
    doc::Channel& channel = channelNamed(track, doc::rotationChannel);
    if (channel.width() == 2) setWidth(channel, 3, flat);
    const auto place = static_cast<double>(point);
    const double wait = motion.course()->path().points[point].wait;
    const double arrival = motion.course()->arrivalAt(point);
    const double early = arrival - motion.course()->timeAt(place); // An ease may overshoot the point first.
    const auto keyAfter = [&](double offset) {
        return doc::ChannelKey{.point = place,
                               .offset = roundTo(early + offset, 6),
                               .value = channel.keys.empty() ? doc::KeyValue{}
                                                             : valueAt(channel, motion, arrival + offset),
                               .ease = {{doc::Ease::Kind::Smooth}}};
    };
    const double turning = std::min(0.3 * wait, 0.6);
    std::vector keys{keyAfter(0), keyAfter(turning), keyAfter(wait - turning), keyAfter(wait)};
    const bool rests = keys[0].value.numbers == glm::dvec4(0) && keys[3].value.numbers == glm::dvec4(0);
    for (const std::size_t turned : {1U, 2U})
        keys[turned].value.numbers[channel.width() == 1 ? 0 : flat ? 2 : 1] = degrees;
    replaceKeys(channel, motion, keys);
    if (degrees != 0 || !rests) return;
    // Its first and last keys stay if they hold it still between others that are turned.
    std::erase_if(channel.keys, [&](const doc::ChannelKey& key) { return key == keys[1] || key == keys[2]; });
    if (std::ranges::all_of(channel.keys,
                            [](const doc::ChannelKey& key) { return key.value.numbers == glm::dvec4(0); }))
        track.channels.erase(track.channels.begin() + (&channel - track.channels.data()));
}

void stopLookingRound(Session& session, const Handle& arrow) {
    const motion::Motion& motion = *session.scene().find(arrow.owner);
    const motion::Course* course = motion.course();
    if (!course || arrow.index >= course->path().points.size() ||
        course->path().points[arrow.index].wait <= 0)
        return;
    session.apply("Look ahead", [&](doc::Document& document) {
        lookRound(document.edit(arrow.owner), motion, arrow.index, 0, document.plane == doc::Plane::XY);
    });
}

std::unique_ptr<Gesture> dragFacingArrow(GestureContext context, const PlacedHandle& placed,
                                         const Pointer& press) {
    return std::make_unique<FacingDrag>(std::move(context), placed, press);
}

} // namespace arcline::editor
