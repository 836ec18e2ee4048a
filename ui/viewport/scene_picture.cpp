#include "ui/viewport/scene_picture.h"

#include "ui/viewport/renderer.h"
#include "ui/widgets/theme.h"
#include "world/topic.h"

namespace trackyard::ui {
namespace {

Camera cameraFor(const Renderer& renderer, const Snapshot& start, QSizeF size) {
    const Model& model = *start.model;
    const Kind* topic = topicOf(model.scene);
    if (topic != nullptr && !model.scene.bridges.empty()) {
        return renderer.wholeView(CameraMode::Side, size, Framing::Bridges);
    }
    if (const auto camera =
            topic != nullptr ? uiOf(*topic).cameraForPicture(renderer, start, size) : std::nullopt) {
        return *camera;
    }
    return renderer.wholeView(renderer.mesh().flat ? CameraMode::Side : CameraMode::Orbit, size);
}

} // namespace

QPixmap scenePicture(const std::shared_ptr<const Model>& model, QSize size, double pixelRatio) {
    constexpr int kOversize = 2; // it is drawn larger and reduced, so that it keeps its detail
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture);
    painter.scale(1.0 / kOversize, 1.0 / kOversize);
    const PlanetSky sky(model->scene.world);
    const Renderer renderer(model);
    const Snapshot start{.model = model, .state = model->initial};
    renderer.paintScene(painter, Projection(cameraFor(renderer, start, kOversize * size), kOversize * size),
                        start);
    return picture;
}

} // namespace trackyard::ui
