#include "run/predictor.h"

#include "core/input_error.h"

#include <chrono>
#include <utility>

namespace trackyard {
namespace {

/// With the painting of its answer, this keeps within 50 ms of a drag.
constexpr std::chrono::milliseconds kEarlyAfter(25);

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
        answer(std::move(question), number, stop);
        lock.lock();
    }
}

void Predictor::answer(Question question, std::uint64_t number, const std::stop_token& stop) {
    const auto due = std::chrono::steady_clock::now() + kEarlyAfter;
    std::shared_ptr<const Model> model;
    try {
        model = std::make_shared<const Model>(compile(std::move(question.scene), last_.get()));
        last_ = model;
    } catch (const InputError&) {
        question.rider.reset();
    }
    if (!question.rider) {
        deliver_({number, model});
        return;
    }
    bool shown = false;
    bool wanted = true;
    Prediction whole = predict(*model, *question.rider, [&](const Prediction& soFar) {
        if (!shown && std::chrono::steady_clock::now() >= due) {
            shown = true;
            deliver_({number, model, soFar, true});
        }
        const std::scoped_lock lock(mutex_);
        wanted = !stop.stop_requested() && (!shown || !waiting_);
        return wanted;
    });
    if (wanted) {
        deliver_({number, model, std::move(whole)});
    }
}

} // namespace trackyard
