#pragma once

#include "bodies/train/spec.h"

#include <QDialog>

class QLabel;

namespace trackyard::ui {

class FieldForm;
class TractionChart;

/// Edits one vehicle's traction characteristic, and the force of its motors and its brakes.
class TractionDialog : public QDialog {
    Q_OBJECT
public:
    /// `keep` may throw an InputError, which is then shown, and the dialog stays open.
    TractionDialog(train::Stock stock, std::function<void(const train::Stock&)> keep, QWidget* parent);

    void accept() override;

private:
    Fields figures();
    void takeShape(train::Motive motive);
    void refresh();

    train::Stock stock_;
    std::function<void(const train::Stock&)> keep_;
    TractionChart* chart_;
    FieldForm* form_;
    QLabel* rating_;
    QLabel* problem_;
};

} // namespace trackyard::ui
