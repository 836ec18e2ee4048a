#include "ui/viewport/race_view.h"

#include "ui/viewport/camera_tool.h"
#include "ui/viewport/energy_bars.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/standings.h"

#include <cmath>
#include <utility>

namespace trackyard::ui {
namespace {

constexpr int kLeastCloseUp = 70; ///< pixels high
/// In lane widths of track; more would take too long to draw in each frame of a drag.
constexpr double kLongestDraft = 1000;

} // namespace

RaceView::RaceView(RunController& run) : run_(run), renderer_(run.snapshot().model) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(320, 120);
    setAccessibleName(tr("Race view"));
    connect(&run, &RunController::pinChanged, this, &RaceView::showPinned);
    connect(&run, &RunController::modelChanged, this, &RaceView::showModel);
    connect(&run, &RunController::snapshotChanged, this, &RaceView::takeSnapshot);
    connect(&run.log(), &EventLog::grown, this, &RaceView::findHighlights);
    connect(&run.log(), &EventLog::cleared, this, &RaceView::findHighlights);
    setMouseTracking(true);
    addTool(new CameraTool(*this));
    showModel(ModelChange::Opened);
}

void RaceView::showPinned() {
    std::map<RunId, const Model*> models;
    for (const PinnedRun& own : run_.pinned()) {
        models[own.id] = own.model().get();
    }
    renderer_.setPinned(models);
    update();
}

void RaceView::showModel(ModelChange change) {
    const Renderer old = std::exchange(renderer_, Renderer(run_.snapshot().model));
    showPinned();
    overlays_.pointedAt.reset();
    coda_.reset();
    featured_.reset();
    foreseen_.reset();
    highlights_.clear();
    if (change == ModelChange::Opened || (fitted_ && old.mesh().deep() != renderer_.mesh().deep() &&
                                          camera_.mode != CameraMode::Top && !isAutomatic(camera_.mode))) {
        camera_.mode = renderer_.wholeViewMode();
    }
    if (other_ && other_->fitted && other_->camera.mode == old.wholeViewMode()) {
        other_->camera.mode = renderer_.wholeViewMode();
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
    if ((fitted_ && !isAutomatic(camera_.mode)) || (follow_.kind == Follow::Kind::Rider && !followed)) {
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
    Overlays watching = overlays_;
    if (restrictions_) {
        watching.arrows = restrictions_->arrows ? Overlays().arrows : ArrowSet();
        watching.energyBars = restrictions_->energyBars;
    }
    return purpose_ == Purpose::Watching ? watching
                                         : Overlays{.arrows = {},
                                                    .trails = false,
                                                    .closeUp = false,
                                                    .racingLine = overlays_.racingLine,
                                                    .structure = overlays_.structure,
                                                    .reactions = false};
}

std::optional<std::size_t> RaceView::riderAt(QPointF pixel) const {
    for (const LaneStrip& strip :
         camera_.mode == CameraMode::Lanes ? laneStrips(filming()) : std::vector<LaneStrip>()) {
        if (strip.area.contains(pixel.toPoint())) {
            return strip.rider;
        }
    }
    const Projection seen = projection();
    const double reach = purpose_ == Purpose::Building ? 12 : 28; // px
    std::optional<std::size_t> found;
    double nearest = kInfinity;
    for (std::size_t rider = 0; rider < run_.model().scene.riders.size(); ++rider) {
        const Vec3 middle = renderer_.drawable(rider).surface(renderer_.poseOf(pictured(), rider), {});
        if (const double distance = QLineF(seen.pixelOf(middle), pixel).length();
            seen.toView(middle).z < seen.nearPlane() &&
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
    return projection().pixelOf(renderer_.poseOf(pictured(), rider).position);
}

std::optional<CloseUp> RaceView::closeUp() const {
    const std::optional<std::size_t> rider = subject();
    const CloseUp inset{closeUpArea_, rider.value_or(0), rider ? sizeOf(*rider) : 1};
    const bool singledOut =
        overlays_.focus || topicOf(run_.model().scene) != nullptr; // else the leader means nothing
    const bool farAway = !isAutomatic(camera_.mode) ||
                         (camera_.mode == CameraMode::Director && run_.snapshot().state.tick == 0);
    const bool useful = rider && singledOut && farAway && !featured_ &&
                        renderer_.drawable(*rider).wantsCloseUp() && framing_ == Framing::Scene &&
                        follow_.kind == Follow::Kind::Nothing && camera_.scale < 0.7 * inset.scale() &&
                        closeUpArea_.height() >= kLeastCloseUp;
    return shownOverlays().closeUp && useful && !hasAnnouncement() ? std::optional(inset) : std::nullopt;
}

void RaceView::keepClearOnTheRight(int width) {
    if (std::exchange(clearOnTheRight_, width) != width) {
        placeCloseUp();
        update();
    }
}

void RaceView::placeCloseUp() {
    const int top = run_.model().scene.bridges.empty() ? 8 : 30; // clear of the scales and the legend
    closeUpArea_ =
        closeUpArea(rect().marginsRemoved({shownOverlays().energyBars ? 50 + energyBarsWidth(*this) : 56, top,
                                           std::max(136, clearOnTheRight_), 24}),
                    projection(), renderer_.mesh().outline);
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
    setFollow(fitted_ && camera_.mode != CameraMode::Chase && camera_.mode != CameraMode::OnBoard
                  ? Follow()
                  : Follow{Follow::Kind::Rider, rider});
    emit riderPicked(rider);
}

void RaceView::showFromAbove(const Shot& shot) {
    shot_ = shot;
    update();
}

void RaceView::feature(const Highlight& highlight) {
    shot_.reset();
    featured_ = highlight;
    update();
}

void RaceView::endShot() {
    featured_.reset();
    shot_.reset();
    update();
}

bool RaceView::showsRiders() const {
    const bool onBridges = fitted_ && !isAutomatic(camera_.mode) && framing_ == Framing::Bridges &&
                           !run_.model().scene.bridges.empty();
    return !draft_ && !onBridges && purpose_ == Purpose::Watching;
}

void RaceView::setHint(const QString& hint) {
    hint_ = hint;
    update();
}

void RaceView::takeSnapshot() {
    const Snapshot& now = run_.snapshot();
    coda_.reset();
    if (now.coda) {
        coda_ = Snapshot{.model = now.model,
                         .state = now.coda->state(),
                         .previous = now.coda->previous(),
                         .trails = now.trails,
                         .lead = now.coda->lead()};
        for (const Ghost& ghost : now.ghosts) {
            coda_->ghosts.push_back({ghost.id, ghost.model, ghost.state, ghost.state});
        }
    }
    if (std::exchange(foreseen_, now.foreseen) != now.foreseen) {
        findHighlights();
    }
    aim();
}

void RaceView::findHighlights() {
    constexpr std::size_t kMostSearched = 3000;
    const std::vector<Event>& past = run_.log().events();
    std::vector<Event> events(
        past.begin(), past.begin() + static_cast<std::ptrdiff_t>(std::min(past.size(), kMostSearched)));
    if (foreseen_) {
        events.insert(events.end(), foreseen_->begin(), foreseen_->end());
    }
    highlights_ = highlightsOf(renderer_, std::move(events));
    emit highlightsChanged();
}

} // namespace trackyard::ui
