#include "tests/flown/flown_level.h"

#include "game/scramble/rules/scramble.h"
#include "tests/flown/carving.h"
#include "tests/flown/duel.h"

namespace sortie::test {
namespace {

using namespace scramble;

constexpr int arenaColumns = 220;

/// Holds random buttons for random times.
class RandomStick {
public:
    explicit RandomStick(bool usesLeft) : m_usesLeft(usesLeft) {}

    Buttons next(Random& random, int y) {
        if (--m_verticalTicks <= 0) {
            const bool up = random.between(0, shipMaxY) < y;
            m_vertical = m_vertical != 0 ? 0 : up ? Up : Down;
            m_verticalTicks = m_vertical == 0 ? random.between(4, 90) : random.between(1, 30);
        }
        if (--m_throttleTicks <= 0) {
            m_throttle = m_throttle != 0 ? 0 : m_usesLeft && random.percent(66) ? Left : Right;
            m_throttleTicks = random.between(5, m_throttle == 0 ? 160 : 60);
        }
        return m_vertical | m_throttle;
    }

private:
    bool m_usesLeft;
    Buttons m_vertical = 0;
    Buttons m_throttle = 0;
    int m_verticalTicks = 20;
    int m_throttleTicks = 20;
};

/// A level and the buttons of each tick that should clear it.
struct Sketch {
    Level level;
    std::vector<Buttons> buttons;
};

class Sketcher {
public:
    Sketcher(const FlownStyle& style, Random& random)
        : m_style(style), m_rules(style.wide ? wideRules : classicRules), m_random(random), m_rock(style.columns),
          m_stick(style.wide), m_rockColumns(style.columns - (style.flagship ? arenaColumns : 0)) {}

    Sketch sketch() {
        const Cell marker{0, m_random.between(1, 14)};
        m_ship.y = shipStart(marker).y;
        m_rock.cut({0, m_ship.y, shipWidth, shipHeight});
        while (!m_baseHit && m_camera < m_rockColumns * cellWidth)
            flyTick();
        if (m_style.flagship)
            cutArena();

        Level level = m_rock.level(m_random);
        level.settings.waves[0] = m_style.waves;
        level.settings.wide = m_style.wide;
        level.set(marker, markerGlyph(1));
        for (const auto& [cell, glyph] : m_targets)
            level.set(cell, glyph);
        for (int column = 12; column < m_rockColumns; ++column)
            if (const Cell cell{column, m_random.between(1, 14)}; level.at(cell) == Glyph::Sky &&
                                                                  level.at({column, cell.row + 1}) == Glyph::Ground &&
                                                                  !shieldsTarget(column))
                level.set(cell, Glyph::Missile);
        if (m_style.wide)
            strewWideCells(level);
        return {std::move(level), std::move(m_buttons)};
    }

private:
    Point shipAt() const { return {m_camera + m_ship.offset, m_ship.y}; }

    bool shieldsTarget(int column) const {
        return std::any_of(m_targets.begin(), m_targets.end(), [column](const auto& target) {
            return column >= target.first.column - 8 && column <= target.first.column;
        });
    }

    void cutArena() {
        constexpr int mouthColumns = 16;
        const int top = m_random.between(0, 2) * cellHeight;
        const int bottom = m_random.between(13, playRows) * cellHeight;
        m_rock.cut({m_camera, 0, mouthColumns * cellWidth, fieldHeight});
        m_rock.cut({m_camera, top, arenaColumns * cellWidth, bottom - top});
        // Far enough in for the fight to begin in the open.
        m_targets.emplace_back(Cell{m_rockColumns + 44, m_random.between(3, 9)}, Glyph::Flagship);
    }

    void strewWideCells(Level& level) {
        constexpr std::array glyphs{Glyph::Turret,   Glyph::Turret, Glyph::Mine,   Glyph::Mine,      Glyph::Gate,
                                    Glyph::Squadron, Glyph::Chaser, Glyph::Shield, Glyph::RapidFire, Glyph::Checkpoint};
        for (int column = 16; column < m_rockColumns; column += m_random.between(1, 6)) {
            const Glyph glyph = glyphs[m_random.between(0, glyphs.size() - 1)];
            const Footing footing = infoOf(glyph).footing;
            for (int tries = 0; tries < playRows; ++tries) {
                const Cell cell{column, m_random.between(0, playRows - 1)};
                if (level.at(cell) == Glyph::Sky && (footing == Footing::Air || hasCeiling(level, cell) ||
                                                     (footing != Footing::Ceiling && hasFloor(level, cell)))) {
                    level.set(cell, glyph);
                    break;
                }
            }
        }
    }

