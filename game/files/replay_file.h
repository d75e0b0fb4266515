#pragma once

#include "game/core/replay.h"
#include "game/files/file_error.h"

#include <QJsonObject>

namespace sortie {

/// The game of a replay that was read is in the catalog, and its setup is fit to start that game.
Replay readReplayFile(const QString& path);
void writeReplayFile(const QString& path, const Replay& replay);

Replay replayFromBytes(const QByteArray& bytes);
QByteArray replayToBytes(const Replay& replay);

Replay replayFromJson(const QJsonObject& json);
QJsonObject replayToJson(const Replay& replay);

QJsonObject outcomeToJson(const Outcome& outcome);

} // namespace sortie
