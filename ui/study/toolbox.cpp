#include "ui/study/toolbox.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/typing.h"

#include <QVBoxLayout>

namespace trackyard::ui {

Toolbox::Toolbox(Document& document, RaceView& view, RunController& run, const GateLog& gates)
    : QFrame(&view), document_(document), view_(view), tool_(new MeasuringTool(document, view, run, gates)),
      stopwatch_(new StopwatchCard(document, run, view)) {
    view.addTool(tool_);
    setCursor(Qt::ArrowCursor);
    auto* open = new QAction(icon("toolbox"), tr("Measuring tools"), this);
    open->setObjectName(QStringLiteral("toolbox"));
    open->setCheckable(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(lid_ = newButton(open, Qt::ToolButtonIconOnly));

    connect(addTool(LessonTool::Tape, {"tape", tr("&Tape"), measureKey(Qt::Key_T),
                                       tr("A tape, for any distance in the picture")}),
            &QAction::triggered, this, [this](bool on) {
                toggle(tr("Tape"), [&](MeasuringTools& tools) {
                    tools.tape = on ? std::optional(tool_->newTape()) : std::nullopt;
                });
            });
    connect(addTool(LessonTool::ReferenceHeight,
                    {"reference-height", tr("Reference &Height"), measureKey(Qt::Key_H),
                     tr("A level to measure heights and gravitational energy from")}),
            &QAction::triggered, this, [this](bool on) {
                toggle(tr("Reference Height"), [&](MeasuringTools& tools) {
                    tools.referenceHeight = on ? std::optional(tool_->newReferenceHeight()) : std::nullopt;
                });
            });
    connect(addTool(LessonTool::Stopwatch, {"stopwatch", tr("Stop&watch"), measureKey(Qt::Key_S),
                                            tr("A stopwatch that goes by the run's clock")}),
            &QAction::triggered, this, [this](bool on) {
                toggle(tr("Stopwatch"), [&](MeasuringTools& tools) {
                    tools.stopwatch = on ? std::optional(Stopwatch()) : std::nullopt;
                });
            });
    QAction* gate = addTool(LessonTool::Gates,
                            {"gate", tr("Add a Light &Gate"), measureKey(Qt::Key_G),
                             tr("Drag a light gate onto the track, for each car's time and speed there")});
    gate->setCheckable(false);
    gate->setIconText(tr("Light Gate"));
    connect(gate, &QAction::triggered, tool_, &MeasuringTool::addGate);
    buttons_[LessonTool::Gates]->installEventFilter(this);
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setProperty("floating", true);
    }
    view.installEventFilter(this);
    connect(open, &QAction::toggled, this, &Toolbox::refresh);
    connect(&document, &Document::changed, this, &Toolbox::refresh);
    refresh();
}

QAction* Toolbox::addTool(LessonTool tool, const ActionSpec& spec) {
    QAction* action = newAction(this, spec);
    action->setCheckable(true);
    layout()->addWidget(buttons_[tool] = newButton(action, Qt::ToolButtonIconOnly));
    return action;
}

void Toolbox::toggle(const QString& name, const std::function<void(MeasuringTools&)>& change) {
    document_.edit(name, [&](edit::Draft& draft) { change(draft.scene.tools); });
}

void Toolbox::setLesson(const std::optional<Lesson>& lesson) {
    lesson_ = lesson;
    stopwatch_->setOffered(!lesson || lesson->offers(LessonTool::Stopwatch));
    refresh();
}

void Toolbox::refresh() {
    constexpr int kTop = 40; // px, under the arrows' scale
    const MeasuringTools& tools = document_.committed().scene.tools;
    buttons_[LessonTool::Tape]->defaultAction()->setChecked(tools.tape.has_value());
    buttons_[LessonTool::ReferenceHeight]->defaultAction()->setChecked(tools.referenceHeight.has_value());
    buttons_[LessonTool::Stopwatch]->defaultAction()->setChecked(tools.stopwatch.has_value());
    lid_->setVisible(!lesson_);
    for (const auto& [tool, button] : buttons_) {
        button->defaultAction()->setEnabled(!lesson_ || lesson_->offers(tool));
        button->setVisible(lesson_ ? lesson_->offers(tool) : lid_->isChecked());
        button->setToolButtonStyle(view_.width() > 700 ? Qt::ToolButtonTextBesideIcon
                                                       : Qt::ToolButtonIconOnly);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    }
    layout()->setAlignment(lid_, Qt::AlignRight);
    layout()->activate();
    move(view_.width() - width() - 6, kTop);
    view_.keepClearOnTheRight(width() + 14);
}

bool Toolbox::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &view_) {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
            QTimer::singleShot(0, this, &Toolbox::refresh);
        }
        return false;
    }
    auto* button = static_cast<QToolButton*>(watched);
    if (event->type() == QEvent::MouseMove && static_cast<QMouseEvent*>(event)->buttons() == Qt::LeftButton) {
        const QPointF pixel = static_cast<QMouseEvent*>(event)->position();
        carrying_ = carrying_ || !QRectF(button->rect()).contains(pixel);
        if (carrying_) {
            button->setDown(false);
            tool_->carryGate(button->mapTo(&view_, pixel));
        }
        return carrying_;
    }
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(carrying_, false)) {
        tool_->carryGate(std::nullopt);
    }
    return false;
}

} // namespace trackyard::ui
