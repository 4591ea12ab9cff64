#include "ui/imgui_compat.hpp"

#include "ui/native_window.hpp"
#include "ui/widgets/icons.hpp"

#include <imgui_impl_opengl3.h>

namespace arcline::ui::compat {
namespace {

// The keys that text fields use. Shortcuts do not go through Dear ImGui.
const auto& textKeys() {
    static const auto keys =
        std::to_array<std::pair<std::string_view, ImGuiKey>>({{"Tab", ImGuiKey_Tab},
                                                              {"Left", ImGuiKey_LeftArrow},
                                                              {"Right", ImGuiKey_RightArrow},
                                                              {"Up", ImGuiKey_UpArrow},
                                                              {"Down", ImGuiKey_DownArrow},
                                                              {"Home", ImGuiKey_Home},
                                                              {"End", ImGuiKey_End},
                                                              {"Insert", ImGuiKey_Insert},
                                                              {"Delete", ImGuiKey_Delete},
                                                              {"Backspace", ImGuiKey_Backspace},
                                                              {"Enter", ImGuiKey_Enter},
                                                              {"Escape", ImGuiKey_Escape},
                                                              {"A", ImGuiKey_A},
                                                              {"C", ImGuiKey_C},
                                                              {"V", ImGuiKey_V},
                                                              {"X", ImGuiKey_X},
                                                              {"Y", ImGuiKey_Y},
                                                              {"Z", ImGuiKey_Z}});
    return keys;
}

const char* readClipboard(void* data) {
    auto& clipboard = *static_cast<Clipboard*>(data);
    return (clipboard.last = clipboard.get()).c_str();
}

void writeClipboard(void* data, const char* text) {
    static_cast<Clipboard*>(data)->set(text);
}

ImFont* addFont(std::string_view bytes, float size, const ImWchar* ranges, bool merge, int face = 0) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.FontNo = face;
    config.OversampleH = 2;
    // The atlas only reads what it does not own.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                      static_cast<int>(bytes.size()), size, &config, ranges);
}

} // namespace

void createContext(Clipboard& clipboard, bool drawn) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // Blinking would keep an idle editor drawing.
    io.ConfigMacOSXBehaviors = false;      // The window reports Command as Ctrl already.
#if IMGUI_VERSION_NUM >= 19200
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &clipboard;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return readClipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        writeClipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData, text);
    };
    io.ConfigInputTrickleEventQueue = false; // InputQueue has done that.
    if (!drawn) io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = readClipboard;
    io.SetClipboardTextFn = writeClipboard;
    for (const auto& [name, key] : textKeys())
        io.KeyMap[key] = key;
#endif
    if (drawn) ImGui_ImplOpenGL3_Init("#version 330 core");
}

void destroyContext(bool drawn) {
    if (drawn) ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void*& nativeWindow() {
#if IMGUI_VERSION_NUM >= 19200
    return ImGui::GetMainViewport()->PlatformHandleRaw;
#else
    return ImGui::GetIO().ImeWindowHandle;
#endif
}

void newFrame(const Input& input, bool drawn) {
    ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 mouse = input.mouse;
    const glm::vec2 scroll = input.scroll;
#if IMGUI_VERSION_NUM >= 19200
    io.AddKeyEvent(ImGuiMod_Ctrl, input.modifiers.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, input.modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, input.modifiers.alt);
    io.AddMousePosEvent(mouse.x, mouse.y);
    io.AddMouseWheelEvent(scroll.x, scroll.y);
    for (std::size_t i = 0; i < input.buttons.size(); ++i)
        io.AddMouseButtonEvent(static_cast<int>(i), input.buttons[i]);
    for (const auto& [name, key] : textKeys())
        io.AddKeyEvent(key, input.held.contains(name));
#else
    io.KeyCtrl = input.modifiers.ctrl;
    io.KeyShift = input.modifiers.shift;
    io.KeyAlt = input.modifiers.alt;
    io.MousePos = {mouse.x, mouse.y};
    io.MouseWheelH = scroll.x;
    io.MouseWheel = scroll.y;
    for (std::size_t i = 0; i < input.buttons.size(); ++i)
        io.MouseDown[i] = input.buttons[i];
    for (const auto& [name, key] : textKeys())
        io.KeysDown[key] = input.held.contains(name);
#endif
    for (const char32_t character : input.text)
        io.AddInputCharacter(character);
    if (drawn) ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void render(bool drawn) {
    ImGui::Render();
    if (drawn) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void loadFonts(const FontSources& sources, float size, [[maybe_unused]] bool drawn, LoadedFonts& loaded) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if IMGUI_VERSION_NUM >= 19200
    atlas.ClearFonts();
    ImGui::GetStyle().FontSizeBase = size;
#else
    const bool hadTexture = atlas.TexID != ImTextureID{};
    atlas.Clear();
#endif
    // Latin with its accents, punctuation, arrows and the minus sign.
    loaded.ranges = {0x20, 0x17F, 0x2010, 0x2027, 0x2190, 0x2194, 0x2212, 0x2212};
    for (const char32_t character : sources.characters)
        loaded.ranges.insert(loaded.ranges.end(), 2, static_cast<ImWchar>(character));
    loaded.ranges.push_back(0);
    static constexpr std::array<ImWchar, 3> iconRange{icon::first, icon::last, 0};
    const auto addFamily = [&](std::string_view bytes) {
        ImFont* font = addFont(bytes, size, loaded.ranges.data(), false);
        addFont(sources.icons, size * 0.82F, iconRange.data(), true);
        for (const FallbackFont& fallback : sources.fallbacks)
            addFont(fallback.bytes, size * fallback.scale, loaded.ranges.data(), true, fallback.face);
        return font;
    };
    addFamily(sources.text);
    loaded.bold = addFamily(sources.bold);
#if IMGUI_VERSION_NUM < 19200
    atlas.Build();
    if (drawn && hadTexture) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
}

void pushFont(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, 0);
#else
    ImGui::PushFont(font);
#endif
}

bool beginPaddedChild(const char* id, const ImVec2& size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19200
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

} // namespace arcline::ui::compat
