#include "ui/experiments/results_sheet.h"

#include "platform/file_writer.h"
#include "ui/document/files.h"
#include "ui/document/save_dialog.h"
#include "ui/experiments/chance_table.h"
#include "ui/viewport/renderer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

using experiment::Group;
using experiment::HeldTournament;
using experiment::Placing;

constexpr QSize kCarPicture(40, 19);

QString cell(const QString& html, const char* attributes = "") {
    return QStringLiteral("<td %1>%2</td>").arg(QLatin1String(attributes), html);
}

QString carCells(const HeldTournament& held, std::size_t entrant, bool bold) {
    const QString name = nameOf(held.plan.entrants[entrant]).toHtmlEscaped();
    return cell(QStringLiteral("<img src='car:%1' width=%2 height=%3>")
                    .arg(entrant)
                    .arg(kCarPicture.width())
                    .arg(kCarPicture.height()),
                "width=44") +
           cell(bold ? "<b>" + name + "</b>" : name, "valign=middle");
}

QString tableOf(const QString& rows, const char* attributes = "") {
    return QStringLiteral("<table width='100%' cellspacing=0 cellpadding=3 %1>%2</table>")
        .arg(QLatin1String(attributes), rows);
}

QString headingsOf(const QStringList& titles) {
    return "<thead><tr bgcolor='#dbe8f8'><th align=left>" + titles.join("</th><th align=left>") +
           "</th></tr></thead>";
}

QString leagueOf(const HeldTournament& held, const Group& league) {
    QString rows = headingsOf({ResultsSheet::tr("Place"),
                               {},
                               ResultsSheet::tr("Car"),
                               ResultsSheet::tr("Points"),
                               ResultsSheet::tr("Finished"),
                               ResultsSheet::tr("Mean time")});
    for (std::size_t i = 0; i < league.table.size(); ++i) {
        const Placing& own = league.table[i];
        rows += (i % 2 == 0 ? "<tr>" : "<tr bgcolor='#f1f4f8'>") +
                cell(own.heats > 0 ? QString::number(own.place) : QString(), "width=50") +
                carCells(held, own.entrant, own.place == 1 && own.points > 0) +
                cell(QString::number(own.points)) +
                cell(ResultsSheet::tr("%1 of %2").arg(own.finishes).arg(own.heats)) +
                cell(meanTimeText(own.finishes > 0 ? std::optional(own.time / own.finishes) : std::nullopt)) +
                "</tr>";
    }
    return tableOf(rows);
}

/// A column for each round. Each group stands beside the groups of the round before that it is level with.
QString bracketOf(const HeldTournament& held, const std::vector<Group>& groups, std::size_t raced) {
    const auto goesOn = [&](const Group& from, const Placing& own) {
        const auto has = [&](const Group& later) {
            return later.round > from.round &&
                   std::ranges::count(later.table, own.entrant, &Placing::entrant) > 0;
        };
        return std::ranges::any_of(groups, has) ||
               (&from == &groups.back() && raced >= held.result.heats.size() && own.place == 1);
    };
    const std::ptrdiff_t height = std::ranges::count(groups, 1, &Group::round);
    std::vector<QString> rows(static_cast<std::size_t>(height));
    QStringList titles;
    for (int round = 1; round <= groups.back().round; ++round) {
        titles << roundTitle(held, round);
        const auto own = std::ranges::equal_range(groups, round, {}, &Group::round);
        for (std::ptrdiff_t i = 0; i < std::ssize(own); ++i) {
            QString cars;
            for (const Placing& placing : own[i].table) {
                const bool through = goesOn(own[i], placing);
                cars += (through ? "<tr bgcolor='#d9f2e3'>" : "<tr bgcolor='#f1f4f8'>") +
                        carCells(held, placing.entrant, through) +
                        cell(placing.heats > 0 ? QString::number(placing.points) : QString(),
                             "align=right valign=middle width=24") +
                        "</tr>";
            }
            const std::ptrdiff_t top = i * height / std::ssize(own);
            rows[static_cast<std::size_t>(top)] += QStringLiteral("<td valign=top rowspan=%1>%2</td>")
                                                       .arg(QString::number(std::max<std::ptrdiff_t>(
                                                                1, (i + 1) * height / std::ssize(own) - top)),
                                                            tableOf(cars));
        }
    }
    QString all = headingsOf(titles);
    for (const QString& row : rows) {
        all += "<tr>" + row + "</tr>";
    }
    return QStringLiteral("<table cellspacing=0 cellpadding=6 width='%1%'>%2</table>")
        .arg(QString::number(std::min(100, 34 * groups.back().round)), all);
}

