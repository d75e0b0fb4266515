#pragma once

#include "editor/storage/storage_user.h"
#include "game/files/export/page_export.h"

/// A set on its way into a page, and out of one.
namespace sortie {

/// Asks for the page's name, and returns it once it is written. Empty if the user cancelled or was shown an error.
QString exportSetAsking(StorageUser& user, const LevelSet& set, const QString& setPath,
                        const std::function<Level(const QString&)>& read);

/// Returns the set's file, which is new and beside the page. Empty likewise.
QString unpackAsking(StorageUser& user, const PageLevels& content, const QString& pagePath);

} // namespace sortie
