// The figures that fix the arc of one launch or of several, each with its padlock.
#include "base/text.hpp"
#include "document/formulas/formula.hpp"
#include "document/model/launch_figures.hpp"
#include "editor/edits/across_variants.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/numbers.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/number_text.hpp"

#include <imgui_internal.h>

namespace arcline::ui {
namespace {

using doc::Id;

// The frame in which a launch's figure was last typed or locked, for as long as the editor runs.
int& frameOfSetting(Id track, Known figure) {
    const std::array key{static_cast<std::uint32_t>(track), static_cast<std::uint32_t>(figure)};
    return *ImGui::GetStateStorage()->GetIntRef(ImHashData(key.data(), sizeof key));
}

class FigureRows {
public:
    FigureRows(Form& form, const editor::Session& session, const std::vector<Id>& ids)
        : form_(form), scene_(session.sharedScene()), ids_(ids),
          summary_(remembered("figures", selectionKey(session), [&] { return summarise(); })) {}

    void draw() {
        for (const Known figure : allFigures) {
            if (figure == Known::Gravity || summary_.aimed == ids_.size())
                field(figure);
            else if (ids_.size() == 1)
                readout(figure);
            if (figure == Known::Gravity) gravityNote();
        }
        if (summary_.aimed == ids_.size()) parabolaButton();
    }

private:
    struct Figure {
        std::optional<double> value; // The last launch's.
        bool mixed = false;
        std::size_t locked = 0;
    };
    struct Summary {
        std::array<Figure, allFigures.size()> figures;
        std::size_t aimed = 0;
        std::size_t inheriting = 0;
        std::size_t differing = 0; // Those whose gravity is not the number that the document has.
    };

    static const doc::Launch& launchIn(const editor::SolvedScene& scene, Id id) {
        return std::get<doc::Launch>(scene.find(id)->track->body);
    }
    const Figure& about(Known figure) const { return summary_.figures[static_cast<std::size_t>(figure)]; }
    bool allLock(Known figure) const { return about(figure).locked == ids_.size(); }

    Summary summarise() const {
        Summary summary;
        for (const Id id : ids_) {
            const doc::Launch& launch = launchIn(*scene_, id);
            summary.aimed += launch.to ? 1 : 0;
            summary.inheriting += launch.usesDocumentGravity() ? 1 : 0;
            const double usual = scene_->document.gravity();
            const double own = editor::shownFigure(*scene_, id, Known::Gravity).value_or(usual);
            summary.differing += std::abs(own - usual) > 1e-4 * std::abs(usual) ? 1 : 0;
            const doc::Launch whole = launch.under(0);
            for (const Known known : allFigures) {
                Figure& figure = summary.figures[static_cast<std::size_t>(known)];
                const std::optional<double> value = editor::shownFigure(*scene_, id, known);
                figure.mixed = figure.mixed || (id != ids_.front() && value != figure.value);
                figure.value = value;
                figure.locked += figureOf(whole, known) ? 1 : 0;
            }
        }
        return summary;
    }

    // Of the locked two, the one that was set later. Gravity, if neither has been.
    Known newer(Id id) const {
        const auto [first, second] = editor::lockedPair(launchIn(form_.base(), id));
        const int firstSet = frameOfSetting(id, first);
        return frameOfSetting(id, second) > firstSet ? second : first;
    }

    void noteSetting(Known figure) const {
        for (const Id id : ids_)
            frameOfSetting(id, figure) = ImGui::GetFrameCount();
    }

    void type(Known figure, const Message& label, const std::function<double(double)>& valueFrom) {
        form_.change(label, [&](doc::Document& document) {
            const editor::SolvedScene& base = form_.base();
            for (const Id id : ids_) {
                const double value = valueFrom(editor::shownFigure(base, id, figure).value_or(0));
                document.edit(id).body = editor::withTypedFigure(base, id, figure, value, newer(id));
            }
        });
        noteSetting(figure);
    }

    using Relocker = decltype(&editor::relocked);

    // Keeps every arc as it is, or changes nothing.
    void relock(const Message& label, const std::function<editor::KnownPair(Id)>& pairOf,
                Relocker relocker = editor::relocked) {
        std::vector<std::pair<Id, doc::Launch>> launches;
        for (const Id id : ids_) {
            const editor::KnownPair pair = pairOf(id);
            if (std::ranges::is_permutation(pair, editor::lockedPair(launchIn(*scene_, id)))) continue;
            const Expected<doc::Launch> relocked = relocker(*scene_, id, pair);
            if (!relocked) {
                context().complaint = relocked.error().message;
                context().formulaEdit = nullptr;
                context().madeParameter = false;
                return;
            }
            launches.emplace_back(id, *relocked);
        }
        form_.change(label, [&](doc::Document& document) {
            for (const auto& [id, launch] : launches)
                document.edit(id).body = launch;
        });
    }

    void lock(Known figure, Relocker relocker) {
        relock(
            Message("Lock {0}", Message(doc::infoOf(figure).key)),
            [&](Id id) { return editor::pairWith(launchIn(*scene_, id), figure, newer(id)); }, relocker);
        noteSetting(figure);
    }

