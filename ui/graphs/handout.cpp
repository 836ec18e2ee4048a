#include "ui/graphs/handout.h"

#include "platform/file_writer.h"
#include "ui/document/files.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QBuffer>
#include <QPainter>
#include <QPrinter>
#include <QSvgGenerator>

namespace trackyard::ui {
namespace {

// In pixels.
constexpr int kWidth = 1100;
constexpr int kKeyWidth = 270;
constexpr int kAxisRoom = 86;
constexpr int kTitleRoom = 54;
constexpr int kFootRoom = 56;
constexpr int kKeyRow = 23;
constexpr int kGap = 22;

QFont fontOf(int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

int heightOf(const Picture& plot, std::size_t plots) {
    return std::max(plots == 1 ? 460 : 250,
                    kKeyRow * static_cast<int>(plot.lines.size() + plot.scatters.size()));
}

/// Lines that have no dashes of their own get some, so that they differ without colour. A pinned run's are
/// thin.
std::vector<QPen> pensOf(const Picture& plot) {
    const std::array<QList<qreal>, 4> dashes{{{}, {5, 2}, {1, 1.5}, {6, 1.5, 1, 1.5}}};
    std::vector<QPen> pens;
    std::size_t drawn = 0;
    for (const Line& line : plot.lines) {
        const bool thin = line.stroke >= Stroke::Dashed;
        QPen& pen = pens.emplace_back(asInk(line.ink, ThemeKind::Light), thin ? 1.2 : 2.2, Qt::SolidLine,
                                      Qt::FlatCap, Qt::RoundJoin);
        pen.setDashPattern(thin || line.stroke == Stroke::Filled ? dashesOf(line.stroke)
                                                                 : dashes.at(drawn++ % dashes.size()));
    }
    return pens;
}

template <class Visit>
void forEachTick(Interval range, double most, const Visit& visit) {
    for (const auto& [share, text] : ticksOf(range, most)) {
        visit(share, text);
    }
}

void paintUpright(QPainter& painter, QPointF middle, double length, const QString& text) {
    painter.save();
    painter.translate(middle);
    painter.rotate(-90);
    painter.drawText(QRectF(-length / 2, -12, length, 24), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(length)));
    painter.restore();
}

void paintAxes(QPainter& painter, const Picture& plot, const QRectF& area, bool lowest) {
    const auto rule = [&](QPointF from, QPointF to) {
        painter.setPen(QColor(0xdcdcdc));
        painter.drawLine(from, to);
        painter.setPen(Qt::black);
    };
    forEachTick(plot.x.range, 12, [&](double share, const QString& number) {
        const double x = mix(area.left(), area.right(), share);
        rule({x, area.top()}, {x, area.bottom()});
        painter.drawText(QRectF(x - 50, area.bottom() + 4, 100, 20), Qt::AlignHCenter,
                         lowest ? number : QString());
    });
    forEachTick(plot.left.range, area.height() / 30, [&](double share, const QString& number) {
        const double y = mix(area.bottom(), area.top(), share);
        rule({area.left(), y}, {area.right(), y});
        painter.drawText(QRectF(area.left() - 106, y - 10, 100, 20), Qt::AlignRight | Qt::AlignVCenter,
                         number);
    });
    paintUpright(painter, {16, area.center().y()}, area.height() + kGap, plot.caption);
    if (plot.right) {
        forEachTick(plot.right->range, area.height() / 30, [&](double share, const QString& number) {
            painter.drawText(QRectF(area.right() + 6, mix(area.bottom(), area.top(), share) - 10, 100, 20),
                             Qt::AlignVCenter, number);
        });
        paintUpright(painter, {area.right() + kAxisRoom - 16, area.center().y()}, area.height(),
                     plot.right->unit);
    }
    painter.drawText(QRectF(area.left(), area.bottom() + 26, area.width(), 24), Qt::AlignCenter,
                     lowest ? plot.x.unit : QString());
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area);
}

/// The runs of a line that are within an area, by the method of Liang and Barsky. Qt 6.4 writes no clip into
/// an SVG.
std::vector<QPolygonF> clippedTo(const QRectF& area, const QPolygonF& line) {
    std::vector<QPolygonF> runs;
    bool inside = false;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF from = line[i - 1];
        const QPointF move = line[i] - from;
        Interval part{0, 1};
        // Each side is where the point, at a share t of the move, has t × rate ≤ room.
        for (const auto& [rate, room] : {std::pair{-move.x(), from.x() - area.left()},
                                         {move.x(), area.right() - from.x()},
                                         {-move.y(), from.y() - area.top()},
                                         {move.y(), area.bottom() - from.y()}}) {
            if (rate < 0) {
                part.least = std::max(part.least, room / rate);
            } else if (room < rate) {
                part.most = std::min(part.most, rate > 0 ? room / rate : -1.0);
            }
        }
        if (part.least <= part.most) {
            if (!inside) {
                runs.emplace_back() << from + part.least * move;
            }
            runs.back() << from + part.most * move;
        }
        inside = part.least <= part.most && part.most == 1;
    }
    return runs;
}

/// Writes a name in the key, and returns the room for its sample.
QRectF paintKeyRow(QPainter& painter, const QRectF& area, std::size_t row, const QString& name) {
    const QRectF key(kWidth - kKeyWidth + 14, area.top() + kKeyRow * static_cast<double>(row), 34, kKeyRow);
    painter.setPen(Qt::black);
    painter.drawText(QRectF(key.right() + 8, key.top(), kKeyWidth - 60, kKeyRow), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(name, Qt::ElideMiddle, kKeyWidth - 60));
    return key;
}

