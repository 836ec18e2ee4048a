#include "ui/track_editor/gestures.h"

#include "edit/crossing_edits.h"
#include "edit/piece_edits.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/track_editor/plan_marks.h"
#include "ui/track_editor/room_marks.h"
#include "ui/track_editor/track_ribbon.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr double kPieceReach = 7; ///< px beyond its edge

/// Pans. A click selects nothing, or the other track that it was on.
class Pan : public Gesture {
public:
    Pan(const Press& press, std::optional<edit::Selection> onClick)
        : document_(press.document), viewport_(press.viewport), last_(press.event.position()),
          onClick_(std::move(onClick)) {}

    void drag(const QMouseEvent& event) override {
        viewport_.pan(event.position() - std::exchange(last_, event.position()));
    }
    void click() override {
        if (onClick_) {
            document_.select(*onClick_);
        }
    }

private:
    Document& document_;
    Viewport& viewport_;
    QPointF last_;
    std::optional<edit::Selection> onClick_;
};

/// Works from the draft and the drawing as they were at the press, because the previews replace the canvas's.
class EditGesture : public Gesture {
protected:
    explicit EditGesture(const Press& press)
        : document(press.document), viewport(press.viewport),
          drawing(press.drawings.at(press.document.draft().selection.track)) {}

    void preview(const Change& change) const {
        if (!document.dragging()) {
            document.beginDrag();
        }
        document.preview(change);
    }

    Document& document;
    const Viewport& viewport;
    edit::Drawing drawing;
};

class HandleDrag : public EditGesture {
public:
    HandleDrag(const Press& press, const Knob& knob)
        : EditGesture(press), handle_(knob.handle), value_(knob.value),
          toFoot_(knob.foot - press.event.position()) {}

    void drag(const QMouseEvent& event) override {
        const edit::Snap snap =
            event.modifiers().testFlag(Qt::ShiftModifier) ? edit::Snap::Fine : edit::Snap::Coarse;
        const double value = edit::valueAt(document.committed(), drawing, handle_,
                                           viewport.pointAt(event.position() + toFoot_), value_, snap);
        if (std::exchange(value_, value) != value || !document.dragging()) {
            preview([this](edit::Draft& draft) { edit::setValue(draft, handle_, value_); });
        }
    }
    void drop() override { document.commitDrag(Text::tr("Change %1").arg(gripName(handle_.grip))); }
    std::optional<edit::Handle> handle() const override { return handle_; }

private:
    edit::Handle handle_;
    double value_;
    QPointF toFoot_;
};

/// A press selects a piece's section, and a drag moves the selection. A second click narrows it to that
/// piece.
class PieceDrag : public EditGesture {
public:
    PieceDrag(const Press& press, std::size_t piece) : EditGesture(press), piece_(piece) {
        const edit::Selection selection = document.draft().selection;
        const std::vector<std::size_t> section = edit::sectionAt(drawing.ownLayout(), piece).indices();
        std::vector<std::size_t> pieces = selection.pieces;
        const bool selected = std::ranges::binary_search(pieces, piece);
        if (press.event.modifiers().testFlag(Qt::ShiftModifier) && !pieces.empty()) {
            pieces = edit::PieceRange{std::min(pieces.front(), section.front()),
                                      std::max(pieces.back(), section.back()) + 1}
                         .indices();
        } else if (press.event.modifiers().testFlag(Qt::ControlModifier)) {
            std::erase_if(pieces,
                          [&](std::size_t index) { return std::ranges::binary_search(section, index); });
            pieces.insert(pieces.end(), selected ? section.end() : section.begin(), section.end());
        } else if (!selected) {
            pieces = section;
        } else {
            onClick_ = pieces == section ? std::vector{piece_} : section;
        }
        document.select(selecting(selection, pieces));
    }

    void drag(const QMouseEvent& event) override {
        const std::size_t joint = drawing.jointNear(drawing.nearest(viewport.pointAt(event.position())).s);
        if (std::exchange(joint_, joint) != joint) {
            preview([joint](edit::Draft& draft) { edit::movePieces(draft, joint); });
        }
    }
    void drop() override { document.commitDrag(Text::tr("Move Pieces")); }
    void click() override {
        if (onClick_) {
            document.select(selecting(document.draft().selection, *onClick_));
        }
    }

private:
    std::size_t piece_;
    std::optional<std::vector<std::size_t>> onClick_;
    std::optional<std::size_t> joint_;
};

/// Selects the pieces whose middles are in a rectangle.
class BandSelect : public EditGesture {
public:
    explicit BandSelect(const Press& press)
        : EditGesture(press), band_(press.event.position(), QSizeF(0, 0)) {}

