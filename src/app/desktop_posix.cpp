#ifndef _WIN32
#include "app/desktop.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <embedded.hpp>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <stb_image.h>

namespace arcline::app::desktop {

void hintWindow() {
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Arcline"); // As in the desktop entry.
}

void showWindow(GLFWwindow* window, int /*width*/, int /*height*/, bool /*mayShrink*/) {
    const std::string_view png = embedded::find("arcline.png");
    GLFWimage icon{};
    icon.pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                        static_cast<int>(png.size()), &icon.width, &icon.height, nullptr, 4);
    if (icon.pixels) glfwSetWindowIcon(window, 1, &icon);
    stbi_image_free(icon.pixels);
}

void followTyping(GLFWwindow* /*window*/) {}

} // namespace arcline::app::desktop
#endif
