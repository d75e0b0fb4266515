#pragma once

#include <QFile>

namespace sortie {

/// <path><ending>, numbered if there is one already.
inline QString unusedName(const QString& path, const QString& ending) {
    QString name = path + ending;
    for (int number = 2; QFile::exists(name); ++number)
        name = path + ending + '-' + QString::number(number);
    return name;
}

/// Renames a damaged file, so that nothing writes over it.
inline void setAside(const QString& path) {
    QFile::rename(path, unusedName(path, ".damaged"));
}

} // namespace sortie
