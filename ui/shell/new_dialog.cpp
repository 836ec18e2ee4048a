#include "ui/shell/new_dialog.h"

#include "ui/viewport/scene_picture.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QDialog>
#include <QShortcut>
#include <QToolButton>

namespace trackyard::ui {
namespace {

constexpr QSize kOfferPictureSize(250, 150);
constexpr int kOffersPerRow = 3;

QPixmap pictureOfExample(const Library& library, const char* id, double pixelRatio) {
    try {
        return scenePicture(std::make_shared<const Model>(library.load(id)), kOfferPictureSize, pixelRatio);
    } catch (const InputError&) {
        return {}; // a new scene does not need it
    }
}

} // namespace

std::optional<std::size_t> chooseNewScene(QWidget* parent, const Library& library,
                                          std::span<const NewScene> offers) {
    QDialog dialog(parent);
    dialog.setObjectName(QStringLiteral("newDialog"));
    dialog.setWindowTitle(Text::tr("What Will You Build?"));
    auto* rows = new QVBoxLayout(&dialog);
    rows->setSizeConstraint(QLayout::SetFixedSize);
    QHBoxLayout* row = nullptr;
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < offers.size(); ++i) {
        if (i % kOffersPerRow == 0) {
            rows->addLayout(row = new QHBoxLayout);
            row->setAlignment(Qt::AlignHCenter);
        }
        auto* action = new QAction(pictureOfExample(library, offers[i].example, parent->devicePixelRatioF()),
                                   offers[i].title, &dialog);
        action->setObjectName(QLatin1String(offers[i].action.name));
        action->setToolTip(offers[i].action.help);
        QObject::connect(action, &QAction::triggered, &dialog, [&, i] {
            chosen = i;
            dialog.accept();
        });
        QToolButton* button = newButton(action, Qt::ToolButtonTextUnderIcon);
        button->setIconSize(kOfferPictureSize);
        button->setFont(scaledFont(dialog.font(), 1.15, QFont::Bold));
        button->setCursor(Qt::PointingHandCursor);
        row->addWidget(button);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
            new QShortcut(key, button, action, &QAction::trigger, Qt::WidgetShortcut);
        }
    }
    dialog.exec();
    return chosen;
}

} // namespace trackyard::ui
