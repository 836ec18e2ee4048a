#pragma once

#include "edit/draft.h"
#include "kinds/bridge/snapping.h"
#include "kinds/bridge/survey.h"
#include "ui/kinds/bridge/marks.h"
#include "ui/track_editor/viewport.h"

namespace trackyard::ui {

/// The open bridge as an engineer's drawing, coloured by its survey.
class BridgeSheet {
public:
    BridgeSheet(const edit::Draft& draft, const edit::Survey& survey, const Viewport& viewport);

    std::optional<BridgePart> partAt(QPointF pixel) const { return partNear(pixel, pixels_, ends_); }
    /// The nodes in a rectangle, and the members whose middles are.
    edit::Parts partsIn(const QRectF& area) const;

    /// Returns the labels that go over it.
    std::vector<Tag> add(Canvas& canvas, const std::optional<BridgePart>& pointedAt, bool withMoments) const;
    /// The lines that the pen is held to.
    void addGuides(Canvas& canvas, const edit::PenPlace& snap) const;

private:
    void addGrid(Canvas& canvas) const;
    void addTrack(Canvas& canvas) const;
    void addMembers(Canvas& canvas) const;
    void addNode(Canvas& canvas, std::size_t node, std::vector<Tag>& tags) const;
    void addFolding(Canvas& canvas) const;
    Tag tagOf(const BridgePart& part) const;
    void addRules(Canvas& canvas, std::vector<Tag>& tags) const;
    void addMoments(Canvas& canvas, std::vector<Tag>& tags) const;
    void addLoading(Canvas& canvas, std::vector<Tag>& tags) const;
    bridge::Stress stressIn(std::size_t member) const;

    const edit::Draft& draft_;
    const bridge::Spec& spec_;
    const edit::Survey& survey_;
    const Viewport& viewport_;
    std::vector<bridge::Ends> ends_;
    std::vector<QPointF> pixels_; ///< of the nodes
};

} // namespace trackyard::ui
