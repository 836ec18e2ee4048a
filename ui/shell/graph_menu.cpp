// The graphs' part of the Measure menu.

#include "edit/graph_edits.h"
#include "ui/graphs/graph_export.h"
#include "ui/graphs/table_import.h"
#include "ui/shell/graph_docks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace trackyard::ui {

void GraphDocks::addMenu() {
    shared_.channels = newAction(menu_, {"channels", tr("&Channels"), Qt::Key_G, tr("Choose what to plot")});
    connect(shared_.channels, &QAction::triggered, this, [this] {
        raiseCurrent();
        emit channelsWanted();
    });
    connect(newAction(menu_, {"formula", tr("Add a &Formula"), Qt::CTRL | Qt::Key_G}), &QAction::triggered,
            this, [this] { raiseCurrent().setFocus(); });
    auto* kinds = menu_->addMenu(icon("add"), tr("&New Graph"));
    for (std::size_t i = 0; i < kGraphKindWords.size(); ++i) {
        const auto kind = static_cast<GraphKind>(i);
        kinds->addAction(nameOf(kind), this, [this, kind] {
            if (count() < kMostGraphs) {
                change(tr("Add a Graph"), [kind](std::vector<GraphSpec>& graphs) {
                    const GraphPlace place = edit::placeForAnother(graphs);
                    graphs.push_back(edit::newGraph(kind));
                    graphs.back().place = place;
                });
                raiseLater(count() - 1);
            }
        });
    }
    shared_.add = new QAction(icon("add"), tr("New graph"), this);
    connect(shared_.add, &QAction::triggered, kinds, [kinds] { kinds->popup(QCursor::pos()); });
    shared_.enlarge = newAction(menu_, {"enlarge", tr("&Enlarge"), Qt::SHIFT | Qt::Key_E,
                                        tr("Give the graphs the whole window, or take it back")});
    shared_.enlarge->setObjectName(QStringLiteral("enlarge-graph"));
    connect(shared_.enlarge, &QAction::triggered, this, [this] {
        raiseCurrent();
        emit enlargeWanted();
    });
    addDataActions();
    addExportActions();
    own_ = menu_->actions();
}

void GraphDocks::addDataActions() {
    QMenu* menu = shared_.data = menu_->addMenu(icon("measurements"), tr("Your &Measurements"));
    menu->addAction(tr("&Paste a Table"), this, [this] {
        if (const QMimeData* cargo = QApplication::clipboard()->mimeData()) {
            raiseCurrent().takeTable(*cargo);
        }
    });
    menu->addAction(tr("&Open a Table…"), this, [this] {
        if (const QString file = askForTable(&window_); !file.isEmpty()) {
            raiseCurrent().takeTableFile(file);
        }
    });
}

void GraphDocks::addExportActions() {
    QMenu* menu = shared_.exports = menu_->addMenu(icon("save"), tr("E&xport"));
    menu->addAction(tr("As a &Picture for a Worksheet…"), this,
                    [this] { exportHandout(&window_, handout()); });
    menu->addAction(tr("P&rint…"), measureKey(Qt::Key_P), this,
                    [this] { printHandout(&window_, handout()); });
    menu->addAction(tr("&Copy That Picture"), this,
                    [this] { QApplication::clipboard()->setImage(handout().image()); });
    menu->addAction(tr("As a &Short Table (CSV)…"), this,
                    [this] { exportCsv(&window_, run_, raiseCurrent().data(), CsvDetail::Short); });
    menu->addAction(tr("&Every Step (CSV)…"), this,
                    [this] { exportCsv(&window_, run_, raiseCurrent().data(), CsvDetail::EveryStep); });
}

Handout GraphDocks::handout() {
    if (raiseCurrent().data().shareFilled() < 1) {
        run_.waitUntilFilled();
    }
    return raiseCurrent().handout(toQString(document_.committed().scene.title).simplified());
}

} // namespace trackyard::ui
