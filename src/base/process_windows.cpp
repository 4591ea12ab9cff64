#ifdef _WIN32
#include "base/process.hpp"

#include <cerrno>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include <windows.h>

#include <shellapi.h>

namespace arcline {
namespace {

// Unlike a path's conversions these two never throw: what is not a character becomes U+FFFD.
std::wstring widened(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(
        static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

std::string narrowed(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

bool writeTo(HANDLE handle, std::string_view bytes) {
    DWORD written = 0;
    if (DWORD mode = 0; GetConsoleMode(handle, &mode)) {
        const std::wstring wide = widened(bytes);
        return WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
    }
    for (; !bytes.empty(); bytes.remove_prefix(written)) {
        if (WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr)) continue;
        errno = GetLastError() == ERROR_NO_DATA || GetLastError() == ERROR_BROKEN_PIPE ? EPIPE : EIO;
        return false;
    }
    return true;
}

// It lets go at once, or closing that console would end the editor with its unsaved work.
bool writeToParentsConsole(std::string_view bytes) {
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) return false;
    const HANDLE console =
        CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                    OPEN_EXISTING, 0, nullptr);
    const bool written = writeTo(console, bytes);
    CloseHandle(console);
    FreeConsole();
    return written;
}

// Takes a stream's place for as long as it lives.
class Buffer final : public std::streambuf {
public:
    Buffer(std::ostream& stream, DWORD which)
        : stream_(stream), former_(stream.rdbuf(this)), handle_(GetStdHandle(which)),
          connected_(GetFileType(handle_) != FILE_TYPE_UNKNOWN) {}
    ~Buffer() override {
        sync();
        stream_.rdbuf(former_);
    }

    std::string unseen;

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        constexpr std::size_t enough = 16384;
        pending_.append(bytes, static_cast<std::size_t>(count));
        // Whole lines, so that no character is cut in two.
        return pending_.size() < enough || send(pending_.rfind('\n') + 1) ? count : 0;
    }
    int_type overflow(int_type byte) override {
        const char one = traits_type::to_char_type(byte);
        return byte == traits_type::eof() || xsputn(&one, 1) == 1 ? traits_type::not_eof(byte)
                                                                  : traits_type::eof();
    }
    int sync() override { return send(pending_.size()) ? 0 : -1; }

    bool send(std::size_t count) {
        if (count == 0) return true;
        const std::string_view bytes(pending_.data(), count);
        const bool sent = connected_ ? writeTo(handle_, bytes) : writeToParentsConsole(bytes);
        if (!sent && !connected_) unseen += bytes;
        pending_.erase(0, count);
        return sent || !connected_;
    }

    std::ostream& stream_;
    std::streambuf* former_;
    HANDLE handle_;
    bool connected_;
    std::string pending_;
};

} // namespace

std::vector<std::string> argumentsOf(int count, char** /*words*/) {
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; wide && i < count; ++i)
        arguments.push_back(narrowed(wide[i]));
    LocalFree(wide);
    return arguments;
}

std::filesystem::path pathInEnvironment(const char* variable) {
    const std::wstring name = widened(variable);
    std::wstring value(GetEnvironmentVariableW(name.c_str(), nullptr, 0), L'\0');
    value.resize(GetEnvironmentVariableW(name.c_str(), value.data(), static_cast<DWORD>(value.size())));
    return value;
}

struct StandardStreams::Buffers {
    Buffer out{std::cout, STD_OUTPUT_HANDLE};
    Buffer err{std::cerr, STD_ERROR_HANDLE};
};

StandardStreams::StandardStreams() : buffers_(std::make_unique<Buffers>()) {}
StandardStreams::~StandardStreams() = default;

void StandardStreams::showUnseen(const char* title, bool failed) const {
    std::cout.flush();
    const std::string text = buffers_->out.unseen + buffers_->err.unseen;
    if (!text.empty())
        MessageBoxW(nullptr, widened(text).c_str(), widened(title).c_str(),
                    failed ? MB_ICONERROR : MB_ICONINFORMATION);
}

} // namespace arcline
#endif
