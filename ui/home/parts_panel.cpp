#include "ui/home/parts_panel.h"

#include "core/input_error.h"
#include "edit/forms.h"
#include "edit/inventory_edits.h"
#include "io/home_file.h"
#include "ui/home/item_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

constexpr QLatin1String kInventoryKey("inventory");

Fields shownFields(OwnedPart& part, OwnedPart::Type type) {
    return edit::without(fields(part), type == OwnedPart::Type::Turn ? "" : "angle");
}

/// The list that the user made last, in any scene.
Inventory lastInventory() {
    try {
        Inventory last =
            JsonFile("the settings", DecodedText{QSettings().value(kInventoryKey).toString().toStdString()})
                .read(readInventory);
        validate(last);
        last.snaps = false;
        return last;
    } catch (const InputError&) {
        return edit::usualInventory();
    }
}

QString shortfallText(const Scene& scene, const edit::PartsList& list) {
    const Inventory& inventory = scene.inventory.value();
    int lacking = 0;
    for (std::size_t i = 0; i < list.used.size(); ++i) {
        lacking += std::max(0, list.used[i] - inventory.parts[i].count);
    }
    QStringList sentences;
    if (lacking > 0) {
        sentences << (lacking == 1 ? Text::tr("You are one piece short.")
                                   : Text::tr("You are %1 pieces short.").arg(lacking));
        if (std::ranges::any_of(scene.tracks, [](const TrackSpec& track) { return track.lanes > 1; })) {
            sentences << Text::tr("Each lane takes its own, so try fewer lanes, under Track in Properties.");
        }
    }
    if (!list.missing.empty()) {
        QStringList names;
        std::ranges::transform(std::span(list.missing).first(std::min<std::size_t>(3, list.missing.size())),
                               std::back_inserter(names), partName);
        sentences << Text::tr("Not counted yet, because your sizes do not make them: %1%2. Snapping changes "
                              "them to sizes that you have.")
                         .arg(names.join(QStringLiteral("; ")),
                              list.missing.size() > 3 ? Text::tr("; and more") : QString());
    }
    return sentences.join(u' ');
}

} // namespace

QString partName(const OwnedPart& part) {
    const QString size = roundQuantity(part.size, Unit::Metre, 4, "cm");
    switch (part.type) {
    case OwnedPart::Type::Straight: break;
    case OwnedPart::Type::Turn:
        return Text::tr("Turn %1, r %2").arg(roundQuantity(part.angle, Unit::Degree, 4), size);
    case OwnedPart::Type::Loop: return Text::tr("Loop, r %1").arg(size);
    case OwnedPart::Type::Booster: return Text::tr("Booster, %1").arg(size);
    }
    return Text::tr("Straight, %1").arg(size);
}

