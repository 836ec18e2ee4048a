#pragma once

#include "ui/kinds/bridge/surveyor.h"
#include "ui/widgets/controls.h"
#include <QWidget>

class QLineEdit;
class QPushButton;

namespace trackyard::ui {

/// Gives the open bridge the lightest sections that hold a load and its traffic, in the background.
class LightenBar : public QWidget {
    Q_OBJECT

public:
    LightenBar(Document& document, const Surveyor& surveyor);

    /// Fills the box with a load (N), unless the user has typed one.
    void suggest(double load);
    /// Starts it, or stops it if it is under way.
    void toggle();

signals:
    void finished();

private:
    void start();
    void say(const QString& text, Tone tone);

    Document& document_;
    const Surveyor& surveyor_;
    QLineEdit* load_;
    QPushButton* button_;
    QLabel* news_;
    Job job_{this};
};

} // namespace trackyard::ui
