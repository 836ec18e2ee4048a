#include "ui/kinds/bridge/bridge_canvas.h"

#include "core/quantity.h"
#include "kinds/bridge/edits.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/track_editor/paper.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace trackyard::ui {
namespace {

constexpr double kSnapReach = 9; ///< px
constexpr double kLeastDrag = 4; ///< px

bool draws(BridgeTool tool) {
    return tool == BridgeTool::Bar || tool == BridgeTool::Cable || tool == BridgeTool::Road;
}

std::vector<std::size_t> toggled(const std::vector<std::size_t>& a, const std::vector<std::size_t>& b) {
    std::vector<std::size_t> result;
    std::ranges::set_symmetric_difference(a, b, std::back_inserter(result));
    return result;
}

} // namespace

BridgeCanvas::BridgeCanvas(Document& document, const Surveyor& surveyor)
    : document_(document), surveyor_(surveyor) {
    setObjectName(QStringLiteral("bridgeCanvas"));
    setAccessibleName(tr("Bridge editor"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 120);
    viewport_.size = {560, 200};
    connect(&document, &Document::opened, this, &BridgeCanvas::fit);
    connect(&surveyor, &Surveyor::changed, this, &BridgeCanvas::followSurvey);
    for (const auto signal : {&Document::dragEnded, &Document::edited, &Document::opened}) {
        connect(&document, signal, this, [this] { press_.reset(); });
    }
}

void BridgeCanvas::followSurvey() {
    pointedAt_.reset();
    if (!isOpen()) {
        shown_.reset();
        return;
    }
    const auto isShown = [&](const bridge::Node& node) {
        return viewport_.rect().contains(viewport_.pixelOf(node.at));
    };
    if (const std::size_t now = document_.draft().selection.parts->bridge;
        std::exchange(shown_, now) != now ||
        (fitted_ && !document_.dragging() &&
         !std::ranges::all_of(edit::openBridge(document_.draft()).nodes, isShown))) {
        fit();
    }
    update();
}

void BridgeCanvas::setTool(BridgeTool tool, const bridge::Section& section) {
    tool_ = tool;
    section_ = section;
    pencil_.reset();
    setCursor(draws(tool) ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

void BridgeCanvas::showMoments(bool shown) {
    withMoments_ = shown;
    update();
}

void BridgeCanvas::fit() {
    if (!isOpen()) {
        return;
    }
    const double span = edit::spanOf(document_.draft().scene, document_.draft().selection.parts->bridge);
    Box box{
        {0, 0, 0},
        {span, std::min(span, edit::openBridge(document_.draft()).rules.height.value_or(0.14 * span)), 0}};
    for (const bridge::Node& node : edit::openBridge(document_.draft()).nodes) {
        box.add({node.at.x, node.at.y, 0});
    }
    viewport_.fit(box, viewport_.rect().marginsRemoved({kRulerWidth + 30, 30, 30, kRulerHeight + 36}));
    fitted_ = true;
    update();
}

edit::PenPlace BridgeCanvas::snapped(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    const edit::Draft& draft = document_.committed();
    const bool fine = modifiers.testFlag(Qt::ShiftModifier);
    return edit::snapOnBridge(draft, viewport_.pointAt(pixel), (fine ? 2 : kSnapReach) / viewport_.scale,
                              edit::gridOf(draft.scene, draft.selection.parts->bridge) / (fine ? 10 : 1));
}

void BridgeCanvas::select(edit::Parts parts, Qt::KeyboardModifiers modifiers) {
    edit::Selection selection = document_.committed().selection;
    if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        parts.nodes = toggled(selection.parts->nodes, parts.nodes);
        parts.members = toggled(selection.parts->members, parts.members);
    }
    selection.parts = std::move(parts);
    selection.subject = edit::Subject::Pieces;
    document_.select(selection);
}

void BridgeCanvas::pressToSelect(const QMouseEvent& event) {
    const edit::Parts now = *document_.committed().selection.parts;
    const std::optional<BridgePart> part = sheet().partAt(event.position());
    if (part) {
        const bool isNode = part->kind == BridgePart::Kind::Node;
        edit::Parts one{now.bridge};
        (isNode ? one.nodes : one.members).push_back(part->index);
        if (event.modifiers() != Qt::NoModifier ||
            !(isNode ? now.hasNode(part->index) : now.hasMember(part->index))) {
            select(one, event.modifiers());
        }
    }
    press_ = {part ? Press::Aim::Move : Press::Aim::Band, event.position(), event.position(),
              snapped(event.position(), {}).at};
}

/// Gives a node the tool's support or weight, or takes it away again.
void BridgeCanvas::fitNode(std::size_t node) {
    document_.edit(
        tool_ == BridgeTool::Weight ? tr("Hang a Weight") : tr("Change a Support"), [&](edit::Draft& draft) {
            bridge::Node& own = edit::openBridge(draft).nodes[node];
            const std::size_t index = draft.selection.parts->bridge;
            if (tool_ == BridgeTool::Weight) {
                own.mass =
                    own.mass > 0
                        ? 0
                        : roundDownNicely(edit::usualBrief(edit::surfaceOf(draft.scene, index)).load / 30);
            } else {
                const auto support =
                    tool_ == BridgeTool::Pin ? bridge::Support::Pin : bridge::Support::Roller;
                own.support = own.support == support ? bridge::Support::None : support;
            }
            draft.selection.parts = edit::Parts{index, {node}};
            draft.selection.subject = edit::Subject::Pieces;
            edit::mendBridge(draft);
        });
}

void BridgeCanvas::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(press_, std::nullopt) || !isOpen()) { // a second button gives up
        document_.cancelDrag();
        return;
    }
    const QPointF at = event->position();
    if (event->button() != Qt::LeftButton) {
        press_ = {Press::Aim::Pan, at, at};
    } else if (draws(tool_)) {
        press_ = {Press::Aim::Draw, at, at, snapped(at, event->modifiers()).at};
    } else if (tool_ == BridgeTool::Select) {
        pressToSelect(*event);
    } else if (const auto part = sheet().partAt(at); part && part->kind == BridgePart::Kind::Node) {
        fitNode(part->index);
    } else {
        emit document_.refused(tr("Click a joint: supports and weights go on joints."));
    }
}

