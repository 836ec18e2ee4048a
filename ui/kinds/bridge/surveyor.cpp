#include "ui/kinds/bridge/surveyor.h"

namespace trackyard::ui {

Surveyor::Surveyor(const Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::opened, this, [this] {
        surveyedFor_.reset();
        follow();
    });
    connect(&document, &Document::changed, this, &Surveyor::follow);
    connect(&job_, &Job::ended, this, &Surveyor::changed);
}

void Surveyor::setWithTraffic(bool with) {
    withTraffic_ = with;
    surveyedFor_.reset();
    follow();
}

void Surveyor::follow() {
    if (!document_.draft().selection.parts) {
        surveyedFor_.reset();
        survey_ = {};
    } else if (const std::pair now(document_.revision(), document_.draft().selection.parts->bridge);
               std::exchange(surveyedFor_, now) != now) {
        followTraffic(now.second);
        resurvey();
    }
    emit changed();
}

void Surveyor::followTraffic(std::size_t bridge) {
    const std::optional<Scene> standIn =
        withTraffic_ ? edit::withStandIn(document_.draft().scene, bridge) : std::nullopt;
    if (standIn == standIn_) {
        return;
    }
    standIn_ = standIn;
    traffic_.clear();
    const QSignalBlocker quiet(job_); // the survey is still of the last draft
    job_.abandon();
    if (standIn) {
        job_.start([this, scene = *standIn, bridge](const experiment::ParallelJob& job) -> Job::Showing {
            return [this, found = edit::trafficOver(scene, bridge, job)] {
                traffic_ = found;
                resurvey();
            };
        });
    }
}

void Surveyor::resurvey() {
    if (surveyedFor_) {
        survey_ = edit::surveyOf(document_.draft().scene, surveyedFor_->second, traffic_);
    }
}

} // namespace trackyard::ui
