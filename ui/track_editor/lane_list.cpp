#include "ui/track_editor/lane_list.h"

#include "edit/lane_edits.h"
#include "ui/panels/rider_items.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QStyledItemDelegate>

namespace trackyard::ui {
namespace {

constexpr int kLeastRowHeight = 31; ///< px
constexpr int kMarkedRole = Qt::UserRole;

QSize pictureSizeFor(LaneList::Role role) {
    return role == LaneList::Role::Picking ? QSize(112, 60) : QSize(56, 30);
}

QString placeText(const edit::Draft& draft, int place, const QString& occupant) {
    return (edit::startsInRows(draft) ? Text::tr("Place %1 on the grid: %2") : Text::tr("Lane %1: %2"))
        .arg(QString::number(place), occupant);
}

class LaneDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect card = option.rect.adjusted(1, 1, -3, -2);
        const auto picture = index.data(Qt::DecorationRole).value<QPixmap>();
        painter->save();
        paintCard(*painter, card,
                  index.data(kMarkedRole).toBool() ? Emphasis::Chosen
                                                   : std::min(emphasisOf(option), Emphasis::PointedAt));
        painter->setPen(theme().mutedText);
        painter->setFont(scaledFont(option.font, 1, QFont::Bold));
        painter->drawText(card.adjusted(7, 0, 0, 0), Qt::AlignVCenter, QString::number(index.row() + 1));
        painter->drawPixmap(card.left() + 18, card.center().y() - option.decorationSize.height() / 2,
                            picture);
        painter->setPen(picture.isNull() ? theme().mutedText : theme().text);
        painter->setFont(option.font);
        const QRect text =
            card.adjusted(picture.isNull() ? 24 : 22 + option.decorationSize.width(), 0, -2, 0);
        painter->drawText(text, Qt::AlignVCenter | Qt::TextWordWrap,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            2 * text.width() - 12));
        painter->restore();
    }
};

} // namespace

LaneList::LaneList(Document& document, Role role) : document_(document), role_(role) {
    setObjectName(role == Role::Picking ? QStringLiteral("garageLanes") : QStringLiteral("lanes"));
    setIconSize(pictureSizeFor(role));
    setAccessibleName(tr("Lanes"));
    setItemDelegate(new LaneDelegate(this));
    setFrameShape(NoFrame);
    setDragEnabled(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    new DropTarget(document, viewport(), [this] {
        return Aim{.lane = [this](QPointF pixel) {
            const int row = indexAt(pixel.toPoint()).row();
            return row < 0 ? edit::nextLane(document_.committed()) : row + 1;
        }};
    });
    connect(&document, &Document::changed, this, &LaneList::refresh);
    connect(this, &QListWidget::currentRowChanged, this, &LaneList::choose);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    refresh();
}

QSize LaneList::sizeHint() const {
    return {iconSize().width() + 28 + 13 * fontMetrics().averageCharWidth(),
            static_cast<int>(1.4 * iconSize().height()) * std::clamp(count(), 1, 4) + 4};
}

void LaneList::refresh() {
    const QSignalBlocker blocker(this);
    const edit::Draft& draft = document_.draft();
    if (const int lanes = edit::placesAtStart(draft); lanes != count()) {
        clear();
        addItems(QStringList(lanes, QString()));
        pictured_.assign(static_cast<std::size_t>(lanes), std::nullopt);
        fitRows();
    }
    for (int row = 0; row < count(); ++row) {
        QListWidgetItem& lane = *item(row);
        const std::optional<std::size_t> rider = edit::riderInLane(draft, row + 1);
        std::optional<Vehicle> vehicle =
            rider ? std::optional(paintedVehicle(draft.scene, *rider)) : std::nullopt;
        if (std::exchange(pictured_[static_cast<std::size_t>(row)], vehicle) != vehicle) {
            lane.setData(Qt::DecorationRole,
                         vehicle ? vehiclePicture(*vehicle, iconSize(), devicePixelRatioF()) : QPixmap());
        }
        lane.setText(rider ? nameOf(draft.scene.riders[*rider]) : tr("Drop a car here"));
        if (const auto sharing =
                rider ? std::ranges::count_if(
                            edit::ridersOn(draft.scene, draft.selection.track),
                            [&](std::size_t other) { return draft.scene.riders[other].lane == row + 1; })
                      : 0;
            sharing > 1 && count() == draft.track().lanes) {
            lane.setText(tr("%1 and %2 more").arg(lane.text()).arg(sharing - 1));
        }
        lane.setData(Qt::AccessibleTextRole, placeText(draft, row + 1, rider ? lane.text() : tr("empty")));
        lane.setToolTip(plainToolTip(lane.data(Qt::AccessibleTextRole).toString()));
        lane.setData(kMarkedRole, role_ == Role::Picking ? row + 1 == edit::nextLane(draft)
                                                         : rider && rider == edit::predictedRider(draft));
        if (lane.data(kMarkedRole).toBool() && !hasFocus()) {
            setCurrentRow(row);
        }
    }
}

void LaneList::fitRows() {
    const double height = std::clamp(1.0 * viewport()->height() / std::max(1, count()), 1.0 * kLeastRowHeight,
                                     1.4 * iconSize().height());
    for (int row = 0; row < count(); ++row) {
        item(row)->setSizeHint({0, static_cast<int>(height)});
    }
}

void LaneList::choose(int row) {
    edit::Selection selection = document_.committed().selection;
    selection.rider = edit::riderInLane(document_.committed(), row + 1);
    selection.subject = edit::Subject::Rider;
    if (selection.rider) {
        document_.select(selection);
    }
}

void LaneList::startDrag(Qt::DropActions /*actions*/) {
    if (edit::riderInLane(document_.committed(), currentRow() + 1)) {
        carry(this, Occupant{currentRow() + 1}, currentItem()->data(Qt::DecorationRole).value<QPixmap>());
    }
}

void LaneList::resizeEvent(QResizeEvent* event) {
    fitRows();
    QListWidget::resizeEvent(event);
}

} // namespace trackyard::ui
