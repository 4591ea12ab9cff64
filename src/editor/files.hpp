#pragma once

#include "editor/saved_list.hpp"
#include "editor/session.hpp"
#include "motion/open.hpp"

namespace arcline::editor {

/// New, Open, Save and Quit, with the questions that they must ask. The UI shows `prompt` and reports the
/// answer.
class Files {
public:
    enum class Prompt { None, SaveChanges, ChooseToOpen, ChooseToSave };
    enum class Answer { Save, Discard, Cancel };

    /// `opened` is called whenever another document has taken the place of the last.
    Files(Session& session, const std::filesystem::path& configFolder, std::function<void()> opened);

    // Each of these asks first if there are unsaved changes.
    void newDocument();
    void browse();
    void open(const std::filesystem::path& file);
    /// Opens as an untitled document.
    void openText(std::string text, std::string name);
    void quit();

    void save();
    void saveAs() { prompt_ = Prompt::ChooseToSave; }

    Prompt prompt() const { return prompt_; }
    void answer(Answer answer);
    /// The file for a Choose prompt, or none to cancel.
    void choose(const std::optional<std::filesystem::path>& file);

    /// What went wrong, until it is dismissed. The document is as it was before.
    struct Failure {
        std::string title;
        std::string message;
    };
    std::optional<Failure> failure;
    /// Called before a document that has a file is saved as this other one.
    std::function<void(const std::filesystem::path&)> savingAs = [](const std::filesystem::path&) {};
    /// Called after each successful save. False means that it has something to show, so whatever was waiting
    /// for the save, such as quitting, is dropped.
    std::function<bool()> saved = [] { return true; };

    /// Empty while the document is untitled.
    const std::filesystem::path& path() const { return path_; }
    /// The file's name, or what an untitled document is called.
    const std::string& name() const { return name_; }
    /// Where a file browser should start.
    std::filesystem::path folder() const;
    std::string windowTitle() const;
    const std::vector<std::string>& recent() const { return recent_.items(); }
    /// About the file as it was read.
    const std::vector<doc::Warning>& warnings() const { return warnings_; }
    bool quitting() const { return quitting_; }

private:
    void afterAsking(std::function<void()> action);
    void load(const std::filesystem::path& file);
    void adopt(Result<motion::Opened> opened, const std::filesystem::path& file, std::string name);
    void write(const std::filesystem::path& file);
    void goOn();

    Session& session_;
    SavedList recent_;
    std::function<void()> opened_;
    std::function<void()> pending_;
    Prompt prompt_ = Prompt::None;
    std::filesystem::path path_;
    std::string name_ = "untitled";
    std::vector<doc::Warning> warnings_;
    bool quitting_ = false;
};

} // namespace arcline::editor
