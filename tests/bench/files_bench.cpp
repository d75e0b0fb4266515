#include "game/files/export/level_export.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

using namespace sortie;

SORTIE_BENCH(files) {
    const QTemporaryDir folder;
    for (const int columns : {100, 1000, 10'000, maxColumns}) {
        const Level level = bench::rollingLevel(columns);
        for (const char* name : {"level.js", "level.txt", "level.tmx"}) {
            const QString path = folder.filePath(name);
            const QString what = QString("%1, %2 columns").arg(name).arg(columns);
            bench::report("save " + what, bench::medianMs(5, [&] { exportLevel(path, level); }), "ms");
            bench::report("read " + what, bench::medianMs(5, [&] { readLevelFile(path); }), "ms", 100);
        }
        const double scale = std::min(1.0, largestPictureScale(level));
        bench::report(QString("save level.png, %1 columns, scale %2").arg(columns).arg(scale),
                      bench::medianMs(1, [&] { exportLevel(folder.filePath("level.png"), level, {{}, scale}); }), "ms");
    }
}
