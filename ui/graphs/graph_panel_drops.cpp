// What may be dropped on a graph, or pasted: channels, and tables of measurements.

#include "edit/graph_edits.h"
#include "platform/text_file.h"
#include "ui/document/files.h"
#include "ui/graphs/graph_panel.h"
#include "ui/graphs/table_import.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace trackyard::ui {
namespace {

QString tableFileIn(const QMimeData& cargo) {
    return cargo.hasUrls() ? cargo.urls().value(0).toLocalFile() : QString();
}

} // namespace

void GraphPanel::takeTable(std::string_view bytes, const QString& name) {
    try {
        const std::vector<DataSeries> data = dataForGraph(this, data_, run_, bytes, name);
        const GraphKind kind = data_.spec().kind;
        const auto isEnergy = [&](const DataSeries& series) { return edit::isEnergy(run_.model(), series); };
        if (data.empty()) {
            return;
        }
        if (kind == GraphKind::Gain || (kind == GraphKind::Energy && !std::ranges::all_of(data, isEnergy))) {
            emit newGraphWanted(data);
        } else {
            tryChange(tr("Add Measurements"),
                      [&](GraphSpec& graph) { edit::addData(graph, run_.model(), data); });
        }
    } catch (const InputError& error) {
        say(error);
    }
}

void GraphPanel::takeTableFile(const QString& file) {
    try {
        takeTable(readBytes(toPath(file)), QFileInfo(file).fileName());
    } catch (const InputError& error) {
        say(error);
    }
}

void GraphPanel::takeTable(const QMimeData& cargo) {
    const QString file = tableFileIn(cargo);
    file.isEmpty() ? takeTable(cargo.text().toStdString(), tr("Pasted table")) : takeTableFile(file);
}

bool GraphPanel::event(QEvent* event) {
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!key || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        return QWidget::event(event);
    }
    if (const QMimeData* cargo = QApplication::clipboard()->mimeData();
        event->type() == QEvent::KeyPress && cargo != nullptr) {
        takeTable(*cargo);
    }
    event->accept(); // here it is not meant for the track
    return true;
}

void GraphPanel::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& cargo = *event->mimeData();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(cargo.hasFormat(kChannelType) ||
                       (cargo.hasText() && !tableFileIn(cargo).endsWith(QStringLiteral(".trackyard"))));
}

/// On a plot, or under an X-Y graph's for its x axis. Anywhere else, a stack gets a new plot.
void GraphPanel::dropEvent(QDropEvent* event) {
    if (const QMimeData& cargo = *event->mimeData(); !cargo.hasFormat(kChannelType)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        // Later, because the program that it came from waits until this returns.
        QTimer::singleShot(0, this, [this, file = tableFileIn(cargo), text = cargo.text()] {
            file.isEmpty() ? takeTable(text.toStdString(), tr("Dropped table")) : takeTableFile(file);
        });
        return;
    }
    const std::string formula = event->mimeData()->data(kChannelType).toStdString();
    event->acceptProposedAction();
    for (std::size_t i = 0; i < plots_.size(); ++i) {
        if (const QPointF pixel = plots_[i]->mapFrom(this, event->position());
            QRectF(plots_[i]->rect()).contains(pixel)) {
            data_.spec().kind == GraphKind::XY&& pixel.y() > plots_[i]->area().bottom() ? setX(formula)
                                                                                        : add(formula, i);
            return;
        }
    }
    add(formula);
}

} // namespace trackyard::ui
