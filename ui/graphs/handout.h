// A graph as it is printed: on white, with a title, named axes and a key, and with lines that differ without
// colour.
#pragma once

#include "ui/graphs/composition.h"

#include <QImage>

class QPrinter;

namespace trackyard::ui {

struct Handout {
    QString title;
    std::vector<Picture> plots;

    QSize size() const;
    void paint(QPainter& painter) const;
    /// At twice its size, so that it prints sharp.
    QImage image() const;
    /// PNG, or SVG if the name ends so. Throws an InputError.
    void save(const QString& file) const;
    /// As large as fits one page.
    void print(QPrinter& printer) const;
};

/// Of the stretch that is zoomed in on, or else of the run as far as it went.
Handout handoutOf(const Composition& graph, const QString& title);

} // namespace trackyard::ui
