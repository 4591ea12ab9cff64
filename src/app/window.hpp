#pragma once

#include "app/options.hpp"
#include "ui/input.hpp"

#include <array>
#include <functional>

struct GLFWwindow;
struct GLFWcursor;

namespace arcline::app {

/// The GLFW window with its OpenGL 3.3 context, reporting input as the UI's own events.
class Window {
public:
    /// Throws std::runtime_error, with a plain sentence, if there is no display or no OpenGL 3.3.
    explicit Window(const Options& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    std::function<void(ui::Event)> onInput = [](const ui::Event&) {};
    std::function<void(const std::filesystem::path&)> onDrop = [](const std::filesystem::path&) {};
    std::function<void()> onClose = [] {};
    /// It was uncovered, resized or moved to a monitor of another scale.
    std::function<void()> onDamage = [] {};

    /// Sleeps until an event, `wake`, or the end of `seconds`, and reports the events.
    static void wait(double seconds);
    /// From any thread.
    static void wake();

    /// In device pixels.
    glm::ivec2 size() const;
    /// To open at next time, in the window system's units. None while it is maximised or minimised.
    std::optional<Vec2> sizeToKeep() const;
    float scale() const;
    bool minimised() const;
    static double frameSeconds();

    void setTitle(const std::string& title);
    /// One of Dear ImGui's cursor shapes.
    void setCursor(int shape);
    std::string clipboard() const;
    void setClipboard(const std::string& text);
    void present();

private:
    void listen();
    void limitSize(glm::ivec2 present);
    void reportModifiers(int bits);

    GLFWwindow* window_ = nullptr;
    std::array<GLFWcursor*, 3> cursors_{};
    std::optional<float> scale_;
    std::string title_;
    int cursor_ = 0;
    int modifiers_ = 0;
};

} // namespace arcline::app
