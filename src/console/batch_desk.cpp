#include "console/batch_desk.h"

#include "io/file_writer.h"

namespace trackyard::console {

BatchDesk::BatchDesk(Model model, Garage garage) : garage_(std::move(garage)), scenes_{model.scene} {
    send(command::Load{std::make_shared<const Model>(std::move(model))});
}

void BatchDesk::send(Command command) {
    loop_.apply(std::move(command));
    while (loop_.hasWork()) {
        loop_.advance(kLongestRun, [] { return false; });
    }
    loop_.takeTelemetry();
    now_ = loop_.snapshot();
}

void BatchDesk::runWith(const Scene& next) {
    auto model = std::make_shared<const Model>(compile(next, now_.model.get()));
    send(now_.takesInItsStride(*model) ? Command(command::Tune{model}) : command::Load{model});
}

void BatchDesk::change(const std::string& /*path*/, const Scene& next) {
    if (next != scene()) {
        runWith(next);
        scenes_.resize(++current_);
        scenes_.push_back(next);
    }
}

bool BatchDesk::undo() {
    if (current_ == 0) {
        return false;
    }
    runWith(scenes_[--current_]);
    return true;
}

bool BatchDesk::redo() {
    if (current_ + 1 == scenes_.size()) {
        return false;
    }
    runWith(scenes_[++current_]);
    return true;
}

bool BatchDesk::save(const CsvRequest& request, const std::string& file) {
    FileWriter writer(file);
    writeCsv(request, *now_.history, [&](std::string_view piece, double /*share*/) {
        writer.write(piece);
        return true;
    });
    writer.commit();
    return true;
}

} // namespace trackyard::console
