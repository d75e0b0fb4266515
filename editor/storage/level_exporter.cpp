#include "editor/storage/level_exporter.h"

#include "editor/storage/recent_files.h"
#include "game/files/export/tutorial_notice.h"
#include "game/files/file_path.h"

#include <QDir>

namespace sortie {

void LevelExporter::exportAs(const QList<ExportFormat>& formats) {
    const QString stem =
        formats.first() == ExportFormat::Script ? QStringLiteral("terrain") : fileStemOf(m_document.level(), m_origin);
    const QDir folder(m_last ? QFileInfo(m_last->path).path() : workingFolder(m_origin.path));
    Target target{
        m_user.choosePathToWrite(tr("Export"), folder.filePath(stem + '.' + extensionOf(formats.first())), formats)};
    if (target.path.isEmpty())
        return;
    if (formatOfPath(target.path) == ExportFormat::Picture) {
        const std::optional<double> scale = m_user.choosePictureScale(m_document.level());
        if (!scale)
            return;
        target.scale = *scale;
    }
    write(std::move(target));
}

void LevelExporter::exportAgain() {
    using enum ExportFormat;
    if (!m_last) {
        exportAs({Script, Plain, Tiled, Picture, Page});
        return;
    }
    bool changed = false;
    if (!m_user.waitFor(tr("Exporting…"), [&](const Progress&) { changed = isChanged(*m_last); }))
        return;
    if (!changed || m_user.allowsOverwritingChanged(m_last->path))
        write(*m_last);
}

void LevelExporter::forget() {
    m_last.reset();
}

/// Work on a script's other code does not count, since that is kept.
bool LevelExporter::isChanged(const Target& target) {
    const QByteArray now = fingerprintOfFile(target.path);
    if (now.isEmpty() || now == target.fingerprint)
        return false;
    try {
        const LevelFile file = readLevelFile(target.path, target.encoding);
        return file.form != LevelForm::Script || file.level != *target.level;
    } catch (const FileError&) {
        return true;
    }
}

void LevelExporter::write(Target target) {
    const QString failure = tr("The level was not exported.");
    if (isSameFile(target.path, m_origin.path)) {
        m_user.showError(failure, tr("That is the level’s own file. Use Save, or export under another name."));
        return;
    }
    target.level = m_document.snapshot();
    const ExportFormat format = requireFormat(target.path);
    const auto outcome = m_user.write(tr("Exporting…"), failure, target.path, format, *target.level,
                                      {m_origin.kept, target.scale, {}, target.encoding});
    if (outcome.wantsAnotherName)
        exportAs({format});
    if (!outcome.content)
        return;
    target.encoding = outcome.content->encoding;
    target.fingerprint = outcome.fingerprint;
    const QString advice = format == ExportFormat::Script ? tutorialNotice(*target.level)
                           : format == ExportFormat::Page ? tr("Send that one file; any browser plays it.")
                                                          : "";
    const QString done =
        outcome.content->keptScript ? tr("Exported into “%1”; the rest of it is as it was.") : tr("Exported “%1”.");
    emit notice((done.arg(QFileInfo(target.path).fileName()) + ' ' + advice).trimmed());
    m_last = std::move(target);
}

} // namespace sortie
