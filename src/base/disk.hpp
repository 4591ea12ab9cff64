// What safe writing needs of the operating system. disk_posix.cpp and disk_windows.cpp each give all of it.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <system_error>

namespace arcline::disk {

/// Makes `beside` with these bytes and the permissions of `target`, syncs it, and renames it over `target`.
/// After a failure `target` is as it was and `beside` is gone.
std::error_code replace(const std::filesystem::path& target, const std::filesystem::path& beside,
                        std::string_view bytes);

/// For a pipe or a terminal, which cannot be replaced.
std::error_code writeThrough(const std::filesystem::path& device, std::string_view bytes);

/// A lock that the system lets go of when its process ends, however that happens. Its file is made for it,
/// and removed after it.
class Lock {
public:
    /// Never waits. Null, with the cause, if it cannot be had: `device_or_resource_busy` when another has it.
    static std::unique_ptr<Lock> take(const std::filesystem::path& file, std::error_code& problem);
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock();

private:
    struct Held;
    explicit Lock(std::unique_ptr<Held> held);
    std::unique_ptr<Held> held_;
};

} // namespace arcline::disk
