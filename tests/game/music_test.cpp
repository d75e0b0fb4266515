#include "game/catalog.h"
#include "game/files/replay_file.h"
#include "game/flow/flow.h"
#include "game/scramble/rules/sounds.h"
#include "game/scramble/scenery/soundtrack.h"
#include "tests/game/setups.h"
#include "tests/support/test_support.h"

#include <cmath>
#include <set>

using namespace sortie;

/// Listens to recordings of every tune.
class MusicTest : public QObject {
    Q_OBJECT

    static void addRowForEachTune() {
        QTest::addColumn<const Tune*>("tune");
        for (const GameInfo* game : allGames())
            QTest::newRow(std::string(game->id).c_str()) << game->theme;
        for (std::size_t look = 0; look < lookWords.size(); ++look)
            QTest::newRow(std::string(lookWords[look]).c_str()) << &scramble::themeOf(static_cast<Look>(look));
        QTest::newRow("flagship") << &scramble::flagshipTheme();
        QTest::newRow("clear") << &clearJingle();
        QTest::newRow("game over") << &gameOverJingle();
    }

    static double secondsOf(const Tune& tune) { return scoreOf(tune).steps * 15.0 / tune.beatsPerMinute; }

    static double loudnessOf(const Samples& samples) {
        double energy = 0;
        for (const double sample : samples)
            energy += sample * sample;
        return std::sqrt(energy / static_cast<double>(samples.size())) / 32768;
    }

private slots:
    void hasItsPartsAKeyAndAForm_data() { addRowForEachTune(); }
    void hasItsPartsAKeyAndAForm() {
        QFETCH(const Tune*, tune);
        for (const Section& section : tune->sections) {
            const qsizetype bars = QString::fromUtf8(section.chords).split(' ').size();
            const QStringList melody = QString::fromUtf8(section.melody).split(" | ", Qt::SkipEmptyParts);
            QVERIFY(melody.isEmpty() || melody.size() == bars);
            for (const QString& bar : melody)
                QCOMPARE(bar.split(' ').size(), 8);
            for (const std::string_view pattern : {section.bass, section.arpeggio, section.drums})
                QCOMPARE(pattern.size(), stepsPerBar);
        }
        std::set<Part> parts;
        std::set<int> scale;
        for (const ScoreNote& note : scoreOf(*tune).notes) {
            parts.insert(note.part);
            if (note.part != Part::Drums)
                scale.insert(note.pitch % 12);
        }
        QCOMPARE(parts.size(), 5);
        // Seven notes, and a minor key's leading note.
        QVERIFY2(scale.size() <= 8, qPrintable(QString::number(scale.size())));
        QVERIFY(tune->loops() ? secondsOf(*tune) >= 30 && tune->sections.size() > 1 : secondsOf(*tune) < 6);
    }

    void isInStereoUnderTheEffects_data() { addRowForEachTune(); }
    void isInStereoUnderTheEffects() {
        QFETCH(const Tune*, tune);
        const Volumes usual{1, 0.5};
        Mixer effects;
        effects.start(*allGames()[0], scramble::ShotSound);
        const double shot = loudnessOf(effects.next(sampleRate / 20, usual));
        Mixer mixer;
        mixer.cue({tune});
        const Samples whole = mixer.next(2 * sampleRate, usual);
        QVERIFY2(loudnessOf(whole) > shot / 5 && loudnessOf(whole) < shot / 2,
                 qPrintable(QString::number(loudnessOf(whole) / shot)));
        Samples sides;
        for (std::size_t at = 0; at < whole.size(); at += 2)
            sides.push_back(static_cast<std::int16_t>(whole[at] - whole[at + 1]));
        QVERIFY(loudnessOf(sides) > loudnessOf(whole) / 8);
    }

