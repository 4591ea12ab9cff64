#include "base/text.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/screen.hpp"
#include "motion/path/path.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/formula_field.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"

#include <imgui_internal.h>

namespace arcline::ui {
namespace {

using editor::Handle;
using PointFields = doc::Fields<doc::Point>;

struct Column {
    enum class Kind { Position, Control, In, Out, Arrive, Wait, Speed, Roll };
    Kind kind;
    const doc::FieldInfo* info;
    std::string title;
    int axis = 0;

    /// None where the point has no such value, or leaves it to the path.
    std::optional<double> get(const doc::Path& path, std::size_t index) const {
        const doc::Point& point = path.points[index];
        switch (kind) {
        case Column::Kind::Position: return point.position[axis];
        case Column::Kind::Control:
            return index < path.segmentCount() ? std::optional(path.controlOf(index)[axis]) : std::nullopt;
        case Column::Kind::In: return point.in[axis];
        case Column::Kind::Out: return point.out[axis];
        case Column::Kind::Arrive: return point.arrive;
        case Column::Kind::Wait: return point.wait;
        case Column::Kind::Speed: return point.speed;
        case Column::Kind::Roll: return point.roll;
        }
        return std::nullopt;
    }

    void set(doc::Track& track, std::size_t index, std::optional<double> value) const {
        doc::Path& path = *track.as<doc::Path>();
        doc::Point& point = path.points[index];
        const auto with = [&](Vec3 vector) {
            vector[axis] = value.value_or(0);
            return vector;
        };
        switch (kind) {
        case Column::Kind::Position: editor::movePoint(path, index, with(point.position)); break;
        case Column::Kind::Control: point.control = with(path.controlOf(index)); break;
        case Column::Kind::In: editor::setTangent(path, index, false, with(point.in)); break;
        case Column::Kind::Out: editor::setTangent(path, index, true, with(point.out)); break;
        case Column::Kind::Arrive: point.arrive = value; break;
        case Column::Kind::Wait: editor::setWait(track, index, value.value_or(0)); break;
        case Column::Kind::Speed: point.speed = value; break;
        case Column::Kind::Roll: point.roll = value.value_or(0); break;
        }
    }

    bool appliesTo(const doc::Path& path, std::size_t index) const {
        return kind == Column::Kind::Control ? index < path.segmentCount()
                                             : kind != Column::Kind::Arrive || index > 0;
    }
};

// A 2D document leaves out the columns that mean nothing there, unless a point has a value in one.
std::vector<Column> columnsOf(const doc::Path& path, std::optional<doc::Plane> plane) {
    std::vector<Column> columns;
    const auto add = [&](Column column, bool idle) {
        for (std::size_t i = 0; idle && i < path.points.size(); ++i)
            idle = column.get(path, i).value_or(0) == 0;
        if (!idle) columns.push_back(std::move(column));
    };
    const auto addVector = [&](Column::Kind kind, const doc::FieldInfo& info,
                               std::array<const char*, 3> titles) {
        for (int axis = 0; axis < 3; ++axis)
            add({kind, &info, titles[static_cast<std::size_t>(axis)], axis},
                plane && axis == editor::thirdAxis(*plane));
    };
    addVector(Column::Kind::Position, PointFields::position.info, {"X", "Y", "Z"});
    if (path.curve == doc::Curve::Quadratic)
        addVector(Column::Kind::Control, PointFields::control.info, {"Control X", "Control Y", "Control Z"});
    if (path.curve == doc::Curve::Cubic) {
        addVector(Column::Kind::In, PointFields::in.info, {"In X", "In Y", "In Z"});
        addVector(Column::Kind::Out, PointFields::out.info, {"Out X", "Out Y", "Out Z"});
    }
    add({Column::Kind::Arrive, &PointFields::arrive.info, "Arrive"}, false);
    add({Column::Kind::Wait, &PointFields::wait.info, "Wait"}, false);
    if (path.variesSpeed()) add({Column::Kind::Speed, &PointFields::speed.info, "Speed"}, false);
    add({Column::Kind::Roll, &PointFields::roll.info, "Roll"}, plane == doc::Plane::XY);
    return columns;
}

struct Cell {
    std::size_t row = 0;
    std::size_t column = 0;
    bool operator==(const Cell&) const = default;
};

struct Cursor {
    std::optional<Cell> typing;
    std::optional<Cell> wanted; ///< Gets the keyboard once it has been scrolled into view.
    Handle revealed;
};

class Table {
public:
    Table(editor::Editor& editor, Form& form, const motion::Motion& motion)
        : session_(editor.session), form_(form), motion_(motion), track_(motion.track->id),
          path_(*motion.track->as<doc::Path>()),
          // From before a drag, so that a column does not go while its last value passes through zero.
          columns_(remembered("columns", std::pair(form.base().find(track_)->track, context().plane),
                              [&] { return columnsOf(path_, context().plane); })),
          selected_(remembered("selected", selectionKey(session_),
                               [&] { return session_.selection().pointsOf(track_); })),
          cursor_(remembered("cursor", track_, [] { return Cursor{}; })) {}

