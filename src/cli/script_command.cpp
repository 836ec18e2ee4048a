#include "cli/script_command.h"

#include "console/batch_desk.h"
#include "console/commands.h"
#include "io/library.h"
#include "io/text_file.h"

#include <fmt/format.h>

#include <iostream>

namespace trackyard::cli {
namespace {

/// With the line ends of any system made into one kind.
std::string scriptText(const std::string& file) {
    std::string bytes;
    for (char c = 0; file == "-" && std::cin.get(c); bytes += c) {
        if (bytes.size() == kLargestFile) {
            throw InputError("standard input holds more than 16 MiB of commands");
        }
    }
    std::string text = toUtf8(file == "-" ? bytes : readBytes(file));
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    return text;
}

} // namespace

ExitStatus runScript(const ScriptOptions& options, const Garage& own, std::ostream& out,
                     std::ostream& errors) {
    const Library library;
    console::BatchDesk desk(library.load(options.scene, options.settings, own), library.garageWith(own));
    const std::string text = scriptText(options.file);
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        try {
            const std::string answer = console::execute(desk, line);
            out << answer << (answer.empty() ? "" : "\n");
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}, line {}: {}",
                                         options.file == "-" ? "standard input" : options.file, number,
                                         error.what()));
        }
        if (const Snapshot& now = desk.now(); now.divergence) {
            errors << "trackyard-cli: " << describe(*now.model, *now.divergence) << '\n';
            return ExitStatus::Diverged;
        }
    }
    return ExitStatus::Ran;
}

} // namespace trackyard::cli
