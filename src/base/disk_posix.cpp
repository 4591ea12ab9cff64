// Compiled alone, so that a game does not link it.
#include "base/disk.hpp"

#ifndef _WIN32

#include <cerrno>
#include <cstdio>
#include <string>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <copyfile.h>
#endif

namespace arcline::disk {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

template <class Call>
auto uninterrupted(Call call) {
    auto result = call();
    while (result < 0 && errno == EINTR)
        result = call();
    return result;
}

class Descriptor {
public:
    Descriptor(const fs::path& file, int flags, mode_t mode = 0)
        : number_(uninterrupted([&] { return ::open(file.c_str(), flags | O_CLOEXEC, mode); })) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&&) = delete;
    ~Descriptor() {
        if (isOpen()) close();
    }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }
    /// A network disk may report a failed write only here. An interrupted close has still closed.
    std::error_code close() {
        return ::close(std::exchange(number_, -1)) == 0 || errno == EINTR ? std::error_code() : lastError();
    }

private:
    int number_;
};

std::error_code writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = uninterrupted([&] { return ::write(file, bytes.data(), bytes.size()); });
        if (count < 0) return lastError();
        if (count == 0) return std::make_error_code(std::errc::no_space_on_device);
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return {};
}

// Memory sticks and some network disks have no permissions, or no way to sync.
bool isUnsupported(int cause) {
    return cause == EINVAL || cause == ENOTSUP || cause == ENOSYS || cause == EPERM;
}

std::error_code sync(int file) {
#ifdef __APPLE__
    if (fcntl(file, F_FULLFSYNC) == 0) return {}; // There, fsync leaves the bytes in the drive's cache.
#endif
    return uninterrupted([&] { return ::fsync(file); }) == 0 || isUnsupported(errno) ? std::error_code()
                                                                                     : lastError();
}

// Access lists, tags and labels, as far as this user may set them.
void copyExtendedAttributes([[maybe_unused]] const fs::path& from, [[maybe_unused]] int to) {
#ifdef __linux__
    constexpr std::size_t largest = 65536; // The kernel's limit, for the names and for each value.
    std::string names(largest, '\0');
    std::string value(largest, '\0');
    const ssize_t length = listxattr(from.c_str(), names.data(), names.size());
    for (const char* name = names.data(); name - names.data() < length;
         name += std::string_view(name).size() + 1) {
        if (const ssize_t size = getxattr(from.c_str(), name, value.data(), value.size()); size >= 0)
            fsetxattr(to, name, value.data(), static_cast<std::size_t>(size), 0);
    }
#elif defined(__APPLE__)
    if (const Descriptor old(from, O_RDONLY); old.isOpen())
        fcopyfile(old.number(), to, nullptr, COPYFILE_ACL | COPYFILE_XATTR);
#endif
}

std::error_code copyPermissions(const fs::path& from, const Status& old, int to) {
    // Only root may give a file away, but anyone may keep a group that they are in.
    [[maybe_unused]] const bool kept =
        fchown(to, old.st_uid, old.st_gid) == 0 || fchown(to, static_cast<uid_t>(-1), old.st_gid) == 0;
    copyExtendedAttributes(from, to);
    return uninterrupted([&] { return fchmod(to, old.st_mode & 07777U); }) == 0 || isUnsupported(errno)
               ? std::error_code()
               : lastError();
}

} // namespace

std::error_code replace(const fs::path& target, const fs::path& beside, std::string_view bytes) {
    Status old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    // A private file's new text is never readable by others, not even for a moment.
    Descriptor file(beside, O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (!file.isOpen()) return lastError();
    std::error_code problem = writeAll(file.number(), bytes);
    if (!problem && exists) problem = copyPermissions(target, old, file.number());
    if (!problem) problem = sync(file.number());
    if (!problem) problem = file.close();
    if (!problem && uninterrupted([&] { return std::rename(beside.c_str(), target.c_str()); }) != 0)
        problem = lastError();
    if (problem) {
        ::unlink(beside.c_str());
        return problem;
    }
    // Makes the rename outlast a power cut. The file is replaced by now, so a failure is not the write's.
    if (const Descriptor folder(target.has_parent_path() ? target.parent_path() : ".", O_RDONLY);
        folder.isOpen())
        sync(folder.number());
    return {};
}

std::error_code writeThrough(const fs::path& device, std::string_view bytes) {
    Descriptor file(device, O_WRONLY);
    if (!file.isOpen()) return lastError();
    const std::error_code problem = writeAll(file.number(), bytes);
    return problem ? problem : file.close();
}

struct Lock::Held {
    fs::path path;
    Descriptor file;
};

std::unique_ptr<Lock> Lock::take(const fs::path& file, std::error_code& problem) {
    const std::error_code busy = std::make_error_code(std::errc::device_or_resource_busy);
    Descriptor opened(file, O_RDWR | O_CREAT, 0600);
    if (!opened.isOpen() || uninterrupted([&] { return flock(opened.number(), LOCK_EX | LOCK_NB); }) != 0) {
        problem = errno == EWOULDBLOCK ? busy : lastError();
        return nullptr;
    }
    // Its last holder may have removed the file since it was opened here, and a lock on that keeps nobody
    // out.
    Status locked{};
    Status named{};
    const bool current = fstat(opened.number(), &locked) == 0 && ::stat(file.c_str(), &named) == 0 &&
                         locked.st_ino == named.st_ino;
    problem = current ? std::error_code() : busy;
    if (!current) return nullptr;
    return std::unique_ptr<Lock>(new Lock(std::make_unique<Held>(Held{file, std::move(opened)})));
}

Lock::Lock(std::unique_ptr<Held> held) : held_(std::move(held)) {}

Lock::~Lock() {
    ::unlink(held_->path.c_str());
}

} // namespace arcline::disk

#endif
