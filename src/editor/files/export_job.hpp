// The part of the editor's exports that runs off the UI thread.
#pragma once

#include "editor/session/session.hpp"
#include "export/files/export_files.hpp"

namespace arcline::editor {

/// One file that the user has asked for.
struct ChosenExport {
    exchange::ExportRequest request;
    std::filesystem::path file;
    bool onEverySave = false;
    bool everyVariant = false; ///< The file gets the default values, and each variant a file beside it.
    bool operator==(const ChosenExport&) const = default;
};

/// "level.clip.json" becomes "level.hard.clip.json". With no variant it stays.
std::string variantFileName(const std::string& name, exchange::Format format, std::string variant);
/// Itself, and with `everyVariant` one more for each of them.
std::vector<ChosenExport> eachFileOf(const ChosenExport& chosen, const doc::Document& document);

struct ExportJob {
    std::shared_ptr<const SolvedScene> scene;
    std::filesystem::path document;
    std::optional<ChosenExport> chosen{};             ///< Without it, the document's own exports.
    std::vector<std::filesystem::path> allowed{};     ///< The only ones to write outside the folder.
    std::vector<std::filesystem::path> replaceable{}; ///< Not ours, but the user has said yes.
    bool live = false;      ///< Nobody has asked for it just now, so it asks nothing either.
    std::size_t number = 0; ///< Saving again exports again, even if nothing has changed.
    bool operator==(const ExportJob&) const = default;
};

struct ExportReport {
    std::vector<std::string> written{}; ///< The names of the files that are now right.
    std::vector<Message> problems{};
    std::vector<std::filesystem::path> foreign{}; ///< Left alone, since they are not untouched exports.
    bool stopped = false;
};

ExportReport perform(const ExportJob& job, const std::atomic<bool>& stop, exchange::Progress& progress);

/// The scene as the commands would build it. The editor's own may lack its simulations, or be behind with its
/// scenery.
std::shared_ptr<const SolvedScene> completed(const std::shared_ptr<const SolvedScene>& scene,
                                             const std::atomic<bool>& stop);

} // namespace arcline::editor
