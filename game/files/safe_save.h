#pragma once

#include "game/files/file_error.h"

#include <QByteArray>

namespace sortie {

/// Replaces the file whole, or throws FileError and leaves it as it was. Symbolic links and permissions are
/// kept; another hard link to the file keeps the old content.
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace sortie
