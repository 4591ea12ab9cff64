#pragma once

#include "editor/files/saved_list.hpp"
#include "editor/session/session.hpp"
#include "motion/build/open.hpp"

namespace arcline::editor {

/// What a document's file held when it was last read or written here.
struct FileVersion {
    std::string fingerprint{};
    std::optional<doc::Document> document{}; ///< Absent if it could not be read.
    bool passedOver = false;                 ///< It has changes from outside that the open document lacks.
};

/// New, Open, Save and Quit, with the questions that they must ask. The UI shows `prompt` and reports the
/// answer.
class Files {
public:
    /// `Waiting` is for the work behind a save, and can only be cancelled.
    enum class Prompt { None, SaveChanges, ChooseToOpen, ChooseToSave, Overwrite, Waiting };
    enum class Answer { Save, Discard, Cancel };
    /// The answers to `Overwrite`.
    enum class Clash { SaveAs, Overwrite, Cancel };

    /// `opened` is called whenever another document has taken the place of the last.
    Files(Session& session, const std::filesystem::path& configFolder, std::function<void()> opened);

    // Each of these asks first if there are unsaved changes.
    void newDocument();
    void browse();
    void open(const std::filesystem::path& file);
    /// Opens as an untitled document.
    void openText(std::string text, std::string name);
    void quit();
    /// For anything else that replaces the document. It is dropped if the user cancels.
    void afterAsking(std::function<void()> action);

    /// Opens recovered work as unsaved changes to `file`. `fingerprint` is of the version that the work
    /// started from. It is no undo step, or a slip of the hand would drop the only copy.
    void restore(motion::Opened work, const std::filesystem::path& file, std::string name,
                 std::string fingerprint);
    /// Takes a newer version of the file as one undo step, keeping the selection and the view.
    void reload(motion::Opened opened, std::string fingerprint);
    const FileVersion& known() const { return known_; }
    void acknowledge(FileVersion version) { known_ = std::move(version); }
    /// The known version has changes from outside that were passed over, or taken in and undone.
    bool lacksOutsideChanges() const { return known_.passedOver || session_.undidOthersChanges(); }

    /// Asks first if the file has changed since it was read.
    void save();
    void saveAs();

    Prompt prompt() const { return prompt_; }
    void answer(Answer answer);
    void answer(Clash answer);
    /// The file for a Choose prompt, or none to cancel.
    void choose(const std::optional<std::filesystem::path>& file);

    /// What went wrong, until it is dismissed. The document is as it was before.
    struct Alert {
        Message title;
        Message message;
    };
    std::optional<Alert> failure;
    /// Called before a document that has a file is saved as this other one.
    std::function<void(const std::filesystem::path&)> savingAs = [](const std::filesystem::path&) {};
    /// Called after each successful save. False means that it has something to show, so whatever was waiting
    /// for the save, such as quitting, is dropped.
    std::function<bool()> saved = [] { return true; };
    /// Called when the user gives the unsaved changes up.
    std::function<void()> discarding = [] {};
    /// Whether the work that a save set off is still going on. New, Open and Quit wait until `resume`.
    std::function<bool()> working = [] { return false; };
    /// That work has ended. Unless it succeeded, whatever was waiting for it is dropped.
    void resume(bool succeeded);

    /// Empty while the document is untitled.
    const std::filesystem::path& path() const { return path_; }
    /// The file's name, or what an untitled document is called.
    const std::string& name() const { return name_; }
    /// What Save As proposes.
    const std::string& nameToSaveAs() const { return nameToSaveAs_; }
    /// Where a file browser should start.
    std::filesystem::path folder() const;
    std::string windowTitle() const;
    const std::vector<std::string>& recent() const { return recent_.items(); }
    /// About the file as it was read.
    const std::vector<doc::Warning>& warnings() const { return warnings_; }
    bool quitting() const { return quitting_; }

private:
    void load(const std::filesystem::path& file);
    void adopt(Expected<motion::Opened> opened, const std::filesystem::path& file, std::string name,
               std::string fingerprint = {});
    void supersede(const doc::Document& document);
    bool holdsUnseenChanges() const;
    void write(const std::filesystem::path& file, bool overwriting = false);
    void goOn();

    Session& session_;
    SavedList recent_;
    std::function<void()> opened_;
    std::function<void()> pending_;
    Prompt prompt_ = Prompt::None;
    std::filesystem::path path_;
    std::string name_ = "untitled";
    std::string nameToSaveAs_;
    FileVersion known_;
    std::vector<doc::Warning> warnings_;
    bool quitting_ = false;
};

} // namespace arcline::editor
