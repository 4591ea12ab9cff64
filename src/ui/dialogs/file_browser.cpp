#include "ui/dialogs/file_browser.hpp"

#include "base/process.hpp"
#include "base/text.hpp"
#include "ui/dialogs/system_browser.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/remembered.hpp"

#include <imgui_stdlib.h>

namespace arcline::ui {
namespace {

namespace fs = std::filesystem;

std::string folded(std::string name) {
    for (char& c : name)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return name;
}

fs::path homeFolder() {
    for (const char* variable : {"HOME", "USERPROFILE"}) {
        if (fs::path home = pathInEnvironment(variable); !home.empty()) return home;
    }
    return "/";
}

// Takes a whole path too, as it is pasted from a file manager or typed in a shell.
fs::path typedPath(const fs::path& folder, std::string_view typed) {
    typed = trimmed(typed);
    if (typed.size() > 1 && typed.starts_with('"') && typed.ends_with('"'))
        typed = typed.substr(1, typed.size() - 2);
    if (typed == "~" || typed.starts_with("~/"))
        return homeFolder() / pathFromUtf8(typed.substr(std::min<std::size_t>(2, typed.size())));
    return (folder / pathFromUtf8(typed)).lexically_normal();
}

} // namespace

bool FileBrowser::isListed(const std::string& name) const {
    return !extension_.empty() &&
           std::ranges::any_of(listed_, [lower = folded(name)](const std::string& extension) {
               return lower.ends_with(extension);
           });
}

void FileBrowser::enter(const fs::path& folder) {
    std::error_code problem;
    fs::directory_iterator entry(folder, problem);
    problem_ = problem ? Message("Cannot open {0}: {1}.", utf8(folder), problem.message()) : "";
    if (problem) return;
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    replacing_.clear();
    marked_.clear();
    entries_.clear();
    for (; !problem && entry != fs::directory_iterator(); entry.increment(problem)) {
        std::error_code ignored;
        Entry found{!entry->is_directory(ignored), utf8(entry->path().filename())};
        if (!found.name.starts_with('.') && (!found.isFile || isListed(found.name)))
            entries_.push_back(std::move(found));
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& item) { return std::pair(item.isFile, folded(item.name)); });
}

bool FileBrowser::makeFolder(const fs::path& folder) {
    std::error_code problem;
    fs::create_directories(folder, problem);
    if (problem) problem_ = Message("Cannot make the folder {0}: {1}.", utf8(folder), problem.message());
    return !problem;
}

void FileBrowser::drawFolderRow(bool writing) {
    int& namingFrames = stateWhileShown<int>("naming");
    if (namingFrames > 0) {
        ImGui::AlignTextToFramePadding();
        text("New folder", tone::label);
        ImGui::SameLine(0, px(12));
        if (namingFrames++ == 1) focusNextField();
        std::string name;
        const bool typed =
            textField("##new folder", name, ImGui::GetContentRegionAvail().x, "Its name, then Enter");
        if (const fs::path made = typedPath(folder_, name); typed && makeFolder(made)) enter(made);
        if (typed || (!ImGui::IsItemActive() && namingFrames > 5)) {
            namingFrames = 0;
            focusName_ = true;
        }
        return;
    }
    if (iconButton(icon::up, "Parent folder")) enter(folder_.parent_path());
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::home, "Home folder")) enter(homeFolder());
    ImGui::SameLine();
    const float kept = writing ? sizeOf("New Folder").x + px(24) : 0;
    if (std::string typed = utf8(folder_);
        textField("##folder", typed, ImGui::GetContentRegionAvail().x - kept))
        enter(typedPath(folder_, typed));
    mapItem("field/folder");
    if (!writing) return;
    ImGui::SameLine(0, px(6));
    if (button("New Folder")) namingFrames = 1;
}

