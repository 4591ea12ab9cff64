#include "ui/dialogs/export_dialog.hpp"

#include "document/text.hpp"
#include "exchange/points.hpp"
#include "exchange/safe_write.hpp"

namespace arcline::ui {
namespace {

std::optional<Error> writePoints(const editor::Editor& editor, const std::filesystem::path& file) {
    if (exchange::isSameFile(file, editor.files.path()))
        return Error{"That file is the document itself. Choose another name."};
    std::vector<const motion::Motion*> motions;
    for (const auto& motion : editor.session.scene().motions) {
        if (!motion->status.solved()) return Error{asSentence(motion::describeFailure(*motion))};
        motions.push_back(motion.get());
    }
    return exchange::writeFileSafely(file, exchange::writePoints(motions));
}

} // namespace

void ExportDialog::draw(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    if (editor.dialog != editor::Dialog::Export && editor.dialog != editor::Dialog::ExportPoints) return;
    const auto outcome =
        browser.draw(modal, {"Export points", editor.files.folder(), ".json",
                             utf8(pathFromUtf8(editor.files.name()).stem()) + ".points.json"});
    if (outcome.done) editor.dialog = editor::Dialog::None;
    if (!outcome.file) return;
    if (const auto error = writePoints(editor, *outcome.file))
        editor.files.failure = {"Nothing was exported", error->message};
    else
        editor.notice = "Exported " + utf8(*outcome.file);
}

} // namespace arcline::ui
