#include "ui/panels/events_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QListView>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

const Event& eventAt(const RunController& run, const QModelIndex& index) {
    return run.log().events().at(static_cast<std::size_t>(index.row()));
}

QString riderOf(const RunController& run, const Event& event) {
    return subjectOf(run.model().scene, event);
}

class EventModel : public QAbstractListModel {
public:
    EventModel(const RunController& run, QObject* parent) : QAbstractListModel(parent), run_(run) {
        connect(&run.log(), &EventLog::cleared, this, [this] {
            beginResetModel();
            rows_ = 0;
            endResetModel();
        });
        connect(&run.log(), &EventLog::grown, this, [this] {
            const auto rows = static_cast<int>(run_.log().events().size());
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        });
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        const Event& event = eventAt(run_, index);
        const QString text = EventsPanel::tr("%1, %2: %3")
                                 .arg(quantity(event.time, 4, Unit::Second), riderOf(run_, event),
                                      explanationOf(run_.model().scene, event));
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

private:
    const RunController& run_;
    int rows_ = 0;
};

/// Events that the picture has not got to yet are faint.
class EventDelegate : public QStyledItemDelegate {
public:
    EventDelegate(const RunController& run, QObject* parent) : QStyledItemDelegate(parent), run_(run) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Event& event = eventAt(run_, index);
        const QFontMetrics& metrics = option.fontMetrics;
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->fillRect(
                option.rect,
                withAlpha(theme().accent, option.state.testFlag(QStyle::State_Selected) ? 60 : 22));
        }
        painter->setOpacity(tickOf(event) > run_.snapshot().state.tick + 1 ? 0.55 : 1);
        const QString time = quantity(event.time, 3, Unit::Second);
        QRect line = option.rect.adjusted(6, 0, -6, 0);
        painter->setPen(theme().mutedText);
        painter->drawText(line, Qt::AlignVCenter, time);
        line.setLeft(line.left() + metrics.horizontalAdvance(time) + 8);
        painter->fillRect(line.left(), line.top() + 4, 4, line.height() - 8,
                          asInk(paintOf(run_.model().scene, event.body)));
        line.setLeft(line.left() + 9);
        const double gear = event.type == EventType::Shifted ? event.cause.figures[0].value : 0;
        const bool stands = event.type == EventType::Stopped && event.time == 0;
        QString headline = stands ? tr("Stands still") : headlineOf(event.type);
        headline = gear > 0 ? tr("Into gear %1").arg(gear) : headline;
        painter->setPen(theme().text);
        painter->drawText(line, Qt::AlignVCenter,
                          metrics.elidedText(riderOf(run_, event), Qt::ElideRight,
                                             line.width() - metrics.horizontalAdvance(headline) - 6));
        if (!stands && event.type != EventType::Takeoff && event.type != EventType::Landed &&
            event.type != EventType::Shifted && event.type != EventType::Uncoupled) {
            painter->setPen(event.type == EventType::Finished || event.type == EventType::Coupled
                                ? theme().good
                                : theme().bad);
        }
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, headline);
        painter->restore();
    }

private:
    const RunController& run_;
};

} // namespace

EventsPanel::EventsPanel(RunController& run, RaceView& view)
    : run_(run), view_(view), list_(new QListView), why_(newLabel()) {
    list_->setObjectName(QStringLiteral("eventList"));
    list_->setAccessibleName(tr("Events"));
    list_->setModel(new EventModel(run, list_));
    list_->setItemDelegate(new EventDelegate(run, list_));
    list_->setUniformItemSizes(true);
    list_->setMouseTracking(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    why_->setObjectName(QStringLiteral("why"));
    why_->setWordWrap(true);
    why_->setAlignment(Qt::AlignTop);
    why_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    why_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    why_->setFixedHeight(5 * fontMetrics().lineSpacing() + 4);
    setFocusProxy(list_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 0);
    layout->addWidget(list_, 1);
    layout->addWidget(why_);

    connect(list_, &QListView::clicked, this, &EventsPanel::choose);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    choose(chosen.indexes().front());
                }
            });
    connect(&run.log(), &EventLog::cleared, this, &EventsPanel::showHint);
    connect(&run.log(), &EventLog::grown, this, &EventsPanel::showHint);
    connect(&run, &RunController::snapshotChanged, list_->viewport(), qOverload<>(&QWidget::update));
    showHint();
}

void EventsPanel::showHint() {
    if (list_->selectionModel()->hasSelection()) {
        return;
    }
    const QString hint =
        run_.log().events().empty()
            ? tr("Take-offs, landings, crashes, breaks and finishes are listed here as they happen.")
            : tr("Click an event to go to it, and to see why it happened.");
    why_->setText(run_.log().full()
                      ? tr("%1 Only the first %L2 are listed.").arg(hint).arg(EventLog::kMostEvents)
                      : hint);
    setTone(*why_, Tone::Muted);
}

void EventsPanel::choose(const QModelIndex& index) {
    const Event& event = eventAt(run_, index);
    why_->setText(tr("%1: %2").arg(fontMetrics().elidedText(riderOf(run_, event), Qt::ElideRight, 160),
                                   explanationOf(run_.model().scene, event)));
    setTone(*why_, Tone::Normal);
    run_.seek(std::min(tickOf(event), run_.snapshot().end));
    event.body < run_.model().scene.riders.size() ? view_.lookAt(event.body) : view_.frameBridges();
}

} // namespace trackyard::ui
