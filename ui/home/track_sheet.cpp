#include "ui/home/track_sheet.h"

#include "edit/drawing.h"
#include "edit/inventory_edits.h"
#include "edit/room_edits.h"
#include "platform/file_writer.h"
#include "ui/document/files.h"
#include "ui/document/printing.h"
#include "ui/document/save_dialog.h"
#include "ui/home/parts_panel.h"
#include "ui/home/room_panel.h"
#include "ui/track_editor/room_marks.h"
#include "ui/track_editor/track_ribbon.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

// Sizes on paper are in tenths of a millimetre.
constexpr double kSheetRow = 50;
constexpr double kSheetColumn = 860;
constexpr double kSheetTop = 170;

QString centimetres(double length) {
    return quantity(length, 1, Unit::Metre, "cm");
}

/// With a tick at each end, and its length beside it.
void paintDimension(QPainter& painter, QPointF from, QPointF to, double length) {
    const QLineF line(from, to);
    painter.save();
    painter.translate(line.center());
    painter.rotate(-line.angle());
    const double half = line.length() / 2;
    painter.drawLines(
        {QLineF(-half, 0, half, 0), QLineF(-half, -12, -half, 12), QLineF(half, -12, half, 12)});
    painter.drawText(QRectF(-300, -kSheetRow - 4, 600, kSheetRow), Qt::AlignHCenter | Qt::AlignBottom,
                     centimetres(length));
    painter.restore();
}

enum class Edge : std::uint8_t { Left, Right };

/// Over it, and along one edge.
void paintDimensions(QPainter& painter, const Box& box, const Viewport& paper, Edge edge) {
    const QRectF rect = planRectOf(box, paper);
    const QRectF out = rect.adjusted(-40, -40, 40, 40);
    paintDimension(painter, {rect.left(), out.top()}, {rect.right(), out.top()}, box.high.x - box.low.x);
    const QLineF side = edge == Edge::Left ? QLineF(out.left(), rect.bottom(), out.left(), rect.top())
                                           : QLineF(out.right(), rect.top(), out.right(), rect.bottom());
    paintDimension(painter, side.p1(), side.p2(), box.high.z - box.low.z);
}

/// A, B, … Z, AA and so on.
QString letterOf(std::size_t row) {
    constexpr std::size_t kLetters = 26;
    QString letters;
    for (++row; row > 0; row = (row - 1) / kLetters) {
        letters.prepend(QChar(u'A' + static_cast<int>((row - 1) % kLetters)));
    }
    return letters;
}

/// A line across the track at each joint, and beside each row of parts its letter.
void paintJoints(QPainter& painter, const edit::Drawing& plan, std::span<const edit::LaidParts> laid,
                 const Viewport& paper, double width) {
    const auto across = [&](double s, double reach) { // from the middle to the right
        QLineF line = QLineF(paper.pixelOf(plan.at(std::max(0.0, s - 0.002))),
                             paper.pixelOf(plan.at(std::min(plan.length(), s + 0.002))))
                          .normalVector();
        line.setLength(-reach);
        return line.translated(paper.pixelOf(plan.at(s)) - line.p1());
    };
    const auto write = [&](QPointF middle, const QString& text) {
        painter.drawText(QRectF(middle, middle), Qt::AlignCenter | Qt::TextDontClip, text);
    };
    painter.setPen(QPen(Qt::black, 2));
    for (std::size_t row = 0; row < laid.size(); ++row) {
        const auto& [part, s, length] = laid[row];
        for (int i = 0; i <= part.count; ++i) {
            const QLineF half = across(std::min(plan.length(), s + i * length), width / 2);
            painter.drawLine(half.pointAt(-1), half.p2());
        }
        // A loop's own middle is upside down, so each letter stands nearer to its part's start.
        const double share = part.type == OwnedPart::Type::Loop ? 0.1 : 0.5;
        write(across(s + share * length, width / 2 + 28).p2(), letterOf(row));
    }
    write(across(0, width / 2 + 60).pointAt(-1), Text::tr("Start"));
    write(across(plan.length(), width / 2 + 60).pointAt(-1), Text::tr("End"));
}

