// Use these rather than their standard namesakes: MinGW's take \\server\share\x for \server\share\x on the
// current drive.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>

namespace arcline {

/// `is_absolute`
bool isWholePath(const std::filesystem::path& path);
/// `absolute`, or else the path as it is.
std::filesystem::path wholePath(const std::filesystem::path& path);
/// `lexically_normal`
std::filesystem::path tidyPath(const std::filesystem::path& path);
/// `weakly_canonical` of the whole path.
std::filesystem::path realPath(const std::filesystem::path& path, std::error_code& problem);
/// `folder / file`
std::filesystem::path pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file);
/// `lexically_relative`. Empty if no way leads there, as to another drive or share.
std::filesystem::path wayFrom(const std::filesystem::path& folder, const std::filesystem::path& file);
/// How a document in `folder` names `file`: by the way there if there is one, in UTF-8 and with slashes.
std::string nameFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

} // namespace arcline
