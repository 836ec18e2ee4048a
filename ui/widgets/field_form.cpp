#include "ui/widgets/field_form.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/table_dialog.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QPushButton>

namespace trackyard::ui {
namespace {

/// Leaves undo to the document unless there is typing to undo, and takes Esc to give the typing up.
class ValueBox : public QLineEdit {
public:
    explicit ValueBox(std::function<void()> revert) : revert_(std::move(revert)) {}

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return QLineEdit::event(event);
        }
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (!isModified() && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))) {
            return false;
        }
        if (isModified() && event->type() == QEvent::KeyPress && key.key() == Qt::Key_Escape) {
            setModified(false);
            revert_();
            return true;
        }
        return QLineEdit::event(event);
    }

private:
    std::function<void()> revert_;
};

/// Scrolling through a form must not change it.
class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QPixmap swatchOf(const QColor& colour) {
    QPixmap swatch(32, 32);
    swatch.fill(theme().mutedText);
    QPainter(&swatch).fillRect(2, 2, 28, 28, colour.isValid() ? colour : theme().panel);
    return swatch;
}

int boxesFor(ValueType type) {
    if (type == ValueType::Point2 || type == ValueType::Point3) {
        return type == ValueType::Point2 ? 2 : 3;
    }
    return 1;
}

QString listSummary(const Field& list, const Value& value) {
    const auto* numbers = std::get_if<std::vector<double>>(&value);
    if (numbers == nullptr || numbers->empty()) {
        return FieldForm::tr("Set…");
    }
    if (list.type == ValueType::Pairs) {
        return FieldForm::tr("Edit %1 Points…").arg(numbers->size() / 2);
    }
    return numbers->size() == 1 ? FieldForm::tr("Edit 1 Value…")
                                : FieldForm::tr("Edit %1 Values…").arg(numbers->size());
}

} // namespace

FieldForm::FieldForm(const Fields& fields, Setter setter)
    : setter_(std::move(setter)), layout_(new QFormLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setVerticalSpacing(3);
    for (const Field& field : fields) {
        const std::size_t index = rows_.size();
        Row& row = rows_.emplace_back(Row{{field.parameter, field.type, field.keywords}});
        if (field.type == ValueType::Choice) {
            row.controls = row.choice = new ChoiceBox;
            row.choice->setObjectName(toQString(field.parameter.key));
            row.choice->setAccessibleName(translated(field.parameter.label));
            for (const std::string_view word : field.keywords) {
                row.choice->addItem(translated(word));
            }
            connect(row.choice, &QComboBox::activated, this, [this, index](int item) {
                submit(index, [&] {
                    return std::string(rows_[index].field.keywords[static_cast<std::size_t>(item)]);
                });
            });
        } else if (field.type == ValueType::Switch) {
            row.controls = row.tick = new QCheckBox;
            row.tick->setObjectName(toQString(field.parameter.key));
            row.tick->setAccessibleName(translated(field.parameter.label));
            connect(row.tick, &QCheckBox::clicked, this,
                    [this, index](bool on) { submit(index, [on] { return on ? "true" : "false"; }); });
        } else if (field.type == ValueType::List || field.type == ValueType::Pairs) {
            row.controls = row.list = newListButton(index);
        } else {
            row.controls = newBoxes(index);
        }
        QLabel* label = row.label = newLabel(translated(field.parameter.label));
        label->setWordWrap(true);
        label->setFixedWidth(
            std::max(14 * fontMetrics().averageCharWidth(), label->minimumSizeHint().width()));
        label->setToolTip(plainToolTip(translated(field.parameter.help)));
        row.controls->setToolTip(label->toolTip());
        row.problem = newLabel({}, Tone::Warning);
        row.problem->setObjectName(QStringLiteral("problem"));
        row.problem->setWordWrap(true);
        addMenus(row);
        layout_->addRow(label, row.controls);
        layout_->addRow(row.problem);
        layout_->setRowVisible(row.problem, false);
    }
    showValues(fields);
}