void paintTrackPlan(QPainter& painter, const TrackSpec& track, std::span<const edit::LaidParts> laid,
                    const Viewport& paper) {
    const edit::Drawing plan(track, edit::View::Plan);
    const double width = std::max(8.0, paper.scale * track.lanes * scaleOf(track.surface).laneWidth);
    for (std::size_t piece = 0; piece < plan.layout().size(); ++piece) {
        QPolygonF line;
        for (const edit::DrawnPoint& point : plan.points(piece)) {
            line << paper.pixelOf(point.at);
        }
        const PieceShape& shape = plan.layout()[piece].shape;
        const bool moulded = std::holds_alternative<Loop>(shape) || std::holds_alternative<Booster>(shape);
        painter.setPen(std::holds_alternative<Gap>(shape) ? QPen(Qt::gray, 3, Qt::DashLine)
                                                          : QPen(QColor(moulded ? kTrackEdge : kTrackOrange),
                                                                 width, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(line);
    }
    if (plan.length() > 0) {
        paintJoints(painter, plan, laid, paper, width);
    }
}

/// What a builder needs to know of a scene's toy tracks.
struct Quantities {
    edit::Footprint footprint;
    edit::PartsList parts;
    std::vector<edit::Post> posts;
};

void paintPlan(QPainter& painter, const Scene& scene, const Quantities& quantities, const QRectF& area) {
    const auto& [footprint, list, posts] = quantities;
    Box shown = footprint.box;
    if (scene.room) {
        shown.add(insideOf(*scene.room, 0).low);
        shown.add(insideOf(*scene.room, 0).high);
    }
    Viewport paper{area.size()};
    paper.fit({{shown.low.x, -shown.high.z, 0}, {shown.high.x, -shown.low.z, 0}},
              area.adjusted(130, 110, -100, -90));
    if (scene.room) {
        painter.setPen(QPen(Qt::black, 6));
        painter.drawRect(planRectOf(insideOf(*scene.room, 0), paper));
        painter.setPen(QPen(Qt::black, 2));
        paintDimensions(painter, insideOf(*scene.room, 0), paper, Edge::Left);
        for (const Furniture& furniture : scene.room->furniture) {
            for (const Box& solid : solidsOf(furniture, 0)) {
                painter.drawRect(planRectOf(solid, paper));
            }
            painter.drawText(planRectOf(boundsOf(furniture, 0), paper),
                             Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip,
                             Text::tr("%1 high").arg(centimetres(furniture.height)));
        }
    }
    for (const auto& [from, to, width] : footprint.runOuts) {
        painter.setPen(QPen(withAlpha(kTrackOrange, 70), paper.scale * width, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(paper.pixelOf({from.x, -from.z}), paper.pixelOf({to.x, -to.z}));
    }
    for (std::size_t i = 0; i < scene.tracks.size(); ++i) {
        if (scene.tracks[i].surface == SurfaceKind::Toy) {
            paintTrackPlan(painter, scene.tracks[i], list.laid[i], paper);
        }
    }
    painter.setPen(QPen(Qt::black, 2));
    paintDimensions(painter, footprint.box, paper, Edge::Right);
    setLetterSize(painter, 24);
    painter.setBrush(Qt::white);
    for (std::size_t i = 0; i < posts.size(); ++i) {
        const QRectF disc(paper.pixelOf({posts[i].top.x, -posts[i].top.z}) - QPointF(19, 19), QSizeF(38, 38));
        painter.drawEllipse(disc);
        painter.drawText(disc, Qt::AlignCenter, QLocale().toString(i + 1));
    }
    painter.setBrush(Qt::NoBrush);
}

struct SheetLine {
    QString left;
    QString right;
    bool heading = false;
};

std::vector<SheetLine> linesOf(const Scene& scene, const Quantities& quantities) {
    const auto& [footprint, list, posts] = quantities;
    std::vector<SheetLine> lines{{Text::tr("Parts, for all lanes"), Text::tr("Count"), true}};
    for (std::size_t i = 0; i < list.used.size(); ++i) {
        if (const OwnedPart& part = scene.inventory->parts[i]; list.used[i] > 0) {
            const int lacking = list.used[i] - part.count;
            lines.push_back(
                {partName(part), lacking > 0 ? Text::tr("%1, so %2 short").arg(list.used[i]).arg(lacking)
                                             : Text::tr("%1 of your %2").arg(list.used[i]).arg(part.count)});
        }
    }
    for (const OwnedPart& part : list.missing) {
        lines.push_back(
            {partName(part),
             (scene.inventory ? Text::tr("%1, not owned") : QStringLiteral("%1")).arg(part.count)});
    }
    for (const std::vector<edit::LaidParts>& laid : list.laid) {
        if (!laid.empty()) {
            lines.push_back({Text::tr("In order, in each lane"), Text::tr("Count"), true});
        }
        for (std::size_t row = 0; row < laid.size(); ++row) {
            lines.push_back({Text::tr("%1: %2").arg(letterOf(row), partName(laid[row].part)),
                             QLocale().toString(laid[row].part.count)});
        }
    }
    for (const TrackSpec& track : scene.room ? std::span(scene.tracks) : std::span<const TrackSpec>()) {
        const Vec3 corner = insideOf(*scene.room, scene.world.floor).low;
        lines.push_back({Text::tr("The start"), {}, true});
        lines.push_back({Text::tr("From the left wall"), centimetres(track.start.at.x - corner.x)});
        lines.push_back({Text::tr("From the top wall"), centimetres(track.start.at.z - corner.z)});
        lines.push_back({Text::tr("Over the floor"), centimetres(track.start.at.y - corner.y)});
    }
    lines.push_back({Text::tr("Supports, along the track"), Text::tr("Height"), true});
    for (std::size_t i = 0; i < posts.size(); ++i) {
        lines.push_back(
            {Text::tr("%1 at %2").arg(i + 1).arg(centimetres(posts[i].s)), centimetres(posts[i].height)});
    }
    return lines;
}

QString sheetTitle(const Scene& scene) {
    return scene.title.empty() ? Text::tr("A toy track") : toQString(oneLine(scene.title));
}

} // namespace

void printTrackSheet(QPagedPaintDevice& pages, const Scene& scene) {
    QPainter painter(&pages);
    const QSizeF page = beginInTenths(painter, pages);
    const Quantities quantities{edit::footprintOf(scene), edit::partsListOf(scene), edit::postsOf(scene)};
    setLetterSize(painter, 60);
    painter.drawText(QPointF(0, 60), painter.fontMetrics().elidedText(sheetTitle(scene), Qt::ElideRight,
                                                                      static_cast<int>(page.width())));
    setLetterSize(painter, 32);
    painter.drawText(QRectF(0, 85, page.width(), kSheetTop - 85), Qt::TextWordWrap, fitText(scene));
    if (!quantities.footprint.box.empty()) {
        paintPlan(painter, scene, quantities,
                  {0, kSheetTop, page.width() - kSheetColumn, page.height() - kSheetTop});
    }
    QRectF row(page.width() - kSheetColumn + 60, kSheetTop, kSheetColumn - 60, kSheetRow);
    for (const auto& [left, right, heading] : linesOf(scene, quantities)) {
        row.translate(0, heading ? kSheetRow / 2 : 0);
        if (row.bottom() > page.height()) {
            row.moveTopLeft({row.left() + kSheetColumn, 0});
        }
        if (row.right() > page.width() + 1) {
            pages.newPage();
            row.moveLeft(0);
        }
        painter.setFont(scaledFont(QFont(), 1, heading ? QFont::Bold : QFont::Normal));
        setLetterSize(painter, 32);
        painter.drawText(row, Qt::AlignVCenter, left);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, right);
        row.translate(0, kSheetRow);
    }
}

QList<QAction*> trackSheetActions(const Document& document, QWidget* owner) {
    const Printout printout = [&document](QPagedPaintDevice& pages) {
        printTrackSheet(pages, document.committed().scene);
    };
    const auto add = [owner](const char* name, const char* picture, const QString& text) {
        auto* action = new QAction(icon(picture), text, owner);
        action->setObjectName(QLatin1String(name));
        action->setToolTip(Text::tr("A plan with its dimensions, the supports' heights and the parts"));
        return action;
    };
    QAction* print = add("print-track", "print-plan", Text::tr("Print the Plan…"));
    QAction* save = add("export-track", "export-plan", Text::tr("Save the Plan as a PDF…"));
    print->setIconText(Text::tr("Print Plan"));
    save->setIconText(Text::tr("Save as PDF"));
    QObject::connect(print, &QAction::triggered, owner, [owner, printout] { askAndPrint(owner, printout); });
    QObject::connect(save, &QAction::triggered, owner, [owner, printout, &document] {
        askAndSave(
            owner, {Text::tr("Save the Plan"), {Text::tr("Pages to print (*.pdf)")}, Text::tr("track")},
            [&](const SaveTarget& target) {
                writeFile(toPath(target.file), pdfOf(sheetTitle(document.committed().scene), printout));
            });
    });
    return {print, save};
}

} // namespace trackyard::ui
