#include "editor/view/editor.h"
#include "tests/app/window/window_driver.h"
#include "tests/support/scaled_run.h"

#include <QDockWidget>
#include <QScrollBar>
#include <QToolButton>

using namespace sortie;

class SmallScreenTest : public QObject {
    Q_OBJECT

    /// Runs the current test again on a low screen, and is then true.
    static bool ranOnLowScreen() {
        if (qEnvironmentVariableIsSet("QT_SCALE_FACTOR"))
            return false;
        test::runScaled("1.5", "small_screen_test", QTest::currentTestFunction());
        return true;
    }

    static void expectEditorToFit(test::WindowDriver& app) {
        // What a frame and a desktop's panel leave of 1366 x 768 at 150%. Full HD at 200% is larger.
        constexpr QSize room{910, 450};
        app.window.showNormal();
        app.window.resize(room);
        app.window.showEditor();
        QCoreApplication::processEvents();
        QStringList needs;
        for (const auto* part : app.window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (part->isVisible())
                needs << QString("%1 %2: %3")
                             .arg(part->metaObject()->className(), part->objectName())
                             .arg(part->minimumSizeHint().height());
        QVERIFY2(app.window.size() == room, qPrintable(needs.join('\n')));
    }

private slots:
    void init() { test::WindowDriver::forgetSettingsAndScores(); }
    void cleanup() {
        test::WindowDriver().preferences.change([](Preferences& p) { p = {}; });
    }

    void theEditorFitsWithRoomToWork() {
        if (ranOnLowScreen())
            return;
        for (const char* language : {"en", "ja"}) {
            test::WindowDriver app;
            app.preferences.change([&](Preferences& p) { p.language = language; });
            expectEditorToFit(app);
            const Canvas& canvas = app.window.workshop().editor()->canvas();
            QCOMPARE(canvas.verticalScrollBar()->maximum(), 0);
            QCOMPARE_GT(canvas.zoom(), 0.4);
            QCOMPARE_GT(canvas.columnsAcross(), 24);
            QVERIFY(!app.window.findChild<QDockWidget*>("playtestDock")->visibleRegion().isEmpty());
            for (const auto* dock : app.window.findChildren<QDockWidget*>())
                QVERIFY2(dock->visibleRegion().isEmpty() || dock->height() > 300,
                         qPrintable(QString("%1 is %2 high").arg(dock->objectName()).arg(dock->height())));
        }
    }

    void panelsAboveEachOtherFitToo() {
        if (ranOnLowScreen())
            return;
        test::WindowDriver app;
        app.window.showEditor();
        for (auto* dock : app.window.findChildren<QDockWidget*>())
            if (dock->objectName() == "levelDock" || dock->objectName() == "flightCheckDock")
                app.window.addDockWidget(Qt::RightDockWidgetArea, dock);
        expectEditorToFit(app);
    }

    void overflowArrowsStandOutInBothThemes() {
        test::WindowDriver app;
        app.window.showEditor();
        for (const char* theme : {"dark", "light"}) {
            app.preferences.change([&](Preferences& p) { p.theme = theme; });
            QCoreApplication::processEvents();
            const auto arrows = app.window.findChildren<QToolButton*>("qt_toolbar_ext_button");
            QVERIFY(!arrows.isEmpty());
            for (const QToolButton* arrow : arrows) {
                const QImage picture = arrow->icon().pixmap(24).toImage();
                const int ground = QApplication::palette().window().color().lightness();
                int standingOut = 0;
                for (int y = 0; y < picture.height(); ++y)
                    for (int x = 0; x < picture.width(); ++x)
                        standingOut += picture.pixelColor(x, y).alpha() > 128 &&
                                       std::abs(picture.pixelColor(x, y).lightness() - ground) > 128;
                QCOMPARE_GT(standingOut, 50);
            }
        }
    }
};

SORTIE_TEST(SmallScreenTest)
#include "small_screen_test.moc"
