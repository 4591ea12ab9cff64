#pragma once

#include "editor/session/delta.hpp"
#include "editor/session/in_place.hpp"
#include "editor/session/selection.hpp"
#include "motion/build/build.hpp"

#include <functional>

namespace arcline::editor {

using motion::SolvedScene;
/// Changes a copy of the document.
using Edit = std::function<void(doc::Document&)>;

/// The open document with its history and selection. The document is always valid: an edit that would make it
/// otherwise is refused.
class Session {
public:
    Session();

    /// Starts over with a document that counts as saved.
    void reset(SolvedScene scene);

    const SolvedScene& scene() const { return *scene_; }
    const std::shared_ptr<const SolvedScene>& sharedScene() const { return scene_; }
    const doc::Document& document() const { return scene_->document; }

    const Selection& selection() const { return selection_; }
    /// Leaves out whatever does not exist.
    void select(Selection selection);
    /// Rises whenever the selection may have changed, which is cheaper to ask than comparing a large one.
    std::size_t selectionVersion() const { return selectionVersion_; }
    /// Null when the primary item is not a track.
    const motion::Motion* selectedMotion() const { return scene_->find(selection_.primary()); }

    /// The play whose track is being edited where it plays. The viewport drops it once that is not selected.
    PlayOf inPlace;

    /// Takes the same document with its simulations run, in place of a stale scene.
    void showSimulated(std::shared_ptr<const SolvedScene> scene) { scene_ = std::move(scene); }

    /// Shows the numbers of a variant, or with no name the document's own. It is no edit, and no undo step.
    void showVariant(const std::string& name);

    /// One whole undo step. False if it was refused.
    bool apply(Message label, const Edit& edit);
    /// Why the last edit was refused, or what a formula kept from it; else empty.
    const Message& refusal() const { return refusal_; }
    void refuse(Message reason) { refusal_ = std::move(reason); }

    /// A transaction is open.
    bool busy() const { return busy_; }
    /// Empty when there is nothing to undo, or to redo.
    Message undoLabel() const;
    Message redoLabel() const;
    void undo();
    void redo();
    /// The steps, of which the first is the document as it was opened, and the one that is shown.
    std::size_t stepCount() const { return steps_.size(); }
    Message stepLabel(std::size_t step) const { return steps_[step].label; }
    std::size_t step() const { return position_; }
    /// The name of the track that a step changed, added or deleted, if that is only one.
    std::string_view stepSubject(std::size_t step) const { return steps_[step].across.subject(); }
    /// Undoes or redoes as far as that step.
    void goToStep(std::size_t step);

    /// Changes the `exports` that undo and redo would bring back.
    void changeExportsInHistory(const std::function<void(Json&)>& change);

    bool modified() const { return saved_ != position_; }
    void markSaved() { saved_ = position_; }
    /// No step equals the file any more.
    void markUnsaved() { saved_.reset(); }
    /// The present step has taken in someone else's changes, which the steps before it lack.
    void markOthersChanges() { othersChanges_ = position_; }
    void forgetOthersChanges() { othersChanges_ = 0; }
    bool undidOthersChanges() const { return position_ < othersChanges_; }

private:
    friend class Transaction;
    struct Step {
        Message label;
        Delta across; // To the document on its other side: back while it is done, and on while it is undone.
        Selection before;
        Selection after;
    };
    void show(std::shared_ptr<const SolvedScene> scene);
    void record(Message label, Selection before);
    void goTo(std::size_t position, const Selection& selection);

    std::shared_ptr<const SolvedScene> scene_;
    Selection selection_;
    std::size_t selectionVersion_ = 0;
    std::vector<Step> steps_;
    doc::Document committed_; // The document at `position_`.
    std::size_t position_ = 0;
    std::optional<std::size_t> saved_;
    std::size_t othersChanges_ = 0; // The first step that has them; past every step once it is dropped.
    Message refusal_;
    bool busy_ = false;
};

/// One gesture's changes: shown as they are made, one undo step when committed, rolled back otherwise.
class Transaction {
public:
    /// While another is open, this one does nothing.
    Transaction(Session& session, Message label);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    /// The scene as it was when the gesture began.
    const SolvedScene& base() const { return *base_; }
    /// Replaces the gesture's effect so far with `edit`, applied to the base. If the result is invalid the
    /// last valid one stays, and this is false.
    bool update(const Edit& edit);
    /// Records no step if nothing changed. False, and rolled back, if the result holds only for the variant
    /// that is shown.
    bool commit();

private:
    friend class Session;
    void rollBack();
    Expected<Message> settleFormulas(doc::Document& document) const;

    Session& session_;
    Message label_;
    std::shared_ptr<const SolvedScene> base_;
    Selection selection_;
    bool open_;
    bool isGesture_ = true;
};

} // namespace arcline::editor
