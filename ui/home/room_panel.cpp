#include "ui/home/room_panel.h"

#include "edit/forms.h"
#include "edit/room_edits.h"
#include "ui/home/item_form.h"
#include "ui/widgets/controls.h"
#include <QComboBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

/// Where it stands is set by dragging it in the plan.
Fields shownFields(Room& room) {
    return edit::without(fields(room), "at");
}

Fields shownFields(Furniture& furniture, Furniture::Shape shape) {
    return edit::without(edit::without(edit::without(fields(furniture), "at"), "type"),
                         shape == Furniture::Shape::Table ? "steps" : "");
}

QWidget* stacked(std::initializer_list<std::initializer_list<QWidget*>> rows) {
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    for (const auto& row : rows) {
        auto* across = new QHBoxLayout;
        for (QWidget* each : row) {
            across->addWidget(each);
        }
        layout->addLayout(across);
    }
    return widget;
}

} // namespace

QString fitText(const Scene& scene) {
    const edit::Footprint footprint = edit::footprintOf(scene);
    if (footprint.box.empty()) {
        return Text::tr("There is no toy track yet.");
    }
    const Vec3 size = footprint.box.high - footprint.box.low;
    QString text = Text::tr("The track takes %1 by %2, and is %3 high.")
                       .arg(quantity(size.x, 2, Unit::Metre), quantity(size.z, 2, Unit::Metre),
                            quantity(footprint.box.high.y - scene.world.floor, 2, Unit::Metre));
    if (!footprint.runOuts.empty()) {
        const edit::RunOut& runOut = footprint.runOuts.front();
        text += u' ' + Text::tr("That includes %1 to stop in after the finish.")
                           .arg(quantity(norm(runOut.to - runOut.from), 2, Unit::Metre));
    }
    if (!footprint.outside.empty()) {
        text +=
            u' ' + Text::tr("It goes %1 beyond the room.").arg(quantity(footprint.overrun, 2, Unit::Metre));
    }
    if (!footprint.blocked.empty()) {
        text += u' ' + Text::tr("It runs through furniture.");
    }
    if (footprint.furnitureOutside) {
        text += u' ' + Text::tr("Some furniture goes beyond the room.");
    }
    return scene.room && footprint.fits() ? text + u' ' + Text::tr("It fits.") : text;
}

RoomPanel::RoomPanel(Document& document, const QList<QAction*>& printing)
    : document_(document), verdict_(newLabel()), furniture_(new QComboBox) {
    Room usual;
    size_ = newItemForm(document, shownFields(usual),
                        [](edit::Draft& draft) { return fields(draft.scene.room.value()); });
    verdict_->setObjectName(QStringLiteral("room-verdict"));
    verdict_->setWordWrap(true);
    furniture_->setObjectName(QStringLiteral("furniture"));
    furniture_->setAccessibleName(tr("Furniture"));
    QLabel* invitation = newLabel(tr("Give the size of your room, to see whether the track fits. Then add a "
                                     "table or steps to start from."),
                                  Tone::Muted);
    invitation->setWordWrap(true);
    withoutRoom_ = stacked({{invitation}, {newEditButton("add-room", tr("Add a Room"), edit::addRoom)}});
    const auto adding = [](Furniture::Shape shape) {
        return [shape](edit::Draft& draft) { edit::addFurniture(draft, shape); };
    };
    ofFurniture_ = newFurnitureRows();
    QLabel* hint = newLabel(tr("In the plan, drag the furniture or a wall to move it."), Tone::Muted);
    hint->setWordWrap(true);
    withRoom_ = stacked({{size_},
                         {newEditButton("add-table", tr("Add a Table"), adding(Furniture::Shape::Table)),
                          newEditButton("add-steps", tr("Add Steps"), adding(Furniture::Shape::Steps))},
                         {ofFurniture_},
                         {hint},
                         {newEditButton("centre-room", tr("Centre the Room"), edit::centreRoom),
                          newEditButton("remove-room", tr("No Room"),
                                        [](edit::Draft& draft) { draft.scene.room.reset(); })}});
    QWidget* page = stacked(
        {{verdict_}, {withoutRoom_}, {withRoom_}, {newButton(printing.at(0)), newButton(printing.at(1))}});
    page->layout()->setContentsMargins(6, 4, 4, 4);
    static_cast<QBoxLayout*>(page->layout())->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(furniture_, &QComboBox::activated, this, &RoomPanel::refresh);
    connect(&document, &Document::changed, this, &RoomPanel::refresh);
}

QPushButton* RoomPanel::newEditButton(const char* name, const QString& text, const Change& change) {
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, text, change] {
        const bool hadRoom = document_.committed().scene.room.has_value();
        document_.edit(text, change);
        if (!hadRoom) {
            emit planWanted();
        }
    });
    return button;
}

QWidget* RoomPanel::newFurnitureRows() {
    Furniture usual;
    const auto table = [this](edit::Draft& draft) {
        return fields(draft.scene.room.value().furniture.at(chosen()));
    };
    table_ = newItemForm(document_, shownFields(usual, Furniture::Shape::Table), table);
    steps_ = newItemForm(document_, shownFields(usual, Furniture::Shape::Steps), table);
    return stacked({{furniture_},
                    {newEditButton("start-on", tr("Start on It"),
                                   [this](edit::Draft& draft) { edit::startOn(draft, chosen()); }),
                     newEditButton("remove-furniture", tr("Remove It"),
                                   [this](edit::Draft& draft) {
                                       std::vector<Furniture>& all = draft.scene.room.value().furniture;
                                       all.erase(all.begin() + static_cast<std::ptrdiff_t>(chosen()));
                                   })},
                    {table_},
                    {steps_}});
}

std::size_t RoomPanel::chosen() const {
    return static_cast<std::size_t>(std::max(0, furniture_->currentIndex()));
}

void RoomPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void RoomPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Scene& scene = document_.draft().scene;
    verdict_->setText(fitText(scene));
    setTone(*verdict_, edit::footprintOf(scene).fits() ? Tone::Normal : Tone::Warning);
    withoutRoom_->setVisible(!scene.room);
    withRoom_->setVisible(scene.room.has_value());
    Room room = scene.room.value_or(Room());
    size_->showValues(shownFields(room));

    const auto count = static_cast<int>(room.furniture.size());
    const int shown =
        count > furniture_->count() ? count - 1 : std::min(furniture_->currentIndex(), count - 1);
    furniture_->clear();
    for (const Furniture& each : room.furniture) {
        furniture_->addItem((each.shape == Furniture::Shape::Table ? tr("%1: a table") : tr("%1: steps"))
                                .arg(furniture_->count() + 1));
    }
    furniture_->setCurrentIndex(shown);
    ofFurniture_->setVisible(count > 0);
    if (count > 0) {
        Furniture& own = room.furniture[chosen()];
        const bool isTable = own.shape == Furniture::Shape::Table;
        table_->setVisible(isTable);
        steps_->setVisible(!isTable);
        (isTable ? table_ : steps_)->showValues(shownFields(own, own.shape));
    }
}

} // namespace trackyard::ui
