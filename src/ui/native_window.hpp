#pragma once

namespace arcline::ui::compat {

/// The HWND on Windows, where Dear ImGui keeps it to place an input method's window. Otherwise null.
void*& nativeWindow();

} // namespace arcline::ui::compat
