#include "ui/shell/context_menus.h"

#include "edit/lane_edits.h"
#include "ui/garage/garage_panel.h"
#include "ui/graphs/channel_menu.h"
#include "ui/shell/graph_docks.h"
#include "ui/shell/stage.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

void addTrackActions(QMenu& menu, const Workbench& bench) {
    const edit::Draft& draft = bench.work().document.committed();
    const auto addUsable = [&](MenuId id) {
        for (QAction* action : bench.menu(id).actions()) {
            if (action->isEnabled() && !bench.stage().actions().contains(action)) {
                menu.addAction(action);
            }
        }
    };
    addUsable(MenuId::Edit);
    menu.addSeparator();
    if (draft.selection.pieces.empty()) {
        addUsable(MenuId::Track);
    } else {
        std::ranges::for_each(static_cast<TrackMenu&>(bench.menu(MenuId::Track)).pieceMenus(),
                              [&](QMenu* own) { menu.addMenu(own); });
    }
}

} // namespace

void addRiderActions(QMenu& menu, const Workbench& bench, std::size_t rider) {
    const Workpiece& work = bench.work();
    const Scene& scene = work.document.committed().scene;
    work.document.select(
        {.track = trackOf(scene.riders.at(rider), scene), .rider = rider, .subject = edit::Subject::Rider});
    menu.addAction(Text::tr("&Follow %1").arg(plainMenuText(nameOf(scene.riders[rider]).left(40))),
                   &work.view, [&work, rider] { work.view.followRider(rider); });
    menu.addAction(Text::tr("&Properties"), &bench.panels(), [&bench] { bench.panels().goTo("properties"); });
    menu.addAction(bench.garagePanel().keepAction());
    menu.addAction(Text::tr("&Take It Out"), static_cast<EditMenu&>(bench.menu(MenuId::Edit)).deleteAction(),
                   &QAction::trigger);
    menu.addSeparator();
    addChannelMenus(menu, work.run.model(), rider,
                    [&work](const std::string& formula) { work.graphs.plot(formula); });
}

void addContextMenus(const Workbench& bench, LaneList& lanes, QAction& openGarage) {
    const Workpiece& work = bench.work();
    QObject::connect(&work.view, &RaceView::menuWanted, &work.view,
                     [&bench](std::optional<std::size_t> rider, QPoint onScreen) {
                         if (bench.work().view.restricted()) {
                             return;
                         }
                         auto* menu = new QMenu(&bench.window());
                         if (rider) {
                             addRiderActions(*menu, bench, *rider);
                         } else if (bench.work().view.purpose() == Purpose::Building) {
                             addTrackActions(*menu, bench);
                         } else {
                             menu->addActions(bench.viewBar().actions());
                         }
                         popUpOnce(menu, onScreen);
                     });
    setContextMenu(&bench.stage().canvas(),
                   [&bench](QMenu& menu, QPoint /*at*/) { addTrackActions(menu, bench); });
    bench.stage().canvas().setContextMenuPolicy(
        Qt::PreventContextMenu); // it asks by itself, since a right drag pans
    setContextMenu(&lanes, [&bench, &lanes, &openGarage](QMenu& menu, QPoint at) {
        menu.addAction(&openGarage);
        if (const auto rider =
                edit::riderInLane(bench.work().document.committed(), lanes.indexAt(at).row() + 1)) {
            addRiderActions(menu, bench, *rider);
        }
    });
}

} // namespace trackyard::ui
