// How the race view places and moves its camera.

#include "ui/viewport/race_view.h"

#include <utility>

namespace trackyard::ui {
namespace {

constexpr double kFollowedHeight = 0.5; ///< m of the scene that a following camera shows from top to bottom
constexpr Interval kClosenesses{0.2, 5};

} // namespace

std::optional<Vantage> RaceView::vantageFor(Purpose purpose) const {
    if (purpose == purpose_ && isAutomatic(camera_.mode)) {
        return Vantage{{.mode = camera_.mode, .scale = closeness_}, 1, false, framing_, follow_};
    }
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
    if (isAutomatic(camera_.mode)) {
        closeness_ = vantage.fitted ? 1
                                    : std::clamp(vantage.camera.scale / vantage.height, kClosenesses.least,
                                                 kClosenesses.most);
        setFollow(gone ? Follow() : vantage.follow);
    } else if (!vantage.fitted && !gone && !isAutomatic(vantage.camera.mode)) {
        camera_ = vantage.camera;
        camera_.zoom(scaledFor_ / vantage.height);
        fitted_ = false;
        setFollow(vantage.follow);
    }
}

void RaceView::setCameraMode(CameraMode mode) {
    const bool filmable =
        purpose_ == Purpose::Watching && (mode == CameraMode::Director || !run_.model().scene.riders.empty());
    mode = isAutomatic(mode) && !filmable ? renderer_.wholeViewMode() : mode;
    if (std::exchange(looksAhead_, mode == CameraMode::Director) != (mode == CameraMode::Director)) {
        run_.lookAhead(looksAhead_);
    }
    shot_.reset();
    featured_.reset();
    const Camera before = std::exchange(
        camera_, renderer_.wholeView(isAutomatic(mode) ? CameraMode::Orbit : mode, size(), framing_));
    camera_.mode = mode;
    closeness_ = mode == before.mode ? closeness_ : 1;
    if (mode == CameraMode::Director) {
        follow_ = {};
    } else if ((mode == CameraMode::Chase || mode == CameraMode::OnBoard) && follow_ == Follow()) {
        follow_ =
            overlays_.focus ? Follow{Follow::Kind::Rider, *overlays_.focus} : Follow{Follow::Kind::Leader};
    }
    fitted_ = follow_.kind == Follow::Kind::Nothing || isAutomatic(mode);
    if (!fitted_) {
        camera_.scale =
            isAutomatic(before.mode) ? std::max(camera_.scale, followingScale(follow_)) : before.scale;
    }
    aim();
    placeCloseUp();
    emit optionsChanged();
}

double RaceView::followingScale(Follow follow) const {
    return scaledFor_ / (kFollowedHeight * (run_.model().scene.riders.empty() ? 1 : sizeOf(follow.rider)));
}

void RaceView::takeOverCamera() {
    const Camera seen = projection().camera();
    if (!isAutomatic(seen.mode)) {
        return;
    }
    const std::optional<std::size_t> rider = subject();
    follow_ = seen.mode != CameraMode::Director && rider ? Follow{Follow::Kind::Rider, *rider} : Follow();
    setCameraMode(seen.mode == CameraMode::Lanes ? CameraMode::Side : CameraMode::Orbit);
    if (seen.mode == CameraMode::Director || seen.mode == CameraMode::Chase) {
        camera_ = seen;
        camera_.mode = CameraMode::Orbit;
    }
    fitted_ = false;
}

void RaceView::setFollow(Follow follow) {
    if (follow.kind != Follow::Kind::Nothing && camera_.mode == CameraMode::Director) {
        takeOverCamera();
        camera_.scale = followingScale(follow);
    }
    if (follow.kind != Follow::Kind::Nothing && fitted_ && !isAutomatic(camera_.mode)) {
        camera_.scale = std::max(camera_.scale, followingScale(follow));
        fitted_ = false;
    }
    follow_ = follow;
    lastFollowed_.reset();
    glide_ = {};
    aim();
    emit optionsChanged();
}

void RaceView::fit() {
    follow_ = {};
    framing_ = Framing::Scene;
    setCameraMode(isAutomatic(camera_.mode) ? renderer_.wholeViewMode() : camera_.mode);
}

void RaceView::frameBridges() {
    follow_ = {};
    framing_ = Framing::Bridges;
    setCameraMode(run_.model().scene.bridges.empty() ? camera_.mode : CameraMode::Side);
}

void RaceView::zoom(double factor, QPointF pivot) {
    shot_.reset();
    if (isAutomatic(camera_.mode) || featured_) {
        closeness_ = std::clamp(closeness_ * factor, kClosenesses.least, kClosenesses.most);
    } else {
        camera_.zoom(factor, pivot);
        fitted_ = false;
    }
    aim();
    emit cameraMoved();
}

void RaceView::aim() {
    const std::optional<std::size_t> rider = isAutomatic(camera_.mode) ? subject() : followedRider();
    if (still_ || (!rider && camera_.mode != CameraMode::Director)) {
        update();
        return;
    }
    switch (camera_.mode) {
    case CameraMode::Director: camera_ = directorsCamera(filming(), highlights_); break;
    case CameraMode::Chase: camera_ = chaseCamera(filming(), *rider); break;
    case CameraMode::OnBoard: camera_ = onBoardCamera(filming(), *rider); break;
    case CameraMode::Lanes: camera_ = laneStrips(filming()).front().camera; break;
    default: keepInTheMiddle(*rider);
    }
    update();
}

void RaceView::keepInTheMiddle(std::size_t rider) {
    const Vec3 position = renderer_.aimAt(pictured(), rider);
    if (lastFollowed_ && lastFollowed_ != rider) {
        glide_ = glide_ + renderer_.aimAt(pictured(), *lastFollowed_) - position;
    }
    glide_ = (run_.playing() ? 0.88 : 0) * glide_;
    camera_.target = position + glide_;
    if (std::exchange(lastFollowed_, rider) != rider &&
        overlays_.focus) { // one car's arrows go with the camera
        overlays_.focus = rider;
        emit optionsChanged();
    }
}

void RaceView::moveCamera(QPointF pixels, Qt::KeyboardModifiers modifiers, Qt::MouseButtons buttons) {
    takeOverCamera();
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

void RaceView::resizeEvent(QResizeEvent* /*event*/) {
    const int before = std::exchange(scaledFor_, height());
    if (isAutomatic(camera_.mode)) {
        aim();
        placeCloseUp();
    } else if (fitted_) {
        setCameraMode(camera_.mode);
    } else {
        camera_.zoom(1.0 * height() / before);
        placeCloseUp();
    }
}

} // namespace trackyard::ui
