#pragma once

#include "ui/document/document.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QTabWidget;

namespace trackyard::ui {

/// Where a teacher makes the open scene into a lesson. It is accepted if the lesson is to be tried.
class LessonDialog : public QDialog {
    Q_OBJECT

public:
    /// `graphTitles` has one for each of the scene's graphs.
    LessonDialog(Document& document, const QStringList& graphTitles, QWidget* parent);

    /// It asks before it drops what has been entered.
    void reject() override;

signals:
    void saved(const QString& file);

private:
    /// All that is typed, chosen and ticked in it.
    QStringList entries() const;
    QWidget* newInstructionsPage();
    QWidget* newControlsPage(const QStringList& graphTitles);
    QWidget* newGoalPage();
    /// A list of rows that each have a button to remove them, with one to add another.
    QWidget* newRowList(const QString& adding, std::size_t most, std::size_t given,
                        const std::function<QWidget*(std::optional<std::size_t>)>& newRow);
    /// Puts the lesson into the scene, or says what is wrong and returns false.
    bool keep();
    void saveForStudents();

    Document& document_;
    Scene scene_;
    std::shared_ptr<const Model> model_;
    Lesson lesson_;
    QTabWidget* pages_;
    QLineEdit* title_;
    QPlainTextEdit* instructions_;
    QListWidget* graphs_;
    QListWidget* tools_;
    QLabel* problem_;
    QStringList kept_; ///< the entries, when they last matched the scene
};

} // namespace trackyard::ui
