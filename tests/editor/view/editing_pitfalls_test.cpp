#include "editor/model/starter_level.h"
#include "tests/editor/view/editor_window.h"
#include "tests/support/scaled_run.h"
#include "tests/support/test_support.h"

#include <QSignalSpy>

using namespace sortie;
using test::EditorWindow;

/// Faults that users have met in other editors.
class EditingPitfallsTest : public QObject {
    Q_OBJECT

private slots:
    void theModifiedMarkFollowsTheSavedState() {
        EditorWindow ui(starterLevel());
        const QSignalSpy marks(&ui.document, &Document::modifiedChanged);
        ui.click({5, 8});
        ui.document.markSaved();
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.document.isModified());
        ui.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(!ui.document.isModified());
        // As many steps as were saved, but not the same ones.
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        ui.click({9, 8});
        QVERIFY(ui.document.isModified());
        QCOMPARE(QList<QVariantList>(marks), (QList<QVariantList>{{true}, {false}, {true}, {false}, {true}}));
    }

    void farApartEventsPaintAJoinedLineEvenWhileScrolling() {
        EditorWindow ui(starterLevel());
        ui.key(Qt::Key_D);
        ui.canvas().setZoom(0.5, {});
        ui.press({2, 3});
        ui.moveTo({42, 3});
        ui.wheel(-7, ui.at({42, 3}));
        QCOMPARE(ui.canvas().toolbox().cell(), (Cell{102, 3}));
        // Held past the edge, the view scrolls by itself and the level grows.
        ui.moveTo({125, 3});
        QTRY_VERIFY(ui.level().columns() > 130);
        ui.release({131, 3});
        for (int column = 2; column <= 131; ++column)
            QCOMPARE(ui.level().at({column, 3}), Glyph::Wall);
        QCOMPARE(ui.steps(), 1);
    }

    /// A level that shrinks moves the view under the mouse, and so the brush.
    void aHeldBrushPaintsNothingWhileTheLevelIsChangedUnderIt() {
        const std::initializer_list<void (*)(Document&)> shortenings{
            [](Document& document) { document.undoStack().setIndex(0); },
            [](Document& document) { document.reset(starterLevel()); },
            [](Document& document) {
                document.edit("Reload", [](LevelEdit& edit) { edit.resize(starterLevel().columns(), playRows); });
            }};
        for (const auto shorten : shortenings) {
            EditorWindow ui(starterLevel());
            ui.document.edit("Grow", [](LevelEdit& edit) { edit.growTo(500); });
            ui.key(Qt::Key_D);
            ui.canvas().goToCell({490, 3});
            ui.press({490, 3});
            shorten(ui.document);
            QVERIFY(ui.level() == starterLevel());
            ui.document.undoStack().setIndex(0);
            QVERIFY(ui.level() == starterLevel());
        }
    }

    void resizePaintUndoRestoresCellsAndMarkers() {
        const Level before = test::levelEndingWith({U"１......２.Ｆ", U"■■■■■■■■■■"});
        EditorWindow ui(before);
        ui.key(Qt::Key_R, Qt::ControlModifier);
        ui.answer({5, 18});
        QCOMPARE(ui.level().rows(), 18);
        QVERIFY(!ui.document.stages().marker(2));
        ui.key(Qt::Key_1);
        ui.click({8, 3});
        QCOMPARE(ui.level().columns(), 9);
        ui.key(Qt::Key_Z, Qt::ControlModifier, 2);
        QVERIFY(ui.level() == before);
        QVERIFY(ui.document.stages() == Stages(before));
    }

    void columnsCarryEnemiesAndMarkersAlong() {
        EditorWindow ui(test::levelEndingWith({U"１...Ｍ２Ｆ", U"■■■■■■■"}));
        ui.key(Qt::Key_R);
        ui.drag({2, 3}, {3, 3});
        ui.key(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(ui.level() == test::levelEndingWith({U"１.....Ｍ２Ｆ", U"■■■■■■■■■"}));
        ui.drag({1, 5}, {5, 5});
        ui.key(Qt::Key_Delete, Qt::ControlModifier);
        QVERIFY(ui.level() == test::levelEndingWith({U"１Ｍ２Ｆ", U"■■■■"}));
        QCOMPARE(ui.document.stages().marker(2), (Cell{2, 14}));
    }

    void theMouseAlonePaintsErasesAndPicks() {
        EditorWindow ui(test::levelEndingWith({U"○....."}));
        ui.clickPalette("Wall");
        ui.drag({1, 15}, {4, 15});
        ui.click({2, 15}, Qt::RightButton);
        ui.clickToolButton("eraser");
        ui.click({3, 15});
        ui.clickToolButton("picker");
        ui.click({0, 15});
        ui.click({5, 15});
        QVERIFY(ui.level() == test::levelEndingWith({U"○●..●○"}));
    }

    void theKeyboardAlonePaintsErasesAndPicks() {
        EditorWindow ui(test::levelEndingWith({U"○....."}));
        ui.key(Qt::Key_Home);
        ui.key(Qt::Key_Down, {}, playRows);
        ui.key(Qt::Key_Right);
        ui.key(Qt::Key_D);
        ui.shiftKeys({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(ui.steps(), 1);
        ui.key(Qt::Key_Left);
        ui.key(Qt::Key_Delete);
        ui.key(Qt::Key_Left);
        ui.key(Qt::Key_E);
        ui.key(Qt::Key_Return);
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_I, Qt::Key_Return, Qt::Key_End, Qt::Key_Return})
            ui.key(key);
        QVERIFY(ui.level() == test::levelEndingWith({U"○●..●○"}));
    }

    void noSeamShowsInSolidGround() {
        Level level(400);
        Area::of(level).forEach([&](Cell cell) { level.set(cell, Glyph::Ground); });
        EditorWindow ui(level);
        ui.key(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(ui.canvas().devicePixelRatio(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        for (const double zoom : {0.125, 0.37, 0.75, 1.0, 1.0625, 2.9}) {
            for (const double column : {20.0, 33.41, 51.77}) {
                ui.canvas().setZoom(zoom, {});
                ui.canvas().scrollTo(column);
                ui.canvas().toolbox().pointAt({}); // takes the cursor's frame out of the picture
                // The whole window, since the canvas may begin between two of its pixels.
                const QImage picture = ui.window.grab().toImage().convertToFormat(QImage::Format_RGB32);
                const LevelView view = ui.canvas().levelView();
                const QRect rock =
                    (view.area & QRect(view.rectOf({0, 0}).topLeft(), view.rectOf({399, 15}).bottomRight()))
                        .adjusted(2, 2, -2, -2)
                        .translated(ui.canvas().mapTo(&ui.window, QPoint()) * picture.devicePixelRatio());
                int notBrown = 0;
                for (int y = rock.top(); y <= rock.bottom(); ++y) {
                    const auto* line = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
                    notBrown += static_cast<int>(std::count_if(line + rock.left(), line + rock.right(), [](QRgb pixel) {
                        return qRed(pixel) < qBlue(pixel) + 20;
                    }));
                }
                QVERIFY(rock.height() > 50);
                QCOMPARE(notBrown, 0);
            }
        }
    }

    void noSeamShowsOnAScaledScreen() {
        for (const char* scale : {"1.25", "1.5", "2"})
            test::runScaled(scale, "editing_pitfalls_test", "noSeamShowsInSolidGround");
    }
};

SORTIE_TEST(EditingPitfallsTest)
#include "editing_pitfalls_test.moc"