    void flyTick() {
        const bool nearlyDry = m_fuelTicks < 100;
        // Steering as if it were low keeps the ship high before a fall.
        Buttons buttons = m_stick.next(m_random, nearlyDry && m_style.reserve < 0 ? shipMaxY : m_ship.y);
        // The ship would run into its target.
        if (m_ticksToHit > 0)
            buttons &= ~Right;
        m_camera += cameraSpeed;
        m_ship = m_fuelTicks > 0 ? steered(m_rules, m_ship, {buttons}) : fallen(m_ship);
        cutAround(shipAt());
        if (m_random.between(0, 400) == 0)
            cutFalseBranch();

        const bool atEnd = !m_style.flagship && shipAt().x > (m_style.columns - 14) * cellWidth;
        // A flagship takes its time to shed fuel.
        const bool beforeFight = m_style.flagship && m_camera > (m_rockColumns - 60) * cellWidth;
        if (m_ticksToHit == 0 &&
            (atEnd || m_fuelTicks < std::max(m_style.reserve, beforeFight ? 1400 : -fullFuel) + 40))
            buttons |= fireAtNew(atEnd ? Glyph::Base : Glyph::Tank);
        if (m_ticksToHit == 1) {
            m_baseHit = m_targets.back().second == Glyph::Base;
            m_fuelTicks = std::min(std::max(m_fuelTicks, 0) + 2 * tankFuel, 2 * fullFuel);
        }
        m_ticksToHit = std::max(m_ticksToHit - 1, 0);
        --m_fuelTicks;
        // Nothing but steady fire gets past UFOs, which leaves the targets to bombs.
        m_buttons.push_back(m_style.waves.ufos ? buttons | Fire : buttons);
    }

    void cutAround(Point at) {
        const Box box = m_rules.shipBox(at);
        const int room = m_style.room;
        m_rock.cut({box.x - room, box.y - room, box.width + 2 * room, box.height + 2 * room});
    }

    void cutFalseBranch() {
        RandomStick stick(m_style.wide);
        Ship ship = m_ship;
        const int end = m_camera + m_random.between(100, 900);
        for (int camera = m_camera; camera < end; camera += cameraSpeed) {
            ship = steered(m_rules, ship, {stick.next(m_random, ship.y)});
            cutAround({camera + ship.offset, ship.y});
        }
    }

    /// Puts a target somewhere along the path of a shot or a bomb fired now, and gives its button.
    Buttons fireAtNew(Glyph glyph) {
        const bool bomb = m_random.percent(65) || m_style.waves.ufos;
        const auto moved = [bomb](const Box& box, int age) { return bomb ? movedBomb(box, age) : movedShot(box); };
        Box end = muzzle(shipAt());
        for (int age = 0, moves = m_random.between(10, bomb ? 40 : 20); age < moves; ++age)
            end = moved(end, age);
        const Cell cell{end.centre().x / cellWidth, end.centre().y / cellHeight};
        if (cell.row >= playRows - 1 || cell.column >= m_rockColumns ||
            (!m_targets.empty() && m_targets.back().first.column >= cell.column))
            return 0;
        m_targets.emplace_back(cell, glyph);
        for (Box box = muzzle(shipAt()); !box.hits(objectBox(glyph, cell)); box = moved(box, m_ticksToHit++))
            m_rock.cut(box);
        return bomb ? Bomb : Fire;
    }

