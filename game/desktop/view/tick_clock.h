#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <chrono>

namespace sortie {

/// Decides from elapsed time alone how many ticks are due, so the pace does not depend on when it is asked.
class Pacer {
public:
    using Time = std::chrono::nanoseconds;

    explicit Pacer(Time start = {}, int speedPercent = 100) : m_start(start), m_speedPercent(speedPercent) {}

    /// After a long stall the lost time is given up, not made up.
    int takeDueTicks(Time now);
    /// When the next picture is due. Above full speed, a picture has several ticks.
    Time nextFrame() const;

private:
    Time timeOfTick(long long tick) const;

    Time m_start;
    int m_speedPercent;
    long long m_ticksTaken = 0;
};

/// A repeating timer cannot give 60 a second in whole milliseconds, so this one is set anew for each deadline.
class TickClock : public QObject {
    Q_OBJECT

public:
    TickClock();
    /// Leaves the beat alone if it is already running at that speed.
    void run(int speedPercent);
    void stop();
    bool isRunning() const { return m_speedPercent != 0; }

signals:
    void due(int ticks);

private:
    void wake();
    Pacer::Time now() const { return Pacer::Time(m_elapsed.nsecsElapsed()); }

    QTimer m_timer;
    QElapsedTimer m_elapsed;
    Pacer m_pacer;
    int m_speedPercent = 0;
};

} // namespace sortie
