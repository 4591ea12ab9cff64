#include "allocation/counting_new.hpp"

#include <cstdlib>
#include <memory>
#include <new>

namespace {

std::size_t count = 0;
std::size_t inUse = 0;

// Lies just before each block.
struct Header {
    void* base;
    std::size_t size;
};

void* allocate(std::size_t size, std::align_val_t alignment = std::align_val_t{alignof(std::max_align_t)}) {
    std::size_t room = size + static_cast<std::size_t>(alignment);
    void* base = std::malloc(sizeof(Header) + room);
    if (!base) std::abort();
    void* block = static_cast<Header*>(base) + 1;
    std::align(static_cast<std::size_t>(alignment), size, block, room);
    static_cast<Header*>(block)[-1] = {base, size};
    ++count;
    inUse += size;
    return block;
}

void release(void* block) {
    if (!block) return;
    const Header header = static_cast<Header*>(block)[-1];
    inUse -= header.size;
    std::free(header.base);
}

} // namespace

std::size_t arcline::test::allocationCount() {
    return count;
}
std::size_t arcline::test::bytesInUse() {
    return inUse;
}

// Every form is replaced: under AddressSanitizer they do not fall back on one another.
// clang-format off
void* operator new(std::size_t size) { return allocate(size); }
void* operator new[](std::size_t size) { return allocate(size); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void* operator new(std::size_t size, std::align_val_t to) { return allocate(size, to); }
void* operator new[](std::size_t size, std::align_val_t to) { return allocate(size, to); }
void* operator new(std::size_t size, std::align_val_t to, const std::nothrow_t&) noexcept { return allocate(size, to); }
void* operator new[](std::size_t size, std::align_val_t to, const std::nothrow_t&) noexcept { return allocate(size, to); }
void operator delete(void* block) noexcept { release(block); }
void operator delete[](void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t) noexcept { release(block); }
void operator delete[](void* block, std::size_t) noexcept { release(block); }
void operator delete(void* block, std::align_val_t) noexcept { release(block); }
void operator delete[](void* block, std::align_val_t) noexcept { release(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { release(block); }
void operator delete[](void* block, std::size_t, std::align_val_t) noexcept { release(block); }
// clang-format on