QString sheetOf(const HeldTournament& held, std::size_t raced) {
    const std::vector<Group> groups = groupsAfter(held.result.heats, raced, held.plan.format);
    const bool league = held.plan.format == experiment::Format::League;
    const QString title = toQString(held.scene.title).simplified();
    const QString champion = championText(held, raced);
    const QString heading = title.isEmpty() ? ResultsSheet::tr("Tournament") : title;
    return QStringLiteral(
               "<body style='color: #1b2430'><h2>%1</h2><p style='margin-bottom: 14px'>%2 %3</p>%4</body>")
        .arg((champion.isEmpty() ? heading : heading + QStringLiteral(": ") + champion).toHtmlEscaped(),
             ResultsSheet::tr("After %L1 of %L2 heats. A finish gives 4 points for first, down to 1 for "
                              "fourth, and time settles equal points.")
                 .arg(raced)
                 .arg(held.result.heats.size()),
             league ? QString() : ResultsSheet::tr("Green marks those that got through."),
             league ? leagueOf(held, groups.front()) : bracketOf(held, groups, raced));
}

} // namespace

QString roundTitle(const HeldTournament& held, int round) {
    if (held.plan.format == experiment::Format::League) {
        return ResultsSheet::tr("League");
    }
    return round == held.result.heats.back().round && held.result.repeats > 0
               ? ResultsSheet::tr("Final")
               : ResultsSheet::tr("Round %1").arg(round);
}

QString championText(const HeldTournament& held, std::size_t raced) {
    const std::vector<Placing>& table = held.result.table;
    if (raced < held.result.heats.size() || held.result.repeats == 0 || table.front().finishes == 0) {
        return {};
    }
    const auto champions = std::ranges::count(table, 1, &Placing::place);
    return champions > 1 ? ResultsSheet::tr("%L1 cars share the title").arg(champions)
                         : ResultsSheet::tr("%1 is the champion")
                               .arg(nameOf(held.plan.entrants[table.front().entrant]));
}

ResultsSheet::ResultsSheet(QWidget* parent, const HeldTournament& held, std::size_t raced)
    : QDialog(parent), page_(new QTextBrowser), landscape_(held.plan.format == experiment::Format::Knockout) {
    setObjectName(QStringLiteral("resultsSheet"));
    setWindowTitle(landscape_ ? tr("Bracket") : tr("League Table"));
    setAttribute(Qt::WA_DeleteOnClose);
    page_->setStyleSheet(
        QStringLiteral("QTextBrowser { background: white; }")); // it is paper, in either theme
    page_->setFont(scaledFont(font(), held.plan.entrants.size() > 32 ? 1 : 1.3));
    page_->setHtml(sheetOf(held, raced));
    for (std::size_t i = 0; i < held.plan.entrants.size(); ++i) {
        page_->document()->addResource(
            QTextDocument::ImageResource, QUrl(QStringLiteral("car:%1").arg(i)),
            vehiclePicture(held.plan.entrants[i].vehicle, 3 * kCarPicture, 1).toImage());
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            &ResultsSheet::print);
    QPushButton* save = buttons->addButton(tr("&Save as a PDF…"), QDialogButtonBox::ActionRole);
    save->setObjectName(QStringLiteral("savePdf"));
    connect(save, &QPushButton::clicked, this, &ResultsSheet::savePdf);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(page_);
    layout->addWidget(buttons);
    resize(landscape_ ? 0.94 * parent->window()->size() : QSize(720, parent->window()->height() * 9 / 10));
}

void ResultsSheet::print() {
    QPrinter printer;
    printer.setPageOrientation(landscape_ ? QPageLayout::Landscape : QPageLayout::Portrait);
    if (QPrintDialog(&printer, this).exec() == QDialog::Accepted) {
        page_->print(&printer);
    }
}

void ResultsSheet::savePdf() {
    askAndSave(this, {windowTitle(), {tr("Documents (*.pdf)")}, tr("tournament.pdf")},
               [this](const SaveTarget& target) {
                   QBuffer bytes;
                   bytes.open(QIODevice::WriteOnly);
                   {
                       QPdfWriter pdf(&bytes);
                       pdf.setResolution(landscape_ ? 130 : 96);
                       pdf.setPageSize(QPageSize(QLocale().measurementSystem() == QLocale::MetricSystem
                                                     ? QPageSize::A4
                                                     : QPageSize::Letter));
                       pdf.setPageOrientation(landscape_ ? QPageLayout::Landscape : QPageLayout::Portrait);
                       page_->print(&pdf);
                   }
                   writeFile(toPath(target.file), bytes.data().toStdString());
               });
}

} // namespace trackyard::ui
