// Builds tracks in the real main window.

#include "kinds/toy_car/state.h"
#include "support/scenes.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/track_editor/drag_and_drop.h"
#include "ui/track_editor/editor_canvas.h"
#include "ui/widgets/units.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QSlider>
#include <QTabBar>

namespace trackyard::test {
namespace {

using namespace ui;

constexpr std::size_t kLoop = 3; ///< its index in the opening scene, where its radius is 0.16 m

class Editor : public App {
public:
    Editor() {
        use("profile");
        layOut();
    }

    QPoint middleOf(std::size_t piece) const {
        const PlacedPiece& placed = canvas->drawing()->layout().at(piece);
        return canvas->viewport().pixelOf(canvas->drawing()->at(placed.s + 0.3 * placed.length)).toPoint();
    }
    void pick(std::size_t piece, Qt::KeyboardModifiers modifiers = {}) const {
        canvas->setFocus();
        QTest::mouseClick(canvas, Qt::LeftButton, modifiers, middleOf(piece));
    }
    /// Presses on the selected loop's top, and moves it up in five steps.
    QPoint raiseLoop(double metres) const {
        const QPoint top = canvas->knobs().front().grab.toPoint();
        QTest::mousePress(canvas, Qt::LeftButton, {}, top);
        const QPoint rise(0, -qRound(metres * canvas->viewport().scale));
        for (int step = 1; step <= 5; ++step) {
            moveHeld(canvas, top + rise * step / 5);
        }
        return top + rise;
    }
    void release(QPoint at) const { QTest::mouseRelease(canvas, Qt::LeftButton, {}, at); }
    double loopRadius() { return std::get<Loop>(draft().track().pieces.at(kLoop).shape).radius; }

    void showProperties(edit::Subject subject) const {
        press(Qt::Key_F5);
        find<QTabBar>("subjects")->setCurrentIndex(static_cast<int>(subject));
    }

    EditorCanvas* canvas = find<EditorCanvas>();
};

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    static void init() { applyTheme(ThemeKind::Light); }

    static void thePlanMayBeResizedWhileASceneWithoutTracksOpens() {
        Editor app;
        app.canvas->setView(edit::View::Plan);
        QVERIFY(app.canvas->drawing() != nullptr);
        // As when another panel hears of the scene first, and takes some of the canvas's room.
        connect(&app.window.document(), &Document::opened, app.canvas, [&app] {
            QResizeEvent event(app.canvas->size(), {});
            QApplication::sendEvent(app.canvas, &event);
        });
        app.window.document().open(Scene());
        QVERIFY(app.draft().scene.tracks.empty());
        QVERIFY(app.canvas->drawing() == nullptr);
    }

    static void aHandleDragIsPredictedAsItGoesAndIsOneStep() {
        Editor app;
        QTest::keyClick(app.find<QListView>("lanes"), Qt::Key_Home);
        app.settle();
        QVERIFY(app.text("outlook").startsWith("Red Comet will finish"));
        app.pick(kLoop);
        const QPoint end = app.raiseLoop(0.3);
        app.settle();
        QCOMPARE(app.loopRadius(), 0.31);
        QCOMPARE(app.steps(), 0);
        QVERIFY(!app.text("outlook").contains("finish")); // the ramp is under two of these radii high
        app.release(end);
        QCOMPARE(app.steps(), 1);
        QCOMPARE(app.find<QAction>("undo")->text(), "&Undo Change Radius");
        QCOMPARE(app.window.run().model().scene.tracks, app.draft().scene.tracks);
        App::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.loopRadius(), 0.16);
        QVERIFY(!app.window.isWindowModified());
    }

    static void escOrUndoCancelsADragAndNothingElse() {
        Editor app;
        app.pick(kLoop);
        app.release(app.raiseLoop(0.04));
        const std::string before = app.bytes();
        for (const QKeyCombination key : {QKeyCombination(Qt::Key_Escape), Qt::CTRL | Qt::Key_Z}) {
            const QPoint end = app.raiseLoop(0.2);
            QVERIFY(app.bytes() != before);
            App::press(key.key(), key.keyboardModifiers());
            App::moveHeld(app.canvas, end + QPoint(0, 9));
            app.release(end);
            QCOMPARE(app.bytes(), before);
            QCOMPARE(app.steps(), 1);
        }
    }

