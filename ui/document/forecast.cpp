#include "ui/document/forecast.h"

namespace trackyard::ui {

Forecast::Forecast(const Document& document)
    : document_(document), predictor_([this](Answer answer) {
          QMetaObject::invokeMethod(
              this, [this, answer = std::move(answer)] { take(answer); }, Qt::QueuedConnection);
      }) {
    connect(&document, &Document::opened, this, [this] {
        firstOfScene_ = asked_ + 1;
        latest_ = {};
    });
    connect(&document, &Document::changed, this, &Forecast::ask);
    ask();
}

void Forecast::ask() {
    const std::optional<std::size_t> rider = edit::predictedRider(document_.draft());
    if (document_.revision() != revision_ || rider != rider_) {
        revision_ = document_.revision();
        rider_ = rider;
        asked_ = predictor_.ask({edit::runnable(document_.draft().scene), rider});
    }
}

void Forecast::take(Answer answer) {
    if (answer.question >= firstOfScene_) {
        latest_ = std::move(answer);
        emit changed();
    }
}

} // namespace trackyard::ui
