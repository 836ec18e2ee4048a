// Drawing, testing and watching bridges, in the real main window.

#include "kinds/bridge/edits.h"
#include "kinds/bridge/file.h"
#include "kinds/bridge/state.h"
#include "platform/text_file.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/kinds/bridge/bridge_canvas.h"
#include "ui/kinds/bridge/building_plan.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTableView>
#include <QTreeWidget>

namespace trackyard::test {
namespace {

using namespace ui;

/// A Warren truss of eight bays of 6 cm, which is open in the editor.
class Balsa : public App {
public:
    explicit Balsa(const char* scene = "balsa-span") {
        window.files().open(scene);
        enter(Workspace::Build);
        awaitJobs();
        settle();
    }

    /// Makes it one pinned truss of 1.6 mm sticks.
    void simplify() {
        window.document().apply("Simplify", [](edit::Draft& draft) {
            bridge::Spec& own = edit::openBridge(draft);
            own.joints = bridge::Joints::Pinned;
            own.width.reset();
            std::ranges::for_each(own.members, [](bridge::Member& member) {
                makeOf(member, {"", "balsa", 2.56e-6, 5.4613e-13});
            });
        });
        window.document().undoStack().clear();
        use("traffic");
    }

    BridgeCanvas* canvas() const { return find<BridgeCanvas>(); }
    const bridge::Spec& spec() { return draft().scene.bridges.at(0).as<bridge::Spec>(); }
    QPoint pixelOf(Vec2 point) const { return canvas()->viewport().pixelOf(point).toPoint(); }
    void clickAt(Vec2 point) const { QTest::mouseClick(canvas(), Qt::LeftButton, {}, pixelOf(point)); }

    void drag(Vec2 from, Vec2 to) const {
        const QPoint end = pixelOf(to);
        QTest::mousePress(canvas(), Qt::LeftButton, {}, pixelOf(from));
        moveHeld(canvas(), end);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, end);
    }

    void choose(const char* name, const QString& text) const {
        auto* box = find<QComboBox>(name);
        emit box->activated(box->findText(text));
    }
};

class BridgeTest : public QObject {
    Q_OBJECT

private slots:
    static void theEditorFitsABridgeThatIsOpenedAfterALargerOne() {
        Balsa app("warren-truss");
        app.window.files().open("balsa-span");
        QVERIFY(app.pixelOf({0.48, 0}).x() - app.pixelOf({0, 0}).x() > 200);
    }

    static void aMissingDiagonalShowsAsAMechanismUntilItIsDrawnAgain() {
        Balsa app;
        app.simplify();
        const std::string before = app.bytes();
        QVERIFY(app.text("verdict").startsWith("It stands"));
        app.clickAt({0.075, 0.03});
        app.use("delete");
        QVERIFY(app.find<Surveyor>()->survey().folding);
        QVERIFY(app.text("verdict").contains("mechanism"));
        app.use("bar");
        app.drag({0.061, 0.002}, {0.089, 0.058}); // near enough to snap
        QVERIFY(app.text("verdict").startsWith("It stands"));
        QCOMPARE(app.spec().nodes.size(), 17U);
        QCOMPARE(app.steps(), 2);
        app.use("undo");
        app.use("undo");
        QCOMPARE(app.bytes(), before);
    }

    static void aJointIsDraggedInOneStepAndManyMembersChangeAtOnce() {
        Balsa app;
        app.simplify();
        app.drag({0.21, 0.06}, {0.2, 0.04});
        QCOMPARE(app.steps(), 1);
        QCOMPARE(std::ranges::count(app.spec().nodes, Vec2{0.2, 0.04}, &bridge::Node::at), 1);
        app.use("undo");
        app.drag({0.01, 0.068}, {0.47, 0.05});
        QCOMPARE(app.draft().selection.parts->members.size(), 7U);
        app.choose("memberSection", "1/8 in (3.2 mm)");
        QCOMPARE(std::ranges::count(app.spec().members, 10.080625e-6, &bridge::Member::area), 7);
        // 160 kg/m³ × (7 × 6 cm of 10.08 mm², and 8 × 6 cm and 16 × 6.71 cm of 2.56 mm²)
        QVERIFY2(app.text("bridgeMeasures").startsWith("Mass 1.31\u00a0g"),
                 qPrintable(app.text("bridgeMeasures")));
    }

