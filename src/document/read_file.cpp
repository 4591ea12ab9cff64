#include "document/read_file.hpp"

#include "document/text.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace arcline {

Result<std::string> readFile(const std::filesystem::path& file) {
    constexpr std::size_t megabyte = std::size_t{1024} * 1024;
    constexpr std::size_t largest = 256 * megabyte;
    const auto failure = [&](std::string_view cause) { return locate({std::string(cause)}, utf8(file)); };
    const std::string tooLarge = concat("the file is larger than ", largest / megabyte, " MB");

    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored))
        return failure("this is a folder. Name a file inside it");
    if (std::filesystem::is_regular_file(file, ignored) &&
        std::filesystem::file_size(file, ignored) > largest)
        return failure(tooLarge);
    errno = 0;
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    std::string block(megabyte / 16, '\0');
    while (stream) {
        stream.read(block.data(), static_cast<std::streamsize>(block.size()));
        bytes.append(block, 0, static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > largest) return failure(tooLarge);
    }
    if (stream.eof()) return bytes;
    if (errno == ENOENT) return failure("there is no such file. Check its name and folder");
    return failure(concat("cannot read the file: ", std::generic_category().message(errno)));
}

Error locate(const Error& error, std::string_view file) {
    const std::string place = error.line > 0 ? concat(file, ", line ", error.line) : std::string(file);
    return {concat(place, ": ", error.message, error.message.ends_with('?') ? "" : "."), error.line};
}

} // namespace arcline
