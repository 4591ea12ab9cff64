// Rows of a label and a widget, made from the fields' declarations, and their way into the undo history.
#pragma once

#include "document/fields/fields.hpp"
#include "ui/widgets/inputs.hpp"

namespace arcline::ui {

/// Starts a row, and gives the width left for its widget. With `value`, dragging the label changes that.
struct Row {
    float width = 0;
    bool scrubbed = false;

    /// `inset` leaves room for an icon button that has just been drawn at the row's start.
    static Row of(const doc::FieldInfo& info, double* value = nullptr, int decimals = 2, bool inset = false);
    /// The same with other words than the field's own.
    static Row labelled(Words label, Words help, const doc::FieldInfo& info, double* value = nullptr,
                        int decimals = 2, bool inset = false);
};
/// The width of the label column.
float labelWidth();
void readoutRow(Words label, Words value, Words help, Rgba color = tone::label);
/// A heading that folds. `title` is also its id.
bool section(const std::string& title, bool openAtFirst = true, Words note = {});
void notice(Words words, Rgba color);

// A whole row for each type of value. `none` says what an empty optional means.
bool valueRow(bool& value, const doc::FieldInfo& info);
bool valueRow(int& value, const doc::FieldInfo& info);
bool valueRow(std::uint64_t& seed, const doc::FieldInfo& info);
bool valueRow(double& value, const doc::FieldInfo& info);
bool valueRow(std::optional<double>& value, const doc::FieldInfo& info, const char* none);
bool valueRow(Vec3& value, const doc::FieldInfo& info);
bool valueRow(doc::Size& value, const doc::FieldInfo& info);
bool valueRow(doc::Ease& value, const doc::FieldInfo& info);
bool valueRow(std::optional<doc::Ease>& value, const doc::FieldInfo& info, const char* none);
bool valueRow(Json& value, const doc::FieldInfo& info);

template <class Enum>
    requires std::is_enum_v<Enum>
bool valueRow(std::optional<Enum>& value, const doc::FieldInfo& info, const char* none) {
    auto index = value ? std::optional(static_cast<std::size_t>(*value)) : std::nullopt;
    if (!choiceField(info.key, index, doc::Choices<Enum>::all, Row::of(info).width, none)) return false;
    value = index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    return true;
}

template <class Enum>
    requires std::is_enum_v<Enum>
bool valueRow(Enum& value, const doc::FieldInfo& info) {
    std::optional<Enum> chosen = value;
    const bool changed = valueRow(chosen, info, nullptr);
    value = chosen.value_or(value);
    return changed;
}

/// Makes each typed value, and each whole drag of a widget, one undo step.
class Form {
public:
    explicit Form(editor::Session& session) : session_(session) {}

    /// `edit` sets values outright, since during a drag it is applied to the document from before the drag.
    void change(const Message& what, const editor::Edit& edit);
    /// The scene that such an edit starts from.
    const editor::SolvedScene& base() const { return drag_ ? drag_->base() : session_.scene(); }
    const editor::Session& session() const { return session_; }
    /// After the frame's widgets.
    void endFrame();
    /// False if no drag was going on.
    bool cancel();

private:
    editor::Session& session_;
    std::optional<editor::Transaction> drag_;
};

} // namespace arcline::ui
