#include "tests/releases/frozen_files.h"

#include "game/catalog.h"
#include "game/core/random.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QJsonArray>

#include <cmath>

namespace sortie::test {

void addRowsForFilesIn(const QString& folder, const QStringList& patterns, qsizetype count) {
    QTest::addColumn<QFileInfo>("file");
    const QFileInfoList files = QDir(folder).entryInfoList(patterns);
    QCOMPARE(files.size(), count);
    for (const QFileInfo& file : files)
        QTest::newRow(qPrintable(file.fileName())) << file;
}

QJsonObject contentOf(const Level& level) {
    QJsonArray rows;
    for (int row = 0; row < level.rows(); ++row) {
        std::u32string text;
        for (int column = 0; column < level.columns(); ++column)
            text += static_cast<char32_t>(level.at({column, row}));
        rows.append(QString::fromStdU32String(text));
    }
    QJsonArray waves;
    for (const Waves& each : level.settings.waves)
        waves.append(QString(each.launch ? "L" : "-") + (each.ufos ? "U" : "-") + (each.fireballs ? "F" : "-"));
    return {{"name", QString::fromStdString(level.settings.name)},
            {"author", QString::fromStdString(level.settings.author)},
            {"waves", waves},
            {"rows", rows}};
}

Rerun rerun(const Replay& replay) {
    const std::unique_ptr<Game> game = findGame(replay.game)->start(replay.setup);
    std::uint64_t digest = 0;
    InputTape tape(replay.inputs);
    while (const std::optional<Input> input = tape.next()) {
        const Sounds sounds = game->step(*input);
        const Status status = game->status();
        for (const long long value : std::initializer_list<long long>{
                 sounds, std::llround(status.player.x * 16), std::llround(status.player.y * 16), status.outcome.score,
                 status.outcome.deaths, status.fuel.value_or(0)})
            digest = scatter(digest + value);
    }
    return {game->status().outcome, QString::number(digest, 16)};
}

} // namespace sortie::test