    void draw() {
        const float width = std::min(ImGui::GetContentRegionAvail().x - 2 * ImGui::GetFrameHeight() - px(16),
                                     px(60 + 112.0 * static_cast<double>(columns_.size())));
        ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(2, 1));
        ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(tone::panel.faded(0.9)));
        ImGui::PushStyleColor(ImGuiCol_TableHeaderBg, packed(tone::sunken));
        if (ImGui::BeginTable("points", static_cast<int>(columns_.size()) + 1, ImGuiTableFlags_ScrollY,
                              {width, 0})) {
            drawRows();
            ImGui::EndTable();
        }
        ImGui::PopStyleColor(2);
        ImGui::PopStyleVar();
    }

private:
    Handle handleOf(std::size_t row) const { return {Handle::Kind::Point, track_, row}; }
    bool isSelected(std::size_t row) const { return std::ranges::binary_search(selected_, row); }

    void drawRows() {
        const float pitch = ImGui::GetFrameHeight() + 2 * px(1);
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableSetupColumn("number", ImGuiTableColumnFlags_WidthFixed,
                                std::max(sizeOf("Point").x, sizeOf(std::to_string(path_.points.size())).x) +
                                    px(10));
        for (const Column& column : columns_)
            ImGui::TableSetupColumn(column.title.c_str(), ImGuiTableColumnFlags_WidthStretch, 1);
        ImGui::TableNextRow(ImGuiTableRowFlags_Headers, pitch);
        drawTitle("Point");
        for (const Column& column : columns_)
            drawTitle(column.title);

        const Handle handle = session_.selection().handle;
        if (std::exchange(cursor_.revealed, handle) != handle && handle.isOnPoint())
            revealRow(handle.index, pitch, pitch);
        if (cursor_.wanted &&
            !(cursor_.wanted->row < path_.points.size() && cursor_.wanted->column < columns_.size()))
            cursor_.wanted.reset();
        const std::optional<Cell> wasTyping = std::exchange(cursor_.typing, std::nullopt);
        visibleRows(path_.points.size(), pitch, [&](std::size_t row) { drawRow(row, pitch); });
        if (cursor_.typing && cursor_.typing != wasTyping)
            session_.select(editor::Selection::of(handleOf(cursor_.typing->row)));
        if (wasTyping) moveOn(*wasTyping);
        if (!cursor_.wanted) return;
        revealRow(cursor_.wanted->row, pitch, pitch);
        holdKeys();
    }

    static void drawTitle(std::string_view title) {
        ImGui::TableNextColumn();
        paintText(plus(ImGui::GetCursorScreenPos(), {px(4), ImGui::GetFrameHeight() / 2}), title,
                  tone::quiet);
    }

