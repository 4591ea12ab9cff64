#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "editor/numbers.hpp"
#include "editor/scenery/level.hpp"
#include "ui/panels/scenery.hpp"
#include "ui/widgets/form.hpp"

namespace arcline::ui {
namespace {

using Question = editor::Level::Question;

void drawFileChoice(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    editor::Level& level = *editor.level;
    FileBrowser::Request request{"Add a mesh or an image", editor.files.folder(), ".obj"};
    request.otherExtensions.assign(scenery::extensions.begin() + 1, scenery::extensions.end());
    if (level.question() == Question::StandIn) request.title = "Choose a mesh or a sprite";
    const doc::Document& document = editor.session.document();
    const doc::Artwork* artwork = editor::findArtwork(document, level.about());
    if (artwork) request.title = "Locate the file";
    if (!artwork && !document.scenery.empty()) artwork = &document.scenery.back();
    if (artwork) {
        std::error_code ignored;
        if (const auto folder = doc::pathOf(*artwork).parent_path();
            std::filesystem::is_directory(folder, ignored))
            request.folder = folder;
    }
    const FileBrowser::Outcome outcome = browser.draw(modal, request);
    if (outcome.done) editor.dialog = editor::Dialog::None;
    if (!outcome.file) return;
    if (level.question() == Question::Add)
        level.add(*outcome.file);
    else if (level.question() == Question::StandIn)
        level.setStandIn(*outcome.file);
    else
        level.locate(level.about(), *outcome.file);
}

} // namespace

void SceneryDialog::draw(editor::Editor& editor, Modal& modal, FileBrowser& browser) {
    if (editor.level->question() == Question::Distance)
        drawDistance(editor, modal);
    else if (editor.level->question() == Question::Drape)
        drawDrape(editor, modal);
    else
        drawFileChoice(editor, modal, browser);
}

void SceneryDialog::drawDistance(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Set the scale", 400)) return;
    const std::vector<Vec3>& ends = editor.level->ruler.ends();
    const double now = ends.size() == 2 ? glm::distance(ends[0], ends[1]) : 0;
    if (modal.opening()) distance_ = std::max(roundTo(now, 3), 0.001);
    wrapped(Message("The two points are {0} apart now. How far apart are they in the game?",
                    concat(roundedNumber(now, 3), editor::unitSuffix(doc::Unit::Length, context().lengths))));
    ImGui::Spacing();
    const doc::FieldInfo info{"distance", "Distance", "The first point stays where it is.", doc::Unit::Length,
                              doc::positive};
    const float width = Row::of(info).width;
    if (modal.opening()) focusNextField();
    const bool entered = numberField(distance_, info, width) && context().input.chord == "Enter";
    std::optional<std::size_t> answer = modal.buttons({"Set Scale", "Cancel"});
    if (entered) answer = 0;
    if (answer == 0U) editor.level->ruler.finish(distance_);
    if (answer) editor.dialog = editor::Dialog::None;
    ImGui::EndPopup();
}

void SceneryDialog::drawDrape(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Drape over the scenery", 400)) return;
    valueRow(drape_.height,
             {"height", "Height", "How far above the ground the path runs.", doc::Unit::Length});
    valueRow(drape_.tolerance, {"tolerance",
                                "Within",
                                "How closely it follows. Less takes more points.",
                                doc::Unit::Length,
                                {0.001}});
    valueRow(drape_.step, {"step",
                           "Step height",
                           "It climbs ledges up to this high, and stays under what is higher.",
                           doc::Unit::Length,
                           {0.001}});
    ImGui::Spacing();
    wrapped("The path keeps its points and follows the surface that it is on. Points are added where that is "
            "uneven.",
            tone::quiet);
    const auto answer = modal.buttons({"Drape", "Cancel"});
    if (answer == 0U) editor::drapeSelection(editor, drape_);
    if (answer) editor.dialog = editor::Dialog::None;
    ImGui::EndPopup();
}

} // namespace arcline::ui
