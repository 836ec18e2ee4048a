#include "ui/track_editor/plan_marks.h"

#include "edit/plan_edits.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr double kPlanReach = 10; ///< px

std::vector<PlanGrip> planGripsOf(const edit::Draft& draft, const edit::Drawing& drawing,
                                  const Viewport& viewport) {
    std::vector<PlanGrip> grips;
    const std::vector<double>& knots = drawing.knots();
    const bool fromAbove = drawing.view() == edit::View::Plan;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const TrackSpec& track = draft.track();
        const Vec2 place = fromAbove ? edit::placeOfPoint(track, i)
                                     : Vec2{knots[i], track.start.at.y + track.curve->planPoint(i).y};
        grips.push_back({PlanGrip::Part::Point, i, viewport.pixelOf(place)});
    }
    if (const std::optional<std::size_t> point = edit::selectedPoint(draft); point && fromAbove) {
        const Vec2 along = drawing.at(knots[*point] + 1) - drawing.at(knots[*point] - 1);
        const double reach =
            std::max(edit::widthAtPoint(draft.track(), *point) / 2, 2 * kPlanReach / viewport.scale);
        for (const double side : {-reach, reach}) {
            grips.push_back({PlanGrip::Part::Edge, *point,
                             viewport.pixelOf(edit::placeOfPoint(draft.track(), *point) +
                                              side / (norm(along) + 1e-9) * leftOf(along))});
        }
    }
    return grips;
}

/// A press selects the point. A click on the first one, while the last was selected, closes the circuit.
class PlanDrag : public Gesture {
public:
    PlanDrag(const Press& press, const PlanGrip& grip)
        : document_(press.document), viewport_(press.viewport), grip_(grip), from_(press.event.position()),
          fromAbove_(press.drawings[document_.draft().selection.track].view() == edit::View::Plan) {
        const CurveSpec& curve = *document_.draft().track().curve;
        closes_ = grip.point == 0 && !curve.closed && curve.plan.size() > kFewestCurvePoints &&
                  edit::selectedPoint(document_.draft()) == curve.plan.size() - 1;
        edit::Selection selection = selecting(document_.draft().selection, {});
        selection.point = grip.point;
        document_.select(selection);
    }

    void drag(const QMouseEvent& event) override {
        constexpr double kHeightGearing = 0.2; // since a road is far longer than it is high
        const TrackSpec& track = document_.committed().track();
        const Vec2 moved = viewport_.pointAt(event.position()) - viewport_.pointAt(from_);
        const Vec2 place = edit::placeOfPoint(track, grip_.point);
        const Vec2 outwards = viewport_.pointAt(grip_.pixel) - place;
        if (!document_.dragging()) {
            document_.beginDrag();
        }
        document_.preview([&](edit::Draft& draft) {
            if (grip_.part == PlanGrip::Part::Edge) {
                const double width =
                    edit::widthAtPoint(track, grip_.point) + 2 * dot(moved, outwards) / norm(outwards);
                edit::setPointWidth(draft, grip_.point,
                                    std::clamp(std::round(2 * width) / 2, 3.5, kWidthLimits.most));
            } else if (fromAbove_) {
                edit::movePlanPoint(draft, grip_.point, place + moved);
            } else {
                const double height =
                    track.start.at.y + track.curve->planPoint(grip_.point).y + kHeightGearing * moved.y;
                edit::setPointHeight(draft, grip_.point,
                                     std::max(draft.scene.world.floor, std::round(10 * height) / 10));
            }
        });
    }
    void drop() override {
        document_.commitDrag(grip_.part == PlanGrip::Part::Edge ? Text::tr("Change the Width")
                                                                : Text::tr("Move a Point"));
    }
    void click() override {
        if (closes_) {
            document_.edit(Text::tr("Close the Circuit"),
                           [](edit::Draft& draft) { edit::setPlanClosed(draft, true); });
        }
    }

private:
    Document& document_;
    const Viewport& viewport_;
    PlanGrip grip_;
    QPointF from_;
    bool fromAbove_;
    bool closes_ = false;
};

/// A click leads the road on to there, and a drag pans as usual.
class DrawOn : public Gesture {
public:
    explicit DrawOn(const Press& press)
        : document_(press.document), pan_(panFor(press)),
          place_(press.viewport.pointAt(press.event.position())) {}

