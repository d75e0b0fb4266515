#pragma once

#include "game/core/input.h"
#include "game/core/music.h"
#include "game/core/picture.h"
#include "game/core/sound.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace sortie {

class Level;

inline constexpr int ticksPerSecond = 60;

/// Everything that decides a game apart from the inputs.
struct Setup {
    std::uint32_t seed = 1;
    // The rest is for a game that is played on a level.
    std::shared_ptr<const Level> level;
    int marker = 1;
    std::optional<Cell> startCell; ///< Overrides the marker, for test flights.
    int ships = 5;
};

/// What came of a game so far.
struct Outcome {
    int ticks = 0;
    int score = 0;
    int deaths = 0;
    bool cleared = false; ///< The course or store was cleared at least once.
    bool operator==(const Outcome&) const = default;
};

inline constexpr int bestMedal = 3;

/// How far a player has come on a level.
struct Reach {
    int stage = 1;
    int percent = 0;
    bool hitAnything = false;
    bool operator==(const Reach&) const = default;
};

struct Status {
    Outcome outcome;
    bool over = false; ///< The last scene has played out. Further steps only count ticks.
    PointF player;     ///< In the units of the game's rules.
    std::optional<int> fuel;
    bool won = false;    ///< Over by a victory, which the game shows in the upper two thirds of its picture.
    bool doomed = false; ///< A long last scene has begun, which no input changes, so the player may skip it.
    int medal = 0;       ///< Bronze, silver or gold from 1, from the clear on, in a game that a clear ends.
    std::optional<Reach> reach;
    bool operator==(const Status&) const = default;
};

/// A game in progress. It has no clock and no devices, and the same setup and inputs always give the same game.
class Game {
public:
    virtual ~Game() = default;
    virtual Sounds step(Input input) = 0;
    virtual Status status() const = 0;
    virtual void draw(Picture& picture) const = 0;
    virtual std::unique_ptr<Game> clone() const = 0;
    virtual Cue music() const { return {}; }
    /// The x in the picture from which a sound of the last tick comes, if it has a place.
    virtual std::optional<double> soundPlace(Sounds) const { return std::nullopt; }
};

/// Makes a Game of a copyable value with `step` and `status`, and a `drawScene(state, picture)` beside it.
/// It may also have `musicOf(state)` and `placeOf(state, sound)`.
template <typename State>
class GameOf final : public Game {
public:
    static std::unique_ptr<Game> start(const Setup& setup) { return std::make_unique<GameOf>(State(setup)); }

    explicit GameOf(State state) : m_state(std::move(state)) {}
    Sounds step(Input input) override { return m_state.step(input); }
    Status status() const override { return m_state.status(); }
    void draw(Picture& picture) const override { drawScene(m_state, picture); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<GameOf>(m_state); }
    Cue music() const override {
        if constexpr (requires { musicOf(m_state); })
            return musicOf(m_state);
        return {};
    }
    std::optional<double> soundPlace(Sounds sound) const override {
        if constexpr (requires { placeOf(m_state, sound); })
            return placeOf(m_state, sound);
        return std::nullopt;
    }

private:
    State m_state;
};

/// A button that a game uses. The host makes the list of controls and the on-screen buttons from these.
struct Control {
    Button button;
    Phrase action;
};

/// All that the host knows about a game. Each game's namespace has a `const GameInfo& info()`.
struct GameInfo {
    std::string_view id; ///< As on the command line and in replays.
    Phrase title;
    Phrase tagline;
    int width = 0; ///< Of the whole picture.
    int height = 0;
    bool usesLevel = false;
    bool usesPointer = false; ///< Then the mouse button and a touch also hold Fire.
    char startKey = 0;        ///< A letter that starts the game, besides the shared start button.
    std::vector<Control> controls;
    std::vector<SoundEffect> sounds;
    const Tune* theme = nullptr; ///< For the title.
    std::unique_ptr<Game> (*start)(const Setup&) = nullptr;
    /// Draws the title scene, leaving `promptBox` clear for the host's list of controls and start prompt.
    void (*drawTitle)(Picture&, int tick) = nullptr;
    BoxF promptBox;
    Colour gameOverColour = 0xc0060814; ///< Laid over the last scene, under the host's game-over text.
    /// Only for a game whose picture or controls depend on the level. What it gives has the same id and sounds.
    const GameInfo& (*onLevel)(const Level&) = nullptr;

    const GameInfo& forSetup(const Setup& setup) const {
        return onLevel && setup.level ? onLevel(*setup.level) : *this;
    }
};

} // namespace sortie
