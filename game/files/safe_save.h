#pragma once

#include "game/files/file_error.h"

#include <QByteArray>

namespace sortie {

/// Replaces the file whole, or throws FileError and leaves it as it was. Links and permissions are kept.
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace sortie
