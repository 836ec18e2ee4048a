#include "ui/track_editor/planet_row.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace trackyard::ui {
namespace {

constexpr int kGlobeSize = 22; ///< px

QPixmap globeOf(Planet planet, double pixelRatio) {
    constexpr std::array<std::array<QRgb, 2>, 4> kColours{
        {{0x2f7fe0, 0x4cb86a}, {0xc9ccd4, 0x8f939e}, {0xd9603b, 0x9c3f26}, {0xe6c08c, 0xb4744a}}};
    const auto [base, marks] = kColours.at(static_cast<std::size_t>(planet));
    QPixmap globe(QSize(kGlobeSize, kGlobeSize) * pixelRatio);
    globe.setDevicePixelRatio(pixelRatio);
    globe.fill(Qt::transparent);
    QPainter painter(&globe);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(base));
    painter.drawEllipse(1, 1, kGlobeSize - 2, kGlobeSize - 2);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.setBrush(QColor(marks));
    const std::array bands{QRect(-4, 5, 30, 3), QRect(-4, 11, 30, 2), QRect(-4, 15, 30, 3)};
    const std::array patches{QRect(4, 4, 8, 7), QRect(12, 11, 7, 6), QRect(6, 15, 4, 3)};
    for (const QRect& mark : planet == Planet::Jupiter ? bands : patches) {
        painter.drawEllipse(mark);
    }
    return globe;
}

} // namespace

QList<QAction*> planetActions(Document& document, QWidget* owner) {
    QList<QAction*> actions;
    const QStringList names{Text::tr("Earth"), Text::tr("Moon"), Text::tr("Mars"), Text::tr("Jupiter")};
    for (std::size_t i = 0; i < kPlanets.size(); ++i) {
        const auto planet = static_cast<Planet>(i);
        auto* action =
            new QAction(globeOf(planet, owner->devicePixelRatioF()), names.at(static_cast<int>(i)), owner);
        actions << action;
        action->setToolTip(Text::tr("Its gravity, its air and its sky"));
        action->setCheckable(true);
        const auto refresh = [action, planet, &document] {
            action->setChecked(planetOf(document.committed().scene.world) == planet);
        };
        QObject::connect(action, &QAction::triggered, owner, [action, planet, refresh, &document] {
            document.edit(Text::tr("Go to %1").arg(action->text()),
                          [planet](edit::Draft& draft) { moveTo(draft.scene.world, planet); });
            refresh();
        });
        QObject::connect(&document, &Document::changed, action, refresh);
        refresh();
    }
    return actions;
}

PlanetRow::PlanetRow(Document& document) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 3);
    row->setSpacing(3);
    for (QAction* action : planetActions(document, this)) {
        action->setObjectName(toQString(kPlanets.at(static_cast<std::size_t>(row->count()))));
        QToolButton* button = newButton(action, Qt::ToolButtonTextUnderIcon);
        button->setProperty("tile", true);
        button->setIconSize({kGlobeSize, kGlobeSize});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button);
    }
}

} // namespace trackyard::ui
