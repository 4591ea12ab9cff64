#include "app/application.hpp"

#include "app/record.hpp"
#include "app/sudden_end.hpp"
#include "app/system_language.hpp"
#include "app/user_folders.hpp"
#include "app/window.hpp"
#include "base/process.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "editor/files/imports.hpp"
#include "editor/files/recovery.hpp"
#include "editor/scenery/level.hpp"
#include "editor/workspace.hpp"
#include "film/png.hpp"
#include "render/renderer.hpp"
#include "ui/shell.hpp"

#include <embedded.hpp>
#include <glad/gl.h>

#include <chrono>
#include <fstream>
#include <iostream>

namespace arcline::app {
namespace {

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Application {
public:
    explicit Application(const Options& options)
        : window_(options), editor_({options.screenshot.empty() ? configFolder() : std::filesystem::path(),
                                     [this](const std::string& text) { window_.setClipboard(text); },
                                     [this] {
                                         damaged_ = true;
                                         Window::wake();
                                     },
                                     [this] { return window_.clipboard(); },
                                     options.screenshot.empty() ? stateFolder() : std::filesystem::path()}),
          shell_(editor_, {editor_.host.pasteText, editor_.host.copyText}, true) {
        mapFile_ = pathInEnvironment("ARCLINE_UI_MAP");
        shell_.state().mapping = !mapFile_.empty();
        shell_.state().language.system = systemLanguage();
        shell_.state().language.forced = options.language;
        shell_.recordWith([this](const render::Picture& picture, const glm::ivec2& size,
                                 float scale) { return filmRenderer().capture(picture, size, scale); },
                          [this](const render::Picture& picture, const glm::ivec2& corner,
                                 const glm::ivec2& size, float scale) {
                              glDisable(GL_SCISSOR_TEST); // Dear ImGui is in the middle of its drawing.
                              filmRenderer().draw(
                                  picture, {corner.x, window_.size().y - corner.y - size.y, size.x, size.y},
                                  scale);
                              glActiveTexture(GL_TEXTURE0);
                          });
        window_.onInput = [this](ui::Event event) { shell_.input.push(std::move(event)); };
        window_.onDamage = [this] { damaged_ = true; };
        window_.onClose = [this] { shell_.interrupt([this] { editor_.files.quit(); }); };
        window_.onDrop = [this](const std::filesystem::path& file) {
            editor_.imports->receive(file);
            shell_.interrupt([] {});
        };
        if (options.file.empty())
            editor_.welcome(std::string(embedded::find("welcome.json")));
        else
            editor_.imports->open(options.file);
        if (options.time) editor_.playback = {.time = *options.time};
    }

    int takeScreenshot(const std::filesystem::path& file) {
        editor_.imports->finish();
        editor_.level->finish();
        Expected<void> done;
        if (editor_.files.failure) done = Failure{editor_.files.failure->message};
        if (done && isSameFile(file, editor_.files.path()))
            done = Failure{"The screenshot would replace the document. Choose another name."};
        if (done) {
            editor_.playback.playing = false;
            window_.onInput = [](const ui::Event&) {};
            Window::wait(0.05); // For the window to be mapped at its size.
            editor_.simulation.finish();
            editor_.advance(0);
            editor_.checks.wait();
            for (int frame = 0; frame < 4; ++frame)
                draw(0);
            done = writeFileSafely(file, film::encodePng(render::readPixels(window_.size()), window_.size()));
        }
        if (!done) std::cerr << done.error().message.english() << '\n';
        return done ? 0 : 1;
    }

    /// `keepsSize` is false when the command line gave the size, which is for this run only.
    int loop(bool keepsSize) {
        if (editor_.files.failure) std::cerr << editor_.files.failure->message.english() << '\n';
        const SuddenEnd suddenEnd([this] { editor_.recovery->flush(); });
        const double frameSeconds = Window::frameSeconds();
        double last = now();
        while (!editor_.files.quitting()) {
            // Not sooner than the monitor can show it, even where swapping does not wait for that.
            const double wanted = damaged_ ? 0 : shell_.wakeIn();
            const double due = window_.minimised() && !shell_.interrupted() &&
                                       editor_.files.prompt() != editor::Files::Prompt::Waiting
                                   ? infinity
                                   : last + std::max(wanted, 0.9 * frameSeconds);
            Window::wait(due - now());
            if (now() < due) continue;
            damaged_ = false;
            const double begins = now();
            draw(begins - std::exchange(last, begins));
            window_.present();
            if (!mapFile_.empty()) writeMap();
        }
        if (const std::optional<Vec2> size = window_.sizeToKeep(); size && keepsSize)
            editor_.workspace->windowSize = *size;
        return 0;
    }

private:
    render::Renderer& filmRenderer() { return filmRenderer_ ? *filmRenderer_ : filmRenderer_.emplace(); }

    void draw(double seconds) {
        const glm::ivec2 size = window_.size();
        shell_.frame({static_cast<float>(size.x), static_cast<float>(size.y)}, window_.scale(), seconds);
        const float scale = shell_.state().scale;
        window_.setTitle(editor_.files.windowTitle());
        window_.setCursor(ImGui::GetMouseCursor());
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        const auto region = [&](const ImVec2& corner, const ImVec2& extent) {
            return render::Region{static_cast<int>(corner.x), size.y - static_cast<int>(corner.y + extent.y),
                                  static_cast<int>(extent.x), static_cast<int>(extent.y)};
        };
        if (!editor_.lookingThrough && !editor_.gameView)
            renderer_.draw(shell_.picture(), region(shell_.viewportCorner(), shell_.viewportSize()), scale);
        if (const ui::CameraInset& inset = shell_.inset(); inset.shown)
            insetRenderer_.draw(inset.picture, region(inset.corner, inset.size), inset.scale);
        shell_.render();
        ++frames_;
    }

    // Lets a script find things to click, and see when its input has been dealt with.
    void writeMap() {
        const ui::Context& state = shell_.state();
        Json places = Json::object();
        for (const auto& [name, at] : state.map)
            places.add(name, Json::array().push(Json::of(roundTo(at.x, 2))).push(Json::of(roundTo(at.y, 2))));
        Json map = Json::object();
        map.add("frame", Json::of(frames_))
            .add("settled", Json::boolean(shell_.settled() && !editor_.session.scene().stale &&
                                          !editor_.exports.running() && !editor_.level->loader().progress()));
        if (!state.input.chord.empty()) lastKey_ = state.input.chord;
        map.add("lastKey", Json::of(lastKey_)).add("message", Json::of(editor_.session.refusal().english()));
        map.add("title", Json::of(editor_.files.windowTitle())).add("time", Json::of(editor_.playback.time));
        map.add("step", Json::of(static_cast<double>(editor_.session.step())));
        map.add("fontSize", Json::of(ImGui::GetFontSize())).add("places", std::move(places));
        const std::filesystem::path beside = std::filesystem::path(mapFile_) += ".new";
        std::ofstream(beside, std::ios::binary) << printJson(map);
        std::error_code ignored;
        std::filesystem::rename(beside, mapFile_, ignored);
    }

    std::atomic<bool> damaged_ = true;
    Window window_;
    render::Renderer renderer_;
    render::Renderer insetRenderer_;
    std::optional<render::Renderer> filmRenderer_;
    editor::Editor editor_;
    ui::Shell shell_;
    std::filesystem::path mapFile_;
    std::string lastKey_;
    double frames_ = 0;
};

} // namespace

int run(const Options& options) {
    try {
        if (!options.record.empty()) return record(options);
        Application application(options);
        return options.screenshot.empty() ? application.loop(!options.size)
                                          : application.takeScreenshot(options.screenshot);
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}

} // namespace arcline::app
