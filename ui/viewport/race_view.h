#pragma once

#include "ui/document/run_controller.h"
#include "ui/viewport/director.h"
#include "ui/viewport/shot.h"
#include "ui/viewport/tool.h"
#include "world/topic.h"

#include <QWidget>

namespace trackyard::ui {

/// What the camera keeps in the middle of the view.
struct Follow {
    enum class Kind : std::uint8_t { Nothing, Leader, Rider };
    Kind kind = Kind::Nothing;
    std::size_t rider = 0;

    friend bool operator==(Follow, Follow) = default;
};

/// Where the view looks from.
struct Vantage {
    Camera camera;
    double height = 1;  ///< px, of the view that the camera's scale is for
    bool fitted = true; ///< it shows all that `framing` asks for, at any size
    Framing framing = Framing::Scene;
    Follow follow;
};

/// While a scene is built, the view has a camera of its own, and neither arrows nor instruments.
enum class Purpose : std::uint8_t { Watching, Building };

/// What a lesson leaves of the overlays.
struct Restrictions {
    bool arrows = false;
    bool energyBars = false;
};

/// The race, with a camera that the mouse and the keys move.
class RaceView : public QWidget {
    Q_OBJECT

public:
    explicit RaceView(RunController& run);

    const Camera& camera() const { return camera_; }
    const std::optional<Shot>& shot() const { return shot_; }
    /// Nothing if the view has not been used for that yet.
    std::optional<Vantage> vantageFor(Purpose purpose) const;
    Purpose purpose() const { return purpose_; }
    Follow follow() const { return follow_; }
    const Overlays& overlays() const { return overlays_; }
    /// The rider whose numbers matter now: the one with arrows, or the one followed, or the leader.
    std::optional<std::size_t> subject() const;
    QPointF placeOf(std::size_t rider) const;
    /// The nearest that is drawn at or about a pixel.
    std::optional<std::size_t> riderAt(QPointF pixel) const;
    double sizeOf(std::size_t rider) const { return renderer_.drawable(rider).size(); }
    Projection projection() const { return {featured_ ? cameraOn(filming(), *featured_) : camera_, size()}; }
    std::optional<CloseUp> closeUp() const;
    ArrowScale arrowScale() const { return renderer_.arrowScale(arrowRoom(), overlays_); }
    /// For an instrument in this area: it turns see-through rather than hide the rider whose numbers matter.
    double opacityOver(const QRectF& area) const;
    /// The run's, as far as it has been played or foreseen.
    const std::vector<Highlight>& highlights() const { return highlights_; }
    /// The highlight that is being replayed.
    const std::optional<Highlight>& featured() const { return featured_; }
    /// In px from the top: the first row that is clear of any captions and of the winner's name.
    int heightOfAnnouncement() const;
    /// Whether the tools' marks and handles would be in the right place.
    bool hasOnePicture() const { return !shot_ && camera_.mode != CameraMode::Lanes; }

    /// Whether it shows the run, and not a draft or the bridges alone.
    bool showsRiders() const;
    bool restricted() const { return restrictions_.has_value(); }

