#include "ui/recording/record_dialog.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"
#include "ui/widgets/form.hpp"
#include "view/shot.hpp"

#include <chrono>

namespace arcline::ui {
namespace {

constexpr std::chrono::milliseconds recordingSlice(200); // Between looks at the Cancel button.
constexpr doc::Range filmSides{film::shortestSide, film::longestSide};

std::string extensionOfFilm(film::Format format) {
    return std::string(film::extensions[static_cast<std::size_t>(format)]);
}

std::filesystem::path firstFileOf(const Take& take) {
    return film::formatOf(take.file) == film::Format::Png ? film::frameFile(take.reel(), 0) : take.file;
}

} // namespace

void RecordDialog::close() {
    recording_.reset();
    take_.reset();
    preview_.reset();
    previewSeconds_ = 0;
    browsing_ = false;
}

// A name that is free, so that Enter never replaces anything.
void RecordDialog::suggest(const editor::Editor& editor) {
    const std::filesystem::path folder = wholePath(folder_.empty() ? editor.files.folder() : folder_);
    const std::string stem = utf8(pathFromUtf8(editor.files.name()).stem());
    std::error_code ignored;
    int number = 1;
    do {
        const std::string name =
            concat(stem, number > 1 ? concat(" ", number) : "", extensionOfFilm(format_));
        take_ = Take::usual(editor, folder / pathFromUtf8(name), editor.watchedCamera());
        ++number;
    } while (std::filesystem::exists(firstFileOf(*take_), ignored));
    inTheWay_.reset();
    hasFfmpeg_ = film::hasFfmpeg();
}

void RecordDialog::draw(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    if (!take_) suggest(editor);
    if (recording_) return drawProgress(editor, modal);
    if (!browsing_) return drawSettings(editor, modal);
    const FileBrowser::Outcome outcome =
        browser.draw(modal, {"Record to a file", take_->file.parent_path(), extensionOfFilm(format_),
                             utf8(take_->file.filename())});
    browsing_ = !outcome.done;
    if (!outcome.file) return;
    take_->file = *outcome.file;
    if (film::formatOf(take_->file) != format_) take_->file += extensionOfFilm(format_);
    inTheWay_.reset();
}

// It plays in a loop. The picture is drawn in its turn among the widgets, so that lists still open over it.
void RecordDialog::drawPreview(editor::Editor& editor) {
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(450), px(60), px(248));
    const ImVec2 room(ImGui::GetContentRegionAvail().x, height);
    ImGui::Dummy(room);
    mapItem("film preview");
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(tone::gap));
    const editor::TimeRange range = take_->range;
    if (!project || range.to <= range.from) return;
    if (!preview_ || preview_->take != *take_) preview_.emplace(Preview{*take_, {editor, *take_}});
    previewSeconds_ = std::fmod(previewSeconds_ + context().seconds, range.to - range.from);
    const double playhead = editor.playback.time;
    preview_->shooting.compose(range.from + previewSeconds_, glm::ivec2(room.x, room.y));
    editor.playback.time = playhead;
    preview_->corner = glm::ivec2(ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y) +
                       (glm::ivec2(room.x, room.y) - preview_->shooting.size) / 2;
    list.AddCallback(
        [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
            const auto& dialog = *static_cast<const RecordDialog*>(command->UserCallbackData);
            if (!dialog.preview_) return; // It has closed in this frame.
            const Shooting& shot = dialog.preview_->shooting;
            dialog.project(shot.picture, dialog.preview_->corner, shot.size, shot.scale);
        },
        this);
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
    context().wakeIn = std::min(context().wakeIn, 1 / std::min(take_->fps, 25.0));
}

void RecordDialog::drawViewRows(const editor::Editor& editor) {
    constexpr doc::FieldInfo info{"filmView", "Seen through",
                                  "The selected camera, or else the first that is not hidden."};
    const motion::Motion* camera = editor.session.scene().find(take_->camera);
    if (view::aspectOfGame(editor, camera)) {
        readoutRow(info.label, camera ? Message::verbatim(camera->track->name) : Message("The screen frame"),
                   info.help);
    } else {
        static constexpr auto views = std::to_array<doc::Choice>(
            {{"", "Your own view", "As you have turned and zoomed it."},
             {"", "Your view, fitted to the tracks", "From the same side, as close as shows them all."}});
        std::optional<std::size_t> index = take_->closesIn ? 1 : 0;
        choiceField(info.key, index, views, Row::of(info).width);
        take_->closesIn = index == 1U;
    }
    valueRow(take_->guides,
             {"filmGuides", "Paths and targets",
              "Draws where things go, with trails and larger darts. Without it you get what a player sees."});
}

