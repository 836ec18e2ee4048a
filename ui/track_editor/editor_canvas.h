#pragma once

#include "ui/document/forecast.h"
#include "ui/render/tags.h"
#include "ui/track_editor/gestures.h"

#include <QWidget>

namespace trackyard::ui {

/// The tracks as a profile or a plan, to be shaped with the mouse.
class EditorCanvas : public QWidget {
    Q_OBJECT

public:
    EditorCanvas(Document& document, const Forecast& forecast);

    edit::View view() const { return view_; }
    const Viewport& viewport() const { return viewport_; }
    /// Of the selected track. Null if there is none.
    const edit::Drawing* drawing() const;
    std::vector<Knob> knobs() const;

    const std::optional<edit::Handle>& lit() const { return lit_; }
    /// Whether a mouse button is down on it.
    bool busy() const { return gesture_ != nullptr; }

    void light(const std::optional<edit::Handle>& handle);
    /// Ends any press or drag without an edit. Returns whether there was one.
    bool abandon();
    void zoom(double factor, QPointF pivot);
    /// Pans, if need be, until what is at this pixel is in sight.
    void reveal(QPointF pixel);
    void setView(edit::View view);
    /// Shows the whole track with room to build on, and goes on doing so until it is panned or zoomed.
    void fit();
    QSize sizeHint() const override { return {560, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void redraw();
    void hover(QPointF pixel);
    std::vector<Tag> addSelectedTrack(Canvas& canvas) const;

    Document& document_;
    const Forecast& forecast_;
    edit::View view_ = edit::View::Profile;
    Viewport viewport_;
    bool fitted_ = true;

    std::vector<edit::Drawing> drawings_;
    std::vector<TrackSpec> drawn_; ///< what each drawing is of, so that only those that change are made again

    std::unique_ptr<Gesture> gesture_;
    std::optional<QPointF> pressedAt_; ///< until the pointer has moved far enough to mean a drag
    std::optional<edit::Handle> lit_;  ///< under the pointer, being dragged, or chosen with the keys
};

} // namespace trackyard::ui
