#include "platform/terminal.h"

#include <windows.h>

#include <cstdio>
#include <fcntl.h>
#include <filesystem>
#include <io.h>

namespace trackyard {

// argv is in the system's code page, which loses letters, so the arguments are read again in UTF-16.
std::vector<std::string> startInTerminal(int /*argc*/, char** /*argv*/) {
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) {
        arguments.push_back(std::filesystem::path(words[i]).string()); // MinGW's library gives UTF-8
    }
    LocalFree(words);
    return arguments;
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

} // namespace trackyard
