#include "editor/edits/screen.hpp"
#include "ui/inspector/sections.hpp"

namespace arcline::ui {
namespace {

using DocumentFields = doc::Fields<doc::Document>;

constexpr doc::FieldInfo screenInfo{"screen frame", "Screen frame",
                                    "The game's screen, drawn around the origin at one unit a pixel."};

void screenRows(editor::Editor& editor, const Bound<doc::Document>& document) {
    constexpr auto names = std::to_array<doc::Choice>({{"", "None"},
                                                       {"", "1920 × 1080"},
                                                       {"", "1280 × 720"},
                                                       {"", "2560 × 1440"},
                                                       {"", "3840 × 2160"},
                                                       {"", "640 × 360"},
                                                       {"", "320 × 180"},
                                                       {"", "1080 × 1920"},
                                                       {"", "720 × 1280"}});
    const std::array<std::optional<Vec2>, names.size()> sizes{
        std::nullopt,   Vec2(1920, 1080), Vec2(1280, 720),  Vec2(2560, 1440), Vec2(3840, 2160),
        Vec2(640, 360), Vec2(320, 180),   Vec2(1080, 1920), Vec2(720, 1280)};
    const auto set = [&](const std::optional<Vec2>& size) {
        document.change(screenInfo.label, [&](doc::Document& edited) {
            editor::setScreen(edited, size);
            editor::suitGravity(edited);
        });
    };
    std::optional<Vec2> size = editor::screenOf(document.value);
    std::optional index = static_cast<std::size_t>(std::ranges::find(sizes, size) - sizes.begin());
    if (index == sizes.size()) index.reset();
    if (choiceField(screenInfo.key, index, names, Row::of(screenInfo).width, index ? nullptr : "Custom") &&
        index) {
        set(sizes[*index]);
        // A view in metres would show a few pixels of it.
        if (!size && sizes[*index]) editor.viewport.frame(true);
    }
    if (!size) {
        constexpr auto units = std::to_array<doc::Choice>({{"", "Metres"}, {"", "Pixels"}});
        if (std::optional unit = static_cast<std::size_t>(editor::lengthsOf(document.value)); choiceField(
                "lengths", unit, units,
                Row::of({"lengths", "Lengths in", "What fields call a length. No number changes."}).width))
            document.change("Unit of length", [&](doc::Document& edited) {
                editor::setLengths(edited, static_cast<editor::Lengths>(unit.value_or(0)));
                editor::suitGravity(edited);
            });
        return;
    }
    if (valueRow(size->x,
                 {"screen width", "Width", "Of the screen frame.", doc::Unit::Length, editor::screenSides}))
        set(glm::round(*size));
    if (valueRow(size->y,
                 {"screen height", "Height", "Of the screen frame.", doc::Unit::Length, editor::screenSides}))
        set(glm::round(*size));
    constexpr doc::FieldInfo originInfo{
        "shown origin", "Origin",
        "Where fields count positions from. Offsets, directions, formulas and the file stay as they are."};
    if (std::optional<std::size_t> origin = editor::countsFromTopLeft(document.value) ? 1 : 0;
        choiceField(originInfo.key, origin, exchange::origins, Row::of(originInfo).width))
        document.change(originInfo.label,
                        [&](doc::Document& edited) { editor::setCountsFromTopLeft(edited, origin == 1U); });
}

} // namespace

void inspectDocument(editor::Editor& editor, const Bound<doc::Document>& document) {
    wrapped(document.value.tracks.empty() ? "Add a track to begin. Its settings will be shown here."
                                          : "Click a track, in the view or in the list, to see its settings.",
            tone::quiet);
    if (!section("Document")) return;
    if (!isIdleIn2D(document.value.handedness == doc::Handedness::Left))
        document.row(DocumentFields::handedness);
    document.row(DocumentFields::fps);
    document.row(DocumentFields::plane, "None (3D)");
    if (document.value.plane) screenRows(editor, document);
    if (double gravity = document.value.gravity(); valueRow(gravity, DocumentFields::gravity.info))
        document.change(DocumentFields::gravity.info.label,
                        [&](doc::Document& edited) { edited.statedGravity = gravity; });
    physicsEngineRows(document);
    document.row(DocumentFields::data);
}

} // namespace arcline::ui
