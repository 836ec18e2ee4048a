#include "ui/viewport/race_view.h"

#include "ui/viewport/camera_tool.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/standings.h"

#include <QLoggingCategory>

#include <cmath>
#include <utility>

namespace trackyard::ui {
namespace {

Q_LOGGING_CATEGORY(framesLog, "trackyard.frames", QtWarningMsg)

constexpr double kFollowedHeight = 0.5; ///< m of the scene that a following camera shows from top to bottom
constexpr int kLeastCloseUp = 70;       ///< pixels high
/// In lane widths of track; more would take too long to draw in each frame of a drag.
constexpr double kLongestDraft = 1000;

CameraMode wholeViewMode(const Renderer& renderer) {
    return renderer.mesh().deep() ? CameraMode::Orbit : CameraMode::Side;
}

} // namespace

RaceView::RaceView(RunController& run) : run_(run), renderer_(run.snapshot().model) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(320, 120);
    setAccessibleName(tr("Race view"));
    connect(&run, &RunController::pinChanged, this, [this] { renderer_.setPinned(run_.pinned()); });
    connect(&run, &RunController::modelChanged, this, &RaceView::showModel);
    connect(&run, &RunController::snapshotChanged, this, &RaceView::aim);
    setMouseTracking(true);
    addTool(new CameraTool(*this));
    showModel(ModelChange::Opened);
}

void RaceView::showModel(ModelChange change) {
    const Renderer old = std::exchange(renderer_, Renderer(run_.snapshot().model));
    renderer_.setPinned(run_.pinned());
    overlays_.pointedAt.reset();
    if (change == ModelChange::Opened ||
        (fitted_ && old.mesh().deep() != renderer_.mesh().deep() && camera_.mode != CameraMode::Top)) {
        camera_.mode = wholeViewMode(renderer_);
    }
    if (other_ && other_->fitted && other_->camera.mode == wholeViewMode(old)) {
        other_->camera.mode = wholeViewMode(renderer_);
    }
    if (change == ModelChange::Opened) {
        const Purpose purpose = std::exchange(purpose_, Purpose::Watching);
        other_.reset();
        introduce();
        setPurpose(purpose);
        return;
    }
    const auto nowAt = [&](std::size_t rider) {
        const std::vector<Rider>& before = old.model()->scene.riders;
        const std::vector<Rider>& now = run_.model().scene.riders;
        const std::optional<std::size_t> found = findWord(before[rider].id, idsOf(now));
        return !found && now.size() == before.size() ? rider : found; // it has a new id
    };
    overlays_.focus = overlays_.focus ? nowAt(*overlays_.focus) : std::nullopt;
    const auto followed = follow_.kind == Follow::Kind::Rider ? nowAt(follow_.rider) : std::nullopt;
    lastFollowed_.reset();
    if (fitted_ || (follow_.kind == Follow::Kind::Rider && !followed)) {
        follow_ = {};
        setCameraMode(camera_.mode);
    } else {
        setFollow({follow_.kind, followed.value_or(0)});
    }
}

void RaceView::introduce() {
    const Model& model = run_.model();
    overlays_.focus = model.watched;
    overlays_.energyBars = false;
    fit();
    for (const Kind* kind : topicOf(model.scene) != nullptr ? model.kinds : std::vector<const Kind*>()) {
        uiOf(*kind).introduce(*this, model);
    }
}

std::optional<Vantage> RaceView::vantageFor(Purpose purpose) const {
    return purpose == purpose_ ? Vantage{camera_, 1.0 * scaledFor_, fitted_, framing_, follow_} : other_;
}

void RaceView::setVantage(Purpose purpose, const Vantage& vantage) {
    if (purpose != purpose_) {
        other_ = vantage;
        return;
    }
    const bool gone = vantage.follow.kind == Follow::Kind::Rider &&
                      vantage.follow.rider >= run_.model().scene.riders.size();
    framing_ = vantage.framing;
    follow_ = {};
    setCameraMode(vantage.camera.mode);
    if (!vantage.fitted && !gone) {
        camera_ = vantage.camera;
        camera_.zoom(scaledFor_ / vantage.height);
        fitted_ = false;
        setFollow(vantage.follow);
    }
}

void RaceView::setPurpose(Purpose purpose) {
    if (purpose == purpose_) {
        return;
    }
    letGo();
    const Vantage usual{{.mode = run_.model().has(Ability::Couples) ? CameraMode::Top : camera_.mode}};
    const Vantage next = std::exchange(other_, vantageFor(purpose_)).value_or(usual);
    purpose_ = purpose;
    setVantage(purpose, next);
}

Overlays RaceView::shownOverlays() const {
    return purpose_ == Purpose::Watching ? overlays_
                                         : Overlays{.arrows = {},
                                                    .trails = false,
                                                    .closeUp = false,
                                                    .structure = overlays_.structure,
                                                    .reactions = false};
}

