// Stands between the program and the system's file calls, through the linker's --wrap.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace arcline::test {

/// While it lives it numbers the calls of all threads from 0, and makes one of them fail.
class Fault {
public:
    /// `cause` is an errno. A failing write first gets half of its bytes through, as on a disk that fills up.
    Fault(std::size_t call, int cause);
    Fault(const Fault&) = delete;
    Fault& operator=(const Fault&) = delete;
    ~Fault();

    /// The calls so far, by name.
    std::vector<std::string> calls() const;
};

} // namespace arcline::test
