#include "ui/lesson/lesson_panel.h"

#include "core/input_error.h"
#include "ui/experiments/parameter_box.h"
#include "ui/lesson/goal_card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "world/lesson_sliders.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QSlider>

namespace trackyard::ui {
namespace {

std::optional<double> valueOf(Scene& scene, const LessonSlider& slider) {
    try {
        const Value value = fieldOf(scene, slider).get();
        return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt; // the slider's row says why
    }
}

} // namespace

double LessonPanel::Row::step() const {
    const double measure = shownMeasure(field.parameter, spec.to).size;
    const double fine = measure * roundDownNicely((spec.to - spec.from) / measure / 80);
    return field.type == ValueType::Integer ? std::max(1.0, fine) : fine;
}

LessonPanel::LessonPanel(Document& document, RunController& run)
    : document_(document), run_(run), instructions_(new QPlainTextEdit), sliders_(new QVBoxLayout) {
    instructions_->setObjectName(QStringLiteral("instructions"));
    instructions_->setAccessibleName(tr("Instructions"));
    instructions_->setReadOnly(true);
    instructions_->setFont(scaledFont(font(), 1.1));
    instructions_->setFrameShape(QFrame::NoFrame);
    instructions_->setFocusPolicy(Qt::TabFocus);
    instructions_->document()->setDocumentMargin(8);
    instructions_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    sliders_->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 2, 2);
    layout->addWidget(instructions_, 1);
    layout->addLayout(sliders_);
    layout->addWidget(new GoalCard(document, run));
    connect(&document, &Document::changed, this, &LessonPanel::followScene);
    connect(&document, &Document::opened, this, &LessonPanel::noteStart);
    noteStart();
}

void LessonPanel::noteStart() {
    start_ = document_.committed().scene.lesson ? document_.committed().scene : Scene();
    shown_.reset();
    followScene();
}

void LessonPanel::startOver() {
    while (!run_.pinned().empty()) {
        run_.unpin(run_.pinned().back().id);
    }
    run_.restart();
    document_.edit(tr("Start Over"), [this](edit::Draft& draft) {
        draft.scene.tools = start_.tools;
        draft.scene.graphs = start_.graphs;
        for (const Row& row : rows_) {
            if (const std::optional<double> value =
                    row.spec.start ? row.spec.start : valueOf(start_, row.spec);
                value && value != valueOf(draft.scene, row.spec)) {
                slide(draft.scene, row.spec, *value);
            }
        }
    });
    run_.restart();
}

void LessonPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LocaleChange) {
        shown_.reset();
        followScene();
    }
}

void LessonPanel::addRow(const LessonSlider& spec, Scene& scene) {
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(4, 0, 4, 2);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    sliders_->addWidget(holder);
    QLabel* label = newLabel(toQString(spec.label));
    label->setWordWrap(true);
    grid->addWidget(label, 0, 0);
    try {
        checkSlider(scene, spec);
    } catch (const InputError& error) {
        label->setText(tr("A slider is missing. %1").arg(sentence(error.what())));
        setTone(*label, Tone::Warning);
        return;
    }
    const Field field = fieldOf(scene, spec);
    const Row& row =
        rows_.emplace_back(Row{spec, {field.parameter, field.type}, newLabel(), new QSlider(Qt::Horizontal)});
    if (spec.label.empty()) {
        label->setText(labelOf(scene, pathsOf(scene, spec).front(), field.parameter));
    }
    row.value->setFont(scaledFont(font(), 1.1, QFont::Bold));
    row.slider->setObjectName(QStringLiteral("lessonSlider%1").arg(rows_.size() - 1));
    row.slider->setAccessibleName(label->text());
    row.slider->setRange(0, static_cast<int>(std::ceil((spec.to - spec.from) / row.step() - 1e-9)));
    row.slider->setMinimumHeight(26);
    grid->addWidget(row.value, 0, 1, Qt::AlignBottom);
    grid->addWidget(row.slider, 1, 0, 1, 2);
    connect(row.slider, &QSlider::sliderPressed, &document_, &Document::beginSlide);
    connect(row.slider, &QSlider::sliderReleased, &document_, &Document::endSlide);
    connect(row.slider, &QSlider::valueChanged, this, [this, own = row](int stop) { slideTo(own, stop); });
}

/// Each try is a run of its own, from the start.
void LessonPanel::slideTo(const Row& row, int stop) {
    const double value = std::clamp(tidied(row.step() * (std::round(row.spec.from / row.step()) + stop)),
                                    row.spec.from, row.spec.to);
    run_.restart();
    document_.edit(tr("Move a Slider"), [&](edit::Draft& draft) { slide(draft.scene, row.spec, value); });
    run_.restart();
    followScene();
}

void LessonPanel::followScene() {
    if (!document_.committed().scene.lesson) {
        return;
    }
    Scene scene = document_.committed().scene;
    const Lesson lesson = *scene.lesson;
    if (instructions_->toPlainText() != toQString(lesson.instructions)) {
        instructions_->setPlainText(toQString(lesson.instructions));
    }
    if (std::exchange(shown_, lesson.sliders) != lesson.sliders) {
        rows_.clear();
        while (sliders_->count() > 0) {
            delete sliders_->itemAt(0)->widget();
        }
        for (const LessonSlider& spec : lesson.sliders) {
            addRow(spec, scene);
        }
    }
    for (const Row& row : rows_) {
        const std::optional<double> value = valueOf(scene, row.spec);
        const QSignalBlocker blocker(row.slider);
        row.value->setText(value ? valueText(*value, row.field.parameter) : QString());
        row.slider->setValue(static_cast<int>(std::round(
            (std::clamp(value.value_or(0), row.spec.from, row.spec.to) - row.spec.from) / row.step())));
    }
}

} // namespace trackyard::ui