    static void piecesAreSelectedMovedAndPassedThroughTheClipboard() {
        Editor app;
        const std::vector<Piece> before = app.draft().track().pieces;
        app.pick(kLoop);
        QTest::mousePress(app.canvas, Qt::LeftButton, {}, app.middleOf(kLoop));
        const QPoint end =
            app.canvas->viewport().pixelOf(app.canvas->drawing()->jointAt(before.size())).toPoint();
        App::moveHeld(app.canvas, end);
        app.release(end);
        QCOMPARE(app.draft().track().pieces.back(), before[kLoop]);

        App::press(Qt::Key_X, Qt::ControlModifier);
        app.pick(2);
        App::press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.draft().track().pieces, before);

        app.pick(2, Qt::ControlModifier);
        App::press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.draft().selection.pieces, (std::vector<std::size_t>{4, 5}));
        App::press(Qt::Key_Delete);
        QCOMPARE(app.draft().track().pieces, before);
    }

    static void thePropertyPanelTakesUnitsAndRefusesNonsense() {
        Editor app;
        app.pick(kLoop);
        for (const auto& [text, radius] : {std::pair{"30 cm", 0.3}, {"12 in", 0.3048}, {"0,3", 0.3}}) {
            app.type("radius", text);
            QCOMPARE(app.loopRadius(), radius);
        }
        app.type("radius", "3 kg");
        QVERIFY(app.text("problem").startsWith("Radius must be a number"));
        QCOMPARE(app.steps(), 3);
        App::press(Qt::Key_Escape);
        App::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.find<QLineEdit>("radius")->text(), "0.3048 m");
    }

    static void aSlideIsOneStepAndAHillHasAHeight() {
        Editor app;
        addBlock(app.window.document(), edit::Block::Hill);
        app.type("height", "5 cm");
        QVERIFY(app.find<QLineEdit>("radius") == nullptr); // its three bends are out of sight
        const auto crest = [&] {
            const edit::Drawing profile(app.draft().track(), edit::View::Profile);
            const PlacedPiece& middle = profile.layout()[profile.layout().size() - 2];
            return profile.at(middle.s + middle.length / 2).y - profile.jointAt(profile.layout().size()).y;
        };
        QVERIFY(std::abs(crest() - 0.05) < 1e-9);

        auto* slider = app.find<QSlider>("height");
        slider->setSliderDown(true);
        for (int move = 0; move < 5; ++move) {
            slider->setSliderPosition(slider->value() + 3);
        }
        slider->setSliderDown(false);
        QVERIFY(crest() > 0.06);
        QCOMPARE(app.steps(), 3);
        app.window.document().undo();
        QVERIFY(std::abs(crest() - 0.05) < 1e-9);
    }

    static void usUnitsGoForEveryBoxAndNotForTheFile() {
        Editor app;
        const auto restore = qScopeGuard([] { setUnitSystem(UnitSystem::Metric); });
        app.use("us-units");
        app.showProperties(edit::Subject::Track);
        app.type("aty", "63 in");
        QCOMPARE(app.find<QLineEdit>("aty")->text(), "63 in");
        QVERIFY(app.bytes().find("1.6002") != std::string::npos);
        app.type("aty", "50"); // in the measure that the box shows
        QCOMPARE(app.draft().track().start.at.y, 1.27);
        QVERIFY(app.text("measures").contains("ft") && app.text("measures").contains("in"));
        app.showProperties(edit::Subject::Rider);
        App::layOut();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(app.find<QLineEdit>("mass")->text(), "1.693 oz"); // 48 g
        app.use("us-units");
        App::layOut();
        QCOMPARE(app.find<QLineEdit>("mass")->text(), "48 g");
    }

    static void aTrackUnderTheFloorIsReportedAndCanBeLifted() {
        Editor app;
        app.window.files().open("the-loop");
        app.showProperties(edit::Subject::Track);
        app.type("aty", "0");
        QVERIFY(app.text("outlook").contains("under the floor"));
        app.click("lift");
        QVERIFY(!app.text("outlook").contains("under the floor"));
    }

    static void aParameterChangesInMidRunAndGeometryStartsItAgain() {
        Editor app;
        app.window.run().seek(400);
        app.settle();
        app.showProperties(edit::Subject::Rider);
        app.type("mass", "96");
        app.settle();
        QCOMPARE(app.now().state.tick, 400);
        QCOMPARE(app.now().state.bodies[3].as<toy_car::State>().properties.mass, 0.096);

        app.pick(kLoop);
        app.type("radius", "0.1");
        QCOMPARE(app.now().state.tick, 0);
        app.window.run().setSpeed(0.01);
        app.window.run().play();
        app.runPast(2);
        app.type("radius", "0.11");
        QCOMPARE(app.now().state.tick, 0);
        QVERIFY(app.window.run().playing());
    }

    static void aRaceIsBuiltWithTheKeysAlone() {
        Editor app;
        QTimer typist;
        connect(&typist, &QTimer::timeout, [] {
            if (const QWidget* dialog = QApplication::activeModalWidget();
                dialog != nullptr && dialog->isActiveWindow()) {
                App::press(Qt::Key_Return); // a toy track
            }
        });
        typist.start(1);
        App::press(Qt::Key_N, Qt::ControlModifier);
        app.activate();
        for (const Qt::Key key :
             {Qt::Key_F2, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, // ramp, loop
              Qt::Key_F3, Qt::Key_Return,                                               // a car
              Qt::Key_F4, Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_H, Qt::Key_Up}) {
            App::press(key);
        }
        QCOMPARE(app.loopRadius(), 0.13);
        QCOMPARE(app.draft().scene.riders.at(0).vehicle.name, "Acorn Hippo");
        App::press(Qt::Key_L, Qt::ControlModifier);
        app.window.run().setSpeed(16);
        App::press(Qt::Key_Space);
        app.settle();
        for (const BodyState& rider : app.now().state.riders()) {
            QCOMPARE(rider.as<toy_car::State>().result.outcome, Outcome::Finished);
            QVERIFY(rider.as<toy_car::State>().location.lap >= 2);
        }
    }

    static void deletingWhatOthersReferToIsUndoneWhole() {
        Editor app;
        const std::string before = app.bytes();
        app.window.view().toggleRider(3);
        App::press(Qt::Key_T, Qt::ControlModifier |
                                  Qt::ShiftModifier); // the track, which riders name, of which one is watched
        app.settle();
        QVERIFY(app.draft().scene.riders.empty() && app.draft().scene.watch.empty());
        QVERIFY(!app.window.grab().isNull());
        App::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.bytes(), before);
        app.window.run().setSpeed(16);
        App::press(Qt::Key_Space);
        app.settle();
        QCOMPARE(stateHash(app.now().state), stateHash(runBatch(*shippedModel("loop-and-jump")).state));
    }

    static void everyControlHasAnAccessibleName() {
        Editor app;
        for (const edit::Subject subject :
             {edit::Subject::Rider, edit::Subject::Track, edit::Subject::Scene}) {
            app.showProperties(subject);
            for (QWidget* control : app.window.findChildren<QWidget*>()) {
                const bool ours =
                    control->window() == &app.window &&
                    !QByteArray(control->parent()->metaObject()->className()).contains("QMainWindow");
                if (ours && (control->focusPolicy() & Qt::TabFocus) != 0 &&
                    control->focusProxy() == nullptr && control->isVisible() &&
                    !control->inherits("QMainWindowTabBar")) {
                    QVERIFY2(
                        !QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                        control->metaObject()->className());
                }
            }
        }
    }
};

const Suite<EditorTest> kEditorSuite("editor");

} // namespace
} // namespace trackyard::test

#include "editor_test.moc"
