#pragma once

#include "run/predictor.h"
#include "ui/document/document.h"

namespace trackyard::ui {

/// Keeps a prediction of the document's draft up to date. During a drag it may be a frame or two behind.
class Forecast : public QObject {
    Q_OBJECT

public:
    explicit Forecast(const Document& document);

    /// The model that was predicted, and the prediction. Either may be missing.
    const Answer& latest() const { return latest_; }
    /// The latest answer is about the present draft, though it may be an early one.
    bool answered() const { return latest_.question == asked_; }
    bool upToDate() const { return answered() && !latest_.early; }

signals:
    void changed();

private:
    void ask();
    void take(Answer answer);

    const Document& document_;
    std::uint64_t revision_ = 0;
    std::optional<std::size_t> rider_;
    std::uint64_t asked_ = 0;
    std::uint64_t firstOfScene_ = 0; ///< answers to earlier questions are about a scene that is gone
    Answer latest_;
    Predictor predictor_; ///< last, so that its thread stops first
};

} // namespace trackyard::ui
