#ifdef _WIN32
#include "base/text.hpp"
#include "film/piped_program.hpp"

#include <windows.h>

#include <utility>

namespace arcline::film {
namespace {

class WindowsProgram final : public PipedProgram {
public:
    WindowsProgram(HANDLE process, HANDLE input) : process_(process), input_(input) {}
    WindowsProgram(const WindowsProgram&) = delete;
    WindowsProgram& operator=(const WindowsProgram&) = delete;
    ~WindowsProgram() override {
        if (input_) {
            TerminateProcess(process_, 1);
            WindowsProgram::finish();
        }
        CloseHandle(process_);
    }

    bool write(std::span<const std::uint8_t> bytes) override {
        DWORD written = 0;
        return WriteFile(input_, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) &&
               written == bytes.size();
    }

    bool finish() override {
        CloseHandle(std::exchange(input_, nullptr));
        WaitForSingleObject(process_, INFINITE);
        DWORD status = 1;
        return GetExitCodeProcess(process_, &status) && status == 0;
    }

private:
    HANDLE process_;
    HANDLE input_;
};

} // namespace

// No argument holds a quotation mark or ends in a backslash, since no file's name can.
std::unique_ptr<PipedProgram> PipedProgram::start(const std::filesystem::path& program,
                                                  const std::vector<std::string>& arguments,
                                                  const std::filesystem::path& log) {
    std::wstring line = L"\"";
    line.append(program.native()).append(L"\"");
    for (const std::string& argument : arguments)
        line.append(L" \"").append(pathFromUtf8(argument).native()).append(L"\"");
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    STARTUPINFOW startup{};
    startup.cb = sizeof(startup);
    startup.dwFlags = STARTF_USESTDHANDLES;
    HANDLE input = nullptr;
    if (!CreatePipe(&startup.hStdInput, &input, &inherited, 0)) return nullptr;
    SetHandleInformation(input, HANDLE_FLAG_INHERIT, 0);
    startup.hStdError = startup.hStdOutput =
        CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_ALWAYS,
                    FILE_ATTRIBUTE_NORMAL, nullptr);
    PROCESS_INFORMATION made{};
    const bool started = CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                                        CREATE_NO_WINDOW, nullptr, nullptr, &startup, &made);
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdError);
    if (!started) {
        CloseHandle(input);
        return nullptr;
    }
    CloseHandle(made.hThread);
    return std::make_unique<WindowsProgram>(made.hProcess, input);
}

} // namespace arcline::film
#endif
