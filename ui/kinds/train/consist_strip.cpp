#include "ui/kinds/train/consist_strip.h"

#include "edit/lane_edits.h"
#include "kinds/train/edits.h"
#include "kinds/train/fleet.h"
#include "ui/kinds/train/drawable.h"
#include "ui/kinds/train/line_ahead.h"
#include "ui/kinds/train/rail_marks.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QDropEvent>
#include <QToolTip>

namespace trackyard::ui {
namespace {

using train::Side;

constexpr Interval kScale{4.2, 9};     ///< px/m
constexpr double kMargin = 34;         ///< px
constexpr double kLeastFullBar = 50e3; ///< N

constexpr double kUnderRails = 36;    ///< px for the couplers and the names
constexpr double kLeastLabelled = 56; ///< px of a tile

QString nameOf(const train::RollingStock& stock) {
    return stock.name.empty() ? ConsistStrip::tr("Vehicle") : toQString(stock.name).simplified();
}

} // namespace

ConsistStrip::ConsistStrip(Document& document, RunController& run) : document_(document), run_(run) {
    setObjectName(QStringLiteral("consist"));
    setAccessibleName(tr("The train's vehicles and couplings"));
    setAcceptDrops(true);
    setMouseTracking(true);
    connect(&run, &RunController::snapshotChanged, this, &ConsistStrip::follow);
    connect(&run, &RunController::modelChanged, this, [this] {
        tiles_.clear();
        follow();
    });
    connect(&document, &Document::changed, this, &ConsistStrip::follow);
    follow();
}

const train::State& ConsistStrip::trainOf(train::VehicleId id) const {
    return run_.snapshot().state.bodies.at(id.rider).as<train::State>();
}

const train::Build& ConsistStrip::buildOf(std::size_t tile) const {
    return trainOf(tiles_[tile].id).buildOf(tiles_[tile].id.vehicle);
}

train::EndId ConsistStrip::endOf(std::size_t tile, Side side) const {
    return {tiles_[tile].id, tiles_[tile].reversed ? opposite(side) : side};
}

const train::End& ConsistStrip::stateOf(train::EndId end) const {
    return trainOf(end.of).vehicles.at(end.of.vehicle).ends[end.side];
}

std::vector<ConsistStrip::Tile> ConsistStrip::tilesNow() const {
    const auto riders = run_.snapshot().state.riders();
    const auto* own = rider_ < riders.size() ? riders[rider_].getIf<train::State>() : nullptr;
    std::vector<Tile> tiles;
    for (std::uint32_t i = 0; own != nullptr && i < own->vehicles.size(); ++i) {
        tiles.push_back({{static_cast<std::uint32_t>(rider_), i}});
    }
    for (const Side way : own != nullptr ? std::span(train::kSides) : std::span<const Side>()) {
        train::EndId end{(way == Side::North ? tiles.front() : tiles.back()).id, way};
        while (stateOf(end).joined() && std::ranges::count(tiles, stateOf(end).other.of, &Tile::id) == 0) {
            const train::EndId next = stateOf(end).other;
            tiles.insert(way == Side::North ? tiles.begin() : tiles.end(), {next.of, next.side == way});
            end = {next.of, opposite(next.side)};
        }
    }
    return tiles;
}

void ConsistStrip::follow() {
    rider_ = edit::chosenTrain(document_.committed()).value_or(run_.snapshot().state.riders().size());
    if (const std::vector<Tile> tiles = tilesNow(); std::exchange(tiles_, tiles) != tiles) {
        fullBar_ = kLeastFullBar;
        layOut();
        updateGeometry();
    }
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        fullBar_ = std::max({fullBar_, std::abs(stateOf(endOf(i, Side::North)).force),
                             std::abs(stateOf(endOf(i, Side::South)).force)});
    }
    update();
}

QSize ConsistStrip::minimumSizeHint() const {
    return {static_cast<int>(2 * kMargin + kScale.least * length_), 96};
}

