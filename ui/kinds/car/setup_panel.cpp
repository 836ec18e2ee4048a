#include "ui/kinds/car/setup_panel.h"

#include "edit/forms.h"
#include "kinds/car/edits.h"
#include "ui/kinds/car/balance_gauge.h"
#include "ui/kinds/car/gear_table.h"
#include "ui/kinds/car/torque_chart.h"
#include "ui/panels/rider_items.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/field_form.h"
#include "ui/widgets/table_dialog.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

QToolButton* newWideButton(QAction* action) {
    QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setStyleSheet(QStringLiteral("padding: 3px 0"));
    return button;
}

QLayout* newRow(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* action : actions) {
        row->addWidget(newWideButton(action));
    }
    return row;
}

/// The object name of the button for its kind.
QString presetNameOf(const car::Differential& differential) {
    if (differential.preload >= car::kLockedPreload) {
        return QStringLiteral("differential-locked");
    }
    return differential == car::Differential() ? QStringLiteral("differential-open")
                                               : QStringLiteral("differential-limited");
}

bool isLimited(const car::Differential& differential) {
    return differential.preload < car::kLockedPreload && differential != car::Differential();
}

/// A figure that the rider sets itself is neither.
std::optional<Source> sourceOf(const Scene& scene, const Rider& rider, const Field& field) {
    const GarageEntry* model = findEntry(scene.garage, rider.model);
    if (model == nullptr) {
        return std::nullopt;
    }
    Vehicle base = model->vehicle;
    const bool same = findField(fields(base), field.parameter.key).get() == field.get();
    return same ? std::optional(model->sourceOf(field.parameter.key)) : std::nullopt;
}

} // namespace

SetupPanel::SetupPanel(Document& document, QAction* drive, QAction* keep, const QList<QAction*>& graphs)
    : document_(document), script_(newAction(this, {"script", tr("S&cript…"), Qt::SHIFT | Qt::Key_D,
                                                    tr("Set the pedals, gears and steering by time")})),
      cars_(newRiderBox(tr("Car"))), section_(new QComboBox), scroller_(new QScrollArea),
      balance_(new BalanceGauge), note_(newLabel({}, Tone::Muted)) {
    section_->setObjectName(QStringLiteral("section"));
    section_->setAccessibleName(tr("Part of the car"));
    for (const auto& [name, group] : {std::pair{tr("Engine"), "engine."},
                                      {tr("Gears"), "gearbox."},
                                      {tr("Differential"), "differential."},
                                      {tr("Suspension"), "suspension."},
                                      {tr("Tires"), "tires."},
                                      {tr("Brakes"), "brakes."},
                                      {tr("Body"), "body."}}) {
        section_->addItem(name, QLatin1String(group));
    }
    cars_->setMinimumContentsLength(5);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    note_->setText(
        tr("This is for powered cars. Choose New → Road, or a scene under Start From → Powered Cars."));
    note_->setAlignment(Qt::AlignTop);
    note_->setWordWrap(true);
    note_->setFont(scaledFont(font(), 0.88));
    setFocusProxy(section_);

    auto* choices = new QHBoxLayout;
    choices->addWidget(cars_, 1);
    choices->addWidget(section_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 2, 0);
    layout->setSpacing(3);
    auto* graphMenu = new QMenu(this);
    graphMenu->addActions(graphs);
    auto* graph = new QAction(tr("Graph"), graphMenu);
    graph->setToolTip(tr("Graph the revs, the tires' slip or the drivetrain"));
    connect(graph, &QAction::triggered, this, [graphMenu] { graphMenu->popup(QCursor::pos()); });
    layout->addLayout(newRow({drive, script_, graph, keep}));
    layout->addLayout(choices);
    layout->addWidget(scroller_, 1);
    layout->addWidget(balance_);
    layout->addWidget(note_, 1);

    connect(script_, &QAction::triggered, this, &SetupPanel::editScript);
    connect(section_, &QComboBox::currentIndexChanged, this, &SetupPanel::refresh);
    connect(cars_, &QComboBox::activated, this, [this](int item) {
        const Scene& scene = document_.committed().scene;
        const auto rider = static_cast<std::size_t>(item);
        document_.select(
            {.track = trackOf(scene.riders[rider], scene), .rider = rider, .subject = edit::Subject::Rider});
    });
    connect(&document, &Document::opened, this, [this] {
        built_.clear();
        limited_.clear();
    });
    connect(&document, &Document::changed, this, &SetupPanel::refresh);
    refresh();
}

