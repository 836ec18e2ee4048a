#pragma once

#include "run/prediction.h"

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace trackyard {

struct Question {
    Scene scene;
    std::optional<std::size_t> rider;
};

struct Answer {
    std::uint64_t question = 0;         ///< its number, as `ask` returned it
    std::shared_ptr<const Model> model; ///< null if the scene does not compile
    std::optional<Prediction> prediction;
    bool early = false; ///< the prediction has not looked all the way yet
};

/// Compiles scenes and predicts their runs on a thread of its own. A question that has not been started is
/// replaced by a newer one, so that asking never waits and answers keep coming during a drag.
///
/// A slow prediction is first delivered as far as it has got. From then on it gives way to a newer question.
class Predictor {
public:
    /// `deliver` is called on the predictor's thread.
    explicit Predictor(std::function<void(Answer)> deliver);

    /// Returns the question's number, counted from 1.
    std::uint64_t ask(Question question);

private:
    void run(const std::stop_token& stop);
    void answer(Question question, std::uint64_t number, const std::stop_token& stop);

    std::function<void(Answer)> deliver_;
    std::shared_ptr<const Model> last_; ///< only its own thread uses it
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Question> waiting_;
    std::uint64_t asked_ = 0;
    std::jthread thread_; ///< last, so that it stops before the rest is destroyed
};

} // namespace trackyard