std::optional<std::size_t> RaceView::riderAt(QPointF pixel) const {
    const double reach = purpose_ == Purpose::Building ? 12 : 28; // px
    std::optional<std::size_t> found;
    double nearest = kInfinity;
    for (std::size_t rider = 0; rider < run_.model().scene.riders.size(); ++rider) {
        const Vec3 middle = renderer_.drawable(rider).surface(renderer_.poseOf(run_.snapshot(), rider), {});
        if (const double distance = QLineF(projection().pixelOf(middle), pixel).length();
            distance < std::min(nearest, std::max(reach, 0.04 * sizeOf(rider) * camera_.scale))) {
            nearest = distance;
            found = rider;
        }
    }
    return found;
}

void RaceView::rideAlong() {
    if (const std::optional<std::size_t> rider = subject()) {
        setCameraMode(CameraMode::Orbit);
        camera_.pitch = radians(17);
        overlays_.focus = rider;
        setFollow({Follow::Kind::Rider, *rider});
    }
}

void RaceView::showDraft(const std::shared_ptr<const Model>& model) {
    double length = 0;
    for (const Track& track : model ? std::span(model->surfaces.tracks()) : std::span<const Track>()) {
        length += track.length() / track.laneWidth() / (track.surface() == SurfaceKind::Wire ? 10 : 1);
    }
    if (model && length <= kLongestDraft) {
        draft_.emplace(model);
        update();
    } else if (std::exchange(draft_, std::nullopt)) {
        update();
    }
}

std::optional<std::size_t> RaceView::leader() const {
    const std::vector<Standing> table = standings(run_.model(), run_.snapshot().state);
    return table.empty() ? std::nullopt : std::optional(table.front().rider);
}

std::optional<std::size_t> RaceView::followedRider() const {
    switch (follow_.kind) {
    case Follow::Kind::Leader: return leader();
    case Follow::Kind::Rider: return follow_.rider;
    case Follow::Kind::Nothing: break;
    }
    return std::nullopt;
}

std::optional<std::size_t> RaceView::subject() const {
    const auto& riders = run_.snapshot().state.riders();
    const bool ridesAlong = follow_.kind == Follow::Kind::Rider && follow_.rider < riders.size() &&
                            riders[follow_.rider].kind().can(Ability::Driven); // so the dials are its own
    if (overlays_.focus && !ridesAlong) {
        return overlays_.focus;
    }
    return follow_.kind == Follow::Kind::Rider ? follow_.rider : leader();
}

QPointF RaceView::placeOf(std::size_t rider) const {
    return projection().pixelOf(renderer_.poseOf(run_.snapshot(), rider).position);
}

std::optional<CloseUp> RaceView::closeUp() const {
    const std::optional<std::size_t> rider = subject();
    const CloseUp inset{closeUpArea_, rider.value_or(0), rider ? sizeOf(*rider) : 1};
    const bool singledOut =
        overlays_.focus || topicOf(run_.model().scene) != nullptr; // else the leader means nothing
    const bool useful = rider && singledOut && renderer_.drawable(*rider).wantsCloseUp() &&
                        framing_ == Framing::Scene && follow_.kind == Follow::Kind::Nothing &&
                        camera_.scale < 0.7 * inset.scale() && closeUpArea_.height() >= kLeastCloseUp;
    return shownOverlays().closeUp && useful ? std::optional(inset) : std::nullopt;
}

void RaceView::placeCloseUp() {
    const int top = run_.model().scene.bridges.empty() ? 8 : 30; // clear of the scales and the legend
    closeUpArea_ = closeUpArea(rect().marginsRemoved({overlays_.energyBars ? 216 : 56, top, 136, 24}),
                               projection(), renderer_.mesh().outline);
}

void RaceView::setCameraMode(CameraMode mode) {
    shot_.reset();
    const double scale = camera_.scale;
    camera_ = renderer_.wholeView(mode, size(), framing_);
    placeCloseUp();
    fitted_ = follow_.kind == Follow::Kind::Nothing;
    camera_.scale = fitted_ ? camera_.scale : scale;
    aim();
    emit optionsChanged();
}

void RaceView::setFollow(Follow follow) {
    if (follow.kind != Follow::Kind::Nothing && fitted_) {
        camera_.scale = std::max(
            camera_.scale,
            scaledFor_ / (kFollowedHeight * (run_.model().scene.riders.empty() ? 1 : sizeOf(follow.rider))));
        fitted_ = false;
    }
    follow_ = follow;
    lastFollowed_.reset();
    glide_ = {};
    aim();
    emit optionsChanged();
}

void RaceView::setOverlays(const Overlays& overlays) {
    if (overlays != overlays_) {
        overlays_ = overlays;
        placeCloseUp();
        update();
        emit optionsChanged();
    }
}

void RaceView::toggleRider(std::size_t rider) {
    if (follow_ == Follow{Follow::Kind::Rider, rider}) {
        overlays_.focus.reset();
        fit();
    } else {
        followRider(rider);
    }
}