    void drag(const QMouseEvent& event) override { band_.setBottomRight(event.position()); }
    void drop() override {
        std::vector<std::size_t> pieces;
        for (std::size_t i = 0; i < drawing.ownLayout().size(); ++i) {
            if (band().contains(
                    viewport.pixelOf(drawing.at(drawing.layout()[i].s + drawing.layout()[i].length / 2)))) {
                pieces.push_back(i);
            }
        }
        document.select(selecting(document.draft().selection, pieces));
    }
    QRectF band() const override { return band_.normalized(); }

private:
    QRectF band_;
};

std::optional<edit::Selection> sectionUnder(const Press& press) {
    return ui::sectionUnder(press.document.draft(), press.drawings, press.viewport, press.event.position());
}

} // namespace

std::unique_ptr<Gesture> gestureFor(const Press& press) {
    const edit::Draft& draft = press.document.draft();
    const QPointF pixel = press.event.position();
    if (press.event.button() != Qt::LeftButton || !draft.hasTrack()) {
        return nullptr;
    }
    const edit::Drawing& drawing = press.drawings[draft.selection.track];
    if (const auto knob = knobAt(knobsOf(draft, drawing, press.viewport), pixel)) {
        return std::make_unique<HandleDrag>(press, *knob);
    }
    if (draft.track().hasPlan()) {
        return planGestureFor(press);
    }
    if (const auto piece = pieceAt(draft.track(), drawing, press.viewport, pixel)) {
        return std::make_unique<PieceDrag>(press, *piece);
    }
    if (press.event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        return std::make_unique<BandSelect>(press);
    }
    return roomGestureFor(press);
}

std::unique_ptr<Gesture> panFor(const Press& press) {
    const edit::Selection nothing = selecting(press.document.draft().selection, {});
    return std::make_unique<Pan>(press, press.event.button() == Qt::LeftButton
                                            ? std::optional(sectionUnder(press).value_or(nothing))
                                            : std::nullopt);
}

void selectForMenu(const Press& press) {
    edit::Selection now = press.document.draft().selection;
    if (const auto grip = now.track < press.drawings.size()
                              ? planGripAt(press.document.draft(), press.drawings[now.track], press.viewport,
                                           press.event.position())
                              : std::nullopt) {
        now = selecting(now, {});
        now.point = grip->point;
        press.document.select(now);
        return;
    }
    const edit::Selection under = sectionUnder(press).value_or(selecting(now, {}));
    if (under.track != now.track || under.pieces.empty() ||
        !std::ranges::includes(now.pieces, under.pieces)) {
        press.document.select(under);
    }
}

bool openBridgeAt(const Press& press) {
    const edit::Draft& draft = press.document.committed();
    const std::optional<edit::Selection> under = sectionUnder(press);
    for (const std::size_t piece : under ? under->pieces : std::vector<std::size_t>()) {
        if (const auto* crossing =
                std::get_if<Crossing>(&draft.scene.tracks[under->track].pieces[piece].shape)) {
            press.document.select(edit::selectingBridge(draft, crossing->deck));
            return true;
        }
    }
    return false;
}

std::optional<edit::Selection> sectionUnder(const edit::Draft& draft, std::span<const edit::Drawing> drawings,
                                            const Viewport& viewport, QPointF pixel) {
    std::optional<edit::Selection> found;
    for (std::size_t track = 0; track < drawings.size(); ++track) {
        const bool own = track == draft.selection.track;
        if (const auto piece = own || !found
                                   ? pieceAt(draft.scene.tracks[track], drawings[track], viewport, pixel)
                                   : std::nullopt) {
            found = selecting(own ? draft.selection : edit::Selection{.track = track},
                              edit::sectionAt(drawings[track].ownLayout(), *piece).indices());
        }
    }
    return found;
}

std::optional<std::size_t> pieceAt(const TrackSpec& track, const edit::Drawing& drawing,
                                   const Viewport& viewport, QPointF pixel) {
    const edit::DrawnPlace place = drawing.nearest(viewport.pointAt(pixel));
    const bool hit =
        place.distance * viewport.scale <= TrackRibbon{track, drawing, viewport}.width() / 2 + kPieceReach;
    return hit && place.piece < track.pieces.size() ? std::optional(place.piece) : std::nullopt;
}

edit::Selection selecting(edit::Selection selection, std::vector<std::size_t> pieces) {
    std::ranges::sort(pieces);
    selection.subject = pieces.empty() ? edit::Subject::Track : edit::Subject::Pieces;
    selection.pieces = std::move(pieces);
    selection.parts.reset();
    selection.point.reset();
    return selection;
}

} // namespace trackyard::ui
