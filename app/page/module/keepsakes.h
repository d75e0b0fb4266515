#pragma once

#include "game/core/level_record.h"
#include "game/flow/host_screens.h"
#include "game/flow/options_page.h"

/// What the browser keeps between visits, for all pages of one site. Each is read afresh when it is wanted, so that two
/// tabs keep each other's, and whatever is garbled counts as missing.
namespace sortie::web {

PlayOptions keptOptions(PlayOptions defaults);
void keepOptions(const PlayOptions& options);

std::string keptPlayerName();
void keepPlayerName(const std::string& name);

/// Best first.
std::vector<ScoreBoard::Line> keptScores(const std::string& scoreKey);
void keepScores(const std::string& scoreKey, const std::vector<ScoreBoard::Line>& lines);

LevelRecord keptRecord(const std::string& progressKey);
void keepRecord(const std::string& progressKey, const LevelRecord& record);

} // namespace sortie::web
