#pragma once

#include <QFile>

namespace sortie {

/// Renames a damaged file to <path>.damaged, numbered if there is one already, so that nothing writes over it.
inline void setAside(const QString& path) {
    QString target = path + ".damaged";
    for (int number = 2; QFile::exists(target); ++number)
        target = path + ".damaged-" + QString::number(number);
    QFile::rename(path, target);
}

} // namespace sortie
