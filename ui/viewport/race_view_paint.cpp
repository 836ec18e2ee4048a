// What the race view paints, and in which order.

#include "ui/viewport/energy_bars.h"
#include "ui/viewport/race_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/standings.h"

#include <QLoggingCategory>

namespace trackyard::ui {
namespace {

Q_LOGGING_CATEGORY(framesLog, "trackyard.frames", QtWarningMsg)

/// "Lemon Drop wins in 1.642 s", once someone has.
QString resultText(const Scene& scene, const std::vector<Standing>& table) {
    if (table.empty() || table.front().result.outcome != Outcome::Finished || table.size() < 2 ||
        !isRace(scene)) {
        return {};
    }
    const QString time = quantity(table.front().result.time, 3, Unit::Second);
    const QString first = nameOf(scene.riders[table[0].rider]);
    return table[1].place == 1 ? RaceView::tr("A dead heat in %1: %2 and %3")
                                     .arg(time, first, nameOf(scene.riders[table[1].rider]))
                               : RaceView::tr("%1 wins in %2").arg(first, time);
}

constexpr int kAnnouncementTop = 34; ///< px, under any caption

QFont announcementFont(const QWidget& view) {
    return scaledFont(view.font(), view.width() > 600 ? 1.6 : 1.05, QFont::Bold);
}

/// `subject` is the rider whose numbers matter.
Staging stagingFor(CameraMode mode, std::optional<std::size_t> subject, std::optional<std::size_t> followed) {
    switch (mode) {
    case CameraMode::Chase: return {.inSight = subject};
    case CameraMode::OnBoard: return {.aboard = subject};
    case CameraMode::Director: return {};
    default: return {.inSight = followed};
    }
}

} // namespace

double RaceView::arrowRoom() const {
    const std::size_t strips = camera_.mode == CameraMode::Lanes ? laneStrips(filming()).size() : 1;
    return strips > 1 ? 2.0 * height() / static_cast<double>(strips)
                      : height(); // a push points across the loop
}

void RaceView::paintLanes(QPainter& painter) {
    Overlays overlays = shownOverlays();
    overlays.focus.reset();

    const double room = arrowRoom();
    painter.fillRect(rect(), theme().mutedText);
    for (const auto& [rider, area, camera] : laneStrips(filming())) {
        const Projection projection(camera, area.size());
        painter.save();
        painter.setClipRect(area);
        painter.translate(area.topLeft());
        renderer_.paintFrame(painter, projection, pictured(), overlays,
                             {.inSight = rider, .alone = rider, .arrowRoom = room});
        const Scene& scene = run_.model().scene;
        paintTags(painter, projection.viewport(),
                  {{{56, 0}, {1, 1}, nameOf(scene.riders[rider]), asInk(paintOf(scene, rider))}});
        painter.restore();
    }
}

void RaceView::paintInstruments(QPainter& painter, std::size_t rider) const {
    const Snapshot& now = pictured();
    const BodyState& body = now.state.bodies[rider];
    const bool aboard = projection().camera().mode == CameraMode::OnBoard;
    if (!aboard && (!body.kind().can(Ability::Driven) || camera_.mode == CameraMode::Director || featured_)) {
        return;
    }
    Dashboard dashboard = riderUiOf(body).dashboard(body);
    if (dashboard.dials.empty()) {
        const double speed = norm(kinematicsOf(*now.model, now.state, rider).velocity);
        dashboard.dials = {speedometerOf(speed, std::max(renderer_.topSpeed(), 4.0), kInfinity)};
    }
    const QString name = nameOf(now.model->scene.riders[rider]);
    const QColor paint = paintOf(now.model->scene, rider);
    if (aboard) {
        paintCockpit(painter, rect(), dashboard, name, paint);
        return;
    }
    const QRectF area = dashboardArea(rect(), dashboard);
    painter.setOpacity(opacityOver(area));
    paintDashboard(painter, area, dashboard, name, paint);
    painter.setOpacity(1);
}

void RaceView::setReferenceHeight(double height) {
    referenceHeight_ = height;
    update();
}

void RaceView::paintGhostNames(QPainter& painter, const Projection& seen, std::size_t rider) const {
    std::vector<Tag> tags;
    for (const Ghost& ghost : pictured().ghosts) {
        const auto pin = std::ranges::find(run_.pinned(), ghost.id, &PinnedRun::id);
        if (const std::optional<std::size_t> own =
                counterpartOf(run_.model().scene, rider, ghost.model->scene);
            own && pin != run_.pinned().end()) {
            const Vec3 place = kinematicsOf(*ghost.model, ghost.state, *own).pose.position;
            if (seen.sees(place, 0) && (seen.pixelOf(place) - placeOf(rider)).manhattanLength() > 8) {
                tags.push_back(
                    {seen.pixelOf(place) - QPointF(0, 8), {0, -1}, pin->name, asInk(pinnedPaint(pin->look))});
            }
        }
    }
    paintTags(painter, seen.viewport(), tags);
}

double RaceView::opacityOver(const QRectF& area) const {
    const QRectF covered = area & subjectBounds_;
    const double share =
        covered.width() * covered.height() / (subjectBounds_.width() * subjectBounds_.height() + 1e-9);
    return 1 - 0.7 * std::min(1.0, 5 * share);
}

bool RaceView::hasAnnouncement() const {
    return run_.ended() || heightOfAnnouncement() > kAnnouncementTop;
}

int RaceView::heightOfAnnouncement() const {
    const Snapshot& now = run_.snapshot();
    const bool announced = !resultText(now.model->scene, standings(*now.model, now.state)).isEmpty();
    return kAnnouncementTop + (announced ? 5 * QFontMetrics(announcementFont(*this)).height() / 4 + 20 : 0);
}

void RaceView::paintResult(QPainter& painter) const {
    const Snapshot& now = run_.snapshot();
    const std::vector<Standing> table = standings(*now.model, now.state);
    const QString text = resultText(now.model->scene, table);
    if (text.isEmpty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(announcementFont(*this));
    const QFontMetrics metrics = painter.fontMetrics();
    const QSize car(5 * metrics.height() / 2, 5 * metrics.height() / 4);
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, width() - car.width() - 60);
    QRect box(0, camera_.mode == CameraMode::Lanes ? 4 : kAnnouncementTop,
              metrics.horizontalAdvance(shown) + car.width() + 38, car.height() + 12);
    box.moveLeft(rect().center().x() - box.width() / 2);
    const std::size_t winner = table.front().rider;
    Vehicle vehicle = now.model->scene.riders[winner].vehicle;
    vehicle.paint = Colour{paintOf(now.model->scene, winner).rgb() & 0xffffffU};
    painter.setOpacity(opacityOver(box));
    painter.setPen(QPen(asInk(paintOf(now.model->scene, winner)), 2));
    painter.setBrush(withAlpha(theme().panel, 240));
    painter.drawRoundedRect(box, 10, 10);
    painter.drawPixmap(box.topLeft() + QPoint(10, 6),
                       vehiclePicture(vehicle, car, painter.deviceTransform().m11()));
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(car.width() + 20, 0, 0, 0), Qt::AlignVCenter, shown);
    painter.restore();
}

