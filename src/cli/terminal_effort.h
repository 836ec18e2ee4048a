#pragma once

#include "experiment/effort.h"

#include <cstdint>
#include <iosfwd>
#include <thread>
#include <vector>

namespace trackyard::cli {

/// While it lives, progress is shown on one line of a terminal, and Ctrl+C, SIGTERM and SIGHUP cancel
/// the work in place of ending the program.
class TerminalEffort {
public:
    enum class Progress : std::uint8_t {
        IfSlow, ///< on a terminal, once the work has taken a while
        Always
    };

    TerminalEffort(unsigned threads, Progress progress, std::ostream& errors);
    TerminalEffort(const TerminalEffort&) = delete;
    TerminalEffort& operator=(const TerminalEffort&) = delete;
    ~TerminalEffort();

    const experiment::Effort& effort() const { return effort_; }

private:
    std::ostream& errors_;
    std::stop_source cancel_;
    experiment::Effort effort_;
    int shown_ = -1; ///< per cent
    std::vector<void (*)(int)> oldHandlers_;
    std::jthread listener_;
};

} // namespace trackyard::cli
