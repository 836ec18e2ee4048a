#include "ui/track_editor/editor_bar.h"

#include "edit/scene_edits.h"
#include "ui/widgets/wording.h"

#include <QToolButton>

namespace trackyard::ui {

EditorBar::EditorBar(Document& document, TrackMenu& trackMenu, const QList<QAction*>& views,
                     const QList<QAction*>& last)
    : document_(document), waysOut_(new QHBoxLayout), tracks_(new QComboBox), laps_(new QSpinBox),
      circuit_(newButton(trackMenu.circuitAction())),
      patches_(newMenuButton(trackMenu.surfaceMenu(), "ice",
                             tr("Ice, water or rubber on the selected pieces"), this)) {
    tracks_->setObjectName(QStringLiteral("tracks"));
    tracks_->setAccessibleName(tr("Track to build"));
    tracks_->setToolTip(tracks_->accessibleName());
    tracks_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tracks_->setMinimumContentsLength(7);
    tracks_->setMinimumWidth(44);
    laps_->setObjectName(QStringLiteral("laps"));
    laps_->setAccessibleName(tr("Laps"));
    laps_->setPrefix(tr("Laps: "));
    laps_->setRange(1, kMostLaps);
    laps_->setKeyboardTracking(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(waysOut_);
    layout->addSpacing(8);
    for (QAction* action : views) {
        layout->addWidget(newButton(action));
    }
    layout->addSpacing(8);
    for (QWidget* control : std::initializer_list<QWidget*>{tracks_, circuit_, laps_, patches_}) {
        layout->addWidget(control);
    }
    layout->addStretch();
    for (QAction* action : last) {
        layout->addWidget(newButton(action, Qt::ToolButtonIconOnly));
    }

    connect(tracks_, &QComboBox::activated, this,
            [this](int track) { document_.select({.track = static_cast<std::size_t>(track)}); });
    connect(laps_, &QSpinBox::valueChanged, this, [this](int laps) {
        document_.edit(tr("Change Laps"), [laps](edit::Draft& draft) { edit::setLaps(draft, laps); });
    });
    connect(&document, &Document::changed, this, &EditorBar::refresh);
    refresh();
}

QToolButton* EditorBar::addWayOut(QAction* action) {
    QToolButton* button = newButton(action);
    waysOut_->addWidget(button);
    button->lower(); // so that it is the last to lose its text
    return button;
}

void EditorBar::refresh() {
    if (document_.previewing()) {
        return;
    }
    const edit::Draft& draft = document_.committed();
    tracks_->clear();
    for (const TrackSpec& track : draft.scene.tracks) {
        tracks_->addItem(toQString(track.id));
    }
    tracks_->setCurrentIndex(static_cast<int>(draft.selection.track));
    tracks_->setVisible(tracks_->count() > 1);
    const QSignalBlocker blocker(laps_);
    laps_->setVisible(draft.hasTrack() && draft.track().laps > 0);
    laps_->setValue(draft.hasTrack() ? draft.track().laps : 0);
    circuit_->setVisible(draft.hasTrack() && (!draft.track().curve || draft.track().hasPlan()));
    patches_->setVisible(draft.hasTrack() && draft.track().surface == SurfaceKind::Road &&
                         !draft.track().curve);
    patches_->setEnabled(!draft.selection.pieces.empty());
}

} // namespace trackyard::ui
