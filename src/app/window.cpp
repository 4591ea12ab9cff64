#include "app/window.hpp"

#include "app/desktop.hpp"
#include "app/user_folders.hpp"
#include "base/text.hpp"
#include "editor/workspace.hpp"
#include "ui/key_names.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace arcline::app {
namespace {

Window& ownerOf(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

// GLFW's keys are places, which it names as a US keyboard does.
std::string_view printedOn(int key) {
    const char* printed = glfwGetKeyName(key, 0);
    return printed ? printed : "";
}

bool layoutHas(char letter) {
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; ++key) {
        if (printedOn(key) == std::string_view(&letter, 1)) return true;
    }
    return false;
}

std::string nameOf(int key) {
    switch (key) {
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_ESCAPE: return "Escape";
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return "Enter";
    case GLFW_KEY_TAB: return "Tab";
    case GLFW_KEY_BACKSPACE: return "Backspace";
    case GLFW_KEY_INSERT: return "Insert";
    case GLFW_KEY_DELETE: return "Delete";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    case GLFW_KEY_UP: return "Up";
    case GLFW_KEY_DOWN: return "Down";
    case GLFW_KEY_PAGE_UP: return "PageUp";
    case GLFW_KEY_PAGE_DOWN: return "PageDown";
    case GLFW_KEY_HOME: return "Home";
    case GLFW_KEY_END: return "End";
    case GLFW_KEY_KP_DECIMAL: return "NumpadPeriod";
    default: break;
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return concat("Numpad", key - GLFW_KEY_KP_0);
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return concat("F", key - GLFW_KEY_F1 + 1);
    if (key < GLFW_KEY_APOSTROPHE || key > GLFW_KEY_WORLD_2) return {};
    return ui::nameOfTypingKey(key <= GLFW_KEY_Z ? static_cast<char>(key) : '\0', printedOn(key), layoutHas);
}

int modifierOf(int key) {
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) return GLFW_MOD_CONTROL;
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) return GLFW_MOD_SHIFT;
    if (key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER) return GLFW_MOD_SUPER;
    return key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_RIGHT_ALT ? GLFW_MOD_ALT : 0;
}

// Only a Mac counts a window's size in points rather than pixels.
float scaleOfSizes([[maybe_unused]] float contentScale) {
#ifdef __APPLE__
    return 1;
#else
    return contentScale;
#endif
}

// As it was last time, or else large; but within the screen.
std::pair<int, int> firstSize(const Options& options) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (options.size || !monitor) return options.size.value_or(std::pair(1280, 720));
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    scale = scaleOfSizes(options.scale.value_or(scale));
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    const Vec2 wish =
        editor::lastWindowSize(options.isUnattended() ? std::filesystem::path() : configFolder())
            .value_or(Vec2(1500 * scale, 900 * scale));
    return {std::min(static_cast<int>(wish.x), width), std::min(static_cast<int>(wish.y), height)};
}

} // namespace

Window::Window(const Options& options) : scale_(options.scale) {
    if (!glfwInit()) throw std::runtime_error("There is no display to open the editor on.");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    desktop::hintWindow();
    const bool unseen = !options.record.empty(); // A recording needs only its context.
    if (unseen) glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    const auto [width, height] = unseen ? std::pair(64, 64) : firstSize(options);
    window_ = glfwCreateWindow(width, height, "Arcline", nullptr, nullptr);
    if (window_) glfwMakeContextCurrent(window_);
    if (!window_ || gladLoadGL(glfwGetProcAddress) == 0) {
        glfwTerminate();
        throw std::runtime_error("The editor needs OpenGL 3.3, which this graphics driver does not offer.");
    }
    if (unseen) return;
    glfwSwapInterval(1);
    desktop::showWindow(window_, width, height, !options.size);
    limitSize({width, height});
    cursors_ = {glfwCreateStandardCursor(GLFW_IBEAM_CURSOR), glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR),
                glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)};
    listen();
}

Window::~Window() {
    glfwTerminate();
}