    static void aPresetIsOnOfferOnlyWhileABridgeIsOpen() {
        Balsa app;
        const std::string before = app.bytes();
        QAction* beam = app.find<QMenu>("presets")->actions().front();
        app.use("back-to-track");
        QVERIFY(!beam->isEnabled());
        beam->trigger();
        QCOMPARE(app.bytes(), before);
        app.window.document().select(edit::selectingBridge(app.draft(), 0));
        beam->trigger();
        QVERIFY(app.bytes() != before);
    }

    static void aHoleInTheRoadIsNamedAndLeavesAGap() {
        Balsa app;
        app.clickAt({0.15, 0});
        app.use("delete");
        app.settle();
        QVERIFY(app.find<QLabel>("verdict")->text().contains("hole"));
        QVERIFY(app.now().state.bridges().empty());
        app.use("road");
        app.drag({0.12, 0}, {0.18, 0});
        app.settle();
        QCOMPARE(app.now().state.bridges().size(), 1U);
    }

    // Its strength goes with the fourth power of a stick's side while it buckles, and its mass with the
    // square.
    static void designsAreComparedAndBroughtBack() {
        Balsa app;
        app.simplify();
        const bridge::Spec thin = app.spec();
        app.use("break");
        app.click("watchFailure");
        app.awaitJobs();
        app.use("break"); // which takes that load off again
        app.window.document().apply("Thicker", [](edit::Draft& draft) {
            for (bridge::Member& member : edit::openBridge(draft).members) {
                member.area *= 1.21;
                member.secondMoment = member.area * member.area / 12;
            }
        });
        app.use("break");
        auto* table = app.find<QWidget>("loadTests")->findChild<QTreeWidget*>();
        QCOMPARE(table->topLevelItemCount(), 2);
        const auto score = [&](int row) {
            return table->topLevelItem(row)->text(3).section(u' ', 0, 0).remove(u',').toDouble();
        };
        QVERIFY(std::abs(score(1) / score(0) - 1.21) < 0.01);
        QVERIFY(table->topLevelItem(1)->text(3).endsWith("★"));
        table->setCurrentItem(table->topLevelItem(0));
        app.click("bringBack");
        QVERIFY(app.spec() == thin);
    }

    static void loadToFailureNamesTheMemberAndItsLoadBreaksIt() {
        Balsa app;
        app.simplify();
        app.use("break");
        QCOMPARE(app.spec().members.at(app.draft().selection.parts->members.at(0)).id, "top3");
        app.click("watchFailure");
        QTRY_VERIFY_WITH_TIMEOUT(!app.window.run().log().events().empty(), kPatience);
        // The chord carries twice the load, and buckles at π² E I / L².
        const double euler = kPi * kPi * 3e9 * std::pow(1.6e-3, 4) / 12 / (0.06 * 0.06);
        QVERIFY(std::abs(*app.spec().test.rate * app.window.run().log().events().front().time / (euler / 2) -
                         1) < 0.01);
        QVERIFY(app.now().speed < 0.1);
        QCOMPARE(app.window.run().log().events().front().failure, Failure::Buckling);
    }

    static void aContestBridgeIsDrawnTestedAndLightenedInOneStep() {
        Balsa app;
        app.use("new-bridge");
        App::layOut();
        QVERIFY(app.draft().scene.riders.empty());
        app.use("bar");
        app.drag({0, 0}, {0.174, 0.06});
        app.drag({0.174, 0.06}, {0.176, 0});
        app.use("mirror");
        QCOMPARE(app.spec().members.size(), 5U);
        app.use("break");
        QVERIFY(app.text("loadResult").startsWith("It holds"));
        const double before = bridge::Structure(app.spec()).ownMass;
        app.find<QLineEdit>("lightenLoad")->setText("0.2 N");
        app.click("lighten");
        app.awaitJobs();
        QVERIFY(bridge::Structure(app.spec()).ownMass < before / 2);
        app.use("undo");
        QCOMPARE(bridge::Structure(app.spec()).ownMass, before);
    }

    static void anOpenTopShowsItsShapeAndTheTableSelects() {
        Balsa app;
        app.use("break");
        QVERIFY(app.text("loadResult").contains("buckles sideways"));
        QVERIFY(app.find<QLabel>("buckledShape")->isVisible());
        app.window.panels().reveal("members");
        auto* table = app.find<QTableView>("memberTable");
        table->sortByColumn(1, Qt::AscendingOrder);
        table->selectRow(0);
        QCOMPARE(app.spec().members.at(app.draft().selection.parts->members.at(0)).id, "top3");
    }

