// Fitting the window to each system's desktop.
#pragma once

struct GLFWwindow;

namespace arcline::app::desktop {

/// Before the window is made.
void hintWindow();
/// Gives a new window its icon, and shows it at `width` by `height` pixels.
/// With `mayShrink`, Windows maximises it instead if its frame would not fit on the screen.
void showWindow(GLFWwindow* window, int width, int height, bool mayShrink);
/// After each frame. Lets an input method compose at the caret, and keeps it from taking shortcuts otherwise.
void followTyping(GLFWwindow* window);

} // namespace arcline::app::desktop
