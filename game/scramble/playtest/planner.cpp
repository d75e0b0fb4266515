#include "game/scramble/playtest/planner.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace sortie::playtest {

using namespace scramble;

namespace {

/// A search by branch and bound. The chart's cost is the bound, so in calm air it ends as soon as it has begun.
class Planner {
public:
    Planner(const Chart& chart, const Outlook& outlook, const Situation& situation, const Hands& hands)
        : m_chart(chart), m_rules(chart.rules()), m_outlook(outlook), m_from(situation),
          m_firstBeat(situation.tick / beatTicks), m_ready{hands.readyAt(0), hands.readyAt(1), hands.readyAt(2)},
          // A change is dearer when few are left.
          m_changeCost(m_ready[2] > situation.tick ? 45 : 20) {}

    Decision decide() {
        m_lines[0][0] = {0, m_from.ship, m_from.steering, m_from.progress};
        weighPlanInHand(m_lines[0][0]);
        if (!m_from.contentUpTo || m_best.cost > *m_from.contentUpTo)
            follow(0, 0);
        return m_best;
    }

private:
    static constexpr int mostChanges = Plan::mostChanges;
    static constexpr int mostBeatsWeighed = 700;
    static constexpr int indifference = 6;
    static constexpr Buttons vertical = Up | Down;

    struct Node {
        int beat = 0;
        Ship ship;
        Buttons steering = 0;
        Progress progress;
        int cost = 0;
        int bound = 0; ///< No plan through here costs less.
    };

    using Line = std::array<Node, plannedBeats + 1>; ///< By beat.

    int tickOf(const Node& node) const { return m_from.tick + node.beat * beatTicks; }
    Point placeOf(const Node& node) const { return {m_chart.cameraAt(tickOf(node)) + node.ship.offset, node.ship.y}; }
    bool mayWin(int bound) const { return bound + indifference < m_best.cost; }

    /// One beat on, with the steering changed after some of its ticks, at a price. `next` may be the node itself.
    /// It is written in place, since copying a node that has only just been written stalls the processor.
    void flyBeat(const Node& node, int ticksBefore, Buttons steering, int price, Node& next) {
        ++m_weighed;
        const auto sum = [&](auto of) {
            return ticksBefore * of(Input{node.steering}) + (beatTicks - ticksBefore) * of(Input{steering});
        };
        const int climb = sum([](Input input) { return input.vertical(); });
        const int thrust = sum([&](Input input) { return m_rules.thrustOf(input); });
        const Point from = placeOf(node);
        const Ship ship{std::clamp(node.ship.offset + thrust, 0, m_rules.maxOffset),
                        std::clamp(node.ship.y + climb * climbSpeed, 0, shipMaxY)};
        const int beat = node.beat + 1;
        next.beat = beat;
        next.ship = ship;
        next.steering = steering;
        next.progress = node.progress;
        const Point at = placeOf(next);
        m_outlook.attack(m_rules, at, at - from, next.progress);
        next.cost = node.cost + price + std::abs(climb) + m_chart.costAt(m_firstBeat + beat, ship) +
                    m_outlook.costAt(beat - 1, m_rules.shipBox(at), ship, next.progress);
        // A climb will have to be ended.
        next.bound =
            next.cost + m_chart.costAfter(m_firstBeat + beat, ship) + ((steering & vertical) != 0 ? m_changeCost : 0);
    }

    int costOfChange(Buttons from, Buttons to) const {
        return m_changeCost + ((to & ~from & (Left | Right)) != 0 ? m_from.dislikeOfSpeed : 0);
    }

    /// Keeps the changes that are being tried, if they lead to the best end so far.
    void consider(const Node& end, int changes) {
        int cost = end.bound;
        if (mayWin(cost))
            cost += m_outlook.costAfter(m_rules, tickOf(end), placeOf(end), end.ship.offset, end.progress);
        if (mayWin(cost))
            cost += costOfResting(end, changes);
        if (mayWin(cost))
            m_best = {{m_tried, changes}, cost};
    }

    void weighPlanInHand(Node node) {
        m_tried = m_from.inHand.changes;
        int changes = 0;
        while (node.beat < plannedBeats) {
            int ticksBefore = 0;
            Buttons steering = node.steering;
            for (; changes < m_from.inHand.count && m_tried[changes].tick < tickOf(node) + beatTicks; ++changes) {
                if (m_tried[changes].tick < m_ready[changes])
                    return;
                node.cost += costOfChange(steering, m_tried[changes].steering);
                node.steering = std::exchange(steering, m_tried[changes].steering);
                ticksBefore = m_tried[changes].tick - tickOf(node);
            }
            flyBeat(node, ticksBefore, steering, 0, node);
        }
        consider(node, changes);
    }

