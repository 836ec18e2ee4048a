#include "ui/kinds/car/road_actions.h"

#include "core/input_error.h"
#include "edit/plan_edits.h"
#include "kinds/car/edits.h"
#include "platform/text_file.h"
#include "survey/road.h"
#include "ui/document/files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/wording.h"
#include <QFileDialog>

namespace trackyard::ui {
namespace {

survey::Imported roadIn(const QString& file) {
    return survey::importTrack(readBytes(toPath(file)), QFileInfo(file).fileName().toStdString());
}

void importRoad(const Workbench& bench, const QString& file) {
    const Workpiece& work = bench.work();
    try {
        const survey::Imported road = roadIn(file);
        const std::string title = QFileInfo(file).completeBaseName().left(80).toStdString();
        Scene scene = edit::withRacers(survey::sceneAround(road.track, title), work.garage.shipped());
        edit::modelOf(scene); // before the open scene is given up for it
        if (work.files.begin([&] { return scene; })) {
            work.document.noteWork();
            QStringList notes;
            for (const Cause& note : road.notes) {
                notes << toQString(explain(
                    note, translated(note.text).toStdString(), [](double value, int /*decimals*/, Unit unit) {
                        return roundQuantity(value, unit, value < 100 && unit == Unit::Metre ? 3 : 5)
                            .toStdString();
                    }));
            }
            showNews(&bench.window(), notes.join(u'\n'));
        }
    } catch (const InputError& error) {
        showProblem(&bench.window(), Text::tr("This road cannot be imported."),
                    QString::fromUtf8(error.what()));
    }
}

/// Another table may be a list of cars.
bool isRoadFile(const QString& file) {
    try {
        return file.endsWith(QStringLiteral(".gpx"), Qt::CaseInsensitive) ||
               (file.endsWith(QStringLiteral(".csv"), Qt::CaseInsensitive) && roadIn(file).track.hasPlan());
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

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
    QAction* open =
        newAction(&work.files, {"import-road", Text::tr("&Import a Road…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                                Text::tr("From a table of its centre line, or from a GPX file")});
    work.files.insertAction(
        work.files.actions().at(work.files.actions().indexOf(work.files.openAction()) + 2), open);
    QObject::connect(open, &QAction::triggered, &work.files, [&bench] {
        const QString file = QFileDialog::getOpenFileName(
            &bench.window(), Text::tr("Import a Road"), bench.work().files.memory.folder,
            Text::tr("Centre lines (*.csv *.tsv *.txt *.gpx);;All files (*)"));
        if (!file.isEmpty()) {
            importRoad(bench, file);
        }
    });
    work.files.importers.emplace_back([&bench](const QString& file) {
        const bool taken = isRoadFile(file);
        if (taken) {
            importRoad(bench, file);
        }
        return taken;
    });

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
