#include "ui/dialogs/export_dialog.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/model/folders.hpp"
#include "document/model/screen.hpp"
#include "editor/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/form.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using editor::Dialog;
using exchange::Format;

Message sizeText(std::size_t bytes) {
    const auto size = static_cast<double>(bytes);
    return size < 1e3   ? Message("{0} bytes", bytes)
           : size < 1e6 ? Message("{0} kB", roundedNumber(size / 1e3, 1))
                        : Message("{0} MB", roundedNumber(size / 1e6, 1));
}

std::string lengthText(double length) {
    const int decimals = context().lengths == editor::Lengths::Pixels ? 3 : 6;
    return concat(roundedNumber(length, decimals), editor::unitSuffix(doc::Unit::Length, context().lengths));
}

template <class Enum>
Enum chosenInRow(Enum value, std::span<const doc::Choice> choices, const doc::FieldInfo& info) {
    std::optional index = static_cast<std::size_t>(value);
    choiceField(info.key, index, choices, Row::of(info).width);
    return static_cast<Enum>(index.value_or(0));
}

// A web page comes right after a clip, since those two are for everyone and the rest for one program each.
Format chosenFormat(Format format) {
    std::vector listed(exchange::formats.begin(), exchange::formats.end());
    std::ranges::stable_partition(listed, [](const exchange::FormatInfo& info) {
        return info.format == Format::Clip || info.format == Format::Html;
    });
    std::vector<doc::Choice> choices;
    std::optional<std::size_t> index;
    for (const exchange::FormatInfo& info : listed) {
        if (info.format == format) index = choices.size();
        choices.push_back({info.key, info.label, info.help});
    }
    const float width = Row::of({"format", "Format", "What kind of file to write."}).width;
    const float left = ImGui::GetCursorPosX();
    choiceField("format", index, choices, width);
    const exchange::FormatInfo& chosen = listed[index.value_or(0)];
    // Two lines are kept for it, so that the rows below stay where they are.
    const float below = ImGui::GetCursorPosY() + 2 * ImGui::GetFontSize() + ImGui::GetStyle().ItemSpacing.y;
    ImGui::SetCursorPosX(left + px(6));
    wrapped(chosen.help, tone::quiet);
    ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
    return chosen.format;
}

// An option that does not apply has no row, and goes back to its default.
void conversionRows(exchange::ExportRequest& request, const doc::Document& document) {
    using exchange::Keys;
    if (request.format == Format::Html) {
        request.scale = 1;
        request.origin = exchange::Origin::Center;
        request.keys.reset();
        return;
    }
    valueRow(request.scale, {"scale", "Scale", "Multiplies lengths: 0.01 turns pixels into Unity's units.",
                             doc::Unit::None, exchange::scaleLimits});
    request.origin = doc::screenOf(document)
                         ? chosenInRow(request.origin, exchange::origins,
                                       {"origin", "Origin", "Where positions are counted from."})
                         : exchange::Origin::Center;
    const bool cubic =
        exchange::isGltf(request.format) &&
        chosenInRow(request.keys.value_or(Keys::Linear), exchange::keyForms,
                    {"keys", "Between keys", "The form of a glTF file's keys."}) == Keys::Cubic;
    request.keys = cubic ? std::optional(Keys::Cubic) : std::nullopt;
}

void physicsRows(exchange::ExportRequest& request) {
    using Declared = doc::Fields<doc::Document>;
    if (request.format != Format::Launches) {
        request.physics.reset();
        request.step = request.damping = std::nullopt;
        return;
    }
    valueRow(request.physics, Declared::physics.info, "The document's");
    valueRow(request.step, Declared::physicsStep.info, "Default");
    valueRow(request.damping,
             {"damping", "Damping", "The linear damping that the game's bodies have.", doc::Unit::None,
              exchange::dampingLimits},
             "By each launch's drag");
}

// For a Godot scene the code that loads it, and otherwise that for a clip.
void copyCodeRow(editor::Editor& editor, const exchange::ExportRequest& request) {
    const Format format = request.format;
    const Format loaded = format == Format::Godot3 || format == Format::Godot4 ? format : Format::Clip;
    const motion::Motion* selected = editor.session.selectedMotion();
    const std::string name = (selected ? selected->track : editor.session.document().tracks.front())->name;
    Row::labelled("Copy code", Message("The few lines that play {0} in your game.", inQuotes(name)),
                  {"code", {}, {}});
    for (int shown = 0; const exchange::LanguageInfo& info : exchange::languages) {
        if (info.format != loaded) continue;
        if (shown++ > 0) ImGui::SameLine(0, px(4));
        if (button(Message(info.label))) editor.copyCode(info.language, request.tuning.variant);
        tooltip(Message("Copy the lines that play {0}", inQuotes(name)),
                Message("They load a {0} export.", Message(exchange::infoOf(info.format).label)));
    }
}

} // namespace

