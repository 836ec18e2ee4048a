#pragma once

#include <QPagedPaintDevice>
#include <QPainter>
#include <functional>
#include <string>

namespace trackyard::ui {

/// Drawings on paper are in tenths of a millimetre.
inline constexpr int kTenthsPerInch = 254;

using Printout = std::function<void(QPagedPaintDevice&)>;

/// Scales a painter to that measure, and returns the size of a page in it.
QSizeF beginInTenths(QPainter& painter, const QPagedPaintDevice& pages);
void setLetterSize(QPainter& painter, int tenths);

/// On landscape pages of the size that is usual where the user lives.
std::string pdfOf(const QString& title, const Printout& printout);
void askAndPrint(QWidget* parent, const Printout& printout);

} // namespace trackyard::ui
