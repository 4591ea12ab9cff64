#ifndef _WIN32
#include "app/desktop.hpp"

#include "scenery/readers.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <embedded.hpp>

namespace arcline::app::desktop {

void hintWindow() {
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Arcline"); // As in the desktop entry.
}

void showWindow(GLFWwindow* window, int /*width*/, int /*height*/, bool /*mayShrink*/) {
    Expected<scenery::Asset> image = scenery::readImage(embedded::find("arcline.png"));
    if (!image) return;
    const GLFWimage icon{image->imageSize.x, image->imageSize.y, &image->pixels[0].r};
    glfwSetWindowIcon(window, 1, &icon);
}

void followTyping(GLFWwindow* /*window*/) {}

} // namespace arcline::app::desktop
#endif
