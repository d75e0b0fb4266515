#include "editor/storage/level_exporter.h"

#include "editor/storage/recent_files.h"

#include <QDir>

namespace sortie {

LevelExporter::LevelExporter(const Document& document, const LevelOrigin& origin, const FilePrompts& prompts,
                             FileWork& work)
    : m_document(document), m_origin(origin), m_prompts(prompts), m_work(work) {}

void LevelExporter::exportAs(const QList<ExportFormat>& formats) {
    const QString stem =
        formats.first() == ExportFormat::Script ? QStringLiteral("terrain") : fileStemOf(m_document.level(), m_origin);
    const QDir folder(m_last ? QFileInfo(m_last->path).path() : workingFolder(m_origin.path));
    Target target{
        m_prompts.choosePathToWrite(tr("Export"), folder.filePath(stem + '.' + extensionOf(formats.first())), formats)};
    if (target.path.isEmpty())
        return;
    if (formatOfPath(target.path) == ExportFormat::Picture) {
        const std::optional<double> scale = m_prompts.choosePictureScale(m_document.level());
        if (!scale)
            return;
        target.scale = *scale;
    }
    write(std::move(target));
}

void LevelExporter::exportAgain() {
    using enum ExportFormat;
    if (!m_last) {
        exportAs({Script, Plain, Tiled, Picture});
        return;
    }
    QByteArray now;
    if (!m_work.run(tr("Exporting…"), [&](const Progress&) { now = fingerprintOfFile(m_last->path); }))
        return;
    if (now.isEmpty() || now == m_last->fingerprint || m_prompts.askToOverwriteChanged(m_last->path))
        write(*m_last);
}

void LevelExporter::forget() {
    m_last.reset();
    m_toldOfTutorial = false;
}

void LevelExporter::write(Target target) {
    const QString failure = tr("The level was not exported.");
    if (isSameFile(target.path, m_origin.path)) {
        m_prompts.showError(failure, tr("That is the level’s own file. Use Save, or export under another name."));
        return;
    }
    const std::shared_ptr<const Level> level = m_document.snapshot();
    std::optional<QByteArray> bytes;
    QString tutorial;
    try {
        m_work.run(tr("Exporting…"), [&](const Progress& progress) {
            bytes = exportLevel(target.path, *level, {m_origin.kept, target.scale, progress});
            target.fingerprint = fingerprintOf(bytes.value_or(QByteArray()));
            if (!m_toldOfTutorial && formatOfPath(target.path) == ExportFormat::Script)
                tutorial = tutorialNotice(*level);
        });
    } catch (const FileError& error) {
        m_prompts.showError(failure, error.message());
        return;
    }
    if (!bytes)
        return;
    m_toldOfTutorial = m_toldOfTutorial || !tutorial.isEmpty();
    emit notice((tr("Exported “%1”.").arg(QFileInfo(target.path).fileName()) + ' ' + tutorial).trimmed());
    m_last = std::move(target);
}

} // namespace sortie
