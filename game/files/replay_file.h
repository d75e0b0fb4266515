#pragma once

#include "game/core/replay.h"
#include "game/files/level_file.h"

#include <QJsonObject>

namespace sortie {

/// The game of a replay that was read is in the catalog, and its setup is fit to start that game.
/// `notes` gets those on the text of the replay's level.
Replay readReplayFile(const QString& path, ReadingNotes* notes = nullptr);
/// By its name and a glance at its start.
bool isReplayFile(const QString& path);
void writeReplayFile(const QString& path, const Replay& replay);

Replay replayFromBytes(const QByteArray& bytes);
QByteArray replayToBytes(const Replay& replay);

QJsonObject outcomeToJson(const Outcome& outcome);

} // namespace sortie
