#include "base/read_file.hpp"

#include "base/file_limits.hpp"
#include "base/text.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace arcline {

Expected<std::string> readFile(const std::filesystem::path& file) {
    const auto failure = [&](const Message& cause) { return locate({cause}, utf8(file)); };
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored))
        return failure("this is a folder. Name a file inside it");
    const std::uintmax_t size =
        std::filesystem::is_regular_file(file, ignored) ? std::filesystem::file_size(file, ignored) : 0;
    if (!ignored && size > largestFile) return failure(describeLargeFile());
    std::string bytes;
    if (!ignored) bytes.reserve(static_cast<std::size_t>(size));
    std::string block(megabyte / 16, '\0');
    errno = 0;
    std::ifstream stream(file, std::ios::binary);
    while (stream) {
        stream.read(block.data(), static_cast<std::streamsize>(block.size()));
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (bytes.size() + count > largestFile) return failure(describeLargeFile());
        bytes.append(block, 0, count);
    }
    if (stream.eof()) return bytes;
    if (errno == ENOENT) return failure("there is no such file. Check its name and folder");
    return failure(Message("cannot read the file: {0}", std::generic_category().message(errno)));
}

Failure locate(const Failure& error, std::string_view file) {
    const Message located = error.line > 0 ? Message("{0}, line {1}: {2}", file, error.line, error.message)
                                           : Message("{0}: {1}", file, error.message);
    return {located.english().ends_with('?') ? located : Message("{0}.", located), error.line};
}

} // namespace arcline
