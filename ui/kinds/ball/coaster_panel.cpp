#include "ui/kinds/ball/coaster_panel.h"

#include "edit/curve_edits.h"
#include "edit/drawing.h"
#include "kinds/ball/edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QLocale>
#include <QPainter>
#include <QToolButton>

namespace trackyard::ui {
namespace {

constexpr QSize kShapeSize(44, 30);
constexpr std::string_view kShapePrefix = "coaster-"; ///< of the ids of the shipped scenes that are shapes

QPixmap pictureOf(const TrackSpec& track, double pixelRatio) {
    const edit::Drawing drawing(track, edit::View::Profile);
    const Box& box = drawing.bounds();
    const double scale = std::min((kShapeSize.width() - 4) / (box.high.x - box.low.x),
                                  (kShapeSize.height() - 4) / (box.high.y - box.low.y));
    QPolygonF line;
    for (const edit::DrawnPoint& point : drawing.points(0)) {
        line << QRectF({}, kShapeSize).center() +
                    scale * QPointF(point.at.x - box.centre().x, box.centre().y - point.at.y);
    }
    QPixmap picture(kShapeSize * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x3b86e0), 1.8));
    painter.drawPolyline(line);
    return picture;
}

QToolButton* newTile(const QString& text, std::string_view name) {
    auto* button = new QToolButton;
    button->setObjectName(toQString(name));
    button->setProperty("bar", true);
    button->setText(text);
    button->setStyleSheet(QStringLiteral("padding: 3px 0"));
    button->setFont(scaledFont(button->font(), 0.85));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

/// A multiple of π is shown as one.
QString endText(double t) {
    const double turns = t / kPi;
    return t != 0 && turns == std::round(turns) ? QStringLiteral("%1*pi").arg(turns)
                                                : QString::number(t, 'g', QLocale::FloatingPointShortest);
}

} // namespace