std::optional<std::size_t> SetupPanel::chosenCar() const {
    const std::optional<std::size_t> rider = edit::predictedRider(document_.committed());
    return rider && edit::isPowered(document_.committed().scene.riders[*rider].vehicle) ? rider
                                                                                        : std::nullopt;
}

Fields SetupPanel::fieldsOf(Vehicle& vehicle) const {
    const std::string group = section_->currentData().toString().toStdString();
    const bool allWheel = vehicle.spec.as<car::Spec>().drive == car::Drive::All;
    Fields table = fields(vehicle);
    std::erase_if(table, [&](const Field& field) {
        const std::string_view key = field.parameter.key;
        const bool belongs = key.starts_with(group) || (allWheel && key.starts_with("centre_" + group)) ||
                             (group == "body." && (key == "mass" || key == "payload"));
        return !belongs || key == "gearbox.ratios"; // those have a table of their own
    });
    return table;
}

void SetupPanel::change(const QString& name, const std::function<void(edit::Draft&)>& work) {
    document_.apply(name, [&](edit::Draft& draft) {
        const edit::Selection selection = draft.selection;
        draft.selection.rider = chosenCar();
        work(draft);
        draft.selection = selection;
    });
}

void SetupPanel::tryChange(const QString& name, const std::function<void(edit::Draft&)>& work) {
    try {
        change(name, work);
    } catch (const InputError& error) {
        emit document_.refused(sentence(error.what()));
    }
}

QLayout* SetupPanel::newDifferentialPresets() {
    QList<QAction*> presets;
    for (const auto& [name, kind] : {std::pair{tr("Open"), car::Differential()},
                                     {tr("Limited"), {50, 0.4, 0.2}},
                                     {tr("Locked"), {car::kLockedPreload}}}) {
        presets << new QAction(name, form_);
        presets.back()->setCheckable(true);
        presets.back()->setObjectName(presetNameOf(kind));
        connect(presets.back(), &QAction::triggered, this, [this, usual = kind] {
            const auto own = limited_.find(document_.committed().scene.riders[chosenCar().value()].id);
            const car::Differential values = isLimited(usual) && own != limited_.end() ? own->second : usual;
            tryChange(tr("Change the Differential"), [&](edit::Draft& draft) {
                edit::vehicleForm(draft).set(draft, "differential.preload", values.preload);
                edit::vehicleForm(draft).set(draft, "differential.lock_drive", values.lockDrive);
                edit::vehicleForm(draft).set(draft, "differential.lock_coast", values.lockCoast);
            });
            refresh();
        });
    }
    return newRow(presets);
}

void SetupPanel::addGears(QLayout& page) {
    page.addWidget(gearChart_ = new GearChart);
    page.addWidget(gears_ = new GearTable);
    connect(gears_, &GearTable::refused, &document_, &Document::refused);
    connect(gears_, &GearTable::ratiosWanted, this, [this](const std::vector<double>& ratios) {
        tryChange(tr("Change the Gears"),
                  [&](edit::Draft& draft) { edit::vehicleForm(draft).set(draft, "gearbox.ratios", ratios); });
    });
}

void SetupPanel::showBalance(const Scene& scene, const Rider& rider) {
    const GarageEntry* model = findEntry(scene.garage, rider.model);
    if (!balance_->isHidden()) {
        balance_->setCar(rider.vehicle.spec.as<car::Spec>(),
                         model != nullptr ? std::optional(model->vehicle.spec.as<car::Spec>())
                                          : std::nullopt);
    }
}

void SetupPanel::editScript() {
    const auto& spec = document_.committed().scene.riders[chosenCar().value()].vehicle.spec.as<car::Spec>();
    const auto keep = [this](const TableDialog::Rows& rows) {
        const std::vector<car::Cue> cues = cuesIn<car::Cue>(rows);
        change(tr("Change the Script"), [&](edit::Draft& draft) {
            draft.scene.riders[*draft.selection.rider].vehicle.spec.as<car::Spec>().controls = cues;
            edit::vehicleForm(draft).set(draft, "driver", cues.empty() ? "auto" : "script");
        });
    };
    car::Cue blank;
    newScriptDialog(
        fields(blank),
        rowsOf(spec.controls.empty() ? std::vector{car::Cue{.throttle = 0.5, .gear = 1}} : spec.controls),
        tr("Pedals go from 0 to 1, and steering from -1 (right) to 1. Gear 0 is neutral, and -1 reverse."),
        keep, this)
        ->open();
}