    void drawRow(std::size_t row, float pitch) {
        ImGui::PushID(static_cast<int>(row));
        ImGui::TableNextRow(0, pitch);
        if (isSelected(row))
            ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, packed(tone::selected.faded(0.55)));
        ImGui::TableNextColumn();
        const ImVec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight());
        if (ImGui::InvisibleButton("number", size)) selectByClick(row);
        mapItem(concat("point/", row));
        if (ImGui::IsItemHovered()) context().hint = "Click: select  ·  Ctrl or Shift+click: several";
        paintText(plus(ImGui::GetItemRectMin(), {px(4), size.y / 2}), std::to_string(row),
                  isSelected(row) ? tone::text : tone::label);
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            ImGui::TableNextColumn();
            ImGui::PushID(columns_[column].title.c_str());
            if (columns_[column].appliesTo(path_, row)) drawCell({row, column});
            ImGui::PopID();
        }
        ImGui::PopID();
    }

    void drawCell(const Cell& cell) {
        const Column& column = columns_[cell.column];
        std::optional<double> value = column.get(path_, cell.row);
        const motion::Course* course = motion_.course();
        const std::string unpinned = column.kind == Column::Kind::Arrive && course
                                         ? roundedNumber(course->arrivalAt(cell.row), 2)
                                         : "";
        if (cursor_.wanted == cell) {
            cursor_.wanted.reset();
            focusNextField();
        }
        const auto reach = [track = track_, row = cell.row](doc::Document& document,
                                                            const FormulaSite::Edit& edit) {
            edit(document.edit(track).as<doc::Path>()->points[row].extras);
        };
        const auto part = column.kind < Column::Kind::Arrive
                              ? std::optional(static_cast<std::size_t>(column.axis))
                              : std::nullopt;
        const FormulaSite formulas(&path_.points[cell.row].extras, {column.info->key}, reach);
        ImGui::BeginDisabled(motion_.track->locked);
        const bool changed = compactNumberField(
            value, *column.info, std::max(ImGui::GetContentRegionAvail().x, 1.0F),
            column.kind == Column::Kind::Arrive || column.kind == Column::Kind::Speed ? unpinned.c_str()
                                                                                      : nullptr,
            part);
        ImGui::EndDisabled();
        if (context().mapping) mapItem(concat("cell/", cell.row, "/", column.title));
        if (ImGui::IsItemActive()) {
            cursor_.typing = cell;
            context().hint = "Tab: next cell  ·  Enter: next row  ·  With Shift: back  ·  Esc: cancel";
        }
        if (changed)
            form_.change(Message(column.info->label), [&](doc::Document& document) {
                column.set(document.edit(track_), cell.row, value);
            });
    }

    // As in a spreadsheet, past the cells that a point does not have.
    void moveOn(const Cell& from) {
        const std::string& chord = context().input.chord;
        const auto width = static_cast<std::ptrdiff_t>(columns_.size());
        const std::ptrdiff_t step = chord == "Tab"                            ? 1
                                    : chord == "Shift+Tab"                    ? -1
                                    : chord == "Enter" || chord == "Down"     ? width
                                    : chord == "Shift+Enter" || chord == "Up" ? -width
                                                                              : 0;
        if (step == 0) return;
        ImGui::NavMoveRequestCancel(); // Dear ImGui's own tabbing knows only the rows in view.
        ImGui::ClearActiveID();
        for (std::ptrdiff_t at = static_cast<std::ptrdiff_t>(from.row * columns_.size() + from.column) + step;
             at >= 0 && at < width * std::ssize(path_.points) && !cursor_.wanted; at += step) {
            const Cell cell{static_cast<std::size_t>(at / width), static_cast<std::size_t>(at % width)};
            if (columns_[cell.column].appliesTo(path_, cell.row)) cursor_.wanted = cell;
        }
    }

    void selectByClick(std::size_t row) {
        const Modifiers& modifiers = context().input.modifiers;
        const Handle last = session_.selection().handle;
        std::vector<Handle> handles;
        if (modifiers.ctrl || modifiers.shift) handles = session_.selection().handles();
        if (modifiers.shift && last.isOnPoint()) {
            for (std::size_t at = last.index; at != row;) {
                if (!isSelected(at < row ? ++at : --at)) handles.push_back(handleOf(at));
            }
        } else if (std::erase(handles, handleOf(row)) == 0) {
            handles.push_back(handleOf(row));
        }
        session_.select(handles.empty() ? editor::Selection::of(track_)
                                        : editor::Selection::of(std::move(handles)));
    }

    editor::Session& session_;
    Form& form_;
    const motion::Motion& motion_;
    doc::Id track_;
    const doc::Path& path_;
    const std::vector<Column>& columns_;
    const std::vector<std::size_t>& selected_;
    Cursor& cursor_;
};

} // namespace

void drawPointsTable(editor::Editor& editor, Form& form) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const motion::Motion* motion = editor.session.selectedMotion();
    if (!motion || !motion->track->as<doc::Path>()) {
        emptyPanel("No path is selected", "Select a path to see its points here, and to type exact values.");
        return;
    }
    ImGui::PushID(static_cast<int>(motion->track->id));
    Table(editor, form, *motion).draw();
    ImGui::PopID();
    ImGui::SameLine();
    // Both are beside the heading: beside a row, one would seem to be for that row.
    actionButton(editor, "edit.insertPoint", icon::plus);
    if (!editor.session.selection().handle.isOnPoint()) return; // It would delete the whole path.
    ImGui::SameLine(0, 0);
    actionButton(editor, "edit.delete", icon::trash);
}

} // namespace arcline::ui
