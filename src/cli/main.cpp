#include "cli/cli.hpp"
#include "document/text.hpp"

#include <csignal>
#include <iostream>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

int main() {
    // argv is in the ANSI code page, which cannot spell every name.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i)
        arguments.push_back(arcline::utf8(wide[i]));
    LocalFree(wide);

    _setmode(_fileno(stdout), _O_BINARY);
    const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int code = arcline::cli::run(arguments, std::cout, std::cerr);
    SetConsoleOutputCP(codePage);
    return code;
}
#else
int main(int count, char** words) {
    // These would end the program in mid-write. Ignored, they become errors that are cleaned up after.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    const std::vector<std::string> arguments(words + std::min(count, 1), words + count);
    return arcline::cli::run(arguments, std::cout, std::cerr);
}
#endif