    const FlownStyle& m_style;
    const Rules& m_rules;
    Random& m_random;
    Carving m_rock;
    RandomStick m_stick;
    int m_rockColumns;
    std::vector<Buttons> m_buttons;
    std::vector<std::pair<Cell, Glyph>> m_targets;
    Ship m_ship;
    int m_camera = 0;
    int m_fuelTicks = 2 * fullFuel;
    int m_ticksToHit = 0;
    bool m_baseHit = false;
};

/// Under the wide rules an enemy often gets in the way of what was meant for a tank or the base.
bool missedTarget(const Scramble& game) {
    return game.course().level->settings.wide && std::ranges::any_of(game.actors(), [&](const Actor& actor) {
               const bool needed = actor.kind->prize == Prize::Fuel || actor.kind->prize == Prize::Base;
               return needed && actor.box.right() < game.shipAt().x + shipWidth;
           });
}

bool failed(const Scramble& game) {
    return game.deaths() > 0 || missedTarget(game);
}

/// Flies on until the tick `end`, a failure or the end of the course.
Scramble flownTo(Scramble game, const std::vector<Buttons>& buttons, int end) {
    while (game.phase() == Phase::Flying && game.tick() < std::min(end, static_cast<int>(buttons.size())) &&
           !missedTarget(game))
        game.step({buttons[game.tick()]});
    return game;
}

/// Tries random swerves and shots shortly before a crash, until one gets the ship past it and back on its old path.
bool dodge(const Scramble& before, int crashTick, std::vector<Buttons>& buttons, Random& random) {
    constexpr int ticksAfter = 40;
    const int first = before.tick();
    const int end = std::min(crashTick + ticksAfter, static_cast<int>(buttons.size()));
    const std::vector<Buttons> old(buttons.begin() + first, buttons.begin() + end);
    for (int attempt = 0; attempt < 100; ++attempt) {
        for (int swap = random.between(0, 12); swap > 0; --swap) {
            Buttons& early = buttons[random.between(first, crashTick - 1)];
            Buttons& late = buttons[random.between(crashTick - 1, end - 1)];
            const Buttons away = attempt % 2 == 0 ? Up : Down;
            if (((early | late) & (Up | Down)) == 0 && &early != &late) {
                early |= away;
                late |= away ^ (Up | Down);
            }
        }
        for (int shot = random.between(-1, 3); shot > 0; --shot)
            buttons[random.between(first, crashTick - 1)] |= Fire;
        if (const Scramble after = flownTo(before, buttons, end);
            !failed(after) && !missedTarget(flownTo(after, buttons, end + ticksAfter * 3)))
            return true;
        std::copy(old.begin(), old.end(), buttons.begin() + first);
    }
    return false;
}

/// Dodges what it can, and gives the game as it ends.
Scramble flownWithDodges(const Setup& setup, std::vector<Buttons>& buttons, Random& random) {
    constexpr int ticksBefore = 80;
    for (Scramble before(setup);;) {
        Scramble game = flownTo(before, buttons, maxReplayTicks);
        before = flownTo(before, buttons, game.tick() - ticksBefore);
        if (game.deaths() == 0 || !dodge(before, game.tick(), buttons, random))
            return game;
    }
}

bool isEnemy(Glyph glyph) {
    const Role role = roleOf(glyph);
    return (role == Role::Target || role == Role::Flyer) && kindOf(glyph).prize != Prize::Fuel &&
           kindOf(glyph).prize != Prize::Base;
}

/// Changes the level a little, so that a failure may not happen again.
void ease(Level& level, const Scramble& crashed, Random& random) {
    const Box ship = crashed.shipBox();
    for (const Actor& actor : crashed.actors()) {
        // A bullet has no cell, but comes straight from that of its gun.
        const Point origin = actor.box.centre() -
                             Point{actor.velocity.x * actor.age / fineness, actor.velocity.y * actor.age / fineness};
        const Cell cell =
            actor.kind == &kindOf(Offspring::Bullet) ? Cell{origin.x / cellWidth, origin.y / cellHeight} : actor.home;
        if (actor.harms(ship) && isEnemy(level.at(cell))) {
            level.set(cell, Glyph::Sky);
            return;
        }
    }
    for (int column = ship.x / cellWidth - 4; missedTarget(crashed) && column < level.columns(); ++column) {
        for (int row = 0; row < playRows; ++row) {
            if (isEnemy(level.at({column, row}))) {
                level.set({column, row}, Glyph::Sky);
                return;
            }
        }
    }
    // A missile draws its aim as it comes into view, so one that is walled in changes the dice of the waves after it.
    for (int attempt = 0; attempt < 50; ++attempt) {
        const Cell cell{crashed.camera() / cellWidth + random.between(-12, 9), random.between(0, playRows - 1)};
        if (level.at(cell) == Glyph::Ground &&
            (cell.row == 0 || level.at({cell.column, cell.row - 1}) == Glyph::Ground)) {
            level.set(cell, Glyph::Missile);
            return;
        }
    }
}

} // namespace

FlownStyle mixedStyle(int columns, std::uint32_t seed, bool wide) {
    Random random(seed);
    constexpr std::array rooms{0, 0, 6, 20, 50, 110};
    constexpr std::array reserves{10, 60, 200, 600, 2000};
    return {columns,
            rooms[random.between(0, rooms.size() - 1)],
            reserves[random.between(0, reserves.size() - 1)],
            {random.percent(70), random.percent(50), random.percent(50)},
            wide,
            wide && columns >= 300 && random.percent(50)};
}

Replay flownLevel(FlownStyle style, std::uint32_t seed) {
    constexpr int mostTriesInOnePlace = 12;
    constexpr int sketchesPerWave = 3;
    int sketches = 0;
    for (Random random(~seed);;) {
        Sketch sketch = Sketcher(style, random).sketch();
        Point stuck;
        for (int tries = 0; tries < mostTriesInOnePlace; ++tries) {
            Replay replay{std::string(gameId), {.level = std::make_shared<const Level>(sketch.level)}};
            const Scramble game = flownWithDodges(replay.setup, sketch.buttons, random);
            const auto duel = style.flagship && !failed(game) ? winDuel(game, random) : std::nullopt;
            if (game.phase() == Phase::Cleared || duel) {
                for (int tick = 0; tick < game.tick(); ++tick)
                    replay.append({sketch.buttons[tick]});
                for (const Buttons buttons : duel.value_or(std::vector<Buttons>()))
                    replay.append({buttons});
                return replay;
            }
            if (game.fuel() == 0 || !failed(game))
                break;
            if (game.shipAt().x > stuck.x) {
                stuck = game.shipAt();
                tries = 0;
            }
            ease(sketch.level, game, random);
        }
        if (++sketches % sketchesPerWave == 0)
            (style.waves.ufos ? style.waves.ufos : style.waves.fireballs) = false;
    }
}

} // namespace sortie::test
