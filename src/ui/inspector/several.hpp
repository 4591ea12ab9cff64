// Rows that edit several things at once, and show where their values differ.
#pragma once

#include "ui/widgets/form.hpp"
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

/// Like `Bound`, for any number of structs of one type. They are looked through only when the document or the
/// selection has changed.
template <class Owner>
struct Several {
    using Look = std::function<void(const Owner&)>;
    using Edit = std::function<void(Owner&)>;

    Form& form;
    const editor::Session& session;
    const Owner& last; ///< The one that was selected last.
    std::function<void(const Look&)> look;
    std::function<void(doc::Document&, const Edit&)> reach;

    void change(std::string_view what, const Edit& edit) const {
        form.change(what, [&](doc::Document& document) { reach(document, edit); });
    }

    /// `name` tells the question from the others that are asked of them.
    bool all(std::string_view name, const std::function<bool(const Owner&)>& holds) const {
        return remembered(name, selectionKey(session), [&] {
            bool every = true;
            look([&](const Owner& owner) { every = every && holds(owner); });
            return every;
        });
    }

    /// Draws the row, and leaves applying the change to the caller.
    template <class Get, class... None>
    auto ask(const doc::FieldInfo& info, Get get, None... none) const {
        auto shown = get(last);
        context().mixed = remembered(info.key, selectionKey(session), [&] {
            unsigned mixed = 0;
            look([&](const Owner& owner) { mixed |= differences(get(owner), shown); });
            return mixed;
        });
        context().edited.reset();
        const bool changed = valueRow(shown, info, none...);
        context().mixed = 0;
        using Made = Change<decltype(shown)>;
        return changed ? std::optional(Made{shown, context().edited, info.range}) : std::nullopt;
    }

    /// For a value that is not a plain member.
    template <class Get, class Set, class... None>
    void derivedRow(const doc::FieldInfo& info, Get get, Set set, None... none) const {
        if (const auto made = ask(info, get, none...))
            change(info.label, [&](Owner& owner) { set(owner, made->of(get(owner))); });
    }

    template <class Base, class Value, class... None>
    void row(const doc::Field<Base, Value>& field, None... none) const {
        Value Owner::*member = field.member;
        derivedRow(
            field.info, [member](const Owner& owner) { return owner.*member; },
            [member](Owner& owner, Value value) { owner.*member = std::move(value); }, none...);
    }

    /// `select` takes the owner, const or not, and gives a part of it.
    template <class Select>
    auto part(Select select) const {
        using Part = Several<std::remove_cvref_t<decltype(select(last))>>;
        return Part{form, session, select(last),
                    [outer = look, select](const typename Part::Look& inner) {
                        outer([&](const Owner& owner) { inner(select(owner)); });
                    },
                    [outer = reach, select](doc::Document& document, const typename Part::Edit& inner) {
                        outer(document, [&](Owner& owner) { inner(select(owner)); });
                    }};
    }
};

} // namespace arcline::ui
