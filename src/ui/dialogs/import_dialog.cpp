#include "ui/dialogs/import_dialog.hpp"

#include "base/text.hpp"
#include "editor/files/imports.hpp"
#include "import/choices.hpp"
#include "ui/dialogs/import_list.hpp"
#include "ui/dialogs/import_sketch.hpp"
#include "ui/widgets/form.hpp"

#include <algorithm>

namespace arcline::ui {
namespace {

using editor::Imports;
using editor::ImportTrial;

FileBrowser::Request anyFile(Message title, const std::filesystem::path& folder) {
    FileBrowser::Request request{std::move(title), folder, ".json"};
    request.otherExtensions = editor::importableExtensions();
    std::erase(request.otherExtensions, request.extension);
    return request;
}

void browse(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    const std::filesystem::path& last = editor.imports->lastFolder();
    const auto outcome =
        browser.draw(modal, anyFile("Choose a file to import", last.empty() ? editor.files.folder() : last));
    if (!outcome.done) return;
    editor.dialog = editor::Dialog::None;
    if (outcome.file) editor.imports->receive(*outcome.file);
}

doc::FieldInfo infoOf(importer::Setting setting) {
    const doc::Choice& names = importer::settingNames[static_cast<std::size_t>(setting)];
    return {names.key.substr(2), names.label, names.help};
}

void unitRows(double& scale, std::span<const importer::LengthUnit> offered) {
    std::vector<doc::Choice> units;
    std::optional<std::size_t> index;
    for (const importer::LengthUnit& unit : offered) {
        if (unit.metres == scale) index = units.size();
        units.push_back({unit.key, unit.label});
    }
    const bool chosen = choiceField("unit", index, units, Row::of(infoOf(importer::Setting::Unit)).width,
                                    index ? nullptr : "Other") &&
                        index;
    if (chosen) scale = offered[*index].metres;
    valueRow(scale, {"factor",
                     "Multiply by",
                     "Every length is multiplied by this. For 100 pixels to a metre, type 0.01.",
                     doc::Unit::None,
                     {1e-9, 1e9}});
}

// Only the settings that can make a difference to this file.
void drawSettings(Imports& imports, const importer::Report& report) {
    importer::Options options = imports.options();
    const auto doubted = [&](importer::Setting setting) {
        return std::ranges::count(report.doubts, setting) > 0;
    };
    const bool bare = report.format == importer::Format::Table || report.format == importer::Format::Json;
    const bool timed = report.table && report.table->columns.of(importer::Role::Time);
    const bool unknownUp = !report.geographic && report.format != importer::Format::Unity;
    if (importer::UpAxis up = options.up.value_or(report.up);
        report.format && unknownUp && valueRow(up, infoOf(importer::Setting::Up)))
        options.up = up;
    using Units = std::span<const importer::LengthUnit>;
    const bool pixels = report.inPixels || (report.flat && report.format == importer::Format::Godot);
    if (report.format) unitRows(options.scale, pixels ? Units(importer::pixelUnits) : importer::lengthUnits);
    if (auto origin = options.origin ? options.origin : report.origin;
        report.origin && valueRow(origin, infoOf(importer::Setting::Origin), nullptr))
        options.origin = origin;
    if (auto cameras = options.cameras ? options.cameras : report.cameras;
        report.cameras && valueRow(cameras, infoOf(importer::Setting::Cameras), nullptr))
        options.cameras = cameras;
    if (bare && !report.geographic)
        valueRow(options.handedness,
                 {"side", "Handedness",
                  "Of the program that wrote the file: left for Unity and Unreal, right for Godot, three.js "
                  "and Blender."},
                 "Numbers as they are");
    if (!timed && (bare || report.format == importer::Format::Gpx || report.format == importer::Format::Obj))
        valueRow(options.curve, {"joining", "Curve", "How the points of paths are joined."}, "Automatic");
    if (timed || doubted(importer::Setting::TimeUnit) || options.timeUnit)
        valueRow(options.timeUnit, infoOf(importer::Setting::TimeUnit), "Automatic");
    if (doubted(importer::Setting::Dates) || options.dates)
        valueRow(options.dates, infoOf(importer::Setting::Dates), "Automatic");
    if (doubted(importer::Setting::Decimal) || options.decimal)
        valueRow(options.decimal, infoOf(importer::Setting::Decimal), "Automatic");
    if (importer::Encoding encoding = options.encoding.value_or(report.encoding);
        (options.encoding || !report.samples.empty() || doubted(importer::Setting::Encoding)) &&
        valueRow(encoding, infoOf(importer::Setting::Encoding)))
        options.encoding = encoding;
    if (options != imports.options()) imports.setOptions(std::move(options));
}

// Few people know their file's encoding, but everyone knows their own words.
void drawSamples(Imports& imports, const importer::Report& report, float bottom) {
    text("Choose the one that reads right", tone::label);
    ImGui::BeginChild("samples", {0, std::max(bottom - ImGui::GetCursorScreenPos().y, px(60))});
    for (const importer::TextSample& sample : report.samples) {
        const doc::Choice& names = doc::choiceOf(sample.encoding);
        const ImVec2 at = plus(ImGui::GetCursorScreenPos(), {0, ImGui::GetFontSize() / 2});
        const float width = ImGui::GetContentRegionAvail().x;
        const bool chosen = listRow(static_cast<int>(sample.encoding), nullptr, "",
                                    sample.encoding == report.encoding, tone::quiet, true);
        paintText(at, verbatim(sample.text), tone::text, 0.38F * width);
        mapItem(concat("import/", names.key));
        paintText(plus(at, {0.4F * width, 0}), names.label, tone::label, 0.6F * width);
        if (sample.encoding == report.encoding && !ImGui::IsWindowHovered() && !ImGui::IsAnyItemActive())
            ImGui::SetScrollHereY();
        if (!chosen) continue;
        importer::Options options = imports.options();
        options.encoding = sample.encoding;
        imports.setOptions(std::move(options));
    }
    ImGui::EndChild();
}

void drawColumns(Imports& imports, const importer::TablePreview& table) {
    const std::size_t count = std::min<std::size_t>(table.header.size(), 200);
    const std::size_t rows = std::min<std::size_t>(table.rows.size(), 3);
    const bool headed =
        std::ranges::any_of(table.header, [](const std::string& name) { return !name.empty(); });
    const float room = ImGui::GetContentRegionAvail().x;
    const float width = std::clamp(std::floor(room / static_cast<float>(count)), px(112), px(210));
    const float bar = width * static_cast<float>(count) > room ? ImGui::GetStyle().ScrollbarSize : 0;
    text("Columns", tone::label);
    ImGui::BeginChild(
        "columns",
        {0, ImGui::GetFrameHeight() + px(21) * static_cast<float>(rows + (headed ? 1 : 0)) + px(4) + bar},
        false, ImGuiWindowFlags_HorizontalScrollbar);
    for (std::size_t column = 0; column < count; ++column) {
        const auto found = std::ranges::find(table.columns, column);
        std::optional<std::size_t> role;
        if (found != table.columns.end()) role = static_cast<std::size_t>(found - table.columns.begin());
        ImGui::SetCursorPos({width * static_cast<float>(column), 0});
        ImVec2 at = plus(ImGui::GetCursorScreenPos(), {px(6), ImGui::GetFrameHeight() - px(7)});
        const auto cell = [&](std::string_view words, Rgba color) {
            at.y += px(21);
            paintText(at, verbatim(words), color, width - px(12));
        };
        if (headed) cell(table.header[column], role ? tone::accent : tone::quiet);
        for (std::size_t row = 0; row < rows; ++row)
            cell(table.rows[row][column], role ? tone::text : tone::quiet);
        if (choiceField(concat("column ", column + 1), role, doc::Choices<importer::Role>::all, width - px(6),
                        "Not used"))
            imports.setRole(column, role ? std::optional(static_cast<importer::Role>(*role)) : std::nullopt);
    }
    ImGui::EndChild();
}

void drawReport(const ImportTrial& trial) {
    using Kind = importer::Note::Kind;
    const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorPosY() - px(130);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(tone::sunken));
    compat::beginPaddedChild("report", {0, std::clamp(room, px(60), px(168))});
    ImGui::PopStyleColor();
    if (!trial.error.empty()) notice(trial.error, tone::problem);
    for (const importer::Note& note : trial.report.notes) {
        const Rgba color = note.kind == Kind::Read ? tone::quiet : tone::warning;
        text(note.kind == Kind::Read ? "Read" : note.kind == Kind::Assumed ? "Assumed" : "Skipped", color);
        ImGui::SameLine(px(88));
        wrapped(note.text, note.kind == Kind::Read ? tone::text : tone::label);
    }
    ImGui::EndChild();
}

} // namespace

