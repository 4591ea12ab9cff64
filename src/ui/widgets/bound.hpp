// Rows that edit one thing or several at once, and show where their values differ.
#pragma once

#include "ui/widgets/form.hpp"
#include "ui/widgets/formula_field.hpp"
#include "ui/widgets/remembered.hpp"

#include <algorithm>
#include <cmath>

namespace arcline::ui {

/// A bit for each axis on which two values differ; bit 0 for a value without axes.
template <class Value>
unsigned differences(const Value& a, const Value& b) {
    if constexpr (std::is_same_v<Value, Vec3>)
        return (a.x != b.x ? 1U : 0U) | (a.y != b.y ? 2U : 0U) | (a.z != b.z ? 4U : 0U);
    else if constexpr (std::is_same_v<Value, doc::Size>)
        return differences(a.value, b.value);
    else
        return a == b ? 0 : 1;
}

/// What the user did to a row, to be done to each of the values behind it.
template <class Value>
struct Change {
    Value shown;
    std::optional<Context::Edited> edited;
    doc::Range range;

    // NOLINTNEXTLINE(performance-unnecessary-value-param): for some types it is changed.
    Value of(Value value) const {
        const auto adjusted = [&](double number) {
            return std::clamp(edited->adjustment.of(number), range.lowest, range.highest);
        };
        if constexpr (std::is_same_v<Value, doc::Size>) {
            value.uniform = shown.uniform && (value.uniform || !edited || edited->adjustment.factor == 0);
            for (int axis = 0; axis < 3 && edited; ++axis) {
                if (shown.uniform || axis == edited->axis) value.value[axis] = adjusted(value.value[axis]);
            }
            if (value.uniform) value.value = Vec3(value.value.x);
            return value;
        } else if constexpr (std::is_same_v<Value, Vec3>) {
            if (edited) value[edited->axis] = adjusted(value[edited->axis]);
            return value;
        } else if constexpr (std::is_same_v<Value, std::optional<double>>) {
            if (!edited) return shown;
            return value || edited->adjustment.factor == 0 ? Value(adjusted(value.value_or(0))) : value;
        } else if constexpr (std::is_same_v<Value, double>) {
            return edited ? adjusted(value) : shown;
        } else if constexpr (std::is_same_v<Value, int>) {
            return edited ? static_cast<int>(std::lround(adjusted(value))) : shown;
        } else {
            return shown;
        }
    }
};

/// Whether formulas for a key of this name would be kept among that struct's own extras, or its track's.
template <class Owner>
bool keepsFormulasFor([[maybe_unused]] const Owner& owner, [[maybe_unused]] std::string_view key) {
    bool declared = false;
    if constexpr (requires { doc::Fields<Owner>::all; })
        doc::forEachField<Owner>([&](const auto& field) { declared = declared || field.info.key == key; });
    if constexpr (std::is_same_v<Owner, doc::Track>)
        return declared ||
               std::visit([&](const auto& body) { return keepsFormulasFor(body, key); }, owner.body);
    else
        return declared && !std::is_same_v<Owner, doc::Document> && !std::is_base_of_v<doc::Artwork, Owner> &&
               !std::is_same_v<Owner, doc::SpriteSheet> && !std::is_same_v<Owner, doc::Vision>;
}

/// One or more structs of the document, as they are shown and as an edit reaches them. Several are looked
/// through only when the document or the selection has changed.
template <class Owner>
class Bound {
public:
    using Look = std::function<void(const Owner&)>;
    using Edit = std::function<void(Owner&)>;
    using Reach = std::function<void(doc::Document&, const Edit&)>;

    Form& form;
    const Owner& value; ///< The one that was selected last.

    Bound(Form& within, const Owner& only, std::function<Owner&(doc::Document&)> find)
        : Bound(within, only, nullptr, [find = std::move(find)](doc::Document& document, const Edit& edit) {
              edit(find(document));
          }) {}
    /// `look` visits them all, and is null if there is only one.
    Bound(Form& within, const Owner& last, std::function<void(const Look&)> look, Reach reach)
        : form(within), value(last), look_(std::move(look)), reach_(std::move(reach)) {}

    bool alone() const { return !look_; }

    /// `edit` is made to each of them.
    void change(std::string_view what, const Edit& edit) const {
        form.change(Message(what), [&](doc::Document& document) { reach_(document, edit); });
    }

    /// The same within an edit that is being made.
    void reach(doc::Document& document, const Edit& edit) const { reach_(document, edit); }