CoasterPanel::CoasterPanel(const Library& library, Document& document)
    : library_(library), document_(document), shapeButtons_(new QButtonGroup(this)),

      byHand_(newAction(this, {"by-hand", tr("Draw by &Hand"), Qt::CTRL | Qt::Key_H,
                               tr("Turn the curve into points that can be dragged in the view")})),
      addBall_(newAction(this, {"ball", tr("Add a &Ball"), Qt::CTRL | Qt::Key_B})),
      x_(newBox("curve-x", tr("x(t)"))), y_(newBox("curve-y", tr("y(t)"))), z_(newBox("curve-z", tr("z(t)"))),
      from_(newBox("curve-from", tr("First t"))), to_(newBox("curve-to", tr("Last t"))),
      closed_(new QCheckBox(tr("Closed"))), note_(newLabel()) {
    note_->setObjectName(QStringLiteral("curveNote"));
    note_->setWordWrap(true);
    note_->setFont(scaledFont(font(), 0.92));
    byHand_->setIconText(tr("By Hand"));
    addBall_->setIconText(tr("Add Ball"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(newButton(byHand_));
    buttons->addWidget(newButton(addBall_));
    buttons->addStretch();

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->setSpacing(4);
    layout->addLayout(newShapes());
    layout->addWidget(formulas_ = newFormulas());
    layout->addWidget(note_);
    layout->addLayout(buttons);
    layout->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus); // or a click on a button would end up in a formula
    setFocusProxy(x_);

    connect(byHand_, &QAction::triggered, this,
            [this] { document_.edit(tr("Draw by Hand"), edit::convertToPoints); });
    connect(addBall_, &QAction::triggered, this, [this] { document_.edit(tr("Add a Ball"), edit::addBall); });
    connect(&document, &Document::dragEnded, this, [this] { typing_ = false; });
    connect(&document, &Document::opened, this,
            [this] { shown_ = CurveSpec{.to = 0}; }); // which no scene has
    connect(&document, &Document::changed, this, &CoasterPanel::refresh);
    connect(&document, &Document::refused, this, &CoasterPanel::showProblem);
    shown_ = CurveSpec{.to = 0};
    refresh();
}

QLayout* CoasterPanel::newShapes() {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (const ShippedScene& scene : library_.scenes()) {
        if (scene.id.starts_with(kShapePrefix)) {
            const int place = static_cast<int>(shapes_.size());
            QString word = toQString(scene.id.substr(kShapePrefix.size()));
            word[0] = word[0].toUpper();
            QToolButton* button = newTile(translated(word.toStdString()), scene.id);
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setIconSize(kShapeSize);
            button->setToolTip(tr("<qt>Gives a curve this shape. Beside a track of pieces, it opens the "
                                  "shape's own scene.</qt>"));
            grid->addWidget(button, place / 3, place % 3);
            shapeButtons_->addButton(button, place);
            shapes_.push_back(scene);
        }
    }
    connect(shapeButtons_, &QButtonGroup::idClicked, this,
            [this](int shape) { chooseShape(shapes_.at(static_cast<std::size_t>(shape))); });
    return grid;
}

QLineEdit* CoasterPanel::newBox(const char* name, const QString& accessibleName) const {
    auto* box = new QLineEdit;
    box->setObjectName(QLatin1String(name));
    box->setAccessibleName(accessibleName);
    box->setMinimumWidth(36);
    connect(box, &QLineEdit::textEdited, this, &CoasterPanel::preview);
    connect(box, &QLineEdit::editingFinished, this, &CoasterPanel::commit);
    return box;
}

QWidget* CoasterPanel::newFormulas() {
    auto* formulas = new QWidget;
    auto* grid = new QGridLayout(formulas);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    int row = 0;
    for (QLineEdit* box : {x_, y_, z_}) {
        box->setToolTip(
            tr("<qt>A formula in t, in metres: + − * / ^, sin, cos, exp, sqrt, pi, and t&lt;1 ? a : b</qt>"));
        grid->addWidget(newLabel(box->accessibleName()), row, 0);
        grid->addWidget(box, row++, 1, 1, 4);
    }
    x_->setPlaceholderText(tr("such as t"));
    y_->setPlaceholderText(tr("such as 1 + t^2"));
    z_->setPlaceholderText(QStringLiteral("0"));
    closed_->setObjectName(QStringLiteral("curve-closed"));
    grid->addWidget(newLabel(tr("t")), row, 0);
    grid->addWidget(from_, row, 1);
    grid->addWidget(newLabel(tr("to")), row, 2);
    grid->addWidget(to_, row, 3);
    grid->addWidget(closed_, row, 4);
    connect(closed_, &QCheckBox::clicked, this, [this] {
        preview();
        commit();
    });
    return formulas;
}

/// The pictures are drawn when they are first needed, so that they cost nothing at start-up.
void CoasterPanel::showEvent(QShowEvent* /*event*/) {
    for (std::size_t i = 0; i < shapes_.size(); ++i) {
        if (QAbstractButton* button = shapeButtons_->button(static_cast<int>(i)); button->icon().isNull()) {
            button->setIcon(pictureOf(library_.read(shapes_[i]).tracks.at(0), devicePixelRatioF()));
        }
    }
}

void CoasterPanel::chooseShape(const ShippedScene& shape) {
    if (const edit::Draft& now = document_.committed(); now.hasTrack() && !now.track().pieces.empty()) {
        emit sceneWanted(QString::fromStdString(shape.file.string()));
        return;
    }
    shown_ = CurveSpec{.to = 0};
    document_.edit(tr("Change the Shape"), [&](edit::Draft& draft) {
        edit::takeShape(draft, library_.read(shape));
        if (std::ranges::count(library_.scenes(), draft.scene.title, &ShippedScene::title) >
            0) { // not the user's own words
            draft.scene.title = shape.title;
            draft.scene.description = shape.description;
        }
    });
    refresh();
    emit shapeChanged();
}

CurveSpec CoasterPanel::typedCurve() const {
    const auto text = [](const QLineEdit* box) { return box->text().trimmed().toStdString(); };
    CurveSpec curve{
        text(x_), text(y_), text(z_), constantIn(text(from_)), constantIn(text(to_)), closed_->isChecked()};
    if (shown_ && !shown_->points.empty() && (curve.x + curve.y + curve.z).empty()) {
        return {.closed = curve.closed, .points = shown_->points};
    }
    return curve;
}

/// While the text is not a curve, the last one that was stays on show.
void CoasterPanel::preview() {
    try {
        edit::Draft next = document_.committed();
        edit::setCurve(next, typedCurve());
        if (!typing_) {
            document_.beginDrag();
            typing_ = true;
        }
        document_.preview([&](edit::Draft& draft) { draft = next; });
        setTone(*note_, Tone::Muted);
        note_->setText(tr("Press Enter to keep it."));
    } catch (const InputError& error) {
        showProblem(QString::fromUtf8(error.what()) + u'.' +
                    (typing_ ? tr(" The view has the last curve that worked.") : QString()));
    }
}

void CoasterPanel::commit() {
    if (!typing_) {
        return;
    }
    if (note_->property("tone").toInt() == static_cast<int>(Tone::Warning)) {
        document_.cancelDrag(); // the text stays, to be mended
    } else {
        document_.commitDrag(tr("Change the Curve"));
    }
}

void CoasterPanel::showProblem(const QString& problem) {
    const bool startsWithName = problem.mid(1, 1) == u'(' || problem.mid(1, 1) == u' '; // such as x(t)
    note_->setText(startsWithName ? problem : sentence(problem.toStdString()));
    setTone(*note_, Tone::Warning);
    ensureWidgetVisible(note_, 0, 0);
}

void CoasterPanel::refresh() {
    const edit::Draft& draft = document_.committed();
    const std::optional<CurveSpec> curve = draft.hasTrack() ? draft.track().curve : std::nullopt;
    const bool open = draft.hasTrack() && draft.track().pieces.empty() && !draft.track().hasPlan();
    const bool wasOpen = formulas_->isEnabled();
    formulas_->setEnabled(open);
    byHand_->setEnabled(curve && curve->hasFormulas());
    if (std::exchange(shown_, curve) == curve && open == wasOpen) {
        return;
    }
    const CurveSpec spec = curve.value_or(CurveSpec{.from = -1});
    for (const auto& [box, text] : {std::pair{x_, toQString(spec.x)},
                                    {y_, toQString(spec.y)},
                                    {z_, toQString(spec.z)},
                                    {from_, endText(spec.from)},
                                    {to_, endText(spec.to)}}) {
        if (box->text().trimmed() != text) {
            box->setText(text);
            box->setCursorPosition(0);
        }
    }
    closed_->setChecked(spec.closed);
    setTone(*note_, Tone::Muted);
    if (!spec.points.empty()) {
        note_->setText(
            tr("Drag the points in the view. A double click adds one, and a right click removes one."));
    } else {
        note_->setText(
            open ? tr("The curve is drawn as you type.")
                 : tr("This track is made of pieces. Pick a shape, or add a track for your own formulas."));
    }
}

} // namespace trackyard::ui
