#include "ui/shell/lesson_mode.h"

#include "ui/lesson/lesson_dialog.h"
#include "ui/lesson/lesson_graphs.h"
#include "ui/lesson/lesson_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/shell/header.h"
#include "ui/shell/stage.h"
#include "ui/study/toolbox.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/typing.h"

#include <QMenuBar>

namespace trackyard::ui {

LessonMode::LessonMode(const Workbench& bench)
    : QObject(&bench.panels()), bench_(bench),
      panel_(new LessonPanel(bench.work().document, bench.work().run)) {
    Document& document = bench.work().document;
    Panels& panels = bench.panels();
    panels.add({"lesson", {}, {{Workspace::Lesson, Region::UpperLeft}}}, panel_);
    panels.add({"lessonGraphs", {}, {{Workspace::Lesson, Region::Bottom}}, {}, {}, hasLessonGraphs},
               new LessonGraphs(document, bench.work().run));
    QMenu& menu = bench.menu(MenuId::Measure);
    menu.addSeparator();
    QAction* make =
        newAction(&menu, {"make-lesson", tr("Make a Less&on…"), measureKey(Qt::Key_N),
                          tr("Give students this scene with instructions, a few sliders and a goal")});
    make->setIcon(icon("lesson"));
    auto* startOver = new QAction(icon("undo"), tr("Start Over"), this);
    startOver->setObjectName(QStringLiteral("start-over"));
    startOver->setToolTip(tr("Put the sliders and the tools back as they were"));
    auto* leave = new QAction(icon("leave"), tr("Leave the Lesson"), this);
    leave->setObjectName(QStringLiteral("leave-lesson"));
    leave->setToolTip(tr("Go to the whole of Trackyard. The Lesson button brings you back"));
    bench.header().setLessonActions(
        {startOver, bench.work().files.saveAction(), bench.largeTextAction(), leave});

    connect(make, &QAction::triggered, this, &LessonMode::edit);
    connect(startOver, &QAction::triggered, panel_, &LessonPanel::startOver);
    connect(leave, &QAction::triggered, this, [&panels] { panels.setWorkspace(Workspace::Race); });
    connect(&panels, &Panels::workspaceChanged, this, &LessonMode::followWorkspace);
    connect(&document, &Document::opened, this, [this, &panels, &document] {
        trying_ = false;
        panels.setWorkspace(document.committed().scene.lesson ? Workspace::Lesson : panels.workspace());
        followWorkspace();
    });
    connect(&document, &Document::edited, this, [&panels, &document] {
        if (panels.workspace() == Workspace::Lesson && !document.committed().scene.lesson) {
            panels.setWorkspace(Workspace::Race);
        }
    });
}

void LessonMode::edit() {
    const Workpiece& work = bench_.work();
    work.preview.goBack();
    work.run.pause();
    QStringList titles;
    for (std::size_t i = 0; i < work.graphs.count(); ++i) {
        titles << work.graphs.panel(i).title();
    }
    auto* dialog = new LessonDialog(work.document, titles, &bench_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this] {
        panel_->noteStart();
        bench_.panels().setWorkspace(Workspace::Lesson);
        bench_.work().run.restart();
        trying_ = true;
    });
    connect(dialog, &LessonDialog::saved, this, [this](const QString& file) {
        bench_.notice().tell(tr("%1 is saved. This is how it opens for your students.").arg(file));
    });
    dialog->open();
}

void LessonMode::followWorkspace() {
    const std::optional<Lesson> lesson = bench_.panels().workspace() == Workspace::Lesson
                                             ? bench_.work().document.committed().scene.lesson
                                             : std::nullopt;
    bench_.window().menuBar()->setVisible(!lesson);
    bench_.stage().setPlain(lesson.has_value());
    bench_.transport().setLesson(lesson);
    bench_.toolbox().setLesson(lesson);
    bench_.work().view.setRestrictions(
        lesson ? std::optional(
                     Restrictions{lesson->offers(LessonTool::Arrows), lesson->offers(LessonTool::EnergyBars)})
               : std::nullopt);
    if (!lesson && std::exchange(trying_, false)) {
        panel_->startOver();
    }
}

} // namespace trackyard::ui
