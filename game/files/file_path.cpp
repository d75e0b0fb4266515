#include "game/files/file_path.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace sortie {
namespace {

namespace fs = std::filesystem;

/// Plus a byte of 0x80 or more.
constexpr char16_t rawByteBase = 0xef00;

bool isRawByte(QChar unit) {
    return (unit.unicode() & 0xff80) == rawByteBase + 0x80;
}

fs::file_status statusOf(const QString& path) {
    std::error_code error;
    return fs::status(nativePath(path), error);
}

} // namespace

fs::path nativePath(const QString& path) {
    if (std::none_of(path.begin(), path.end(), isRawByte))
        return path.toStdU16String();
    std::string bytes;
    for (const char32_t character : path.toStdU32String())
        if (character <= 0xffff && isRawByte(QChar(character)))
            bytes += static_cast<char>(character);
        else
            bytes += QString::fromUcs4(&character, 1).toStdString();
    return bytes;
}

QString pathFromNative(const fs::path& path) {
    const std::u8string whole = path.generic_u8string();
    QStringList names;
    for (const QByteArray& bytes : QByteArray(reinterpret_cast<const char*>(whole.c_str())).split('/')) {
        QString name = QString::fromUtf8(bytes);
        if (name.toUtf8() != bytes || std::any_of(name.cbegin(), name.cend(), isRawByte)) {
            name.clear();
            for (const uchar byte : bytes)
                name += QChar(byte < 0x80 ? byte : rawByteBase + byte);
        }
        names << name;
    }
    return names.join(u'/');
}

QStringList programArguments([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
    QStringList arguments = QCoreApplication::arguments();
#ifdef Q_OS_UNIX
    for (int index = 0; index < argc; ++index)
        arguments[index] = pathFromNative(argv[index]);
#endif
    return arguments;
}

QString absolutePath(const QString& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(nativePath(path), error);
    return error || isResource(path) ? path : QDir::cleanPath(pathFromNative(absolute));
}

QString pathBeside(const QString& file, const QString& name) {
    return pathFromNative(nativePath(file).parent_path() / nativePath(name));
}

fs::path linkTarget(const QString& path) {
    constexpr int maxLinks = 40;
    std::error_code error;
    fs::path target = fs::absolute(nativePath(path), error);
    for (int links = 0; links < maxLinks && fs::is_symlink(target, error); ++links)
        target = target.parent_path() / fs::read_symlink(target, error);
    const fs::path canonical = fs::weakly_canonical(target, error);
    return error ? target : canonical;
}

bool isResource(const QString& path) {
    return path.startsWith(u":/") && QFile::exists(path);
}

bool fileExists(const QString& path) {
    return isResource(path) || fs::exists(statusOf(path));
}

bool isPlainFile(const QString& path) {
    return isResource(path) || fs::is_regular_file(statusOf(path));
}

bool isSameFile(const QString& one, const QString& other) {
    return fileExists(one) && !other.isEmpty() && linkTarget(one) == linkTarget(other);
}

QString fileStemOf(const QString& name, const QString& fallback) {
    QString stem = name.left(60).toLower();
    std::replace_if(stem.begin(), stem.end(), [](QChar unit) { return !unit.isLetterOrNumber(); }, u' ');
    stem = stem.simplified().replace(u' ', u'-');
    return stem.isEmpty() ? fallback : stem;
}

} // namespace sortie
