#include "ui/lesson/goal_card.h"

#include "core/input_error.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QEvent>
#include <QGridLayout>

namespace trackyard::ui {
namespace {

void setInk(QLabel& label, const QColor& ink) {
    if (const QString style = QStringLiteral("color: %1").arg(ink.name()); label.styleSheet() != style) {
        label.setStyleSheet(style);
    }
}

QColor inkFor(Verdict verdict) {
    return std::array{theme().mutedText, theme().good, theme().bad}.at(static_cast<std::size_t>(verdict));
}

} // namespace

QString goalValueText(double value, Unit unit, const Condition& condition) {
    const double size = std::abs(condition.atMost.value_or(condition.atLeast.value_or(0)));
    std::string_view symbol;
    if (unit == Unit::Metre && size < 1) {
        symbol = size < 0.02 ? "mm" : "cm";
    } else if (unit == Unit::Kilogram && (size < 1 || size >= 1000)) {
        symbol = size < 1 ? "g" : "t";
    } else if (unit == Unit::Newton && size >= 10'000) {
        symbol = "kN";
    }
    return roundQuantity(std::abs(value) < 1e-9 ? 0 : value, unit, 4, symbol);
}

GoalCard::GoalCard(const Document& document, RunController& run)
    : document_(document), run_(run), heading_(newLabel()) {
    setProperty("card", true);
    heading_->setObjectName(QStringLiteral("goalVerdict"));
    heading_->setFont(scaledFont(font(), 1.15, QFont::Bold));
    heading_->setWordWrap(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->setVerticalSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(heading_, 0, 0, 1, 3);
    for (int i = 1; std::cmp_less_equal(i, kMostConditions); ++i) {
        const Row& row = rows_.emplace_back(Row{newLabel(), newLabel(), newLabel()});
        row.mark->setFont(scaledFont(font(), 1, QFont::Bold));
        row.text->setWordWrap(true);
        layout->addWidget(row.mark, i, 0, Qt::AlignTop);
        layout->addWidget(row.text, i, 1);
        layout->addWidget(row.value, i, 2, Qt::AlignTop | Qt::AlignRight);
    }
    run.addSink(this);
    connect(&run, &RunController::snapshotChanged, this, &GoalCard::refresh);
    connect(&document, &Document::changed, this, [this] {
        if (goal_ != goalOfScene()) {
            run_.resubscribe();
        }
    });
    refresh();
}

GoalCard::~GoalCard() {
    run_.removeSink(this);
}

std::vector<Condition> GoalCard::goalOfScene() const {
    const std::optional<Lesson>& lesson = document_.committed().scene.lesson;
    return lesson ? lesson->goal : std::vector<Condition>();
}

command::Watch GoalCard::subscribe(std::span<const ShownRun> runs) {
    if (std::exchange(goal_, goalOfScene()) != goalOfScene() || !runs.front().continues) {
        bookmark_ = {};
        problem_.clear();
        try {
            check_ = GoalCheck(*runs.front().model, goal_);
        } catch (const InputError& error) {
            check_ = {};
            problem_ = tr("The goal cannot be checked. %1").arg(sentence(error.what()));
        }
    }
    return {{{kPresentRun, check_.channels()}}};
}

void GoalCard::take(const Samples& samples) {
    if (samples.block.run == kPresentRun && !goal_.empty()) {
        const TickRange fresh = bookmark_.advance(samples);
        for (Tick tick = fresh.from; tick < fresh.to; ++tick) {
            check_.take(tick, samples.row(tick));
        }
        check_.note(samples.block.events);
    }
}

void GoalCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::LocaleChange) {
        QTimer::singleShot(0, this, &GoalCard::refresh);
    }
    QFrame::changeEvent(event);
}

void GoalCard::refresh() {
    setVisible(!goal_.empty() && parentWidget() != nullptr);
    if (goal_.empty()) {
        return;
    }
    const Snapshot& now = run_.snapshot();
    const bool byHand =
        now.timeline && now.timeline->size() > 1; // a run that was changed on its way proves nothing
    const Verdict verdict = now.end == 0 || byHand ? Verdict::Open : check_.verdict();
    const std::array headings{byHand ? tr("Goal: press Reset, and run it again") : tr("Goal"),
                              tr("★ Goal reached!"), tr("Goal: not yet. Try again")};
    heading_->setText(problem_.isEmpty() ? headings.at(static_cast<std::size_t>(verdict)) : problem_);
    setInk(*heading_, verdict == Verdict::Met ? theme().good : theme().text);
    const std::vector<Finding> findings = check_.findings();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const auto& [mark, text, value] = rows_[i];
        for (QLabel* label : {mark, text, value}) {
            label->setVisible(i < findings.size());
        }
        if (i < findings.size()) {
            const Finding& finding = findings[i];
            const bool telling = finding.value && (now.end > 0 || goal_[i].when == When::Start);
            mark->setText(
                QString(std::array{u'○', u'✓', u'✗'}.at(static_cast<std::size_t>(finding.verdict))));
            text->setText(toQString(goal_[i].text));
            value->setText(telling ? goalValueText(*finding.value, finding.unit, goal_[i]) : QString());
            setInk(*mark, inkFor(finding.verdict));
            setInk(*value, inkFor(finding.verdict));
        }
    }
}

} // namespace trackyard::ui
