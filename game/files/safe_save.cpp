#include "game/files/safe_save.h"

#include "game/files/file_path.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>
#include <QUuid>

#include <cerrno>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sortie {
namespace {

[[noreturn]] void failToSave(const QString& cause) {
    throw FileError(QCoreApplication::translate("SafeSave", "Cannot save: %1.").arg(cause));
}

#ifdef Q_OS_UNIX
/// What QSaveFile does, for a name that Qt cannot spell.
void replaceNatively(const std::filesystem::path& target, const QByteArray& bytes) {
    namespace fs = std::filesystem;
    const fs::path draft = target.parent_path() / QUuid::createUuid().toString(QUuid::Id128).toStdString();
    const bool allowed = access(target.c_str(), W_OK) == 0 || errno == ENOENT;
    const int handle = allowed ? creat(draft.c_str(), 0666) : -1;
    QFile file;
    if (handle < 0 || !file.open(handle, QIODevice::WriteOnly, QFile::AutoCloseHandle))
        failToSave(lastSystemError());
    std::error_code error;
    if (const fs::file_status old = fs::status(target, error); fs::exists(old))
        fs::permissions(draft, old.permissions(), error);
    if (file.write(bytes) == bytes.size() && file.flush() && fsync(file.handle()) == 0 &&
        std::rename(draft.c_str(), target.c_str()) == 0)
        return;
    const QString cause = lastSystemError();
    fs::remove(draft, error);
    failToSave(cause);
}
#endif

} // namespace

void saveFile(const QString& path, const QByteArray& bytes) {
    namingFile(path, [&] {
        // Renaming over a device or a pipe would destroy it.
        if (fileExists(path) && !isPlainFile(path))
            throw FileError(QCoreApplication::translate("SafeSave", "Cannot save, because this is not a plain file."));
        const std::filesystem::path target = linkTarget(path);
        QSaveFile file(pathFromNative(target));
#ifdef Q_OS_UNIX
        if (file.fileName().toStdString() != target.native())
            return replaceNatively(target, bytes);
#endif
        if (!file.open(QIODevice::WriteOnly))
            failToSave(file.errorString());
        // On a full disk commit() succeeds with a cut file, and a short write gives Qt no cause.
        if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
            failToSave(lastSystemError());
    });
}

} // namespace sortie
