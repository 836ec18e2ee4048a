// Build, Race and Study, in the real main window.
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/panels/standings_model.h"
#include "world/topic.h"

#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>

namespace trackyard::test {
namespace {

using namespace ui;

QStringList panelsInSight(App& app) {
    QStringList names{"pieces",    "lanes",  "coaster", "trainMakeUp", "properties",
                      "standings", "arrows", "cab",     "setup",       "graphs"};
    names.removeIf([&](const QString& name) { return !app.window.panels().inSight(name); });
    return names;
}

/// The first control in sight that is narrower than its text, or that sticks out of the window.
QString firstClipped(const App& app) {
    for (const QWidget* widget : app.window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        if (widget->visibleRegion().isEmpty() || widget->parentWidget()->inherits("QLineEdit") ||
            widget->parentWidget()->inherits("QDockWidget") ||
            (label == nullptr && button == nullptr && tabs == nullptr)) {
            continue;
        }
        const QString text = label != nullptr ? label->text() : widget->accessibleName();
        const bool oneLine = label != nullptr && !label->wordWrap();
        const bool narrow =
            (oneLine && label->fontMetrics().horizontalAdvance(text) > label->width()) ||
            (tabs != nullptr && tabs->sizeHint().width() > tabs->width()) ||
            (button != nullptr && button->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
             button->width() < button->minimumSizeHint().width());
        if (narrow || (label != nullptr && text.endsWith(u'…')) ||
            widget->mapTo(&app.window, widget->rect().topRight()).x() >= app.window.width()) {
            return QStringLiteral("%1 %2 %3")
                .arg(QLatin1String(widget->metaObject()->className()), widget->objectName(), text);
        }
    }
    return {};
}

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    static void eachShowsOnlyWhatItsJobAndTheSceneNeed() {
        App app;
        QCOMPARE(app.window.panels().workspace(), Workspace::Race);
        const QList<std::array<const char*, 3>> cases{
            {"the-loop", "pieces lanes properties", "standings arrows"},
            {"coaster-hump", "coaster properties", "standings arrows"},
            {"drag-race", "pieces lanes properties", "standings setup"},
            {"heavy-freight", "pieces trainMakeUp properties", "standings cab"}};
        for (const auto& [scene, building, racing] : cases) {
            app.window.files().open(scene);
            App::press(Qt::Key_B, Qt::AltModifier);
            QCOMPARE(panelsInSight(app).join(u' '), building);
            App::press(Qt::Key_R, Qt::AltModifier);
            QCOMPARE(panelsInSight(app).join(u' '), racing);
        }
    }

    static void inEveryShippedSceneTheRaceHasMostOfTheWindowAndNothingIsClipped() {
        App app;
        for (const ShippedScene& scene : app.library.scenes()) {
            app.window.files().open(scene.id.c_str());
            app.awaitJobs();
            for (const Workspace workspace : {Workspace::Build, Workspace::Study, Workspace::Race}) {
                app.enter(workspace);
                QVERIFY2(firstClipped(app).isEmpty(),
                         qPrintable(scene.id.c_str() + (": " + firstClipped(app))));
            }
            QCOMPARE(app.window.size(), QSize(1366, 768));
            QVERIFY2(app.window.view().width() * app.window.view().height() >= 0.55 * 1366 * 768,
                     scene.id.c_str());
        }
    }

    static void revsAndSlipOfFourCarsAreReadTogether() {
        App app;
        app.use("new-road");
        app.enter(Workspace::Study);
        app.window.run().play();
        app.runPast(200);
        App::layOut();
        for (const std::size_t graph : {0U, 1U}) {
            const Plot& plot = *app.graph(graph).plots().front();
            QVERIFY(!plot.viewport()->visibleRegion().isEmpty());
            QVERIFY2(plot.area().width() > 500 && plot.area().height() > 170,
                     qPrintable(QDebug::toString(plot.area())));
            QCOMPARE(plot.picture().lines.size(), 4U);
        }
        QVERIFY(app.window.view().isVisible());
    }

    static void aRailwayAndACoasterAreNoRaces() {
        App app;
        for (const char* scene : {"shunting-yard", "coaster-loop"}) {
            app.window.files().open(scene);
            QCOMPARE(app.find<QPushButton>("race")->text(), "Start");
            QCOMPARE(app.find<QAction>("workspace-race")->iconText(), "Run");
            QVERIFY(app.find<StandingsModel>()->rowAt(0).place.isEmpty() &&
                    !app.find<QToolButton>("photo")->isVisible());
        }
        app.window.files().open("brachistochrone");
        QCOMPARE(app.find<QPushButton>("race")->text(), "Race");
    }

    static void newOffersSixThingsWithPicturesAndOpensThemToBeBuilt() {
        App app;
        for (int i = 0; i < 6; ++i) {
            QTimer::singleShot(0, [i] {
                const QList<QToolButton*> offers =
                    QApplication::activeModalWidget()->findChildren<QToolButton*>();
                const bool pictured = std::ranges::none_of(offers, &QIcon::isNull, &QToolButton::icon);
                offers.at(i)->click();
                QVERIFY(pictured && offers.size() == 6);
            });
            app.click("new");
            QCOMPARE(&leadingKind(app.draft().scene),
                     kinds().at(static_cast<std::size_t>(i > 2 ? i - 1 : i))); // two are roads
            QCOMPARE(app.window.panels().workspace(), Workspace::Build);
        }
    }

    static void aCommandIsFoundByItsWords() {
        App app;
        App::press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(QApplication::focusWidget(), "motion slo");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(app.now().speed, 0.1, kPatience);
        QVERIFY(app.find<QLineEdit>("commandSearch")->text().isEmpty());
    }

    static void theNextStartOpensTheLastFileOrSaysWhyNot() {
        const ScratchFolder folder;
        QSettings settings(QString::fromStdString(folder.path("settings.ini")), QSettings::IniFormat);
        const QString file = folder.write("mine.trackyard", R"({"title": "Mine"})").c_str();
        App(&settings).window.files().open(file);
        for (const char* title : {"Mine", "Loop and jump"}) {
            App app(&settings);
            app.window.reopen();
            QCOMPARE(app.text("title"), title);
            QCOMPARE(app.text("notice").contains("mine.trackyard"), !QFile::remove(file));
        }
    }
};

const Suite<WorkspaceTest> kWorkspaceSuite("workspace");

} // namespace

} // namespace trackyard::test

#include "workspace_test.moc"
