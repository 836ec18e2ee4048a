#include "ui/kinds/bridge/building_plan.h"

#include "core/quantity.h"
#include "io/csv_writer.h"
#include "platform/file_writer.h"
#include "ui/document/files.h"
#include "ui/document/printing.h"
#include "ui/document/save_dialog.h"
#include "ui/widgets/wording.h"
#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QSvgGenerator>

namespace trackyard::ui {
namespace {

constexpr double kPaperMargin = 100;
constexpr double kFooterHeight = 150;
constexpr double kRowHeight = 60;

/// A to Z, and then AA.
QString markOf(std::size_t cut) {
    return (cut < 26 ? QString() : markOf(cut / 26 - 1)) + QChar(static_cast<char16_t>(u'A' + cut % 26));
}

void paintRows(QPainter& painter, QPointF at, std::span<const QStringList> rows) {
    constexpr std::array kLefts{0, 180, 620, 1000, 1350};
    setLetterSize(painter, 34);
    for (const QStringList& row : rows) {
        at.ry() += kRowHeight;
        for (int column = 0; column < row.size(); ++column) {
            painter.drawText(at + QPointF(kLefts.at(static_cast<std::size_t>(column)), 0),
                             painter.fontMetrics().elidedText(row[column], Qt::ElideRight, 420));
        }
    }
}

} // namespace

BuildingPlan::BuildingPlan(bridge::Structure structure, QString title)
    : structure_(std::move(structure)), title_(std::move(title)), list_(cutListOf(structure_)) {
    using Role = bridge::CrossStick::Role;
    const double largest = std::max(structure_.size(), structure_.spec.width.value_or(0));
    reduction_ = largest > 2 ? roundDownNicely(largest / 0.25) : 1;
    std::vector<Stick> side;
    for (std::size_t i = 0; i < structure_.elements.size(); ++i) {
        const auto [from, to] = structure_.elements[i].ends;
        side.push_back(
            stickOf(structure_.spec.nodes[from].at, structure_.spec.nodes[to].at, list_.ofMembers[i]));
    }
    const Vec3 size = 1e3 * (structure_.bounds.high - structure_.bounds.low);
    addView((structure_.spec.width
                 ? Text::tr("Build two of this truss. It is %1 by %2 mm between its joints.")
                 : Text::tr("It is %1 by %2 mm between its joints."))
                .arg(QLocale().toString(size.x, 'f', 1), QLocale().toString(size.y, 'f', 1)),
            side);
    addFromAbove(Text::tr("The floor, from above"), Role::FloorBeam, Role::FloorDiagonal);
    addFromAbove(Text::tr("The top, from above. A stick that slopes is longer than it looks here."),
                 Role::TopStrut, Role::Portal);
}

BuildingPlan::Stick BuildingPlan::stickOf(Vec2 from, Vec2 to, std::size_t cut) const {
    const double scale = 1e4 / reduction_;
    const double left = structure_.bounds.low.x;
    return {{scale * (from.x - left), -scale * from.y, scale * (to.x - left), -scale * to.y},
            scale * std::sqrt(list_.cuts[cut].area),
            cut};
}

QRectF BuildingPlan::bounds() const {
    QRectF all(0, 0, 1500, 1);
    for (const Stick& stick : sticks_) {
        all |= QRectF(stick.line.p1(), stick.line.p2())
                   .normalized()
                   .adjusted(0, 0, stick.width + kPaperMargin, stick.width + kPaperMargin);
    }
    return all;
}

void BuildingPlan::addView(const QString& caption, std::vector<Stick> sticks) {
    if (sticks.empty()) {
        return;
    }
    double highest = kInfinity;
    for (const Stick& stick : sticks) {
        highest = std::min({highest, stick.line.y1(), stick.line.y2()});
    }
    captions_.push_back({{kPaperMargin, bounds().bottom() + kRowHeight}, caption});
    for (Stick& stick : sticks) {
        stick.line.translate(kPaperMargin, captions_.back().at.y() + kPaperMargin - highest);
    }
    sticks_.insert(sticks_.end(), sticks.begin(), sticks.end());
}

void BuildingPlan::addFromAbove(const QString& caption, bridge::CrossStick::Role first,
                                bridge::CrossStick::Role last) {
    const double width = structure_.spec.width.value_or(0);
    const auto above = [&](std::size_t node, double z) { return Vec2{structure_.spec.nodes[node].at.x, -z}; };
    std::vector<Stick> sticks;
    std::vector<bool> joined(structure_.masses.size());
    for (std::size_t i = 0; i < structure_.crossSticks.size(); ++i) {
        if (const bridge::CrossStick& stick = structure_.crossSticks[i];
            stick.role >= first && stick.role <= last) {
            sticks.push_back(
                stickOf(above(stick.ends.from, 0), above(stick.ends.to, width), list_.ofCrossSticks[i]));
            joined[stick.ends.from] = true;
        }
    }
    for (std::size_t i = 0; i < 2 * structure_.elements.size(); ++i) {
        if (const auto [from, to] = structure_.elements[i / 2].ends; joined[from] && joined[to]) {
            const double z = i % 2 == 0 ? 0 : width;
            sticks.push_back(stickOf(above(from, z), above(to, z), list_.ofMembers[i / 2]));
        }
    }
    addView(caption, sticks);
}

void BuildingPlan::paintDrawing(QPainter& painter) const {
    for (const bool outline : {true, false}) {
        for (const Stick& stick : sticks_) {
            painter.setPen(QPen(outline ? Qt::black : QColor(0xee, 0xe6, 0xd2),
                                std::max(1.0, stick.width + (outline ? 1.5 : -1.5)), Qt::SolidLine,
                                Qt::RoundCap));
            painter.drawLine(stick.line);
        }
    }
    painter.setPen(QPen(Qt::black, 1));
    setLetterSize(painter, 30);
    for (const Stick& stick : sticks_) {
        for (const QPointF& joint : {stick.line.p1(), stick.line.p2()}) {
            painter.drawLine(joint - QPointF(8, 0), joint + QPointF(8, 0));
            painter.drawLine(joint - QPointF(0, 8), joint + QPointF(0, 8));
        }
        const QLineF aside = QLineF::fromPolar(stick.width / 2 + 28, stick.line.angle() + 90);
        painter.drawText(QRectF(stick.line.center() + aside.p2() - QPointF(50, 25), QSizeF(100, 50)),
                         Qt::AlignCenter, markOf(stick.cut));
    }
    setLetterSize(painter, 38);
    for (const auto& [at, text] : captions_) {
        painter.drawText(at, text);
    }
}

void BuildingPlan::paintFooter(QPainter& painter, QPointF at, const QString& place) const {
    painter.setPen(QPen(Qt::black, 1));
    for (int centimetre = 0; centimetre < 10; ++centimetre) {
        painter.setBrush(centimetre % 2 == 0 ? Qt::black : Qt::white);
        painter.drawRect(QRectF(at + QPointF(100 * centimetre, 30), QSizeF(100, 20)));
    }
    setLetterSize(painter, 28);
    const QString size = reduction_ == 1 ? Text::tr("Full size") : Text::tr("Scale 1 : %1").arg(reduction_);
    painter.drawText(at + QPointF(0, 90),
                     Text::tr("%1. This bar must measure 100 mm. If it does not, print at 100%.").arg(size));
    painter.drawText(at + QPointF(0, 130), place + u' ' + title_);
}

std::vector<QStringList> BuildingPlan::cutRows() const {
    const auto millimetres = [](double metres) { return QLocale().toString(1e3 * metres, 'f', 1); };
    std::vector<QStringList> rows{{Text::tr("Mark"), Text::tr("Material"), Text::tr("Square (mm)"),
                                   Text::tr("Length (mm)"), Text::tr("Sticks")}};
    double total = 0;
    for (std::size_t i = 0; i < list_.cuts.size(); ++i) {
        const bridge::Cut& cut = list_.cuts[i];
        rows.push_back({markOf(i), toQString(cut.material), millimetres(std::sqrt(cut.area)),
                        millimetres(cut.length), QLocale().toString(cut.count)});
        total += cut.length * cut.count;
        if (i + 1 == list_.cuts.size() || list_.cuts[i + 1].material != cut.material ||
            list_.cuts[i + 1].area != cut.area) {
            rows.push_back({{}, {}, Text::tr("In all"), millimetres(std::exchange(total, 0))});
        }
    }
    return rows;
}

void BuildingPlan::print(QPagedPaintDevice& pages) const {
    constexpr double kOverlap = 100;
    QPainter painter(&pages);
    const QRectF window({}, beginInTenths(painter, pages) - QSizeF(0, kFooterHeight));
    const QSizeF stride = (window.size() - QSizeF(kOverlap, kOverlap)).expandedTo({200, 200});
    const auto tiles = [&](double whole, double each) {
        return std::max(1, static_cast<int>(std::ceil((whole - kOverlap) / each)));
    };
    const int columns = tiles(bounds().right(), stride.width());
    const int rows = tiles(bounds().bottom(), stride.height());
    for (int tile = 0; tile < rows * columns; ++tile) {
        const auto [row, column] = std::div(tile, columns);
        painter.save();
        painter.setClipRect(window);
        painter.translate(-column * stride.width(), -row * stride.height());
        paintDrawing(painter);
        painter.setPen(QPen(Qt::gray, 1.5, Qt::DashLine)); // in the middle of each overlap
        for (int i = 1; i < columns; ++i) {
            painter.drawLine(
                QLineF(0, 0, 0, rows * window.height()).translated(i * stride.width() + kOverlap / 2, 0));
        }
        for (int i = 1; i < rows; ++i) {
            painter.drawLine(
                QLineF(0, 0, columns * window.width(), 0).translated(0, i * stride.height() + kOverlap / 2));
        }
        painter.restore();
        paintFooter(painter, window.bottomLeft(),
                    Text::tr("Row %1 of %2, column %3 of %4. Join the pages on their dashed lines.")
                        .arg(row + 1)
                        .arg(rows)
                        .arg(column + 1)
                        .arg(columns));
        pages.newPage();
    }
    const std::vector<QStringList> cuts = cutRows();
    const auto perPage = static_cast<std::size_t>(std::max(1.0, window.height() / kRowHeight));
    for (std::size_t first = 0; first < cuts.size(); first += perPage) {
        if (first > 0) {
            pages.newPage();
        }
        paintRows(painter, {}, std::span(cuts).subspan(first, std::min(perPage, cuts.size() - first)));
        paintFooter(painter, window.bottomLeft(),
                    Text::tr("Cut list for the whole bridge. Lengths are between joints. Cut each chord in "
                             "one piece, with enough over to rest on the supports."));
    }
}

std::string BuildingPlan::pdf() const {
    return pdfOf(title_, [this](QPagedPaintDevice& pages) { print(pages); });
}

std::string BuildingPlan::svg() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const std::vector<QStringList> cuts = cutRows();
    const QPointF foot(kPaperMargin, bounds().bottom());
    const QSize size = QSizeF(std::max(1800.0, bounds().right()),
                              foot.y() + kFooterHeight + kRowHeight * static_cast<double>(cuts.size() + 1))
                           .toSize();
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(kTenthsPerInch);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    QPainter painter(&generator);
    paintDrawing(painter);
    paintFooter(painter, foot, {});
    paintRows(painter, foot + QPointF(0, kFooterHeight), cuts);
    painter.end();
    return buffer.data().toStdString();
}

