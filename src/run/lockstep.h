#pragma once

#include "run/run_loop.h"
#include "run/simulation.h"

#include <utility>

namespace trackyard {

/// A simulation without a thread or a clock. Each poll is one frame of fixed length and of bounded work, so
/// what the window sees does not depend on the machine.
class Lockstep : public Simulation {
public:
    /// `frame` is in seconds. A long one saves painting.
    explicit Lockstep(double frame = 0.1) : frame_(frame) {}

    std::uint64_t send(Command command) override {
        commands_.push_back(std::move(command));
        return ++sent_;
    }

    SimOutput poll() override {
        const bool wasPlaying = loop_.playing() && !loop_.seeking();
        for (Command& command : std::exchange(commands_, {})) {
            loop_.apply(std::move(command));
        }
        int checks = 0;
        loop_.advance(wasPlaying ? frame_ : 0, [&] { return ++checks > kChecksInAFrame; });
        return {loop_.seeking() ? std::nullopt : std::optional(loop_.snapshot()), loop_.takeTelemetry()};
    }

private:
    static constexpr int kChecksInAFrame = 250; ///< of the loop's, which come every 16 steps

    double frame_;
    RunLoop loop_;
    std::vector<Command> commands_;
    std::uint64_t sent_ = 0;
};

} // namespace trackyard
