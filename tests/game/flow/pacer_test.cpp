#include "game/flow/pacer.h"
#include "tests/support/test_support.h"

using namespace sortie;
using namespace std::chrono_literals;

class PacerTest : public QObject {
    Q_OBJECT

    static int ticksInTenSeconds(int framesPerSecond, int speedPercent) {
        Pacer pacer({}, speedPercent);
        int ticks = 0;
        for (int frame = 1; frame <= 10 * framesPerSecond; ++frame)
            ticks += pacer.takeDueTicks(Pacer::Time(1s) * frame / framesPerSecond);
        return ticks;
    }

private slots:
    void theRateOfDrawingDoesNotChangeThePace() {
        for (const int framesPerSecond : {30, 60, 144})
            QCOMPARE(ticksInTenSeconds(framesPerSecond, 100), 600);
    }

    void theSpeedScalesThePace() {
        QCOMPARE(ticksInTenSeconds(60, 50), 300);
        QCOMPARE(ticksInTenSeconds(60, 800), 4800);
    }

    void aLongStallIsNotMadeUp() {
        Pacer pacer;
        QCOMPARE(pacer.takeDueTicks(50ms), 3);
        QCOMPARE(pacer.takeDueTicks(5s), 1);
        QCOMPARE(pacer.takeDueTicks(5s + 101ms), 6);
    }
};

SORTIE_TEST(PacerTest)
#include "pacer_test.moc"
