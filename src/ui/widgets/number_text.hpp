// How a field shows its number while it is not being typed in.
#pragma once

#include <string>
#include <string_view>

namespace arcline::ui {

/// Four significant digits, but all of a number that has only two decimals: 403.6, 2.214, -123.45, 1920.
int decimalsToShow(double value);

/// Over the last item, in the present colour of text. Where it does not fit it is drawn smaller, and only
/// then loses decimals.
void paintNumber(double value, std::string_view suffix);

/// While it lives, fields look held, as a figure with a closed padlock is; or else merely worked out.
class PadlockLook {
public:
    explicit PadlockLook(bool locked);
    PadlockLook(const PadlockLook&) = delete;
    PadlockLook& operator=(const PadlockLook&) = delete;
    ~PadlockLook();
};

} // namespace arcline::ui