    static void theDrawingIsFullSize() {
        const bridge::Structure structure(edit::newContest().bridges[0].as<bridge::Spec>());
        const QByteArray svg = QByteArray::fromStdString(BuildingPlan(structure, "<b>").svg());
        const double millimetres =
            QRegularExpression(R"re(width="([0-9.]+)mm")re").match(svg).captured(1).toDouble();
        QSvgRenderer renderer(svg);
        QImage sheet(renderer.viewBox().size() * (4 * millimetres / renderer.viewBox().width()),
                     QImage::Format_RGB32);
        sheet.fill(Qt::white);
        QPainter painter(&sheet);
        renderer.render(&painter);
        int longest = 0;
        for (int y = 0; y < sheet.height(); ++y) {
            const std::span row(reinterpret_cast<const QRgb*>(sheet.constScanLine(y)),
                                static_cast<std::size_t>(sheet.width()));
            longest = std::max(longest, static_cast<int>(std::ranges::count_if(
                                            row, [](QRgb pixel) { return pixel != 0xffffffff; })));
        }
        QVERIFY2(std::abs(longest / 4.0 - (350 + 3.2)) < 0.7,
                 qPrintable(QString::number(longest))); // with its round ends
        QVERIFY(BuildingPlan(structure, {}).pdf().find("/Count 3") !=
                std::string::npos); // two tiles and the cut list
    }

    static void everyPresetFitsAnotherSpan() {
        Balsa app("warren-truss");
        auto* span = app.find<QLineEdit>("span");
        span->setFocus();
        span->selectAll();
        QTest::keyClicks(span, "50 m");
        App::press(Qt::Key_Return);
        for (QAction* preset : app.find<QMenu>("presets")->actions().first(9)) {
            preset->trigger();
            app.awaitJobs();
            QVERIFY2(app.text("verdict").startsWith("It stands"), qPrintable(preset->text()));
            QCOMPARE(app.window.document().model()->initial.decks.at(0).joints.back().at.x > 49.9, true);
        }
    }

    static void aMemberInTheViewShowsItsValuesAndIsGraphed() {
        Balsa app;
        app.enter(Workspace::Race);
        RaceView& view = app.window.view();
        const QPoint at =
            view.projection()
                .pixelOf(BridgeDrawable(app.now(), 0, 1).nearSide(view.projection(), {0.12, 0.06}))
                .toPoint();
        QTest::mouseClick(&view, Qt::LeftButton, {}, at);
        QCOMPARE(app.spec().members.at(view.overlays().pointedAt.value().index).id, "top1");
        app.find<QMenu>("partMenu")->actions().front()->trigger();
        QVERIFY(app.bytes().find("span.top1.force") != std::string::npos);
        bool named = false;
        for (std::size_t i = 0; i < app.window.graphs().count(); ++i) {
            named = named || std::ranges::count(app.graph(i).data().curves(), "span.top1: Force",
                                                &ui::Curve::name) > 0;
        }
        QVERIFY(named);
    }

    static void aCollapseIsDrawnAndRewound() {
        Balsa app("too-heavy");
        app.enter(Workspace::Race);
        app.find<QComboBox>("magnifier")->setCurrentIndex(3);
        const auto pictureAt = [&](double seconds) {
            app.window.run().seek(nearestTick(seconds));
            app.settle();
            return app.window.view().grab().toImage();
        };
        const QImage standing = pictureAt(2);
        QVERIFY(pictureAt(5) != standing);
        QVERIFY(!app.now().state.bridges()[0].as<bridge::State>().fractures.empty());
        QCOMPARE(pictureAt(2), standing);
    }

    static void anOwnMaterialIsKeptAndTravelsWithTheScene() {
        Balsa app;
        app.simplify();
        app.use("select-all");
        app.use("new-material");
        auto* dialog = app.find<QDialog>("materialDialog");
        QVERIFY(QTest::qWaitForWindowActive(dialog, kPatience));
        auto* density = dialog->findChild<QLineEdit*>("density");
        density->setFocus();
        density->selectAll();
        QTest::keyClicks(density, "320");
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
        QVERIFY(app.text("bridgeMeasures").startsWith("Mass 1.62\u00a0g"));
        QVERIFY(app.bytes().find(R"("id": "my-balsa")") != std::string::npos);
        const std::string file = app.path("user/materials.json").toStdString();
        QCOMPARE(readCatalogue(JsonFile(file, readBytes(file))).materials.at(0).density, 320.0);
    }
};

const Suite<BridgeTest> kBridgeSuite("bridge");

} // namespace
} // namespace trackyard::test

#include "bridge_test.moc"
