#include "ui/kinds/car/road_actions.h"

#include "edit/lane_edits.h"
#include "edit/plan_edits.h"
#include "kinds/car/edits.h"
#include "ui/shell/track_import.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {

void addRoadActions(const Workbench& bench) {
    const Workpiece& work = bench.work();
    work.files.addNewScene({{"new-road", Text::tr("New Roa&d"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
                             Text::tr("A road for powered cars, from pieces")},
                            Text::tr("Road"),
                            "drag-race",
                            [&garage = work.garage] {
                                Garage cars = garage.shipped();
                                std::erase_if(
                                    cars, [](const GarageEntry& entry) { return entry.series == "heavy"; });
                                return edit::newRoad(garage.drawRacers(cars, SurfaceKind::Road));
                            }});
    work.files.addNewScene(
        {{"new-circuit", Text::tr("New C&ircuit"), {}, Text::tr("A road that you draw through points")},
         Text::tr("Circuit"),
         "kestrel-ring",
         [&garage = work.garage] {
             return edit::withRacers({.tracks = {edit::firstPlan("road")}}, garage.shipped());
         }});
    addTrackImport(
        bench, {{"import-road", Text::tr("&Import a Road…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                 Text::tr("From a table of its centre line, or from a GPX file")},
                Text::tr("Centre lines (*.csv *.tsv *.txt *.gpx);;All files (*)"),
                SurfaceKind::Road,
                {QStringLiteral("csv"), QStringLiteral("gpx")},
                [&work](Scene scene) { return edit::withRacers(std::move(scene), work.garage.shipped()); }});

    QAction* convoy =
        newAction(&bench.menu(MenuId::Track),
                  {"convoy", Text::tr("Send a Con&voy"), Qt::CTRL | Qt::SHIFT | Qt::Key_Y,
                   Text::tr("Put three loaded trucks and a bus on this road, in place of its cars")});
    QObject::connect(convoy, &QAction::triggered, &work.document, [&work] {
        work.document.edit(Text::tr("Send a Convoy"),
                           [&](edit::Draft& draft) { edit::sendConvoy(draft, work.garage.shipped()); });
    });
    QObject::connect(&work.document, &Document::changed, convoy, [&work, convoy] {
        const edit::Draft& draft = work.document.committed();
        convoy->setEnabled(draft.hasTrack() && draft.track().surface == SurfaceKind::Road);
    });
}

} // namespace trackyard::ui
