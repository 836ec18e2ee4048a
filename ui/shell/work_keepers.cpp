#include "ui/shell/work_keepers.h"

#include "core/quantity.h"
#include "io/json_fields.h"
#include "run/recording_file.h"
#include "world/tuning.h"

namespace trackyard::ui {
namespace {

using ModelPointer = std::shared_ptr<const Model>;
constexpr auto kViewpoint = WorkKeeper::Weight::Viewpoint;

/// So that a window of another size gives the same text.
double toSixDigits(double value) {
    return QString::number(value, 'g', 6).toDouble() + 0.0;
}

/// A vantage as a file has it. Without a `height`, it shows all.
struct SavedCamera {
    CameraMode mode = CameraMode::Side;
    Framing framing = Framing::Scene;
    Follow::Kind follows = Follow::Kind::Nothing;
    std::string rider;
    Vec3 at;
    double yaw = 0;               ///< degrees
    double pitch = 0;             ///< degrees
    std::optional<double> height; ///< m that the view shows from top to bottom
};

Fields cameraFields(SavedCamera& own) {
    static constexpr std::array<std::string_view, 2> kFramingWords{"scene", "bridges"};
    static constexpr std::array<std::string_view, 3> kFollowWords{"nothing", "leader", "rider"};
    return {choiceField(own.mode, kCameraWords, {"mode"}),
            choiceField(own.framing, kFramingWords, {"fits"}),
            numberField(own.height, {.key = "height", .unit = Unit::Metre, .limits = {1e-4, 1e9}}),
            numberField(own.yaw, {.key = "yaw", .unit = Unit::Degree, .limits = {-360, 360}}),
            numberField(own.pitch, {.key = "pitch", .unit = Unit::Degree, .limits = {0, 90}}),
            choiceField(own.follows, kFollowWords, {"follows"}),
            idField(own.rider, {"rider"}),
            pointField(own.at, {.key = "at", .unit = Unit::Metre, .limits = {-1e12, 1e12}})};
}

std::string cameraText(const Vantage& vantage, const Scene& scene) {
    const auto& [mode, target, yaw, pitch, scale, roll] = vantage.camera;
    const Follow follow = vantage.follow;
    SavedCamera own{mode,
                    vantage.framing,
                    follow.kind,
                    follow.kind == Follow::Kind::Rider && follow.rider < scene.riders.size()
                        ? scene.riders[follow.rider].id
                        : "",
                    follow.kind == Follow::Kind::Nothing
                        ? Vec3{toSixDigits(target.x), toSixDigits(target.y), toSixDigits(target.z)}
                        : Vec3{},
                    toSixDigits(std::remainder(degrees(yaw), 360)),
                    toSixDigits(degrees(pitch)),
                    toSixDigits(vantage.height / scale)};
    Fields table = cameraFields(own);
    table.resize(vantage.fitted ? 2 : table.size());
    return objectText(table);
}

Vantage readCamera(const JsonNode& node, const Scene& scene) {
    SavedCamera own{.pitch = 20};
    readFields(node, cameraFields(own));
    const std::size_t rider = findWord(own.rider, idsOf(scene.riders)).value_or(scene.riders.size());
    return {{own.mode, own.at, radians(own.yaw), radians(own.pitch), 1},
            own.height.value_or(1),
            !own.height,
            own.framing,
            {own.follows, own.follows == Follow::Kind::Rider ? rider : 0}};
}

WorkKeeper cameraKeeper(std::string_view key, Purpose purpose, RaceView& view) {
    return {key,
            [&view, purpose](const Scene& scene) {
                const std::optional<Vantage> own = view.vantageFor(purpose);
                const bool unused =
                    purpose == Purpose::Building && view.purpose() != purpose && own && own->fitted;
                return own && !unused ? cameraText(*own, scene) : std::string();
            },
            [&view, purpose](const JsonNode& node, const ModelPointer& model) {
                return [&view, purpose, vantage = readCamera(node, model->scene)] {
                    view.setVantage(purpose, vantage);
                };
            },
            kViewpoint};
}

/// One graph's ranges, in SI units.
struct SavedZoom {
    std::size_t graph = 0;
    std::optional<Vec2> x;
    std::optional<Vec2> y;
};

Fields zoomFields(SavedZoom& own) {
    constexpr Interval kAny{-1e100, 1e100};
    return {wholeField(own.graph, "graph", kMostGraphs), pointField(own.x, {.key = "x", .limits = kAny}),
            pointField(own.y, {.key = "y", .limits = kAny})};
}

/// What the values along its two axes are multiplied by to be shown.
Vec2 scalesOf(GraphPanel& graph) {
    const std::vector<Curve>& curves = graph.data().curves();
    return curves.empty() || !curves.front().x ? Vec2{1, 1}
                                               : Vec2{curves.front().x->scale(), curves.front().y.scale()};
}

std::string zoomText(const GraphDocks& graphs) {
    const auto saved = [](const std::optional<Interval>& range, double scale) {
        return range ? std::optional(Vec2{tidied(range->least / scale), tidied(range->most / scale)})
                     : std::nullopt;
    };
    JsonParts items;
    for (std::size_t i = 0; i < graphs.count(); ++i) {
        const Viewpoint& viewpoint = graphs.panel(i).viewpoint();
        const Vec2 scales = scalesOf(graphs.panel(i));
        if (SavedZoom own{i, saved(viewpoint.x, scales.x), saved(viewpoint.y, scales.y)}; own.x || own.y) {
            items.push_back(objectText(zoomFields(own)));
        }
    }
    return items.empty() ? std::string() : objectOnLines({jsonMember("zoom", listOnLines(items))});
}

WorkKeeper::Restore readZoom(const JsonNode& node, GraphDocks& graphs) {
    std::vector<SavedZoom> zooms;
    readFields(node, {}, {"zoom"});
    readList(node, "zoom", kMostGraphs, [&](const JsonNode& item) {
        readFields(item, zoomFields(zooms.emplace_back()));
        for (const std::optional<Vec2>& range : {zooms.back().x, zooms.back().y}) {
            if (range && range->y - range->x <= std::max(1e-9 * std::abs(range->y), 1e-30)) {
                throw InputError("a range must go from a lower value to a higher one");
            }
        }
    });
    return [&graphs, zooms] {
        const auto shown = [](const std::optional<Vec2>& range, double scale) {
            return range ? std::optional(Interval{scale * range->x, scale * range->y}) : std::nullopt;
        };
        for (const auto& [index, x, y] : zooms) {
            if (index < graphs.count()) {
                const Vec2 scales = scalesOf(graphs.panel(index));
                graphs.panel(index).zoomTo(shown(x, scales.x), shown(y, scales.y));
            }
        }
    };
}

std::string pinnedText(const RunController& run) {
    JsonParts items;
    for (const PinnedRun& own : run.pinned()) {
        items.push_back(objectOnLines({jsonMember("name", jsonText(own.name.toStdString())),
                                       jsonMember("run", recordingText(own.recording, nullptr))}));
    }
    return items.empty() ? std::string() : objectOnLines({jsonMember("runs", listOnLines(items))});
}

WorkKeeper::Restore readPinned(const JsonNode& node, const ModelPointer& model, RunController& run) {
    std::vector<PinnedRun> pinned;
    readFields(node, {}, {"runs"});
    readList(node, "runs", kMostPinnedRuns, [&](const JsonNode& item) {
        std::string name;
        readFields(item, {textField(name, {"name"})}, {"run"});
        if (item.find("run") == nullptr) {
            throw InputError("run is missing");
        }
        pinned.push_back(
            {.name = QString::fromStdString(name).simplified(),
             .recording = under("run", [&] { return readRecording(*item.find("run"), model); })});
    });
    return [&run, pinned] {
        for (const PinnedRun& own : pinned) {
            run.pin(own.recording, own.name);
        }
    };
}

} // namespace

void keepRuns(Document& document, RunController& run) {
    document.work().add(
        {"drive",
         [&run](const Scene& scene) {
             const std::optional<Recording> drive = run.drive();
             const Scene own =
                 edit::runnable(scene); // a run that is watched in its place may be of another course
             return drive && sameCourse(drive->timeline->front().model->scene, own)
                        ? recordingText(*drive, &own)
                        : std::string();
         },
         [&document, &run](const JsonNode& node, const ModelPointer& model) {
             const Recording drive = readRecording(node, model);
             if (!sameCourse(drive.timeline->front().model->scene, model->scene)) {
                 throw InputError("this drive was made on other tracks or from other starts than the scene "
                                  "has now; put them back, or remove the drive");
             }
             return [&document, &run, drive] { run.resume({drive}, document.model()); };
         }});
    document.work().add(
        {"pinned", [&run](const Scene& /*scene*/) { return pinnedText(run); },
         [&run](const JsonNode& node, const ModelPointer& model) { return readPinned(node, model, run); }});
    QObject::connect(&run, &RunController::driveChanged, &document, &Document::noteWork);
    QObject::connect(&run, &RunController::pinChanged, &document, &Document::noteWork);
    QObject::connect(&run, &RunController::driveLost, &document, &Document::keepLostDrive);
    QObject::connect(&document, &Document::driveWanted, &run,
                     [&document, &run](const std::optional<LostDrive>& drive) {
                         drive ? run.resume(*drive, document.model()) : run.restart();
                     });
}

void keepViewpoint(Document& document, Panels& panels, RaceView& view, GraphDocks& graphs) {
    document.work().add(
        {"workspace",
         [&panels](const Scene& /*scene*/) {
             return jsonText(kWorkspaceWords.at(static_cast<std::size_t>(panels.workspace())));
         },
         [&panels](const JsonNode& node, const ModelPointer& model) {
             const auto saved = static_cast<Workspace>(findId(node.text, kWorkspaceWords, "workspace"));
             return [&panels, own = model->scene.lesson ? Workspace::Lesson : saved] {
                 panels.setWorkspace(own);
             };
         },
         kViewpoint});
    document.work().add(
        {"energy_bars",
         [&view](const Scene& /*scene*/) { return std::string(view.overlays().energyBars ? "true" : ""); },
         [&view](const JsonNode& node, const ModelPointer& /*model*/) {
             bool shown = false;
             switchField(shown, {"energy_bars"}).set(toValue(node));
             return [&view, shown] {
                 Overlays overlays = view.overlays();
                 overlays.energyBars = shown;
                 view.setOverlays(overlays);
             };
         },
         kViewpoint});
    document.work().add(cameraKeeper("camera", Purpose::Watching, view));
    document.work().add(cameraKeeper("build_camera", Purpose::Building, view));
    document.work().add(
        {"graphs", [&graphs](const Scene& /*scene*/) { return zoomText(graphs); },
         [&graphs](const JsonNode& node, const ModelPointer& /*model*/) { return readZoom(node, graphs); },
         kViewpoint});
}

} // namespace trackyard::ui
