#include "ui/kinds/bridge/member_table.h"

#include "ui/kinds/bridge/marks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include <QCollator>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace trackyard::ui {

class MemberTable::Rows : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Name, Force, Moment, Used };

    struct Row {
        std::size_t member = 0;
        QString name;
        bridge::Stress stress;
    };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<Row>& all() const { return rows_; }

    void show(const edit::Survey& survey) {
        beginResetModel();
        rows_.clear();
        for (std::size_t i = 0; i < survey.stresses.size(); ++i) {
            rows_.push_back({i, toQString(survey.structure->spec.members[i].id), survey.stresses[i]});
        }
        arrange();
        endResetModel();
    }

    void sort(int column, Qt::SortOrder order) override {
        beginResetModel();
        column_ = column;
        order_ = order;
        arrange();
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(rows_.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return Used + 1; }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const std::array headings{MemberTable::tr("Member"), MemberTable::tr("Force"),
                                  MemberTable::tr("Moment"), MemberTable::tr("Used")};
        const std::array hints{QString(), MemberTable::tr("In one stick. Tension is positive"),
                               MemberTable::tr("The greatest bending moment along it"),
                               MemberTable::tr("Its utilisation: it fails at 100%")};
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
            return (role == Qt::DisplayRole ? headings : hints).at(static_cast<std::size_t>(section));
        }
        return {};
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& [member, name, stress] = rows_.at(static_cast<std::size_t>(index.row()));
        switch (role) {
        case Qt::DisplayRole:
            return std::array{name, forceText(stress.force), momentText(stress.moment),
                              MemberTable::tr("%1%").arg(quantity(100 * stress.utilisation, 0, Unit::None))}
                .at(static_cast<std::size_t>(index.column()));
        case Qt::TextAlignmentRole:
            return QVariant::fromValue((index.column() == Name ? Qt::AlignLeft : Qt::AlignRight) |
                                       Qt::AlignVCenter);
        case Qt::ForegroundRole:
            if (index.column() == Force) {
                return asInk(stress.force > 0 ? kTensionColour : kCompressionColour);
            }
            break;
        case Qt::BackgroundRole:
            if (index.column() == Used && stress.utilisation >= kNearFailure) {
                return withAlpha(kDangerColour, 110);
            }
            break;
        case Qt::ToolTipRole:
            return stress.failure == Failure::Sideways
                       ? MemberTable::tr("This member, or a cross stick beside it, is bent sideways, because "
                                         "zigzag bracing is not symmetric")
                       : MemberTable::tr("At its limit it %1").arg(failureText(stress.failure));
        default: break;
        }
        return {};
    }

private:
    void arrange() {
        QCollator names;
        names.setNumericMode(true);
        const auto valueOf = [this](const Row& row) {
            return std::array{0.0, row.stress.force, row.stress.moment, row.stress.utilisation}.at(
                static_cast<std::size_t>(column_));
        };
        const auto isLess = [&](const Row& a, const Row& b) {
            return column_ == Name ? names(a.name, b.name) : valueOf(a) < valueOf(b);
        };
        std::ranges::stable_sort(rows_, [&](const Row& a, const Row& b) {
            return order_ == Qt::AscendingOrder ? isLess(a, b) : isLess(b, a);
        });
    }

    std::vector<Row> rows_;
    int column_ = Used;
    Qt::SortOrder order_ = Qt::DescendingOrder;
};

MemberTable::MemberTable(Document& document, const Surveyor& surveyor)
    : document_(document), surveyor_(surveyor), rows_(new Rows(this)) {
    setObjectName(QStringLiteral("memberTable"));
    setAccessibleName(tr("Members"));
    setModel(rows_);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFont(scaledFont(font(), 0.92));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setSectionResizeMode(Rows::Name, QHeaderView::Stretch);
    horizontalHeader()->setSortIndicator(Rows::Used, Qt::DescendingOrder);
    setSortingEnabled(true);
    connect(&surveyor, &Surveyor::changed, this, &MemberTable::refresh);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &MemberTable::refresh);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &MemberTable::takeSelection);
}

void MemberTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    refresh();
}

void MemberTable::refresh() {
    if (following_ || !isVisible()) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    rows_->show(surveyor_.survey());
    const std::optional<edit::Parts>& parts = document_.draft().selection.parts;
    QItemSelection selection;
    for (int row = 0; parts && row < std::ssize(rows_->all()); ++row) {
        if (parts->hasMember(rows_->all()[static_cast<std::size_t>(row)].member)) {
            selection.select(rows_->index(row, Rows::Name), rows_->index(row, Rows::Used));
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.empty()) {
        scrollTo(selection.front().topLeft());
    }
}

void MemberTable::takeSelection() {
    edit::Selection selection = document_.committed().selection;
    if (following_ || !selection.parts || document_.dragging()) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    selection.parts = edit::Parts{selection.parts->bridge};
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        selection.parts->members.push_back(rows_->all().at(static_cast<std::size_t>(index.row())).member);
    }
    std::ranges::sort(selection.parts->members);
    selection.subject = edit::Subject::Pieces;
    document_.select(selection);
}

} // namespace trackyard::ui
