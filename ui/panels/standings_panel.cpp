#include "ui/panels/standings_panel.h"

#include "ui/panels/rider_items.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <map>

namespace trackyard::ui {
namespace {

constexpr QSize kPictureSize(52, 30);
constexpr int kBadgeSize = 22;

int cardHeight(const QFontMetrics& metrics) {
    return 2 * metrics.height() + 14;
}

/// One line with a text at each end. The right one is left out if they do not both fit.
void paintLine(QPainter& painter, const QRect& line, const QString& left, const QColor& leftColour,
               const QString& right, const QColor& rightColour) {
    const QFontMetrics metrics = painter.fontMetrics();
    if (metrics.horizontalAdvance(left + right) + 6 <= line.width()) {
        painter.setPen(rightColour);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
    }
    painter.setPen(leftColour);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                     metrics.elidedText(left, Qt::ElideRight, line.width()));
}

void paintBadge(QPainter& painter, const QRect& badge, const StandingRow& row) {
    constexpr std::array<QRgb, 3> kMedals{0xffcf33, 0xcbd3dc, 0xe0a06b};
    const std::size_t place = row.place.toUInt();
    const bool medal = row.outcome == Outcome::Finished && place >= 1 && place <= kMedals.size();
    painter.setPen(Qt::NoPen);
    painter.setBrush(medal ? QColor(kMedals.at(place - 1)) : theme().window);
    painter.drawEllipse(badge);
    painter.setPen(medal ? QColor(Qt::black) : theme().text);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, row.place);
}

QColor statusColour(Outcome outcome) {
    if (outcome == Outcome::Running) {
        return theme().text;
    }
    return outcome == Outcome::Finished ? theme().good : theme().bad;
}

QColor colourOf(const GhostGap& gap) {
    if (gap.gain == 0) {
        return theme().mutedText;
    }
    return gap.gain > 0 ? theme().good : theme().bad;
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(RunController& run, const RaceView& view, StandingsModel* standings)
        : QStyledItemDelegate(standings), run_(run), view_(view), standings_(*standings) {
        connect(&run, &RunController::modelChanged, this, [this] { pictures_.clear(); });
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, cardHeight(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const StandingRow row = standings_.rowAt(index.row());
        const QRect card = option.rect.adjusted(4, 2, -4, -1);
        const bool chosen = view_.overlays().focus == row.rider;
        painter->save();
        paintCard(*painter, card,
                  chosen ? Emphasis::Chosen : std::min(emphasisOf(option), Emphasis::PointedAt));

        painter->setFont(scaledFont(option.font, 0.95, QFont::Bold));
        int left = card.left() + 4;
        if (!row.place.isEmpty()) {
            paintBadge(*painter, {left, card.center().y() - kBadgeSize / 2, kBadgeSize, kBadgeSize}, row);
            left += kBadgeSize;
        }
        painter->drawPixmap(left, card.center().y() - kPictureSize.height() / 2,
                            pictureOf(row.rider, painter->device()->devicePixelRatioF()));
        const int step = option.fontMetrics.height() + 1;
        const QRect line(QPoint(left + kPictureSize.width() + 3, card.top() + 4),
                         QPoint(card.right() - 6, card.top() + 3 + step));
        const bool running = row.outcome == Outcome::Running;
        const QString time = running ? QString() : row.time;
        const int room = line.width() - (running ? 0 : painter->fontMetrics().horizontalAdvance(time) + 8);
        paintLine(*painter, line, painter->fontMetrics().elidedText(row.name, Qt::ElideRight, room),
                  theme().text, running ? row.gap : time, running ? theme().mutedText : theme().text);
        painter->setFont(scaledFont(option.font, 0.88));
        const QString figure = row.outcome == Outcome::Finished && !row.gap.isEmpty() ? row.gap : row.speed;
        const bool plain = row.status == outcomeText(Outcome::Running) && !row.scaleSpeed.isEmpty();
        paintLine(*painter, line.translated(0, step), plain ? row.scaleSpeed : row.status,
                  statusColour(row.outcome), row.ghost.text.isEmpty() ? figure : row.ghost.text,
                  colourOf(row.ghost));
        painter->restore();
    }

private:
    const QPixmap& pictureOf(std::size_t rider, double pixelRatio) const {
        QPixmap& picture = pictures_[rider];
        if (picture.isNull() || picture.devicePixelRatio() != pixelRatio) {
            picture = riderPicture(run_.model().scene, rider, kPictureSize, pixelRatio);
        }
        return picture;
    }

    const RunController& run_;
    const RaceView& view_;
    const StandingsModel& standings_;
    mutable std::map<std::size_t, QPixmap> pictures_;
};

} // namespace

StandingsPanel::StandingsPanel(RunController& run, RaceView& view)
    : view_(view), standings_(new StandingsModel(run)) {
    standings_->setParent(this);
    setModel(standings_);
    setItemDelegate(new CardDelegate(run, view, standings_));
    setAccessibleName(tr("Standings"));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setMinimumHeight(cardHeight(fontMetrics()));
    viewport()->setAutoFillBackground(false);
    connect(this, &QListView::clicked, this, &StandingsPanel::choose);
    connect(&view, &RaceView::optionsChanged, viewport(), qOverload<>(&QWidget::update));
}

QSize StandingsPanel::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 30 + 110,
            std::clamp(standings_->rowCount({}), 1, 5) * cardHeight(fontMetrics()) + 4};
}

std::optional<std::size_t> StandingsPanel::riderAt(QPoint pixel) const {
    const QModelIndex index = indexAt(pixel);
    return index.isValid() ? std::optional(standings_->rowAt(index.row()).rider) : std::nullopt;
}

void StandingsPanel::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event)) {
        choose(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

void StandingsPanel::choose(const QModelIndex& index) {
    if (index.isValid()) {
        view_.toggleRider(standings_->rowAt(index.row()).rider);
    }
}

} // namespace trackyard::ui
