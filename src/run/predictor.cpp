#include "run/predictor.h"

#include "core/input_error.h"

#include <utility>

namespace trackyard {
namespace {

Answer answer(Question question, std::uint64_t number) {
    try {
        auto model = std::make_shared<const Model>(compile(std::move(question.scene)));
        return {number, model,
                question.rider ? std::optional(predict(*model, *question.rider)) : std::nullopt};
    } catch (const InputError&) {
        return {number};
    }
}

} // namespace

Predictor::Predictor(std::function<void(Answer)> deliver)
    : deliver_(std::move(deliver)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

std::uint64_t Predictor::ask(Question question) {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(question);
    wake_.notify_one();
    return ++asked_;
}

void Predictor::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [&] { return waiting_.has_value(); }) && !stop.stop_requested()) {
        Question question = *std::exchange(waiting_, std::nullopt);
        const std::uint64_t number = asked_;
        lock.unlock();
        deliver_(answer(std::move(question), number));
        lock.lock();
    }
}

} // namespace trackyard
