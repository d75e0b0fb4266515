#include "game/files/safe_save.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace sortie {

void saveFile(const QString& path, const QByteArray& bytes) {
    namingFile(path, [&] {
        // Renaming over a device or a pipe would destroy it.
        if (const QFileInfo info(path); info.exists() && !info.isFile())
            throw FileError(QCoreApplication::translate("SafeSave", "Cannot save, because this is not a plain file."));

        QSaveFile file(path);
        // On a full disk commit() succeeds with a cut file, so the count and the flush are checked first.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
            return;
        if (file.error() == QFileDevice::NoError)
            throw FileError(QCoreApplication::translate("SafeSave", "Cannot save. The disk may be full."));
        throw FileError(QCoreApplication::translate("SafeSave", "Cannot save: %1.").arg(file.errorString()));
    });
}

} // namespace sortie
