#include "editor/workspace.hpp"
#include "ui/dialogs/workspace_dialogs.hpp"
#include "ui/widgets/form.hpp"

namespace arcline::ui {
namespace {

void scaleRow(double& scale) {
    constexpr std::array scales{0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0};
    constexpr auto names = std::to_array<doc::Choice>({{"", "75%"},
                                                       {"", "90%"},
                                                       {"", "100%"},
                                                       {"", "110%"},
                                                       {"", "125%"},
                                                       {"", "150%"},
                                                       {"", "175%"},
                                                       {"", "200%"}});
    std::optional index = static_cast<std::size_t>(std::ranges::lower_bound(scales, scale) - scales.begin());
    const Row row =
        Row::of({"interface scale", "Interface scale",
                 "The size of text and handles, on top of the monitor's own scale. It is held to what "
                 "fits the window."});
    if (choiceField("interface scale", index, names, row.width)) scale = scales[index.value_or(0)];
}

void languageRow(std::string& preference) {
    Language& language = context().language;
    const bool hasFont = context().fonts.hasChinese();
    // Each language under its own name, for someone who cannot read the present one.
    const auto languages = std::to_array<doc::Choice>(
        {{Language::english, "English"}, {Language::chinese, hasFont ? "简体中文" : "Simplified Chinese"}});
    const std::string& chosen = language.forced.empty() ? preference : language.forced;
    const bool chinese = Language::nearest(chosen.empty() ? language.system : chosen) == Language::chinese;
    std::optional<std::size_t> index;
    if (!chosen.empty()) index = chinese ? 1 : 0;
    const Row row =
        Row::of({"language", "Language", "Of the editor. Files and the command line stay English."});
    if (choiceField("language", index, languages, row.width, "System")) {
        preference = index ? languages[*index].key : "";
        language.forced.clear();
    }
    if (!chinese) return;
    Row::of({"translation", "", ""});
    if (hasFont)
        wrapped("The translation is machine-made, and may have mistakes.", tone::quiet);
    else
        wrapped(noChineseFont, tone::warning);
}

void controlRows(editor::Editor& editor) {
    editor::Preferences& preferences = editor.workspace->preferences;
    constexpr auto styles = std::to_array<doc::Choice>(
        {{"", "Arcline's"},
         {"", "Like Unity's", "W, E and R for the tools, and Ctrl+P to play."},
         {"", "Like Blender's", "A, X, Shift+D, the number pad for views, and the arrows for frames."}});
    std::optional style = static_cast<std::size_t>(preferences.keys.style());
    if (choiceField(
            "keys", style, styles,
            Row::of({"keys", "Shortcuts", "Keys that you have changed yourself stay as they are."}).width)) {
        preferences.keys.setStyle(static_cast<editor::KeyStyle>(style.value_or(0)));
        preferences.navigation = preferences.keys.style() == editor::KeyStyle::Blender
                                     ? editor::Navigation::Blender
                                     : editor::Navigation::Unity;
    }
    Row::of({"rebind", "", ""});
    actionButton(editor, "edit.keys");
    constexpr auto ways = std::to_array<doc::Choice>(
        {{"", "Like Unity's", "Alt+drag orbits, and the middle button pans."},
         {"", "Like Blender's", "The middle button orbits, with Shift pans, and with Ctrl zooms."}});
    std::optional way = static_cast<std::size_t>(preferences.navigation);
    if (choiceField("navigation", way, ways,
                    Row::of({"navigation", "Navigation", "How the mouse moves the view."}).width))
        preferences.navigation = static_cast<editor::Navigation>(way.value_or(0));
}

} // namespace

void drawPreferences(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Preferences", 420)) return;
    editor::Preferences& preferences = editor.workspace->preferences;
    languageRow(preferences.language);
    scaleRow(preferences.scale);
    valueRow(preferences.tooltips, {"tooltips", "Tooltips", "Explains whatever the mouse rests on."});
    controlRows(editor);
    valueRow(preferences.reverseZoom,
             {"reverse zoom", "Reverse zoom", "Scrolling up moves the view out instead of in."});
    valueRow(preferences.scrollSpeed, {"scroll speed", "Scroll speed",
                                       "How far scrolling zooms or pans the view. Lower it for a trackpad.",
                                       doc::Unit::None, editor::Preferences::scrollSpeeds});
    Row::of({"buttons", "", ""});
    if (button("Restore Defaults")) preferences = {.language = preferences.language};
    ImGui::SameLine();
    actionButton(editor, "pane.reset");
    if (modal.buttons({"Close"})) editor.dialog = editor::Dialog::None;
    ImGui::EndPopup();
}

} // namespace arcline::ui