// True if a file was double-clicked.
bool FileBrowser::drawEntries() {
    bool chosen = false;
    std::optional<fs::path> next;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(tone::sunken));
    compat::beginPaddedChild(utf8(folder_).c_str(),
                             {0, std::min(px(280), ImGui::GetIO().DisplaySize.y - px(250))});
    ImGui::PopStyleColor();
    if (entries_.empty())
        wrapped(extension_.empty() ? Message("No folders here.")
                                   : Message("No folders here, and no {0} files.", oneOf(listed_)),
                tone::quiet);
    {
        const MenuSpacing spacing;
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries_.size()));
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                const Entry& entry = entries_[static_cast<std::size_t>(row)];
                if (!listRow(row, entry.isFile ? icon::file : icon::folder, entry.name,
                             entry.name == (entry.isFile ? name_ : marked_)))
                    continue;
                (entry.isFile ? name_ : marked_) = entry.name;
                if (!ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) continue;
                chosen = entry.isFile;
                if (!entry.isFile) next = folder_ / pathFromUtf8(entry.name);
            }
        }
    }
    ImGui::EndChild();
    if (next) enter(*next);
    return chosen;
}

std::optional<fs::path> FileBrowser::accept(bool writing) {
    fs::path file = typedPath(folder_, name_);
    std::error_code ignored;
    focusName_ = true;
    if (fs::is_directory(file, ignored)) {
        enter(file);
        name_.clear();
        return std::nullopt;
    }
    if (!isListed(utf8(file)) && (writing || !fs::exists(file, ignored))) file += extension_;
    const bool exists = fs::exists(file, ignored);
    if (!writing && !exists)
        problem_ = Message("There is no file {0} here.", inQuotes(utf8(file.filename())));
    else if (!fs::is_directory(file.parent_path(), ignored) && std::exchange(replacing_, name_) != name_)
        problem_ = Message("There is no folder {0}. Save again to make it.", utf8(file.parent_path()));
    else if (writing && exists && std::exchange(replacing_, name_) != name_)
        problem_ = Message("{0} exists already. Replace it?", inQuotes(utf8(file.filename())));
    else if (exists || makeFolder(file.parent_path()))
        return file;
    return std::nullopt;
}

// The folder that is marked in the list, or else the one that is shown.
FileBrowser::Outcome FileBrowser::drawFolderChoice(Modal& modal) {
    const fs::path chosen = marked_.empty() ? folder_ : folder_ / pathFromUtf8(marked_);
    wrapped(problem_.empty() ? Message::verbatim(utf8(chosen)) : problem_,
            problem_.empty() ? tone::label : tone::warning);
    const auto answer = modal.buttons({"Choose", "Cancel"});
    ImGui::EndPopup();
    return {answer.has_value(), answer == 0U ? std::optional(chosen) : std::nullopt};
}

FileBrowser::Outcome FileBrowser::draw(Modal& modal, const Request& request) {
    if (const std::optional<Outcome> outcome = browseWithSystem(request)) return *outcome;
    if (!modal.begin(request.title, 620)) return {};
    const bool writing = !request.name.empty();
    if (modal.opening()) {
        extension_ = request.extension;
        listed_ = request.otherExtensions;
        listed_.insert(listed_.begin(), extension_);
        name_ = request.name;
        focusName_ = true;
        enter(request.folder);
    }
    drawFolderRow(writing);
    bool accepted = drawEntries();
    if (extension_.empty()) return drawFolderChoice(modal);
    ImGui::AlignTextToFramePadding();
    text("File name", tone::label);
    ImGui::SameLine(0, px(12));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (!modal.opening() && std::exchange(focusName_, false)) ImGui::SetKeyboardFocusHere();
    accepted = ImGui::InputText("##name", &name_,
                                ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll) ||
               accepted;
    const bool escaped = ImGui::IsItemDeactivated() && context().input.chord == "Escape";
    if (ImGui::IsItemEdited() && !accepted) problem_ = {};
    mapItem("field/file name");
    context().fonts.require(name_);
    wrapped(problem_, tone::warning);
    const bool named = !trimmed(name_).empty();
    std::error_code ignored;
    const bool replaces =
        named && replacing_ == name_ && fs::is_directory(typedPath(folder_, name_).parent_path(), ignored);
    const auto answer = modal.buttons({!writing ? "Open" : replaces ? "Replace" : "Save", "Cancel"}, named);
    ImGui::EndPopup();
    if (answer == 1U || escaped) return {true, std::nullopt};
    const std::optional<fs::path> file = named && (accepted || answer == 0U) ? accept(writing) : std::nullopt;
    return {file.has_value(), file};
}

} // namespace arcline::ui
