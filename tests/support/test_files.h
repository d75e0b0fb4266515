#pragma once

#include "game/core/random.h"
#include "game/scramble/level/level.h"

#include <QFile>
#include <QString>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace sortie::test {

/// Empty if the file is missing.
inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Writes in place, as a simple editor does. Returns the path.
inline QString writeBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

/// Every known glyph and the `extra` ones, in no order.
inline Level jumbledLevel(int columns, std::uint32_t seed, std::u32string_view extra = {}) {
    Random random(seed);
    const int known = static_cast<int>(glyphTable().size());
    Level level(columns);
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < playRows; ++row) {
            const int pick = random.between(0, known + static_cast<int>(extra.size()) - 1);
            level.set({column, row}, pick < known ? glyphTable()[pick].glyph : Glyph{extra[pick - known]});
        }
    }
    return level;
}

#ifdef Q_OS_UNIX
/// While it lives, writing past `bytes` in any file fails as on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
    void (*m_handler)(int);
};
#endif

} // namespace sortie::test
