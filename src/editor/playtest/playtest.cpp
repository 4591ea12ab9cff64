#include "editor/playtest/playtest.hpp"

#include "base/text.hpp"
#include "editor/numbers.hpp"
#include "editor/session/simulation.hpp"
#include "editor/tools/move_tool.hpp"
#include "editor/viewport/viewport.hpp"
#include "motion/emitter/chased_way.hpp"

namespace arcline::editor {
namespace {

constexpr double longestPlaytest = 3600;
constexpr double longestHeroMove = 1.0 / 50; // Seconds in which a shot is taken to go straight.
constexpr double usualHeroPixels = 8;        // The radius of a hero that has none.

class PlaytestTool final : public Tool {
public:
    explicit PlaytestTool(Playtest& playtest) : playtest_(playtest) {}

    Clicks clicks() const override { return Clicks::Anywhere; }
    Message hint() const override { return "Move the mouse: dodge  ·  Click or Esc: finish"; }
    void follow(const Camera& camera, const Pointer& pointer) override { playtest_.follow(camera, pointer); }
    std::unique_ptr<Tool> click(const Hover& /*hover*/) override { return std::make_unique<MoveTool>(); }

private:
    Playtest& playtest_;
};

// What a track chases or aims at, if anything.
Id quarryOf(const doc::Track& track, const doc::Document& document) {
    if (const doc::Track* missile = motion::missileOf(track, document))
        return missile->as<doc::Missile>()->target.track;
    const auto* emitter = track.as<doc::Emitter>();
    return emitter && emitter->aim ? emitter->aim->track : Id::None;
}

} // namespace

const motion::Motion* Playtest::chooseHero() const {
    const SolvedScene& scene = needs_.session.scene();
    const auto canBeHero = [](const motion::Motion* motion) {
        return motion && motion->status.solved() && motion->track->traits().hasObject &&
               !motion->track->part && !motion->track->as<doc::Missile>() && !motion->emitter();
    };
    const auto quarry = [&](const doc::Track& track) { return scene.find(quarryOf(track, scene.document)); };
    const motion::Motion* selected = needs_.session.selectedMotion();
    if (selected && canBeHero(quarry(*selected->track))) return quarry(*selected->track);
    // A gunner is more likely to be selected for tuning than to be played, if something is aimed at.
    const auto isFiredFrom = [&](const auto& track) {
        return quarry(*track) && track->home().track == selected->track->id;
    };
    if (canBeHero(selected) && std::ranges::none_of(scene.document.tracks, isFiredFrom)) return selected;
    for (const auto& track : scene.document.tracks) {
        if (canBeHero(quarry(*track))) return quarry(*track);
    }
    if (canBeHero(selected)) return selected;
    for (const auto& motion : scene.motions) {
        if (motion->track->as<doc::Anchor>() && canBeHero(motion.get())) return motion.get();
    }
    return nullptr;
}

void Playtest::start() {
    needs_.simulation.finish();
    const motion::Motion* chosen = chooseHero();
    if (!chosen) return;
    threats_.clear();
    scene_ = needs_.session.sharedScene();
    const TimeRange span = spanOf(*scene_);
    spanEnds_ = span.to;
    mouse_ = chosen->position(span.from);
    const double pixel = needs_.viewport.camera.lens().unitsPerPixel(mouse_);
    const double radius = chosen->track->bodyRadius();
    run_ = Run{{chosen->track->id, radius > 0 ? radius : roundStep(usualHeroPixels * pixel)}, pixel};
    run_->frames = {{span.from, mouse_}};
    threats_ = makeThreats(*scene_, run_->hero);
    for (const auto& threat : threats_)
        run_->threats.push_back(threat->motion().track->id);
    begun_ = false;
    needs_.playback.time = span.from;
    needs_.playback.playing = false;
    needs_.playback.range.reset();
    needs_.session.select({}); // Its handles would stand where the hero no longer is.
    needs_.viewport.use<PlaytestTool>(*this);
}

void Playtest::stop() {
    if (!running()) return;
    threats_.clear();
    scene_.reset();
    needs_.playback.playing = false;
    if (needs_.viewport.uses<PlaytestTool>()) needs_.viewport.putToolDown();
    if (needs_.session.scene().find(run_->hero.id) && needs_.session.selection().items.empty())
        needs_.session.select(Selection::of(run_->hero.id));
    if (run_->frames.size() < 2) run_.reset();
}

void Playtest::follow(const Camera& camera, const Pointer& pointer) {
    if (!running() || !pointer.over) return;
    mouse_ = camera.onPlane(pointer.position, mouse_, camera.workingNormal()).value_or(mouse_);
    if (std::exchange(begun_, true)) return;
    run_->frames.front().position = mouse_;
    needs_.playback.playing = true;
}

void Playtest::update() {
    if (run_ && !needs_.session.scene().find(run_->hero.id)) {
        stop();
        dismiss();
    }
    if (!running()) return;
    const Playback& playback = needs_.playback;
    const double now = run_->frames.back().time;
    const bool scrubbed = playback.time < now || (playback.time > now && !playback.playing);
    if (scrubbed || !needs_.viewport.uses<PlaytestTool>() ||
        needs_.session.document().tracks != scene_->document.tracks)
        return stop();
    if (playback.time > now) advanceTo(std::min(playback.time, now + longestPlaytest));
    const bool over = !threats_.empty() && playback.time > spanEnds_ &&
                      std::ranges::all_of(threats_, [](const auto& threat) { return threat->finished(); });
    constexpr double lastLook = 0.5; // For the last hit's flash.
    if ((over && (run_->hits.empty() || playback.time > run_->hits.back().time + lastLook)) ||
        run_->seconds() >= longestPlaytest)
        stop();
}

void Playtest::advanceTo(double time) {
    const Run::Frame last = run_->frames.back();
    const HeroMove whole{last.time, time, last.position, mouse_};
    const double parts = std::ceil((time - last.time) / longestHeroMove);
    for (int part = 0; part < parts; ++part) {
        const double from = std::lerp(last.time, time, part / parts);
        const double to = std::lerp(last.time, time, (part + 1) / parts);
        for (const auto& threat : threats_)
            threat->advance({from, to, whole.at(from), whole.at(to)}, run_->hits);
    }
    std::size_t inFlight = 0;
    for (const auto& threat : threats_)
        inFlight += threat->places().size();
    run_->frames.push_back({time, mouse_, inFlight});
    run_->mostInFlight = std::max(run_->mostInFlight, inFlight);
}

bool Playtest::standsInFor(Id track) const {
    return running() && (track == run_->hero.id || std::ranges::any_of(threats_, [&](const auto& threat) {
                             return threat->isLive() && threat->motion().track->id == track;
                         }));
}

void Playtest::keep() {
    stop();
    if (!run_) return;
    Session& session = needs_.session;
    Id track = Id::None;
    if (!session.apply("Keep the run", [&](doc::Document& document) {
            track = keepRun(document, *run_, run_->hero.id == kept_);
        }))
        return;
    kept_ = track;
    session.select(Selection::of(track));
    needs_.notice = Message("Kept the run as {0}, which the shots now go for.",
                            inQuotes(session.document().find(track)->name));
    dismiss();
}

} // namespace arcline::editor
