#include "io/own_cars.h"
#include "kinds/car/spec.h"
#include "kinds/toy_car/spec.h"
#include "kinds/train/spec.h"
#include "platform/text_file.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/garage/car_dialog.h"
#include "ui/garage/garage_panel.h"
#include "world/scene_path.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>

#include <set>

namespace trackyard::test {
namespace {

using namespace ui;

const Garage& shown(const App& app) {
    return app.find<GarageModel>()->shown();
}

QString describedAt(const App& app, int row, int role = Qt::AccessibleTextRole) {
    return app.find<GarageModel>()->index(row).data(role).toString();
}

class GarageTest : public QObject {
    Q_OBJECT

private slots:
    static void searchFiltersAndSortingNarrowTheGrid() {
        App app;
        QCOMPARE(shown(app).size(), app.library.garage().size());
        app.find<QLineEdit>("search")->setText("CÓMET 7");
        QCOMPARE(shown(app).size(), 1U);
        QVERIFY(describedAt(app, 0).contains("Mass 32\u00a0g, estimated. Plastic wheels"));
        app.find<QLineEdit>("search")->clear();

        QTest::keyClick(app.find<QComboBox>("series"), Qt::Key_End);
        QTest::keyClick(app.find<QComboBox>("series"), Qt::Key_Up); // from wagon to premium
        QTest::keyClick(app.find<QComboBox>("bodies"), Qt::Key_End);
        app.find<QActionGroup>("orders")
            ->actions()
            .at(static_cast<int>(GarageQuery::Order::BestRolling))
            ->trigger();
        const auto car = [](const GarageEntry& entry) { return entry.vehicle.spec.as<toy_car::Spec>(); };
        const auto wanted = [&](const GarageEntry& entry) {
            return entry.series == "premium" && car(entry).shape == toy_car::BodyShape::Wedge;
        };
        QCOMPARE(std::ssize(shown(app)), std::ranges::count_if(app.library.garage(), wanted));
        QVERIFY(std::ranges::is_sorted(
            shown(app), {}, [&](const GarageEntry& entry) { return car(entry).properties.axleLuck; }));

        app.click("random");
        std::set<std::string> models;
        for (const Rider& rider : app.draft().scene.riders) {
            QVERIFY(findEntry(shown(app), rider.model) != nullptr);
            models.insert(rider.model);
        }
        QCOMPARE(models.size(), 4U);
        QCOMPARE(app.steps(), 1);
    }

    static void picksReplaceTheDefaultCarsFirstInAGridThatShowsMany() {
        App app;
        App::press(Qt::Key_F3);
        App::layOut();
        auto* grid = app.find<QListView>("cars");
        QVERIFY(grid->viewport()->rect().contains(grid->visualRect(grid->model()->index(23, 0))));
        QVERIFY(app.find<QListView>("garageLanes")->isVisible());
        std::set<std::string> picked;
        for (int row = 0; row < 4; ++row) {
            grid->setCurrentIndex(grid->model()->index(row, 0));
            App::press(Qt::Key_Return);
            picked.insert(shown(app).at(static_cast<std::size_t>(row)).id);
            app.window.document().select(
                {.pieces = {0}, .subject = edit::Subject::Pieces}); // as between picks
        }
        for (const Rider& rider : app.draft().scene.riders) {
            QCOMPARE(picked.erase(rider.model), 1U);
        }
    }

