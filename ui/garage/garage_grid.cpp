#include "ui/garage/garage_grid.h"

#include "ui/panels/rider_items.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace trackyard::ui {
namespace {

constexpr QSize kCardPictureSize(132, 66);
constexpr double kFactSize = 0.82; ///< of the usual font
constexpr QStringView kBetweenFacts = u" · ";
constexpr int kCachedPictures = 400;

QSize leastCardSize(const QFont& font) {
    const QFontMetrics small(scaledFont(font, kFactSize));
    return {std::max(kCardPictureSize.width(),
                     small.horizontalAdvance(GarageGrid::tr("1,000 kg · RWD · 000 N·m"))) +
                16,
            kCardPictureSize.height() + QFontMetrics(font).height() + small.height() + 11};
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(GarageGrid* grid, const GarageModel& model)
        : QStyledItemDelegate(grid), grid_(*grid), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return grid_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const GarageEntry& entry = model_.entryAt(index);
        const QRect card = option.rect.adjusted(2, 1, -1, -2);
        painter->save();
        paintCard(*painter, card,
                  option.state.testFlag(QStyle::State_Selected) ? Emphasis::Chosen : emphasisOf(option));
        const QPixmap picture = grid_.pictureOf(entry);
        QRectF frame({}, picture.deviceIndependentSize());
        frame.moveCenter(QPointF(card.center().x(), card.top() + 3 + kCardPictureSize.height() / 2.0));
        painter->drawPixmap(frame.topLeft().toPoint(), picture);

        QRect line(card.left() + 5, card.top() + kCardPictureSize.height() + 3, card.width() - 10,
                   option.fontMetrics.height());
        painter->setFont(scaledFont(option.font, 0.9, QFont::Bold));
        painter->setPen(theme().text);
        painter->drawText(
            line, Qt::AlignCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, line.width()));
        painter->setFont(scaledFont(option.font, kFactSize));
        QStringList facts;
        for (const auto& [text, source] : cardOf(entry).facts) {
            facts << (source == Source::Estimated ? text : text + u'✓');
        }
        painter->setPen(theme().mutedText);
        while (facts.size() > 1 &&
               painter->fontMetrics().horizontalAdvance(facts.join(kBetweenFacts)) > card.width() - 4) {
            facts.removeLast(); // its tooltip has them all
        }
        painter->drawText(QRect(card.left(), line.bottom(), card.width(), painter->fontMetrics().height()),
                          Qt::AlignCenter, facts.join(kBetweenFacts));
        painter->restore();
    }

private:
    const GarageGrid& grid_;
    const GarageModel& model_;
};

bool isDelete(const QEvent& event) {
    return static_cast<const QKeyEvent&>(event).key() == Qt::Key_Delete;
}

} // namespace

GarageGrid::GarageGrid(const GarageStore& store, GarageModel& model)
    : store_(store), model_(model), pictures_(kCachedPictures) {
    setObjectName(QStringLiteral("cars"));
    setAccessibleName(tr("Cars"));
    setUpCardGrid(*this);
    setModel(&model);
    setItemDelegate(new CardDelegate(this, model));
    setMinimumHeight(60);
    connect(&store, &GarageStore::changed, this, [this] { pictures_.clear(); });
}

QPixmap GarageGrid::pictureOf(const GarageEntry& entry) const {
    const double ratio = devicePixelRatioF();
    const QString key = toQString(entry.id);
    if (const QPixmap* cached = pictures_.object(key);
        cached != nullptr && cached->devicePixelRatio() == ratio) {
        return *cached;
    }
    const QImage photo = store_.photoOf(entry);
    QPixmap picture = photo.isNull()
                          ? vehiclePicture(entry.vehicle, kCardPictureSize, ratio)
                          : QPixmap::fromImage(photo.scaled(kCardPictureSize * ratio, Qt::KeepAspectRatio,
                                                            Qt::SmoothTransformation));
    picture.setDevicePixelRatio(ratio);
    pictures_.insert(key, new QPixmap(picture));
    return picture;
}

void GarageGrid::startDrag(Qt::DropActions /*actions*/) {
    const GarageEntry entry = model_.entryAt(currentIndex());
    emit dragBegan();
    carry(this, entry, pictureOf(entry));
}

bool GarageGrid::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isDelete(*event)) { // here it is not meant for the track
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void GarageGrid::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) && currentIndex().isValid()) {
        emit doubleClicked(currentIndex());
    } else if (isDelete(*event)) {
        emit deletePressed();
    } else {
        QListView::keyPressEvent(event);
    }
}

void GarageGrid::resizeEvent(QResizeEvent* event) {
    fitCardGrid(*this, leastCardSize(font()));
    QListView::resizeEvent(event);
}

void GarageGrid::paintEvent(QPaintEvent* event) {
    verticalScrollBar()->setSingleStep(20); // the list sets a whole card, which makes the wheel leap
    QListView::paintEvent(event);
    if (model_.shown().empty()) {
        QPainter painter(viewport());
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No vehicle matches."));
    }
}

} // namespace trackyard::ui