void RecordDialog::drawSizeRows(const editor::Editor& editor) {
    Take& take = *take_;
    const std::optional<double> aspect = view::aspectOfGame(editor, editor.session.scene().find(take.camera));
    const auto side = [](double pixels) {
        return static_cast<int>(std::clamp(std::round(pixels), filmSides.lowest, filmSides.highest));
    };
    if (valueRow(take.size.x, {"filmWidth", "Width", "In pixels.", doc::Unit::None, filmSides}) && aspect)
        take.size.y = side(take.size.x / *aspect);
    if (valueRow(take.size.y, {"filmHeight", "Height", "In pixels.", doc::Unit::None, filmSides}) && aspect)
        take.size.x = side(take.size.y * *aspect);
    valueRow(take.fps, {"filmRate",
                        "Frame rate",
                        "A GIF plays at most 50 a second.",
                        doc::Unit::PerSecond,
                        {1, format_ == film::Format::Gif ? film::fastestGif : 240}});
}

void RecordDialog::drawSettings(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Record the game view", 480)) return;
    drawPreview(editor);
    drawViewRows(editor);
    static constexpr auto formats =
        std::to_array<doc::Choice>({{"", "GIF", "Loops, and plays in any chat or browser."},
                                    {"", "MP4 video", "Smaller, and in full colour. It needs ffmpeg."},
                                    {"", "PNG frames", "Numbered pictures, for a video editor."}});
    std::optional format = static_cast<std::size_t>(format_);
    if (choiceField("filmFormat", format, formats,
                    Row::of({"filmFormat", "Format", "What kind of file to write."}).width)) {
        const Take before = *take_;
        format_ = static_cast<film::Format>(format.value_or(0));
        folder_ = take_->file.parent_path();
        suggest(editor);
        take_->range = before.range;
        take_->guides = before.guides;
        take_->closesIn = before.closesIn;
    }
    Take& take = *take_;
    drawSizeRows(editor);
    valueRow(take.range.from,
             {"filmFrom", "Start", "Type seconds as 1.5, or frames as 90f.", doc::Unit::Seconds});
    valueRow(take.range.to, {"filmTo", "End", "Type seconds as 1.5, or frames as 90f.", doc::Unit::Seconds});
    const float width = Row::of({"filmFile", "File", "Click to choose another file."}).width;
    browsing_ = button(verbatim(utf8(firstFileOf(take).filename())), false, width);
    mapItem("field/filmFile");
    wrapped(verbatim(utf8(take.file.parent_path())), tone::quiet);
    Message problem = take.problem();
    if (format_ == film::Format::Mp4 && !hasFfmpeg_)
        problem = "MP4 needs the program ffmpeg, which is not on the PATH. Install it, or record a GIF or "
                  "PNG frames.";
    if (!problem.empty()) notice(problem, tone::warning);
    if (inTheWay_)
        notice(
            Message("{0} is not a recording, and would be replaced.", inQuotes(utf8(inTheWay_->filename()))),
            tone::warning);
    const auto answer =
        modal.buttons({inTheWay_ ? "Replace" : "Record", "Cancel"}, problem.empty() && capture);
    ImGui::EndPopup();
    if (answer == 1U) editor.dialog = editor::Dialog::None;
    if (answer != 0U) return;
    // The browser has asked about a single file, but knows nothing of numbered ones.
    inTheWay_ =
        inTheWay_ || format_ != film::Format::Png ? std::nullopt : film::strangerInTheWay(take.reel());
    if (inTheWay_) return;
    folder_ = take.file.parent_path();
    recording_ = std::make_unique<Recording>(editor, take, capture);
}

void RecordDialog::drawProgress(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Recording", 480)) return;
    Recording& recording = *recording_;
    const int frames = recording.reel().frames;
    text(Message("Frame {0} of {1}", recording.frame(), frames));
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed(tone::accent));
    ImGui::ProgressBar(static_cast<float>(recording.frame()) / static_cast<float>(frames), {-1, px(6)}, "");
    ImGui::PopStyleColor();
    const bool cancelled = modal.buttons({"Cancel"}).has_value() && context().input.chord != "Enter";
    ImGui::EndPopup();
    context().wakeIn = 0;
    Expected<void> going;
    const auto until = std::chrono::steady_clock::now() + recordingSlice;
    while (going && !cancelled && !modal.opening() && !recording.done() &&
           std::chrono::steady_clock::now() < until)
        going = recording.step();
    if (going && !cancelled && !recording.done()) return;
    if (!going)
        editor.files.failure = {"The recording failed", going.error().message};
    else if (cancelled)
        editor.notice = "The recording was cancelled.";
    else
        editor.notice = Message("Recorded {0}", utf8(firstFileOf(*take_)));
    editor.dialog = editor::Dialog::None;
    close();
}

} // namespace arcline::ui
