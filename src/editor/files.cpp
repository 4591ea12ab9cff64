#include "editor/files.hpp"

#include "document/text.hpp"
#include "document/writer.hpp"
#include "exchange/safe_write.hpp"

#include <utility>

namespace arcline::editor {
namespace {

namespace fs = std::filesystem;

fs::path fullPath(const fs::path& file) {
    std::error_code problem;
    const fs::path full = fs::absolute(file, problem);
    return problem ? file : full;
}

} // namespace

Files::Files(Session& session, const fs::path& configFolder, std::function<void()> opened)
    : session_(session), recent_(configFolder, "recent.json", 10), opened_(std::move(opened)) {}

void Files::afterAsking(std::function<void()> action) {
    pending_ = std::move(action);
    prompt_ = session_.modified() ? Prompt::SaveChanges : Prompt::None;
    if (prompt_ == Prompt::None) goOn();
}

void Files::goOn() {
    if (const std::function<void()> action = std::exchange(pending_, nullptr)) action();
}

void Files::newDocument() {
    afterAsking([this] { adopt(motion::Opened{motion::build({}), {}}, {}, "untitled"); });
}

void Files::browse() {
    afterAsking([this] { prompt_ = Prompt::ChooseToOpen; });
}

void Files::open(const fs::path& file) {
    afterAsking([this, file] { load(file); });
}

void Files::openText(std::string text, std::string name) {
    afterAsking([this, text = std::move(text), name = std::move(name)] {
        adopt(motion::openText(text, name, {.simulate = false}), {}, name);
    });
}

void Files::quit() {
    afterAsking([this] { quitting_ = true; });
}

void Files::load(const fs::path& file) {
    adopt(motion::open(file, {.simulate = false}), fullPath(file), utf8(file.filename()));
}

void Files::adopt(Result<motion::Opened> opened, const fs::path& file, std::string name) {
    if (!opened) {
        failure = Failure{"The file cannot be opened", opened.error().message};
        return;
    }
    session_.reset(std::move(opened->scene));
    warnings_ = std::move(opened->warnings);
    path_ = file;
    name_ = std::move(name);
    if (!path_.empty()) recent_.add(utf8(path_));
    opened_();
}

void Files::save() {
    if (path_.empty())
        saveAs();
    else
        write(path_);
}

void Files::write(const fs::path& file) {
    const doc::Document before = session_.document();
    if (!path_.empty() && file != path_ && !exchange::isSameFile(file, path_)) savingAs(fullPath(file));
    if (const std::optional<Error> error = exchange::writeFileSafely(file, doc::write(session_.document()))) {
        failure = Failure{"The document was not saved", error->message};
        if (session_.document() != before) session_.undo(); // It is still the old file's document.
        pending_ = nullptr;
        return;
    }
    session_.markSaved();
    path_ = fullPath(file);
    name_ = utf8(path_.filename());
    recent_.add(utf8(path_));
    if (!saved()) pending_ = nullptr;
    goOn();
}

void Files::answer(Answer answer) {
    prompt_ = Prompt::None;
    if (answer == Answer::Save)
        save();
    else if (answer == Answer::Discard)
        goOn();
    else
        pending_ = nullptr;
}

void Files::choose(const std::optional<fs::path>& file) {
    const Prompt asked = std::exchange(prompt_, Prompt::None);
    if (!file)
        pending_ = nullptr;
    else if (asked == Prompt::ChooseToOpen)
        load(*file);
    else
        write(*file);
}

fs::path Files::folder() const {
    std::error_code ignored;
    if (!path_.empty()) return path_.parent_path();
    const fs::path last = recent().empty() ? fs::path() : pathFromUtf8(recent().front()).parent_path();
    return fs::is_directory(last, ignored) ? last : fs::current_path(ignored);
}

std::string Files::windowTitle() const {
    return concat(name_, session_.modified() ? "*" : "", " - Arcline");
}

} // namespace arcline::editor
