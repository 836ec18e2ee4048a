#pragma once

#include "ui/clips/clip.h"
#include "ui/widgets/field_form.h"

#include <QDialog>
#include <QLabel>

namespace trackyard::ui {

/// Asks which stretch of the run to save as a clip, and then makes it.
class ClipDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it is closed.
    ClipDialog(RunController& run, RaceView& view);

    void accept() override;

private:
    Fields table();
    ClipPlan plan() const;
    void refresh();
    void make(const QString& file);

    RunController& run_;
    RaceView& view_;
    Interval seconds_;
    double speed_ = 1;
    int width_ = 1280;
    int height_ = 720;
    FieldForm* form_ = nullptr;
    QLabel* summary_;
};

} // namespace trackyard::ui