// North is to the right, as in the view of a line that sets out along x.
void ConsistStrip::layOut() {
    pictures_.clear();
    length_ = 0;
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        length_ += buildOf(i).stock.length;
    }
    scale_ = std::clamp(std::min((width() - 2 * kMargin) / std::max(1.0, length_),
                                 (height() - kUnderRails) / 2 / kPictureHeight),
                        kScale.least, kScale.most);
    edges_ = {(width() + scale_ * length_) / 2};
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        edges_.push_back(edges_.back() - scale_ * buildOf(i).stock.length);
    }
}

void ConsistStrip::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

QRectF ConsistStrip::tileOf(std::size_t vehicle) const {
    const double rails = height() - kUnderRails;
    return {QPointF(edges_.at(vehicle + 1), rails - scale_ * kPictureHeight),
            QPointF(edges_.at(vehicle), rails)};
}

QPointF ConsistStrip::couplerAt(std::size_t vehicle, Side side) const {
    const QRectF tile = tileOf(vehicle);
    const double inward = stateOf(endOf(vehicle, side)).joined() ? 0 : -signOf(side) * (kMarkRadius + 1);
    return {(side == Side::North ? tile.right() : tile.left()) + inward, tile.bottom() + kMarkRadius + 4};
}

std::optional<std::size_t> ConsistStrip::vehicleAt(QPointF pixel) const {
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        if (tileOf(i).adjusted(0, -4, 0, kUnderRails).contains(pixel)) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<train::EndId> ConsistStrip::couplingAt(QPointF pixel) const {
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        for (const Side side : train::kSides) {
            if (QLineF(couplerAt(i, side), pixel).length() <= kMarkRadius + 1) {
                return endOf(i, side);
            }
        }
    }
    return std::nullopt;
}

std::size_t ConsistStrip::gapNear(double x) const {
    std::optional<std::size_t> best;
    const auto consider = [&](std::size_t gap) {
        best = !best || std::abs(edges_[gap] - x) < std::abs(edges_[*best] - x) ? gap : best;
    };
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        const auto [rider, vehicle] = tiles_[i].id;
        const train::Setup& setup = *trainOf(tiles_[i].id).setup;
        const bool endsRun =
            vehicle + 1 == setup.roster.size() ||
            (setup.roster[vehicle + 1].build != setup.roster[vehicle].build && !setup.articulated(vehicle));
        if (rider == rider_ && vehicle == 0) {
            consider(i);
        }
        if (rider == rider_ && endsRun) {
            consider(i + 1);
        }
    }
    return best.value_or(0);
}

std::size_t ConsistStrip::positionOf(std::size_t gap) const {
    if (gap >= tiles_.size() || tiles_[gap].id.rider != rider_) {
        return trainOf({static_cast<std::uint32_t>(rider_)}).setup->builds.size();
    }
    return trainOf(tiles_[gap].id).setup->roster[tiles_[gap].id.vehicle].build;
}

