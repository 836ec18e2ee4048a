#include "ui/shell/track_import.h"

#include "core/input_error.h"
#include "platform/text_file.h"
#include "survey/road.h"
#include "ui/document/files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/wording.h"
#include <QFileDialog>

namespace trackyard::ui {
namespace {

survey::Imported trackIn(const QString& file) {
    return survey::importTrack(readBytes(toPath(file)), QFileInfo(file).fileName().toStdString());
}

void importTrack(const Workbench& bench, const TrackImport& sort, const QString& file) {
    const Workpiece& work = bench.work();
    try {
        const survey::Imported made = trackIn(file);
        Scene scene =
            survey::sceneAround(made.track, QFileInfo(file).completeBaseName().left(80).toStdString());
        scene = made.track.surface == sort.surface ? sort.addRiders(scene) : scene;
        edit::modelOf(scene); // before the open scene is given up for it
        if (work.files.begin([&] { return scene; })) {
            work.document.noteWork();
            QStringList notes;
            for (const Cause& note : made.notes) {
                notes << toQString(explain(
                    note, translated(note.text).toStdString(), [](double value, int /*decimals*/, Unit unit) {
                        return roundQuantity(value, unit, value < 100 && unit == Unit::Metre ? 3 : 6)
                            .toStdString();
                    }));
            }
            showNews(&bench.window(), notes.join(u'\n'));
        }
    } catch (const InputError& error) {
        showProblem(&bench.window(), Text::tr("This file cannot be imported."),
                    QString::fromUtf8(error.what()));
    }
}

/// A table may be a list of cars instead.
bool takes(const TrackImport& sort, const QString& file) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    try {
        return sort.suffixes.contains(suffix) &&
               (suffix != QLatin1String("csv") || trackIn(file).track.hasPlan());
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

void addTrackImport(const Workbench& bench, const TrackImport& sort) {
    SceneFiles& files = bench.work().files;
    QAction* open = newAction(&files, sort.action);
    files.insertAction(files.actions().at(files.actions().indexOf(files.openAction()) + 2), open);
    QObject::connect(open, &QAction::triggered, &files, [&bench, sort, open] {
        const QString file = QFileDialog::getOpenFileName(&bench.window(), open->iconText().remove(u'…'),
                                                          bench.work().files.memory.folder, sort.filter);
        if (!file.isEmpty()) {
            importTrack(bench, sort, file);
        }
    });
    files.importers.emplace_back([&bench, sort](const QString& file) {
        const bool taken = takes(sort, file);
        if (taken) {
            importTrack(bench, sort, file);
        }
        return taken;
    });
}

} // namespace trackyard::ui
