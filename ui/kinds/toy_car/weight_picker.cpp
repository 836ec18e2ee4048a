#include "ui/kinds/toy_car/weight_picker.h"

#include "ui/kinds/toy_car/drawable.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/scene_path.h"
#include <QMouseEvent>

namespace trackyard::ui {
namespace {

constexpr double kWeightMark = 8; ///< px, in radius

/// The engineer's sign for a centre of mass.
void paintWeightMark(QPainter& painter, QPointF centre) {
    const QRectF disc(centre - QPointF(kWeightMark, kWeightMark), QSizeF(2 * kWeightMark, 2 * kWeightMark));
    painter.setPen(QPen(Qt::white, 4));
    painter.setBrush(QColor(0xffd21f));
    painter.drawEllipse(disc);
    painter.setPen(QPen(Qt::black, 1.2));
    painter.drawEllipse(disc);
    painter.setBrush(Qt::black);
    painter.drawPie(disc, 0, 90 * 16);
    painter.drawPie(disc, 180 * 16, 90 * 16);
}

} // namespace

WeightPicker::WeightPicker(Document& document) : document_(document) {
    setObjectName(QStringLiteral("weight-picker"));
    setAccessibleName(tr("Where the weight is"));
    setCursor(Qt::SizeAllCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

const Rider* WeightPicker::rider() const {
    const edit::Draft& draft = document_.committed();
    return draft.selection.rider && draft.rider().vehicle.spec.is<toy_car::Spec>() ? &draft.rider() : nullptr;
}

QPointF WeightPicker::origin() const {
    return {width() / 2.0, height() - 2.0 * fontMetrics().height() - kWeightMark};
}

double WeightPicker::scale() const {
    const double length = rider()->vehicle.spec.as<toy_car::Spec>().properties.overallLength();
    return std::min((width() - 24) / length, (origin().y() - 6) / 0.031);
}

void WeightPicker::paintEvent(QPaintEvent* /*event*/) {
    if (rider() == nullptr) {
        return;
    }
    const auto& spec = rider()->vehicle.spec.as<toy_car::Spec>();
    const toy_car::Properties& own = spec.properties;
    const CarMesh mesh(spec, paintOf(document_.committed().scene, *document_.committed().selection.rider));
    QPainter painter(this);
    Canvas canvas(painter, size());
    addCarSeenBy(canvas,
                 {{.target = {0, (origin().y() - height() / 2.0) / scale(), 0}, .scale = scale()}, size()},
                 mesh);
    canvas.paint();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xff8a1e), 3));
    painter.drawLine(QLineF(4, origin().y() + 1.5, width() - 4, origin().y() + 1.5));
    painter.setFont(scaledFont(font(), 0.9));
    painter.setPen(theme().text);
    const QRectF row(0, origin().y() + 4, width(), fontMetrics().height());
    for (const double side : own.hasAxles() ? std::vector{-1.0, 1.0} : std::vector<double>()) {
        painter.drawText(row.translated(side * scale() * mesh.halfWheelbase, 0), Qt::AlignCenter,
                         roundQuantity(own.mass * (side > 0 ? own.frontShare : 1 - own.frontShare),
                                       Unit::Kilogram, 3, "g"));
    }
    painter.setPen(theme().mutedText);
    painter.drawText(own.hasAxles() ? row.translated(0, row.height())
                                    : row.adjusted(0, kWeightMark - 2, 0, row.height() + kWeightMark),
                     Qt::AlignCenter | Qt::TextWordWrap,
                     own.hasAxles()
                         ? tr("Drag it: %1 ahead of the rear axle")
                               .arg(roundQuantity(own.frontShare * own.wheelbase, Unit::Metre, 3, "mm"))
                         : tr("This car is a point mass. Drag its weight to give it two axles."));
    paintWeightMark(
        painter,
        origin() + scale() * (own.hasAxles() ? QPointF((own.frontShare - 0.5) * own.wheelbase, -own.comHeight)
                                             : QPointF()));
}

void WeightPicker::mousePressEvent(QMouseEvent* event) {
    document_.beginSlide();
    mouseMoveEvent(event);
}

void WeightPicker::mouseMoveEvent(QMouseEvent* event) {
    if (rider() == nullptr || !event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    const CarMesh mesh(rider()->vehicle.spec.as<toy_car::Spec>(), Qt::gray);
    const QPointF at = (event->position() - origin()) / scale();
    const double wheelbase = std::round(2e5 * mesh.halfWheelbase) / 1e5;
    const std::string path = rider()->id + '.';
    const bool hadAxles = rider()->vehicle.spec.as<toy_car::Spec>().properties.hasAxles();
    document_.edit(tr("Move the Weight"), [&](edit::Draft& draft) {
        if (!hadAxles) {
            setParameter(draft.scene, path + "wheelbase", wheelbase);
        }
        setParameter(draft.scene, path + "front_share",
                     std::clamp(std::round(100 * (0.5 + at.x() / wheelbase)) / 100, 0.02, 0.98));
        setParameter(draft.scene, path + "com_height",
                     std::round(2e3 * std::clamp(-at.y(), 0.0, mesh.height)) / 2e3);
    });
}

void WeightPicker::mouseReleaseEvent(QMouseEvent* /*event*/) {
    document_.endSlide();
}

} // namespace trackyard::ui