void ConsistStrip::paintVehicle(QPainter& painter, std::size_t index) {
    const auto [id, reversed] = tiles_[index];
    const train::State& own = trainOf(id);
    const QRectF tile = tileOf(index);
    const edit::Selection& selection = document_.committed().selection;
    const std::size_t selected =
        selection.rider == rider_ ? std::min(selection.stock, own.setup->builds.size() - 1) : 0;
    if (id.rider == rider_ && selected == own.setup->roster[id.vehicle].build) {
        painter.fillRect(tile.adjusted(0, -2, 0, kUnderRails), withAlpha(theme().accent, 45));
    }
    QPixmap& picture = pictures_[&buildOf(index)];
    if (picture.isNull()) {
        picture =
            sidePicture(buildOf(index), paintOf(run_.model().scene, id.rider), scale_, devicePixelRatioF());
    }
    const bool railed = own.vehicles[id.vehicle].motion == train::Motion::Railed;
    painter.save();
    painter.setOpacity(railed ? 1 : 0.35);
    painter.translate(std::round(tile.center().x()), std::round(tile.top()));
    painter.scale(reversed ? -1 : 1, 1);
    painter.drawPixmap(-picture.deviceIndependentSize().toSize().width() / 2, 0, picture);
    painter.restore();
    // The pipe's pressure and the cylinder's, in two bars between its couplers.
    const train::AirBrake& air = own.vehicles[id.vehicle].air;
    QRectF bar(tile.left() + 2.4 * kMarkRadius, tile.bottom() + 5, tile.width() - 4.8 * kMarkRadius, 5);
    bar = bar.width() < 12 ? QRectF(tile.center().x() - 6, bar.top(), 12, bar.height()) : bar;
    for (const auto& [share, colour] :
         {std::pair{air.pipe / train::kRunningPressure, kPipePaint}, {air.cylinder, kCylinderPaint}}) {
        painter.fillRect(bar, withAlpha(theme().mutedText, 40));
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(share * bar.width(), bar.height())), QColor(colour));
        bar.translate(0, 7);
    }
    painter.setPen(railed ? theme().mutedText : theme().bad);
    const QString number = id.rider == rider_ ? QString::number(id.vehicle + 1) : QStringLiteral("+");
    const QString name =
        QStringLiteral("%1  %2").arg(number, railed ? nameOf(buildOf(index).stock) : tr("Derailed"));
    const QRectF line(tile.left(), tile.bottom() + 2 * kMarkRadius + 5, tile.width(),
                      kUnderRails - 2 * kMarkRadius - 5);
    painter.drawText(
        line, Qt::AlignCenter,
        tile.width() < kLeastLabelled
            ? number
            : painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(tile.width()) - 4));
}

/// A pull goes up from the line, and a push down.
void ConsistStrip::paintCoupling(QPainter& painter, std::size_t index, Side side) const {
    const train::End& end = stateOf(endOf(index, side));
    paintCoupler(painter, couplerAt(index, side), end.coupler);
    if (side == Side::North && (index > 0 || end.facing == train::Facing::Nothing)) {
        return;
    }
    if (side == Side::South && index + 2 == edges_.size() && end.facing == train::Facing::Nothing) {
        return;
    }
    const double x = edges_[side == Side::North ? index : index + 1];
    const double text = painter.fontMetrics().height();
    const double reach = tileOf(index).top() / 2 - 2;
    const QColor colour = end.force < 0 ? QColor(0xe8590c) : theme().accent;
    painter.fillRect(QRectF(x - 6, 2, 12, 2 * reach), withAlpha(theme().mutedText, 30));
    painter.fillRect(
        QRectF(x - 6, 2 + reach, 12, -reach * end.force / fullBar_).normalized().adjusted(0, -0.5, 0, 0.5),
        colour);
    painter.setPen(asInk(colour));
    const Measure measure = shownMeasure(Unit::Newton, 1e3, "kN");
    const QString force = QString::number(std::lround(std::abs(end.force) / measure.size));
    painter.drawText(QRectF(x - 30, 2 + reach + (end.force < 0 ? -text - 2 : 3), 60, text), Qt::AlignCenter,
                     tileOf(index).width() < kLeastLabelled ? force : withSymbol(force, measure));
}

