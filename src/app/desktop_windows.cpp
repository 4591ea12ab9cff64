#ifdef _WIN32
#include "app/desktop.hpp"

#include "ui/native_window.hpp"

#include <imgui.h>

#include <windows.h>

#include <imm.h>

#define GLFW_INCLUDE_NONE
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>

namespace arcline::app::desktop {

void hintWindow() {
    // It then keeps its apparent size from monitor to monitor.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
}

// GLFW takes the icon from the program's resource GLFW_ICON.
void showWindow(GLFWwindow* window, int width, int height, bool mayShrink) {
    int x = 0;
    int y = 0;
    int roomAcross = 0;
    int roomDown = 0;
    int side = 0;
    int top = 0;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, &x, &y, &roomAcross, &roomDown);
    glfwGetWindowFrameSize(window, &side, &top, nullptr, nullptr);
    mayShrink = mayShrink && roomAcross > 0;
    const bool crowded = mayShrink && (width + 2 * side > roomAcross || height + 2 * top > roomDown);
    if (crowded) {
        width = roomAcross * 9 / 10;
        height = roomDown * 9 / 10;
    }
    if (mayShrink) glfwSetWindowPos(window, x + (roomAcross - width) / 2, y + (roomDown - height) / 2);
    glfwSetWindowSize(window, width, height);
    if (crowded) glfwMaximizeWindow(window);
    glfwShowWindow(window);
}

void followTyping(GLFWwindow* window) {
    const HWND handle = glfwGetWin32Window(window);
    ui::compat::nativeWindow() = handle;
    const HIMC context = ImmGetContext(handle);
    if (context) ImmReleaseContext(handle, context);
    if (const bool typing = ImGui::GetIO().WantTextInput; typing != (context != nullptr))
        ImmAssociateContextEx(handle, nullptr, typing ? IACE_DEFAULT : 0);
}

} // namespace arcline::app::desktop
#endif
