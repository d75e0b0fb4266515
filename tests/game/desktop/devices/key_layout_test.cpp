#include "game/desktop/devices/key_layout.h"
#include "tests/support/test_support.h"

#include <QKeyEvent>

using namespace sortie;

class KeyLayoutTest : public QObject {
    Q_OBJECT

    static QString meanings(int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {}, quint32 native = 0) {
        QStringList names;
        for (const QKeyCombination meaning : meaningsOf({QEvent::KeyPress, key, modifiers, scanCode, 0, native}))
            names.append(QKeySequence(meaning).toString());
        return names.join(' ');
    }

private slots:
    void aLatinLetterIsItselfWhereverItIs() {
        QCOMPARE(meanings('A', 24), "A");
        QCOMPARE(meanings('M', 47), "M");
        QCOMPARE(meanings(u'É', 25), "É");
    }
    void otherScriptsGoByPlace() {
        QCOMPARE(meanings(u'Ы', 39, Qt::ControlModifier | Qt::ShiftModifier), "Ctrl+Shift+S Ctrl+Shift+Ы");
        QCOMPARE(meanings(u'Х', 34), "[ Х");
        QCOMPARE(meanings(u'Б', 59, Qt::ControlModifier), "Ctrl+, Ctrl+Б");
        QCOMPARE(meanings(';', 24), "Q ;");
        QCOMPARE(meanings('\'', 25), "W '");
    }
    void theTopRowIsDigitsButNotWithAltGr() {
        QCOMPARE(meanings('-', 15), "6 -");
        QCOMPARE(meanings('[', 14, {}, 0x80), "[");
    }
    void aSignIsItselfFirstAndNeverALetter() {
        QCOMPARE(meanings('$', 35), "$ ]");
        QCOMPARE(meanings(',', 61, Qt::ShiftModifier), "Shift+, ?");
        QCOMPARE(meanings(';', 52, Qt::ControlModifier), "Ctrl+;");
        QVERIFY(meanings(Qt::Key_Dead_Circumflex, 34).endsWith(" ["));
    }
    void aKeyThatWasRemappedOrHasNoPlaceIsLeftAlone() {
        QCOMPARE(meanings(Qt::Key_Left, 43), "Left");
        QCOMPARE(meanings(u'Я', 0), "Я");
    }
};

SORTIE_TEST(KeyLayoutTest)
#include "key_layout_test.moc"