void ConsistStrip::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    if (tiles_.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag an engine here from the Garage. It needs rails, so choose New → Railway."));
        return;
    }
    painter.setFont(scaledFont(font(), 0.85));
    painter.fillRect(QRectF(0, height() - kUnderRails, width(), 2), theme().mutedText);
    const auto inSight = [&](std::size_t i) {
        return edges_[i] + 40 > event->rect().left() && edges_[i + 1] - 40 < event->rect().right();
    };
    for (std::size_t i = 0; i + 1 < edges_.size(); ++i) {
        if (inSight(i)) {
            paintVehicle(painter, i);
        }
    }
    for (std::size_t i = 0; i + 1 < edges_.size(); ++i) {
        if (inSight(i)) {
            paintCoupling(painter, i, Side::North);
            paintCoupling(painter, i, Side::South);
        }
    }
    const QRectF key = QRectF(visibleRegion().boundingRect()).adjusted(3, 1, -3, 0);
    painter.setPen(asInk(theme().accent));
    painter.drawText(key, Qt::AlignLeft, tr("↑ pull"));
    painter.setPen(asInk(QColor(0xe8590c)));
    painter.drawText(QRectF(key.topLeft(), QSizeF(80, tileOf(0).top())), Qt::AlignLeft | Qt::AlignBottom,
                     tr("↓ push"));
    if (gap_ && *gap_ < edges_.size()) {
        painter.fillRect(QRectF(edges_[*gap_] - 2, tileOf(0).top() - 6, 4, height()), theme().good);
    }
}

bool ConsistStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<train::EndId> end = couplingAt(help.pos())) {
        text = couplerHelp(stateOf(*end).coupler);
    } else if (const std::optional<std::size_t> vehicle = vehicleAt(help.pos())) {
        const train::RollingStock& stock = buildOf(*vehicle).stock;
        text = tr("%1: %2, %3. Drag it to another place in the train.")
                   .arg(nameOf(stock), roundQuantity(stock.mass, Unit::Kilogram, 7, "t"),
                        roundQuantity(stock.length, Unit::Metre));
    }
    QToolTip::showText(help.globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

void ConsistStrip::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<train::EndId> end = couplingAt(event->position())) {
        run_.intervene({end->of.rider, train::WorkCoupling{end->of.vehicle, end->side}});
    } else if (const std::optional<std::size_t> vehicle = vehicleAt(event->position())) {
        pressedAt_ = event->position();
        const train::VehicleId id = tiles_[*vehicle].id;
        document_.select(edit::selectingStock(document_.committed(), id.rider,
                                              trainOf(id).setup->roster[id.vehicle].build));
    }
}

void ConsistStrip::mouseMoveEvent(QMouseEvent* event) {
    if (pressedAt_ && !tiles_.empty() &&
        (gap_ || (event->position() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance())) {
        gap_ = gapNear(event->position().x());
        update();
    }
    const Qt::CursorShape usual = vehicleAt(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor;
    setCursor(couplingAt(event->position()) ? Qt::PointingHandCursor : usual);
}

void ConsistStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pressedAt_.reset();
    if (const std::optional<std::size_t> gap = std::exchange(gap_, std::nullopt); gap && !tiles_.empty()) {
        document_.edit(tr("Move a Vehicle"), [position = positionOf(*gap)](edit::Draft& draft) {
            edit::moveStock(draft, position);
        });
    }
    update();
}

void ConsistStrip::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(entryIn(*event).has_value());
}

void ConsistStrip::dragMoveEvent(QDragMoveEvent* event) {
    gap_ = gapNear(event->position().x());
    update();
}

void ConsistStrip::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    gap_.reset();
    update();
}

void ConsistStrip::dropEvent(QDropEvent* event) {
    gap_.reset();
    const GarageEntry entry = entryIn(*event).value();
    if (!edit::isTrain(entry.vehicle)) {
        emit document_.refused(tr("%1 is not rolling stock, and cannot go in a train.").arg(nameOf(entry)));
    } else if (tiles_.empty()) {
        placeVehicle(document_, entry, 1);
    } else {
        document_.edit(tr("Add %1").arg(nameOf(entry)),
                       [&, position = positionOf(gapNear(event->position().x()))](edit::Draft& draft) {
                           draft.selection = edit::selectingStock(draft, rider_, 0);
                           edit::insertStock(draft, entry, position);
                       });
    }
    event->acceptProposedAction();
    update();
}

} // namespace trackyard::ui