    void setVantage(Purpose purpose, const Vantage& vantage);
    void setPurpose(Purpose purpose);
    void setCameraMode(CameraMode mode);
    void setFollow(Follow follow);
    void setOverlays(const Overlays& overlays);
    /// Follows a rider and shows its arrows alone. If it is followed already, goes back to the whole race.
    void toggleRider(std::size_t rider);
    void followRider(std::size_t rider);
    /// Shows a scene that is being dragged into shape, in place of the run. Null goes back to the run.
    void showDraft(const std::shared_ptr<const Model>& model);
    /// The view takes it over.
    void addTool(Tool* tool);
    /// For controls that float at its right edge, in px.
    void keepClearOnTheRight(int width);
    /// The y (m) from which the energy bars count.
    void setReferenceHeight(double height);
    /// While there are some, only the tools that change nothing work, and only these overlays show.
    void setRestrictions(const std::optional<Restrictions>& restrictions);
    /// Until the pointer is let go, the camera neither follows nor fits.
    void holdStill() { still_ = true; }
    /// Takes the pointer from the active tool, without a drop.
    void letGo();
    /// Written across the top of the view, unless it is empty.
    void setHint(const QString& hint);
    /// Shows its arrows alone, and follows it unless the whole track is in sight.
    void lookAt(std::size_t rider);
    /// In place of the camera's view, until `endShot` or until the camera is used.
    void showFromAbove(const Shot& shot);
    void feature(const Highlight& highlight);
    void endShot();
    void fit();
    /// Fits the view to the bridges alone, if there are any.
    void frameBridges();
    /// Follows the rider whose numbers matter from close by, since a whole road makes specks of its cars.
    void rideAlong();
    /// With the left button alone it orbits, if the camera can, and otherwise it pans.
    void moveCamera(QPointF pixels, Qt::KeyboardModifiers modifiers, Qt::MouseButtons buttons);
    void zoom(double factor, QPointF pivot = {});

signals:
    /// The camera's mode, what it follows, or the overlays have changed.
    void optionsChanged();
    void highlightsChanged();
    void riderPicked(std::size_t rider);
    /// The camera has been turned, moved or zoomed by hand.
    void cameraMoved();
    /// A right click, on a rider or on nothing that a tool knows.
    void menuWanted(std::optional<std::size_t> rider, QPoint onScreen);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Grab {
        Tool* tool = nullptr;
        QPointF last;
        bool moved = false;
    };

    void showModel(ModelChange change);
    void showPinned();
    /// Chooses the camera and the overlays that suit a scene that has just been opened.
    void introduce();
    /// Those that may work now, the newest first.
    std::vector<Tool*> tools() const;
    std::optional<Tool::Hint> hover(std::optional<QPointF> pixel);
    void takeSnapshot();
    void findHighlights();
    /// The snapshot, or else its coda.
    const Snapshot& pictured() const { return coda_ ? *coda_ : run_.snapshot(); }
    Filming filming() const { return {renderer_, pictured(), size(), closeness_}; }
    /// Hands a camera that places itself over to the user, where it is.
    void takeOverCamera();
    /// Whether the top of the view is taken by a winner's name or by the offer of replays.
    bool hasAnnouncement() const;
    double arrowRoom() const;
    /// In px/m.
    double followingScale(Follow follow) const;
    void paintLanes(QPainter& painter);
    void paintInstruments(QPainter& painter, std::size_t rider) const;
    void paintResult(QPainter& painter) const;
    void paintGhostNames(QPainter& painter, const Projection& seen, std::size_t rider) const;
    void aim();
    void keepInTheMiddle(std::size_t rider);
    void placeCloseUp();
    Overlays shownOverlays() const;
    std::optional<std::size_t> followedRider() const;
    std::optional<std::size_t> leader() const;

    RunController& run_;
    Renderer renderer_;
    std::optional<Renderer> draft_;

    Overlays overlays_;
    Camera camera_;
    bool fitted_ = true; ///< the camera is as `fit` left it, and is fitted again when the view is resized
    int scaledFor_ = height(); ///< px: the height that the camera's scale goes with
    Follow follow_;
    Framing framing_ = Framing::Scene;
    Purpose purpose_ = Purpose::Watching;
    std::optional<Vantage> other_; ///< for the other purpose
    std::optional<std::size_t> lastFollowed_;
    Vec3 glide_; ///< from the followed rider to the camera's target; it dies away after the lead changes
    QRect closeUpArea_;
    QString hint_;
    int clearOnTheRight_ = 0;
    double referenceHeight_ = 0;
    std::optional<Restrictions> restrictions_;
    bool still_ = false;
    bool looksAhead_ = false;
    std::optional<Shot> shot_;
    std::optional<Highlight> featured_;
    std::vector<Highlight> highlights_;
    std::shared_ptr<const std::vector<Event>> foreseen_; ///< that went into them
    std::optional<Snapshot> coda_;
    double closeness_ = 1;     ///< of a camera that places itself
    QRectF subjectBounds_;     ///< where that rider was last drawn
    std::vector<Tool*> tools_; ///< the newest first
    std::optional<Grab> grab_;
};

} // namespace trackyard::ui
