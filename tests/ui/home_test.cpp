// A toy track at home, in the real main window.

#include "edit/inventory_edits.h"
#include "kinds/toy_car/spec.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/document/printing.h"
#include "ui/home/track_sheet.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/track_editor/editor_canvas.h"
#include "ui/track_editor/room_marks.h"
#include <QCheckBox>

namespace trackyard::test {
namespace {

using namespace ui;

class Kitchen : public App {
public:
    explicit Kitchen(const char* scene, const char* panel) {
        window.files().open(scene);
        enter(Workspace::Build);
        window.panels().goTo(panel);
        settle();
    }

    /// A click on its middle would miss the box.
    void tick(const char* box) const { find<QCheckBox>(box)->click(); }
};

class HomeTest : public QObject {
    Q_OBJECT

private slots:
    static void aRoomSaysWhetherTheTrackFitsAndItsWallsCanBeDragged() {
        Kitchen app("the-loop", "room");
        app.click("add-room");
        QVERIFY(app.text("room-verdict").endsWith("It fits."));
        auto* canvas = app.find<EditorCanvas>();
        App::layOut();
        QCOMPARE(canvas->view(), edit::View::Plan);
        const QRect walls = planRectOf(insideOf(*app.draft().scene.room, 0), canvas->viewport()).toRect();
        const QPoint to(walls.left() + walls.width() / 2, walls.top() + 20);
        QTest::mousePress(canvas, Qt::LeftButton, {}, {walls.left(), to.y()});
        QTest::mouseMove(canvas, to);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, to);
        QVERIFY(app.text("room-verdict").contains("beyond the room"));
        app.window.document().undo();
        QVERIFY(app.text("room-verdict").endsWith("It fits."));
    }

    static void aTrackStartsOnATableAndPrints() {
        Kitchen app("the-loop", "room");
        for (const char* button : {"add-room", "add-table", "start-on"}) {
            app.click(button);
        }
        QVERIFY(std::abs(app.draft().track().start.at.y - 0.75) < 1e-6);
        const std::string pdf =
            pdfOf("", [&](QPagedPaintDevice& pages) { printTrackSheet(pages, app.draft().scene); });
        QVERIFY(pdf.starts_with("%PDF") && pdf.find("/Count 1") != std::string::npos);
    }

    static void buildingSnapsToThePiecesAndCountsThemDown() {
        Kitchen app("track-at-home", "my-pieces");
        QCOMPARE(app.text("parts-verdict"), "You can build this with your pieces.");
        addBlock(app.window.document(), edit::Block::Loop);
        QVERIFY(edit::partsListOf(app.draft().scene).missing.empty());
        QCOMPARE(app.text("parts-verdict"), "You are one piece short.");
        app.tick("snap-to-pieces");
        addBlock(app.window.document(), edit::Block::Loop);
        QVERIFY(app.text("parts-verdict").contains("do not make"));
    }

    static void draggingTheWeightGivesACarTwoAxlesInOneStep() {
        Kitchen app("the-loop", "properties");
        app.window.document().select({.rider = 0, .subject = edit::Subject::Rider});
        App::layOut();
        auto* picker = app.find<QWidget>("weight-picker");
        QTest::mousePress(picker, Qt::LeftButton, {}, picker->rect().center());
        QTest::mouseMove(picker, picker->rect().center() - QPoint(25, 5));
        QTest::mouseRelease(picker, Qt::LeftButton);
        const auto& car = app.draft().rider().vehicle.spec.as<toy_car::Spec>().properties;
        QVERIFY(car.hasAxles() && car.frontShare < 0.4 && car.comHeight > 0);
        QCOMPARE(app.steps(), 1);
    }

    static void homeTrackIsOneClickAway() {
        Kitchen app("the-loop", "properties");
        app.use("home-track");
        QCOMPARE(app.draft().track().rolling, 0.045);
    }
};

const Suite<HomeTest> kHomeSuite("home");

} // namespace
} // namespace trackyard::test

#include "home_test.moc"
