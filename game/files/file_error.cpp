#include "game/files/file_error.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace sortie {

FileError::FileError(QString cause, qint64 line, qint64 column)
    : m_cause(std::move(cause)), m_what(m_cause.toUtf8()), m_line(line), m_column(column) {}

FileError::FileError(QString cause, QStringView text, qsizetype index) : FileError(std::move(cause)) {
    const QStringView above = text.left(index);
    const QStringView line = above.mid(above.lastIndexOf(u'\n') + 1);
    m_line = 1 + std::count(above.begin(), above.end(), u'\n');
    m_column = 1 + std::count_if(line.begin(), line.end(), [](QChar unit) { return !unit.isLowSurrogate(); });
}

QString FileError::message() const {
    QString message = m_cause;
    if (m_line > 0)
        message = QCoreApplication::translate("FileError", "line %1, column %2: %3")
                      .arg(QString::number(m_line), QString::number(m_column), m_cause);
    return path.isEmpty() ? message : QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), message);
}

void failOn(const QString& path, const QString& cause) {
    FileError error(cause);
    error.path = path;
    throw error;
}

void FileError::placeIn(QStringView whole, QStringView part) {
    const auto lineIn = [this](QStringView text) {
        for (qint64 line = 1; line < m_line; ++line)
            text = text.sliced(text.indexOf(u'\n') + 1);
        return text.left(text.indexOf(u'\n'));
    };
    constexpr qsizetype widestMargin = 200;
    const QStringView row = lineIn(part);
    m_column += std::max<qsizetype>(lineIn(whole).left(row.size() + widestMargin).lastIndexOf(row), 0);
}

QString lastSystemError() {
    return QString::fromStdString(std::generic_category().message(errno));
}

} // namespace sortie
