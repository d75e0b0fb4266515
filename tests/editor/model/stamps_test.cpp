#include "editor/model/set_pieces.h"
#include "editor/model/stamp_library.h"
#include "game/desktop/text/translation.h"
#include "game/files/level_file.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/level/problems.h"
#include "tests/editor/model/workbench.h"
#include "tests/support/test_files.h"

#include <QTemporaryDir>

using namespace sortie;
using test::Workbench;

namespace {

Stamp hut() {
    return stampFromLevel(test::levelEndingWith({U".Ｆ.", U"▲●△"}));
}

QStringList namesIn(const StampLibrary& library) {
    QStringList names;
    for (const StampLibrary::Entry& entry : library.read().stamps)
        names << entry.name;
    return names;
}

} // namespace

class StampsTest : public QObject {
    Q_OBJECT

private slots:
    void aStampSettlesOnLevelledGroundUnlessCtrlIsHeld() {
        Workbench bench{U"..▲△.......", U"■■■■■■■■■■■"};
        bench.tools.useStamp(hut().block, hut().footing);
        bench.drag({{3, 2}});
        bench.drag({{8, 12}}, test::withCtrl);
        QCOMPARE(bench.rows(12), QStringList({".........Ｆ.", "....Ｆ...▲●△", "...▲●△.....", "■■■■■■■■■■■"}));
    }

    void aFlippedStampHangsAndOutlivesOtherTools() {
        Workbench bench{U"■■■■"};
        bench.tools.useStamp(hut().block, hut().footing);
        commands::flip(bench.tools, Flip::Vertical);
        bench.tools.setGlyph(Glyph::Wall);
        bench.tools.paste(Level(1, 1));
        const Stamp last = bench.tools.lastStamp().value();
        bench.tools.useStamp(last.block, last.footing);
        bench.drag({{1, 9}});
        QCOMPARE(bench.rows(0, 1), QStringList({".▼●▽", "..Ｆ."}));
    }

    void aMarkerUnderAStampIsLiftedClear() {
        Workbench bench{U".１......", U"■■■■■■■■"};
        bench.tools.useStamp(hut().block, hut().footing);
        bench.drag({{0, 2}});
        QCOMPARE(bench.document.stages().marker(1), (Cell{1, 12}));
    }

    void aSavedSelectionLosesItsSkyAndItsPlinth() {
        const Level level = test::levelEndingWith({U"１..Ｆ..", U"..▲●△.", U"■■■■■■", U"■■■■■■"});
        QVERIFY(trimmedStampOf(level, Area::of(level)) == hut());
        QVERIFY(trimmedStampOf(level, {1, 4, 5, 13}) == hut());
        QCOMPARE(trimmedStampOf(level, {0, 0, 1, 13}).block.columns(), 0);
    }

    void aSavedCaveReachesFromTheGroundToTheTop() {
        Workbench bench{U"Ｍ.....", U"■■....", U"■■■■■■"};
        bench.document.edit("Roof", [](LevelEdit& edit) { fillArea(edit, {0, 0, 1, 0}, Glyph::Ground); });
        const Stamp cave = trimmedStampOf(bench.document.level(), {0, 0, 1, 15});
        bench.tools.useStamp(cave.block, cave.footing);
        bench.drag({{4, 5}});
        QCOMPARE(bench.rows(0, 2), QStringList({"■■..■■", "....■■", "......"}));
        QCOMPARE(bench.rows(13), QStringList({"Ｍ.....", "■■..Ｍ.", "■■■■■■"}));
    }

    void twoLibrariesShareAFolder() {
        const QTemporaryDir folder;
        const StampLibrary one(folder.filePath("stamps"));
        const StampLibrary other(folder.filePath("stamps"));
        const QString first = one.add(hut(), "小屋 / <b>");
        const QString second = other.add(hut(), "Hut");
        StampLibrary::rename(second, "../Shed");
        QCOMPARE(namesIn(one), QStringList({"../Shed", "小屋 / <b>"}));

        QVERIFY(!one.canRestore());
        one.remove(second);
        other.remove(second);
        one.remove(first);
        QVERIFY_THROWS_EXCEPTION(FileError, StampLibrary::rename(first, "Gone"));
        QCOMPARE(namesIn(other), QStringList());
        other.restore();
        QCOMPARE(namesIn(one), QStringList("小屋 / <b>"));
    }

