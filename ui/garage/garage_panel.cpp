#include "ui/garage/garage_panel.h"

#include "edit/lane_edits.h"
#include "io/own_cars.h"
#include "ui/garage/car_dialog.h"
#include "ui/garage/collection_files.h"
#include "ui/panels/rider_items.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/track_editor/lane_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/wording.h"
#include "world/topic.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

#include <set>

namespace trackyard::ui {
namespace {

constexpr int kOwnItem = 1; ///< in the box of series

QComboBox* newFilterBox(const char* name, const QString& accessibleName) {
    auto* box = new QComboBox;
    box->setObjectName(QLatin1String(name));
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(9);
    return box;
}

/// Keeps the choice, if it is still there.
void fillFilterBox(QComboBox& box, const QStringList& firstItems, const std::set<QString>& words) {
    const int index = box.currentIndex();
    const QVariant chosen = box.currentData();
    box.clear();
    box.addItems(firstItems);
    for (const QString& word : words) {
        if (!word.isEmpty()) {
            box.addItem(word.left(1).toUpper() + word.simplified().mid(1, 30), word);
        }
    }
    box.setCurrentIndex(std::max(0, chosen.isValid() ? box.findData(chosen) : index));
}

} // namespace

GaragePanel::GaragePanel(GarageStore& store, Document& document)
    : store_(store), document_(document), model_(new GarageModel(store)),
      grid_(new GarageGrid(store, *model_)), lanes_(new LaneList(document, LaneList::Role::Picking)),
      search_(new QLineEdit), series_(newFilterBox("series", tr("Series"))),
      bodies_(newFilterBox("bodies", tr("Body shape"))), orders_(new QActionGroup(this)),
      problem_(newLabel({}, Tone::Warning)), menu_(new QMenu(tr("&Garage"), this)) {
    model_->setParent(grid_);
    addActions();
    search_->setObjectName(QStringLiteral("search"));
    search_->setAccessibleName(tr("Search the garage"));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    problem_->setWordWrap(true);
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);
    setFocusProxy(grid_);

    auto* bar = new ButtonBar;
    auto* top = new QHBoxLayout(bar);
    top->setContentsMargins({});
    top->setSpacing(4);
    top->addWidget(newButton(done_));
    top->addWidget(search_, 1);
    top->addWidget(series_);
    top->addWidget(bodies_);
    top->addWidget(newMenuButton(newSortMenu(), "sort", tr("Sort the cars"), this));
    top->addSpacing(12);
    top->addWidget(newButton(place_));
    top->addWidget(newButton(random_));
    top->addWidget(newButton(add_));
    top->addWidget(newMenuButton(menu_, "more", tr("Edit, import and export cars"), this));
    auto* middle = new QHBoxLayout;
    middle->addWidget(lanes_);
    middle->addWidget(grid_, 1);
    QLabel* hint = newElidedLabel();
    hint->setText(tr("Double-click a vehicle, or drag it. Its figures are estimates, unless a ✓ marks them "
                     "as measured or published."));
    setTone(*hint, Tone::Muted);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(4);
    layout->addWidget(bar);
    layout->addWidget(problem_);
    layout->addLayout(middle, 1);
    layout->addWidget(hint);

    connect(search_, &QLineEdit::textChanged, this, &GaragePanel::applyQuery);
    connect(search_, &QLineEdit::returnPressed, grid_, qOverload<>(&QWidget::setFocus));
    connect(series_, &QComboBox::activated, this, &GaragePanel::applyQuery);
    connect(bodies_, &QComboBox::activated, this, &GaragePanel::applyQuery);
    connect(orders_, &QActionGroup::triggered, this, &GaragePanel::applyQuery);
    connect(&store, &GarageStore::changed, this, &GaragePanel::listFilters);
    connect(&document, &Document::changed, this, &GaragePanel::followDocument);
    connect(done_, &QAction::triggered, this, &GaragePanel::done);
    connect(grid_, &GarageGrid::dragBegan, this, [this] {
        if (lanes_->isHidden()) { // then its place is on the track, which this hides
            emit done();
        }
    });
    connect(grid_, &QListView::doubleClicked, place_, &QAction::trigger);
    connect(grid_, &GarageGrid::deletePressed, delete_, &QAction::trigger);
    connect(grid_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { menu_->popup(grid_->mapToGlobal(at)); });
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this, &GaragePanel::enableActions);
    listFilters();
    followDocument();
}

void GaragePanel::followDocument() {
    const edit::Draft& draft = document_.committed();
    const SurfaceKind surface = draft.hasTrack() ? draft.track().surface : SurfaceKind::Toy;
    if (std::max(std::exchange(surface_, surface), SurfaceKind::Wire) !=
        std::max(surface, SurfaceKind::Wire)) { // a filter for cars would hide all the wagons
        series_->setCurrentIndex(0);
        bodies_->setCurrentIndex(0);
        search_->clear();
        applyQuery();
    }
    lanes_->setVisible(draft.hasTrack() && surface != SurfaceKind::Rail);
    enableActions();
}

