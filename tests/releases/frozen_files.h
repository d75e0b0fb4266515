#pragma once

#include "game/core/replay.h"
#include "game/scramble/level/level.h"

#include <QJsonObject>
#include <QStringList>

/// What the tests of every release's frozen files need.
namespace sortie::test {

/// Adds a row with the column "file" for each, and fails unless there are `count`.
void addRowsForFilesIn(const QString& folder, const QStringList& patterns, qsizetype count);

/// The cells and the settings of 1.0, as in levels.json.
QJsonObject contentOf(const Level& level);

struct Rerun {
    Outcome outcome;
    QString trace; ///< A digest of every tick's sounds and status, as in traces.json.
};

Rerun rerun(const Replay& replay);

} // namespace sortie::test
