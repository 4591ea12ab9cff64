#include "editor/session/session.hpp"

#include "document/formulas/driven.hpp"
#include "document/io/saveable.hpp"
#include "document/model/rules.hpp"
#include "editor/channels/keys.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/ties.hpp"
#include "editor/folders/folder_tree.hpp"
#include "editor/session/locks.hpp"
#include "editor/session/settle_timing.hpp"
#include "motion/build/open.hpp"

#include <cstdint>
#include <unordered_set>
#include <utility>

namespace arcline::editor {
namespace {

bool exists(const Handle& handle, const doc::Document& document) {
    const doc::Track* track = document.find(handle.owner);
    if (!track) return document.findObstacle(handle.owner) != nullptr;
    if (handle.kind == Handle::Kind::Marker) return handle.index < track->markers.size();
    if (handle.kind == Handle::Kind::Key) return hasKey(*track, handle);
    if (handle.kind == Handle::Kind::Step)
        return track->as<doc::Sequence>() && handle.index < track->as<doc::Sequence>()->steps.size();
    if (handle.kind == Handle::Kind::Amplitude) return handle.index < track->modifiers.size();
    if (handle.kind == Handle::Kind::Fix)
        return track->as<doc::Feed>() && handle.index < track->as<doc::Feed>()->fixes.size();
    return !handle.isOnPoint() ||
           (track->as<doc::Path>() && handle.index < track->as<doc::Path>()->points.size());
}

// A selected point stays selected when others come or go before it.
Handle followPoint(Handle handle, const doc::Document& before, const doc::Document& after) {
    const doc::Track* now = handle.isOnPoint() && exists(handle, before) ? after.find(handle.owner) : nullptr;
    if (!now || !now->as<doc::Path>()) return handle;
    const Id point = before.find(handle.owner)->as<doc::Path>()->points[handle.index].id;
    const auto& points = now->as<doc::Path>()->points;
    if (handle.index < points.size() && points[handle.index].id == point) return handle;
    handle.index =
        static_cast<std::size_t>(std::ranges::find(points, point, &doc::Point::id) - points.begin());
    return handle;
}

void dropBrokenFolders(Selection& selection, const doc::Document& document) {
    const std::unordered_set<Id> chosen(selection.items.begin(), selection.items.end());
    std::erase_if(selection.folders, [&](const std::string& folder) {
        const std::vector<Id> items = itemsIn(document, folder);
        return selection.handle || folder.empty() || items.empty() ||
               !std::ranges::all_of(items, [&](Id item) { return chosen.contains(item); });
    });
}

Expected<void> checkRules(const SolvedScene& scene) {
    if (const motion::Motion* invalid = scene.firstInvalid())
        return Failure{motion::describeFailure(*invalid)};
    for (const doc::Obstacle& obstacle : scene.document.obstacles) {
        if (auto sound = doc::checkRules(obstacle); !sound) return sound;
    }
    return {};
}

// A file plays its own values, so those must work whichever variant is shown.
Expected<void> checkOwnValues(const SolvedScene& scene) {
    if (scene.document.tuning == doc::Tuning{}) return {};
    const Expected<SolvedScene> plain = motion::retuned(scene, {}, {.simulate = false});
    if (plain) return {};
    return Failure{Message("with the default values, {0}", plain.error().message)};
}

std::size_t formulaCount(const doc::Track& track) {
    std::size_t count = 0;
    doc::forEachFormula(track, [&](const doc::Extra& /*formula*/) { ++count; });
    return count;
}

// The first track that has fewer formulas than it had, or null.
const doc::Track* findLostFormula(const SolvedScene& before, const doc::Document& after) {
    for (std::size_t i = 0; i < after.tracks.size(); ++i) {
        const doc::Track& track = *after.tracks[i];
        if (i < before.document.tracks.size() && before.document.tracks[i] == after.tracks[i]) continue;
        const motion::Motion* was = before.find(track.id);
        if (const std::size_t had = was ? formulaCount(*was->track) : 0; had > 0 && formulaCount(track) < had)
            return &track;
    }
    return nullptr;
}

} // namespace

Session::Session() {
    reset(motion::build({}));
}

void Session::reset(SolvedScene scene) {
    scene_ = std::make_shared<const SolvedScene>(std::move(scene));
    select({});
    steps_ = {Step{}};
    committed_ = document();
    saved_ = position_ = othersChanges_ = 0;
    refusal_ = {};
}

void Session::select(Selection selection) {
    std::erase_if(selection.items,
                  [&](Id item) { return !scene_->find(item) && !document().findObstacle(item); });
    if (selection.handle.owner != selection.primary() || !exists(selection.handle, document()))
        selection.handle = {};
    std::erase_if(selection.others, [&](const Handle& other) {
        return other == selection.handle || !selection.has(other.owner) || !exists(other, document());
    });
    if (!selection.handle && !selection.others.empty())
        selection = Selection::of(std::move(selection.others));
    if (!selection.items.empty() || !document().findScenery(selection.scenery)) selection.scenery = Id::None;
    if (!selection.folders.empty()) dropBrokenFolders(selection, document());
    selection_ = std::move(selection);
    ++selectionVersion_;
}

void Session::show(std::shared_ptr<const SolvedScene> scene) {
    selection_.handle = followPoint(selection_.handle, document(), scene->document);
    for (Handle& other : selection_.others)
        other = followPoint(other, document(), scene->document);
    scene_ = std::move(scene);
    select(selection_);
}

void Session::showVariant(const std::string& name) {
    if (busy_) return;
    Expected<SolvedScene> other = motion::retuned(*scene_, {name}, {.simulate = false});
    refusal_ = other.error().message;
    if (other) show(std::make_shared<const SolvedScene>(std::move(*other)));
}

bool Session::apply(Message label, const Edit& edit) {
    Transaction transaction(*this, std::move(label));
    transaction.isGesture_ = false;
    if (!transaction.update(edit)) return false;
    return transaction.commit();
}

void Session::record(Message label, Selection before) {
    steps_.resize(position_ + 1);
    if (saved_ > position_) saved_.reset();
    if (undidOthersChanges()) othersChanges_ = SIZE_MAX;
    steps_.push_back({std::move(label), Delta(document(), committed_), std::move(before), selection_});
    committed_ = document();
    ++position_;
}

Message Session::undoLabel() const {
    return steps_[position_].label;
}

Message Session::redoLabel() const {
    return position_ + 1 < steps_.size() ? steps_[position_ + 1].label : Message();
}

void Session::goTo(std::size_t position, const Selection& selection) {
    while (position_ != position) {
        Delta& across = steps_[position < position_ ? position_-- : ++position_].across;
        doc::Document beyond = across.appliedTo(committed_);
        across = Delta(beyond, committed_);
        committed_ = std::move(beyond);
    }
    const doc::Tuning shown = document().tuning;
    scene_ =
        std::make_shared<const SolvedScene>(motion::build(committed_, scene_.get(), {.simulate = false}));
    if (shown != committed_.tuning) showVariant(shown.variant);
    refusal_ = {};
    select(selection);
}

void Session::undo() {
    if (busy_ || position_ == 0) return;
    steps_[position_].after = selection_;
    goTo(position_ - 1, steps_[position_].before);
}

void Session::redo() {
    if (!busy_ && position_ + 1 < steps_.size()) goTo(position_ + 1, steps_[position_ + 1].after);
}

void Session::changeExportsInHistory(const std::function<void(Json&)>& change) {
    for (Step& step : steps_)
        change(step.across.exports());
}

void Session::goToStep(std::size_t step) {
    if (busy_ || step >= steps_.size() || step == position_) return;
    if (step < position_) steps_[position_].after = selection_;
    goTo(step, step < position_ ? steps_[step + 1].before : steps_[step].after);
}

Transaction::Transaction(Session& session, Message label)
    : session_(session), label_(std::move(label)), base_(session.scene_), selection_(session.selection_),
      open_(!std::exchange(session.busy_, true)) {}

Transaction::~Transaction() {
    if (open_) rollBack();
}

void Transaction::rollBack() {
    open_ = false;
    session_.scene_ = base_;
    session_.select(selection_);
    session_.busy_ = false;
}

// Gives what to tell the user, if anything.
Expected<Message> Transaction::settleFormulas(doc::Document& document) const {
    const Expected<doc::Overruled> overruled = doc::applyFormulas(document, &base_->document);
    if (!overruled) return overruled.error();
    if (const doc::Track* loser = isGesture_ ? findLostFormula(*base_, document) : nullptr)
        return Failure{Message("this would take a formula from {0}. Type a number over the formula first",
                               inQuotes(loser->name))};
    return overruled->held.empty() ? overruled->dropped : overruled->held;
}

bool Transaction::update(const Edit& edit) {
    if (!open_) return false;
    doc::Document document = base_->document;
    edit(document);
    settleTimings(document, *base_);
    const Expected<Message> remark = settleFormulas(document);
    if (const auto saveable = remark ? doc::checkSaveable(base_->document, document) : remark.error();
        !saveable) {
        session_.refusal_ = saveable.error().message;
        return false;
    }
    const auto solve = [&](const doc::Document& edited, const SolvedScene& last) {
        return std::make_shared<const SolvedScene>(motion::build(edited, &last, {.simulate = false}));
    };
    auto scene = solve(document, *session_.scene_);
    while (freezeLooseKeys(document, *base_, *scene))
        scene = solve(document, *scene);
    if (const std::optional<doc::Document> followed = withHandlesFollowingTies(document, *scene))
        scene = solve(*followed, *scene);
    // A locked track follows its parameters, as it follows what it is tied to.
    Expected<void> allowed =
        doc::haveSameValues(base_->document, document) ? checkLocks(*base_, *scene) : Expected<void>();
    if (allowed) allowed = checkRules(*scene);
    if (const motion::Motion* stalled = allowed ? findStalledPath(*base_, *scene) : nullptr)
        allowed = Failure{motion::describeFailure(*stalled)};
    session_.refusal_ = allowed ? *remark : allowed.error().message;
    if (allowed) session_.show(std::move(scene));
    return static_cast<bool>(allowed);
}

bool Transaction::commit() {
    if (!open_) return false;
    const bool changed = session_.document() != base_->document;
    // Only now, since it solves the scene once more.
    if (const Expected<void> sound = changed ? checkOwnValues(session_.scene()) : Expected<void>(); !sound) {
        session_.refusal_ = sound.error().message;
        rollBack();
        return false;
    }
    open_ = session_.busy_ = false;
    if (changed)
        session_.record(std::move(label_), std::move(selection_));
    else
        session_.scene_ = base_;
    return true;
}

} // namespace arcline::editor
