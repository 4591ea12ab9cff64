#include "ui/dialogs/system_browser.hpp"

#ifdef _WIN32
#include "base/paths.hpp"
#include "base/text.hpp"
#include "ui/native_window.hpp"

#include <windows.h>

#include <shobjidl.h>
#include <wrl/client.h>

namespace arcline::ui {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring wide(std::string_view text) {
    return pathFromUtf8(text).native();
}

void prepare(IFileDialog& dialog, const FileBrowser::Request& request) {
    std::wstring patterns = L"*" + wide(request.extension);
    for (const std::string& extension : request.otherExtensions)
        patterns += L";*" + wide(extension);
    const COMDLG_FILTERSPEC filter{patterns.c_str(), patterns.c_str()};
    const bool wantsFolder = request.extension.empty();
    if (!wantsFolder) {
        dialog.SetFileTypes(1, &filter);
        dialog.SetDefaultExtension(wide(request.extension.substr(1)).c_str());
    }
    dialog.SetTitle(wide(Words(request.title).shown).c_str());
    dialog.SetFileName(wide(request.name).c_str());

    // The defaults ask before replacing, and refuse a file that is not there.
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    if (wantsFolder) options |= FOS_PICKFOLDERS;
    dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);

    // The shell reads only absolute paths, with backslashes.
    const std::filesystem::path start = wholePath(request.folder).make_preferred();
    ComPtr<IShellItem> folder;
    if (SUCCEEDED(SHCreateItemFromParsingName(start.c_str(), nullptr, IID_PPV_ARGS(folder.GetAddressOf()))))
        dialog.SetFolder(folder.Get());
}

std::optional<FileBrowser::Outcome> ask(HWND owner, const FileBrowser::Request& request) {
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(request.name.empty() ? CLSID_FileOpenDialog : CLSID_FileSaveDialog, nullptr,
                                CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf()))))
        return std::nullopt;
    prepare(*dialog.Get(), request);
    FileBrowser::Outcome outcome{true, std::nullopt};
    ComPtr<IShellItem> chosen;
    wchar_t* file = nullptr;
    if (SUCCEEDED(dialog->Show(owner)) && SUCCEEDED(dialog->GetResult(chosen.GetAddressOf())) &&
        SUCCEEDED(chosen->GetDisplayName(SIGDN_FILESYSPATH, &file))) {
        outcome.file = file;
        CoTaskMemFree(file);
    }
    return outcome;
}

} // namespace

std::optional<FileBrowser::Outcome> browseWithSystem(const FileBrowser::Request& request) {
    const auto owner = static_cast<HWND>(compat::nativeWindow());
    if (!owner || FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE)))
        return std::nullopt;
    std::optional<FileBrowser::Outcome> outcome = ask(owner, request);
    CoUninitialize();
    return outcome;
}

} // namespace arcline::ui
#else
std::optional<arcline::ui::FileBrowser::Outcome>
arcline::ui::browseWithSystem(const FileBrowser::Request& /*request*/) {
    return std::nullopt;
}
#endif