void FieldForm::addMenus(const Row& row) {
    const ValueType type = row.field.type;
    if (type != ValueType::Number && type != ValueType::Integer && row.boxes.size() < 2) {
        return;
    }
    const auto add = [this](QWidget* widget, const std::string& key) {
        setContextMenu(widget, [this, widget, key](QMenu& menu, QPoint /*at*/) {
            menu.setObjectName(QStringLiteral("parameterMenu"));
            emit menuWanted(key, &menu);
            if (auto* box = qobject_cast<QLineEdit*>(widget)) {
                QMenu* usual = box->createStandardContextMenu();
                usual->setParent(&menu, Qt::Popup);
                menu.addSeparator();
                menu.addActions(usual->actions());
            }
        });
    };
    const std::string key(row.field.parameter.key);
    for (qsizetype i = 0; i < row.boxes.size(); ++i) {
        add(row.boxes[i], row.boxes.size() == 1 ? key : key + '.' + std::to_string(i));
    }
    if (row.boxes.size() == 1) {
        add(row.label, key);
    }
}

QWidget* FieldForm::newBoxes(std::size_t index) {
    Row& row = rows_[index];
    const Parameter& parameter = row.field.parameter;
    const int count = boxesFor(row.field.type);
    auto* boxes = new QWidget;
    const bool numeric =
        count > 1 || row.field.type == ValueType::Number || row.field.type == ValueType::Integer;
    auto* layout = new QGridLayout(boxes);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->setColumnStretch(numeric ? 2 : 1, 1);
    for (int i = 0; i < count; ++i) {
        auto* box = new ValueBox([this, index] { show(rows_[index]); });
        const QString axis =
            count > 1 ? toQString(parameter.axes.substr(static_cast<std::size_t>(i), 1)) : QString();
        box->setObjectName(toQString(parameter.key) + axis);
        box->setAccessibleName((translated(parameter.label) + u' ' + axis).trimmed());
        box->setAccessibleDescription(translated(parameter.help));
        box->setPlaceholderText(tr("not set"));
        numeric ? box->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0.00000 lbf/in")) + 10)
                : box->setMinimumWidth(50);
        connect(box, &QLineEdit::editingFinished, this, [this, index, box] {
            if (box->isModified()) {
                submit(index, [&] { return typedIn(rows_[index]); });
            }
        });
        if (count > 1) {
            layout->addWidget(newLabel(axis, Tone::Muted), i, 0);
        }
        layout->addWidget(box, i, 1);
        if (numeric) {
            row.sliders << newSlider(index, i);
            row.sliders.back()->setObjectName(box->objectName());
            row.sliders.back()->setAccessibleName(box->accessibleName());
            layout->addWidget(row.sliders.back(), i, 2);
        }
        row.boxes << box;
    }
    if (row.field.type == ValueType::Colour) {
        row.swatch = row.boxes[0]->addAction(swatchOf({}), QLineEdit::TrailingPosition);
        row.swatch->setText(tr("Choose a colour"));
        connect(row.swatch, &QAction::triggered, this, [this, index] {
            if (const QColor colour = QColorDialog::getColor(QColor(rows_[index].boxes[0]->text()), window());
                colour.isValid()) {
                submit(index, [&] { return colour.name().toStdString(); });
            }
        });
    }
    return boxes;
}

NumberSlider* FieldForm::newSlider(std::size_t index, int axis) {
    auto* slider = new NumberSlider(rows_[index].field.parameter, rows_[index].field.type);
    connect(slider, &QSlider::sliderPressed, this, &FieldForm::slideBegan);
    connect(slider, &QSlider::sliderReleased, this, &FieldForm::slideEnded);
    connect(slider, &NumberSlider::slid, this, [this, index, axis](double value) {
        submit(index, [&] {
            std::vector<double> point = pointOf(rows_[index]);
            point[static_cast<std::size_t>(axis)] = value;
            return point.size() == 1 ? Value(value) : Value(point);
        });
    });
    return slider;
}

QPushButton* FieldForm::newListButton(std::size_t index) {
    auto* button = new QPushButton;
    button->setObjectName(toQString(rows_[index].field.parameter.key));
    button->setAccessibleName(translated(rows_[index].field.parameter.label));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, index] {
        const Row& row = rows_[index];
        const auto keep = [this, &row](const Value& value) {
            setter_(row.field.parameter,
                    std::holds_alternative<std::monostate>(value) ? value : row.field.checked(value));
        };
        newListDialog(row.field, row.value, keep, this)->open();
    });
    return button;
}

FieldForm::Row& FieldForm::rowOf(std::string_view key) {
    return *std::ranges::find(rows_, key, [](const Row& candidate) { return candidate.field.parameter.key; });
}

void FieldForm::mark(std::string_view key, const QString& sign) {
    const Row& row = rowOf(key);
    row.label->setText((translated(row.field.parameter.label) + QChar(QChar::Nbsp) + sign).trimmed());
}

