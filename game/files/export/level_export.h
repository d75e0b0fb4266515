#pragma once

#include "game/files/export/course_picture.h"
#include "game/files/overwrite_guard.h"

#include <optional>

namespace sortie {

enum class ExportFormat : std::uint8_t { Script, Plain, Tiled, Picture, Page };

/// Without the dot.
QString extensionOf(ExportFormat format);
std::optional<ExportFormat> formatOfPath(const QString& path);
/// The same, but throws FileError for any other extension.
ExportFormat requireFormat(const QString& path);

struct ExportOptions {
    KeptText kept;
    double scale = 1; ///< Of a picture.
    Progress progress;
    QString encoding;   ///< Of the file that is there, if it has no BOM and is not UTF-8.
    bool force = false; ///< Goes ahead even if more than a level is lost.
};

/// Writes the level safely, on any thread. Returns the file's content, or nothing if cancelled.
/// Throws FileError, and WouldLose if that would destroy anything but a level.
/// A Tiled map gets its tileset image beside it, under a name that overwrites nothing.
std::optional<Replacement> exportLevel(const QString& path, ExportFormat format, const Level& level,
                                       const ExportOptions& options = {});

/// The same, in the format that the extension names.
std::optional<Replacement> exportLevel(const QString& path, const Level& level, const ExportOptions& options = {});

} // namespace sortie