void paintLines(QPainter& painter, const Picture& plot, const QRectF& area) {
    const std::vector<QPen> pens = pensOf(plot);
    for (std::size_t i = 0; i < plot.lines.size(); ++i) {
        const Line& line = plot.lines[i];
        const QRectF key = paintKeyRow(painter, area, i, line.name);
        std::vector<QPolygonF> pieces = plot.pixelsOf(line, area);
        if (line.stroke == Stroke::Filled) {
            painter.fillRect(key.adjusted(0, 4, 0, -4), line.ink);
            painter.setPen(QPen(Qt::white, 0.8));
            painter.setBrush(line.ink);
            for (QPointF& corner :
                 pieces.front()) { // its corners are a pixel apart, so this is as good as cutting it
                corner = {std::clamp(corner.x(), area.left(), area.right()),
                          std::clamp(corner.y(), area.top(), area.bottom())};
            }
            painter.drawPolygon(pieces.front());
            continue;
        }
        painter.setPen(pens[i]);
        painter.drawLine(QLineF(key.left(), key.center().y(), key.right(), key.center().y()));
        for (const QPolygonF& piece : pieces) {
            for (const QPolygonF& run : clippedTo(area.adjusted(0, -2, 0, 2), piece)) {
                painter.drawPolyline(run);
            }
        }
    }
}

void paintMeasurementsAndLaps(QPainter& painter, const Picture& plot, const QRectF& area) {
    constexpr double kRadius = 3.5;
    for (std::size_t i = 0; i < plot.scatters.size(); ++i) {
        const auto& [points, ink, side, name] = plot.scatters[i];
        const QRectF key = paintKeyRow(painter, area, plot.lines.size() + i, name);
        painter.setPen(QPen(asInk(ink, ThemeKind::Light), 1.5));
        painter.setBrush(i % 2 == 0 ? Qt::white : painter.pen().color());
        painter.drawEllipse(key.center(), kRadius, kRadius);
        for (const QPointF point : points) {
            if (const QPointF pixel = plot.pixelOf(point, side, area);
                area.adjusted(-1, -1, 1, 1).contains(pixel)) {
                painter.drawEllipse(pixel, kRadius, kRadius);
            }
        }
    }
    painter.setPen(QColor(0x707070));
    for (const auto& [time, text] : plot.dividers) {
        if (const double x = plot.pixelOf({time, 0}, AxisSide::Left, area).x();
            x > area.left() && x <= area.right()) {
            painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
            painter.drawText(QRectF(x - 104, area.top() + 2, 100, 20), Qt::AlignRight, text);
        }
    }
}

} // namespace

Handout handoutOf(const Composition& graph, const QString& title) {
    const GraphSpec& spec = graph.data.spec();
    Viewpoint viewpoint = graph.viewpoint;
    if (graph.againstTime() && !viewpoint.x && graph.run.snapshot().end > 0 && spec.data.empty() &&
        graph.run.pinned().empty()) {
        viewpoint.x = roundedOut({0, secondsAt(graph.run.snapshot().end)}, 24);
    }
    Handout handout{title};
    const std::size_t plots = spec.kind == GraphKind::Stack ? std::max<std::size_t>(1, spec.plots.size()) : 1;
    for (std::size_t i = 0; i < plots; ++i) {
        handout.plots.push_back(Composition{graph.data, graph.run, viewpoint}.pictureOf(
            i, {2.0 * kWidth, plots == 1 ? 460.0 : 250.0}));
    }

    return handout;
}

QSize Handout::size() const {
    int height = kTitleRoom + kFootRoom - kGap;
    for (const Picture& plot : plots) {
        height += heightOf(plot, plots.size()) + kGap;
    }
    return {kWidth, height};
}

void Handout::paint(QPainter& painter) const {
    painter.fillRect(QRect({}, size()), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    painter.setFont(fontOf(21, QFont::Bold));
    painter.drawText(QRect(kAxisRoom, 0, kWidth - kAxisRoom, kTitleRoom - 6), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, kWidth - kAxisRoom));
    painter.setFont(fontOf(15));
    const bool twoAxes =
        std::ranges::any_of(plots, [](const Picture& plot) { return plot.right.has_value(); });
    QRectF area(kAxisRoom, kTitleRoom, kWidth - kKeyWidth - (twoAxes ? 2 : 1) * kAxisRoom, 0);
    for (const Picture& plot : plots) {
        area.setHeight(heightOf(plot, plots.size()));
        paintAxes(painter, plot, area, &plot == &plots.back());
        paintLines(painter, plot, area);
        paintMeasurementsAndLaps(painter, plot, area);
        area.translate(0, area.height() + kGap);
    }
}

QImage Handout::image() const {
    QImage picture(2 * size(), QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.scale(2, 2);
    paint(painter);
    return picture;
}

void Handout::save(const QString& file) const {
    if (!file.endsWith(QStringLiteral(".svg"), Qt::CaseInsensitive)) {
        savePicture(image(), file);
        return;
    }
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setSize(size());
    svg.setViewBox(QRect({}, size()));
    QPainter painter(&svg);
    paint(painter);
    painter.end();
    writeFile(toPath(file), bytes.data().toStdString());
}

void Handout::print(QPrinter& printer) const {
    QPainter painter(&printer);
    const QSizeF page = printer.pageRect(QPrinter::DevicePixel).size();
    const double scale = std::min(page.width() / size().width(), page.height() / size().height());
    painter.scale(scale, scale);
    paint(painter);
}

} // namespace trackyard::ui
