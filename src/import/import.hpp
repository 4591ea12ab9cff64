// Reads other programs' files as tracks. Safe on any bytes: the result is a valid document or an error.
#pragma once

#include "document/model/model.hpp"

#include "base/expected.hpp"

#include <array>
#include <atomic>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcline::importer {

enum class Format { Godot, Svg, Table, Gpx, Json, Obj, Tiled, Unity, GameMaker, Gltf, Ldtk, PathPlanner };

struct FormatInfo {
    Format format;
    std::string_view key; ///< On the command line.
    std::string_view label;
    std::array<std::string_view, 3> extensions; ///< With their dots; the last may be empty.
};
/// In the order of `Format`.
std::span<const FormatInfo> formats();
/// By a file name's extension alone.
std::optional<Format> formatOfName(std::string_view name);

/// What a table's column holds.
enum class Role { X, Y, Z, Time, Date, Id, Latitude, Longitude, Elevation };
inline constexpr std::size_t roleCount = 9;
template <class Value>
struct ByRole : std::array<Value, roleCount> {
    Value& of(Role role) { return (*this)[static_cast<std::size_t>(role)]; }
    const Value& of(Role role) const { return (*this)[static_cast<std::size_t>(role)]; }
};

enum class UpAxis { Y, Z };
enum class TimeUnit { Seconds, Milliseconds, Microseconds, Nanoseconds, Minutes, Days };
enum class DateOrder { DayFirst, MonthFirst };
enum class DecimalMark { Point, Comma };
/// Where a level's (0, 0) goes in a document with a screen frame.
enum class Origin { Centre, TopLeft };
/// What a glTF camera becomes. A lens looks along +Z and glTF's along -Z, so no track is both.
enum class Cameras { Node, Lens };
enum class Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Gbk,
    Gb18030,
    Big5,
    ShiftJis,
    Korean,
    Western,
    Central,
    Cyrillic,
    Greek,
    Turkish
};
/// By its key or another usual name, in any letter case.
std::optional<Encoding> encodingNamed(std::string_view name);

/// The document that the tracks are meant for.
struct Destination {
    doc::Handedness handedness = doc::Handedness::Left;
    std::optional<doc::Plane> plane{};
    bool hasMeshes = false; ///< Among its scenery.
    bool operator==(const Destination&) const = default;
};

/// That document's screen frame.
struct Screen {
    double width = 0;
    double height = 0;
    bool countsFromTopLeft = false;
    bool operator==(const Screen&) const = default;
};

/// Whatever is not given is worked out from the file, and reported where that took a guess.
struct Options {
    /// The file's name. Its stem names tracks that have no name, and its extension hints at the format.
    std::string name{};
    /// Where the file is, for the files that it names. Without it they count as missing.
    std::optional<std::filesystem::path> folder{};
    std::optional<Format> format{};
    /// A column's name, its number from 1, or "none". Empty to recognise it.
    ByRole<std::string> columns{};
    std::optional<UpAxis> up{};
    /// The file's, for formats that do not fix it.
    std::optional<doc::Handedness> handedness{};
    /// The length of the file's unit in the document.
    double scale = 1;
    std::optional<TimeUnit> timeUnit{};
    std::optional<DateOrder> dates{};
    std::optional<DecimalMark> decimal{};
    std::optional<Encoding> encoding{};
    /// The user's last choice, for text that states no encoding and is not UTF-8.
    std::optional<Encoding> lastEncoding{};
    /// How bare points are joined.
    std::optional<doc::Curve> curve{};
    std::optional<Origin> origin{};
    std::optional<Cameras> cameras{};
    /// For another program's cameras, where `cameras` is not given. Arcline's own come back as lenses.
    Cameras usualCameras = Cameras::Node;
    /// Without it the result has the source's handedness and plane.
    std::optional<Destination> into{};
    std::optional<Screen> screen{};
    /// A table's rows are fixes: they need times, which are kept as they are, and a bad row is an error.
    bool fixes = false;
    /// Whether messages name the command's flags or the Import dialog's fields.
    enum class Advice { Flags, Dialog, None } advice = Advice::Flags;

    bool operator==(const Options&) const = default;
};

/// An option that settles a doubt.
enum class Setting { Columns, Up, Unit, TimeUnit, Dates, Decimal, Encoding, Origin, Cameras };

struct Note {
    enum class Kind { Read, Assumed, Skipped } kind;
    Message text; ///< Whole sentences.
};

/// The top of a table, as it was understood.
struct TablePreview {
    std::vector<std::string> header; ///< One for each column; empty strings if the table has none.
    std::vector<std::vector<std::string>> rows;
    ByRole<std::optional<std::size_t>> columns{};
};

/// A few words of the file, as one encoding reads them.
struct TextSample {
    Encoding encoding;
    std::string text;
};

/// Filled in as far as reading got, even when it failed.
struct Report {
    std::optional<Format> format{};
    std::vector<Note> notes{}; ///< In the order of their kinds.
    std::optional<TablePreview> table{};
    Encoding encoding = Encoding::Utf8; ///< In which the text was read.
    std::vector<TextSample> samples{};  ///< Empty unless there is an encoding to choose.
    std::vector<Setting> doubts{};      ///< The settings that the notes or the error name.
    std::size_t points = 0;             ///< Fixes too.
    UpAxis up = UpAxis::Y;              ///< As given or assumed.
    std::optional<Origin> origin{};     ///< The same, of a level that goes into a screen frame.
    std::optional<Cameras> cameras{};   ///< The same, if any camera moves.
    bool inPixels = false;
    bool geographic = false; ///< Latitudes and longitudes, which have their own axes and unit.
    bool flat = false;       ///< The file has only x and y.
    bool hasLines = false;   ///< Of an OBJ file. In glTF, a node that moves.
    bool hasFaces = false;
    bool isDocument = false; ///< Arcline's own, which is opened and not imported.
};

struct Imported {
    /// At least one track, each with a name of its own. An error gives the cause alone; `locate` adds the
    /// file.
    Expected<doc::Document> document;
    Report report;
    /// For each track, what its file knows it by: an id that outlasts a new name, where the format has one.
    std::vector<std::string> items{};
};

/// Gives up with an error soon after `stop` is set. `progress` rises from 0 towards 1.
Imported read(std::string_view bytes, const Options& options = {}, const std::atomic<bool>* stop = nullptr,
              std::atomic<double>* progress = nullptr);

} // namespace arcline::importer
