#include "ui/lesson/lesson_dialog.h"

#include "edit/graph_edits.h"
#include "io/scene_writer.h"
#include "platform/file_writer.h"
#include "ui/document/files.h"
#include "ui/document/save_dialog.h"
#include "ui/lesson/lesson_rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace trackyard::ui {
namespace {

void addTick(QListWidget& list, const QString& text, bool ticked) {
    (new QListWidgetItem(text, &list))->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
}

QLabel* newAdvice(const QString& text) {
    QLabel* label = newLabel(text, Tone::Muted);
    label->setWordWrap(true);
    return label;
}

/// Calls `read` for each row of a kind, and says which row it is that it refuses.
template <class Row, class Read>
void readRows(const QWidget& dialog, const QString& noun, const Read& read) {
    int number = 0;
    for (const Row* row : dialog.findChildren<Row*>()) {
        try {
            ++number;
            read(*row);
        } catch (const InputError& error) {
            throw InputError(noun.arg(number).toStdString() + ": " + error.what());
        }
    }
}

/// It offers the tools that are laid out already.
Lesson firstLessonFor(const Scene& scene) {
    using enum LessonTool;
    const MeasuringTools& own = scene.tools;
    Lesson lesson;
    for (const auto& [tool, laidOut] : {std::pair{Tape, own.tape.has_value()},
                                        {ReferenceHeight, own.referenceHeight.has_value()},
                                        {Stopwatch, own.stopwatch.has_value()},
                                        {Gates, !own.gates.empty()}}) {
        if (laidOut) {
            lesson.tools.push_back(tool);
        }
    }
    return lesson;
}

} // namespace

LessonDialog::LessonDialog(Document& document, const QStringList& graphTitles, QWidget* parent)
    : QDialog(parent), document_(document), scene_(document.committed().scene), model_(document.model()),
      lesson_(scene_.lesson.value_or(firstLessonFor(scene_))), pages_(new QTabWidget),
      title_(new QLineEdit(toQString(scene_.title))),
      instructions_(new QPlainTextEdit(toQString(lesson_.instructions))), graphs_(new QListWidget),
      tools_(new QListWidget), problem_(newLabel({}, Tone::Warning)) {
    setWindowTitle(tr("Make a Lesson"));
    pages_->addTab(newInstructionsPage(), tr("&1  Instructions"));
    pages_->addTab(newControlsPage(graphTitles), tr("&2  What Students Get"));
    pages_->addTab(newGoalPage(), tr("&3  Goal"));
    problem_->setObjectName(QStringLiteral("lessonProblem"));
    problem_->setWordWrap(true);
    problem_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* tryIt = buttons->addButton(tr("Keep and Try It"), QDialogButtonBox::AcceptRole);
    QPushButton* save = buttons->addButton(tr("Save for Students…"), QDialogButtonBox::ActionRole);

    tryIt->setObjectName(QStringLiteral("tryLesson"));
    save->setObjectName(QStringLiteral("saveLesson"));
    save->setToolTip(tr("Write one file, which opens as this lesson"));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (keep()) {
            accept();
        }
    });
    connect(save, &QPushButton::clicked, this, &LessonDialog::saveForStudents);
    if (scene_.lesson) {
        connect(buttons->addButton(tr("Remove the Lesson"), QDialogButtonBox::ResetRole),
                &QPushButton::clicked, this, [this] {
                    document_.edit(tr("Remove the Lesson"),
                                   [](edit::Draft& draft) { draft.scene.lesson.reset(); });
                    QDialog::reject();
                });
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(pages_, 1);
    layout->addWidget(problem_);
    layout->addWidget(buttons);
    resize(880, 560);
    kept_ = entries();
}

QStringList LessonDialog::entries() const {
    QStringList all{instructions_->toPlainText()};
    for (const QLineEdit* box : findChildren<QLineEdit*>()) {
        all << box->text();
    }
    for (const QComboBox* box : findChildren<QComboBox*>()) {
        all << box->currentText();
    }
    for (const QListWidget* list : {graphs_, tools_}) {
        for (int i = 0; i < list->count(); ++i) {
            all << QString::number(list->item(i)->checkState());
        }
    }
    return all;
}

void LessonDialog::reject() {
    if (entries() == kept_ ||
        ask(this, tr("Discard what you have entered for this lesson?"),
            {{tr("&Go On Editing"), QMessageBox::RejectRole},
             {tr("&Discard"), QMessageBox::DestructiveRole}}) == QMessageBox::DestructiveRole) {
        QDialog::reject();
    }
}

QWidget* LessonDialog::newInstructionsPage() {
    instructions_->setObjectName(QStringLiteral("lessonText"));
    instructions_->setAccessibleName(tr("Instructions"));
    instructions_->setPlaceholderText(
        tr("Say what to find out and what to try. Leave an empty line between paragraphs."));
    instructions_->setTabChangesFocus(true);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(newAdvice(tr("A lesson opens with your words, the picture, and only the sliders, graphs and "
                              "tools that you choose.")));
    form->addRow(tr("Title"), title_);
    form->addRow(instructions_);
    return page;
}