    static void aTunedCarAndAChangedWagonAreKeptInOneAction() {
        App app;
        const auto keep = [&](const char* scene, std::size_t rider, std::size_t stock, const char* path,
                              double value) {
            app.window.files().open(scene);
            app.window.document().apply("Tune", [&](edit::Draft& draft) {
                draft.selection = {.rider = rider, .subject = edit::Subject::Rider, .stock = stock};
                setParameter(draft.scene, draft.rider().id + path, value);
            });
            app.use("keep-in-garage");
            return readOwnGarage(app.folder.path("user")).back();
        };
        const GarageEntry car = keep("drag-race", 0, 0, ".gearbox.final_drive", 5.5);
        QCOMPARE(car.vehicle.spec.as<car::Spec>().gearbox.finalDrive, 5.5);
        QCOMPARE(car.vehicle.name, "My VAZ-2101");
        QCOMPARE(car.sourceOf("gearbox.final_drive"), Source::Estimated);
        const GarageEntry wagon = keep("heavy-freight", 0, 1, ".vehicles.1.mass", 41'000);
        QCOMPARE(wagon.vehicle.spec.as<train::Spec>().vehicleCount(), 1U);
        QCOMPARE(wagon.vehicle.spec.as<train::Spec>().vehicles[0].mass, 41'000.0);
    }

    static void anOwnCarIsKeptWithItsPhotoAndOutlivedByAScene() {
        App app;
        QImage photo(2000, 1000, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(app.path("photo.png")));
        app.click("add-car");
        auto* dialog = app.find<CarDialog>();
        dialog->setPhoto(app.path("photo.png"));
        dialog->accept();
        QCOMPARE(app.text("dialogProblem"), "Give the car a name.");
        for (const auto& [key, text] : {std::pair{"name", "<b>Brick"}, {"mass", "41,5"}}) {
            auto* box = dialog->findChild<QLineEdit*>(key);
            box->setFocus();
            box->selectAll();
            QTest::keyClicks(box, text);
            emit box->editingFinished();
        }
        dialog->accept();
        app.activate();
        QVERIFY(describedAt(app, 0).contains("Mass 41.5\u00a0g, measured"));
        QVERIFY(!describedAt(app, 0, Qt::ToolTipRole).contains("<b>"));

        GarageStore nextStart(app.library, app.path("user"));
        QCOMPARE(nextStart.own().at(0).vehicle.name, "<b>Brick");
        QCOMPARE(nextStart.photoOf(nextStart.own()[0]).size(), QSize(640, 320));

        app.window.document().select({});
        app.find<QAction>("place")->trigger();
        QVERIFY(app.window.files().tryToSave(app.path("scene")));
        QVERIFY(answering(QMessageBox::AcceptRole, [&] { app.find<QAction>("delete-car")->trigger(); }));
        QVERIFY(readOwnGarage(app.folder.path("user")).empty());
        QVERIFY(QDir(app.path("user/photos")).isEmpty());
        QCOMPARE(app.library.load(app.folder.path("scene"))
                     .scene.riders[0]
                     .vehicle.spec.as<toy_car::Spec>()
                     .properties.mass,
                 0.0415);
    }

    static void anImportIsWholeOrNothingAndAsksBeforeItReplaces() {
        App app;
        const auto import = [&](const std::string& bytes) {
            app.find<GaragePanel>()->importFile(app.folder.write("cars.csv", bytes).c_str());
        };
        import("Name;Mass (g)\nOne;30,5\nTwo;lots\n");
        QVERIFY(app.dismissMessage().contains("row 3 (Two)"));
        QVERIFY(readOwnGarage(app.folder.path("user")).empty());

        import("Name;Mass (g)\nOne;30,5\nTwo;31\n");
        QVERIFY(app.dismissMessage().startsWith("Cars added: 2."));
        const Garage imported = shown(app);
        QCOMPARE(imported.size(), 2U);
        QVERIFY(answering(QMessageBox::RejectRole, [&] { import("Name;Mass (g)\nOne;50\nThree;31\n"); }));
        QCOMPARE(readOwnGarage(app.folder.path("user")), imported);
        QVERIFY(answering(QMessageBox::NoRole, [&] { import("Name;Mass (g)\nOne;50\nThree;31\n"); }));
        QCOMPARE(shown(app).size(), 3U);
        QCOMPARE(shown(app).front(), imported.front());
    }

    static void twoWindowsKeepEachOthersCarsAndADamagedFileIsLeftAlone() {
        const ScratchFolder folder;
        const Library library;
        GarageStore first(library, folder.path("").c_str());
        GarageStore second(library, folder.path("").c_str());
        first.change([](Garage& own) { own.push_back(newOwnCar("my-a")); });
        second.change([](Garage& own) { own.push_back(newOwnCar("my-b")); });
        QCOMPARE(second.own().size(), 2U);

        folder.write("garage.json", "{ torn");
        GarageStore third(library, folder.path("").c_str());
        QVERIFY(third.problem().contains("garage.json, line 1"));
        QVERIFY_THROWS_EXCEPTION(InputError, third.change([](Garage&) {}));
        QCOMPARE(readBytes(folder.path("garage.json")), "{ torn");
        third.setAside();
        third.change([](Garage&) {});
        QCOMPARE(QDir(folder.path("").c_str(), "garage.json.2*").count(), 1U);
    }

    static void aClickOnMeasuredJustAfterTypingTurnsItOn() {
        App app;
        app.click("add-car");
        auto* dialog = app.find<CarDialog>();
        dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(dialog, kPatience));
        auto* mass = dialog->findChild<QLineEdit*>("mass");
        auto* measured = dialog->findChild<QAbstractButton*>("mass-measured");
        mass->setFocus();
        mass->selectAll();
        QTest::keyClicks(mass, "41");
        App::layOut();
        QTest::mouseClick(dialog->windowHandle(), Qt::LeftButton, {},
                          measured->mapTo(dialog, QPoint(8, measured->height() / 2)));
        QCOMPARE(mass->text(), "41 g");
        QVERIFY(measured->isChecked());
    }

    static void aPhotoOfFiftyMegapixelsIsTaken() {
        App app;
        QImage photo(8160, 6120, QImage::Format_Grayscale8);
        photo.fill(128);
        QVERIFY(photo.save(app.path("photo.jpg")));
        app.click("add-car");
        app.find<CarDialog>()->setPhoto(app.path("photo.jpg"));
        QCOMPARE(app.text("dialogProblem"), "");
    }
};

const Suite<GarageTest> kGarageSuite("garage");

} // namespace
} // namespace trackyard::test

#include "garage_test.moc"
