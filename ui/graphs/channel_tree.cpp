#include "ui/graphs/channel_tree.h"

#include "run/formula.h"
#include "ui/graphs/graph_data.h"
#include "ui/graphs/graph_panel.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "world/energy_channels.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

/// The rest of a larger bridge or train are picked in the view, or typed.
constexpr std::size_t kMostParts = 500;

constexpr int kWordsRole = Qt::UserRole + 1; ///< what the search finds a channel by, beside its label

QString formulaOf(const QTreeWidgetItem* item) {
    return item != nullptr ? item->data(0, Qt::UserRole).toString() : QString();
}

/// What people call the thing that a channel shows.
QString otherWordsFor(std::string_view key) {
    if (key.ends_with("slip")) {
        return ChannelTree::tr("wheelspin skid lock-up");
    }
    if (key.starts_with("geared.") || key.ends_with("tire_shift")) {
        return ChannelTree::tr("backlash wind-up revs");
    }
    if (key == "normal_force") {
        return ChannelTree::tr("normal force contact");
    }
    return key.ends_with("rpm") ? ChannelTree::tr("revs") : QString();
}

class Tree : public QTreeWidget {
protected:
    QStringList mimeTypes() const override { return {kChannelType}; }

    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override {
        auto* cargo = new QMimeData;
        cargo->setData(kChannelType, formulaOf(items.value(0)).toUtf8());
        return cargo;
    }

    void paintEvent(QPaintEvent* event) override {
        QTreeWidget::paintEvent(event);
        if (itemAt(0, 0) == nullptr) {
            QPainter(viewport())
                .drawText(viewport()->rect(), Qt::AlignCenter, ChannelTree::tr("No channel matches."));
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        isEnter(*event) ? emit itemDoubleClicked(currentItem(), 0) : QTreeWidget::keyPressEvent(event);
    }
};

} // namespace

QString labelWithUnit(const ChannelInfo& info) {
    return info.unit == Unit::None
               ? translated(info.label)
               : QStringLiteral("%1 (%2)").arg(translated(info.label), Signal{.unit = info.unit}.symbol());
}

ChannelTree::ChannelTree(const RunController& run) : run_(run), search_(new QLineEdit), tree_(new Tree) {
    search_->setObjectName(QStringLiteral("channelSearch"));
    search_->setAccessibleName(tr("Search the channels"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    tree_->setObjectName(QStringLiteral("channelTree"));
    tree_->setAccessibleName(tr("Channels"));
    tree_->setHeaderHidden(true);
    tree_->setIndentation(14);
    tree_->setDragDropMode(QTreeWidget::DragOnly);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    QLabel* hint = newLabel(tr("Drag one onto a graph, or double-click it."), Tone::Muted);
    hint->setWordWrap(true);
    setFocusProxy(search_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 2, 0);
    layout->setSpacing(3);
    layout->addWidget(search_);
    layout->addWidget(tree_, 1);
    layout->addWidget(hint);

    const auto choose = [this](void (ChannelTree::*signal)(const std::string&)) {
        return [this, signal] {
            if (const QString formula = formulaOf(tree_->currentItem()); !formula.isEmpty()) {
                (this->*signal)(formula.toStdString());
            }
        };
    };
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, choose(&ChannelTree::chosen));
    connect(tree_->addAction(tr("&Plot")), &QAction::triggered, this, choose(&ChannelTree::chosen));
    connect(tree_->addAction(tr("Use as the &X Axis")), &QAction::triggered, this,
            choose(&ChannelTree::chosenForX));
    connect(search_, &QLineEdit::returnPressed, tree_, qOverload<>(&QWidget::setFocus));
    connect(search_, &QLineEdit::textChanged, this, &ChannelTree::filter);
    connect(&run, &RunController::modelChanged, this, &ChannelTree::list);
}

void ChannelTree::showEvent(QShowEvent* /*event*/) {
    list();
}

void ChannelTree::list() {
    const Model& model = run_.model();
    QStringList riders;
    for (const Rider& rider : model.scene.riders) {
        riders << toQString(rider.id) << nameOf(rider) << toQString(kindOf(rider.vehicle));
    }
    const std::vector<std::string_view> ids = bodyIds(model.scene);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        riders << toQString(ids[i]);
        for (const BodyPart& part : model.scene.specOf(i).kind().parts(model, i)) {
            riders << toQString(part.name);
        }
    }
    if (!isVisible() || (std::exchange(listed_, riders) == riders && tree_->topLevelItemCount() > 0)) {
        return;
    }
    tree_->clear();
    const auto addTo = [](QTreeWidgetItem* body, const QString& prefix, std::string_view id,
                          const std::vector<Channel>& channels) {
        for (const auto& [info, read] : channels) {
            const QString formula = toQString(id) + u'.' + toQString(info.key);
            auto* item = new QTreeWidgetItem(body, {prefix + labelWithUnit(info)});
            item->setData(0, Qt::UserRole, formula);
            item->setData(0, kWordsRole, formula + u' ' + otherWordsFor(info.key));
            item->setToolTip(0, plainToolTip(QStringLiteral("%1: %2").arg(formula, translated(info.help))));
        }
    };
    const auto addBody = [&](const QString& name, std::string_view id, const std::vector<Channel>& channels) {
        auto* body = new QTreeWidgetItem(tree_, {name});
        body->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        addTo(body, {}, id, channels);
        return body;
    };
    if (!model.scene.riders.empty()) {
        addBody(tr("All of them"), kEachRider, channelsOfAnyRider(model));
    }
    addBody(tr("Energy of all bodies"), "energy", energyChannels());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const Kind& kind = model.scene.specOf(i).kind();
        QTreeWidgetItem* body = addBody(bodyName(model.scene, i), ids[i], bodyChannels(kind, i));
        std::vector<Channel> losses = energyChannels(i);
        std::erase_if(losses, [&](const Channel& own) {
            const std::optional<std::size_t> loss = findWord(own.info.key, kLossKeys);
            return loss ? std::ranges::count(kind.traits().losses, static_cast<Loss>(*loss)) == 0
                        : own.info.key == "kinetic" || own.info.key == "potential";
        });
        addTo(body, {}, std::string(ids[i]) + ".energy", losses);
        std::map<std::size_t, std::size_t> counts; // for each table
        for (const BodyPart& part : kind.parts(model, i)) {
            if (++counts[part.table] <= kMostParts) {
                addTo(body, toQString(part.name) + QStringLiteral(": "),
                      std::string(ids[i]) + '.' + part.name, kind.partChannels(i, part));
            }
        }
    }
    filter();
}

void ChannelTree::filter() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int i = 0; i < tree_->topLevelItemCount(); ++i) {
        QTreeWidgetItem* body = tree_->topLevelItem(i);
        bool any = false;
        for (int j = 0; j < body->childCount(); ++j) {
            QTreeWidgetItem* item = body->child(j);
            const QString text =
                body->text(0) + u' ' + item->text(0) + u' ' + item->data(0, kWordsRole).toString();
            const bool matches = std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
            item->setHidden(!matches);
            any = any || matches;
            first = first == nullptr && matches ? item : first;
        }
        body->setHidden(!any);
        body->setExpanded(i == 0 || !words.isEmpty());
    }
    tree_->setCurrentItem(first);
}

} // namespace trackyard::ui
