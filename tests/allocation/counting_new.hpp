// This program replaces operator new, to count. It is a program of its own so that the other tests keep the
// sanitizers' stricter one.
#pragma once

#include <cstddef>

namespace arcline::test {

std::size_t allocationCount();
/// Allocated and not yet freed.
std::size_t bytesInUse();

} // namespace arcline::test