void BridgeCanvas::drag(const QMouseEvent& event) {
    const bool edits = press_->aim == Press::Aim::Move || press_->aim == Press::Aim::Draw;
    const bool first = !std::exchange(press_->dragged, true);
    if (first && edits) {
        document_.beginDrag();
    }
    const QPointF last = std::exchange(press_->to, event.position());
    if (press_->aim == Press::Aim::Pan) {
        viewport_.pan(event.position() - last);
        fitted_ = false;
    }
    pencil_ = edits ? std::optional(snapped(event.position(), event.modifiers())) : std::nullopt;
    const Vec2 end = pencil_.value_or(edit::PenPlace()).at;
    if (edits && (std::exchange(press_->end, end) != end || first)) {
        document_.preview([&](edit::Draft& draft) {
            press_->aim == Press::Aim::Move
                ? edit::moveParts(draft, end - press_->start)
                : edit::drawMember(draft, press_->start, end, {section_, tool_ == BridgeTool::Road});
        });
    }
}

void BridgeCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!isOpen()) {
        return;
    }
    if (!press_) {
        pointedAt_ = sheet().partAt(event->position());
        pencil_ = draws(tool_) ? std::optional(snapped(event->position(), event->modifiers())) : std::nullopt;
    } else if (press_->dragged || (event->position() - press_->from).manhattanLength() >= kLeastDrag) {
        drag(*event);
    }
    update();
}

void BridgeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (!press || !isOpen()) {
        return;
    }
    pencil_.reset();
    if (press->aim == Press::Aim::Band) {
        select(sheet().partsIn(QRectF(press->from, press->to).normalized()), event->modifiers());
    } else if (press->aim != Press::Aim::Pan && press->dragged) {
        document_.commitDrag(press->aim == Press::Aim::Move ? tr("Move Joints") : tr("Draw a Member"));
    } else if (press->aim == Press::Aim::Draw) { // a click selects with any tool
        pressToSelect(*event);
        press_.reset();
    }
    update();
}

void BridgeCanvas::wheelEvent(QWheelEvent* event) {
    viewport_.zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    fitted_ = false;
    update();
}

void BridgeCanvas::keyPressEvent(QKeyEvent* event) {
    const QList<int> arrows{Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Down};
    const auto arrow = arrows.indexOf(event->key());
    if (isOpen() && event->key() == Qt::Key_Escape) {
        std::exchange(press_, std::nullopt) ? document_.cancelDrag()
                                            : select({document_.draft().selection.parts->bridge}, {});
    } else if (isOpen() && arrow >= 0 && !press_) {
        const Vec2 direction =
            std::array<Vec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}.at(static_cast<std::size_t>(arrow));
        document_.edit(tr("Move Joints"), [&](edit::Draft& draft) {
            const double grid = edit::gridOf(draft.scene, draft.selection.parts->bridge);
            edit::moveParts(draft,
                            (event->modifiers().testFlag(Qt::ShiftModifier) ? grid / 10 : grid) * direction);
        });
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool BridgeCanvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointedAt_.reset();
        pencil_.reset();
        update();
    }
    return QWidget::event(event);
}

void BridgeCanvas::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.size = size();
    if (fitted_) {
        fit();
    }
}

void BridgeCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (!isOpen()) {
        return;
    }
    const edit::Draft& draft = document_.draft();
    QPainter painter(this);
    Canvas canvas(painter, size());
    addPaper(canvas, viewport_, edit::View::Profile,
             edit::floorUnder(draft.scene, draft.selection.parts->bridge));
    if (pencil_) {
        sheet().addGuides(canvas, *pencil_);
    }
    std::vector<Tag> tags = sheet().add(canvas, press_ ? std::nullopt : pointedAt_, withMoments_);
    if (press_ && press_->aim == Press::Aim::Band) {
        canvas.fill(QRectF(press_->from, press_->to).normalized(), withAlpha(theme().accent, 50).rgba());
    } else if (press_ && press_->aim == Press::Aim::Draw && press_->dragged) {
        tags.insert(tags.begin(), {viewport_.pixelOf(press_->end) + QPointF(10, -8),
                                   {1, -1},
                                   lengthText(norm(press_->end - press_->start)),
                                   theme().accent});
    } else if (pencil_) {
        canvas.disc(viewport_.pixelOf(pencil_->at), 5, withAlpha(theme().accent, 170).rgba());
    }
    canvas.paint();
    painter.setFont(scaledFont(font(), 0.85));
    paintRulers(painter, viewport_);
    paintStressKey(painter, QPointF(width() - 4, painter.fontMetrics().ascent() + 4), Qt::AlignRight);
    painter.setFont(scaledFont(font(), 0.92));
    paintTags(painter, viewport_.rect(), tags);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

} // namespace trackyard::ui
