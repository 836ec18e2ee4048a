#pragma once

#include "core/parameter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace trackyard::ui {

class NumberSlider;

/// A row of controls for each parameter of a table. Each number has a box and a slider, and a list
/// opens as a table. It takes quantities in any unit, and says under a row
/// what is wrong with what was typed there. It keeps no hold on what the table's fields are bound to.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    /// Is given no value for a box that was emptied. It may throw an InputError.
    using Setter = std::function<void(const Parameter&, const Value&)>;

    enum class Width : std::uint8_t { OfValues, Whole };

    FieldForm(const Fields& fields, Setter setter);

    /// The table must have the same keys as the first. A box that is being typed in is left alone.
    void showValues(const Fields& fields);
    /// Puts a control under a parameter's row, in the column of the values or across both.
    void addUnder(std::string_view key, QWidget* control, Width width = Width::OfValues);
    /// Puts a sign after a parameter's label.
    void mark(std::string_view key, const QString& sign);
    /// Before it is replaced, so that a box that loses the focus then sets nothing.
    void retire();
    /// Whether some box holds text that was refused.
    bool hasProblem() const;

signals:
    /// A number has been right-clicked, and its menu is about to show. `key` ends in a position for a part of
    /// a point.
    void menuWanted(const std::string& key, QMenu* menu);
    /// Between these two, each move of a slider sets a value. They are best undone as one.
    void slideBegan();
    void slideEnded();

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        Field field; ///< unbound
        Value value;
        QList<QLineEdit*> boxes;
        QList<NumberSlider*> sliders; ///< one for each box, or none
        QPushButton* list = nullptr;
        QComboBox* choice = nullptr;
        QCheckBox* tick = nullptr;
        QAction* swatch = nullptr;
        QWidget* controls = nullptr;
        QLabel* label = nullptr;
        QLabel* problem = nullptr;
    };

    QWidget* newBoxes(std::size_t index);
    NumberSlider* newSlider(std::size_t index, int axis);
    QPushButton* newListButton(std::size_t index);
    void addMenus(const Row& row);
    void show(Row& row);
    Row& rowOf(std::string_view key);
    void submit(std::size_t index, const std::function<Value()>& read);
    /// Its coordinates, or the usual ones if it is not set.
    static std::vector<double> pointOf(const Row& row);
    static Value typedIn(const Row& row);

    Setter setter_;
    QFormLayout* layout_;
    std::vector<Row> rows_;
};

} // namespace trackyard::ui