void RaceView::paintEvent(QPaintEvent* /*event*/) {
    const PlanetSky sky(run_.snapshot().state.environment);
    QPainter painter(this);
    subjectBounds_ = {};
    if (shot_ && !draft_) {
        paintShot(painter, size(), *shot_, renderer_, run_.snapshot());
        return;
    }
    const bool refits =
        draft_ && fitted_ && !still_ && purpose_ == Purpose::Watching && !isAutomatic(camera_.mode);
    const Projection seen =
        refits ? Projection(draft_->wholeView(camera_.mode, size(), framing_), size()) : projection();
    const CameraMode mode = seen.camera().mode;
    const std::optional<std::size_t> rider = showsRiders() ? subject() : std::nullopt;
    if (draft_) {
        draft_->paintFrame(painter, seen, {.model = draft_->model(), .state = draft_->model()->initial},
                           {.arrows = {}, .trails = false, .racingLine = false});
    } else if (mode == CameraMode::Lanes) {
        paintLanes(painter);
    } else {
        const std::vector<QRectF> bodies = renderer_.paintFrame(painter, seen, pictured(), shownOverlays(),
                                                                stagingFor(mode, rider, followedRider()));
        subjectBounds_ = rider ? bodies[*rider] : QRectF();
    }
    if (rider && mode != CameraMode::Lanes) {
        paintGhostNames(painter, seen, *rider);
        paintInstruments(painter, *rider);
    }
    for (const Tool* tool : hasOnePicture() ? tools() : std::vector<Tool*>()) {
        tool->paint(painter, seen);
    }
    if (draft_) {
        return;
    }
    if (shownOverlays().energyBars && mode != CameraMode::Lanes) {
        // A track is low where it ends, and the winner is named at the top. A driver's dials are at the
        // bottom.
        const bool hasDials = rider && pictured().state.bodies[*rider].kind().can(Ability::Driven);
        paintEnergyInset(painter, *this, {*pictured().model, pictured().state}, rider, referenceHeight_,
                         hasDials ? Qt::TopLeftCorner : Qt::BottomLeftCorner);
    }
    if (const auto inset = closeUp()) {
        renderer_.paintCloseUp(painter, seen, *inset, pictured(), overlays_);
    }
    if (purpose_ == Purpose::Watching) {
        paintResult(painter);
    }
    if (!hint_.isEmpty()) {
        paintCaption(painter, rect(), hint_);
    }
    qCDebug(framesLog) << "drew tick" << run_.snapshot().state.tick;
}

} // namespace trackyard::ui
