#pragma once

#include "kinds/bridge/survey.h"
#include "ui/document/document.h"
#include "ui/experiments/job.h"

namespace trackyard::ui {

/// Keeps a survey of the bridge that is open. It finds the traffic in the background, and only when something
/// other than that bridge's drawing has changed.
class Surveyor : public QObject {
    Q_OBJECT

public:
    Surveyor(const Document& document, QObject* parent);

    /// Of the draft that is shown.
    const edit::Survey& survey() const { return survey_; }
    bool awaitsTraffic() const { return job_.running(); }
    void setWithTraffic(bool with);

signals:
    void changed();

private:
    void follow();
    void followTraffic(std::size_t bridge);
    void resurvey();

    const Document& document_;
    edit::Survey survey_;
    /// The document's revision, and the bridge.
    std::optional<std::pair<std::uint64_t, std::size_t>> surveyedFor_;
    bool withTraffic_ = true;
    std::optional<Scene> standIn_; ///< that the traffic is for
    edit::Traffic traffic_;
    Job job_{this};
};

} // namespace trackyard::ui
