// The marks that our own output carries, and what a command may therefore replace without asking.
#pragma once

#include "document/model/model.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace arcline::exchange {

/// The first line of a CSV export, but for its channels' columns.
inline constexpr std::string_view csvHeader = "track,time,x,y,z,vx,vy,vz,qx,qy,qz,qw";
/// The root of a JSON export whose format has no mark of its own.
Json markedRoot();
/// The text with a second line that holds its checksum, as a comment between `opening` and `closing`.
std::string withExportMark(std::string text, std::string_view opening, std::string_view closing = {});
/// The file of a document that has just been imported, with its checksum under `editor`.
std::string writeImported(doc::Document document);

/// What a command writes. Nothing marks a plain `Document` as anyone's.
enum class Output { Export, Import, Schema, Document };

/// What writing would do to what is there.
enum class Effect {
    None,     ///< The file holds these very bytes.
    Harmless, ///< There is none, or it is empty, differs only in line ends, or is our own untouched output.
    Destroys, ///< It is anything else.
};
/// A device or a folder counts as harmless: a write replaces neither.
Effect effectOfWriting(const std::filesystem::path& file, std::string_view bytes, Output output);

} // namespace arcline::exchange
