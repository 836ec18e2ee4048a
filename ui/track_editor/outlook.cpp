#include "ui/track_editor/outlook.h"

#include "edit/drawing.h"
#include "edit/scene_edits.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

#include <QEvent>
#include <QHBoxLayout>

namespace trackyard::ui {
namespace {

constexpr std::size_t kManyToMeasure = 50; ///< pieces

} // namespace

Outlook::Outlook(const Document& document, const Forecast& forecast, QAction* lift)
    : document_(document), forecast_(forecast), outlook_(newElidedLabel()), lift_(newButton(lift)),
      measures_(newLabel({}, Tone::Muted)) {
    outlook_->setObjectName(QStringLiteral("outlook"));
    outlook_->setFont(scaledFont(font(), 1.05));
    measures_->setObjectName(QStringLiteral("measures"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->addWidget(outlook_, 1);
    layout->addWidget(lift_);
    layout->addWidget(measures_);
    // Measuring a long track takes a good part of a frame, and nobody can read figures that change in each.
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, &Outlook::measure);
    connect(&document, &Document::changed, this, [this] {
        if (!document_.previewing() || !document_.draft().hasTrack() ||
            document_.draft().track().pieces.size() < kManyToMeasure) {
            measure();
        } else if (!pause_.isActive()) {
            pause_.start();
        }
    });
    connect(&forecast, &Forecast::changed, this, &Outlook::refresh);
}

void Outlook::showEvent(QShowEvent* /*event*/) {
    measure();
}

void Outlook::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LocaleChange) {
        measure();
    }
}

void Outlook::measure() {
    if (!isVisible()) {
        return;
    }
    const edit::Draft& draft = document_.draft();
    const edit::Drawing plan(draft.hasTrack() ? draft.track() : TrackSpec(), edit::View::Plan);
    lowest_ = plan.layout().empty() ? std::nullopt : std::optional(plan.lowest());
    measures_->setText(
        lowest_
            ? tr("Length %1   Drop %2").arg(quantity(plan.length(), 2, Unit::Metre), lengthText(plan.drop()))
            : QString());
    refresh();
}

void Outlook::refresh() {
    const edit::Draft& draft = document_.draft();
    if (!isVisible()) {
        return;
    }
    const double depth = lowest_ ? draft.scene.world.floor - *lowest_ : 0;
    const bool sunk = lowest_ && depth > edit::floorTolerance(draft.track().surface);
    QStringList parts;
    if (sunk) {
        parts << tr("⚠ The track goes %1 under the floor.").arg(lengthText(depth));
    }
    if (draft.scene.bridges.size() > document_.model()->scene.bridges.size() && !document_.previewing()) {
        parts << tr("⚠ A bridge is unfinished, and leaves a gap.");
    }
    if (!lowest_) {
        parts << (draft.scene.bridges.empty() ? tr("The track is empty.") : QString());
    } else if (!edit::predictedRider(draft)) {
        parts << tr("Nothing rides this track yet. Open the Garage, and pick something.");
    } else if (forecast_.latest().prediction) {
        parts << forecastText(forecast_.latest());
    }
    outlook_->setText(parts.join(u' '));
    setTone(*outlook_, sunk ? Tone::Warning : Tone::Normal);
    lift_->setVisible(sunk && !document_.dragging());
}

} // namespace trackyard::ui
