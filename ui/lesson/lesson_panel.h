#pragma once

#include "ui/document/document.h"
#include "ui/document/run_controller.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QSlider;
class QVBoxLayout;

namespace trackyard::ui {

/// What students work with: the instructions, the sliders and the goal.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Document& document, RunController& run);

    /// Puts the sliders and the measuring tools back, lets the pinned runs go, and goes to the start of the
    /// run.
    void startOver();
    /// What `startOver` goes back to is the scene as it is now.
    void noteStart();

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        LessonSlider spec;
        Field field; ///< unbound
        QLabel* value = nullptr;
        QSlider* slider = nullptr;

        /// The round number (in its unit) between two of its stops.
        double step() const;
    };

    void followScene();
    void addRow(const LessonSlider& spec, Scene& scene);
    void slideTo(const Row& row, int stop);

    Document& document_;
    RunController& run_;
    QPlainTextEdit* instructions_;
    QVBoxLayout* sliders_;
    std::vector<Row> rows_;
    std::optional<std::vector<LessonSlider>> shown_;
    Scene start_;
};

} // namespace trackyard::ui
