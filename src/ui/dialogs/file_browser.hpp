#pragma once

#include "ui/dialogs/modal.hpp"

#include <filesystem>

namespace arcline::ui {

class FileBrowser {
public:
    struct Request {
        Message title;
        std::filesystem::path folder;
        std::string extension; ///< With its dot. Only such files are listed. Empty to choose a folder.
        std::string name{};    ///< Suggested for a file to write; empty to choose one that exists.
        std::vector<std::string> otherExtensions{}; ///< Listed too, in lower case.
    };
    struct Outcome {
        bool done = false;
        std::optional<std::filesystem::path> file; ///< None if it was cancelled.
    };
    /// Each frame until it is done. Asks before it gives an existing file to write.
    Outcome draw(Modal& modal, const Request& request);

private:
    struct Entry {
        bool isFile;
        std::string name;
    };
    void enter(const std::filesystem::path& folder);
    bool isListed(const std::string& name) const;
    void drawFolderRow(bool writing);
    bool makeFolder(const std::filesystem::path& folder);
    bool drawEntries();
    Outcome drawFolderChoice(Modal& modal);
    std::optional<std::filesystem::path> accept(bool writing);

    std::filesystem::path folder_;
    std::string extension_;
    std::vector<std::string> listed_; // The extensions.
    std::vector<Entry> entries_;
    std::string name_;
    std::string marked_; // The folder that was clicked once.
    Message problem_;
    std::string replacing_; // The name that the user has been asked about.
    bool focusName_ = false;
};

} // namespace arcline::ui
