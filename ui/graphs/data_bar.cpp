#include "ui/graphs/data_bar.h"

#include "core/input_error.h"
#include "ui/graphs/composition.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

namespace trackyard::ui {
namespace {

constexpr int kShiftRole = Qt::UserRole + 1; ///< not set for what is not against time

QIcon ringOf(const QColor& ink) {
    QPixmap picture(28, 28);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 3));
    painter.drawEllipse(QPointF(14, 14), 7, 7);
    painter.end();
    return picture;
}

} // namespace

DataBar::DataBar(bool offersFit) : runs_(new QComboBox), timing_(new QWidget), shift_(new QLineEdit) {
    runs_->setObjectName(QStringLiteral("dataRuns"));
    runs_->setAccessibleName(tr("Measurements"));
    runs_->setMinimumWidth(60);
    shift_->setObjectName(QStringLiteral("dataShift"));
    shift_->setAccessibleName(tr("Time shift"));
    shift_->setToolTip(tr("Added to the measurements' times. You can also drag their points"));
    shift_->setFixedWidth(13 * fontMetrics().horizontalAdvance(u'0'));
    auto* fit = new QAction(icon("fit-data"), tr("Fit"), this);
    fit->setObjectName(QStringLiteral("fit-data"));
    fit->setToolTip(tr("Find the values that bring the model nearest to these measurements"));
    auto* remove = new QAction(icon("delete"), tr("Remove these measurements"), this);
    remove->setObjectName(QStringLiteral("remove-data"));

    auto* timing = new QHBoxLayout(timing_);
    timing->setContentsMargins({});
    timing->addWidget(newLabel(tr("Shift")));
    timing->addWidget(shift_);
    if (offersFit) {
        timing->addWidget(newButton(fit));
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(runs_, 1);
    layout->addWidget(timing_);
    layout->addWidget(newButton(remove, Qt::ToolButtonIconOnly));
    connect(runs_, &QComboBox::activated, this, &DataBar::showShift);
    connect(shift_, &QLineEdit::editingFinished, this, &DataBar::takeShift);
    connect(fit, &QAction::triggered, this, &DataBar::fitWanted);
    connect(remove, &QAction::triggered, this, [this] { emit removeWanted(chosen()); });
}

std::string DataBar::chosen() const {
    return runs_->currentData().toString().toStdString();
}

void DataBar::showSpec(const GraphSpec& spec) {
    QVariant current = runs_->currentData();
    std::map<QString, QVariant> shifts;
    for (int i = 0; i < runs_->count(); ++i) {
        shifts[runs_->itemData(i).toString()] = runs_->itemData(i, kShiftRole);
    }
    runs_->clear();
    for (const DataSeries& series : spec.data) {
        const QString name = toQString(series.name);
        const QVariant shift = series.x.empty() ? QVariant(series.shift) : QVariant();
        if (runs_->findData(name) < 0) {
            runs_->addItem(ringOf(dataInk(spec, series.name)), name.simplified(), name);
            runs_->setItemData(runs_->count() - 1, shift, kShiftRole);
            current = !shifts.contains(name) || shifts[name] != shift
                          ? name
                          : current; // it is new, or has been dragged
        }
    }
    runs_->setCurrentIndex(std::max(0, runs_->findData(current)));
    showShift();
    setVisible(!spec.data.empty());
}

void DataBar::showShift() {
    shift_->setText(quantity(runs_->currentData(kShiftRole).toDouble(), 3, Unit::Second));
    timing_->setVisible(runs_->currentData(kShiftRole).isValid());
}

void DataBar::takeShift() {
    double seconds = 0;
    try {
        if (shift_->isModified()) {
            const Field field = numberField(
                seconds, {.key = "shift", .label = "Shift", .unit = Unit::Second, .limits = {-1e12, 1e12}});
            field.set(typedValue(field, shift_->text()));
            shift_->setModified(false);
            emit shifted(chosen(), seconds);
        }
    } catch (const InputError& error) {
        QToolTip::showText(shift_->mapToGlobal(shift_->rect().bottomLeft()),
                           plainToolTip(sentence(error.what())));
    }
    showShift();
}

} // namespace trackyard::ui