void FieldForm::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LocaleChange) {
        std::ranges::for_each(rows_, [this](Row& row) { show(row); });
    }
}

void FieldForm::retire() {
    emit slideEnded();
    for (QObject* control : findChildren<QObject*>()) {
        control->disconnect(this);
    }
}

void FieldForm::addUnder(std::string_view key, QWidget* control, Width width) {
    const Row* row = &rowOf(key);
    int position = 0;
    QFormLayout::ItemRole role{};
    layout_->getWidgetPosition(row->problem, &position, &role);
    width == Width::Whole ? layout_->insertRow(position + 1, control)
                          : layout_->insertRow(position + 1, QString(), control);
    setTabOrder(row->boxes.isEmpty() ? row->controls : row->boxes.back(), control);
}

bool FieldForm::hasProblem() const {
    return std::ranges::any_of(rows_, [](const Row& row) { return !row.problem->text().isEmpty(); });
}

void FieldForm::showValues(const Fields& fields) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = rows_[i];
        if (const Value value = fields.at(i).get(); std::exchange(row.value, value) != value) {
            show(row);
        }
    }
}

void FieldForm::show(Row& row) {
    row.problem->clear();
    layout_->setRowVisible(row.problem, false);
    if (row.choice != nullptr) {
        row.choice->setCurrentIndex(
            static_cast<int>(findWord(toText(row.value), row.field.keywords).value_or(0)));
    }
    if (row.tick != nullptr) {
        row.tick->setChecked(toText(row.value) == "true");
    }
    for (qsizetype i = 0; i < row.boxes.size(); ++i) {
        QString text;
        if (const auto* number = std::get_if<double>(&row.value)) {
            text = valueText(*number, row.field.parameter);
        } else if (const auto* point = std::get_if<std::vector<double>>(&row.value)) {
            text = valueText(point->at(static_cast<std::size_t>(i)), row.field.parameter);
        } else if (const auto* words = std::get_if<std::string>(&row.value)) {
            text = toQString(*words);
        }
        row.boxes[i]->setText(text);
        row.boxes[i]->setCursorPosition(0);
    }
    for (qsizetype i = 0; i < row.sliders.size(); ++i) {
        row.sliders[i]->showValue(pointOf(row)[static_cast<std::size_t>(i)]);
    }
    if (row.list != nullptr) {
        row.list->setText(listSummary(row.field, row.value));
    }
    if (row.swatch != nullptr) {
        row.swatch->setIcon(swatchOf(QColor(row.boxes[0]->text())));
    }
}

std::vector<double> FieldForm::pointOf(const Row& row) {
    if (const auto* point = std::get_if<std::vector<double>>(&row.value)) {
        return *point;
    }
    const auto* number = std::get_if<double>(&row.value);
    const double usual = row.field.parameter.unit == Unit::None ? 1 : 0; // a factor, or a coordinate
    return std::vector<double>(static_cast<std::size_t>(row.boxes.size()),
                               number != nullptr ? *number : usual);
}

Value FieldForm::typedIn(const Row& row) {
    if (std::ranges::any_of(row.boxes, [](const QLineEdit* box) {
            return box->isModified() && box->text().trimmed().isEmpty();
        })) {
        return {};
    }
    std::vector<double> point =
        pointOf(row); // the other coordinates keep the digits that their boxes do not show
    if (row.boxes.size() == 1) {
        return typedValue(row.field, row.boxes[0]->text(), point[0]);
    }
    for (qsizetype i = 0; i < row.boxes.size(); ++i) {
        if (double& coordinate = point[static_cast<std::size_t>(i)]; row.boxes[i]->isModified()) {
            coordinate =
                std::get<double>(typedValue({row.field.parameter}, row.boxes[i]->text(), coordinate));
        }
    }
    return point;
}

void FieldForm::submit(std::size_t index, const std::function<Value()>& read) {
    Row& row = rows_[index];
    try {
        setter_(row.field.parameter, read());
        show(row);
        if (!row.boxes.isEmpty() && row.boxes[0]->hasFocus()) {
            row.boxes[0]->selectAll();
        }
    } catch (const InputError& error) {
        if (row.boxes.isEmpty()) {
            show(row);
        }
        row.problem->setText(sentence(error.what()));
        layout_->setRowVisible(row.problem, true);
    }
}

} // namespace trackyard::ui
