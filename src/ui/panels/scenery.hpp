// Where the panels show scenery and stand-ins.
#pragma once

#include "editor/scenery/grounding.hpp"
#include "ui/dialogs/file_browser.hpp"

namespace arcline::ui {

class Form;
struct Inspected;

/// The outliner's rows for scenery, under their own heading. Nothing if there is none.
void drawSceneryRows(editor::Editor& editor);
/// False if no scenery is selected.
bool inspectScenery(editor::Editor& editor, Form& form);
void standInSection(const Inspected& inspected);
/// For the scenery row or the track's stand-in with that id.
void locateButton(editor::Editor& editor, doc::Id owner);

class SceneryDialog {
public:
    void draw(editor::Editor& editor, Modal& modal, FileBrowser& browser);

private:
    void drawDistance(editor::Editor& editor, Modal& modal);
    void drawDrape(editor::Editor& editor, Modal& modal);

    double distance_ = 1;
    editor::Drape drape_;
};

} // namespace arcline::ui
