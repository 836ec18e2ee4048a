#include "ui/study/stopwatch_card.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPushButton>

namespace trackyard::ui {
namespace {

constexpr QSize kToolbox(40, 0); ///< px that it keeps clear at the right edge

} // namespace

StopwatchCard::StopwatchCard(Document& document, const RunController& run, QWidget& view)
    : QFrame(&view), document_(document), run_(run), reading_(newLabel()), start_(new QPushButton) {
    setObjectName(QStringLiteral("stopwatchCard"));
    setProperty("card", true);
    setCursor(Qt::SizeAllCursor);
    reading_->setObjectName(QStringLiteral("stopwatchReading"));
    reading_->setFont(scaledFont(font(), 1.6, QFont::Bold));
    reading_->setAlignment(Qt::AlignCenter);
    start_->setObjectName(QStringLiteral("stopwatchStart"));
    auto* zero = new QPushButton(tr("Zero"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->setSpacing(3);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(reading_, 0, 0, 1, 2);
    for (QPushButton* button : {start_, zero}) {
        button->setCursor(Qt::ArrowCursor);
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button, 1, button == zero ? 1 : 0);
    }
    connect(start_, &QPushButton::pressed, this, [this] {
        const double now = run_.snapshot().state.time();
        running() ? set(tr("Stop the Stopwatch"), {document_.committed().scene.tools.stopwatch->started, now})
                  : set(tr("Start the Stopwatch"), {now});
    });
    connect(zero, &QPushButton::clicked, this, [this] { set(tr("Zero the Stopwatch"), {}); });
    connect(&document, &Document::changed, this, &StopwatchCard::refresh);
    connect(&run, &RunController::snapshotChanged, this, &StopwatchCard::refresh);
    view.installEventFilter(this);
    refresh();
}

void StopwatchCard::setOffered(bool offered) {
    setEnabled(offered);
    refresh();
}

bool StopwatchCard::running() const {
    const Stopwatch own = document_.committed().scene.tools.stopwatch.value_or(Stopwatch());
    return own.started && *own.started <= run_.snapshot().state.time() && !own.stopped;
}

void StopwatchCard::set(const QString& name, const Stopwatch& stopwatch) {
    document_.edit(name, [&](edit::Draft& draft) { draft.scene.tools.stopwatch = stopwatch; });
}

void StopwatchCard::refresh() {
    const std::optional<Stopwatch>& own = document_.committed().scene.tools.stopwatch;
    setVisible(own && isEnabled());
    if (own) {
        reading_->setText(quantity(own->reading(run_.snapshot().state.time()), 3, Unit::Second));
        start_->setText(running() ? tr("Stop") : tr("Start"));
        layout()->activate();
        const QSize room = parentWidget()->size() - size() - kToolbox;
        move(qRound(place_.x() * room.width()), qRound(place_.y() * room.height()));
    }
}

void StopwatchCard::mousePressEvent(QMouseEvent* event) {
    held_ = event->pos();
}

void StopwatchCard::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::LeftButton) {
        const QSizeF room = (parentWidget()->size() - size() - kToolbox).expandedTo({1, 1});
        const QPointF corner = pos() + event->pos() - held_;
        place_ = {std::clamp(corner.x() / room.width(), 0.0, 1.0),
                  std::clamp(corner.y() / room.height(), 0.0, 1.0)};
        refresh();
    }
}

bool StopwatchCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refresh();
    }
    return false;
}

} // namespace trackyard::ui