ExportDialog::ExportDialog(const editor::Host& host)
    : trial_(
          [](const Trial& trial, const std::atomic<bool>& stop) -> Expected<exchange::Exported> {
              if (!trial.first) return Failure{};
              return exchange::exportScene(*editor::completed(trial.first, stop), trial.second, &stop);
          },
          host.wake) {}

void ExportDialog::begin(editor::Editor& editor) {
    const std::vector<exchange::SavedExport> saved = editor.exports.saved();
    if (editor.dialog == Dialog::ExportPoints)
        request_ = {Format::Points};
    else if (!saved.empty())
        request_ = saved.front().request;
    request_.tuning.variant = editor.session.document().tuning.variant;
    everyVariant_ = false;
    std::erase_if(request_.tracks,
                  [&](const std::string& name) { return !editor.session.document().find(name); });
    std::erase_if(request_.groups, [&](const std::string& group) {
        return !doc::checkGroups(editor.session.document(), {&group, 1});
    });
    everySave_ = std::ranges::any_of(
        saved, [&](const exchange::SavedExport& entry) { return entry.request.format == request_.format; });
    browsing_ = editor.dialog == Dialog::ExportPoints;
    writing_ = false;
}

void ExportDialog::drawTracks(const editor::SolvedScene& scene) {
    std::vector<std::string> all = request_.groups;
    all.insert(all.end(), request_.tracks.begin(), request_.tracks.end());
    const Message shown = all.empty() ? Message("All ({0})", scene.motions.size()) : allOf(all);
    if (!beginChooser(
            "tracks", shown,
            Row::of({"tracks", "Tracks", "With All, tracks that you add later are exported too."}).width))
        return;
    {
        const MenuSpacing spacing;
        ImGui::PushID("tracks");
        if (choiceRow(-1, all.empty() ? icon::check : "", "All", false, tone::accent))
            request_.tracks = request_.groups = {};
        int index = 0;
        const auto offer = [&](std::vector<std::string>& chosen, const std::string& name, const char* glyph) {
            const bool on = std::ranges::find(chosen, name) != chosen.end();
            if (listRow(index++, on ? icon::check : glyph, name, false, on ? tone::accent : tone::quiet,
                        true) &&
                std::erase(chosen, name) == 0)
                chosen.push_back(name);
        };
        for (const editor::TreeRow& row : editor::treeOf(scene.document)) {
            if (row.isFolder()) offer(request_.groups, row.folder, icon::folder);
        }
        for (const auto& track : scene.document.tracks)
            offer(request_.tracks, track->name, "");
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void ExportDialog::drawVariant(const doc::Document& document) {
    std::optional<std::string> variant =
        everyVariant_ ? std::nullopt : std::optional(request_.tuning.variant);
    if (!variantChooser("exportVariant", document, variant,
                        Row::of({"variant", "Variant", "Which values of the parameters are exported."}).width,
                        "All, a file for each"))
        return;
    everyVariant_ = !variant;
    request_.tuning.variant = variant.value_or("");
}

void ExportDialog::drawRange(const editor::Editor& editor) {
    std::optional<clip::TimeRange>& range = request_.range;
    if (bool ranged = range.has_value();
        valueRow(ranged, {"range", "Time range",
                          "Bakes only these scene times. They begin as the timeline's loop range."})) {
        range = editor.playback.range.value_or(editor::spanOf(editor.session.scene()));
        if (!ranged) range.reset();
    }
    if (!range) return;
    valueRow(range->from, {"from", "From", "Type seconds as 1.5, or frames as 90f.", doc::Unit::Seconds});
    valueRow(range->to, {"to", "To", "Type seconds as 1.5, or frames as 90f.", doc::Unit::Seconds});
}

void ExportDialog::drawChoices(editor::Editor& editor) {
    const doc::Document& document = editor.session.document();
    request_.format = chosenFormat(request_.format);
    const exchange::FormatInfo& info = exchange::infoOf(request_.format);

    std::vector<doc::Choice> choices;
    std::vector<exchange::Engine> engines;
    std::optional<std::size_t> engine;
    for (std::size_t i = 0; i < exchange::engines.size(); ++i) {
        if (!exchange::accepts(request_.format, static_cast<exchange::Engine>(i), document)) continue;
        if (request_.axes == engines.emplace_back(static_cast<exchange::Engine>(i))) engine = choices.size();
        choices.push_back(exchange::engines[i]);
    }
    if (!engines.empty())
        choiceField(
            "engine", engine, choices,
            Row::of({"engine", "Engine", "Converts to its axes, units and model-forward direction."}).width,
            exchange::hasOwnAxes(request_.format) ? "The format's own axes" : "No conversion");
    request_.axes = engine ? std::optional(engines[*engine]) : std::nullopt;
    if (request_.format == Format::Clip && request_.axes == exchange::Engine::Godot)
        notice("Plays with Arcline's add-on for Godot 4. Without that, choose a Godot scene as the format.",
               tone::quiet);
    physicsRows(request_);
    conversionRows(request_, document);
    drawTracks(editor.session.scene());
    if (!document.variants.empty()) drawVariant(document);
    if (info.usesTolerance)
        valueRow(request_.tolerance,
                 {"tolerance", "Tolerance",
                  "How far the game may be from the preview. More gives fewer keys.", doc::Unit::Length,
                  exchange::toleranceLimits},
                 lengthText(exchange::defaultTolerance(document)).c_str());
    if (info.usesRange)
        drawRange(editor);
    else
        request_.range.reset();

    const bool untitled = editor.files.path().empty();
    everySave_ = everySave_ && !untitled;
    ImGui::BeginDisabled(untitled);
    valueRow(everySave_, {"everySave", "Keep up to date",
                          "Writes the file again whenever you save, so the game is always up to date."});
    ImGui::EndDisabled();
    ImGui::SameLine();
    text(untitled ? "Save the document first" : "Export on every save", untitled ? tone::quiet : tone::label);
}

// False if there is nothing that could be written.
bool ExportDialog::drawMeasures(editor::Editor& editor) {
    trial_.request({editor.session.sharedScene(), request_});
    const bool done = trial_.done();
    const auto result = trial_.output();
    if (done && result && !*result) {
        notice(result->error().message, tone::problem);
        return false;
    }
    const exchange::Exported* exported = done && result ? &**result : nullptr;
    Message error = exported ? "None: the numbers are exact" : "…";
    if (exported && exported->positionError) error = Message::verbatim(lengthText(*exported->positionError));
    if (exported && exported->rotationError)
        error = Message("{0} and {1}°", error, roundedNumber(*exported->rotationError, 2));
    readoutRow("Keys", exported ? concat(exported->keys) : "Measuring…",
               "Of all channels; points or rows where there are no keys.");
    readoutRow("Size", exported ? sizeText(exported->bytes.size()) : "…", "Of the file.");
    readoutRow("Worst error", error, "Measured between the preview and what the file plays.");
    for (std::size_t i = 0; exported && i < std::min<std::size_t>(exported->warnings.size(), 3); ++i)
        notice(exported->warnings[i], tone::warning);
    if (exported) mapItem("export/measured");
    return true;
}

void ExportDialog::drawSaved(editor::Editor& editor) {
    int index = 0;
    for (const exchange::SavedExport& entry : editor.exports.saved()) {
        ImGui::PushID(index);
        const float width = Row::of({"saved", index++ == 0 ? "Written on save" : "",
                                     "This document writes these files at every save."})
                                .width;
        if (iconButton(icon::close, "Stop exporting this file")) editor.exports.forget(entry.file);
        paintText(plus(ImGui::GetItemRectMax(), {px(4), -ImGui::GetFrameHeight() / 2}), verbatim(entry.file),
                  tone::text, width - px(30));
        ImGui::PopID();
    }
}

void ExportDialog::browse(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    const std::filesystem::path suggested = tidyPath(
        pathFrom(editor.files.folder(),
                 pathFromUtf8(editor.exports.suggestedFile(request_.format, request_.tuning.variant))));
    const std::string_view ending = exchange::infoOf(request_.format).extension;
    std::error_code ignored;
    const auto outcome = browser.draw(
        modal, {Message("Export as {0}", Message(exchange::infoOf(request_.format).label)),
                std::filesystem::is_directory(suggested.parent_path(), ignored) ? suggested.parent_path()
                                                                                : editor.files.folder(),
                std::string(ending.substr(ending.rfind('.'))), utf8(suggested.filename())});
    if (!outcome.done) return;
    browsing_ = false;
    writing_ = outcome.file.has_value();
    if (writing_) {
        trial_.request({}); // Or it would compete with the real one.
        editor.exports.write({request_, *outcome.file, everySave_, everyVariant_});
    } else if (editor.dialog == Dialog::ExportPoints) {
        editor.dialog = Dialog::None;
    }
}

void ExportDialog::draw(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    const bool wasOpen =
        std::exchange(open_, editor.dialog == Dialog::Export || editor.dialog == Dialog::ExportPoints);
    if (!open_) return;
    if (!wasOpen) begin(editor);
    // Its progress, failure and question come first, so by now the export is over.
    if (std::exchange(writing_, false) && (editor.exports.wrote() || editor.dialog == Dialog::ExportPoints)) {
        editor.dialog = Dialog::None;
        open_ = false;
        return;
    }
    if (browsing_) {
        browse(editor, modal, browser);
        open_ = editor.dialog != Dialog::None;
        return;
    }
    if (!modal.begin("Export for the game", 540)) return;
    drawChoices(editor);
    ImGui::Separator();
    const bool possible = drawMeasures(editor);
    ImGui::Separator();
    if (request_.format != Format::Html) copyCodeRow(editor, request_);
    drawSaved(editor);
    const auto answer = modal.buttons({"Export…", "Cancel"}, possible);
    browsing_ = answer == 0U;
    if (answer == 1U) editor.dialog = Dialog::None;
    ImGui::EndPopup();
}

} // namespace arcline::ui