void RaceView::followRider(std::size_t rider) {
    overlays_.focus = rider;
    setFollow({Follow::Kind::Rider, rider});
    emit riderPicked(rider);
}

void RaceView::lookAt(std::size_t rider) {
    overlays_.focus = rider;
    endShot();
    setFollow(fitted_ ? Follow() : Follow{Follow::Kind::Rider, rider});
    emit riderPicked(rider);
}

void RaceView::showFromAbove(const Shot& shot) {
    shot_ = shot;
    update();
}

void RaceView::endShot() {
    shot_.reset();
    update();
}

bool RaceView::showsRiders() const {
    const bool onBridges = fitted_ && framing_ == Framing::Bridges && !run_.model().scene.bridges.empty();
    return !draft_ && !onBridges && purpose_ == Purpose::Watching;
}

void RaceView::chase(std::size_t rider) {
    const Snapshot& now = run_.snapshot();
    const std::optional<Vec3> ahead =
        renderer_.drawable(rider).chaseDirection({*now.model, now.state, now.state, 0, rider});
    if (ahead && camera_.mode == CameraMode::Orbit && !grab_) {
        camera_.yaw += (run_.playing() ? 0.08 : 1) *
                       std::remainder(std::atan2(-ahead->x, -ahead->z) - camera_.yaw, 2 * kPi);
        camera_.pitch = std::min(camera_.pitch, radians(14));
        camera_.target = camera_.target + 2 * kUp; // so that the road ahead has more of the view
    }
}

void RaceView::setHint(const QString& hint) {
    hint_ = hint;
    update();
}

void RaceView::fit() {
    follow_ = {};
    framing_ = Framing::Scene;
    setCameraMode(camera_.mode);
}

void RaceView::frameBridges() {
    follow_ = {};
    framing_ = Framing::Bridges;
    setCameraMode(run_.model().scene.bridges.empty() ? camera_.mode : CameraMode::Side);
}

void RaceView::zoom(double factor, QPointF pivot) {
    shot_.reset();
    camera_.zoom(factor, pivot);
    fitted_ = false;
    aim();
    emit cameraMoved();
}

void RaceView::aim() {
    if (const auto rider = followedRider(); rider && !still_) {
        const Vec3 position = renderer_.aimAt(run_.snapshot(), *rider);
        if (lastFollowed_ && lastFollowed_ != rider) {
            glide_ = glide_ + renderer_.aimAt(run_.snapshot(), *lastFollowed_) - position;
        }
        glide_ = (run_.playing() ? 0.88 : 0) * glide_;
        camera_.target = position + glide_;
        chase(*rider);
        if (std::exchange(lastFollowed_, rider) != rider &&
            overlays_.focus) { // one car's arrows go with the camera
            overlays_.focus = rider;
            emit optionsChanged();
        }
    }
    update();
}

void RaceView::moveCamera(QPointF pixels, Qt::KeyboardModifiers modifiers, Qt::MouseButtons buttons) {
    fitted_ = false;
    if (camera_.mode == CameraMode::Orbit && buttons == Qt::LeftButton &&
        !modifiers.testFlag(Qt::ShiftModifier)) {
        camera_.orbit(pixels);
        update();
    } else {
        camera_.pan(pixels);
        setFollow({});
    }
    emit cameraMoved();
}

void RaceView::paintEvent(QPaintEvent* /*event*/) {
    const PlanetSky sky(run_.snapshot().state.environment);
    QPainter painter(this);
    if (shot_ && !draft_) {
        paintShot(painter, size(), *shot_, renderer_, run_.snapshot());
        return;
    }
    const bool refits = draft_ && fitted_ && !still_ && purpose_ == Purpose::Watching;
    const Projection projection(refits ? draft_->wholeView(camera_.mode, size(), framing_) : camera_, size());
    if (draft_) {
        draft_->paintFrame(painter, projection, {.model = draft_->model(), .state = draft_->model()->initial},
                           {.arrows = {}, .trails = false});
    } else {
        renderer_.paintFrame(painter, projection, run_.snapshot(), shownOverlays());
    }
    for (const Tool* tool : tools_) {
        tool->paint(painter, projection);
    }
    if (draft_) {
        return;
    }
    if (const auto inset = closeUp()) {
        renderer_.paintCloseUp(painter, projection, *inset, run_.snapshot(), overlays_);
    }
    if (!hint_.isEmpty()) {
        paintCaption(painter, rect(), hint_);
    }
    qCDebug(framesLog) << "drew tick" << run_.snapshot().state.tick;
}

void RaceView::resizeEvent(QResizeEvent* /*event*/) {
    const int before = std::exchange(scaledFor_, height());
    if (fitted_) {
        setCameraMode(camera_.mode);
    } else {
        camera_.zoom(1.0 * height() / before);
        placeCloseUp();
    }
}

} // namespace trackyard::ui
