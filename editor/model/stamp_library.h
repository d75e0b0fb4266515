#pragma once

#include "editor/model/stamp.h"

#include <QDir>

#include <vector>

namespace sortie {

/// The user's own stamps. Each is a file of its own and nothing is kept in memory, so any number of windows and
/// programs can share the folder, and a damaged file costs one stamp. What changes the folder throws FileError if it
/// cannot.
class StampLibrary {
public:
    /// The library is read whole whenever it is shown.
    static constexpr int maxStamps = 500;
    static constexpr qint64 maxCells = qint64{maxColumns} * maxRows;

    struct Entry {
        QString path;
        QString name;
        Stamp stamp;
    };
    struct Contents {
        std::vector<Entry> stamps; ///< The newest first.
        QStringList damage;        ///< A message for each file that could not be read. It is left as it is.
        qint64 cells = 0;
        qsizetype leftOut = 0; ///< The oldest files, which lie past the limits.
    };

    static QString usualFolder();
    explicit StampLibrary(const QString& folder = usualFolder()) : m_folder(folder) {}

    /// The limits, in words.
    static QString limits();

    Contents read() const;
    /// Gives the new stamp's path.
    QString add(const Stamp& stamp, const QString& name) const;
    static void rename(const QString& path, const QString& name);
    /// Moves the file to the folder `deleted`.
    void remove(const QString& path) const;

    bool canRestore() const;
    /// Brings back the stamp that was deleted last, in this run or an earlier one. Gives its path, if there was one.
    QString restore() const;

private:
    QDir bin() const { return {m_folder.filePath("deleted")}; }

    QDir m_folder;
};

} // namespace sortie
