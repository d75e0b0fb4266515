#pragma once

#include <QString>

#include <exception>

namespace sortie {

/// Why a file cannot be read or written. Every reader and writer throws this and nothing else.
class FileError : public std::exception {
public:
    /// `cause` is one or more translated sentences. Lines and columns count from 1; 0 is none.
    explicit FileError(QString cause, qint64 line = 0, qint64 column = 0);
    /// At an index into the file's text, whose lines end with LF.
    FileError(QString cause, QStringView text, qsizetype index);

    /// Names the file, the place and the cause.
    QString message() const;
    /// For an error in `part`, whose lines are those of `whole` without their margins: moves it to its column there.
    void placeIn(QStringView whole, QStringView part);
    const char* what() const noexcept override { return m_what.constData(); }

    QString path; ///< Empty for text that came from no file.

private:
    QString m_cause;
    QByteArray m_what;
    qint64 m_line;
    qint64 m_column;
};

/// The bytes are not text in the encoding that was tried. Naming another may help.
class EncodingError : public FileError {
public:
    using FileError::FileError;
};

/// Throws a FileError that names the file.
[[noreturn]] void failOn(const QString& path, const QString& cause);

/// In words, why the last call to the system failed.
QString lastSystemError();

/// Calls `work`, and puts the path on any error that names no file yet.
template <typename Work>
auto namingFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (FileError& error) {
        if (error.path.isEmpty())
            error.path = path;
        throw;
    }
}

} // namespace sortie