void GaragePanel::addActions() {
    done_ = new QAction(icon("done"), tr("Done"), this);
    done_->setObjectName(QStringLiteral("close-garage"));
    done_->setShortcut(Qt::Key_Escape);
    done_->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(done_);
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& work) {
        QAction* action = newAction(menu_, spec);
        connect(action, &QAction::triggered, this, work);
        return action;
    };
    place_ = add({"place", tr("&Put in the Next Lane"), Qt::CTRL | Qt::Key_P},
                 [this] { placeVehicle(document_, *current(), edit::nextLane(document_.committed())); });
    random_ = add({"random", tr("&Random Cars in All Lanes"), Qt::CTRL | Qt::Key_R,
                   tr("Fill the lanes at random from the cars shown")},
                  [this] { raceAtRandom(); });
    random_->setIconText(tr("Random"));
    add({"find", tr("&Search"), Qt::CTRL | Qt::Key_F}, [this] {
        emit wanted();
        search_->setFocus();
        search_->selectAll();
    });
    menu_->addSeparator();
    add_ = add({"add", tr("&Add My Car…"), Qt::CTRL | Qt::Key_M, tr("Add a car of your own")},
               [this] { editCar(newOwnCar({}, store_.own().size())); });
    add_->setObjectName(QStringLiteral("add-car"));
    add_->setIconText(tr("My Car"));
    keep_ = add({"garage", tr("&Keep in My Garage"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                 tr("Keep the selected vehicle in your garage, as you have changed it")},
                [this] { keepSelected(); });
    keep_->setObjectName(QStringLiteral("keep-in-garage"));
    keep_->setIconText(tr("Keep"));
    edit_ = add({"edit-car", {}, Qt::CTRL | Qt::Key_E}, [this] {
        GarageEntry entry = *current();
        entry.id = model_->isOwn(entry) ? entry.id : "";
        editCar(entry);
    });
    delete_ =
        add({"delete-car", tr("&Delete My Car…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M}, [this] { deleteCar(); });
    menu_->addSeparator();
    add({"import", tr("&Import from CSV…"), Qt::CTRL | Qt::Key_I}, [this] {
        if (const QString file = QFileDialog::getOpenFileName(
                this, tr("Import Cars"), {}, tr("Spreadsheets (*.csv *.tsv *.txt);;All files (*)"));
            !file.isEmpty()) {
            importFile(file);
        }
    });
    exportOwn_ = add({"export", tr("E&xport My Cars…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                     [this] { exportCollection(this, store_.own()); });
    add({"export-shown", tr("Export the &Cars Shown…"), Qt::CTRL | Qt::SHIFT | Qt::Key_X},
        [this] { exportCollection(this, model_->shown()); });
}

QMenu* GaragePanel::newSortMenu() {
    auto* menu = new QMenu(tr("S&ort"), this);
    for (const QString& order : {tr("By &Name"), tr("&Lightest First"), tr("&Heaviest First"),
                                 tr("Best &Rolling First"), tr("By N&umber")}) {
        QAction* action = menu->addAction(order);
        action->setData(orders_->actions().size());
        orders_->addAction(action)->setCheckable(true);
    }
    orders_->setObjectName(QStringLiteral("orders"));
    orders_->actions().front()->setChecked(true);
    menu_->insertMenu(menu_->actions().at(3), menu);
    return menu;
}

void GaragePanel::listFilters() {
    std::set<QString> series;
    std::set<QString> bodies;
    const Garage all = store_.all();
    for (const GarageEntry& entry : all) {
        series.insert(toQString(entry.series));
        bodies.insert(cardOf(entry).body);
    }
    fillFilterBox(*series_, {tr("All cars"), tr("My cars")}, series);
    fillFilterBox(*bodies_, {tr("All shapes")}, bodies);
    search_->setPlaceholderText(tr("Search %1 vehicles").arg(all.size()));
    problem_->setText(
        tr("⚠ Your own cars cannot be read. Their file is left as it is; point here to see why."));
    problem_->setToolTip(plainToolTip(store_.problem()));
    problem_->setAccessibleDescription(store_.problem());
    problem_->setVisible(!store_.problem().isEmpty());
    applyQuery();
}

void GaragePanel::applyQuery() {
    model_->setQuery({search_->text(), series_->currentIndex() == kOwnItem, series_->currentData().toString(),
                      bodies_->currentData().toString(),
                      static_cast<GarageQuery::Order>(orders_->checkedAction()->data().toInt()), surface_});
    grid_->scrollToTop();
    enableActions();
}

void GaragePanel::enableActions() {
    const bool own = current() != nullptr && model_->isOwn(*current());
    place_->setEnabled(current() != nullptr);
    place_->setIconText(surface_ == SurfaceKind::Rail
                            ? tr("Add to the Train")
                            : tr("Put in Lane %1").arg(edit::nextLane(document_.committed())));
    keep_->setEnabled(edit::predictedRider(document_.committed()).has_value());
    edit_->setEnabled(current() != nullptr);
    edit_->setText(own || current() == nullptr ? tr("&Edit My Car…") : tr("&Edit a Copy as My Car…"));
    delete_->setEnabled(own);
    random_->setEnabled(!model_->shown().empty());
    exportOwn_->setEnabled(!store_.own().empty());
}

const GarageEntry* GaragePanel::current() const {
    return grid_->currentIndex().isValid() ? &model_->entryAt(grid_->currentIndex()) : nullptr;
}

void GaragePanel::showOwn(const std::string& id) {
    emit wanted();
    search_->clear();
    series_->setCurrentIndex(kOwnItem);
    bodies_->setCurrentIndex(0);
    applyQuery();
    const Garage& shown = model_->shown();
    grid_->setCurrentIndex(
        model_->index(static_cast<int>(std::ranges::find(shown, id, &GarageEntry::id) - shown.begin())));
}

void GaragePanel::raceAtRandom() {
    document_.edit(tr("Pick Cars at Random"), [this](edit::Draft& draft) {
        edit::fillLanes(draft, store_.drawRacers(model_->shown(), surface_));
    });
}

void GaragePanel::keepSelected() {
    edit::Draft draft = document_.committed();
    draft.selection.rider = edit::predictedRider(draft);
    GarageEntry entry = edit::entryOfSelected(draft);
    entry.vehicle.paint =
        entry.vehicle.paint.value_or(*paintedVehicle(draft.scene, *draft.selection.rider).paint);
    const Garage all = store_.all();
    const QString name = nameOf(entry);
    for (int number = 1; std::ranges::count(all, nameOf(entry), qOverload<const GarageEntry&>(nameOf)) > 0;
         ++number) {
        entry.vehicle.name =
            (number == 1 ? tr("My %1").arg(name) : tr("My %1 %2").arg(name, QString::number(number)))
                .toStdString();
    }
    try {
        if (mayWrite()) {
            store_.change([&](Garage& own) {
                entry.id = freeOwnId(entry.vehicle.name, own);
                own.push_back(entry);
            });
            emit told(tr("It is in your garage, as %1.").arg(nameOf(entry).left(60)));
        }
    } catch (const InputError& error) {
        showProblem(this, tr("It was not kept."), sentence(error.what()));
    }
}

void GaragePanel::editCar(GarageEntry entry) {
    if (!mayWrite()) {
        return;
    }
    auto* dialog = new CarDialog(store_, std::move(entry), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const GarageEntry saved = dialog->entry();
        showOwn(saved.id);
        offerToRenew(saved);
    });
    dialog->open();
}

void GaragePanel::offerToRenew(const GarageEntry& entry) {
    const Scene& scene = document_.committed().scene;
    const bool racing = std::ranges::count(scene.riders, entry.id, &Rider::model) > 0;
    if (racing && findEntry(scene.garage, entry.id)->vehicle != entry.vehicle &&
        ask(this, tr("%1 is in the open scene, with its old values.").arg(nameOf(entry).left(60)),
            {{tr("&Update It"), QMessageBox::AcceptRole}, {tr("&Keep Them"), QMessageBox::RejectRole}}) ==
            QMessageBox::AcceptRole) {
        document_.edit(tr("Update %1").arg(nameOf(entry)),
                       [&](edit::Draft& draft) { edit::renewModel(draft, entry); });
    }
}

bool GaragePanel::mayWrite() {
    if (store_.problem().isEmpty()) {
        return true;
    }
    try {
        const QString question =
            tr("Your own cars cannot be read:\n\n%1\n\nMend that file and start Trackyard again, or set it "
               "aside under another name and begin a new one.");
        if (confirm(this, question.arg(store_.problem()), tr("&Set It Aside"))) {
            store_.setAside();
        }
    } catch (const InputError& error) {
        showProblem(this, tr("The file is still there."), sentence(error.what()));
    }
    return store_.problem().isEmpty();
}

bool GaragePanel::eventFilter(QObject* /*search*/, QEvent* event) {
    const bool down =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Down;
    if (down) {
        grid_->setFocus();
    }
    return down;
}

void GaragePanel::deleteCar() {
    const GarageEntry entry = *current();
    try {
        if (confirm(
                this,
                tr("Delete %1 from your garage? This cannot be undone. Scenes that use it keep their copy.")
                    .arg(nameOf(entry).left(60)),
                tr("&Delete"))) {
            store_.change([&](Garage& own) {
                std::erase_if(own, [&](const GarageEntry& other) { return other.id == entry.id; });
            });
        }
    } catch (const InputError& error) {
        showProblem(this, tr("The car was not deleted."), sentence(error.what()));
    }
}

void GaragePanel::importFile(const QString& file) {
    if (mayWrite() && importCollection(this, store_, file)) {
        showOwn({});
    }
}

} // namespace trackyard::ui
