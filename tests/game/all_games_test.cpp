#include "game/catalog.h"
#include "game/desktop/painter/picture_painter.h"
#include "game/desktop/painter/sprite_cache.h"
#include "game/files/replay_file.h"
#include "tests/game/setups.h"
#include "tests/support/test_players.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QSvgRenderer>

#include <bit>
#include <set>

using namespace sortie;
using test::setupFor;

namespace {

Picture pictureOf(const Game& game) {
    Picture picture;
    game.draw(picture);
    return picture;
}

/// What a player could tell of a stretch of random play.
struct Transcript {
    std::vector<Status> statuses;
    std::vector<Sounds> sounds;
    std::vector<QImage> frames;
    bool operator==(const Transcript&) const = default;
};

Transcript playRandomly(Game& game, const GameInfo& info, std::uint64_t seed, int ticks = 900) {
    test::RandomPlayer player(info, seed);
    Transcript transcript;
    for (int tick = 0; tick < ticks; ++tick) {
        transcript.sounds.push_back(game.step(player.next()));
        transcript.statuses.push_back(game.status());
        if (tick % 300 == 99)
            transcript.frames.push_back(renderPicture(pictureOf(game), info, 0.25));
    }
    return transcript;
}

/// A few games of random play, and the game's own replay files, which reach the scenes that chance does not.
std::vector<Replay> sampleReplays(const GameInfo& info) {
    std::vector<Replay> replays;
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        replays.push_back({.setup = setupFor(info, seed)});
        test::RandomPlayer player(info, seed);
        for (int tick = 0; tick < 1500; ++tick)
            replays.back().append(player.next());
    }
    const QDir folder(test::dataPath("replays"), QString::fromUtf8(info.id) + "-*.json");
    for (const QFileInfo& file : folder.entryInfoList())
        replays.push_back(readReplayFile(file.filePath()));
    return replays;
}

} // namespace

class AllGamesTest : public QObject {
    Q_OBJECT

    static const GameInfo& currentGame() {
        QFETCH_GLOBAL(QString, id);
        return *findGame(id.toStdString());
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const GameInfo* game : allGames())
            QTest::newRow(std::string(game->id).c_str()) << QString::fromUtf8(game->id);
    }

    void theSameSeedAndInputsGiveTheSameGame() {
        const GameInfo& info = currentGame();
        const auto first = info.start(setupFor(info, 7));
        const auto second = info.start(setupFor(info, 7));
        const auto otherSeed = info.start(setupFor(info, 8));
        const Transcript transcript = playRandomly(*first, info, 1);
        QVERIFY(playRandomly(*second, info, 1) == transcript);
        QVERIFY(playRandomly(*otherSeed, info, 1) != transcript);
    }

    void aCopyIsIndependent() {
        const GameInfo& info = currentGame();
        const auto game = info.start(setupFor(info, 7));
        playRandomly(*game, info, 1, 70);
        const Status atCopy = game->status();
        const auto twin = game->clone();
        const auto stray = game->clone();
        const Transcript strayed = playRandomly(*stray, info, 3);
        QVERIFY(game->status() == atCopy);
        const Transcript transcript = playRandomly(*game, info, 2);
        QVERIFY(playRandomly(*twin, info, 2) == transcript);
        QVERIFY(strayed != transcript);
    }

    void aNewGameForgetsTheLast() {
        const GameInfo& info = currentGame();
        const Transcript first = playRandomly(*info.start(setupFor(info, 7)), info, 1);
        playRandomly(*info.start(setupFor(info, 9)), info, 2, 2000);
        const auto again = info.start(setupFor(info, 7));
        QVERIFY(again->status().outcome == Outcome{});
        QVERIFY(playRandomly(*again, info, 1) == first);
    }

    void everySoundHasItsOwnBitAndNotes() {
        Sounds bits = 0;
        for (const SoundEffect& sound : currentGame().sounds) {
            QVERIFY(std::has_single_bit(sound.bit) && (bits & sound.bit) == 0 && !sound.notes.empty());
            bits |= sound.bit;
            for (const Note& note : sound.notes)
                QVERIFY(note.at >= 0 && note.ms > 0 && note.volume > 0 && note.volume <= 1 && note.hertz > 0);
        }
        QCOMPARE(bits, (1ULL << currentGame().sounds.size()) - 1);
    }

    void everySpriteThatIsDrawnExists() {
        const GameInfo& info = currentGame();
        std::set<std::string_view> drawn;
        const auto collect = [&](const Picture& picture) {
            for (const Shape& shape : picture.shapes)
                if (const auto* sprite = std::get_if<Sprite>(&shape))
                    drawn.insert(sprite->name);
        };
        for (int tick = 0; tick < 200; tick += 7) {
            Picture title;
            info.drawTitle(title, tick);
            collect(title);
        }
        for (const Replay& replay : sampleReplays(info)) {
            const auto game = info.start(replay.setup);
            InputTape tape(replay.inputs);
            for (auto input = tape.next(); input && !game->status().over; input = tape.next()) {
                game->step(*input);
                if (game->status().outcome.ticks % 5 == 0)
                    collect(pictureOf(*game));
            }
        }
        QImage blank(32, 32, QImage::Format_ARGB32_Premultiplied);
        blank.fill(Qt::transparent);
        QVERIFY(!drawn.empty());
        for (const std::string_view name : drawn) {
            QVERIFY2(QSvgRenderer(spritePath(name)).isValid(), qPrintable(spritePath(name)));
            QVERIFY2(spriteImage(name, blank.size()) != blank, qPrintable(spritePath(name)));
        }
    }
};

SORTIE_TEST(AllGamesTest)
#include "all_games_test.moc"