QWidget* LessonDialog::newRowList(const QString& adding, std::size_t most, std::size_t given,
                                  const std::function<QWidget*(std::optional<std::size_t>)>& newRow) {
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    auto* add = new QPushButton(icon("add"), adding);
    add->setAutoDefault(false);
    column->addWidget(add, 0, Qt::AlignLeft);
    column->addStretch();
    const auto limit = [=] { add->setEnabled(column->count() - 2 < static_cast<int>(most)); };
    const auto append = [=](std::optional<std::size_t> index) {
        auto* card = new QFrame;
        auto* remove = new QAction(icon("delete"), tr("Remove"), card);
        auto* row = new QHBoxLayout(card);
        card->setProperty("card", true);
        row->addWidget(newRow(index), 1);
        row->addWidget(newButton(remove, Qt::ToolButtonIconOnly));
        column->insertWidget(column->count() - 2, card);
        connect(remove, &QAction::triggered, list, [=] {
            card->setParent(nullptr);
            card->deleteLater();
            limit();
        });
        limit();
    };
    for (std::size_t i = 0; i < given; ++i) {
        append(i);
    }
    connect(add, &QPushButton::clicked, this, [append] { append(std::nullopt); });
    auto* scroller = new QScrollArea;
    scroller->setWidget(list);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    return scroller;
}

QWidget* LessonDialog::newControlsPage(const QStringList& graphTitles) {
    const std::vector<GraphSpec> graphs = edit::graphsOf(scene_, *model_);
    for (std::size_t i = 0; i < graphs.size(); ++i) {
        addTick(*graphs_, graphTitles.value(static_cast<qsizetype>(i)), graphs[i].inLesson);
    }
    const std::array names{tr("Tape"),        tr("Reference height"), tr("Stopwatch"),   tr("Light gates"),
                           tr("Energy bars"), tr("Force arrows"),     tr("Pinning runs")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        addTick(*tools_, names.at(i), lesson_.offers(static_cast<LessonTool>(i)));
    }
    graphs_->setObjectName(QStringLiteral("lessonGraphs"));
    graphs_->setAccessibleName(tr("Graphs"));
    tools_->setObjectName(QStringLiteral("lessonTools"));
    tools_->setAccessibleName(tr("Tools"));
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addWidget(newLabel(tr("Sliders, which start at the scene's present values")), 0, 0);
    grid->addWidget(newRowList(tr("Add a Slider"), kMostLessonSliders, lesson_.sliders.size(),
                               [this](std::optional<std::size_t> i) {
                                   return new SliderRow(scene_, i ? std::optional(lesson_.sliders[*i])
                                                                  : std::nullopt);
                               }),
                    1, 0, 3, 1);
    grid->addWidget(newLabel(tr("Graphs from Study, up to %1").arg(kMostLessonGraphs)), 0, 1);
    grid->addWidget(graphs_, 1, 1);
    grid->addWidget(newLabel(tr("Tools")), 2, 1);
    grid->addWidget(tools_, 3, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 2);
    return page;
}

QWidget* LessonDialog::newGoalPage() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(
        newAdvice(tr("The goal is reached when one run meets every condition. To clear a loop from under 45 "
                     "cm, for example, the car's height at the start is at most 45 cm, it never took off, "
                     "and it finished. A lesson need not have a goal.")));
    column->addWidget(newRowList(tr("Add a Condition"), kMostConditions, lesson_.goal.size(),
                                 [this](std::optional<std::size_t> i) {
                                     return new ConditionRow(*model_, i ? std::optional(lesson_.goal[*i])
                                                                        : std::nullopt);
                                 }),
                      1);
    return page;
}

bool LessonDialog::keep() {
    try {
        Lesson lesson{instructions_->toPlainText().toStdString()};
        pages_->setCurrentIndex(0);
        validate(fields(lesson));
        pages_->setCurrentIndex(1);
        readRows<SliderRow>(*this, tr("slider %1"),
                            [&](const SliderRow& row) { lesson.sliders.push_back(row.slider()); });
        for (int i = 0; i < tools_->count(); ++i) {
            if (tools_->item(i)->checkState() == Qt::Checked) {
                lesson.tools.push_back(static_cast<LessonTool>(i));
            }
        }
        std::vector<GraphSpec> graphs = edit::graphsOf(scene_, *model_);
        for (std::size_t i = 0; i < graphs.size(); ++i) {
            graphs[i].inLesson = graphs_->item(static_cast<int>(i))->checkState() == Qt::Checked;
        }
        requireAtMost(static_cast<std::size_t>(std::ranges::count_if(graphs, &GraphSpec::inLesson)),
                      kMostLessonGraphs, "graphs");
        pages_->setCurrentIndex(2);
        readRows<ConditionRow>(*this, tr("condition %1"),
                               [&](const ConditionRow& row) { lesson.goal.push_back(row.condition()); });
        document_.apply(tr("Make a Lesson"), [&](edit::Draft& draft) {
            draft.scene.title = title_->text().trimmed().toStdString();
            validate(fields(draft.scene));
            draft.scene.lesson = lesson;
            draft.scene.graphs = graphs;
        });
        problem_->hide();
        kept_ = entries();
        return true;
    } catch (const InputError& error) {
        problem_->setText(sentence(error.what()));
        problem_->show();
        return false;
    }
}

void LessonDialog::saveForStudents() {
    if (keep()) {
        askAndSave(this,
                   {tr("Save for Students"), {tr("Trackyard scenes (*.trackyard)")}, tr("lesson.trackyard")},
                   [this](const SaveTarget& target) {
                       writeFile(toPath(target.file), sceneText(document_.committed().scene));
                       accept();
                       emit saved(QFileInfo(target.file).fileName());
                   });
    }
}

} // namespace trackyard::ui