    /// Weighs going on as the line with so many changes does at beat `first`, and then each change on the way, the
    /// earliest first.
    void follow(int first, int changes) {
        Line& line = m_lines[changes];
        int last = first;
        for (; last < plannedBeats && mayWin(line[last].bound); ++last)
            flyBeat(line[last], 0, line[first].steering, 0, line[last + 1]);
        if (last == plannedBeats)
            consider(line[last], changes);
        for (int beat = first; beat < last && changes < mostChanges; ++beat)
            branch(line[beat], changes);
    }

    /// What the chart leaves out, since it takes steering to be free: a plan is better if nothing need follow it soon,
    /// and nothing can follow it until the hands are ready.
    int costOfResting(const Node& end, int changes) const {
        constexpr int restBeats = 6;
        constexpr int mostForComfort = 100;
        const int forced = (m_ready[changes] - tickOf(end)) / beatTicks;
        int beat = m_firstBeat + end.beat;
        Ship ship = end.ship;
        int spent = -m_chart.costAfter(beat, ship);
        int cost = 0;
        for (int rested = 1; rested <= restBeats; ++rested) {
            ship.offset = std::clamp(ship.offset + beatTicks * m_rules.thrustOf({end.steering}), 0, m_rules.maxOffset);
            spent += m_chart.costAt(++beat, ship);
            if (rested <= forced)
                cost = spent + m_chart.costAfter(beat, ship);
        }
        return std::max(cost, std::min(spent + m_chart.costAfter(beat, ship), mostForComfort));
    }

    void branch(const Node& node, int changes) {
        const bool climbing = (node.steering & vertical) != 0;
        // What is further off is planned roughly.
        const bool rough = node.beat > 2;
        if (!mayWin(node.bound + (climbing ? 0 : m_changeCost)) || (rough && !climbing && node.beat % 2 != 0))
            return;
        for (const Buttons speed : {Buttons{0}, Buttons{Right}, Buttons{Left}}) {
            if (speed == Left && m_rules.thrustOf({Left}) == m_rules.thrustOf({}))
                continue;
            for (const Buttons way : {Buttons{0}, Buttons{Up}, Buttons{Down}}) {
                const Buttons steering = speed | way;
                const bool stops = climbing && way == 0;
                // Only the first change starts two things at once.
                const Buttons pressed = steering & ~node.steering;
                if ((pressed & vertical) != 0 && (pressed & ~vertical) != 0 && changes > 0)
                    continue;
                for (int ticks = 0; ticks < (stops ? beatTicks : 1) && steering != node.steering;
                     ticks += rough ? 2 : 1)
                    change(node, ticks, steering, changes);
                if (changes == 0 && node.beat == 0 && !climbing && way != 0 && steering == (node.steering | way))
                    tap(node, steering);
            }
        }
    }

    void change(const Node& node, int ticksBefore, Buttons steering, int changes) {
        const int tick = tickOf(node) + ticksBefore;
        if (tick < m_ready[changes] || m_weighed > mostBeatsWeighed)
            return;
        m_tried[changes] = {tick, steering};
        Node& next = m_lines[changes + 1][node.beat + 1];
        flyBeat(node, ticksBefore, steering, costOfChange(node.steering, steering), next);
        if (mayWin(next.bound))
            follow(next.beat, changes + 1);
    }

    /// A press and its release within one beat.
    void tap(Node node, Buttons steering) {
        if (tickOf(node) < m_ready[0])
            return;
        m_tried[0] = {tickOf(node), steering};
        node.cost += m_changeCost;
        const Buttons released = std::exchange(node.steering, steering);
        for (int ticks = 2; ticks < beatTicks; ++ticks)
            change(node, ticks, released, 1);
    }

    const Chart& m_chart;
    const Rules& m_rules;
    const Outlook& m_outlook;
    const Situation& m_from;
    int m_firstBeat;
    std::array<int, mostChanges + 1> m_ready;
    int m_changeCost;
    int m_weighed = 0;
    Decision m_best{.cost = std::numeric_limits<int>::max()};
    std::array<Change, mostChanges> m_tried;
    std::array<Line, mostChanges + 1> m_lines; ///< What is being tried, by its number of changes.
};

} // namespace

Decision planSteering(const Chart& chart, const Outlook& outlook, const Situation& situation, const Hands& hands) {
    return Planner(chart, outlook, situation, hands).decide();
}

} // namespace sortie::playtest
