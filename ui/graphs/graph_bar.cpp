#include "ui/graphs/graph_bar.h"

#include "ui/graphs/curves.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QLineEdit>

namespace trackyard::ui {

QString nameOf(GraphKind kind) {
    switch (kind) {
    case GraphKind::Time: break;
    case GraphKind::Stack: return GraphBar::tr("Stacked");
    case GraphKind::XY: return GraphBar::tr("X-Y");
    case GraphKind::Energy: return GraphBar::tr("Energy");
    case GraphKind::Gain: return GraphBar::tr("Time gained");
    }
    return GraphBar::tr("Time");
}

GraphBar::GraphBar(const QList<QAction*>& own, const GraphActions& shared)
    : spare_(own.mid(1)), kind_(new QComboBox), body_(new QComboBox), formula_(new QLineEdit),
      channels_(newButton(shared.channels)) {
    kind_->setObjectName(QStringLiteral("kind"));
    kind_->setAccessibleName(tr("Kind of graph"));
    kind_->setMinimumWidth(60);
    for (std::size_t i = 0; i < kGraphKindWords.size(); ++i) {
        kind_->addItem(nameOf(static_cast<GraphKind>(i)));
    }
    body_->setObjectName(QStringLiteral("energyBody"));
    body_->setAccessibleName(tr("Whose energy"));
    body_->setMinimumWidth(60);
    formula_->setObjectName(QStringLiteral("formula"));
    formula_->setAccessibleName(tr("Formula to plot"));
    formula_->setPlaceholderText(tr("Add a formula: deriv(each.speed)"));
    formula_->setToolTip(
        tr("<qt>Channels such as red.speed, each.y or energy.kinetic, with + − * / ^, sqrt, abs, min, max, "
           "t, deriv( ) and integ( ). Start with x = to set the x axis, and end with # and a name to name "
           "the curve.</qt>"));
    formula_->setMinimumWidth(40);
    formula_->setAcceptDrops(false);
    formula_->installEventFilter(this);
    connect(kind_, &QComboBox::activated, this,
            [this](int item) { emit kindChosen(static_cast<GraphKind>(item)); });
    connect(body_, &QComboBox::activated, this,
            [this] { emit bodyChosen(body_->currentData().toString().toStdString()); });
    connect(formula_, &QLineEdit::textEdited, this, &GraphBar::formulaEdited);
    connect(formula_, &QLineEdit::returnPressed, this,
            [this] { emit formulaEntered(formula_->text().trimmed()); });
    setFocusProxy(formula_);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(kind_);
    layout->addWidget(channels_);
    layout->addWidget(formula_, 1);
    layout->addWidget(body_, 1);
    layout->addWidget(
        newMenuButton(shared.data, "measurements", tr("Lay your own measurements over the graph"), this));
    for (QAction* action : own) {
        layout->addWidget(newButton(action, Qt::ToolButtonIconOnly));
    }
    layout->addWidget(newButton(shared.enlarge, Qt::ToolButtonIconOnly));
    layout->addWidget(newMenuButton(shared.exports, "save", tr("Export or print the graph"), this));
    layout->addWidget(newButton(shared.add, Qt::ToolButtonIconOnly));
    for (const QToolButton* button : findChildren<QToolButton*>()) {
        connect(button, &QToolButton::pressed, this, &GraphBar::used);
    }
}

void GraphBar::showSpec(const GraphSpec& spec, const Scene& scene) {
    const bool energy = spec.kind == GraphKind::Energy;
    kind_->setCurrentIndex(static_cast<int>(spec.kind));
    body_->clear();
    body_->addItem(scene.bodyCount() == 1 ? bodyName(scene, 0) : tr("All bodies together"),
                   QStringLiteral("energy"));
    for (std::size_t body = 0; energy && scene.bodyCount() > 1 && body < scene.bodyCount(); ++body) {
        body_->addItem(bodyName(scene, body), toQString(bodyIds(scene)[body]));
    }
    const std::optional<std::size_t> body = energyBodyOf(spec, scene);
    body_->setCurrentIndex(body && energy ? static_cast<int>(*body) + 1 : 0);
    body_->setVisible(energy);
    formula_->setVisible(!energy);
    fitButtons(formula_->hasFocus());
}

void GraphBar::clearFormula() {
    formula_->clear();
}

void GraphBar::resizeEvent(QResizeEvent* /*event*/) {
    fitButtons(formula_->hasFocus());
}

void GraphBar::fitButtons(bool typing) {
    constexpr int kRoomy = 540; // px
    for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
        const bool hasUse = button != channels_ || body_->isHidden();
        button->setVisible(hasUse &&
                           (width() >= kRoomy || !(typing || spare_.contains(button->defaultAction()))));
    }
}

bool GraphBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::FocusIn) {
        fitButtons(event->type() == QEvent::FocusIn);
    }
    return false;
}

} // namespace trackyard::ui