    void padlock(Known figure) {
        const Message name = Message("Lock {0}", Message(doc::infoOf(figure).key));
        const bool some = about(figure).locked > 0;
        if (!iconButton(
                some ? icon::locked : icon::unlocked, name,
                some && !allLock(figure)
                    ? "Some of these launches have it locked. Locking it in all keeps their arcs."
                    : "The two locked figures fix the arc, and the rest follow. Locking another keeps the "
                      "arc as it is.",
                false, allLock(figure) ? tone::accent : tone::quiet.faded(some ? 1 : 0.7)))
            return;
        lock(figure, editor::relocked);
    }

    FormulaSite siteOf(Known figure) const {
        const auto reach = [ids = ids_](doc::Document& document, const FormulaSite::Edit& edit) {
            for (const Id id : ids) {
                doc::Track& track = document.edit(id);
                edit(track.extras);
                // A gravity that equals the document's has been left to it.
                if (doc::hasFormulaFor(track.extras, doc::infoOf(Known::Gravity).key))
                    track.body = track.as<doc::Launch>()->under(document.gravity());
            }
        };
        return {&scene_->find(ids_.back())->track->extras, {doc::infoOf(figure).key}, reach};
    }

    void field(Known figure) {
        FormulaSite formulas = siteOf(figure);
        formulas.valueIn = [id = ids_.back(), figure](const editor::SolvedScene& scene) {
            return editor::shownFigure(scene, id, figure);
        };
        const doc::FieldInfo& info = doc::infoOf(figure);
        const bool locks = summary_.aimed == ids_.size();
        std::optional<double> value = about(figure).value;
        if (locks) padlock(figure);
        context().mixed = about(figure).mixed ? 1 : 0;
        context().edited.reset();
        const Row row = Row::of(info, value ? &*value : nullptr, 2, locks);
        const bool reverts = figure == Known::Gravity && summary_.inheriting < ids_.size();
        const PadlockLook look(allLock(figure));
        const float width = row.width - (reverts ? ImGui::GetFrameHeight() : 0);
        const bool changed = numberField(value, info, width, value ? nullptr : "–") || row.scrubbed;
        context().mixed = 0;
        if (changed && context().madeParameter && locks && !allLock(figure)) {
            lock(figure, editor::relockedInEveryVariant);
        } else if (changed && value) {
            const Change<double> made{*value, context().edited, info.range};
            type(figure, Message(info.label),
                 [&](double own) { return ids_.size() == 1 ? *value : made.of(own); });
        }
        if (!reverts) return;
        ImGui::SameLine(0, 0);
        constexpr const char* revert = "Use the document's gravity";
        if (iconButton(icon::undo, revert, {}, false, tone::accent))
            type(figure, revert, [&](double /*own*/) { return scene_->document.gravity(); });
    }

    void readout(Known figure) const {
        const doc::FieldInfo& info = doc::infoOf(figure);
        const std::optional<double>& value = about(figure).value;
        readoutRow(info.label, value ? measured(*value, info.unit) : "–", info.help);
    }

    void gravityNote() const {
        if (about(Known::Gravity).value.value_or(0) < 0)
            return readoutRow("", "Negative: it falls upwards",
                              "Gravity is negative, so it curves upwards. It still lands on its target.",
                              tone::warning);
        const std::string shared = concat(scene_->document.gravity(),
                                          editor::unitSuffix(doc::Unit::Acceleration, context().lengths));
        const bool inherited = summary_.inheriting == ids_.size();
        const bool derived = about(Known::Gravity).locked == 0;
        const bool equal = summary_.differing == 0;
        const Message note = inherited                 ? "the document's"
                             : equal                   ? "equal to the document's"
                             : summary_.inheriting > 0 ? Message("not all use {0}", shared)
                             : derived                 ? Message("derived, not {0}", shared)
                                                       : "its own, not the document's";
        readoutRow("", note,
                   "The document has a gravity for all launches. Click empty space in the view to set it.",
                   equal ? tone::quiet : tone::accent);
    }

    void parabolaButton() {
        constexpr editor::KnownPair parabola{Known::Duration, Known::UpwardVelocity};
        Row::of({"parabola", "", ""});
        ImGui::BeginDisabled(allLock(parabola[0]) && allLock(parabola[1]));
        constexpr const char* label = "Derive Gravity";
        if (button(label)) relock(label, [&](Id /*launch*/) { return parabola; });
        ImGui::EndDisabled();
        tooltip(label,
                "A parabola from a start, an end, an upward velocity and a time. Gravity follows from them.");
    }

    Form& form_;
    std::shared_ptr<const editor::SolvedScene> scene_;
    const std::vector<Id>& ids_;
    Summary summary_;
};

} // namespace

void figureRows(Form& form, const editor::Session& session, const std::vector<doc::Id>& launches) {
    FigureRows(form, session, launches).draw();
}

} // namespace arcline::ui