std::string BuildingPlan::cutListCsv() const {
    CsvWriter table(QLocale().decimalPoint() == u',' ? kSemicolonSheet : kCommaSheet);
    const QStringList headings = cutRows().front();
    for (const QString& heading : headings) {
        table.addText(heading.toStdString());
    }
    table.endRow();
    for (std::size_t i = 0; i < list_.cuts.size(); ++i) {
        const bridge::Cut& cut = list_.cuts[i];
        table.addText(markOf(i).toStdString());
        table.addText(cut.material);
        for (const double number : {1e3 * std::sqrt(cut.area), 1e3 * cut.length, 1.0 * cut.count}) {
            table.addNumber(number, 6);
        }
        table.endRow();
    }
    return table.take();
}

void printPlan(QWidget* parent, const BuildingPlan& plan) {
    askAndPrint(parent, [&plan](QPagedPaintDevice& pages) { plan.print(pages); });
}

void exportPlan(QWidget* parent, const BuildingPlan& plan) {
    const SaveOffer offer{Text::tr("Export the Drawing"),
                          {Text::tr("Pages to print (*.pdf)"), Text::tr("One sheet (*.svg)"),
                           Text::tr("The cut list alone (*.csv)")},
                          Text::tr("bridge")};
    askAndSave(parent, offer, [&](const SaveTarget& target) {
        const auto is = [&](const char* suffix) {
            return target.file.endsWith(QLatin1String(suffix), Qt::CaseInsensitive);
        };
        if (is(".csv")) {
            writeFile(toPath(target.file), plan.cutListCsv());
        } else {
            writeFile(toPath(target.file), is(".svg") ? plan.svg() : plan.pdf());
        }
    });
}

} // namespace trackyard::ui
