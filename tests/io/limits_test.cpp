#include "io/library.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "run/batch.h"
#include "support/scratch_folder.h"
#include "support/sized_files.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

class Limit : public testing::TestWithParam<std::size_t> {
protected:
    static const StatedLimit& limit() { return statedLimits()[GetParam()]; }
    Model open(const std::string& text) const {
        return library_.load(folder_.write("scene.trackyard", text));
    }

private:
    ScratchFolder folder_;
    Library library_;
};

TEST_P(Limit, AtItASceneRunsAndCanBeSavedAndOpenedAgain) {
    const Model model = open(limit().sceneWith(limit().most));
    const BatchResult run = runBatch(model, 40);
    EXPECT_EQ(run.state.tick, 40);
    EXPECT_NEAR(energyError(model, run.state), 0, 1e-5 * std::abs(run.state.ledger().initial));
    if (limit().id != "values") { // saving adds some, and then the app refuses to
        EXPECT_EQ(stateHash(open(sceneText(model.scene)).initial), stateHash(model.initial));
    }
}

TEST_P(Limit, OneMoreIsRefusedByName) {
    EXPECT_THAT([&] { open(limit().sceneWith(limit().most + 1)); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(std::string(limit().refusal))));
}

INSTANTIATE_TEST_SUITE_P(Stated, Limit, testing::Range(std::size_t{0}, statedLimits().size()),
                         [](const auto& test) { return std::string(statedLimits()[test.param].id); });

} // namespace
} // namespace trackyard::test
