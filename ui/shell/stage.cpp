#include "ui/shell/stage.h"

#include "ui/track_editor/canvas_keys.h"

#include <QActionGroup>
#include <QVBoxLayout>

namespace trackyard::ui {

Stage::Stage(Document& document, const Forecast& forecast, RaceView& view, ViewBar& viewBar,
             EditMenu& editMenu, TrackMenu& trackMenu)
    : document_(document), view_(view), viewBar_(viewBar), canvas_(new EditorCanvas(document, forecast)),
      pages_(new QStackedLayout), views_(newViewActions()) {
    QAction* fit = newAction(
        this, {"fit", tr("Fit &the Editor"), Qt::SHIFT | Qt::Key_F, tr("Show the whole track or bridge")});
    fit->setObjectName(QStringLiteral("fit-editor"));
    connect(fit, &QAction::triggered, this, [this] {
        view_.fit();
        canvas_->fit();
        emit fitWanted();
    });
    connect(newAction(this, {"enlarge", tr("&Enlarge the Editor"), Qt::Key_E}), &QAction::triggered, this,
            [this] {
                emit buildingWanted();
                viewBar_.bigViewAction()->toggle();
            });
    connect(newAction(this, {"editor", tr("Edit with the &Keys"), Qt::Key_F4}), &QAction::triggered, this,
            [this] {
                showExactly(canvas_->view());
                setFocus();
            });
    actions().back()->setShortcuts({Qt::Key_F4, Qt::SHIFT | Qt::Key_F4});
    shared_ = {editMenu.undoAction(), editMenu.redoAction(), editMenu.deleteAction(), fit};
    bar_ = new EditorBar(document, trackMenu, views_, shared_);
    new CanvasKeys(document, canvas_);

    pages_->addWidget(&view);
    pages_->addWidget(canvas_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&viewBar);
    layout->addWidget(bar_);
    layout->addLayout(pages_, 1);

    connect(&document, &Document::opened, this, [this] { exact_ = false; });
    connect(&document, &Document::changed, this, &Stage::refresh);
    connect(&view, &RaceView::optionsChanged, this, &Stage::refresh);
    refresh();
}

QList<QAction*> Stage::newViewActions() {
    auto* group = new QActionGroup(this);
    for (QAction* camera : viewBar_.cameraActions()) {
        QAction* own = group->addAction(camera->icon(), camera->text());
        own->setObjectName(QStringLiteral("build-") + camera->objectName());
        own->setToolTip(camera->toolTip());
        connect(own, &QAction::triggered, camera, &QAction::trigger);
        connect(camera, &QAction::triggered, this, [this] { showExactly(std::nullopt); });
    }
    const auto addExact = [&](edit::View view, const ActionSpec& spec) {
        connect(group->addAction(newAction(this, spec)), &QAction::triggered, this,
                [this, view] { showExactly(view); });
    };
    addExact(edit::View::Profile,
             {"profile", tr("Pro&file"), Qt::Key_4, tr("To scale from the side, with the turns unrolled")});
    addExact(edit::View::Plan, {"plan", tr("Pla&n"), Qt::Key_5, tr("To scale from above")});
    for (QAction* action : group->actions()) {
        action->setCheckable(true);
    }
    return group->actions();
}

void Stage::setSheet(QWidget* sheet) {
    pages_->addWidget(sheet_ = sheet);
    refresh();
}

void Stage::setPurpose(Purpose purpose) {
    canvas_->abandon();
    view_.setPurpose(purpose);
    refresh();
}

void Stage::setPlain(bool plain) {
    plain_ = plain;
    for (QAction* action : actions()) {
        action->setEnabled(!plain);
    }
    refresh();
}

void Stage::showExactly(std::optional<edit::View> view) {
    exact_ = view.has_value();
    if (view) {
        emit buildingWanted();
        canvas_->setView(*view);
    }
    refresh();
}

void Stage::refresh() {
    const bool building = view_.purpose() == Purpose::Building;
    QWidget* page = building && exact_ ? static_cast<QWidget*>(canvas_) : &view_;
    page = building && sheet_ != nullptr && document_.draft().selection.parts ? sheet_ : page;
    if (!document_.dragging()) { // what has the pointer stays
        viewBar_.setVisible(!building && !plain_);
        bar_->setVisible(building && page != sheet_);
        pages_->setCurrentWidget(page);
        setFocusProxy(page);
    }
    const int exactView = canvas_->view() == edit::View::Profile ? 3 : 4;
    views_.at(exact_ ? exactView : static_cast<int>(std::min(view_.camera().mode, CameraMode::Orbit)))
        ->setChecked(true);
}

} // namespace trackyard::ui
