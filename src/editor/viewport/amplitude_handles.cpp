#include "editor/viewport/amplitude_handles.hpp"

#include "editor/edits/modifier_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "motion/finish/modified.hpp"

namespace arcline::editor {
namespace {

// Apart from the other modifiers' handles, and from the middle, where points and an apex often are.
double amplitudeTime(const motion::Motion& motion, std::size_t index) {
    const doc::Modifier& modifier = motion.track->modifiers[index];
    const motion::Clock& clock = motion.clock();
    const TimeRange span = blockOf(motion, modifier).value_or(TimeRange{clock.start, clock.end()});
    const double share = modifier.decay ? 0 : 0.25 + std::fmod(0.15 + 0.31 * static_cast<double>(index), 0.5);
    const double wanted = (span.to - span.from) * share;
    const double frequency = motion::playedFrequency(modifier, clock);
    if (modifier.type == doc::Modifier::Type::Noise || frequency == 0) return span.from + wanted;
    const double first = 0.25 - modifier.phase / 360;
    const double crest =
        (std::max(std::round(wanted * frequency - first), std::ceil(-first)) + first) / frequency;
    return span.from + (crest <= span.to - span.from ? crest : wanted);
}

} // namespace

std::optional<PlacedHandle> amplitudeHandleOf(const motion::Motion& motion, std::size_t modifier) {
    const doc::Modifier& own = motion.track->modifiers[modifier];
    const auto* modified = dynamic_cast<const motion::ModifiedTrajectory*>(motion.trajectory.get());
    if (!modified || !own.acts() || own.on != doc::Modifier::On::Position) return std::nullopt;
    const motion::Moment moment = motion.timing().at(amplitudeTime(motion, modifier), 0);
    const Vec3 foot = motion::unmodified(motion.trajectory)->place(moment);
    const Vec3 reach = own.usesOwnAxes() ? modified->axesAt(moment) * own.amplitude : own.amplitude;
    return PlacedHandle{
        {Handle::Kind::Amplitude, motion.track->id, modifier}, foot + reach, foot, directionOr(reach, unitY)};
}

void growAmplitude(doc::Modifier& modifier, double distance, int decimals) {
    // Never quite nothing, which would lose the direction and the handle.
    const double least = 2 * std::pow(10.0, -decimals - 1);
    const double length = glm::length(modifier.amplitude);
    if (distance != 0)
        modifier.amplitude =
            rounded(modifier.amplitude * (std::max(length + distance, least) / length), decimals + 1);
}

} // namespace arcline::editor