PartsPanel::PartsPanel(Document& document)
    : document_(document), verdict_(newLabel()), listed_(new QWidget),
      snaps_(new QCheckBox(tr("Snap to my pieces"))), list_(new QTreeWidget) {
    const auto button = [this](const char* name, const QString& text, const std::function<void()>& work) {
        auto* made = new QPushButton(text);
        made->setObjectName(QLatin1String(name));
        connect(made, &QPushButton::clicked, this, work);
        return made;
    };
    begin_ = button("list-pieces", tr("List My Pieces"), [this] { listPieces(); });
    verdict_->setObjectName(QStringLiteral("parts-verdict"));
    verdict_->setWordWrap(true);
    snaps_->setObjectName(QStringLiteral("snap-to-pieces"));
    snaps_->setToolTip(tr("What you build takes the nearest size that your pieces make"));
    list_->setObjectName(QStringLiteral("owned-parts"));
    list_->setAccessibleName(tr("My pieces"));
    list_->setHeaderLabels({tr("Piece"), tr("Own"), tr("Left")});
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    OwnedPart usual;
    const auto table = [this](edit::Draft& draft) {
        return fields(draft.scene.inventory.value().parts.at(chosen()));
    };
    turn_ = newItemForm(document, shownFields(usual, OwnedPart::Type::Turn), table);
    other_ = newItemForm(document, shownFields(usual, OwnedPart::Type::Straight), table);
    remove_ = button("remove-part", tr("Remove It"), [this] {
        document_.edit(tr("Remove a Size"), [this](edit::Draft& draft) {
            std::vector<OwnedPart>& parts = draft.scene.inventory.value().parts;
            parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(chosen()));
            draft.scene.inventory = parts.empty() ? std::nullopt : draft.scene.inventory;
        });
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(button("add-part", tr("Add a Size"), [this] {
        document_.edit(tr("Add a Size"), [](edit::Draft& draft) {
            draft.scene.inventory.value().parts.push_back({.size = 0.15});
        });
    }));
    buttons->addWidget(remove_);
    auto* rows = new QVBoxLayout(listed_);
    rows->setContentsMargins({});
    rows->addWidget(snaps_);
    rows->addWidget(list_, 1);
    rows->addLayout(buttons);
    rows->addWidget(turn_);
    rows->addWidget(other_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->addWidget(verdict_);
    layout->addWidget(begin_);
    layout->addWidget(listed_, 100);
    layout->addStretch(1);

    connect(snaps_, &QCheckBox::clicked, this, [this](bool on) {
        document_.edit(tr("Snap to My Pieces"),
                       [on](edit::Draft& draft) { draft.scene.inventory.value().snaps = on; });
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, &PartsPanel::showChosen);
    connect(&document, &Document::changed, this, &PartsPanel::refresh);
    connect(&document, &Document::opened, this, [this] { seen_ = document_.committed().scene.inventory; });
    connect(&document, &Document::edited, this, [this] {
        if (const std::optional<Inventory>& now = document_.committed().scene.inventory;
            std::exchange(seen_, now) != now && now) {
            QSettings().setValue(kInventoryKey, toQString(inventoryText(*now)));
        }
    });
}

void PartsPanel::listPieces() {
    document_.edit(tr("List My Pieces"), [](edit::Draft& draft) { draft.scene.inventory = lastInventory(); });
}

std::size_t PartsPanel::chosen() const {
    return static_cast<std::size_t>(std::max(0, list_->currentIndex().row()));
}

void PartsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PartsPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Scene& scene = document_.draft().scene;
    begin_->setVisible(!scene.inventory);
    listed_->setVisible(scene.inventory.has_value());
    if (!scene.inventory) {
        verdict_->setText(
            tr("List the straights, turns, loops and boosters that you own. Trackyard then counts what this "
               "track takes, with a set for each lane, and can keep it to your sizes."));
        setTone(*verdict_, Tone::Muted);
        return;
    }
    const edit::PartsList taken = edit::partsListOf(scene);
    const QString shortfall = shortfallText(scene, taken);
    verdict_->setText(shortfall.isEmpty() ? tr("You can build this with your pieces.") : shortfall);
    setTone(*verdict_, shortfall.isEmpty() ? Tone::Normal : Tone::Warning);
    snaps_->setChecked(scene.inventory->snaps);

    const QSignalBlocker blocker(list_);
    const auto count = static_cast<int>(taken.used.size());
    const bool added = count == list_->topLevelItemCount() + 1;
    const int shown = added ? count - 1 : std::min(static_cast<int>(chosen()), count - 1);
    list_->clear();
    for (std::size_t i = 0; i < taken.used.size(); ++i) {
        const OwnedPart& part = scene.inventory->parts[i];
        const int left = part.count - taken.used[i];
        auto* item = new QTreeWidgetItem(
            list_, {partName(part), QLocale().toString(part.count), QLocale().toString(left)});
        item->setForeground(2, left < 0 ? theme().bad : theme().text);
    }
    list_->setCurrentItem(list_->topLevelItem(shown));
    showChosen();
}

void PartsPanel::showChosen() {
    const std::optional<Inventory>& inventory = document_.draft().scene.inventory;
    const bool any = inventory && chosen() < inventory->parts.size();
    OwnedPart part = any ? inventory->parts[chosen()] : OwnedPart();
    const bool isTurn = part.type == OwnedPart::Type::Turn;
    remove_->setEnabled(any);
    turn_->setVisible(any && isTurn);
    other_->setVisible(any && !isTurn);
    (isTurn ? turn_ : other_)->showValues(shownFields(part, part.type));
}

} // namespace trackyard::ui
