#include "game/desktop/text/translation.h"
#include "game/scramble/level/problems.h"
#include "tests/support/test_support.h"

using namespace sortie;

namespace {

QStringList problemLines(const Level& level) {
    QStringList lines;
    for (const Problem& problem : findProblems(level))
        lines << QString("%1 %2,%3 %4")
                     .arg(problem.severity == Severity::Error ? "error" : "warning")
                     .arg(problem.cell.column)
                     .arg(problem.cell.row)
                     .arg(toText(problem.message));
    return lines;
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundLevelHasNone() {
        QCOMPARE(problemLines(test::levelEndingWith({U"１...２...Ｕ.", U".....Ｍ.■Ｂ■", U"..Ｆ▲■○■■■■"})),
                 QStringList());
    }

    void wideCellsNeedTheWideRulesAndTheirFooting() {
        Level level = test::levelEndingWith({U"１...■....", U"....砲.門旗■", U"........."});
        QCOMPARE(findProblems(level).size(), 3);
        QCOMPARE(findProblems(level)[0].remedy, Remedy::WideRules);
        QCOMPARE(problemLines(level)[0], "warning 4,14 “砲” acts only under the wide rules, and here plays as sky.");
        level.settings.wide = true;
        QCOMPARE(
            problemLines(level),
            QStringList({"warning 6,14 This target floats: it has neither flat ground under it nor a ceiling above.",
                         "warning 7,14 The ship would start in rock at this checkpoint, so it does not count."}));
    }

    void aFlagshipNeedsRoom() {
        Level level(400);
        level.settings.wide = true;
        level.set({0, 4}, Glyph::Marker1);
        level.set({50, 6}, Glyph::Flagship);
        QCOMPARE(problemLines(level), QStringList());
        level.set({100, 5}, Glyph::Ground);
        level.set({105, 10}, Glyph::Ground);
        level.set({60, 6}, Glyph::Flagship);
        level.set({390, 6}, Glyph::Flagship);
        const QStringList lines = problemLines(level);
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].startsWith("warning 60,6 This flagship stays away"));
        QVERIFY(lines[1].startsWith("warning 105,6 The flagship has no room"));
        QVERIFY(lines[2].startsWith("warning 390,6 The level ends before"));
    }

    void markersMustBeThereOnceAndInOrder() {
        QCOMPARE(problemLines(test::levelEndingWith({U"３.２.４", U"...４."})),
                 QStringList({"error 0,0 There is no marker 1, where the ship starts.",
                              "error 2,14 Marker 2 is out of order: it comes after marker 3.",
                              "warning 4,14 Marker 4 is given twice; this one does not count."}));
    }

    void onlyRockUnderTheShipsBodyIsAStartInRock() {
        QCOMPARE(problemLines(test::levelEndingWith({U"１.■", U"■■■"})),
                 QStringList("error 0,14 The ship starts in rock at marker 1."));
        QCOMPARE(problemLines(test::levelEndingWith({U"■■■■", U"１..■", U"■■■■"})), QStringList());
        // On the last row the ship is lifted into the row above.
        QCOMPARE(problemLines(test::levelEndingWith({U".■", U"１."})).size(), 1);
    }

    void targetsMustStandInTheOpen() {
        QCOMPARE(problemLines(test::levelEndingWith({U"１...Ｍ...■.", U"......Ｆ■謎■", U"■■■■■■▲■■■"})),
                 QStringList({"warning 4,13 This target floats: it has no flat ground under it.",
                              "warning 6,14 This target floats: it has no flat ground under it.",
                              "warning 8,14 This target is buried in rock."}));
    }

    void eachUnknownCharacterIsNamedOnce() {
        QCOMPARE(problemLines(test::levelEndingWith({U"１★x★x", U"....."})),
                 QStringList({"warning 1,14 The character “★” is unknown and plays as sky.",
                              "warning 2,14 The character “x” is unknown and plays as sky."}));
    }

    void whatIsOutOfPlayIsNamed() {
        Level level = test::levelEndingWith({U"１....２", U"...Ｂ.."});
        level.resize(6, 18);
        level.set({2, 17}, Glyph::Ground);
        QCOMPARE(problemLines(level),
                 QStringList({"warning 2,17 The rows below row 16 are out of play.",
                              "warning 5,14 Marker 2 is right of the last base, where the course ends."}));
    }

    void theListIsBounded() {
        Level level(maxColumns);
        level.set({0, 0}, markerGlyph(1));
        for (int column = 0; column < maxColumns; ++column)
            level.set({column, 5}, Glyph::Missile);
        const QStringList lines = problemLines(level);
        QCOMPARE(lines.size(), maxProblemsOfAKind + 1);
        QCOMPARE(lines.last(), "warning 50,5 More floating targets, from here on: 99950.");
    }
};

SORTIE_TEST(ProblemsTest)
#include "problems_test.moc"
