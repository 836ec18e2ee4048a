#include "ui/panels/scene_banner.h"

#include "core/input_error.h"
#include "ui/style/controls.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/view/renderer.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QProxyStyle>

#include <map>

namespace trackyard::ui {
namespace {

constexpr QSize kPictureSize(112, 56);

/// A menu whose icons are large enough to be pictures.
class PictureMenuStyle : public QProxyStyle {
public:
    PictureMenuStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_SmallIconSize ? kPictureSize.width()
                                          : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_MenuItem ? QSize(usual.width(), kPictureSize.height() + 8) : usual;
    }
};

QPixmap pictureOf(const std::shared_ptr<const Model>& model, double pixelRatio) {
    QPixmap picture(kPictureSize * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    const QSize drawn = 3 * kPictureSize; // and then reduced, so that it keeps its detail
    const Renderer renderer(model);
    QPainter painter(&picture);
    painter.scale(1 / 3.0, 1 / 3.0);
    const Snapshot start{.model = model, .state = model->initial};
    Camera camera = renderer.wholeView(renderer.mesh().flat ? CameraMode::Side : CameraMode::Orbit, drawn);
    if (!model->scene.bridges.empty()) {
        camera = renderer.wholeView(CameraMode::Side, drawn, Framing::Bridges);
    } else if (model->hasRailway && model->watched) {
        camera = {CameraMode::Orbit, renderer.poseOf(start, *model->watched).point({-4, 2, 0}), radians(50),
                  radians(15), drawn.height() / 11.0};
    } else if (model->hasTraffic &&
               !model->surfaces.tracks().front().closed()) { // one straight road looks like another
        camera = {CameraMode::Orbit, renderer.poseOf(start, model->watched.value_or(0)).position, radians(50),
                  radians(20), drawn.height() / 6.0};
    }
    renderer.paintScene(painter, Projection(camera, drawn), start);
    return picture;
}

} // namespace

SceneBanner::SceneBanner(const Library& library, const QList<QAction*>& fileActions)
    : scenes_(new QMenu(tr("&Start From"), this)), title_(newLabel()),
      description_(newLabel({}, Tone::Muted)) {
    auto* style = new PictureMenuStyle;
    style->setParent(this);
    scenes_->setStyle(style);
    scenes_->setIcon(icon("scenes"));
    scenes_->setToolTipsVisible(true);
    const std::map<std::string_view, QString> titles{{ball::Spec::kKeyword, tr("Spring &Coasters")},
                                                     {car::Spec::kKeyword, tr("&Powered Cars")},
                                                     {Crossing::kKeyword, tr("&Bridges")},
                                                     {train::Spec::kKeyword, tr("&Trains")}};
    std::map<std::string_view, QMenu*> menus{{toy_car::Spec::kKeyword, scenes_}};
    for (const ShippedScene& scene : library.scenes()) {
        QMenu*& menu = menus[scene.kind];
        if (menu == nullptr) {
            menu = scenes_->addMenu(titles.at(scene.kind));
            menu->setStyle(style);
            menu->setToolTipsVisible(true);
        }
        QAction* action = menu->addAction(plainMenuText(toQString(scene.title)));
        const QString file = QString::fromStdString(scene.file.string());
        action->setObjectName(toQString(scene.id));
        action->setData(file);
        action->setToolTip(plainToolTip(toQString(scene.description)));
        if (const auto position = scenes_->actions().size(); menu == scenes_ && position <= 9) {
            action->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + position));
        }
        connect(action, &QAction::triggered, this, [this, file] { emit sceneChosen(file); });
    }
    // The pictures are drawn when they are first needed, so that they cost nothing at start-up.
    connect(
        scenes_, &QMenu::aboutToShow, this, [this, &library] { addPictures(library); },
        Qt::SingleShotConnection);

    addAction(scenes_->menuAction());
    QToolButton* startFrom = newButton(scenes_->menuAction());
    startFrom->setPopupMode(QToolButton::InstantPopup);

    title_->setObjectName(QStringLiteral("title"));
    title_->setFont(scaledFont(font(), 1.35, QFont::Bold));
    description_->setWordWrap(true);
    description_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    description_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    for (QLabel* label : {title_, description_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(title_, 1);
    top->addWidget(startFrom);
    for (QAction* action : fileActions) {
        top->addWidget(newButton(action));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 2, 8, 1);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(description_);
}

void SceneBanner::addPictures(const Library& library) {
    for (QAction* action : scenes_->findChildren<QAction*>()) {
        if (action->data().isNull()) {
            continue;
        }
        try {
            action->setIcon(pictureOf(
                std::make_shared<const Model>(library.load(action->data().toString().toStdString())),
                devicePixelRatioF()));
        } catch (const InputError&) {
            action->setIcon({}); // choosing it will say what is wrong
        }
    }
    for (QMenu* menu : scenes_->findChildren<QMenu*>()) {
        menu->setIcon(menu->actions().front()->icon());
    }
}

void SceneBanner::showScene(const QString& title, const QString& description) {
    fullTitle_ = title.simplified();
    fullDescription_ = description.simplified();
    description_->setVisible(!description.isEmpty());
    description_->setToolTip(description.isEmpty() ? QString() : plainToolTip(description));
    fitTexts();
}

void SceneBanner::showWarning(const QString& warning) {
    showScene(fullTitle_, QStringLiteral("⚠ ") + warning);
}

void SceneBanner::resizeEvent(QResizeEvent* /*event*/) {
    fitTexts();
}

void SceneBanner::fitTexts() {
    title_->setText(title_->fontMetrics().elidedText(fullTitle_, Qt::ElideRight, title_->width()));
    description_->setText(fontMetrics().elidedText(fullDescription_, Qt::ElideRight, (width() - 18) * 9 / 5));
}

} // namespace trackyard::ui
