// The names of the import options' values, for the command line, the dialog and messages.
#pragma once

#include "document/fields/field.hpp"
#include "import/import.hpp"

#include <array>

namespace arcline::doc {

// clang-format off
template <> struct Choices<importer::Role> {
    static constexpr auto all = std::to_array<Choice>({
        {"x", "X"}, {"y", "Y"}, {"z", "Z"},
        {"time", "Time", "Makes a feed. Numbers, clock times, or dates with times."},
        {"date", "Date", "The day, where it is not in the column of the time."},
        {"id", "Id", "Rows with the same id make one track."},
        {"lat", "Latitude"}, {"lon", "Longitude"},
        {"ele", "Elevation", "The height that goes with a latitude and a longitude, or with a map's x and y."}});
};
template <> struct Choices<importer::UpAxis> {
    static constexpr auto all = std::to_array<Choice>({
        {"y", "Y is up", "As in Unity, Godot and three.js. A drawing stands upright."},
        {"z", "Z is up", "As in Blender, Unreal, robots and trackers. A drawing lies on the ground."}});
};
template <> struct Choices<importer::TimeUnit> {
    static constexpr auto all = std::to_array<Choice>({
        {"s", "Seconds"}, {"ms", "Milliseconds"}, {"us", "Microseconds"}, {"ns", "Nanoseconds"}, {"min", "Minutes"},
        {"days", "Days", "A spreadsheet's date that is shown as a number."}});
};
template <> struct Choices<importer::DateOrder> {
    static constexpr auto all = std::to_array<Choice>({{"dmy", "Day first"}, {"mdy", "Month first"}});
};
template <> struct Choices<importer::DecimalMark> {
    static constexpr auto all = std::to_array<Choice>({{"point", "Point (1.5)"}, {"comma", "Comma (1,5)"}});
};
template <> struct Choices<importer::Origin> {
    static constexpr auto all = std::to_array<Choice>({
        {"centre", "The screen's centre", "The file's numbers stay as they are."},
        {"top-left", "The screen's top left", "The level lies in the screen frame as it does in its own editor."}});
};
template <> struct Choices<importer::Cameras> {
    static constexpr auto all = std::to_array<Choice>({
        {"node", "Plain objects", "They keep the rotation of their nodes, and get no lens."},
        {"lens", "With a lens", "They get half a turn, so that Look Through shows what they saw."}});
};
template <> struct Choices<importer::Encoding> {
    static constexpr auto all = std::to_array<Choice>({
        {"utf-8", "UTF-8"}, {"utf-16le", "UTF-16 LE"}, {"utf-16be", "UTF-16 BE"},
        {"gbk", "GBK (Chinese)"}, {"gb18030", "GB 18030 (Chinese)"}, {"big5", "Big5 (Chinese)"},
        {"shift-jis", "Shift JIS (Japanese)"}, {"euc-kr", "EUC-KR (Korean)"},
        {"windows-1252", "Windows-1252 (Western)"}, {"windows-1250", "Windows-1250 (Central European)"},
        {"windows-1251", "Windows-1251 (Cyrillic)"}, {"windows-1253", "Windows-1253 (Greek)"},
        {"windows-1254", "Windows-1254 (Turkish)"}});
};
// clang-format on

} // namespace arcline::doc

namespace arcline::importer {

struct LengthUnit {
    std::string_view key;
    std::string_view label;
    double metres;
};
inline constexpr auto lengthUnits = std::to_array<LengthUnit>({{"m", "Metres, or as it is", 1},
                                                               {"cm", "Centimetres", 0.01},
                                                               {"mm", "Millimetres", 0.001},
                                                               {"km", "Kilometres", 1000},
                                                               {"in", "Inches", 0.0254},
                                                               {"ft", "Feet", 0.3048}});
/// In their place, for a file in pixels.
inline constexpr auto pixelUnits = std::to_array<LengthUnit>({{"px", "Pixels, as they are", 1},
                                                              {"16", "16 pixels to a metre", 1.0 / 16},
                                                              {"32", "32 pixels to a metre", 1.0 / 32},
                                                              {"64", "64 pixels to a metre", 1.0 / 64},
                                                              {"100", "100 pixels to a metre", 0.01}});

/// By `Setting`: the flag as the key, and the dialog's field as the label.
inline constexpr auto settingNames = std::to_array<doc::Choice>(
    {{"--x, --y, --z, --time and --id", "Columns", "What each column holds."},
     {"--up", "Up axis", "Which of the file's axes points up."},
     {"--unit", "Unit", "What a length of 1 in the file is. Lengths are converted to metres."},
     {"--time-unit", "Time unit", "What a time of 1 in the file is."},
     {"--dates", "Dates", "Whether 01/02 is the first of February or January the second."},
     {"--decimal", "Decimal mark", "Whether 1,250 is a little over one or over a thousand."},
     {"--encoding", "Encoding",
      "That in which the file was saved. Your choice is kept for the next file that is not UTF-8."},
     {"--origin", "Origin at", "Where the file's (0, 0) goes in the screen frame."},
     {"--cameras", "Cameras", "What the file's moving cameras become."}});

} // namespace arcline::importer