    void everyFootingSurvivesItsFile() {
        const QTemporaryDir folder;
        const StampLibrary library(folder.path());
        for (const Footing footing : {Footing::Ground, Footing::Ceiling, Footing::Air}) {
            library.add({hut().block, footing}, "Hut");
            QVERIFY(library.read().stamps.front().stamp == (Stamp{hut().block, footing}));
        }
    }

    void aDamagedFileOrAFullDiskCostsNoOtherStamp() {
        const QTemporaryDir folder;
        const StampLibrary library(folder.path());
        const QString path = library.add(hut(), "Hut");
        test::writeBytes(folder.filePath("broken.txt"), "\xff\x80\x81");
        test::writeBytes(folder.filePath("empty.txt"), "");
#ifdef Q_OS_UNIX
        {
            const test::FullDisk full(20);
            QVERIFY_THROWS_EXCEPTION(FileError, library.add(hut(), "Another"));
            QVERIFY_THROWS_EXCEPTION(FileError, StampLibrary::rename(path, "Shed"));
        }
#endif
        QCOMPARE(namesIn(library), QStringList("Hut"));
        QCOMPARE(library.read().damage.size(), 2);
        QVERIFY(library.read().damage.last().contains("broken.txt"));
    }

    void aFullLibraryRefusesMoreAndShowsTheNewest() {
        const QTemporaryDir many;
        for (int number = 0; number <= StampLibrary::maxStamps; ++number)
            test::writeBytes(many.filePath(QString::asprintf("%03d.txt", number)), "■");
        const StampLibrary::Contents shown = StampLibrary(many.path()).read();
        QCOMPARE(shown.stamps.back().name, "001");
        QCOMPARE(shown.leftOut, 1);
        QVERIFY_THROWS_EXCEPTION(FileError, StampLibrary(many.path()).add(hut(), "Hut"));

        const QTemporaryDir large;
        const StampLibrary library(large.path());
        library.add(hut(), "Hut");
        QVERIFY_THROWS_EXCEPTION(FileError, library.add({Level(maxColumns, maxRows), Footing::Air}, "All"));
    }

    void everyShippedFileIsASetPiece() {
        QCOMPARE(std::ssize(setPieces()), QDir(":/stamps").entryList(QDir::Files).size());
    }

    void aSetPieceCanBeFlownPast_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<bool>("wide");
        for (int index = 0; index < std::ssize(setPieces()); ++index)
            for (const bool wide : {false, true})
                if (wide || !setPieces()[index].wide)
                    QTest::addRow("%s, %s", setPieces()[index].name.source, wide ? "wide" : "classic") << index << wide;
    }
    void aSetPieceCanBeFlownPast() {
        QFETCH(int, index);
        QFETCH(bool, wide);
        Level flat(90);
        flat.settings.wide = wide;
        flat.set({0, 5}, markerGlyph(1));
        Area{0, 14, 89, 15}.forEach([&](Cell cell) { flat.set(cell, Glyph::Ground); });
        Workbench bench{U"."};
        bench.document.reset(flat);
        const Stamp& stamp = setPieces()[index].stamp;
        bench.tools.useStamp(stamp.block, stamp.footing);
        bench.drag({{40, 4}});
        QVERIFY(bench.document.level() != flat);

        const std::vector<Problem> problems = findProblems(bench.document.level());
        QVERIFY2(problems.empty(), problems.empty() ? "" : qPrintable(toText(problems.front().message)));
        const flight::CheckReport report = flight::checkLevel(bench.document.snapshot(), {.effort = 1000});
        QVERIFY2(report.verdict() == flight::Verdict::Clearable,
                 qPrintable(toText(flight::describe(report.stages.front()))));
    }
};

SORTIE_TEST(StampsTest)
#include "stamps_test.moc"
