#include "ui/clips/clip_dialog.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "ui/clips/encoder.h"
#include "ui/document/save_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QProgressDialog>
#include <QPushButton>
#include <QVBoxLayout>

namespace trackyard::ui {

ClipDialog::ClipDialog(RunController& run, RaceView& view)
    : QDialog(view.window()), run_(run), view_(view), summary_(newLabel({}, Tone::Muted)) {
    setObjectName(QStringLiteral("clipDialog"));
    setWindowTitle(tr("Save as a Clip"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Snapshot& now = run.snapshot();
    seconds_ = {0, now.end > 0 ? secondsAt(now.end) : std::min(10.0, now.model->scene.duration)};
    speed_ = seconds_.most < 4 && now.speed == 1 ? 0.2 : std::min(now.speed, ClipPlan::kSpeeds.most);
    if (const std::optional<Highlight>& replayed = view.featured()) {
        const double beat = replayed->event.time - replayed->shown.least;
        seconds_ = {secondsAt(nearestTick(std::max(0.0, replayed->shown.least))),
                    secondsAt(nearestTick(replayed->event.time + 2 * beat))};
    }
    form_ = new FieldForm(table(), [this](const Parameter& parameter, const Value& value) {
        const Fields own = table();
        findField(own, parameter.key).set(value);
        refresh();
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText(tr("Save…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    summary_->setObjectName(QStringLiteral("clipSummary"));
    summary_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(form_);
    layout->addWidget(summary_);
    layout->addWidget(buttons);
    setMinimumWidth(420);
    refresh();
    try {
        findFfmpeg();
    } catch (const InputError& error) {
        form_->setEnabled(false);
        buttons->button(QDialogButtonBox::Save)->setEnabled(false);
        summary_->setText(sentence(error.what()));
        setTone(*summary_, Tone::Warning);
    }
}

Fields ClipDialog::table() {
    const Interval run{0, std::max(run_.model().scene.duration, secondsAt(run_.snapshot().end))};
    return {numberField(seconds_.least,
                        {"from", "From", "The time in the run at which the clip starts.", Unit::Second, run}),
            numberField(seconds_.most,
                        {"to", "To", "If the run ends sooner, so does the clip.", Unit::Second, run}),
            numberField(speed_, {"speed", "Speed", "1 is real time, and 0.1 is ten times as slow.",
                                 Unit::None, ClipPlan::kSpeeds}),
            integerField(width_, {"width", "Width", "In pixels.", Unit::None, ClipPlan::kSides}),
            integerField(height_, {"height", "Height", "In pixels.", Unit::None, ClipPlan::kSides})};
}

ClipPlan ClipDialog::plan() const {
    return {seconds_, speed_, {width_, height_}};
}

void ClipDialog::refresh() {
    form_->showValues(table());
    const double length = (seconds_.most - seconds_.least) / speed_;
    summary_->setText(length > 0 ? tr("About %1 of MP4 or GIF, and up to 3 s more if it reaches the end of "
                                      "the run. It has the camera and the arrows that the view has now.")
                                       .arg(roundQuantity(length, Unit::Second, 2))
                                 : tr("The clip must end after it starts."));
    setTone(*summary_, length > 0 ? Tone::Muted : Tone::Warning);
}

void ClipDialog::accept() {
    finishTyping(*this);
    if (!form_->hasProblem() && seconds_.most > seconds_.least) {
        askAndSave(this,
                   {windowTitle(), {tr("Videos (*.mp4)"), tr("Animated pictures (*.gif)")}, tr("race.mp4")},
                   [this](const SaveTarget& target) { make(target.file); });
    }
}

void ClipDialog::make(const QString& file) {
    constexpr int kSteps = 1000;
    QProgressDialog progress(tr("Making the clip…"), tr("Cancel"), 0, kSteps, this);
    progress.setWindowTitle(windowTitle());
    progress.setWindowModality(Qt::ApplicationModal);
    progress.show();
    const auto goOn = [&progress](double share) {
        progress.setValue(static_cast<int>(kSteps * std::clamp(share, 0.0, 0.99)));
        QCoreApplication::processEvents();
        return !progress.wasCanceled();
    };
    if (saveClip(run_, view_, plan(), file, goOn)) {
        QDialog::accept();
    }
}

} // namespace trackyard::ui
