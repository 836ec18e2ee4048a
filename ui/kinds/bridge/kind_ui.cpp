#include "edit/piece_edits.h"
#include "edit/scene_edits.h"
#include "kinds/bridge/edits.h"
#include "kinds/bridge/file.h"
#include "kinds/bridge/member_edits.h"
#include "ui/kinds/bridge/bridge_panel.h"
#include "ui/kinds/bridge/load_tests.h"
#include "ui/kinds/bridge/marks.h"
#include "ui/kinds/bridge/member_table.h"
#include "ui/kinds/bridge/part_tool.h"
#include "ui/panels/view_bar.h"
#include "ui/shell/scene_files.h"
#include "ui/shell/stage.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

/// The panels that stand beside the drawing.
void addBench(Workbench& bench, const BridgePanel& sheet, const Surveyor& surveyor) {
    const Workpiece& work = bench.work();
    const auto isOpen = [](const edit::Draft& draft) { return draft.selection.parts.has_value(); };
    const std::vector<Placement> beside{{Workspace::Build, Region::UpperRight}};
    auto* tests = new LoadTests(work.document, work.preview, work.run, surveyor);
    bench.panels().add({"members", Text::tr("Members"), beside, {}, bridgeKey(Qt::Key_L), isOpen},
                       new MemberTable(work.document, surveyor));
    bench.panels().add({"load-test", Text::tr("Test"), beside, {}, bridgeKey(Qt::Key_T), isOpen}, tests);
    QObject::connect(&sheet, &BridgePanel::testWanted, tests, [&bench, tests] {
        bench.panels().reveal(QStringLiteral("load-test"));
        tests->test();
    });
    QObject::connect(&sheet, &BridgePanel::lighteningWanted, tests, [&bench, tests] {
        bench.panels().reveal(QStringLiteral("load-test"));
        tests->lightenBar().toggle();
    });
    QObject::connect(&tests->breakShow(), &BreakShow::left, tests,
                     [&bench] { bench.panels().reveal(QStringLiteral("load-test")); });
    QObject::connect(&tests->breakShow(), &BreakShow::started, &work.view, &RaceView::frameBridges);
}

class BridgeUi : public StructureUi {
public:
    const Kind& kind() const override { return bridge::Spec::kind(); }

    TopicHelp help() const override {
        return {Text::tr("Bridges"),
                Text::tr("Blue members are pulled, and red ones pushed. Redraw it in <b>Build</b>, "
                         "where <b>Load to Failure</b> tells you what it holds."),
                QStringLiteral("bridges.md")};
    }

    void install(Workbench& bench) const override {
        const Workpiece& work = bench.work();
        auto* surveyor = new Surveyor(work.document, &work.view);
        auto* sheet =
            new BridgePanel(work.document, *surveyor,
                            QString::fromStdString(ownMaterialsFile(work.userFolder.toStdString()).string()),
                            bench.stage().sharedActions());
        auto* tool = new PartTool(work.run, work.view);
        bench.stage().setSheet(sheet);
        QToolButton* wayIn = bench.stage().bar().addWayOut(sheet->openAction());
        wayIn->setVisible(sheet->openAction()->isEnabled());
        QObject::connect(sheet->openAction(), &QAction::enabledChanged, wayIn, &QWidget::setVisible);
        work.files.addNewScene(
            {{"new-bridge", Text::tr("New &Bridge"), {}, Text::tr("A truss to draw, to load and to break")},
             Text::tr("Bridge"),
             "warren-truss",
             edit::newContest});
        addBench(bench, *sheet, *surveyor);
        QMenu* menu = bench.menu(MenuId::Track).addMenu(Text::tr("&Bridge"));
        menu->addActions(sheet->actions());
        for (const QAction* action : sheet->actions()) {
            QObject::connect(action, &QAction::triggered, sheet,
                             [&bench] { bench.panels().setWorkspace(Workspace::Build); });
        }
        setContextMenu(&sheet->canvas(), [&bench, menu](QMenu& offered, QPoint /*at*/) {
            offered.addActions(bench.stage().sharedActions());
            offered.addSeparator();
            offered.addActions(menu->actions());
        });
        bench.viewBar().addSwitch(&Overlays::reactions,
                                  {"reactions", Text::tr("&Reactions and Loads"), bridgeKey(Qt::Key_X)});
        work.view.addTool(tool);
        QObject::connect(&bench.stage(), &Stage::fitWanted, sheet, [sheet] { sheet->canvas().fit(); });
        QObject::connect(sheet, &BridgePanel::added, &work.view, &RaceView::frameBridges);
        QObject::connect(tool, &PartTool::graphWanted, &work.graphs, &GraphDocks::plot);
    }

    std::vector<FormGroup> forms(const edit::Draft& draft) const override {
        std::vector<FormGroup> groups;
        if (const std::size_t count = draft.selection.parts->members.size(); count > 0) {
            groups.push_back({count == 1 ? Text::tr("Member") : Text::tr("%1 members").arg(count),
                              edit::membersForm(draft)});
        }
        if (const std::size_t count = draft.selection.parts->nodes.size(); count > 0) {
            groups.push_back(
                {count == 1 ? Text::tr("Joint") : Text::tr("%1 joints").arg(count), edit::nodesForm(draft)});
        }
        return groups.empty() ? std::vector<FormGroup>{{{}, edit::bridgeForm(draft)},
                                                       {Text::tr("Contest rules"), edit::rulesForm(draft)}}
                              : groups;
    }

    void introduce(RaceView& view, const Model& model) const override {
        if (topicOf(model.scene) == &kind()) {
            view.frameBridges();
        }
    }

    void addToOutline(std::vector<Vec3>& outline, const Model& model, std::size_t body) const override {
        std::ranges::copy(outlineOf(model, body - model.scene.riders.size()), std::back_inserter(outline));
    }

    void paintOver(QPainter& painter, const Projection& projection, const Snapshot& snapshot,
                   const Overlays& overlays) const override {
        const QRectF& viewport = projection.viewport();
        painter.save();
        if (const QString why = firstBreakText(snapshot.state); !why.isEmpty()) {
            painter.setFont(scaledFont(painter.font(), 0.9));
            paintCaption(painter, viewport.toRect(), why);
        } else {
            // What is tall is usually in the middle, so the key has the corner unless the energy bars do.
            paintStressKey(painter, {overlays.energyBars ? viewport.center().x() - 130 : 50, 18},
                           Qt::AlignLeft);
        }
        painter.restore();
    }

    std::unique_ptr<StructureDrawable> drawable(const Snapshot& snapshot, std::size_t index,
                                                double magnification) const override {
        return std::make_unique<BridgeDrawable>(snapshot, index, magnification);
    }

    std::vector<std::array<Vec2, 2>> sketch(const StructureSpec& structure) const override {
        const auto& spec = structure.as<bridge::Spec>();
        std::vector<std::array<Vec2, 2>> lines;
        for (const auto [from, to] : endsOf(spec)) {
            lines.push_back({spec.nodes[from].at, spec.nodes[to].at});
        }
        return lines;
    }

    void selectAllParts(edit::Draft& draft) const override {
        draft.selection.parts =
            edit::Parts{draft.selection.parts->bridge,
                        {},
                        edit::PieceRange{0, edit::openBridge(draft).members.size()}.indices()};
    }
    void removeSelectedParts(edit::Draft& draft) const override { edit::removeParts(draft); }
};

} // namespace

const KindUi& bridgeUi() {
    static const BridgeUi own;
    return own;
}

} // namespace trackyard::ui
