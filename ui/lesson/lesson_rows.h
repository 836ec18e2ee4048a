#pragma once

// The rows of the dialog in which a lesson is made.

#include "ui/experiments/parameter_box.h"

class QCheckBox;

namespace trackyard::ui {

/// Sets one of a lesson's sliders.
class SliderRow : public QWidget {
    Q_OBJECT

public:
    /// Without a slider, it starts with a likely parameter.
    SliderRow(const Scene& scene, const std::optional<LessonSlider>& slider);

    /// It starts at the scene's present value. Throws an InputError.
    LessonSlider slider() const;

private:
    const Scene& scene_;
    RangeEditor* range_;
    QLineEdit* label_;
    QCheckBox* alike_;
    std::string pattern_; ///< that it came with, which may be narrower than the box would make
};

/// Sets one condition of a lesson's goal.
class ConditionRow : public QWidget {
    Q_OBJECT

public:
    ConditionRow(const Model& model, const std::optional<Condition>& condition);

    /// One without words of its own gets some. Throws an InputError.
    Condition condition() const;

private:
    void followBody();
    void followSubject();
    /// Its body, and its event or formula.
    Condition subject() const;

    const Model& model_;
    QLineEdit* text_;
    QComboBox* body_;
    QComboBox* subject_;
    QComboBox* when_;
    QLineEdit* atLeast_;
    QLineEdit* atMost_;
};

} // namespace trackyard::ui
