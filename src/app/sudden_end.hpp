#pragma once

#include <functional>

namespace arcline::app {

/// While this lives, `rescue` is run before the program ends without having been asked to quit: by a signal
/// such as SIGTERM, or because the display has gone. It may be run on any thread. There can be only one at a
/// time.
class SuddenEnd {
public:
    explicit SuddenEnd(std::function<void()> rescue);
    SuddenEnd(const SuddenEnd&) = delete;
    SuddenEnd& operator=(const SuddenEnd&) = delete;
    ~SuddenEnd();
};

} // namespace arcline::app
