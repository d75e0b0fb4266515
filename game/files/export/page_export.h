#pragma once

#include "game/core/replay.h"
#include "game/files/page/page_file.h"
#include "game/files/set_file.h"

namespace sortie {

// All of these throw FileError, and those that write throw WouldLose unless they are forced.

/// The whole page. A program that calls this links sortie_page. With a `replay` on its level, it opens by showing that.
QByteArray pageBytes(const PageLevels& content, const std::optional<Replay>& replay = {});
void exportPage(const QString& path, const PageLevels& content, const std::optional<Replay>& replay, bool force);

/// A level without a name is called after the page that it goes to.
PageLevels pageOfLevel(const Level& level, const QString& pagePath);
/// `setPath` names a set that has no name of its own.
PageLevels pageOfSet(const LevelSet& set, const QString& setPath, const std::function<Level(const QString&)>& read);

/// Writes a page's levels into a new folder beside `setPath`, and there the set that lists them.
void unpackPage(const PageLevels& content, const QString& setPath, bool force);

} // namespace sortie
