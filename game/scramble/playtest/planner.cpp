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
        const Node start{0, m_from.ship, m_from.steering, m_from.progress};
        weighPlanInHand(start);
        if (!m_from.contentUpTo || m_best.cost > *m_from.contentUpTo)
            follow(start, 0);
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

    int tickOf(const Node& node) const { return m_from.tick + node.beat * beatTicks; }
    Point placeOf(const Node& node) const { return {m_chart.cameraAt(tickOf(node)) + node.ship.offset, node.ship.y}; }
    bool mayWin(int bound) const { return bound + indifference < m_best.cost; }

    /// One beat on, with the steering changed after some of its ticks.
    Node after(Node node, int ticksBefore, Buttons steering) {
        ++m_weighed;
        const auto sum = [&](auto of) {
            return ticksBefore * of(Input{node.steering}) + (beatTicks - ticksBefore) * of(Input{steering});
        };
        const int climb = sum([](Input input) { return input.vertical(); });
        const int thrust = sum([&](Input input) { return m_rules.thrustOf(input); });
        const Point from = placeOf(node);
        node.ship = {std::clamp(node.ship.offset + thrust, 0, m_rules.maxOffset),
                     std::clamp(node.ship.y + climb * climbSpeed, 0, shipMaxY)};
        node.steering = steering;
        ++node.beat;
        const Point at = placeOf(node);
        m_outlook.attack(m_rules, at, at - from, node.progress);
        node.cost += std::abs(climb) + m_chart.costAt(m_firstBeat + node.beat, node.ship) +
                     m_outlook.costAt(node.beat - 1, m_rules.shipBox(at), node.ship, node.progress);
        // A climb will have to be ended.
        node.bound = node.cost + m_chart.costAfter(m_firstBeat + node.beat, node.ship) +
                     ((steering & vertical) != 0 ? m_changeCost : 0);
        return node;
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
            node = after(node, ticksBefore, steering);
        }
        consider(node, changes);
    }

    /// Weighs going on as the node does, and then each change on the way, the earliest first.
    void follow(const Node& start, int changes) {
        std::array<Node, plannedBeats + 1> line;
        int last = start.beat;
        for (line[last] = start; last < plannedBeats && mayWin(line[last].bound); ++last)
            line[last + 1] = after(line[last], 0, start.steering);
        if (last == plannedBeats)
            consider(line[last], changes);
        for (int beat = start.beat; beat < last && changes < mostChanges; ++beat)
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

    void change(Node node, int ticksBefore, Buttons steering, int changes) {
        const int tick = tickOf(node) + ticksBefore;
        if (tick < m_ready[changes] || m_weighed > mostBeatsWeighed)
            return;
        node.cost += costOfChange(node.steering, steering);
        m_tried[changes] = {tick, steering};
        if (const Node next = after(node, ticksBefore, steering); mayWin(next.bound))
            follow(next, changes + 1);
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
};

} // namespace

Decision planSteering(const Chart& chart, const Outlook& outlook, const Situation& situation, const Hands& hands) {
    return Planner(chart, outlook, situation, hands).decide();
}

} // namespace sortie::playtest
