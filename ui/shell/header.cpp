#include "ui/shell/header.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "world/topic.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace trackyard::ui {
namespace {

void fillWithButtons(QWidget& holder, const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout(&holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QAction* action : actions) {
        row->addWidget(newButton(action));
    }
}

} // namespace

Header::Header(Panels& panels, const QList<QAction*>& fileActions, RunPreview& preview)
    : panels_(panels), preview_(preview), title_(newElidedLabel()), note_(newLabel({}, Tone::Muted)),
      watchBar_(newWatchBar(preview)), fileButtons_(new ButtonBar), lessonButtons_(new ButtonBar) {
    title_->setObjectName(QStringLiteral("title"));
    title_->setFont(scaledFont(font(), 1.3, QFont::Bold));
    note_->setObjectName(QStringLiteral("description"));
    note_->setWordWrap(true);
    note_->setContentsMargins(4, 0, 0, 0);
    note_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(workspaces_ = newWorkspaceButtons());
    top->addSpacing(4);
    top->addWidget(title_, 1);
    top->addWidget(fileButtons_);
    top->addWidget(lessonButtons_);
    fillWithButtons(*fileButtons_, fileActions);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 8, 4);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(note_);
    layout->addWidget(watchBar_);
    connect(&panels, &Panels::workspaceChanged, this, &Header::refresh);
    connect(&preview, &RunPreview::changed, this, &Header::refresh);
}

void Header::setLessonActions(const QList<QAction*>& actions) {
    fillWithButtons(*lessonButtons_, actions);
}

QWidget* Header::newWorkspaceButtons() {
    const std::array specs{
        ActionSpec{"build", tr("&Build"), Qt::ALT | Qt::Key_B,
                   tr("Shape the track, and choose what rides it")},
        ActionSpec{"race-flag", tr("&Race"), Qt::ALT | Qt::Key_R, tr("Watch it run")},
        ActionSpec{"study", tr("&Study"), Qt::ALT | Qt::Key_S, tr("Read graphs, and make experiments")},
        ActionSpec{"lesson", tr("&Lesson"), Qt::ALT | Qt::Key_L,
                   tr("See this scene's lesson as students do")}};
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 10, 0);
    auto* group = new QActionGroup(this);
    row->setSpacing(2);
    for (std::size_t i = 0; i < specs.size(); ++i) {
        QAction* action = group->addAction(newAction(this, specs.at(i)));
        action->setObjectName(QStringLiteral("workspace-") + toQString(kWorkspaceWords.at(i)));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, i] { panels_.setWorkspace(static_cast<Workspace>(i)); });
        QToolButton* button = newButton(action);
        button->setProperty("bar", false);
        button->setProperty("workspace", true);
        button->setFont(scaledFont(font(), 1.1, QFont::Bold));
        button->setIconSize({20, 20});
        row->addWidget(button);
    }
    return holder;
}

QWidget* Header::newWatchBar(RunPreview& preview) {
    QLabel* what = newElidedLabel();
    auto* keep = new QPushButton(tr("Keep"));
    auto* back = new QPushButton(tr("Go Back"));
    keep->setObjectName(QStringLiteral("keepRun"));
    back->setObjectName(QStringLiteral("stopWatching"));
    keep->setToolTip(tr("Make this run your scene"));
    back->setToolTip(tr("Go back to your own scene. Saving does that too"));
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(back);
    row->addWidget(keep);
    row->addWidget(what, 1);
    connect(keep, &QPushButton::clicked, &preview, &RunPreview::keep);
    connect(back, &QPushButton::clicked, &preview, &RunPreview::goBack);
    connect(&preview, &RunPreview::changed, what, [what, &preview] {
        what->setText(tr("You are watching %1, and not your own scene.").arg(preview.what()));
    });
    return bar;
}

void Header::showScene(const QString& title, const Scene& scene) {
    title_->setText(title.simplified());
    description_ = toQString(scene.description).simplified();
    warning_.clear();
    actions().at(static_cast<int>(Workspace::Lesson))->setEnabled(scene.lesson.has_value());
    workspaces_->layout()
        ->itemAt(static_cast<int>(Workspace::Lesson))
        ->widget()
        ->setVisible(scene.lesson.has_value());
    actions().at(static_cast<int>(Workspace::Race))->setText(isRace(scene) ? tr("&Race") : tr("&Run"));
    actions().at(static_cast<int>(Workspace::Race))->setIcon(icon(isRace(scene) ? "race-flag" : "play"));
    refresh();
}

void Header::showWarning(const QString& warning) {
    warning_ = QStringLiteral("⚠ ") + warning;
    refresh();
}

void Header::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void Header::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        refresh();
    }
}

void Header::refresh() {
    actions().at(static_cast<int>(panels_.workspace()))->setChecked(true);
    const bool lesson = panels_.workspace() == Workspace::Lesson;
    workspaces_->setVisible(!lesson);
    fileButtons_->setVisible(!lesson);
    lessonButtons_->setVisible(lesson);
    const QString usual = panels_.workspace() == Workspace::Build || lesson ? QString() : description_;
    const QString text = warning_.isEmpty() ? usual : warning_;
    const int room = width() - 24;
    const int lines = fontMetrics().horizontalAdvance(text) > room ? 2 : 1;
    note_->setText(fontMetrics().elidedText(text, Qt::ElideRight, room * 19 / 10));
    note_->setToolTip(note_->text() == text ? QString() : plainToolTip(text));
    note_->setFixedHeight(lines * fontMetrics().lineSpacing() + 1);
    note_->setVisible(!text.isEmpty() && !preview_.active());
    watchBar_->setVisible(preview_.active());
}

} // namespace trackyard::ui
