#include "ui/graphs/channel_menu.h"

#include "run/formula.h"
#include "ui/graphs/channel_tree.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

/// Channels whose keys share a first part, as a wheel's do, get a submenu.
QMenu* menuFor(QMenu& menu, const ChannelInfo& info) {
    const std::size_t dot = info.key.find('.');
    if (dot == std::string_view::npos) {
        return &menu;
    }
    const QString group = toQString(info.key.substr(0, dot));
    auto* submenu = menu.findChild<QMenu*>(group, Qt::FindDirectChildrenOnly);
    if (submenu == nullptr) {
        submenu = menu.addMenu(group == u"geared" ? Text::tr("As engine revs")
                                                  : translated(info.label).section(u' ', 0, 1));
        submenu->setObjectName(group);
    }
    return submenu;
}

} // namespace

void addChannelMenus(QMenu& menu, const Model& model, std::size_t rider,
                     const std::function<void(const std::string&)>& plot) {
    QMenu* own = menu.addMenu(Text::tr("P&lot"));
    QMenu* everyone = menu.addMenu(Text::tr("Plot for &All of Them"));
    for (const Channel& channel : bodyChannels(model.scene.riders[rider].vehicle.spec.kind(), rider)) {
        const auto add = [&](QMenu& to, std::string_view body) {
            const std::string formula = std::string(body).append(".").append(channel.info.key);
            menuFor(to, channel.info)->addAction(labelWithUnit(channel.info), &menu, [plot, formula] {
                plot(formula);
            });
        };
        add(*own, model.scene.riders[rider].id);
        add(*everyone, kEachRider);
    }
}

} // namespace trackyard::ui