    /// `name` tells the question from the others that are asked of them.
    bool all(std::string_view name, const std::function<bool(const Owner&)>& holds) const {
        if (alone()) return holds(value);
        return remembered(name, selectionKey(form.session()), [&] {
            bool every = true;
            look_([&](const Owner& owner) { every = every && holds(owner); });
            return every;
        });
    }

    /// Lets the number fields that are drawn while it lives hold formulas, as this key of theirs.
    FormulaSite site(const FormulaSite::Key& key, std::string_view hint = {}, bool wanted = true) const {
        return FormulaSite(wanted ? extras() : nullptr, key, extrasReach(), hint);
    }

    /// Draws a value with `widget`, which says whether it changed it, and gives the change to `set`.
    template <class Get, class Set, class Widget>
    void field(const doc::FieldInfo& info, Get get, Set set, Widget widget) const {
        const FormulaSite formulas = site({info.key}, {}, keepsFormulasFor(value, info.key));
        auto shown = get(value);
        if (!alone())
            context().mixed = remembered(info.key, selectionKey(form.session()), [&] {
                unsigned mixed = 0;
                look_([&](const Owner& owner) { mixed |= differences(get(owner), shown); });
                return mixed;
            });
        context().edited.reset();
        const bool changed = widget(shown);
        context().mixed = 0;
        if (!changed) return;
        const Change<decltype(shown)> made{shown, context().edited, info.range};
        change(info.label, [&](Owner& owner) { set(owner, alone() ? shown : made.of(get(owner))); });
    }

    /// For a value that is not a plain member.
    template <class Get, class Set, class... None>
    void derivedRow(const doc::FieldInfo& info, Get get, Set set, None... none) const {
        field(info, get, set, [&](auto& shown) { return valueRow(shown, info, none...); });
    }

    /// `Base` is the owner, or the settings struct that it is built on.
    template <class Base, class Value, class... None>
    void row(const doc::Field<Base, Value>& declared, None... none) const {
        Value Owner::*member = declared.member;
        derivedRow(
            declared.info, [member](const Owner& owner) { return owner.*member; },
            [member](Owner& owner, Value made) { owner.*member = std::move(made); }, none...);
    }

    /// `select` takes the owner, const or not, and gives a part that each of them has: ask `all` or `alone`
    /// first for an optional part or an element of a list.
    template <class Select>
    auto part(Select select) const {
        using Part = Bound<std::remove_cvref_t<decltype(select(value))>>;
        std::function<void(const typename Part::Look&)> look;
        if (!alone())
            look = [outer = look_, select](const typename Part::Look& inner) {
                outer([&](const Owner& owner) { inner(select(owner)); });
            };
        Part made(form, select(value), std::move(look),
                  [outer = reach_, select](doc::Document& document, const typename Part::Edit& inner) {
                      outer(document, [&](Owner& owner) { inner(select(owner)); });
                  });
        made.outerExtras_ = extras();
        made.outerExtrasReach_ = extrasReach();
        return made;
    }

private:
    template <class Other>
    friend class Bound;
    static constexpr bool hasExtras = requires(const Owner& owner) { owner.extras; };

    const doc::Extras* extras() const {
        if constexpr (hasExtras)
            return &value.extras;
        else
            return outerExtras_;
    }

    FormulaSite::Reach extrasReach() const {
        if constexpr (hasExtras)
            return [reach = reach_](doc::Document& document, const FormulaSite::Edit& edit) {
                reach(document, [&](Owner& owner) { edit(owner.extras); });
            };
        else
            return outerExtrasReach_;
    }

    // A track's body has no extras of its own.
    const doc::Extras* outerExtras_ = nullptr;
    FormulaSite::Reach outerExtrasReach_;
    std::function<void(const Look&)> look_;
    Reach reach_;
};

/// The things that `keys`, which must outlive it, stand for.
template <class Key, class Find, class Reach>
auto boundTo(Form& form, const std::vector<Key>& keys, Find find, Reach reach) {
    using Made = Bound<std::remove_cvref_t<decltype(find(keys.back()))>>;
    std::function<void(const typename Made::Look&)> look;
    if (keys.size() > 1)
        look = [&keys, find](const typename Made::Look& visit) {
            for (const Key& key : keys)
                visit(find(key));
        };
    return Made(form, find(keys.back()), std::move(look),
                [&keys, reach](doc::Document& document, const typename Made::Edit& edit) {
                    for (const Key& key : keys)
                        reach(document, key, edit);
                });
}

} // namespace arcline::ui