    void drag(const QMouseEvent& event) override { pan_->drag(event); }
    void click() override {
        document_.edit(Text::tr("Add a Point"), [this](edit::Draft& draft) {
            edit::addPlanPoint(draft, draft.track().curve->plan.size(), place_);
        });
    }

private:
    Document& document_;
    std::unique_ptr<Gesture> pan_;
    Vec2 place_;
};

} // namespace

std::optional<PlanGrip> planGripAt(const edit::Draft& draft, const edit::Drawing& drawing,
                                   const Viewport& viewport, QPointF pixel) {
    const std::vector<PlanGrip> grips = planGripsOf(draft, drawing, viewport);
    const auto distance = [pixel](const PlanGrip& grip) { return QLineF(grip.pixel, pixel).length(); };
    const auto nearest = std::ranges::min_element(grips, {}, distance);
    return nearest != grips.end() && distance(*nearest) < kPlanReach ? std::optional(*nearest) : std::nullopt;
}

void addPlanMarks(Canvas& canvas, const edit::Draft& draft, const edit::Drawing& drawing,
                  const Viewport& viewport, std::vector<Tag>& tags) {
    constexpr double kCrowded = 9; // px between two points, under which only some are drawn
    const std::optional<std::size_t> selected = edit::selectedPoint(draft);
    const std::vector<PlanGrip> grips = planGripsOf(draft, drawing, viewport);
    QPointF last(-kInfinity, 0);
    for (const auto& [part, point, pixel] : grips) {
        const bool chosen = point == selected;
        if (part == PlanGrip::Part::Edge) {
            canvas.line(grips[point].pixel, pixel, theme().accent.rgb(), 1.5);
            canvas.fill(QRectF(pixel - QPointF(5, 5), QSizeF(10, 10)), theme().accent.rgb());
        } else if (viewport.rect().contains(pixel) && (chosen || QLineF(last, pixel).length() > kCrowded)) {
            last = pixel;
            canvas.disc(pixel, chosen ? 7.5 : 4.5, theme().accent.rgb());
            canvas.disc(pixel, chosen ? 3.5 : 2.7, theme().panel.rgb());
        }
    }
    if (selected && viewport.rect().contains(grips[*selected].pixel)) {
        const TrackSpec& track = draft.track();
        tags.insert(
            tags.begin(),
            {grips[*selected].pixel - QPointF(0, 28),
             {0, -1},
             Text::tr("%1 wide, %2 high")
                 .arg(roundQuantity(edit::widthAtPoint(track, *selected), Unit::Metre, 3),
                      roundQuantity(track.start.at.y + track.curve->planPoint(*selected).y, Unit::Metre, 3)),
             theme().accent});
    }
}

std::unique_ptr<Gesture> planGestureFor(const Press& press) {
    const edit::Draft& draft = press.document.draft();
    const edit::Drawing& drawing = press.drawings[draft.selection.track];
    if (const std::optional<PlanGrip> grip =
            planGripAt(draft, drawing, press.viewport, press.event.position())) {
        return std::make_unique<PlanDrag>(press, *grip);
    }
    const bool drawsOn = edit::hasPlan(draft) && drawing.view() == edit::View::Plan &&
                         !draft.track().closed() &&
                         drawing.nearest(press.viewport.pointAt(press.event.position())).distance >
                             7 + kPlanReach / press.viewport.scale;
    return drawsOn ? std::make_unique<DrawOn>(press) : nullptr;
}

bool addPointAt(const Press& press) {
    const edit::Draft& draft = press.document.committed();
    if (!edit::hasPlan(draft) || press.event.button() != Qt::LeftButton) {
        return false;
    }
    const edit::Drawing& drawing = press.drawings[draft.selection.track];
    const edit::DrawnPlace place = drawing.nearest(press.viewport.pointAt(press.event.position()));
    if (place.distance > 7 + kPlanReach / press.viewport.scale ||
        planGripAt(draft, drawing, press.viewport, press.event.position())) {
        return false;
    }
    const auto index = static_cast<std::size_t>(std::ranges::upper_bound(drawing.knots(), place.s) -
                                                drawing.knots().begin());
    press.document.edit(Text::tr("Add a Point"), [index, s = place.s](edit::Draft& own) {
        edit::addPlanPoint(own, index, edit::Drawing(own.track(), edit::View::Plan).at(s));
    });
    return true;
}

} // namespace trackyard::ui
