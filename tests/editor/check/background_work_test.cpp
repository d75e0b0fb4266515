#include "editor/check/background_work.h"

#include "tests/support/test_support.h"

#include <QSemaphore>

using namespace sortie;

class BackgroundWorkTest : public QObject {
    Q_OBJECT

private slots:
    void dropsAnAnswerThatWasAlreadyOnItsWay() {
        BackgroundWork work(QThread::LowPriority);
        QSemaphore sent;
        QStringList heard;
        for (const char* name : {"stale", "fresh"}) {
            work.start([&, name](flight::Cancel, const auto& reply) {
                reply([&, name] { heard << name; });
                sent.release();
            });
            sent.acquire();
        }
        QTRY_COMPARE(heard, QStringList{"fresh"});
    }

    void cancelsItsJobWhenDestroyed() {
        QSemaphore started;
        bool returned = false;
        {
            BackgroundWork work(QThread::LowPriority);
            work.start([&](flight::Cancel cancel, const auto&) {
                started.release();
                while (!cancel.requested())
                    QThread::msleep(1);
                returned = true;
            });
            started.acquire();
        }
        QVERIFY(returned);
    }
};

SORTIE_TEST(BackgroundWorkTest)
#include "background_work_test.moc"
