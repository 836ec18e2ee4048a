#include "ui/track_editor/palette.h"

#include "edit/inventory_edits.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/track_editor/track_ribbon.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainterPath>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace trackyard::ui {
namespace {

using edit::Block;

constexpr QSize kBlockPictureSize(42, 30);

constexpr double kMagnified = 1.25; ///< from the size that the pictures are drawn for
constexpr int kLeastTileWidth = 66;

int tileHeight(const QFontMetrics& metrics) {
    return (kMagnified * kBlockPictureSize).height() + metrics.height() + 11;
}

/// The block's own line, with low shapes made tall enough to recognise.
QPainterPath lineOf(Block block) {
    const bool turns = block >= Block::LeftTurn;
    edit::Draft draft{{.tracks = {{.pieces = edit::piecesOf(block, {.atStart = true})}}}};
    TrackSpec& track = draft.track();
    track.start.heading = turns ? 90 : 0;
    if (block == Block::Jump || block == Block::Bend) {
        track.pieces.insert(track.pieces.begin(), {Straight{0.2}});
    }
    const edit::Drawing drawing(track, turns ? edit::View::Plan : edit::View::Profile);
    QPainterPath path({0, 0});
    for (std::size_t i = 0; i < track.pieces.size(); ++i) {
        for (const edit::DrawnPoint& point : drawing.points(i)) {
            const QPointF at(point.at.x, -point.at.y);
            std::holds_alternative<Gap>(track.pieces[i].shape) ? path.moveTo(at) : path.lineTo(at);
        }
    }
    const QRectF box = path.boundingRect();
    const QRectF room = QRectF({}, kBlockPictureSize).adjusted(4, 5, -4, -5);
    const double scale = std::min(room.width() / box.width(), room.height() / (box.height() + 1e-9));
    const double leastHeight = (block == Block::Jump ? 0.3 : 0.6) * room.height();
    const double upScale = box.height() < 1e-9 ? scale : std::max(scale, leastHeight / box.height());
    return QTransform()
        .translate(room.center().x(), room.center().y())
        .scale(scale, upScale)
        .translate(-box.center().x(), -box.center().y())
        .map(path);
}

/// A grade from the side, or a siding, a passing loop or a buffer stop from above.
QPainterPath railLineOf(Block block) {
    if (block == Block::Grade) {
        QPainterPath climb;
        climb.addPolygon(QPolygonF{{4, 22}, {10, 22}, {32, 9}, {38, 9}});
        return climb;
    }
    const double main = block == Block::BufferStop ? 15 : 22;
    QPainterPath path({4, main});
    path.lineTo(block == Block::BufferStop ? 32 : 38, main);
    if (block == Block::BufferStop) {
        path.addPolygon(QPolygonF{{33, 8}, {33, 22}});
    } else {
        path.addPolygon(block == Block::Siding ? QPolygonF{{8, 22}, {18, 9}, {36, 9}}
                                               : QPolygonF{{6, 22}, {14, 9}, {28, 9}, {36, 22}});
    }
    return path;
}

/// As the view draws that surface: orange plastic, a wire, tarmac with its dashes, or rails on sleepers.
void paintTrack(QPainter& painter, const QPainterPath& line, SurfaceKind surface, bool banked) {
    const auto stroke = [&](QRgb colour, double width, const QList<qreal>& dashes = {}) {
        QPen pen(QColor(colour), width, Qt::SolidLine, dashes.isEmpty() ? Qt::RoundCap : Qt::FlatCap,
                 Qt::RoundJoin);
        if (!dashes.isEmpty()) {
            pen.setDashPattern(dashes);
        }
        painter.strokePath(line, pen);
    };
    if (banked) {
        stroke(surface == SurfaceKind::Toy ? 0xffc65a08 : 0xff8fb286, 9.5);
    }
    switch (surface) {
    case SurfaceKind::Toy:
        stroke(kTrackEdge, 5.5);
        stroke(kTrackOrange, 4);
        break;
    case SurfaceKind::Wire: stroke(0xff7486a0, 2.5); break;
    case SurfaceKind::Road:
        stroke(0xff6b727d, 6.5);
        stroke(0xffffffff, 0.9, {3, 3});
        break;
    case SurfaceKind::Rail:
        stroke(0xff9a7450, 7, {0.22, 0.22});
        stroke(0xff39404b, 4.2);
        stroke(0xffcfc6b8, 2.2);
        break;
    }
}

QPixmap pictureOf(Block block, SurfaceKind surface, double pixelRatio) {
    QPixmap picture(kBlockPictureSize * kMagnified * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kMagnified, kMagnified);
    const double drop = block == Block::Jump || block == Block::Bridge ? 6 : 0;
    const QPainterPath line = block >= Block::Grade ? railLineOf(block) : lineOf(block).translated(0, drop);
    paintTrack(painter, line, surface, block == Block::BankedLeft || block == Block::BankedRight);
    QPainterPath marks;
    if (block == Block::Jump) {
        marks.moveTo(14, 13);
        marks.quadTo(23, -1, 33, 19);
    } else if (block == Block::Booster) {
        for (const double x : {10, 18, 26}) {
            marks.addPolygon(QPolygonF{{x, 8}, {x + 6, 15}, {x, 22}});
        }
    } else if (block == Block::Bridge) {
        marks.addPolygon(
            QPolygonF{{4, 20}, {10, 7}, {15, 20}, {21, 7}, {27, 20}, {32, 7}, {10, 7}, {32, 7}, {38, 20}});
    } else if (block >= Block::LeftTurn && block < Block::Grade) { // an arrowhead, for the way round
        const QLineF back(line.pointAtPercent(1), line.pointAtPercent(0.95));
        marks.addPolygon(QPolygonF{back.p1() + QLineF::fromPolar(7, back.angle() + 42).p2(), back.p1(),
                                   back.p1() + QLineF::fromPolar(7, back.angle() - 42).p2()});
    }
    painter.strokePath(marks, QPen(QColor(0x2f7fe0), 2, block == Block::Jump ? Qt::DotLine : Qt::SolidLine,
                                   Qt::RoundCap, Qt::RoundJoin));
    return picture;
}

constexpr int kLeftRole = Qt::UserRole;

/// How many of the user's pieces of a block's sort are still in the box. Nothing if the scene lists none.
QVariant leftFor(Block block, const Scene& scene, const edit::PartsList& list) {
    using Type = OwnedPart::Type;
    const std::map<Block, Type> types{{Block::Straight, Type::Straight},
                                      {Block::Loop, Type::Loop},
                                      {Block::Booster, Type::Booster},
                                      {Block::LeftTurn, Type::Turn},
                                      {Block::RightTurn, Type::Turn}};
    int left = 0;
    for (std::size_t i = 0; i < list.used.size() && types.contains(block); ++i) {
        const OwnedPart& part = scene.inventory->parts[i];
        left += part.type == types.at(block) ? part.count - list.used[i] : 0;
    }
    return types.contains(block) && !list.used.empty() ? QVariant(left) : QVariant();
}

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListView* view) : QStyledItemDelegate(view), view_(*view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return view_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect tile = option.rect.adjusted(4, 2, 0, -1);
        painter->save();
        paintCard(*painter, tile, emphasisOf(option));
        painter->drawPixmap(tile.center().x() - (kMagnified * kBlockPictureSize).width() / 2 + 1,
                            tile.top() + 3, index.data(Qt::DecorationRole).value<QPixmap>());
        painter->setPen(theme().text);
        painter->setFont(scaledFont(option.font, 0.9));
        painter->drawText(tile.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                          index.data().toString());
        if (const QVariant left = index.data(kLeftRole); left.isValid()) {
            const QString text = QLocale().toString(left.toInt());
            const int height = painter->fontMetrics().height();
            QRect badge(0, 0, std::max(height, painter->fontMetrics().horizontalAdvance(text) + 8), height);
            badge.moveTopRight(tile.topRight() + QPoint(-2, 2));
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(left.toInt() > 0 ? theme().good : theme().bad);
            painter->drawRoundedRect(badge, height / 2.0, height / 2.0);
            painter->setPen(theme().panel);
            painter->drawText(badge, Qt::AlignCenter, text);
        }
        painter->restore();
    }

