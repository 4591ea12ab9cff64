// A path's timing: by times, by its points' speeds, or by a drive.
#include "base/text.hpp"
#include "editor/edits/speed_edits.hpp"
#include "editor/timeline/time_handles.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/number_text.hpp"
#include "view/drive_limits.hpp"

namespace arcline::ui {
namespace {

using editor::TimedBy;
using motion::Limit;
using TimingFields = doc::Fields<doc::Path>;

double meanSpeedOf(const motion::Motion& path) {
    return path.course() ? editor::meanSpeed(*path.course()) : 0;
}

void timedByRow(const Inspected& inspected) {
    constexpr doc::FieldInfo info{"timedBy", "Timed by",
                                  "What decides how fast it goes. The motion is kept as nearly as can be."};
    constexpr auto ways = std::to_array<doc::Choice>(
        {{"", "Times and eases", "A duration or one speed, with arrivals and eases."},
         {"", "Speeds at points",
          "It speeds up or slows evenly from each point that has a speed to the next."},
         {"", "Drive", "As fast as a vehicle could: it brakes for bends, waits and the end."}});
    const auto wayOf = [](const doc::Track& track) { return editor::timedBy(*track.as<doc::Path>()); };
    const auto setWay = [&](doc::Track& track, TimedBy way) {
        const std::size_t points = track.as<doc::Path>()->points.size();
        editor::setTrackTimedBy(track, way);
        // By default there would be dots for each new point, enough to hide the line.
        if (track.as<doc::Path>()->points.size() != points)
            track.samples = inspected.track.form.base().find(track.id)->sampleCount();
    };
    inspected.track.field(info, wayOf, setWay, [&](TimedBy& way) {
        std::optional index = static_cast<std::size_t>(way);
        if (!choiceField(info.key, index, ways, Row::of(info).width)) return false;
        way = static_cast<TimedBy>(*index);
        return true;
    });
}

// Duration and speed, of which the locked one is saved and the other follows from the length.
void durationRows(const Inspected& inspected, const Bound<doc::Path>& path) {
    const double speed =
        remembered("mean speed", inspected.motion.trajectory, [&] { return meanSpeedOf(inspected.motion); });
    for (const auto& field : {TimingFields::duration, TimingFields::speed}) {
        const bool isSpeed = field.member == TimingFields::speed.member;
        const bool locked = path.all(concat("locked ", field.info.key), [&](const doc::Path& each) {
            return isSpeed == each.speed.has_value();
        });
        const auto valueOf = [&](const doc::Track& track) {
            if (const std::optional<double>& given = track.as<doc::Path>()->*field.member) return *given;
            const motion::Motion& motion = *path.form.base().find(track.id);
            if (!isSpeed) return roundTo(motion.clock().duration, 4);
            return roundTo(inspected.track.alone() ? speed : meanSpeedOf(motion), 4);
        };
        const auto lock = [&](doc::Track& track, double value) {
            doc::Path& edited = *track.as<doc::Path>();
            edited.duration = edited.speed = std::nullopt;
            edited.*field.member = value > 0 ? value : 1;
        };
        if (iconButton(locked ? icon::locked : icon::unlocked, Message("Lock {0}", Message(field.info.key)),
                       "The locked one stays as it is when points move.", false,
                       locked ? tone::accent : tone::quiet.faded(0.7)) &&
            !locked)
            inspected.track.change(field.info.label, [&](doc::Track& track) { lock(track, valueOf(track)); });
        FormulaSite formulas = inspected.track.site({field.info.key});
        if (!locked)
            formulas.valueIn = [id = inspected.id(), isSpeed](const editor::SolvedScene& scene) {
                const motion::Motion& motion = *scene.find(id);
                return roundTo(isSpeed ? meanSpeedOf(motion) : motion.clock().duration, 4);
            };
        inspected.track.field(field.info, valueOf, lock, [&](double& value) {
            const Row row = Row::of(field.info, &value, 2, true);
            const PadlockLook look(locked);
            return numberField(value, field.info, row.width) || row.scrubbed;
        });
    }
}

// Here the duration follows from the speeds, so a typed one stretches them all.
void stretchRow(const Inspected& inspected) {
    double duration = roundTo(inspected.motion.clock().duration, 4);
    doc::FieldInfo info = TimingFields::duration.info;
    info.help = "Seconds for one pass. Another duration changes all its speeds and waits to fit.";
    if (!inspected.alone() || !editor::canStretch(inspected.motion) || !valueRow(duration, info)) return;
    Form& form = inspected.track.form;
    form.change(Message(info.label), [&](doc::Document& document) {
        const motion::Motion& motion = *form.base().find(inspected.id());
        const bool byEnd = motion.track->end.has_value();
        editor::moveTimeHandle(
            document, form.base(),
            {byEnd ? editor::TimeHandle::Kind::Start : editor::TimeHandle::Kind::End, inspected.id()},
            byEnd ? motion.clock().end() - duration : motion.clock().start + duration);
    });
}

void speedRow(const Bound<doc::Path>& path, const doc::FieldInfo& info) {
    path.derivedRow(
        info, [](const doc::Path& each) { return each.speed.value_or(1); },
        [](doc::Path& each, double speed) { each.speed = speed; });
}

void limitShares(const motion::Motion& motion) {
    if (!motion.course() || motion.clock().duration == 0) return;
    using Shares = std::array<std::optional<double>, static_cast<std::size_t>(Limit::PointCap) + 1>;
    const Shares& shares = remembered("limit shares", motion.trajectory, [&] {
        Shares sums;
        for (const motion::LimitSpan& span : motion.course()->schedule.limits()) {
            std::optional<double>& sum = sums[static_cast<std::size_t>(span.limit)];
            sum = sum.value_or(0) + (span.ends - span.begins) / motion.clock().duration;
        }
        return sums;
    });
    constexpr doc::FieldInfo info{
        "limits", "Held back by",
        "The share of the pass in which each limit holds. The view and the speed graph show where."};
    bool first = true;
    for (std::size_t limit = 0; limit < shares.size(); ++limit) {
        // Each has its row even while it holds nowhere, so that the rows below stay where they are.
        if (static_cast<Limit>(limit) == Limit::None) continue;
        const view::LimitLook look = view::lookOf(static_cast<Limit>(limit));
        const double held = shares[limit].value_or(0);
        ImGui::PushID(static_cast<int>(limit));
        const float width =
            Row::of(std::exchange(first, false) ? info : doc::FieldInfo{"limit", "", ""}).width;
        ImGui::Dummy({width, ImGui::GetFrameHeight()});
        const ImVec2 from = ImGui::GetItemRectMin();
        const ImVec2 to = ImGui::GetItemRectMax();
        const std::string share = held > 0 ? concat(std::ceil(100 * held - 0.5), "%") : "";
        if (held > 0)
            ImGui::GetWindowDrawList()->AddRectFilled(from, {from.x + width * static_cast<float>(held), to.y},
                                                      packed(look.color.faded(0.2)), px(3));
        paintText({from.x + px(7), (from.y + to.y) / 2}, look.name, shares[limit] ? look.color : tone::quiet);
        paintText({to.x - px(7) - sizeOf(verbatim(share)).x, (from.y + to.y) / 2}, verbatim(share),
                  tone::label);
        ImGui::PopID();
    }
}

void driveRows(const Inspected& inspected, const Bound<doc::Path>& path) {
    using Limits = doc::Fields<doc::Drive>;
    speedRow(path, {"speed", "Top speed", "The fastest that it ever goes.", doc::Unit::Speed, doc::positive});
    const Bound<doc::Drive> drive = path.part([](auto& owner) -> auto& { return *owner.drive; });
    drive.row(Limits::acceleration);
    drive.row(Limits::braking, "as it accelerates");
    drive.row(Limits::cornering, "no limit");
    if (inspected.alone()) limitShares(inspected.motion);
}

bool hasOvershootingEase(const doc::Path& path) {
    const auto leaves = [](const std::optional<doc::Ease>& ease) {
        return ease && editor::isDrawnBeyondItsEnds(*ease);
    };
    return leaves(path.ease) || std::ranges::any_of(path.points, leaves, &doc::Point::ease);
}

} // namespace

void pathTimingRows(const Inspected& inspected, const Bound<doc::Path>& path) {
    timedByRow(inspected);
    const TimedBy way = editor::timedBy(path.value);
    const bool alike =
        path.all("timed alike", [&](const doc::Path& each) { return editor::timedBy(each) == way; });
    // A path from a file may have both times and speeds, and then needs the rows that take its times away.
    if (way == TimedBy::Times || !alike || !inspected.motion.course()) {
        durationRows(inspected, path);
        path.row(TimingFields::pace);
        path.row(TimingFields::ease);
        if (path.all("overshoots", hasOvershootingEase)) path.row(TimingFields::overshoot);
        return;
    }
    stretchRow(inspected);
    if (way == TimedBy::Drive)
        driveRows(inspected, path);
    else
        speedRow(path, {"speed", "Speed",
                        "At an end that has no speed of its own. Drag each point's on the speed graph.",
                        doc::Unit::Speed, doc::positive});
}

} // namespace arcline::ui
