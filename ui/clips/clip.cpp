#include "ui/clips/clip.h"

#include "core/input_error.h"
#include "platform/file_writer.h"
#include "run/lockstep.h"
#include "ui/clips/encoder.h"
#include "ui/document/files.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr double kLongestClip = 3600; ///< s
constexpr int kLongestCoda = 3;       ///< s of the clip
/// A taller clip is drawn as if on a screen with finer pixels, so that its text stays readable.
constexpr double kTallestPlain = 720; // px

/// The window's run, with all that was changed and done in it.
void repeat(const RunController& original, RunController& copy) {
    const Snapshot& now = original.snapshot();
    if (now.timeline && now.timeline->size() > 1) {
        copy.resume({{now.timeline, now.end}, 0}, now.timeline->back().model);
    }
    for (const PinnedRun& own : original.pinned()) {
        copy.pin(own.recording, own.name);
    }
}

} // namespace

bool saveClip(const RunController& run, const RaceView& view, const ClipPlan& plan, const QString& file,
              const std::function<bool(double)>& goOn) {
    const ClipFormat format = clipFormatOf(file);
    const auto [from, to] = plan.seconds;
    if (nearestTick(to) <= nearestTick(from) || (to - from) / plan.speed > kLongestClip) {
        throw InputError(
            (to - from > kStep
                 ? Text::tr("the clip would last over an hour; choose less of the run, or a higher speed")
                 : Text::tr("the clip must end after it starts"))
                .toStdString());
    }
    {
        const FileWriter trial(toPath(file));
    } // so that a file that cannot be written is refused before the work
    Encoder encoder(format, plan.size);

    RunController own(run.snapshot().model,
                      std::make_unique<Lockstep>(plan.speed / framesPerSecondOf(format)));
    own.pollOnlyByHand(); // each poll is one frame of the clip
    RaceView camera(own);
    repeat(run, own);
    const double ratio = std::max(1.0, plan.size.height() / kTallestPlain);
    camera.setAttribute(Qt::WA_DontShowOnScreen);
    camera.setMinimumSize(1, 1);
    camera.resize(QRectF({}, QSizeF(plan.size) / ratio).toAlignedRect().size());
    camera.show();
    camera.setOverlays(view.overlays());
    if (const std::optional<Vantage> vantage = view.vantageFor(Purpose::Watching)) {
        camera.setVantage(Purpose::Watching, *vantage);
    }
    own.seek(nearestTick(from));
    while (!own.settled()) {
        own.poll();
        if (!goOn(0)) {
            return false;
        }
    }
    if (own.ended() && from > 0) {
        throw InputError(Text::tr("the run is over before the clip would start").toStdString());
    }
    if (view.featured()) {
        camera.feature(*view.featured());
    }
    QImage frame(plan.size, QImage::Format_RGB32);
    frame.setDevicePixelRatio(ratio);
    own.replay({nearestTick(from), nearestTick(to), 1});
    own.poll();
    int codaFrames = kLongestCoda * framesPerSecondOf(format);
    for (bool last = false; !last; own.poll()) {
        const bool inCoda = own.snapshot().coda && own.snapshot().coda->playing();
        codaFrames -= inCoda ? 1 : 0;
        last = !own.playing() && (!inCoda || codaFrames < 0);
        camera.render(&frame);
        encoder.add(frame);
        if (!goOn(0.95 * (own.snapshot().state.time() - from) / (to - from))) {
            return false;
        }
    }
    return encoder.saveAs(file, [&] { return goOn(0.97); });
}

} // namespace trackyard::ui
