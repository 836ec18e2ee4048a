// Uses the real window at random: it edits, races, scrubs, undoes, opens and closes in any order, and does
// not wait for dialogs or for the simulation.
//
//     window_tests monkey [SEED [STEPS]]
//
// The same seed does the same on any machine, because timers and the simulation run on virtual time. It ends
// with a fingerprint of every scene and state on the way. QT_LOGGING_RULES=trackyard.monkey.debug=true lists
// what it does.

#pragma once

namespace trackyard::test {

/// Takes the place of main, as it needs an application of its own.
int runMonkey(int argc, char** argv);

} // namespace trackyard::test
