#pragma once

#include <arcline/feed.hpp>

#include <glm/ext/quaternion_double.hpp>

#include <vector>

namespace arcline {

namespace motion {
class FeedTrajectory;
} // namespace motion

/// What a FeedSmoother shows at one instant.
struct FeedPose {
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
    glm::dquat rotation{1, 0, 0, 0};
    Gait gait = Gait::Idle;
    bool visible = false;   ///< False before the first fix, and after the timeout.
    bool predicted = false; ///< It has passed its last fix and is guessing.
};

/// How an object turns to where it is going.
enum class Turning {
    AboutY, ///< With +Z as its front.
    AboutZ, ///< With +X as its front, as in a document whose `plane` is `xy`.
};

/// Turns position reports into smooth movement, live. A feed track is this class, fed ahead of time.
/// All times are seconds on one clock of the game's choosing.
///
///     smoother.add({sentAt, reported}, now); // when a report comes
///     draw(smoother.pose(now));              // every frame
class FeedSmoother {
public:
    explicit FeedSmoother(const FeedSettings& settings = {}, Turning turning = Turning::AboutY) noexcept;

    const FeedSettings& settings() const noexcept { return settings_; }

    /// Takes a fix that was measured at `fix.time` and arrives at `now`; a time after `now` counts as `now`.
    /// However late it is, the object goes on from where it is shown. False if the fix changes no movement:
    /// it is not finite, is older than another, is a repeat, or lies in the dead zone.
    bool add(const FeedFix& fix, double now);

    /// For any time from the latest arrival on. Never allocates.
    FeedPose pose(double now) const noexcept;

private:
    friend class motion::FeedTrajectory;

    struct Turn {
        double begins = 0;
        double from = 0; // Radians.
        double by = 0;
    };
    // A cubic Hermite piece, which holds until the next begins. Past its end the object rests.
    struct Leg {
        double begins = 0;
        double ends = 0;
        glm::dvec3 from{0};
        glm::dvec3 to{0};
        glm::dvec3 startVelocity{0};
        glm::dvec3 endVelocity{0};
        Turn turn{};
        bool predicted = false;
    };
    struct Absence {
        double from;
        double until;
    };

    bool take(const FeedFix& fix, double sent, double now);
    void jump(const glm::dvec3& to, double time);
    void chase(const glm::dvec3& to, double now);
    void queue(const glm::dvec3& to, double now, double due);
    void append(const Leg& leg);
    const Leg& legAt(double time) const noexcept;
    double headingAt(double time) const noexcept;
    Turn turnTowards(const glm::dvec3& way, double time) const noexcept;
    double turnSeconds() const noexcept { return settings_.interval / 5; }
    FeedPose poseAt(double time) const noexcept;

    FeedSettings settings_;
    Turning turning_;
    std::vector<Leg> legs_;
    std::vector<Absence> absences_; // The last lasts until another fix comes.
    FeedFix newest_;
    double sent_ = 0;        // When the newest counts as measured.
    glm::dvec3 accepted_{0}; // The centre of the dead zone.
    double arrival_;
};

} // namespace arcline
