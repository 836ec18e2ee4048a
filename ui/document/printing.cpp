#include "ui/document/printing.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>

namespace trackyard::ui {

QSizeF beginInTenths(QPainter& painter, const QPagedPaintDevice& pages) {
    const double scale = 1.0 * pages.logicalDpiX() / kTenthsPerInch;
    painter.scale(scale, scale);
    return {pages.width() / scale, pages.height() / scale};
}

void setLetterSize(QPainter& painter, int tenths) {
    QFont font = painter.font();
    font.setPixelSize(tenths);
    painter.setFont(font);
}

std::string pdfOf(const QString& title, const Printout& printout) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem &&
                        QLocale().territory() == QLocale::UnitedStates;
    writer.setPageLayout({QPageSize(letter ? QPageSize::Letter : QPageSize::A4),
                          QPageLayout::Landscape,
                          {10, 10, 10, 10},
                          QPageLayout::Millimeter});
    writer.setTitle(title);
    printout(writer);
    return buffer.data().toStdString();
}

void askAndPrint(QWidget* parent, const Printout& printout) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageOrientation(QPageLayout::Landscape);
    printer.setPageMargins({10, 10, 10, 10}, QPageLayout::Millimeter);
    if (QPrintDialog(&printer, parent).exec() == QDialog::Accepted) {
        printout(printer);
    }
}

} // namespace trackyard::ui
