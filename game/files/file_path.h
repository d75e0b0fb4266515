#pragma once

#include <QStringList>

#include <filesystem>

// Qt cannot name a file whose name is not UTF-8, and takes any name that starts with a colon for a resource. So
// users' files are reached through these. In a path, each byte of a name that is not UTF-8 is a private character.

namespace sortie {

std::filesystem::path nativePath(const QString& path);
QString pathFromNative(const std::filesystem::path& path);

/// As QCoreApplication::arguments(), with every name whole.
QStringList programArguments(int argc, char** argv);

QString absolutePath(const QString& path);
/// The path of `name` as seen from the folder of `file`.
QString pathBeside(const QString& file, const QString& name);
/// Where a path leads after every link, even if nothing is there yet.
std::filesystem::path linkTarget(const QString& path);

/// A name for a file, without an extension, of the letters and figures in `name`.
QString fileStemOf(const QString& name, const QString& fallback);

/// Whether this is one of the program's own files.
bool isResource(const QString& path);
bool fileExists(const QString& path);
/// No folder, pipe or device.
bool isPlainFile(const QString& path);
/// Also by way of a link. False if either is missing.
bool isSameFile(const QString& one, const QString& other);

} // namespace sortie