void SetupPanel::rebuild(Vehicle& vehicle) {
    if (form_ != nullptr) {
        form_->retire();
        scroller_->takeWidget()->deleteLater(); // one of its boxes may be the caller
    }
    form_ = new FieldForm(fieldsOf(vehicle), [this](const Parameter& parameter, const Value& value) {
        change(tr("Change %1").arg(translated(parameter.label)), [&](edit::Draft& draft) {
            edit::vehicleForm(draft).set(draft, std::string(parameter.key), value);
        });
    });
    connect(form_, &FieldForm::slideBegan, &document_, &Document::beginSlide);
    connect(form_, &FieldForm::slideEnded, &document_, &Document::endSlide);
    connect(form_, &FieldForm::menuWanted, this, [this](const std::string& key, QMenu* menu) {
        emit menuWanted(document_.committed().scene.riders.at(chosenCar().value()).id + '.' + key, menu);
    });
    chart_ = section_->currentData() == QLatin1String("engine.") ? new TorqueChart : nullptr;
    gearChart_ = nullptr;
    gears_ = nullptr;
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 2, 3, 2);
    if (chart_ != nullptr) {
        layout->addWidget(chart_);
        connect(chart_, &TorqueChart::curveDragged, this, [this](std::vector<Vec2> curve) {
            tryChange(tr("Change the Torque Curve"), [&](edit::Draft& draft) {
                edit::vehicleForm(draft).set(draft, "engine.torque", pairsField(curve, {}).get());
            });
        });
    } else if (section_->currentData() == QLatin1String("differential.")) {
        layout->addLayout(newDifferentialPresets());
    } else if (section_->currentData() == QLatin1String("gearbox.")) {
        addGears(*layout);
    }
    layout->addWidget(form_);
    if (section_->currentData() == QLatin1String("differential.")) {
        QLabel* hint = newLabel(tr("Type a lock as 40%, 30:70 or 2.33:1. It may be negative."), Tone::Muted);
        hint->setWordWrap(true);
        layout->addWidget(hint);
    }
    QLabel* key = newLabel(tr("✓ published    ≈ estimated"), Tone::Muted);
    key->setFont(note_->font());
    layout->addWidget(key);
    layout->addStretch();
    scroller_->setWidget(page);
}

void SetupPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SetupPanel::refresh() {
    const std::optional<std::size_t> index = chosenCar();
    script_->setEnabled(index.has_value());
    if (!isVisible() || document_.dragging()) {
        return;
    }
    const Scene& scene = document_.committed().scene;
    fillRiderBox(*cars_, {}, scene);
    cars_->setCurrentIndex(static_cast<int>(edit::predictedRider(document_.committed()).value_or(0)));
    section_->setEnabled(index.has_value());
    scroller_->setVisible(index.has_value());
    note_->setVisible(!index);
    const QString group = section_->currentData().toString();
    balance_->setVisible(index && (group == u"suspension." || group == u"tires." || group == u"body." ||
                                   group == u"differential."));
    if (!index) {
        return;
    }
    Rider rider = scene.riders[*index];
    const auto& spec = rider.vehicle.spec.as<car::Spec>();
    if (const std::string wanted =
            rider.id + section_->currentText().toStdString() + std::to_string(static_cast<int>(spec.drive));
        std::exchange(built_, wanted) != wanted) {
        rebuild(rider.vehicle);
    }
    if (isLimited(spec.differential)) {
        limited_[rider.id] = spec.differential;
    }
    const Fields table = fieldsOf(rider.vehicle);
    form_->showValues(table);
    for (const Field& field : table) {
        const std::optional<Source> source = sourceOf(scene, rider, field);
        form_->mark(field.parameter.key,
                    source ? QString(source == Source::Estimated ? u'≈' : u'✓') : QString());
    }
    for (QAction* preset : form_->findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        preset->setChecked(preset->objectName() == presetNameOf(spec.differential));
    }
    if (chart_ != nullptr) {
        chart_->setEngine(spec.engine);
    }
    if (gears_ != nullptr) {
        gearChart_->setCar(spec);
        gears_->setCar(spec);
    }
    showBalance(scene, rider);
}

} // namespace trackyard::ui
