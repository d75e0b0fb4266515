#include "editor/model/stamp_library.h"

#include "game/desktop/text/translation.h"
#include "game/files/export/level_export.h"

#include <QStandardPaths>
#include <QUuid>

namespace sortie {
namespace {

QFileInfoList newestFirst(const QDir& folder) {
    return folder.entryInfoList({"*.txt"}, QDir::Files, QDir::Name | QDir::Reversed);
}

/// It sorts after those in the folder, whatever the clock says, and no other program can come up with the same.
QString nextPathIn(const QDir& folder) {
    qint64 highest = 0;
    for (const QFileInfo& file : newestFirst(folder))
        highest = std::max<qint64>(highest, file.fileName().section('-', 0, 0).toInt());
    folder.mkpath(".");
    return folder.filePath(QStringLiteral("%1-%2.txt")
                               .arg(highest + 1, 6, 10, QChar('0'))
                               .arg(QUuid::createUuid().toString(QUuid::Id128)));
}

qint64 cellsOf(const Stamp& stamp) {
    return qint64{stamp.block.columns()} * stamp.block.rows();
}

QString moveInto(const QDir& folder, const QString& path) {
    return namingFile(path, [&] {
        QString target = nextPathIn(folder);
        if (QFile file(path); !file.rename(target))
            throw FileError(file.errorString());
        return target;
    });
}

} // namespace

QString StampLibrary::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/stamps";
}

QString StampLibrary::limits() {
    return toText(phrase("Stamps", "The library holds at most 500 stamps, with 6,400,000 cells in all. Delete some."));
}

StampLibrary::Contents StampLibrary::read() const {
    Contents contents;
    const QFileInfoList files = newestFirst(m_folder);
    for (const QFileInfo& file : files.mid(0, maxStamps)) {
        if (contents.cells >= maxCells)
            break;
        try {
            namingFile(file.filePath(), [&] {
                const Level level = readLevelFile(file.filePath()).level;
                Stamp stamp = stampFromLevel(level);
                if (stamp.block.columns() == 0)
                    throw FileError(toText(phrase("Stamps", "There is nothing but sky in it.")));
                const QString name = QString::fromStdString(level.settings.name);
                contents.cells += cellsOf(stamp);
                contents.stamps.push_back(
                    {file.filePath(), name.isEmpty() ? file.completeBaseName() : name, std::move(stamp)});
            });
        } catch (const FileError& error) {
            contents.damage << error.message();
        }
    }
    contents.leftOut = files.size() - std::ssize(contents.stamps) - contents.damage.size();
    return contents;
}

QString StampLibrary::add(const Stamp& stamp, const QString& name) const {
    if (newestFirst(m_folder).size() >= maxStamps || read().cells + cellsOf(stamp) > maxCells)
        throw FileError(limits());
    Level level = stampToLevel(stamp);
    level.settings.name = name.toStdString();
    QString path = nextPathIn(m_folder);
    exportLevel(path, level);
    return path;
}

void StampLibrary::rename(const QString& path, const QString& name) {
    LevelFile file = readLevelFile(path);
    file.level.settings.name = name.toStdString();
    exportLevel(path, file.level, {.kept = file.kept});
}

void StampLibrary::remove(const QString& path) const {
    if (QFile::exists(path))
        moveInto(bin(), path);
}

bool StampLibrary::canRestore() const {
    return !newestFirst(bin()).isEmpty();
}

QString StampLibrary::restore() const {
    const QFileInfoList deleted = newestFirst(bin());
    return deleted.isEmpty() ? QString() : moveInto(m_folder, deleted.first().filePath());
}

} // namespace sortie
