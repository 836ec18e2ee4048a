#include "ui/shell/panels.h"

#include "ui/widgets/wording.h"

#include <QShortcut>

namespace trackyard::ui {
namespace {

std::size_t indexOf(Region region) {
    return static_cast<std::size_t>(region);
}

QString settingsKey(std::size_t workspace, const char* name) {
    return QStringLiteral("workspaces/%1/%2")
        .arg(toQString(kWorkspaceWords.at(workspace)), QLatin1String(name));
}

} // namespace

Panels::Panels(Regions& regions, const Document& document)
    : QObject(&regions), regions_(regions), document_(document) {
    for (std::size_t region = 0; region < kRegionCount; ++region) {
        const Shelf* shelf = &regions.shelf(static_cast<Region>(region));
        connect(shelf, &Shelf::chosen, this, &Panels::raise);
        connect(shelf, &Shelf::closeWanted, this, &Panels::close);
    }
    connect(&regions, &Regions::dragged, this, [this](Regions::Extent extent, int pixels) {
        arrangement(workspace_).extents.at(extent) = pixels;
    });
}

void Panels::add(PanelSpec spec, QWidget* panel) {
    panel->setParent(&regions_.shelf(spec.places.front().region));
    panel->hide();
    panels_.push_back({std::move(spec), panel});
}

void Panels::finish(QMenu& menu) {
    for (const Panel& own : panels_) {
        if (!own.spec.goToKey.isEmpty() && !own.spec.title.isEmpty()) {
            menu.addAction(tr("Go to %1").arg(own.spec.title), own.spec.goToKey, this,
                           [this, name = own.spec.name] { goTo(name); });
        }
    }
    menu.addSeparator();
    for (Panel& own : panels_) {
        if (!own.spec.toggleKey.isEmpty()) {
            own.toggle = menu.addAction(
                own.spec.title, own.spec.toggleKey, this,
                [this, name = own.spec.name](bool open) { open ? reveal(name) : close(name); });
            own.toggle->setCheckable(true);
        }
    }
    menu.addAction(tr("&Reset This Workspace"), Qt::Key_F9, this, [this] {
        arrangement(workspace_) = {};
        bigView_->setChecked(false);
        std::ranges::for_each(panels_, [](Panel& own) { own.needed = own.summoned = false; });
        followScene();
    });
    connect(&document_, &Document::opened, this, [this] {
        closeThoseAlone();
        bigView_->setChecked(false);
        std::ranges::for_each(panels_, [](Panel& own) { own.summoned = false; });
    });
    connect(&document_, &Document::changed, this, [this] {
        if (!document_.dragging()) { // nothing moves under the pointer
            followScene();
        }
    });
    followScene();
}

Panels::Panel& Panels::panel(const QString& name) {
    return *std::ranges::find(panels_, name, [](const Panel& own) { return QString(own.spec.name); });
}

void Panels::setTitle(const QString& name, const QString& title) {
    if (std::exchange(panel(name).spec.title, title) != title) {
        arrange();
    }
}

bool Panels::isListed(const Panel& panel) {
    const Placement* place = panel.spec.placeIn(workspace_);
    return place != nullptr && (panel.needed || panel.summoned) &&
           (place->opening < Opening::Closed) != arrangement(workspace_).flipped.contains(panel.spec.name);
}

void Panels::setOpen(const Panel& panel, bool open) {
    if (const Placement* place = panel.spec.placeIn(workspace_)) {
        QStringList& flipped = arrangement(workspace_).flipped;
        flipped.removeAll(panel.spec.name);
        if (open != (place->opening < Opening::Closed)) {
            flipped << panel.spec.name;
        }
    }
}

void Panels::closeThoseAlone() {
    for (const Panel& own : panels_) {
        if (const Placement* place = own.spec.placeIn(workspace_);
            place != nullptr && place->opening == Opening::Alone) {
            setOpen(own, false);
        }
    }
}

void Panels::followScene() {
    for (Panel& own : panels_) {
        const bool needed = !own.spec.needed || own.spec.needed(document_.committed());
        const bool isNew = !std::exchange(own.needed, needed) && needed;
        for (const auto& [workspace, region, opening] : own.spec.places) {
            if (isNew && opening == Opening::InFront) {
                arrangement(workspace).fronts.at(indexOf(region)) = own.spec.name;
            }
        }
    }
    arrange();
}

void Panels::arrange() {
    std::array<std::vector<Shelf::Item>, kRegionCount> items;
    const Panel* alone = nullptr;
    for (const Panel& own : panels_) {
        const bool listed = isListed(own);
        if (own.toggle != nullptr) {
            own.toggle->setChecked(listed);
        }
        if (const Placement* place = listed ? own.spec.placeIn(workspace_) : nullptr) {
            alone = place->opening == Opening::Alone ? &own : alone;
            items.at(indexOf(place->region)).push_back({own.spec.name, own.spec.title, own.widget});
        }
    }
    if (alone != nullptr) {
        items = {{{}, {}, {{alone->spec.name, {}, alone->widget}}, items[indexOf(Region::Bottom)]}};
    } else if (bigView_->isChecked()) {
        items = {{{}, {}, items[indexOf(Region::Centre)]}};
    }
    const Arrangement& own = arrangement(workspace_);
    for (std::size_t region = 0; region < kRegionCount; ++region) {
        regions_.shelf(static_cast<Region>(region)).hold(std::move(items.at(region)), own.fronts.at(region));
    }
    regions_.divide(workspace_, own.extents);
}

void Panels::setWorkspace(Workspace workspace) {
    workspace =
        workspace == Workspace::Lesson && !document_.committed().scene.lesson ? Workspace::Race : workspace;
    closeThoseAlone();
    const bool changes = std::exchange(workspace_, workspace) != workspace;
    arrange();
    if (changes) {
        emit workspaceChanged(workspace);
    }
}

bool Panels::inSight(const QString& name) const {
    return std::ranges::any_of(regions_.findChildren<Shelf*>(),
                               [&](const Shelf* shelf) { return shelf->front() == name; });
}

void Panels::reveal(const QString& name) {
    Panel& own = panel(name);
    if (own.spec.placeIn(workspace_) == nullptr) {
        setWorkspace(own.spec.places.front().workspace);
    }
    const Region region = own.spec.placeIn(workspace_)->region;
    if (region != Region::Bottom) {
        closeThoseAlone();
    }
    setOpen(own, true);
    own.summoned = own.summoned || !own.needed;
    arrangement(workspace_).fronts.at(indexOf(region)) = name;
    bigView_->setChecked(bigView_->isChecked() && region == Region::Centre);
    arrange();
}

std::vector<std::string_view> Panels::names() const {
    std::vector<std::string_view> names;
    std::ranges::transform(panels_, std::back_inserter(names),
                           [](const Panel& own) { return own.spec.name; });
    return names;
}

void Panels::goTo(const QString& name) {
    reveal(name);
    regions_.activateWindow();
    panel(name).widget->setFocus(Qt::ShortcutFocusReason);
}

void Panels::raise(const QString& name) {
    if (const Panel& own = panel(name); isListed(own)) {
        arrangement(workspace_).fronts.at(indexOf(own.spec.placeIn(workspace_)->region)) = name;
        arrange();
    }
}

void Panels::close(const QString& name) {
    setOpen(panel(name), false);
    arrange();
}

QAction* Panels::newSwitch(const QString& name, const QString& tip) {
    auto* action = new QAction(panel(name).spec.title, this);
    action->setObjectName(QStringLiteral("show-") + name);
    action->setToolTip(tip);
    connect(action, &QAction::triggered, this, [this, name] { inSight(name) ? close(name) : reveal(name); });
    return action;
}

void Panels::followBigView(QAction* action) {
    bigView_ = action;
    auto* escape = new QShortcut(Qt::Key_Escape, &regions_, action, [action] { action->setChecked(false); });
    escape->setEnabled(false);
    connect(action, &QAction::toggled, escape, &QShortcut::setEnabled);
    connect(action, &QAction::toggled, this, &Panels::arrange);
}

void Panels::save(QSettings& settings) const {
    for (std::size_t i = 0; i < arrangements_.size(); ++i) {
        const auto& [flipped, fronts, extents] = arrangements_.at(i);
        settings.setValue(settingsKey(i, "flipped"), flipped);
        settings.setValue(settingsKey(i, "fronts"), QStringList(fronts.begin(), fronts.end()));
        settings.setValue(settingsKey(i, "extents"), QVariantList(extents.begin(), extents.end()));
    }
}

void Panels::restore(const QSettings& settings) {
    const Workspace present = workspace_;
    for (std::size_t i = 0; i < arrangements_.size(); ++i) {
        auto& [flipped, fronts, extents] = arrangements_.at(i);
        flipped = settings.value(settingsKey(i, "flipped")).toStringList();
        std::ranges::copy(settings.value(settingsKey(i, "fronts")).toStringList().mid(0, kRegionCount),
                          fronts.begin());
        std::ranges::transform(settings.value(settingsKey(i, "extents")).toList().mid(0, std::ssize(extents)),
                               extents.begin(), [](const QVariant& pixels) { return pixels.toInt(); });
        workspace_ = static_cast<Workspace>(i);
        closeThoseAlone();
    }
    workspace_ = present;
    arrange();
}

} // namespace trackyard::ui
