#include "base/text.hpp"
#include "editor/actions/action_search.hpp"
#include "ui/dialogs/gestures.hpp"
#include "ui/dialogs/workspace_dialogs.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"
#include "ui/widgets/shown_keys.hpp"

namespace arcline::ui {
namespace {

struct Line {
    std::string_view what;
    std::string how;
    std::string_view help;
    bool keys = false; // Which are translated already.

    Words way() const { return keys ? verbatim(how) : Words(how); }
};

struct Topic {
    std::string_view title;
    std::vector<Line> lines;
};

std::vector<Topic> topicsFor(const editor::Editor& editor, std::string_view query) {
    std::vector<Topic> topics;
    const auto offer = [&](std::string_view title, const Line& line) {
        const std::string inBoth = concat(title, " ", line.what, " ", line.how, " ", Words(title).shown, " ",
                                          Words(line.what).shown, " ", line.way().shown);
        if (!editor::holdsWords(inBoth, query)) return;
        const auto topic = std::ranges::find(topics, title, &Topic::title);
        (topic == topics.end() ? topics.emplace_back(Topic{title, {}}) : *topic).lines.push_back(line);
    };
    const bool asBlender = editor.viewport.navigation == editor::Navigation::Blender;
    for (const GestureHelp& gesture : gestureHelp)
        offer(gesture.topic,
              {gesture.what,
               std::string(asBlender && !gesture.asBlender.empty() ? gesture.asBlender : gesture.how),
               {}});
    for (const editor::Action& action : editor::allActions()) {
        if (const std::string keys = keysFor(editor, action); !keys.empty())
            offer(editor::menuOf(action), {action.label, keys, action.help, true});
    }
    return topics;
}

void drawTopic(const Topic& topic, float width) {
    heading(topic.title);
    for (const Line& line : topic.lines) {
        ImGui::Dummy({width, ImGui::GetFontSize()});
        if (context().mapping) mapItem(concat("key/", line.what));
        const auto fits = [&](Words how) { return sizeOf(line.what).x + sizeOf(how).x + px(10) <= width; };
        // An action's further keys give way first, and are in the tooltip.
        const Words how = fits(line.way()) || !line.keys ? line.way() : verbatim(firstShortcut(line.how));
        const float taken =
            std::min(sizeOf(how).x, std::max(0.6F * width, width - sizeOf(line.what).x - px(10)));
        const ImVec2 left = plus(ImGui::GetItemRectMin(), {0, ImGui::GetFontSize() / 2});
        paintText(left, line.what, tone::label, width - taken - px(8));
        paintText(plus(left, {width - taken, 0}), how, tone::text, taken + 1);
        if (!line.help.empty() || !fits(how)) tooltip(line.what, line.help, line.way().shown);
    }
    ImGui::Dummy(px(0, 6));
}

// In reading order, with each topic whole and the columns about equally long.
void drawColumns(const std::vector<Topic>& topics) {
    const float gap = px(28);
    const float room = ImGui::GetContentRegionAvail().x - px(8);
    const auto columns = static_cast<std::size_t>(std::max((room + gap) / (px(270) + gap), 1.0F));
    const float width = std::floor((room + gap) / static_cast<float>(columns) - gap);
    const auto heightOf = [](const Topic& topic) { return topic.lines.size() + 2; };
    std::size_t total = 0;
    for (const Topic& topic : topics)
        total += heightOf(topic);
    std::size_t done = 0;
    std::size_t column = 0;
    ImGui::BeginGroup();
    for (const Topic& topic : topics) {
        if (done > 0 && (done + heightOf(topic) / 2) * columns / total > column) {
            ++column;
            ImGui::EndGroup();
            ImGui::SameLine(0, gap);
            ImGui::BeginGroup();
        }
        drawTopic(topic, width);
        done += heightOf(topic);
    }
    ImGui::EndGroup();
}

} // namespace

void drawKeySheet(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Mouse and keys", 1240)) return;
    auto& query = stateWhileShown<std::string>("query");
    const bool closes = context().input.chord == "Escape" && query.empty();
    if (modal.opening()) focusNextField();
    searchField("keys", query, px(280));
    const std::vector<Topic>& topics = remembered("topics", query, [&] { return topicsFor(editor, query); });
    const editor::Action& rebind = editor::action("edit.keys");
    alignRight(sizeOf(rebind.label).x + px(18));
    actionButton(editor, rebind.id);
    ImGui::Spacing();
    ImGui::BeginChild("topics", {0, std::min(ImGui::GetIO().DisplaySize.y - px(200), px(700))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 2));
    if (topics.empty())
        emptyPanel("No key for that", "Help > Find a Command has every one, with a key or without.");
    else
        drawColumns(topics);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (modal.buttons({"Close"}) || closes) editor.dialog = editor::Dialog::None;
    ImGui::EndPopup();
}

} // namespace arcline::ui
