#include "ui/study/gates_panel.h"

#include "core/input_error.h"
#include "io/csv_writer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>

namespace trackyard::ui {
namespace {

constexpr int kMostListed = 200; ///< under one gate
constexpr int kTickRole = Qt::UserRole;

} // namespace

GatesPanel::GatesPanel(Document& document, const GateLog& log, RunController& run)
    : document_(document), log_(log), run_(run) {
    setObjectName(QStringLiteral("gateReadings"));
    setAccessibleName(tr("Readings of the light gates"));
    setHeaderLabels({tr("Gate"), tr("Time"), tr("Speed")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setIndentation(8);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setContextMenu(this, [this](QMenu& menu, QPoint at) { offer(menu, at); });
    connect(&log, &GateLog::changed, this, &GatesPanel::refresh);
    connect(&run, &RunController::modelChanged, this, [this] { gates_.clear(); });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->parent() != nullptr) {
            run_.seek(item->data(0, kTickRole).toLongLong());
        }
    });
}

void GatesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void GatesPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LocaleChange || event->type() == QEvent::FontChange) {
        gates_.clear();
        refresh();
    }
    QTreeWidget::changeEvent(event);
}

void GatesPanel::addPlaceBox(QTreeWidgetItem* item, std::size_t gate) {
    Gate own = gates_[gate];
    auto* box = new QLineEdit(valueText(own.s, findField(fields(own), "s").parameter));
    box->setObjectName(QStringLiteral("gatePlace%1").arg(gate));
    box->setAccessibleName(tr("Place of gate %1").arg(toQString(own.id)));
    box->setToolTip(tr("How far along the track it stands"));
    box->setFixedWidth(11 * fontMetrics().horizontalAdvance(u'0'));
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(2, 4, 2, 1);
    QLabel* name = newLabel(tr("Gate %1, at").arg(toQString(own.id)));
    name->setFont(scaledFont(font(), 1, QFont::Bold));
    row->addWidget(name);
    row->addWidget(box);
    row->addStretch();
    item->setFirstColumnSpanned(true);
    setItemWidget(item, 0, heading);
    connect(box, &QLineEdit::editingFinished, this, [this, box, gate] {
        if (box->isModified()) {
            box->setModified(false);
            document_.edit(tr("Move a Light Gate"), [&](edit::Draft& draft) {
                Gate& moved = draft.scene.tools.gates.at(gate);
                const double s =
                    std::get<double>(typedValue(findField(fields(moved), "s"), box->text(), moved.s));
                const double length = document_.model()
                                          ->surfaces.tracks()
                                          .at(findId(moved.track, idsOf(draft.scene.tracks), "track"))
                                          .length();
                if (s > length) {
                    throw InputError(tr("the track is only %1 long")
                                         .arg(roundQuantity(length, Unit::Metre, 4))
                                         .toStdString());
                }
                moved.s = s;
            });
        }
    });
}

void GatesPanel::list() {
    gates_ = log_.gates();
    listed_.clear();
    clear();
    for (std::size_t gate = 0; gate < gates_.size(); ++gate) {
        auto* item = new QTreeWidgetItem(this);
        item->setExpanded(true);
        addPlaceBox(item, gate);
    }
}

void GatesPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::vector<Passage>& passages = log_.passages();
    if (gates_ != log_.gates()) {
        list();
    } else if (listed_.size() > passages.size() ||
               !std::equal(listed_.begin(), listed_.end(), passages.begin())) {
        for (int gate = 0; gate < topLevelItemCount(); ++gate) {
            qDeleteAll(topLevelItem(gate)->takeChildren());
        }
        listed_.clear();
    }
    const Scene& scene = run_.model().scene;
    while (listed_.size() < passages.size()) {
        const auto& [gate, rider, time, speed] = listed_.emplace_back(passages[listed_.size()]);
        if (QTreeWidgetItem* parent = topLevelItem(static_cast<int>(gate));
            parent->childCount() < kMostListed) {
            auto* item =
                new QTreeWidgetItem(parent, {nameOf(scene.riders[rider]), quantity(time, 4, Unit::Second),
                                             quantity(speed, speed < 10 ? 3 : 2, Unit::MetrePerSecond)});
            item->setData(0, Qt::DecorationRole, asInk(paintOf(scene, rider)));
            item->setData(0, kTickRole, qlonglong{nearestTick(time)});
        }
    }
    headerItem()->setText(0, log_.shareFilled() < 1 ? fillingText(log_.shareFilled()) : tr("Gate"));
}

void GatesPanel::offer(QMenu& menu, QPoint at) {
    menu.addAction(tr("&Copy the Readings"), this, [this] { QApplication::clipboard()->setText(text()); });
    if (QTreeWidgetItem* item = itemAt(at)) {
        const int gate = indexOfTopLevelItem(item->parent() != nullptr ? item->parent() : item);
        menu.addAction(tr("&Remove Gate %1").arg(toQString(gates_.at(static_cast<std::size_t>(gate)).id)),
                       this, [this, gate] {
                           document_.edit(tr("Remove a Light Gate"), [gate](edit::Draft& draft) {
                               draft.scene.tools.gates.erase(draft.scene.tools.gates.begin() + gate);
                           });
                       });
    }
}

QString GatesPanel::text() const {
    CsvWriter table({'\t', QLocale().decimalPoint() == u',' ? ',' : '.', 6});
    for (const QString& heading :
         {tr("Gate"), tr("Who"), tr("Distance (m)"), tr("Time (s)"), tr("Speed (m/s)")}) {
        table.addText(heading.toStdString());
    }
    table.endRow();
    for (const auto& [gate, rider, time, speed] : log_.passages()) {
        table.addText(log_.gates()[gate].id);
        table.addText(displayName(run_.model().scene.riders[rider]));
        for (const double number : {log_.gates()[gate].s, time, speed}) {
            table.addNumber(number);
        }
        table.endRow();
    }
    return toQString(table.take());
}

} // namespace trackyard::ui