void drawOpenDialog(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    const auto outcome = browser.draw(modal, anyFile("Open a document", editor.files.folder()));
    if (outcome.file)
        editor.imports->open(*outcome.file);
    else if (outcome.done)
        editor.files.choose(std::nullopt);
}

void drawImportDialog(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    Imports& imports = *editor.imports;
    if (imports.file().empty()) return browse(editor, modal, browser);
    if (!modal.begin("Import", 860)) return;
    const std::string name = utf8(imports.file().filename());
    wrapped(imports.waiting() > 0 ? Words(Message("{0} (files still waiting: {1})", name, imports.waiting()))
                                  : verbatim(name),
            tone::label);
    if (const auto format = imports.trial() ? imports.trial()->report.format : std::nullopt) {
        ImGui::SameLine(0, px(16));
        text(Message(importer::formats()[static_cast<std::size_t>(*format)].label), tone::quiet);
    }
    drawImportSketch(imports);
    if (imports.trial()) {
        const float bottom = ImGui::GetItemRectMax().y;
        ImGui::SameLine(0, px(20));
        ImGui::BeginGroup();
        drawSettings(imports, imports.trial()->report);
        if (!imports.trial()->report.samples.empty()) drawSamples(imports, imports.trial()->report, bottom);
        ImGui::EndGroup();
    }
    if (imports.trial() && imports.trial()->report.table)
        drawColumns(imports, *imports.trial()->report.table);
    if (imports.trial())
        drawImportList(imports,
                       std::clamp((ImGui::GetIO().DisplaySize.y - ImGui::GetCursorPosY() - px(170)) / 2,
                                  px(48), px(180)));
    if (imports.trial()) drawReport(*imports.trial());
    const bool possible = imports.ready() && imports.trial()->scene &&
                          std::ranges::any_of(imports.trial()->offers, &importer::Offer::ticked);
    const bool mesh = imports.trial() && imports.trial()->report.hasFaces;
    const auto answer =
        mesh ? modal.buttons({"Paths and Scenery", "Paths Only", "Scenery Only", "Cancel"}, possible)
             : modal.buttons({imports.trial() && imports.trial()->updates ? "Update" : "Import", "Cancel"},
                             possible);
    ImGui::EndPopup();
    if (!answer) return;
    if (*answer == (mesh ? 3U : 1U))
        imports.cancel();
    else if (mesh && *answer != 1)
        imports.acceptAsScenery(*answer == 0);
    else
        imports.accept();
}

} // namespace arcline::ui