private:
    const QListView& view_;
};

} // namespace

Palette::Palette(Document& document) {
    setObjectName(QStringLiteral("palette"));
    setAccessibleName(tr("Pieces"));
    setUpCardGrid(*this);
    setItemDelegate(new TileDelegate(this));
    for (std::size_t i = 0; i < edit::kBlockCount; ++i) {
        const BlockText text = textOf(static_cast<Block>(i));
        auto* item = new QListWidgetItem(text.shortName, this);

        item->setData(Qt::AccessibleTextRole, text.name);
        item->setToolTip(
            tr("<b>%1.</b> %2 Drag it onto the track, or double-click it.").arg(text.name, text.help));
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    const auto suitSurface = [this, &document] {
        const edit::Draft& draft = document.committed();
        const SurfaceKind surface = draft.hasTrack() ? draft.track().surface : SurfaceKind::Toy;
        const bool changed = std::exchange(surface_, surface) != surface;
        for (int row = 0; row < count() && changed; ++row) {
            setRowHidden(row, !edit::suits(static_cast<Block>(row), surface));
            item(row)->setData(Qt::DecorationRole,
                               pictureOf(static_cast<Block>(row), surface, devicePixelRatioF()));
        }
        const edit::PartsList list = draft.scene.inventory && surface == SurfaceKind::Toy
                                         ? edit::partsListOf(draft.scene)
                                         : edit::PartsList();
        for (int row = 0; row < count(); ++row) {
            item(row)->setData(kLeftRole, leftFor(static_cast<Block>(row), draft.scene, list));
        }
    };
    connect(&document, &Document::changed, this, suitSurface);
    suitSurface();
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* tile) {
        QToolTip::showText(QCursor::pos(), tile->toolTip(), this);
    });
    setContextMenu(this, [this](QMenu& menu, QPoint at) {
        if (const QModelIndex tile = indexAt(at); tile.isValid()) {
            menu.addAction(tr("Add %1").arg(tile.data(Qt::AccessibleTextRole).toString()), this,
                           [this, tile] { emit doubleClicked(tile); });
        }
    });
    connect(this, &QListWidget::doubleClicked, this,
            [&document](const QModelIndex& index) { addBlock(document, static_cast<Block>(index.row())); });
}

void Palette::startDrag(Qt::DropActions /*actions*/) {
    carry(this, static_cast<Block>(currentRow()), currentItem()->data(Qt::DecorationRole).value<QPixmap>());
}

void Palette::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) && currentIndex().isValid()) {
        emit doubleClicked(currentIndex());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void Palette::resizeEvent(QResizeEvent* event) {
    fitCardGrid(*this, {kLeastTileWidth, tileHeight(fontMetrics())});
    QListWidget::resizeEvent(event);
}

} // namespace trackyard::ui
