#include "base/disk.hpp"

#ifdef _WIN32

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

namespace arcline::disk {
namespace {

namespace fs = std::filesystem;

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// The standard libraries differ in which of these they translate.
std::error_code lastError() {
    switch (const DWORD cause = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return std::make_error_code(std::errc::no_space_on_device);
    case ERROR_ACCESS_DENIED: return std::make_error_code(std::errc::permission_denied);
    case ERROR_WRITE_PROTECT: return std::make_error_code(std::errc::read_only_file_system);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return std::make_error_code(std::errc::device_or_resource_busy);
    case ERROR_INVALID_NAME: return std::make_error_code(std::errc::invalid_argument);
    default: return {static_cast<int>(cause), std::system_category()};
    }
}

class Handle {
public:
    Handle(const std::wstring& file, DWORD access, DWORD sharing, DWORD creation,
           DWORD flags = FILE_ATTRIBUTE_NORMAL)
        : handle_(CreateFileW(file.c_str(), access, sharing, nullptr, creation, flags, nullptr)) {}
    Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, INVALID_HANDLE_VALUE)) {}
    Handle& operator=(Handle&&) = delete;
    ~Handle() {
        if (isOpen()) close();
    }

    bool isOpen() const { return handle_ != INVALID_HANDLE_VALUE; }
    HANDLE get() const { return handle_; }
    std::error_code close() {
        return CloseHandle(std::exchange(handle_, INVALID_HANDLE_VALUE)) ? std::error_code() : lastError();
    }

private:
    HANDLE handle_;
};

// The prefix lifts the limit of 260 characters, but only for a path that is whole and tidy.
std::wstring longName(const fs::path& file) {
    std::wstring whole(32768, L'\0');
    whole.resize(GetFullPathNameW(file.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    if (whole.empty()) return file.wstring();
    if (whole.size() < MAX_PATH || whole.starts_with(LR"(\\?\)")) return whole;
    return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

// MinGW's std::filesystem does not see symbolic links.
std::wstring followLink(const std::wstring& file) {
    const DWORD attributes = GetFileAttributesW(file.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return file;
    const Handle opened(file, 0, shareAll, OPEN_EXISTING);
    if (!opened.isOpen()) return file;
    std::wstring real(32768, L'\0');
    real.resize(GetFinalPathNameByHandleW(opened.get(), real.data(), static_cast<DWORD>(real.size()), 0));
    return real.empty() ? file : real;
}

std::error_code writeAll(HANDLE file, std::string_view bytes) {
    constexpr std::size_t mostAtOnce = std::size_t{16} << 20U; // Network disks refuse much more.
    while (!bytes.empty()) {
        DWORD count = 0;
        if (!WriteFile(file, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), mostAtOnce)), &count,
                       nullptr))
            return lastError();
        if (count == 0) return std::make_error_code(std::errc::no_space_on_device);
        bytes.remove_prefix(count);
    }
    return {};
}

// Memory sticks and some network disks have no access lists, so a failure here is not the write's.
void copyAccessList(const std::wstring& from, const std::wstring& to) {
    DWORD size = 0;
    GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> list(size);
    if (size > 0 && GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size))
        SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, list.data());
}

// Virus scanners, indexers and engines open a file as soon as it is written, and for that moment neither it
// nor the file that it is to replace can be renamed.
template <class Call>
std::error_code patiently(Call call) {
    constexpr DWORD longestWait = 2000;
    for (DWORD waited = 0, pause = 5; !call(); waited += pause, pause = std::min<DWORD>(2 * pause, 200)) {
        const std::error_code problem = lastError();
        if (problem != std::errc::permission_denied && problem != std::errc::device_or_resource_busy)
            return problem;
        if (waited >= longestWait) return std::make_error_code(std::errc::device_or_resource_busy);
        Sleep(pause);
    }
    return {};
}

} // namespace

// ReplaceFileW would keep the attributes too, but it takes several steps, between which there is no file.
std::error_code replace(const fs::path& target, const fs::path& beside, std::string_view bytes) {
    const std::wstring to = followLink(longName(target));
    const std::wstring from = longName(to.substr(0, to.rfind(L'\\') + 1) + beside.filename().wstring());
    WIN32_FILE_ATTRIBUTE_DATA old{};
    const bool exists = GetFileAttributesExW(to.c_str(), GetFileExInfoStandard, &old) != 0;
    if (exists && (old.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0)
        return std::make_error_code(std::errc::operation_not_permitted);
    constexpr DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM |
                           FILE_ATTRIBUTE_NOT_CONTENT_INDEXED | FILE_ATTRIBUTE_ENCRYPTED;
    Handle file(from, GENERIC_WRITE, 0, CREATE_NEW, FILE_ATTRIBUTE_ARCHIVE | (old.dwFileAttributes & kept));
    if (!file.isOpen()) return lastError();
    if (exists) {
        copyAccessList(to, from);
        SetFileTime(file.get(), &old.ftCreationTime, nullptr, nullptr);
    }
    std::error_code problem = writeAll(file.get(), bytes);
    if (!problem && !FlushFileBuffers(file.get()) && GetLastError() != ERROR_INVALID_FUNCTION)
        problem = lastError();
    if (const std::error_code closing = file.close(); !problem) problem = closing;
    if (!problem)
        problem = patiently([&] {
            return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
        });
    if (problem) patiently([&] { return DeleteFileW(from.c_str()); });
    return problem;
}

std::error_code writeThrough(const fs::path& device, std::string_view bytes) {
    const Handle file(device.wstring(), GENERIC_WRITE, shareAll, OPEN_EXISTING);
    return file.isOpen() ? writeAll(file.get(), bytes) : lastError();
}

struct Lock::Held {
    Handle file;
};

// A file that is shared with nobody is its own lock.
std::unique_ptr<Lock> Lock::take(const fs::path& file, std::error_code& problem) {
    Handle opened(longName(file), GENERIC_READ | GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
    problem = opened.isOpen() ? std::error_code() : lastError();
    if (problem) return nullptr;
    return std::unique_ptr<Lock>(new Lock(std::make_unique<Held>(Held{std::move(opened)})));
}

Lock::Lock(std::unique_ptr<Held> held) : held_(std::move(held)) {}

Lock::~Lock() = default;

} // namespace arcline::disk

#endif