    void aLoopIsNoDifferentFromPlayingOnAndAJingleEnds() {
        const Section bar{"Am", "a4 - c5 - e5 - - -", "1-------5-------", "1.3.5.8.1.3.5.8.", "k...s...k...s..."};
        const auto recordingOf = [&](std::string_view form) {
            const Tune tune{240, Timbre::Bell, form, {bar}};
            Mixer mixer;
            mixer.cue({&tune});
            Samples samples = mixer.next(3 * sampleRate, {});
            mixer.next(3 * sampleRate, {});
            return std::pair(samples, mixer.isSilent());
        };
        QVERIFY(recordingOf("AA") == recordingOf("AAAA"));
        QVERIFY(!recordingOf("AA").second && recordingOf("A").second);
    }

    void aChangeOrAPauseLetsTheNotesDieAway() {
        for (const Cue next : {Cue{}, Cue{&scramble::titleTheme(), 0}, Cue{&scramble::flagshipTheme()}}) {
            Mixer going;
            going.cue({&scramble::titleTheme()});
            going.next(sampleRate + 2000, {});
            Mixer changed = going;
            changed.cue(next);
            const Samples unchanged = going.next(4, {});
            const Samples heard = changed.next(4, {});
            for (std::size_t at = 0; at < heard.size(); ++at)
                QVERIFY(std::abs(heard[at] - unchanged[at]) < 600);
            changed.next(3 * sampleRate, {});
            QCOMPARE(changed.isSilent(), next.tune == nullptr || next.tempoPercent == 0);
        }
    }

    void constantFireAtFullVolumeDoesNotClip() {
        Mixer mixer;
        mixer.cue({&scramble::flagshipTheme()});
        for (int tick = 0; tick < 300; ++tick) {
            mixer.start(*allGames()[0],
                        tick % 5 == 0 ? scramble::ShotSound | scramble::HitSound | scramble::BombSound : 0);
            for (const int sample : mixer.next(sampleRate / ticksPerSecond, {}))
                QVERIFY(std::abs(sample) < 31'000);
        }
    }

    void theMusicFollowsTheScene() {
        const GameInfo& game = *findGame("scramble");
        const Setup setup{.level = test::setupFor(game, 0).level, .marker = 3, .ships = 1};
        Flow flow;
        flow.showTitle(game, setup);
        QCOMPARE(flow.music(), Cue{&scramble::titleTheme()});
        flow.play(game, setup, Exit::ToTitle);
        QCOMPARE(flow.music(), Cue{&scramble::themeOf(Look::Volcano)});
        QVERIFY(flow.pansOf(flow.step({Fire}))[0] < -0.1);
        flow.setPaused(true);
        QCOMPARE(flow.music(), (Cue{&scramble::themeOf(Look::Volcano), 0}));
        flow.setPaused(false);
        while (flow.state().scene == Scene::Play)
            flow.step({Down});
        QCOMPARE(flow.music(), Cue{&gameOverJingle()});
        flow.stop();
        QCOMPARE(flow.music(), Cue{});
    }

    void theInvadersMarchQuickens() {
        const auto game = findGame("invaders")->start({});
        const int first = game->music().tempoPercent;
        int fastest = 0;
        for (; !game->status().over; game->step({Left}))
            fastest = std::max(fastest, game->music().tempoPercent);
        QVERIFY(fastest > first);
    }

    void theShopliftersArrestCanBeSkippedAndTheReplayIsWhole() {
        const GameInfo& game = *findGame("shoplifter");
        const Replay caught = readReplayFile(test::dataPath("release-1.0/replays/shoplifter-caught.json"));
        Flow flow;
        flow.play(game, caught.setup, Exit::ToTitle);
        for (InputTape tape(caught.inputs); flow.session()->game().status().outcome.deaths == 0;)
            flow.step(*tape.next());
        flow.press({Command::Start});
        QCOMPARE(flow.state().scene, Scene::GameOver);
        QCOMPARE(flow.session()->recording().result, caught.result);
    }
};

SORTIE_TEST(MusicTest)
#include "music_test.moc"
