#include "editor/edits/launch_edits.hpp"

#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/model/launch_figures.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"

namespace arcline::editor {
namespace {

const doc::Launch& savedLaunch(const SolvedScene& scene, Id track) {
    return std::get<doc::Launch>(scene.find(track)->track->body);
}

// With both of its figures, so also the document's gravity.
doc::Launch launchOf(const SolvedScene& scene, Id track) {
    return savedLaunch(scene, track).under(scene.document.gravity());
}

// A launch that had no gravity of its own gets none that only repeats the document's.
doc::Launch inheriting(doc::Launch launch, const SolvedScene& scene, Id track) {
    if (!savedLaunch(scene, track).gravity && launch.gravity == scene.document.gravity())
        launch.gravity.reset();
    return launch;
}

// A flight's figure, rounded. A gravity that is the launch's or the document's keeps all its digits.
double figureIn(const Flight& flight, Known figure, int decimals, const SolvedScene& scene, Id track) {
    const double gravity = savedLaunch(scene, track).gravity.value_or(scene.document.gravity());
    if (figure == Known::Gravity && std::abs(flight.gravity - gravity) <= 1e-6 * std::abs(gravity))
        return gravity;
    return roundTo(flight.measure(figure), decimals);
}

std::optional<Flight> trial(const SolvedScene& scene, Id id, const doc::Launch& launch) {
    const std::optional<motion::FlightPath> flightPath = trialPath(scene, id, launch);
    return flightPath ? std::optional(flightPath->flight) : std::nullopt;
}

bool isSameArc(const Flight& a, const Flight& b) {
    return std::abs(a.duration - b.duration) <= 2e-5 * a.duration &&
           glm::distance(a.launchVelocity, b.launchVelocity) <= 2e-5 * (1 + glm::length(a.launchVelocity));
}

doc::Launch withFigures(doc::Launch launch, const KnownPair& pair, const std::array<double, 2>& values) {
    for (const Known figure : allFigures)
        figureOf(launch, figure).reset();
    for (std::size_t i = 0; i < 2; ++i)
        figureOf(launch, pair[i]) = values[i];
    return launch;
}

// Tries short numbers first, and both arcs.
std::optional<doc::Launch> describing(const Flight& flight, const SolvedScene& scene, Id track,
                                      const KnownPair& pair) {
    for (const int decimals : {2, 4, 6, 15}) {
        doc::Launch launch = withFigures(launchOf(scene, track), pair,
                                         {figureIn(flight, pair[0], decimals, scene, track),
                                          figureIn(flight, pair[1], decimals, scene, track)});
        for (const Arc arc : {Arc::Low, Arc::High}) {
            launch.arc = arc;
            if (const auto flightPath = trial(scene, track, launch);
                flightPath && isSameArc(flight, *flightPath))
                return inheriting(launch, scene, track);
        }
    }
    return std::nullopt;
}

} // namespace

KnownPair lockedPair(const doc::Launch& launch) {
    return givenPair(launch.under(0)).value_or(KnownPair{Known::Gravity, Known::Duration});
}

std::optional<double> shownFigure(const SolvedScene& scene, Id track, Known figure) {
    const doc::Launch launch = launchOf(scene, track);
    const motion::FlightPath* flightPath = scene.find(track)->flightPath();
    if (figureOf(launch, figure) || !flightPath) return figureOf(launch, figure);
    return roundTo((launch.to ? flightPath->flight : flightPath->covered()).measure(figure), 4);
}

doc::Launch withTypedFigure(const SolvedScene& scene, Id track, Known figure, double value,
                            std::optional<Known> kept) {
    doc::Launch launch = launchOf(scene, track);
    const bool needsGravity = launch.apex || launch.angle || (launch.upwardVelocity && !launch.duration);
    const std::optional<double> speed = shownFigure(scene, track, Known::Speed);
    if (figure == Known::Gravity && value == 0 && launch.to && needsGravity && speed) {
        launch = withFigures(launch, {Known::Gravity, Known::Speed}, {0, *speed}); // A straight shot.
    } else if (figureOf(launch, figure)) {
        figureOf(launch, figure) = value;
    } else {
        const Known partner = pairWith(launch, figure, kept)[0];
        // Only gravity can be a partner without being locked, and a derived one may be of no use.
        double other = shownFigure(scene, track, partner).value_or(0);
        if (!figureOf(launch, partner) && other <= 0) other = scene.document.gravity();
        launch = withFigures(launch, {partner, figure}, {other, value});
        if (partner != Known::Speed) launch.arc = Arc::Low;
    }
    if (figure == Known::Gravity && value == scene.document.gravity()) launch.gravity.reset();
    return inheriting(launch, scene, track);
}

KnownPair pairWith(const doc::Launch& launch, Known figure, std::optional<Known> preferred) {
    const KnownPair locked = lockedPair(launch);
    if (preferred != locked[0] && preferred != locked[1]) preferred.reset();
    for (const Known partner : {preferred.value_or(locked[0]), locked[0], locked[1], Known::Gravity}) {
        if (isSolvablePair(partner, figure)) return {partner, figure};
    }
    return {Known::Duration, figure};
}

Expected<doc::Launch> relocked(const SolvedScene& scene, Id track, const KnownPair& pair) {
    const motion::FlightPath* flightPath = scene.find(track)->flightPath();
    if (!flightPath) {
        // There is no arc to keep, so the new pair starts from a flight that always works.
        doc::Launch launch = launchOf(scene, track);
        const double gravity = launch.gravity > 0 ? *launch.gravity : motion::someGravity(scene.document);
        const auto flight =
            trial(scene, track, withFigures(launch, {Known::Gravity, Known::Apex}, {gravity, 2}));
        const auto described = flight ? describing(*flight, scene, track, pair) : std::nullopt;
        return described ? Expected<doc::Launch>(*described)
                         : Failure{"these two figures fix no flight between these ends"};
    }
    if (const auto launch = describing(flightPath->flight, scene, track, pair)) return *launch;
    return Failure{Message("{0} and {1} cannot describe this arc. {2}", Message(doc::infoOf(pair[0]).key),
                           Message(doc::infoOf(pair[1]).key),
                           flightPath->flight.gravity <= 0
                               ? "They need gravity above 0"
                               : "Raise it until it lands coming down, or lock another figure")};
}

void setFigure(doc::Document& document, const SolvedScene& scene, Id track, Known figure, double value) {
    auto& launch = std::get<doc::Launch>(document.edit(track).body);
    const motion::FlightPath* flightPath = scene.find(track)->flightPath();
    const KnownPair locked = lockedPair(launch);
    if (figureOf(launch, figure)) figureOf(launch, figure) = value;
    if (figureOf(launch, figure) || !flightPath || !launch.to) return;

    if (figure == Known::Angle && locked[0] != Known::Gravity) {
        figure = Known::UpwardVelocity;
        value = roundTo(std::tan(toRadians(value)) * groundLength(flightPath->flight.launchVelocity), 2);
    }
    const KnownPair pair = pairWith(launch, figure);
    const doc::Launch direct =
        inheriting(withFigures(launch, pair, {figureIn(flightPath->flight, pair[0], 9, scene, track), value}),
                   scene, track);
    const std::optional<Flight> flight = trial(scene, track, direct);
    launch = flight ? describing(*flight, scene, track, locked).value_or(direct) : direct;
}

void applyFix(doc::Launch& launch, const motion::Fix& fix) {
    if (fix.figure)
        figureOf(launch, *fix.figure) = fix.value;
    else
        launch.floor = fix.value;
}

void setThrown(doc::Launch& launch, const SolvedScene& scene, Id track, bool thrown) {
    const motion::Motion& motion = *scene.find(track);
    const double gravity = motion::someGravity(scene.document);
    const motion::FlightPath* flightPath = motion.flightPath();
    const Vec3 start = motion::unmodified(motion.trajectory)->position(motion.clock().start);
    const Flight flight =
        flightPath ? flightPath->flight : Flight{start, start + 10.0 * unitX, {5, gravity, 0}, 2, gravity};
    launch = withFigures(launch, {Known::Gravity, Known::Duration},
                         {figureIn(flight, Known::Gravity, 4, scene, track), roundTo(flight.duration, 4)});
    launch.arc = Arc::Low;
    launch.velocity = thrown && !launch.from.linked() ? rounded(flight.launchVelocity, 4)
                                                      : Vec3(0); // From a carrier, it drops.
    launch.floor = thrown ? roundTo(flight.to.y, 4) : launch.rebounds() ? launch.floor : 0;
    launch.inherit = 1;
    if (launch.bounces) launch.bounces->bank.reset();
    launch.to = thrown ? std::nullopt : std::optional(doc::Place{rounded(flight.to, 4)});
    if (thrown) launch.duration.reset();
    if (thrown && flight.gravity <= 0) launch.gravity = gravity;
    launch = inheriting(launch, scene, track);
}

std::optional<motion::FlightPath> trialPath(const SolvedScene& scene, Id id, const doc::Launch& launch) {
    const motion::Motion& motion = *scene.find(id);
    if (motion.status.kind == motion::Status::Kind::Blocked) return std::nullopt;
    doc::Track track = *motion.track;
    track.body = launch;
    track.copies.reset();
    const auto siteOf = [&](const doc::Place& place) {
        const motion::Motion* other = scene.find(place.track);
        return other ? motion::Site{place.offset, other->trajectory, other->poser}
                     : motion::Site{place.offset};
    };
    const motion::LaunchOutcome outcome =
        motion::solveLaunch({track, motion.anchor, siteOf(launch.from),
                             siteOf(launch.to.value_or(doc::Place{})), scene, scene.document.plane});
    return outcome.trajectory ? std::optional(outcome.trajectory->flightPath()) : std::nullopt;
}

std::optional<Flight> otherArc(const SolvedScene& scene, Id track) {
    doc::Launch launch = launchOf(scene, track);
    const motion::FlightPath* flightPath = scene.find(track)->flightPath();
    if (!flightPath || !launch.to) return std::nullopt;
    launch.arc = launch.arc == Arc::Low ? Arc::High : Arc::Low;
    const std::optional<Flight> flight = trial(scene, track, launch);
    return flight && !isSameArc(*flight, flightPath->flight) ? flight : std::nullopt;
}

OnHit onHitOf(const doc::Launch& launch) {
    return launch.rebounds() ? OnHit::Bounce : launch.stopAt ? OnHit::Stop : OnHit::Pass;
}

void setOnHit(doc::Launch& launch, OnHit onHit) {
    launch.stopAt = onHit == OnHit::Stop ? std::optional(doc::StopAt::Obstacles) : std::nullopt;
    if (onHit == OnHit::Bounce) {
        if (!launch.bounces) launch.bounces = doc::Bounces{2, 0.5, 0.2};
        launch.bounces->on = doc::BounceOn::Obstacles;
    } else if (launch.rebounds()) {
        launch.bounces.reset();
    }
}

void detach(doc::Document& document, const SolvedScene& scene, Id track, LaunchEnd end,
            const Vec3& position) {
    doc::Track& edited = document.edit(track);
    auto& launch = std::get<doc::Launch>(edited.body);
    doc::Place& place = end == LaunchEnd::From ? launch.from : *launch.to;
    const Id carrier = std::exchange(place.track, Id::None);
    place.offset = position;
    const doc::Time anchor = edited.anchor();
    if (carrier == Id::None || anchor.track != carrier || edited.end.has_value() != (end == LaunchEnd::To))
        return;
    const std::optional<std::size_t> own = findOwnMarker(document, edited);
    setAnchor(edited, edited.end.has_value(), {roundTo(scene.find(track)->anchor, 3)});
    if (own) removeMarker(document, scene, carrier, *own);
}

void attach(doc::Document& document, const SolvedScene& scene, Id track, LaunchEnd end, Id other,
            double sceneTime, const std::string& marker) {
    detach(document, scene, track, end, Vec3(0));
    doc::Track& edited = document.edit(track);
    auto& launch = std::get<doc::Launch>(edited.body);
    (end == LaunchEnd::From ? launch.from : *launch.to) = {Vec3(0), other};
    if (edited.anchor().linked() || scene.find(other)->track->traits().still) return;
    std::string name = marker;
    const std::string own = ownMarkerName(edited.name, end == LaunchEnd::To);
    const auto has = [&](const std::string& wanted) {
        const std::vector<doc::Marker>& markers = document.find(other)->markers;
        return std::ranges::find(markers, wanted, &doc::Marker::name) != markers.end();
    };
    if (name.empty() || (name == own && !has(own))) {
        name = has(own) ? freeMarkerName(*scene.find(other), own) : own;
        document.edit(other).markers.push_back(markerAt(*scene.find(other), sceneTime, name));
    }
    setAnchor(edited, end == LaunchEnd::To, {0, other, name});
}

} // namespace arcline::editor