// The least that the panels fit in, unless the window is smaller already.
void Window::limitSize(glm::ivec2 present) {
    const glm::ivec2 least = glm::min(present, glm::ivec2(glm::vec2(1050, 560) * scaleOfSizes(scale())));
    glfwSetWindowSizeLimits(window_, least.x, least.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
}

void Window::reportModifiers(int bits) {
    if (std::exchange(modifiers_, bits) == bits) return;
#ifdef __APPLE__
    constexpr int command = GLFW_MOD_CONTROL | GLFW_MOD_SUPER;
#else
    constexpr int command = GLFW_MOD_CONTROL;
#endif
    onInput(ui::Modifiers{(bits & command) != 0, (bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_ALT) != 0});
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        int width = 0;
        glfwGetWindowSize(window, &width, nullptr);
        ownerOf(window).onInput(ui::event::Move{
            Vec2(x, y) * (static_cast<double>(ownerOf(window).size().x) / std::max(width, 1))});
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        const auto held = [&](int button) { return glfwGetMouseButton(window, button) == GLFW_PRESS; };
        if (!entered && !held(0) && !held(1) && !held(2))
            ownerOf(window).onInput(ui::event::Move{Vec2(-1e6)});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int bits) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        ownerOf(window).reportModifiers(bits);
        ownerOf(window).onInput(ui::event::Button{static_cast<std::size_t>(button), action == GLFW_PRESS});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        ownerOf(window).onInput(ui::event::Scroll{{x, y}});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int /*scancode*/, int action, int bits) {
        // X11 reports the modifiers as they were before this very key.
        const bool down = action != GLFW_RELEASE;
        ownerOf(window).reportModifiers(down ? bits | modifierOf(key) : bits & ~modifierOf(key));
        if (std::string name = nameOf(key); !name.empty())
            ownerOf(window).onInput(ui::event::Key{std::move(name), down, action == GLFW_REPEAT});
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
        ownerOf(window).onInput(ui::event::Text{character});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        for (int i = 0; i < count; ++i)
            ownerOf(window).onDrop(pathFromUtf8(paths[i]));
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { ownerOf(window).onClose(); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { ownerOf(window).onDamage(); });
    glfwSetWindowIconifyCallback(window_, [](GLFWwindow* window, int) { ownerOf(window).onDamage(); });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { ownerOf(window).onDamage(); });
    glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* window, float, float) {
        glm::ivec2 present;
        glfwGetWindowSize(window, &present.x, &present.y);
        ownerOf(window).limitSize(present);
        ownerOf(window).onDamage();
    });
}

void Window::wait(double seconds) {
    if (seconds <= 0)
        glfwPollEvents();
    else if (std::isfinite(seconds))
        glfwWaitEventsTimeout(seconds);
    else
        glfwWaitEvents();
}

void Window::wake() {
    glfwPostEmptyEvent();
}

glm::ivec2 Window::size() const {
    glm::ivec2 size;
    glfwGetFramebufferSize(window_, &size.x, &size.y);
    return size;
}

std::optional<Vec2> Window::sizeToKeep() const {
    if (minimised() || glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) != 0) return std::nullopt;
    glm::ivec2 size;
    glfwGetWindowSize(window_, &size.x, &size.y);
    return Vec2(size);
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return scale_.value_or(std::clamp(scale, 0.5F, 4.0F));
}

bool Window::minimised() const {
    return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0 || size().x == 0 || size().y == 0;
}

double Window::frameSeconds() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    return 1.0 / std::max(mode ? mode->refreshRate : 0, 60);
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::setCursor(int shape) {
    if (std::exchange(cursor_, shape) == shape) return;
    glfwSetCursor(window_, shape == ImGuiMouseCursor_TextInput  ? cursors_[0]
                           : shape == ImGuiMouseCursor_ResizeEW ? cursors_[1]
                           : shape == ImGuiMouseCursor_ResizeNS ? cursors_[2]
                                                                : nullptr);
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(window_);
    return text ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

void Window::present() {
    glfwSwapBuffers(window_);
    desktop::followTyping(window_);
}

} // namespace arcline::app
